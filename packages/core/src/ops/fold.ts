import { ShapeError, show } from '../errors.ts';
import { constantNode, Edge, Node, type Source } from '../graph/node.ts';
import { type ReductionName, type ReductionRow, reductions } from '../op-table.ts';
import { toElement } from '../scalar.ts';
import { checkAxes, sizeOf } from '../shape.ts';
import { rowMajor, View } from '../view.ts';

/** Folds in the source's own dtype. */
export function fold(
  op: ReductionName,
  { node, view }: Source,
  axis: unknown,
  keepdims = false,
): Node {
  const folded = checkAxes(axis, view.shape);
  const [shape, strides, foldedShape, foldedStrides]: number[][] = [[], [], [], []];
  for (let i = 0; i < view.shape.length; i++) {
    const isFolded = folded.includes(i);
    if (isFolded) {
      foldedShape.push(view.shape[i]);
      foldedStrides.push(view.strides[i]);
    }
    if (isFolded && !keepdims) continue;
    shape.push(isFolded ? 1 : view.shape[i]);
    strides.push(view.strides[i]);
  }
  const dtype = op === 'argmax' || op === 'argmin' ? 'int32' : node.dtype;

  if (sizeOf(foldedShape) === 0) {
    const { identity }: ReductionRow = reductions[op];
    if (identity === undefined) {
      throw new ShapeError(`${op} has no value over an empty axis of shape ${show(view.shape)}`);
    }
    node.releaseIfUnused();
    return constantNode(node.device, dtype, rowMajor(shape), toElement(identity, dtype, 'exact'));
  }
  const input = new View([...shape, ...foldedShape], [...strides, ...foldedStrides], view.offset);
  return new Node(node.device, op, dtype, rowMajor(shape), [new Edge(node, input)]);
}
