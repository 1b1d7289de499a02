import * as lz from 'lazuli';
import type { Operations } from '../cpu/libraries/library.ts';

export const operations: Operations<lz.NDArray> = {
  fused: (a, b) => a.mul(2).add(lz.tanh(b).mul(a)).sub(b),
  squaredDistance: (a, b) => a.sub(b).pow(2).sum(),
  columnSums: (a) => a.sum(0),
  rowSums: (a) => a.sum(1),
  rowArgmin: (a) => a.argmin(1),
  add: (a, b) => a.add(b),
  difference: (a, b) => lz.where(a.gt(b), a.sub(b), b.sub(a)),
  addTransposed: (a, b) => a.add(b.T),
  pairProducts: (a) => a.slice('::2').mul(a.slice('1::2')),
  distances: (a, b) => a.slice(':', null).sub(b).pow(2).sum(2),
  cumulativeSum: (a) => lz.cumulativeSum(a),
  sort: (a) => lz.sort(a),
  argsort: (a) => lz.argsort(a),
  take: (a, b) => lz.take(a, b),
  scatterAdd: (a, b, bins) => lz.addAt(lz.zeros([bins], { device: a.device }), b, a),
  gemm: (a, b, transposeA, transposeB) => (transposeA ? a.T : a).matmul(transposeB ? b.T : b),
};
