import type { Edge, Node } from '../graph/node.ts';
import { compose, View } from '../view.ts';

/** How an elementwise node's input is seen when the node itself is seen through `view`. */
export function inputView(node: Node, view: View, input: Edge): View | undefined {
  if (view === node.view || input.node.op === 'constant') return input.view;
  return compose(view, input.view);
}

/** Each input's view over the node's own axes, followed by the axes that it folds. */
export function contractionViews(node: Node): View[] {
  if (node.op !== 'matmul') return [node.inputs[0].view];
  const [left, right] = node.inputs.map((input) => input.view);
  const batch = left.shape.length - 2;
  const shape = [...node.view.shape, left.shape[batch + 1]];
  const [m, leftK] = left.strides.slice(batch);
  const [rightK, n] = right.strides.slice(batch);
  return [
    new View(shape, [...left.strides.slice(0, batch), m, 0, leftK], left.offset),
    new View(shape, [...right.strides.slice(0, batch), 0, n, rightK], right.offset),
  ];
}

/** Replaces the node's own axes in `full` by those of the kernel, which sees it through `view`. */
export function overIteration(view: View, full: View, node: Node): View | undefined {
  if (view === node.view) return full;
  const rank = node.view.shape.length;
  const kept = compose(view, new View(node.view.shape, full.strides.slice(0, rank), full.offset));
  if (!kept) return undefined;
  return new View(
    [...kept.shape, ...full.shape.slice(rank)],
    [...kept.strides, ...full.strides.slice(rank)],
    kept.offset,
  );
}
