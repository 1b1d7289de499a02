// Rows for the functions that are built from several operations.
import type { NDArray } from 'lazuli';
import * as lz from 'lazuli';
import { type Compute, type Row, randomWord, row, sorting } from './row.ts';

function rearranging(n: number): Row[] {
  const side = Math.sqrt(n);
  const square = [side, side];
  const half = [n / 2];
  return [
    row('concat', [half, half], (a, b) => lz.concat([a, b])),
    row('concat [n, n] along 1', [square, square], (a, b) => lz.concat([a, b], 1)),
    row('stack along 1', [half, half], (a, b) => lz.stack([a, b], 1)),
    row('flip [n, n]', [square], (x) => lz.flip(x).copy()),
    row('roll', [[n]], (x) => lz.roll(x, 5)),
    row('repeat by 2', [half], (x) => lz.repeat(x, 2)),
    row('pad [n, n]', [square], (x) => lz.pad(x, 1)),
    row('pad [n, n], reflected', [square], (x) => lz.pad(x, 1, { mode: 'reflect' })),
    row('tril', [square], (x) => lz.tril(x)),
    row('triu', [square], (x) => lz.triu(x)),
    row('diag', [[side]], (x) => lz.diag(x)),
    row('meshgrid', [[side], [side]], (a, b) => lz.meshgrid(a, b)[0].copy()),
    row('mean of windows of 5', [[n]], (x) => lz.slidingWindowView(x, 5).mean(1), 5 * n),
  ];
}

function statistics(n: number): Row[] {
  const side = Math.sqrt(n);
  return [
    row('var', [[n]], (x) => x.var(), 3 * n),
    row('std [n, n] along 0', [[side, side]], (x) => x.std(0), 3 * n),
    row('std [n, n] along 1', [[side, side]], (x) => x.std(1), 3 * n),
    row('all', [[n]], (x) => x.all(), n),
    row('any of x > 1', [[n]], (x) => x.gt(1).any(), 2 * n),
    row('countNonzero', [[n]], (x) => lz.countNonzero(x), 2 * n),
    row('isclose', [[n], [n]], (a, b) => lz.isclose(a, b), 8 * n),
    row('diff', [[n]], (x) => lz.diff(x), n),
    row('quantile [n]', [[n]], (x) => lz.quantile(x, 0.9), n),
    row('histogram', [[n]], (x) => lz.histogram(x, { bins: 64, range: [0, 1] }).counts, 4 * n),
  ];
}

/** Indices are from 1 to 99, so the places that they reach stay in the cache. */
function indexing(n: number): Row[] {
  const rows = n / 128;
  const indexed = (name: string, shapes: number[][], compute: Compute): Row => ({
    name,
    arithmetic: n,
    prepare(input) {
      const [values, indices] = [input(shapes[0]), input(shapes[1], 'int32')];
      return () => compute(values, indices);
    },
  });
  const zeros = (shape: number[], like: NDArray): NDArray =>
    lz.zeros(shape, { device: like.device, dtype: like.dtype });
  const matrix = [rows, 128];
  return [
    indexed('take from [100]', [[100], [n]], (table, indices) => lz.take(table, indices)),
    indexed('takeAlongAxis', [matrix, matrix], (x, indices) => lz.takeAlongAxis(x, indices, 1)),
    indexed('addAt to [100]', [[n], [n]], (x, indices) => lz.addAt(zeros([100], x), indices, x)),
    indexed('put to [100]', [[n], [n]], (x, indices) => lz.put(zeros([100], x), indices, x)),
    indexed('putAlongAxis', [matrix, matrix], (x, indices) =>
      lz.putAlongAxis(zeros(matrix, x), indices, x, 1),
    ),
    row('bincount', [[n]], (x) => lz.bincount(x, { length: 100 }), n, 'int32'),
    row('maskedAssign', [[n]], (x) => lz.maskedAssign(x.copy(), x.gt(0.5), 0), 2 * n),
    row('maskedSelect', [[n]], (x) => lz.maskedSelect(x, x.gt(0.5)), 2 * n),
    row('nonzero', [[n]], async (x) => (await lz.nonzero(x.gt(0.5)))[0], 2 * n),
    row('unique', [[n]], (x) => lz.unique(x), n * sorting(n), 'int32'),
    row(
      'searchsorted in [128]',
      [[128], [n]],
      (edges, x) => lz.searchsorted(lz.sort(edges), x),
      n * sorting(128),
    ),
    {
      name: 'random.permutation',
      arithmetic: n * randomWord,
      prepare: (_, device) => () => lz.random.permutation(n, { device, seed: 1 }),
    },
  ];
}

function contractions(n: number): Row[] {
  const side = Math.sqrt(n);
  const square = [side, side];
  const quarter = [side / 4, side / 4];
  const cube = (side / 4) ** 3;
  return [
    row('vecdot [n, n]', [square, square], (a, b) => lz.vecdot(a, b), n),
    row('tensordot', [quarter, quarter], (a, b) => lz.tensordot(a, b, { axes: 1 }), cube),
    row('einsum ij,kj', [quarter, quarter], (a, b) => lz.einsum('ij,kj->ik', a, b), cube),
    row('einsum ij,ij', [square, square], (a, b) => lz.einsum('ij,ij->j', a, b), n),
  ];
}

export const composites = (n: number): Row[] =>
  [rearranging, statistics, indexing, contractions].flatMap((group) => group(n));
