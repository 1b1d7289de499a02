import * as tf from '@tensorflow/tfjs-core';
import type { Operations } from '../cpu/libraries/library.ts';

/** Its only sort takes the greatest elements. */
const rising = (a: tf.Tensor) => tf.topk(tf.neg(a), a.shape.at(-1));

export const operations: Operations<tf.Tensor> = {
  fused: (a, b) => tf.sub(tf.add(tf.mul(a, 2), tf.mul(tf.tanh(b), a)), b),
  squaredDistance: (a, b) => tf.sum(tf.squaredDifference(a, b)),
  columnSums: (a) => tf.sum(a, 0),
  rowSums: (a) => tf.sum(a, 1),
  rowArgmin: (a) => tf.argMin(a, 1),
  add: (a, b) => tf.add(a, b),
  difference: (a, b) => tf.where(tf.greater(a, b), tf.sub(a, b), tf.sub(b, a)),
  addTransposed: (a, b) => tf.add(a, tf.transpose(b)),
  pairProducts: (a) =>
    tf.mul(tf.stridedSlice(a, [0], [a.size], [2]), tf.stridedSlice(a, [1], [a.size], [2])),
  distances: (a, b) => tf.sum(tf.squaredDifference(tf.expandDims(a, 1), b), 2),
  cumulativeSum: (a) => tf.cumsum(a),
  sort: (a) => tf.neg(rising(a).values),
  argsort: (a) => rising(a).indices,
  take: (a, b) => tf.gather(a, b),
  scatterAdd: (a, b, bins) => tf.bincount(b as tf.Tensor1D, a as tf.Tensor1D, bins),
  gemm: (a, b, transposeA, transposeB) => tf.matMul(a, b, transposeA, transposeB),
};
