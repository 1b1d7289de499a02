import * as lz from 'lazuli';

/** Turns each row of scores into probabilities. Subtracting the maximum keeps `exp` finite. */
export function softmax(scores: lz.NDArray): lz.NDArray {
  const weights = lz.exp(scores.sub(scores.max(-1, { keepdims: true })));
  return weights.div(weights.sum(-1, { keepdims: true }));
}
