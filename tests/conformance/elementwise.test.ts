import * as lz from '@lazuli/core';
import { dtypeInfo, isBig, isFloat, type OpName, ops } from '@lazuli/core/backend';
import {
  expectAll,
  expectArray,
  expectAsOracle,
  expectError,
  expectValues,
  type Named,
  type Values,
} from './support/compare.ts';
import { expect, topic } from './support/harness.ts';
import { digits, floats, hostValues, noise, ramp, upload } from './support/inputs.ts';
import { numpy, parseValues, recorded } from './support/numpy.ts';
import { mathNames, toleranceOf } from './support/tolerances.ts';

// Taken from the op table, so that a new op cannot go untested.
const publicOps = (Object.keys(ops) as OpName[]).filter((name) => ops[name].rule !== 'explicit');
const isMath = (name: string): boolean => (mathNames as string[]).includes(name);

const apply = (name: OpName, a: lz.NDArray, b: lz.NDArray): lz.NDArray =>
  ops[name].arity === 1 ? lz[name](b) : lz[name](a, b);

/** NumPy shifts bool as int8, but the array API standard takes only integers. */
const isRefused = (name: OpName, dtype: lz.DType): boolean =>
  recorded('operations', `${name} ${dtype}`) === 'refused' ||
  (name.endsWith('Shift') && dtype === 'bool');

function opsFor(dtype: lz.DType): OpName[] {
  return publicOps.filter((name) => (isMath(name) ? isFloat(dtype) : !isRefused(name, dtype)));
}

function applyAll(names: OpName[], a: lz.NDArray, b: lz.NDArray): Named<lz.NDArray> {
  return Object.fromEntries(names.map((name) => [name, apply(name, a, b)]));
}

/** Floats of many magnitudes, or integers of every width up to the dtype's. */
function spread(dtype: lz.DType, seed: number): lz.NDArray {
  let state = BigInt(seed);
  const draw = (i: number): number | bigint => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    const signed = BigInt.asIntN(64, state);
    if (dtype === 'bool') return Number(state >> 63n);
    if (isFloat(dtype)) return Number(signed) * 2 ** (((i * seed) % 13) - 69);
    const width = 1 + ((i * seed) % (8 * dtypeInfo[dtype].bytes));
    const value = signed >> BigInt(64 - width);
    return isBig(dtype) ? value : Number(value);
  };
  return upload(hostValues(dtype, [1003], draw));
}

topic('elementwise ops', (test, backend) => {
  for (const dtype of lz.dtypes) {
    test(`every op on ${dtype}, against NumPy and the oracle`, async () => {
      const names = opsFor(dtype);
      const fromNumpy = (name: string): Values =>
        parseValues(recorded('operations', `${name} ${dtype}`));
      await expectAll(
        applyAll(names, upload(fromNumpy('a')), upload(fromNumpy('b'))),
        Object.fromEntries(names.map((name) => [name, fromNumpy(name)])),
        { tolerance: toleranceOf },
      );
      await expectAsOracle(() => applyAll(names, spread(dtype, 3), spread(dtype, 5)), {
        tolerance: toleranceOf,
      });
    });
  }

  test('an op refuses the dtypes that NumPy refuses', () => {
    for (const dtype of lz.dtypes) {
      const x = digits([2], dtype);
      for (const name of publicOps.filter((op) => !isMath(op) && isRefused(op, dtype))) {
        expectError(() => apply(name, x, x), lz.DTypeError, dtype);
      }
    }
  });

  test('math functions take integers', () =>
    expectAsOracle(
      () => {
        const results: Named<lz.NDArray> = {};
        for (const dtype of lz.dtypes.filter((candidate) => !isFloat(candidate))) {
          const x = spread(dtype, 7);
          for (const name of backend.quick ? mathNames : (['sqrt'] as const)) {
            results[`${name} ${dtype}`] = lz[name](x);
          }
        }
        return results;
      },
      { tolerance: toleranceOf },
    ));

  for (const dtype of floats) {
    test(`whole and half exponents of ${dtype} keep the edge cases of pow`, () =>
      expectAsOracle(
        () => {
          const x = upload(parseValues(recorded('operations', `b ${dtype}`)));
          const exponents = [-2, -1, -0.5, 0, 0.5, 1, 2, 3, 4, 7];
          return Object.fromEntries(exponents.map((power) => [`pow ${power}`, x.pow(power)]));
        },
        { tolerance: toleranceOf },
      ));
  }

  test('a scalar may be on either side, and a device scalar broadcasts', async () => {
    const x = lz.array([1, 2, 4]);
    await expectAll(
      {
        left: lz.sub(10, x),
        right: lz.div(x, 4),
        device: x.mul(lz.scalar(3, 'float32')),
        where: lz.where(x.gt(1), x, -1),
      },
      {
        left: numpy`10 - f32([1, 2, 4])`,
        right: numpy`f32([1, 2, 4]) / 4`,
        device: numpy`f32([1, 2, 4]) * 3`,
        where: numpy`f32([-1, 2, 4])`,
      },
    );
    await expectArray(lz.add(1, 2), 3);
  });

  test('scalars of every dtype keep all their bits', async () => {
    const extremes = {
      bool: true,
      int8: -128,
      uint8: 255,
      int16: -32768,
      uint16: 65535,
      int32: -(2 ** 31),
      uint32: 2 ** 32 - 1,
      int64: 1n - 2n ** 63n,
      uint64: 2n ** 64n - 1n,
      float32: Math.fround(Math.PI),
      float64: Math.PI,
    };
    const pick = lz.array([false, true]);
    const results = lz.dtypes.map((dtype) =>
      lz.where(pick, lz.full([2], extremes[dtype], { dtype }), digits([2], dtype)),
    );
    lz.evaluate(results);
    for (const x of results) expect((await x.toArray())[1]).toBe(extremes[x.dtype]);
  });

  test('operands broadcast as in NumPy', async () => {
    await expectValues(ramp([2, 1, 3]).mul(ramp([4, 1])), numpy`ramp(2, 1, 3) * ramp(4, 1)`);
    await expectValues(ramp([3, 1]).add(ramp([0])), numpy`ramp(3, 1) + ramp(0)`);
    await expectValues(
      lz.where(ramp([2, 1]).gt(0), ramp([3]), ramp([])),
      numpy`where(ramp(2, 1) > 0, ramp(3), ramp())`,
    );
  });

  test('float32 rounds after every op: no fused multiply-add', () =>
    expectAsOracle(() => {
      const [a, b, c] = [1, 2, 3].map((seed) => noise([1000], 'float32', seed));
      return { sum: a.mul(b).add(c), difference: a.mul(a).sub(b.mul(b)), ratio: a.div(b).mul(b) };
    }));

  test('an expression gives the same bits in every kernel', async () => {
    const [a, b] = [1, 2].map((seed) => noise([777], 'float32', seed));
    const distance = (): lz.NDArray => a.mul(b).add(lz.tanh(a).mul(a));
    expect(await distance().eq(distance().min()).sum().item()).toBe(1);
  });

  test('the spellings of the array API standard are the same functions', () => {
    const spellings = {
      subtract: lz.sub,
      multiply: lz.mul,
      divide: lz.div,
      negative: lz.neg,
      greater: lz.gt,
      greaterEqual: lz.ge,
      less: lz.lt,
      lessEqual: lz.le,
      equal: lz.eq,
      notEqual: lz.ne,
    };
    for (const [name, same] of Object.entries(spellings)) expect(lz[name], name).toBe(same);
  });
});
