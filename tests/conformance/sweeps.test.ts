import * as lz from '@lazuli/core';
import {
  expectAll,
  expectArray,
  expectAsOracle,
  expectError,
  expectValues,
} from './support/compare.ts';
import { expect, topic } from './support/harness.ts';
import { digits, hostValues, noise, ramp, upload } from './support/inputs.ts';
import { numpy, parseValues, recorded } from './support/numpy.ts';

const edges = (dtype: lz.DType): lz.NDArray =>
  upload(parseValues(recorded('operations', `b ${dtype}`)));

/** Indices below `length`, in runs of very different lengths. */
const skewed = (count: number, length: number): lz.NDArray =>
  upload(hostValues('int32', [count], (i) => (i % 3 ? (i * i) % 7 : i * 7919) % length));

topic('running totals', (test, backend) => {
  test('as NumPy, along any axis', () =>
    expectAll(
      {
        sum: lz.cumulativeSum(ramp([5])),
        columns: lz.cumulativeSum(ramp([2, 3, 4]), 1, { includeInitial: true }),
        product: lz.cumulativeProd(ramp([3, 2]).T.add(1), { axis: -1, includeInitial: true }),
        widened: lz.cumulativeSum(lz.array([127, 127, -128], { dtype: 'int8' })),
        special: lz.cumulativeSum(lz.array([-0, -0, 1, Infinity, 1, -Infinity, 1])),
        empty: lz.cumulativeProd(lz.zeros([2, 0]), 1, { includeInitial: true }),
      },
      {
        sum: numpy`cumulative_sum(ramp(5))`,
        columns: numpy`cumulative_sum(ramp(2, 3, 4), axis=1, include_initial=True)`,
        product: numpy`cumulative_prod(ramp(3, 2).T + 1, axis=-1, include_initial=True)`,
        widened: numpy`cumulative_sum(int8([127, 127, -128]))`,
        special: numpy`cumulative_sum(f32([-0.0, -0.0, 1, inf, 1, -inf, 1]))`,
        empty: numpy`cumulative_prod(ramp(2, 0), axis=1, include_initial=True)`,
      },
    ));

  test('a long float sum does not stall, in rows or in columns', async () => {
    const terms = upload(hostValues('float32', [300_003], (i) => (i < 3 ? 2 ** 26 : 2 ** -7)));
    const [row, columns] = [lz.cumulativeSum(terms), lz.cumulativeSum(terms.reshape([-1, 3]), 0)];
    expect(Math.abs(Number((await row.data()).at(-1)) - 3 * 2 ** 26 - 2343.75)).toBeLessThan(32);
    expect(Math.abs(Number((await columns.data()).at(-1)) - 2 ** 26 - 781.25)).toBeLessThan(16);
  });

  test('an infinity stays, however long the row', async () => {
    const terms = upload(hostValues('float32', [70_001], (i) => (i === 5 ? Infinity : 1)));
    await expectValues(
      lz.cumulativeSum(terms),
      hostValues('float32', [70_001], (i) => (i < 5 ? i + 1 : Infinity)),
    );
  });

  test('bad arguments', () => {
    expectError(() => lz.cumulativeSum(ramp([2, 3])), lz.ShapeError, 'needs an axis');
    expectError(() => lz.cumulativeSum(ramp([3]), 1), lz.ShapeError, 'Axis 1');
    expectError(
      () => lz.cumulativeSum([1], { includeInitial: 1 as never }),
      lz.LazuliError,
      'true',
    );
  });

  if (backend.fuses) {
    test('the terms are fused', () => {
      const { kernels } = lz.explain(lz.cumulativeSum(ramp([9]).mul(2).gt(3)));
      expect(kernels.map(({ template }) => template.replace('cpu-', ''))).toEqual(['scan']);
    });
  }

  if (!backend.quick) return;

  for (const dtype of lz.dtypes) {
    test(`${dtype}, at every length that matters`, () =>
      expectAsOracle(() => {
        const results = {};
        for (const length of [1, 3, 8, 9, 256, 257, 1031]) {
          const x = digits([5, length], dtype);
          results[`rows ${length}`] = lz.cumulativeSum(x, 1, { includeInitial: true });
          results[`columns ${length}`] = lz.cumulativeSum(x, 0, { dtype });
          results[`products ${length}`] = lz.cumulativeProd(x.slice(':', ':9'), 1, { dtype });
        }
        return results;
      }));
  }

  test('terms that cannot be fused, and a result that overwrites them', async () => {
    const x = ramp([4, 6]);
    await expectAll(
      {
        sums: lz.cumulativeSum(x.sum(1)),
        twice: lz.cumulativeSum(lz.cumulativeSum(x, 0), 1),
        constant: lz.cumulativeSum(lz.ones([3])),
        scalar: lz.cumulativeSum(lz.scalar(2, 'float32')),
        inPlace: lz.cumulativeSum(x.slice('::-1'), 0, { out: x }),
      },
      {
        sums: numpy`ramp(4, 6).sum(1).cumsum()`,
        twice: numpy`ramp(4, 6).cumsum(0).cumsum(1)`,
        constant: numpy`ones(3, float32).cumsum()`,
        scalar: numpy`cumulative_sum(float32(2))`,
        inPlace: numpy`ramp(4, 6)[::-1].cumsum(0)`,
      },
    );
  });
});

topic('sorting', (test, backend) => {
  test('as NumPy: stable, with -0 equal to 0 and NaN last', () => {
    const x = lz.array([NaN, 0, -0, Infinity, -1, 0, -NaN, 1e-45, -Infinity, -0, -1]);
    const grid = ramp([3, 4, 2]).mul(7).sub(60).abs();
    return expectAll(
      {
        sort: lz.sort(x),
        argsort: lz.argsort(x),
        falling: lz.sort(x, { descending: true }),
        fallingOrder: lz.argsort(x, { descending: true }),
        middle: lz.sort(grid, 1),
        first: lz.argsort(grid, { axis: 0 }),
        empty: lz.sort(lz.zeros([2, 0])),
      },
      {
        sort: numpy`sort(f32([nan, 0, -0.0, inf, -1, 0, nan, 1e-45, -inf, -0.0, -1]), stable=True)`,
        argsort: numpy`int32(argsort(f32([nan, 0, -0.0, inf, -1, 0, nan, 1e-45, -inf, -0.0, -1]), stable=True))`,
        falling: numpy`-sort(-f32([nan, 0, -0.0, inf, -1, 0, nan, 1e-45, -inf, -0.0, -1]), stable=True)`,
        fallingOrder: numpy`int32(argsort(-f32([nan, 0, -0.0, inf, -1, 0, nan, 1e-45, -inf, -0.0, -1]), stable=True))`,
        middle: numpy`sort(abs(ramp(3, 4, 2) * 7 - 60), 1)`,
        first: numpy`int32(argsort(abs(ramp(3, 4, 2) * 7 - 60), 0, stable=True))`,
        empty: numpy`sort(ramp(2, 0))`,
      },
    );
  });

  for (const dtype of backend.quick ? lz.dtypes : (['int64', 'float64'] as const)) {
    test(`the edge values of ${dtype}`, () =>
      expectAsOracle(() => ({
        sort: lz.sort(edges(dtype)),
        falling: lz.sort(edges(dtype), { descending: true }),
        order: lz.argsort(edges(dtype), { descending: true }),
        few: lz.argsort(edges(dtype).slice(':20')),
      })));
  }

  test('many short rows, and long ones', () =>
    expectAsOracle(() => {
      const results = {};
      const shapes = [
        [301, 1],
        [701, 3],
        [67, 160],
        [45, 161],
        [9, 448],
        [3, 1793],
        [2, 9001],
        [70_001],
      ];
      for (const shape of shapes) {
        results[`sort ${shape}`] = lz.sort(noise(shape));
        results[`argsort ${shape}`] = lz.argsort(digits(shape), { descending: true });
      }
      return { ...results, part: lz.sort(noise([9003]).slice('3:')) };
    }));

  test('bad arguments', () => {
    expectError(() => lz.sort(lz.scalar(1, 'float32')), lz.ShapeError, 'Axis');
    expectError(() => lz.argsort([1], { reverse: true } as never), lz.LazuliError, 'reverse');
  });
});

topic('scatters', (test, backend) => {
  test('as NumPy: the last index wins, and every addition counts', () =>
    expectAll(
      {
        put: lz.put(ramp([2, 3]), [4, -1, 4, 0], [10, 20, 30, 40]),
        rows: lz.put(ramp([3, 2]), [2, 0], [8, 9], 0),
        add: lz.addAt(ramp([3, 2]), [[1], [1], [-1]], ramp([3, 1, 2])),
        columns: lz.addAt(ramp([2, 3]), [0, 2, 0], 5, { axis: 1 }),
        along: lz.putAlongAxis(
          ramp([2, 3]),
          [
            [2, 2],
            [0, -2],
          ],
          [7, 8],
        ),
        bytes: lz.put(ramp([7], 'int8'), [1, 2, 5], [-1, 7, -128]),
        none: lz.addAt(ramp([2]), [], 1),
      },
      {
        put: numpy`(put(x := ramp(2, 3), [4, -1, 4, 0], [10, 20, 30, 40]), x)[1]`,
        rows: numpy`((x := ramp(3, 2)).__setitem__([2, 0], [8, 9]), x)[1]`,
        add: numpy`(add.at(x := ramp(3, 2), [[1], [1], [-1]], ramp(3, 1, 2)), x)[1]`,
        columns: numpy`(add.at(x := ramp(2, 3), s_[:, [0, 2, 0]], 5), x)[1]`,
        along: numpy`(put_along_axis(x := ramp(2, 3), array([[2, 2], [0, -2]]), [7, 8], 1), x)[1]`,
        bytes: numpy`(put(x := ramp(7, dtype='int8'), [1, 2, 5], [-1, 7, -128]), x)[1]`,
        none: numpy`ramp(2)`,
      },
    ));

  test('many updates, to few places and to many', () =>
    expectAsOracle(() => {
      const results = {};
      for (const [count, length] of [
        [16, 1],
        [17, 1],
        [4096, 1],
        [70_001, 5],
        [9001, 3001],
      ]) {
        const indices = skewed(count, length);
        results[`add ${count}`] = lz.addAt(digits([length]), indices, digits([count]));
        // On a GPU only a long axis is sorted for, however few of its places are used.
        results[`spare ${count}`] = lz.addAt(digits([length + 99]), indices, digits([count]));
        results[`put ${count}`] = lz.put(digits([length]), indices, ramp([count]));
      }
      const [slabs, longSlabs] = [9, 99].map((length) =>
        lz.addAt(digits([2, length, 70]), skewed(301, 9), digits([2, 301, 70]), 1),
      );
      return { ...results, slabs, longSlabs };
    }));

  test('float sums are the same on every run', async () => {
    const [indices, values] = [skewed(70_001, 5), noise([70_001])];
    for (const length of [5, 99]) {
      const [first, second] = [0, 1].map(() => lz.addAt(lz.zeros([length]), indices, values));
      expect(await first.toArray()).toEqual(await second.toArray());
    }
  });

  test('laziness is invisible', async () => {
    const x = lz.array([0, 1, 2, 3]);
    const before = x.add(10);
    lz.put(x, [1, 2, 3], x.slice(':3'));
    await expectArray(x, [0, 0, 1, 2]);
    lz.addAt(x.slice('::-2'), [0, 0, 1], 1);
    await expectArray(x, [0, 1, 1, 4]);
    lz.addAt(x.slice('2:'), [1, 0], x.slice(':2'));
    await expectArray(x, [0, 1, 2, 4]);
    await expectArray(before, [10, 11, 12, 13]);
  });

  test('a recorded scatter runs again', async () => {
    const [x, indices] = [lz.array([0, 0, 0]), lz.array([2, 0, 2], { dtype: 'int32' })];
    const step = lz.record(() => lz.addAt(x, indices, lz.cumulativeSum(lz.sort(x).add(1))));
    step.replay();
    await expectArray(x, [6, 0, 14]);
  });

  test('an index out of range is an IndexError', async () => {
    expectError(() => lz.put(ramp([3]), [3], 1), lz.IndexError, 'index 3');
    const x = lz.addAt(ramp([3]), lz.array([0, 7], { dtype: 'int32' }), 1);
    expect(await x.data().catch((error) => error)).toBeInstanceOf(lz.IndexError);
  });

  test('bad arguments change nothing', async () => {
    const x = ramp([3], 'int32');
    expectError(() => lz.put(x, [0, 1], [1, 2, 3]), lz.ShapeError, 'broadcast');
    expectError(() => lz.addAt(x, [0], lz.array([0.5])), lz.DTypeError, 'narrow');
    expectError(() => lz.put(x, lz.array([0]), 1), lz.DTypeError, 'integers');
    expectError(() => lz.put(x.broadcastTo([2, 3]), [0], 1), lz.ShapeError, 'broadcast view');
    expectError(() => lz.putAlongAxis(x, [[0]], 1), lz.ShapeError, 'as many axes');
    await expectArray(x, [0, 1, 2]);
  });

  test('64-bit sums carry, and bytes wrap', () =>
    expectAsOracle(() => ({
      wide: lz.addAt(digits([99], 'int64'), skewed(301, 9), digits([301], 'int64')),
      few: lz.addAt(digits([9], 'float64'), skewed(301, 9), digits([301], 'float64')),
      bytes: lz.addAt(digits([9], 'uint8'), skewed(301, 9), 200),
    })));

  if (backend.fuses) {
    test('a loop of small updates neither copies the array nor keeps memory', async (device) => {
      const x = ramp([2 ** 20]);
      lz.put(x, [0], 1);
      const { liveBytes, peakBytes } = device.stats();
      for (let i = 1; i < 9; i++) lz.put(x, [i], 1);
      expect(device.stats().liveBytes).toBeLessThanOrEqual(liveBytes);
      expect(device.stats().peakBytes).toBeLessThan(peakBytes + 2 ** 16);
      await expectArray(x.slice('7:10'), [1, 1, 9]);
    });
  }

  if (!backend.quick) return;

  for (const dtype of lz.dtypes) {
    test(dtype, () =>
      expectAsOracle(() => ({
        add: lz.addAt(digits([9, 3], dtype), skewed(40_001, 9), digits([40_001, 3], dtype)),
        put: lz.put(digits([9, 3], dtype).T, skewed(41, 27), digits([41], dtype)),
      })),
    );
  }
});
