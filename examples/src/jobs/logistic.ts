import * as lz from 'lazuli';

/** One step of gradient descent on the mean log loss. Each label is 0 or 1. */
export function descend(
  features: lz.NDArray,
  labels: lz.NDArray,
  weights: lz.NDArray,
  rate: number,
): lz.NDArray {
  const scores = features.matmul(weights);
  const errors = lz.div(1, lz.exp(scores.neg()).add(1)).sub(labels);
  const gradient = features.T.matmul(errors).div(features.shape[0]);
  return weights.sub(gradient.mul(rate));
}
