import * as lz from '@lazuli/core';
import { reductions } from '@lazuli/core/backend';
import {
  expectArray,
  expectAsOracle,
  expectError,
  expectValues,
  type Named,
} from './support/compare.ts';
import { expect, topic } from './support/harness.ts';
import { digits, floats, hostValues, noise, ramp, upload } from './support/inputs.ts';
import { numpy } from './support/numpy.ts';

const names = Object.keys(reductions) as (keyof typeof reductions)[];

/** Mostly 1 and -1, so that a long float product stays exact. */
function factors(shape: number[], dtype: lz.DType): lz.NDArray {
  const factor = (i: number): number => (i % 53 === 7 ? 2 : i % 5 === 0 ? -1 : 1);
  return upload(hostValues(dtype, shape, dtype === 'bool' ? (i) => Number(i !== 9) : factor));
}

topic('reductions', (test, backend) => {
  // Each reduction is a kernel of its own. Where those are slow to compile, every dtype takes two
  // ops in turn, so that each op still meets all three directions.
  const directions = [undefined, 0, 1];
  for (const [turn, dtype] of lz.dtypes.entries()) {
    test(`over ${dtype}`, () =>
      expectAsOracle(() => {
        const results: Named<lz.NDArray> = {};
        for (const [position, name] of names.entries()) {
          const x = (name === 'prod' ? factors : digits)([37, 71], dtype);
          for (const axis of directions) {
            const inTurn =
              position % 3 === turn % 3 && axis === directions[Math.floor(turn / 3) % 3];
            if (backend.quick || inTurn) results[`${name} along ${axis}`] = lz[name](x, axis);
          }
        }
        return results;
      }));
  }

  test('any axes, as in NumPy', async () => {
    const x = ramp([2, 3, 4]);
    await expectValues(x.sum(), numpy`ramp(2, 3, 4).sum()`);
    await expectValues(x.sum(1), numpy`ramp(2, 3, 4).sum(1)`);
    await expectValues(x.sum(-1, { keepdims: true }), numpy`ramp(2, 3, 4).sum(-1, keepdims=True)`);
    await expectValues(x.sum([2, 0]), numpy`ramp(2, 3, 4).sum((2, 0))`);
    await expectValues(
      x.sum({ axis: [0, 1], keepdims: true }),
      numpy`ramp(2, 3, 4).sum((0, 1), keepdims=True)`,
    );
    await expectValues(x.sum([]), numpy`ramp(2, 3, 4).sum(())`);
    await expectValues(lz.mean(x, 0), numpy`ramp(2, 3, 4).mean(0)`);
    await expectValues(ramp([]).sum(), numpy`ramp().sum()`);
  });

  test('short, long and ragged axes', async () => {
    const shapes = [
      [1, 1],
      [3, 2],
      [1025, 3],
      [3, 1025],
      [2, 70_001],
      [70_001, 2],
      [257, 259],
    ];
    for (const shape of shapes) {
      await expectAsOracle(() => {
        const x = digits(shape);
        return {
          [`all of ${shape}`]: x.sum(),
          [`columns of ${shape}`]: x.sum(0),
          [`rows of ${shape}`]: x.sum(1),
        };
      });
    }
  });

  test('strided, reversed and broadcast operands', () =>
    expectAsOracle(() => {
      const x = digits([9, 14, 11]);
      return {
        reversed: x.slice('::-1', '1::3', '::-2').sum([0, 2]),
        broadcast: x.slice(0, null, ':', 2).broadcastTo([5, 14]).sum(0),
        // Positions count in the view's own order, not in that of memory.
        transposed: x.T.argmax(),
        backwards: x.slice('...', '::-1').argmin(2),
      };
    }));

  test('the first of equals wins, and the first NaN wins over all', async () => {
    for (const length of [9, 50_001]) {
      const marked = (value: number): lz.NDArray =>
        upload(
          hostValues('float32', [length], (i) =>
            i === length - 4 || i === length - 1 ? value : 1,
          ),
        );
      await expectArray(marked(1).argmax(), 0);
      await expectArray(marked(2).argmax(), length - 4);
      await expectArray(marked(-Infinity).argmin(), length - 4);
      await expectArray(marked(NaN).argmin(), length - 4);
      await expectArray(marked(NaN).argmax(), length - 4);
      await expectArray(marked(NaN).max(), NaN);
      await expectArray(marked(NaN).min(), NaN);
      await expectArray(marked(NaN).sum(), NaN);
      await expectArray(marked(Infinity).sum(), Infinity);
    }
    await expectArray(lz.array([-Infinity, -Infinity, -Infinity]).argmax(), 0);
  });

  test('empty axes give the identity, or an error where there is none', async () => {
    await expectValues(ramp([0, 3]).sum(0), numpy`ramp(0, 3).sum(0)`);
    await expectValues(ramp([0, 3]).prod(), numpy`ramp(0, 3).prod()`);
    await expectValues(ramp([0, 3]).max(1), numpy`ramp(0, 3).max(1)`);
    await expectArray(ramp([0]).mean(), NaN);
    for (const name of ['max', 'min', 'argmax', 'argmin'] as const) {
      expectError(() => lz[name](ramp([0, 3]), 0), lz.ShapeError, name);
    }
  });

  test('small integers widen before they add up, unless a dtype is given', async () => {
    const x = upload(numpy`full(3, 200, 'uint8')`);
    await expectValues(x.sum(), numpy`full(3, 200, 'uint8').sum()`);
    await expectValues(x.sum({ dtype: 'uint8' }), numpy`full(3, 200, 'uint8').sum(dtype='uint8')`);
    await expectArray(x.mean(), 200);
    await expectArray(lz.array([2n ** 62n, 2n ** 62n, 1n]).sum(), 1n - 2n ** 63n);
  });

  for (const dtype of floats) {
    test(`long ${dtype} sums keep pairwise accuracy along every axis`, async () => {
      // A running sum of a million tenths is off by tens of thousands of ulps.
      const length = 2 ** 20;
      const tenth = dtype === 'float32' ? Math.fround(0.1) : 0.1;
      const tenths = (shape: number[]): lz.NDArray => upload(hostValues(dtype, shape, () => tenth));
      const totals = (shape: number[]) => hostValues(dtype, shape, () => tenth * length);
      const tolerance = { ulps: Math.log2(length) };
      await expectValues(tenths([length]).sum(), totals([]), tolerance);
      await expectValues(tenths([length, 3]).sum(0), totals([3]), tolerance);
      await expectValues(tenths([3, length]).sum(1), totals([3]), tolerance);
    });
  }

  test('a sum has the same bits every time', async () => {
    const x = noise([300_001]);
    const first = await x.sum().item();
    for (let run = 0; run < 5; run++) expect(await x.sum().item()).toBe(first);
  });

  test('reductions feed one another', () =>
    expectAsOracle(
      () => {
        const x = noise([33, 65]);
        const weights = lz.exp(x.sub(x.max(1, { keepdims: true })));
        return { softmax: weights.div(weights.sum(1, { keepdims: true })) };
      },
      { tolerance: () => ({ ulps: 16 }) },
    ));

  test('vector norms', async () => {
    const x = ramp([3, 4]).sub(5);
    const tolerance = { ulps: 16 };
    await expectValues(lz.norm(x), numpy`linalg.vector_norm(ramp(3, 4) - 5)`, tolerance);
    await expectValues(lz.norm(x, 1, 0), numpy`linalg.vector_norm(ramp(3, 4) - 5, ord=1, axis=0)`);
    await expectValues(
      lz.norm(x, 3, 1),
      numpy`linalg.vector_norm(ramp(3, 4) - 5, ord=3, axis=1)`,
      tolerance,
    );
    await expectValues(lz.norm(x, Infinity), numpy`linalg.vector_norm(ramp(3, 4) - 5, ord=inf)`);
    await expectValues(lz.norm(x, -Infinity), numpy`linalg.vector_norm(ramp(3, 4) - 5, ord=-inf)`);
    await expectValues(lz.norm(x, 0), numpy`linalg.vector_norm(ramp(3, 4) - 5, ord=0)`);
  });
});
