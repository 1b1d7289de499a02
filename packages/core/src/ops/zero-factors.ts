// A kernel multiplies runs of factors apart from each other. If one run overflowed while another
// held a zero, their product would be NaN. So where a zero decides, each factor is first multiplied
// by 0. That keeps its sign, and makes NaN of an infinity, as the zero would in any order.
import { indexNode, type Node, type Source } from '../graph/node.ts';
import { View } from '../view.ts';
import { binary, where } from './elementwise.ts';
import { fold } from './fold.ts';

/** Floats with the same product over these axes. */
export function factorsOver(x: Source, axes: readonly number[]): Node {
  return binary('mul', x, fold('min', binary('ne', x, 0), axes, true));
}

/** Floats with the same running products along an axis. */
export function factorsAlong(x: Source, axis: number): Node {
  const { shape } = x.view;
  const strides = shape.map((_, i) => (i === axis ? 1 : 0));
  const position = {
    node: indexNode(x.node.device, [shape[axis]]),
    view: new View(shape, strides, 0),
  };
  const firstZero = fold('min', where(binary('eq', x, 0), position, shape[axis]), axis, true);
  return binary('mul', x, binary('le', position, firstZero));
}
