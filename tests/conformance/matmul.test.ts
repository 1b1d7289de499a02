import * as lz from '@lazuli/core';
import { expectArray, expectAsOracle, expectValues, type Named } from './support/compare.ts';
import { topic } from './support/harness.ts';
import { digits, floats, noise, ramp } from './support/inputs.ts';
import { numpy } from './support/numpy.ts';
import { layouts, product } from './support/products.ts';

topic('matrix products', (test, backend) => {
  for (const layout of layouts) {
    test(`layout ${layout}, on sizes that fit no tile`, async () => {
      const sizes = [
        [67, 131, 35],
        [129, 65, 3],
      ];
      if (backend.quick)
        sizes.push([1, 1, 1], [2, 3, 1], [1, 9, 7], [9, 1, 7], [64, 128, 32], [5, 6, 1001]);
      for (const size of sizes)
        await expectAsOracle(() => ({ [`${size}`]: product(layout, size) }));
    });
  }

  test('aligned, deep and skinny shapes', async () => {
    for (const size of [
      [256, 256, 64],
      [8, 12, 20_000],
      [700, 4, 260],
    ]) {
      await expectAsOracle(() => ({ [`${size}`]: product('NN', size) }));
    }
  });

  test('many tiny matrices, and a matrix that a batch of vectors shares', async () => {
    const shapes = [
      [
        [1001, 3, 3],
        [1001, 3, 3],
      ],
      [
        [301, 5, 6],
        [301, 6, 8],
      ],
      [
        [7, 9],
        [301, 9, 1],
      ],
    ];
    for (const [a, b] of shapes)
      await expectAsOracle(() => ({ [`${a} @ ${b}`]: digits(a).matmul(digits(b)) }));
    await expectAsOracle(() => {
      const points = digits([3001, 3]);
      return { 'in place': points.matmul(digits([3, 3]).add(1), { out: points }) };
    });
  });

  const dtypes = backend.quick
    ? lz.dtypes
    : (['bool', 'int8', 'uint32', 'int64', 'float64'] as const);
  for (const dtype of dtypes) {
    test(`in ${dtype}`, () =>
      expectAsOracle(() => ({
        product: product('NN', [19, 21, dtype === 'bool' ? 3 : 67], dtype),
      })));
  }

  test('integer products wrap, and never pass through floats', async () => {
    await expectValues(
      lz.full([2, 3], 2 ** 30 + 1, { dtype: 'int32' }).matmul(ramp([3, 2], 'int32')),
      numpy`full((2, 3), 2**30 + 1, 'int32') @ ramp(3, 2, dtype='int32')`,
    );
  });

  test('batches broadcast', async () => {
    await expectValues(
      ramp([2, 1, 2, 3]).matmul(ramp([3, 3, 2])),
      numpy`ramp(2, 1, 2, 3) @ ramp(3, 3, 2)`,
    );
    await expectValues(ramp([3]).matmul(ramp([2, 3, 2])), numpy`ramp(3) @ ramp(2, 3, 2)`);
    await expectValues(ramp([0, 2, 3]).matmul(ramp([3, 2])), numpy`ramp(0, 2, 3) @ ramp(3, 2)`);
    await expectAsOracle(() => ({
      batched: digits([3, 35, 17]).matmul(digits([3, 17, 41], 'float32', 1)),
    }));
  });

  test('strided, reversed, broadcast and computed operands', () =>
    expectAsOracle((): Named<lz.NDArray> => {
      const [a, b] = [1, 2].map((seed) => digits([45, 45], 'float32', seed));
      return {
        strided: a.slice('::2', '::-3').matmul(b.slice('1:16', '::-1')),
        broadcast: a.slice(3).broadcastTo([20, 45]).matmul(b),
        computed: a.add(1).matmul(b.mul(a)),
        itself: a.T.matmul(a),
      };
    }));

  test('an epilogue with a bias and a change of dtype', () =>
    expectAsOracle(() => ({
      layer: lz
        .maximum(
          product('NN', [33, 47, 29])
            .mul(2)
            .add(digits([47])),
          0,
        )
        .astype('int16'),
    })));

  test('NaN and infinity reach only the elements that use them', () =>
    expectAsOracle(() => {
      const [a, b] = [digits([67, 35]), digits([35, 131], 'float32', 1)];
      a.slice(66, 34).assign(Infinity);
      b.slice(0, 0).assign(NaN);
      return { product: a.matmul(b) };
    }));

  for (const dtype of floats) {
    test(`${dtype} products keep their precision`, () =>
      // Positive terms do not cancel. Their rounding errors grow as the square root of the depth.
      expectAsOracle(
        () => {
          const [a, b] = [noise([19, 1023], dtype, 1, [0, 1]), noise([1023, 21], dtype, 2, [0, 1])];
          return { default: a.matmul(b), ieee: lz.matmul(a, b, { precision: 'ieee' }) };
        },
        { tolerance: () => ({ ulps: 32 }) },
      ));
  }

  test('dot in its four forms', async () => {
    await expectArray(lz.dot(ramp([3]), ramp([3])), 5);
    await expectValues(lz.dot(ramp([2, 3]), ramp([3])), numpy`dot(ramp(2, 3), ramp(3))`);
    await expectValues(lz.dot(ramp([2]), ramp([2, 3])), numpy`dot(ramp(2), ramp(2, 3))`);
    await expectValues(lz.dot(ramp([2, 3]), ramp([3, 2])), numpy`dot(ramp(2, 3), ramp(3, 2))`);
  });

  test('outer and tile', async () => {
    await expectValues(lz.outer(ramp([2]), ramp([3])), numpy`outer(ramp(2), ramp(3))`);
    await expectValues(lz.tile(ramp([2, 3]), [2, 2]), numpy`tile(ramp(2, 3), (2, 2))`);
    await expectValues(lz.tile(ramp([2]), [2, 1, 2]), numpy`tile(ramp(2), (2, 1, 2))`);
    await expectValues(lz.tile(ramp([2, 2]), [3]), numpy`tile(ramp(2, 2), (3,))`);
    await expectValues(lz.tile(ramp([2]), [0]), numpy`tile(ramp(2), (0,))`);
  });
});
