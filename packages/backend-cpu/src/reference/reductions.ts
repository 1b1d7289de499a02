import { type DType, isBig, isFloat, type ReductionName } from '@lazuli/core/backend';
import { create, type Element, type Elements } from './elements.ts';
import { type ElementFunction, operations } from './ops.ts';

/** Reduces the elements from `start` up to `end`. */
type Reduce = (values: Elements, start: number, end: number) => Element;

/** Carries the rounding error of each addition along (Neumaier), so length costs no accuracy. */
const floatSum: Reduce = (values, start, end) => {
  let sum = 0;
  let lost = 0;
  for (let i = start; i < end; i++) {
    const value = values[i] as number;
    const next = sum + value;
    lost += Math.abs(sum) >= Math.abs(value) ? sum - next + value : value - next + sum;
    sum = next;
  }
  return Number.isFinite(sum) ? sum + lost : sum;
};

/** Floats accumulate in float64, and integers wrap at every step. */
const widened = (dtype: DType): DType => (isFloat(dtype) ? 'float64' : dtype);

function fold(dtype: DType, join: ElementFunction, identity?: number): Reduce {
  const total = create(widened(dtype), 1);
  return (values, start, end) => {
    if (identity === undefined) total[0] = values[start];
    else total[0] = isBig(dtype) ? BigInt(identity) : identity;
    for (let i = start; i < end; i++) total[0] = join(total[0], values[i], 0);
    return total[0];
  };
}

function search(beats: (a: Element, b: Element) => boolean): Reduce {
  return (values, start, end) => {
    let best = start;
    for (let i = start; i < end; i++) {
      if (Number.isNaN(values[i])) return i - start;
      if (beats(values[i], values[best])) best = i;
    }
    return best - start;
  };
}

/** Each takes the dtype of the operand. */
export const reducers: Readonly<Record<ReductionName, (dtype: DType) => Reduce>> = {
  sum: (dtype) => (isFloat(dtype) ? floatSum : fold(dtype, operations.add(dtype, dtype), 0)),
  prod: (dtype) => fold(dtype, operations.mul(dtype, dtype), 1),
  max: (dtype) => fold(dtype, operations.maximum(dtype, dtype)),
  min: (dtype) => fold(dtype, operations.minimum(dtype, dtype)),
  argmax: () => search((a, b) => a > b),
  argmin: () => search((a, b) => a < b),
};

/** Multiplies row-major stacks of m x k and k x n matrices into `result`. */
export function matmul(
  dtype: DType,
  [left, right]: readonly Elements[],
  [m, n, k]: readonly number[],
  result: Elements,
): void {
  const multiply = operations.mul(dtype, dtype);
  const sum = reducers.sum(dtype);
  const products = create(widened(dtype), k);
  for (let at = 0; at < result.length; at++) {
    const row = Math.floor(at / n);
    const column = Math.floor(row / m) * k * n + (at % n);
    for (let i = 0; i < k; i++) products[i] = multiply(left[row * k + i], right[column + i * n], 0);
    result[at] = sum(products, 0, k);
  }
}
