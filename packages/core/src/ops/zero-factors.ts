// A kernel multiplies runs of factors apart from each other. If one run overflowed while another
// held a zero, their product would be NaN. So where a zero decides, each factor is first multiplied
// by 0. That keeps its sign, and makes NaN of an infinity, as the zero would in any order.
import { Edge, indexNode, Node, type Source } from '../graph/node.ts';
import { ops } from '../op-table.ts';
import { repeats, View } from '../view.ts';
import { binary, where } from './elementwise.ts';
import { fold } from './fold.ts';

/**
 * The same values from nodes of their own, for the search for zeros. A second use of the factors
 * would store them, and they may be far more than what they are computed from.
 */
function recomputed({ node, view }: Source, copies = new Map<Node, Node>()): Source {
  const fuses = (node.op in ops || node.op === 'gather') && node.uses === 0 && !repeats(view);
  if (!fuses) return { node, view };
  let copy = copies.get(node);
  if (!copy) {
    const inputs = node.inputs.map((input) => new Edge(recomputed(input, copies).node, input.view));
    copy = new Node(node.device, node.op, node.dtype, node.view, inputs);
    copies.set(node, copy);
  }
  return { node: copy, view };
}

/** Floats with the same product over these axes. */
export function factorsOver(x: Source, axes: readonly number[]): Node {
  return binary('mul', x, fold('min', binary('ne', recomputed(x), 0), axes, true));
}

/** Floats with the same running products along an axis. */
export function factorsAlong(x: Source, axis: number): Node {
  const { shape } = x.view;
  const strides = shape.map((_, i) => (i === axis ? 1 : 0));
  const position = {
    node: indexNode(x.node.device, [shape[axis]]),
    view: new View(shape, strides, 0),
  };
  const isZero = binary('eq', recomputed(x), 0);
  const firstZero = fold('min', where(isZero, position, shape[axis]), axis, true);
  return binary('mul', x, binary('le', position, firstZero));
}
