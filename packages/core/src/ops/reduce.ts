import { checkDType, type DType } from '../dtype.ts';
import { DTypeError, ShapeError, show } from '../errors.ts';
import { constantNode, Edge, Node, type Source } from '../graph/node.ts';
import { type ReductionName, type ReductionRow, reductions } from '../op-table.ts';
import { floatOf, sumOf } from '../promote.ts';
import { toElement } from '../scalar.ts';
import { checkAxes, sizeOf } from '../shape.ts';
import { pickAxes, rowMajor, View } from '../view.ts';
import { binary, unary } from './elementwise.ts';
import { asType } from './operands.ts';

/** One axis, several, or with none given, all. */
export type Axes = number | readonly number[] | null;

export interface Reduction {
  readonly axis?: Axes;
  readonly keepdims?: boolean;
  readonly dtype?: DType;
}

/** Folds in the source's own dtype. */
export function fold(
  op: ReductionName,
  { node, view }: Source,
  axis: unknown,
  keepdims = false,
): Node {
  const folded = checkAxes(axis, view.shape).sort((a, b) => a - b);
  const all = view.shape.map((_, i) => i);
  const kept = keepdims ? all : all.filter((i) => !folded.includes(i));
  const shape = kept.map((i) => (folded.includes(i) ? 1 : view.shape[i]));
  const arranged = pickAxes(view, [...kept, ...folded]);
  const foldedShape = arranged.shape.slice(kept.length);
  const dtype = op === 'argmax' || op === 'argmin' ? 'int32' : node.dtype;

  if (sizeOf(foldedShape) === 0) {
    const { identity }: ReductionRow = reductions[op];
    if (identity === undefined) {
      throw new ShapeError(`${op} has no value over an empty axis of shape ${show(view.shape)}`);
    }
    node.releaseIfUnused();
    return constantNode(node.device, dtype, rowMajor(shape), toElement(identity, dtype, 'exact'));
  }
  const input = new View([...shape, ...foldedShape], arranged.strides, view.offset);
  return new Node(node.device, op, dtype, rowMajor(shape), [new Edge(node, input)]);
}

function accumulate(op: 'sum' | 'prod', x: Source, { axis, keepdims, dtype }: Reduction): Node {
  checkAxes(axis, x.view.shape);
  const type = dtype === undefined ? sumOf(x.node.dtype) : checkDType(dtype);
  const logical = op === 'sum' ? 'max' : 'min';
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
