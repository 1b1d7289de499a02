import type { Node } from '../graph/node.ts';
import { repeats, View, withoutRepeats } from '../view.ts';

// What a kernel does better to compute for itself than to have stored by another.

/** The most terms of a reduction to write out, and the most times to recompute an element. */
export const fewTimes = 4;

const cheapOps = new Set([
  ...'cast add sub mul neg abs where gt ge lt le eq ne'.split(' '),
  ...'bitwiseAnd bitwiseOr bitwiseXor bitwiseInvert'.split(' '),
]);

/** The distinct elements under a node that is at most `depth` cheap ops deep. */
function elementsRead(node: Node, depth: number): number {
  if (depth === 0 || !cheapOps.has(node.op)) return Infinity;
  let elements = 0;
  for (const { node: input, view } of node.inputs) {
    if (input.op === 'constant') continue;
    elements += repeats(view) ? withoutRepeats(view).size : elementsRead(input, depth - 1);
  }
  return elements;
}

/** A cheap function of far fewer values than it has, such as a one-hot matrix. */
export function isOuter(node: Node): boolean {
  return elementsRead(node, 3) * fewTimes <= node.view.size;
}

/** Whether to recompute a node at each place where `view` repeats it. */
export function isWorthRepeating(node: Node, view: View): boolean {
  return view.size <= fewTimes * withoutRepeats(view).size && isOuter(node);
}

/** The elementwise op that joins the terms of a reduction. */
export const joins: Partial<Record<Node['op'], 'add' | 'mul' | 'maximum' | 'minimum'>> = {
  sum: 'add',
  prod: 'mul',
  max: 'maximum',
  min: 'minimum',
};

/** A reduction of so few, and so small, terms that a kernel can hold a copy of each. */
export function hasFewTerms(node: Node): boolean {
  if (!joins[node.op] || node.count > 24) return false;
  return node.inputs[0].view.size <= fewTimes * node.view.size;
}

/** The first `rank` axes of `full`, once for each point of the axes after them. */
export function termViews({ shape, strides, offset }: View, rank: number): View[] {
  let offsets = [offset];
  for (let axis = rank; axis < shape.length; axis++) {
    offsets = offsets.flatMap((first) =>
      Array.from({ length: shape[axis] }, (_, i) => first + i * strides[axis]),
    );
  }
  return offsets.map((first) => new View(shape.slice(0, rank), strides.slice(0, rank), first));
}
