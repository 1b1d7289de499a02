import { checkDType, type DType, isFloat } from '../dtype.ts';
import { DTypeError, show } from '../errors.ts';
import type { Node, Source } from '../graph/node.ts';
import type { ReductionName } from '../op-table.ts';
import { floatOf, sumOf } from '../promote.ts';
import { checkAxes, sizeOf } from '../shape.ts';
import { binary, unary } from './elementwise.ts';
import { fold } from './fold.ts';
import { asType } from './operands.ts';
import { factorsOver } from './zero-factors.ts';

/** One axis, several, or with none given, all. */
export type Axes = number | readonly number[] | null;

export interface Reduction {
  readonly axis?: Axes;
  readonly keepdims?: boolean;
  readonly dtype?: DType;
}

function accumulate(op: 'sum' | 'prod', x: Source, { axis, keepdims, dtype }: Reduction): Node {
  const axes = checkAxes(axis, x.view.shape);
  const type = dtype === undefined ? sumOf(x.node.dtype) : checkDType(dtype);
  const logical = op === 'sum' ? 'max' : 'min';
  if (op === 'prod' && isFloat(type) && sizeOf(axes.map((i) => x.view.shape[i])) > 2)
    return fold(op, factorsOver(asType(x, type), axes), axis, keepdims);
  if (type !== 'bool') return fold(op, asType(x, type), axis, keepdims);
  if (x.view.size > 0) return fold(logical, asType(x, type), axis, keepdims);
  return binary('ne', fold(op, asType(x, 'int32'), axis, keepdims), 0);
}

function mean(x: Source, { axis, keepdims, dtype }: Reduction): Node {
  const count = sizeOf(checkAxes(axis, x.view.shape).map((i) => x.view.shape[i]));
  const type = dtype === undefined ? floatOf(x.node.dtype) : checkDType(dtype);
  if (type !== floatOf(type))
    throw new DTypeError(`mean: the dtype must be a float one, not ${type}`);
  return binary('div', fold('sum', asType(x, type), axis, keepdims), count);
}

const plain =
  (op: ReductionName) =>
  (x: Source, { axis, keepdims, dtype }: Reduction): Node => {
    if (dtype === undefined) return fold(op, x, axis, keepdims);
    const type = checkDType(dtype);
    return asType(fold(op, x, axis, keepdims), type).node;
  };

export const reducers = {
  sum: (x, options) => accumulate('sum', x, options),
  prod: (x, options) => accumulate('prod', x, options),
  mean,
  max: plain('max'),
  min: plain('min'),
  argmax: plain('argmax'),
  argmin: plain('argmin'),
} satisfies Record<string, (x: Source, options: Reduction) => Node>;

export function norm(x: Source, order: unknown, { axis, keepdims }: Reduction): Node {
  if (typeof order !== 'number' || Number.isNaN(order)) {
    throw new DTypeError(
      `norm: the order is a number, such as 1, 2 or Infinity, not ${show(order)}`,
    );
  }
  checkAxes(axis, x.view.shape);
  const dtype = floatOf(x.node.dtype);
  const values = asType(x, dtype);
  const total = (terms: Source): Node => fold('sum', terms, axis, keepdims);
  if (order === 2) return unary('sqrt', total(binary('mul', values, values)));
  if (order === 0) return total(asType(binary('ne', values, 0), dtype));
  const magnitudes = unary('abs', values);
  if (order === 1 || (order === Infinity && x.view.size === 0)) return total(magnitudes);
  if (!Number.isFinite(order)) return fold(order > 0 ? 'max' : 'min', magnitudes, axis, keepdims);
  return binary('pow', total(binary('pow', magnitudes, order)), 1 / order);
}
