import { ShapeError, show } from '../errors.ts';
import { castNode, type Source } from '../graph/node.ts';
import { checkAxes } from '../shape.ts';
import { pickAxes, reshapeView, rowMajor, type Shape, View } from '../view.ts';

/** Adds axes of length 1, at these positions of the result, in rising order. */
export function insertAxes(view: View, positions: readonly number[]): View {
  const shape = [...view.shape];
  const strides = [...view.strides];
  for (const position of positions) {
    shape.splice(position, 0, 1);
    strides.splice(position, 0, 0);
  }
  return new View(shape, strides, view.offset);
}

/** The same node where strides allow, else a copy. */
export function reshaped(source: Source, shape: Shape): Source {
  const view = reshapeView(source.view, shape);
  return view ? { node: source.node, view } : { node: castNode(source), view: rowMajor(shape) };
}

/** With no axes given, reverses them. */
export function transposeView(view: View, axes: unknown): View {
  const order = checkAxes(axes, view.shape);
  if (order.length !== view.shape.length) {
    throw new ShapeError(
      `transpose: ${show(axes)} does not name every axis of shape ${show(view.shape)}`,
    );
  }
  return pickAxes(view, axes === undefined || axes === null ? order.reverse() : order);
}
