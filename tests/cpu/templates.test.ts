import { cpu, cpuTemplates } from '@lazuli/backend-cpu';
import * as lz from '@lazuli/core';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { arrayOf } from '../../packages/core/src/array.ts';
import { scatter } from '../../packages/core/src/ops/scatter.ts';
import { bytesOf, open, oracle, wholeNumbers } from './support.ts';

type Work = (make: ReturnType<typeof wholeNumbers>) => lz.NDArray;

/** For each template, exact work that selects it, in sizes that no tile divides. */
const workloads: Record<string, Record<string, Work>> = {
  'cpu-map': {
    contiguous: (x) =>
      x([9003])
        .mul(x([9003]))
        .add(lz.arange(9003, { device: x([1]).device })),
    'bytes, reversed': (x) => x([9003], 'int8').slice('::-1').mul(3),
    broadcast: (x) =>
      x([5, 33, 47], 'float64')
        .slice(':', '1:', '2:')
        .gt(x([32, 1])),
    'short rows': (x) => x([1201, 3], 'int16').sub(x([1201, 1], 'int16')),
    'five transposed operands': (x) =>
      ['uint8', 'int16', 'float32', 'float64', 'bool'].reduce(
        (sum, dtype) => sum.add(x([141, 275], dtype as lz.DType).T),
        x([275, 141]),
      ),
  },
  'cpu-reduce-along': {
    'full, with an epilogue': (x) =>
      x([100_003])
        .sub(x([100_003]))
        .pow(2)
        .sum()
        .add(1),
    'rows of bytes': (x) => x([37, 2051], 'uint8').sum(1),
    'two axes': (x) => x([9, 5, 1303], 'float64').slice(':', ':', '1:').max([0, 2]),
    'first of equals': (x) => x([3, 7, 1301], 'int16').argmin(2),
    'a search over two axes': (x) => x([601, 3]).T.argmax(),
  },
  'cpu-reduce-across': {
    'columns, with an epilogue': (x) =>
      x([2051, 75])
        .mul(x([2051, 1]))
        .sum(0)
        .add(x([75])),
    'first of equals': (x) => x([3, 301, 43], 'int64').argmax(1),
    distances: (x) =>
      x([601, 1, 2])
        .sub(x([9, 2]))
        .pow(2)
        .sum(2),
    bool: (x) => x([3, 1303], 'int8').gt(3).max(0),
  },
  'cpu-gemm': {
    'NN, with an epilogue': (x) =>
      x([67, 301])
        .matmul(x([301, 45]))
        .add(x([45])),
    NT: (x) => x([35, 277], 'float64').matmul(x([43, 277], 'float64').T),
    'TN, batched': (x) =>
      x([3, 131, 21])
        .transpose([0, 2, 1])
        .matmul(x([131, 19])),
    'TT, wrapping': (x) => x([1101, 9], 'int8').T.matmul(x([13, 1101], 'int8').T),
    strided: (x) =>
      x([21, 150], 'int64')
        .slice('::-1', '::2')
        .matmul(x([75, 54], 'int64').slice(':', '::3')),
  },
  'cpu-scan': {
    'fused rows': (x) => lz.cumulativeSum(x([3, 9003]).mul(x([9003])), 1, { includeInitial: true }),
    columns: (x) => lz.cumulativeSum(x([3, 301, 43], 'int16'), 1, { includeInitial: true }),
    'strided, wrapping': (x) => lz.cumulativeProd(x([1301, 2], 'int8').mul(2).add(1), 0),
  },
  'cpu-sort': {
    positions: (x) => lz.argsort(x([3, 2051]), { descending: true }),
    'wide values': (x) => lz.sort(x([3, 1301], 'float64')),
    'a few values': (x) => lz.sort(x([7, 5], 'int32')),
  },
  'cpu-scatter': {
    // Negative indices, and those past the end, are skipped.
    additions: (x) => {
      const [indices, values] = [x([1301], 'int32'), x([2, 1301, 75])];
      return arrayOf(scatter(x([2, 3, 75]), { adds: true, axis: 1, indices, values }));
    },
  },
};

const device = cpu();

describe.for(cpuTemplates)('$name', ({ name, space }) => {
  const values = Object.entries(space).map(([key, list]) => [key, fc.constantFrom(...list)]);
  const profiles = fc.noBias(fc.record(Object.fromEntries(values)));

  test.for(Object.entries(workloads[name]))('%s, under several profiles', async ([title, work]) => {
    const expected = bytesOf(work(wholeNumbers(oracle)));
    const isValid = (profile) => {
      try {
        return lz.explain(sample, { profile: { [name]: profile } }).kernels.length > 0;
      } catch (error) {
        if (String(error).includes('Invalid profile')) return false;
        throw error;
      }
    };
    const sample = work(wholeNumbers(device));
    for (const profile of [
      {},
      ...(await fc.sample(profiles.filter(isValid), { seed: title.length, numRuns: 6 })),
    ]) {
      const result = work(wholeNumbers(device));
      const { kernels } = lz.evaluate(result, { profile: { [name]: profile } });
      // A scatter copies its base first.
      expect(kernels[name === 'cpu-scatter' ? 1 : 0]).toMatchObject({ template: name, profile });
      expect(bytesOf(result).equals(expected), JSON.stringify(profile)).toBe(true);
    }
  });
});

test('many splits of a scatter take little memory beside a large target', () => {
  const own = open({ memoryLimit: 2 ** 25 });
  const [indices, values] = [lz.arange(4096, { device: own }), lz.ones([4096], { device: own })];
  const target = lz.zeros([2 ** 20], { device: own });
  const sums = arrayOf(scatter(target, { adds: true, axis: 0, indices, values }));
  lz.evaluate(sums, { profile: { 'cpu-scatter': { splits: 4096 } } });
  expect([...sums.slice('4094:4098').dataSync()]).toEqual([1, 1, 0, 0]);
});

test('pieces of many short rows take little memory', () => {
  const own = open({ memoryLimit: 2 ** 25 });
  const sorted = lz.sort(lz.neg(lz.arange(2 ** 16, { device: own })).reshape([-1, 4]));
  lz.evaluate(sorted, { profile: { 'cpu-sort': { bits: 13, pieces: 2 } } });
  expect([...sorted.slice(1).dataSync()]).toEqual([-7, -6, -5, -4]);
});

test('an invalid profile is refused, and the array can still be read', () => {
  const x = lz.array([1, 2], { device }).add(1);
  const force = (profile) => () => lz.evaluate(x, { profile });
  expect(force({ 'cpu-map': { lanes: 3 } })).toThrow('lanes is one of 4, 8, 16, not 3');
  expect(force({ 'cpu-map': { rows: 1024, columns: 8192 } })).toThrow('a tile holds at most');
  expect(force({ gemm: { splits: 2 } })).toThrow('cpu-gemm');
  expect([...x.dataSync()]).toEqual([2, 3]);
});

test('an expression has the same bits in every kernel, lane and tail', () => {
  for (const dtype of ['float32', 'float64'] as const) {
    const data = lz.random
      .uniform([41, 23], { low: -30, high: 30, seed: 1, dtype, device })
      .dataSync();
    // One value takes the rare path of the sine, and must not disturb its neighbours.
    data[5] = 1e30;
    const x = lz.array(data, { shape: [41, 23], device });
    const f = (a) => lz.sin(a).mul(a).add(lz.tanh(a).mul(1.1));
    const expected = f(x);
    for (const lanes of [4, 8, 16]) {
      const shifted = f(x.reshape([-1]).slice('3:'));
      lz.evaluate(shifted, { profile: { 'cpu-map': { lanes } } });
      expect(shifted.dataSync()).toEqual(expected.dataSync().slice(3));
    }
    expect(f(x.T).dataSync()).toEqual(expected.T.dataSync());
    for (const axis of [0, 1])
      expect(f(x).max(axis).dataSync()).toEqual(expected.max(axis).dataSync());
  }
});

test('a program too large to inline gives the bits of its parts', () => {
  for (const dtype of ['float32', 'float64'] as const) {
    const x = lz.random.uniform([103], { low: 0.5, high: 2, seed: 2, dtype, device });
    const run = (step) => {
      let y = x;
      for (let i = 0; i < 5; i++) y = step(step(step(lz.cos(y).add(2)).pow(x)).remainder(x));
      return y;
    };
    const stepwise = run((y) => lz.array(y.dataSync(), { device }));
    const fused = run((y) => y);
    expect(lz.explain(fused).kernels[0].source.includes('(call ')).toBe(true);
    expect(fused.dataSync()).toEqual(stepwise.dataSync());
  }
});

test('integers in narrow lanes match the oracle', async () => {
  const types = lz.dtypes.filter((dtype) => dtype.includes('int'));
  const ops = [
    'add',
    'sub',
    'mul',
    'floorDivide',
    'remainder',
    'maximum',
    'minimum',
    'bitwiseRightShift',
    'bitwiseLeftShift',
    'bitwiseAnd',
    'bitwiseOr',
    'bitwiseXor',
    'lt',
    'le',
    'eq',
  ];
  const dtype = fc.constantFrom(...types);
  const step = fc.record({
    op: fc.constantFrom(...ops),
    dtype,
    operand: fc.oneof(dtype, fc.constantFrom(0, 1, 3, 8, 100, 127)),
  });
  const property = fc.property(
    dtype,
    fc.array(step, { minLength: 2, maxLength: 5 }),
    (first, steps) => {
      const [actual, expected] = [device, oracle].map((on) => {
        const make = wholeNumbers(on, 70_000);
        let x = make([83], first);
        for (const { op, dtype, operand } of steps) {
          const other = typeof operand === 'number' ? operand : make([83], operand).astype(dtype);
          const result = lz[op](x.astype(dtype), other);
          x = result.dtype === 'bool' ? lz.where(result, x.astype(dtype), other) : result;
        }
        return x.dataSync();
      });
      expect(actual).toEqual(expected);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 150, unbiased: true });
});

test('rows are gathered and scattered whole, at every width', () => {
  for (const dtype of ['bool', 'int8', 'int16', 'float32', 'float64', 'int64'] as const) {
    const [actual, expected] = [device, oracle].map((on) => {
      const make = wholeNumbers(on);
      const [table, indices] = [make([9, 43], dtype), make([21], 'int32')];
      const rows = lz.take(table.slice(':', '2:'), indices, 0);
      const written = lz.put(make([9, 41], dtype), indices, rows.slice('::-1'), 0);
      const sums = lz.addAt(make([9, 41], dtype === 'bool' ? 'int32' : dtype), indices, rows);
      return Buffer.concat([rows, written, sums].map(bytesOf));
    });
    expect(actual.equals(expected), dtype).toBe(true);
  }
});
