import type { numpy } from '@jax-js/jax';
import type { Operations } from '../cpu/libraries/library.ts';

// Each use of an array consumes a reference to it.
export const operationsOf = (np: typeof numpy): Operations<numpy.Array> => ({
  fused: (a, b) => a.ref.mul(2).add(np.tanh(b.ref).mul(a)).sub(b),
  squaredDistance: (a, b) => np.square(a.sub(b)).sum(),
  columnSums: (a) => a.sum(0),
  rowSums: (a) => a.sum(1),
  rowArgmin: (a) => np.argmin(a, 1),
  add: (a, b) => a.add(b),
  difference: (a, b) => np.where(a.ref.greater(b.ref), a.ref.sub(b.ref), b.sub(a)),
  addTransposed: (a, b) => a.add(b.transpose()),
  pairProducts(a) {
    const pairs = a.reshape([-1, 2]);
    return pairs.ref.slice([], 0).mul(pairs.slice([], 1));
  },
  distances: (a, b) => np.square(a.slice([], null).sub(b)).sum(2),
  cumulativeSum: (a) => np.cumsum(a, 0),
  sort: (a) => np.sort(a),
  argsort: (a) => np.argsort(a),
  take: (a, b) => np.take(a, b, 0),
  gemm: (a, b, transposeA, transposeB) =>
    np.matmul(transposeA ? a.transpose() : a, transposeB ? b.transpose() : b),
});
