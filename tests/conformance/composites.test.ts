import * as lz from '@lazuli/core';
import { isFloat } from '@lazuli/core/backend';
import {
  expectAll,
  expectArray,
  expectError,
  expectValues,
  type Named,
  type Values,
} from './support/compare.ts';
import { expect, topic } from './support/harness.ts';
import { floats, noise, ramp, upload } from './support/inputs.ts';
import { numpy, parseValues, recorded } from './support/numpy.ts';

const exact = [
  ...['isnan', 'isinf', 'isfinite', 'signbit', 'sign', 'positive', 'square', 'reciprocal'],
  ...['real', 'imag', 'conj', 'logicalNot'],
];
const binary = ['logicalAnd', 'logicalOr', 'logicalXor'];
const epsilon = (dtype: lz.DType): number => lz.finfo(dtype).eps;

topic('composite ops', (test, backend) => {
  // They are made of primitives that are tested on every dtype, so a slow backend takes a sample.
  for (const dtype of backend.quick
    ? lz.dtypes
    : (['bool', 'int8', 'uint64', ...floats] as const)) {
    test(`on ${dtype}, against NumPy`, async () => {
      const entry = (name: string): string => recorded('operations', `${name} ${dtype}`);
      const [a, b] = ['a', 'b'].map((name) => upload(parseValues(entry(name))));
      const actual: Named<lz.NDArray> = {};
      const expected: Named<Values> = {};
      for (const name of [...exact, ...binary, 'clip']) {
        const args =
          name === 'clip' ? [a, b, lz.ones([], { dtype })] : binary.includes(name) ? [a, b] : [b];
        if (entry(name) === 'refused') {
          expectError(() => lz[name](...args), lz.DTypeError, name, dtype);
        } else {
          actual[name] = lz[name](...args);
          expected[name] = parseValues(entry(name));
        }
      }
      if (isFloat(dtype)) {
        Object.assign(actual, { sigmoid: lz.sigmoid(b), logaddexp: lz.logaddexp(a, b) });
        for (const name of ['sigmoid', 'logaddexp']) expected[name] = parseValues(entry(name));
      }
      await expectAll(actual, expected, {
        tolerance: (name) => (name === 'sigmoid' || name === 'logaddexp' ? { ulps: 4 } : {}),
      });
    });
  }

  test('scalars, missing bounds and bounds beyond the dtype', async () => {
    const x = lz.array(Uint8Array.of(0, 5, 200));
    const out = lz.empty([3], { dtype: 'uint8' });
    await expectAll(
      {
        both: lz.clip(x, 1, 100),
        named: lz.clip(x, { max: 100 }),
        none: lz.clip(x, null, null),
        wide: lz.clip(x, -1, 300),
        infinite: lz.clip(x, -Infinity, 7),
        crossed: lz.clip(x, 9, 3),
        promoted: lz.clip(x, lz.array(Float32Array.of(0.5, 0.5, 0.5))),
        and: lz.logicalAnd(x, 0.5),
        or: lz.logicalOr(0, x),
        xor: lz.logicalXor(x, NaN),
      },
      {
        both: numpy`clip(uint8([0, 5, 200]), 1, 100)`,
        named: numpy`clip(uint8([0, 5, 200]), max=100)`,
        none: numpy`clip(uint8([0, 5, 200]), None, None)`,
        wide: numpy`clip(uint8([0, 5, 200]), -1, 300)`,
        infinite: numpy`clip(uint8([0, 5, 200]), None, 7)`,
        crossed: numpy`clip(uint8([0, 5, 200]), 9, 3)`,
        promoted: numpy`clip(uint8([0, 5, 200]), f32([0.5, 0.5, 0.5]), None)`,
        and: numpy`logical_and(uint8([0, 5, 200]), 0.5)`,
        or: numpy`logical_or(0, uint8([0, 5, 200]))`,
        xor: numpy`logical_xor(uint8([0, 5, 200]), nan)`,
      },
    );
    expect(lz.clip(x, { min: 1, max: 100, out })).toBe(out);
    await expectArray(out, [1, 5, 100]);
    expectError(() => lz.clip(x, 0.5), lz.DTypeError, 'astype');
    expectError(() => lz.clip(x, { low: 1 } as never), lz.LazuliError, 'low');
  });

  test('exponentials neither overflow nor underflow on the way', () => {
    const x = lz.array([-1000, -80, -20, 0, 20, 1000]);
    const bytes = lz.array(Int8Array.of(-128, -80, -1, 0, 1, 127));
    return expectAll(
      {
        sigmoid: lz.sigmoid(x),
        logaddexp: lz.logaddexp(x, x.add(1)),
        scalar: lz.logaddexp(bytes, 0.5),
        integers: lz.sigmoid(bytes),
      },
      {
        sigmoid: numpy`special.expit(f32([-1000, -80, -20, 0, 20, 1000]))`,
        logaddexp: numpy`logaddexp(f32([-1000, -80, -20, 0, 20, 1000]), f32([-999, -79, -19, 1, 21, 1001]))`,
        scalar: numpy`logaddexp(f32([-128, -80, -1, 0, 1, 127]), 0.5)`,
        integers: numpy`special.expit(f32([-128, -80, -1, 0, 1, 127]))`,
      },
      { tolerance: () => ({ ulps: 4 }) },
    );
  });

  for (const dtype of backend.quick ? floats : (['float32'] as const)) {
    test(`softmax and logsumexp of ${dtype} treat large values and infinities as SciPy does`, () => {
      const from = (name: string): Values =>
        parseValues(recorded('operations', `${name} ${dtype}`));
      const x = upload(from('logits'));
      return expectAll(
        { softmax: lz.softmax(x, -1), logsumexp: lz.logsumexp(x, { axis: 1 }) },
        { softmax: from('softmax'), logsumexp: from('logsumexp') },
        { tolerance: (name) => ({ ulps: 6, absolute: name === 'softmax' ? 0 : epsilon(dtype) }) },
      );
    });
  }

  test('softmax and logsumexp take any axes, integers and empty arrays', async () => {
    const x = ramp([2, 3, 2], 'uint8');
    const tolerance = { ulps: 6 };
    await expectValues(lz.softmax(x), numpy`special.softmax(ramp(2, 3, 2))`, tolerance);
    await expectValues(
      lz.logsumexp(x, [0, 2], { keepdims: true }),
      numpy`special.logsumexp(ramp(2, 3, 2), (0, 2), keepdims=True)`,
      tolerance,
    );
    if (!backend.quick) return;
    await expectValues(lz.softmax(x, 0), numpy`special.softmax(ramp(2, 3, 2), 0)`, tolerance);
    await expectValues(lz.logsumexp(x, 1), numpy`special.logsumexp(ramp(2, 3, 2), 1)`, tolerance);
    await expectValues(lz.logsumexp(ramp([2, 0]), 1), numpy`special.logsumexp(ramp(2, 0), 1)`);
    await expectArray(lz.softmax(ramp([2, 0]), 1), [[], []]);
    await expectArray(lz.softmax(lz.scalar(7, 'float32')), 1);
    expectError(() => lz.softmax(x, 3), lz.ShapeError, '3');
  });

  test('a softmax of rows is one kernel where the device has row kernels', (device) => {
    const plan = (x: lz.NDArray): string[] =>
      lz.explain(x).kernels.map((kernel) => kernel.template);
    const x = noise([64, 256]);
    const weights = x.sub(x.max(1, { keepdims: true })).exp();
    const byHand = plan(weights.div(weights.sum(1, { keepdims: true })));
    expect(plan(lz.softmax(x, 1))).toEqual(byHand);
    if (device.backend.limits.rowLength) expect(byHand).toHaveLength(1);
  });

  test('infix bitwise operators have the precedence of Python', async () => {
    const x = lz.array(Int32Array.of(5, -6, 7));
    await expectAll(
      {
        ladder: lz.expr`8 | ${x} ^ 6 & ${x} << 1 + 1`,
        shifts: lz.expr`~${x} ** 2 * 4 >> 1 << 2`,
        compared: lz.expr`${x} & 1 == 1`,
        mask: lz.expr`~(${x} < 0) & (${x} != 7) | isnan(${x})`,
        numbers: lz.expr`clip(${x}, 0, (1 << 40 >> 38) | ~-3)`,
      },
      {
        ladder: numpy`8 | int32([5, -6, 7]) ^ 6 & int32([5, -6, 7]) << 1 + 1`,
        shifts: numpy`~int32([5, -6, 7]) ** 2 * 4 >> 1 << 2`,
        compared: numpy`int32([5, -6, 7]) & 1 == 1`,
        mask: numpy`~(int32([5, -6, 7]) < 0) & (int32([5, -6, 7]) != 7) | isnan(int32([5, -6, 7]))`,
        numbers: numpy`clip(int32([5, -6, 7]), 0, (1 << 40 >> 38) | ~-3)`,
      },
    );
    expectError(() => lz.expr`${x} + (1.5 & 1)`, lz.DTypeError, '1.5');
    expectError(() => lz.expr`${x} > 0 & ${x} < 3`, lz.FormatError, '(a < b) & (b < c)');
    expectError(() => lz.expr`${x} && ${x}`, lz.FormatError, '&');
  });
});
