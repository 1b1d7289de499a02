import type * as lz from '@lazuli/core';
import { digits } from './inputs.ts';

/** `T` marks an operand that is the transpose of a row-major array. */
export const layouts = ['NN', 'NT', 'TN', 'TT'] as const;

/** The exact product of an m x k and a k x n matrix of small whole numbers. */
export function product(
  layout: (typeof layouts)[number],
  [m, n, k]: readonly number[],
  dtype: lz.DType = 'float32',
): lz.NDArray {
  const operand = (side: number, shape: number[]): lz.NDArray =>
    layout[side] === 'T' ? digits(shape.toReversed(), dtype, side).T : digits(shape, dtype, side);
  return operand(0, [m, k]).matmul(operand(1, [k, n]));
}
