// A kernel multiplies runs of factors apart from each other. If one run overflowed while another
// held a zero, their product would be NaN. So where a zero decides, other factors keep only their sign.
import { indexNode, type Node, type Source } from '../graph/node.ts';
import { View } from '../view.ts';
import { finite } from './composite.ts';
import { binary, where } from './elementwise.ts';
import { fold } from './fold.ts';

/** Zeros stay, and so do infinities and NaN, which make the product NaN in any order. */
function signsWhere(condition: Source, x: Source): Node {
  const ordinary = binary('mul', finite(x), binary('ne', x, 0));
  return where(binary('mul', condition, ordinary), binary('copysign', 1, x), x);
}

/** Floats with the same product over these axes. */
export function factorsOver(x: Source, axes: readonly number[]): Node {
  return signsWhere(fold('max', binary('eq', x, 0), axes, true), x);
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
  return signsWhere(binary('gt', position, firstZero), x);
}
