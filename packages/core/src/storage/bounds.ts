import { storeGuards } from '../graph/guards.ts';
import { type Node, nextStamp } from '../graph/node.ts';
import { tracing } from '../graph/tracing.ts';
import { store } from '../plan/schedule.ts';

const maxHeight = 48;
const maxNodes = 192;
const maxLazyGuards = 24;

function exceeds(node: Node): boolean {
  if (node.height > maxHeight || node.count > maxNodes) return true;
  // A few large inputs are an ordinary expression; many are a loop that is hoarding them.
  return node.buffersBelow > 3 && node.bytesBelow > node.device.memory.limit / 4;
}

/** Evaluates parts of a new array's graph until it is small enough to stay lazy. */
export function keepBounded(root: Node): void {
  if (root.view.size === 0) root.markEmpty();
  // A traced graph has no values. It meets the caps as it is replayed.
  if (tracing !== undefined) return;
  // Cutting the graph leaves the root with every guard that it inherited.
  if (root.guards && root.guards.length > maxLazyGuards) storeGuards(root, store, false);
  while (exceeds(root)) {
    measureExactly(root);
    const cut = exceeds(root) ? bestCut(root) : undefined;
    if (!cut) return;
    store(cut);
  }
}

function measureExactly(root: Node): void {
  const stamp = nextStamp();
  let count = 0;
  let buffers = 0;
  let bytes = 0;
  const visit = (node: Node): void => {
    if (node.stamp === stamp) return;
    node.stamp = stamp;
    count++;
    if (node.allocation) {
      buffers++;
      bytes += node.allocation.bytes;
      return;
    }
    for (const input of node.inputs) visit(input.node);
    node.measure();
  };
  visit(root);
  root.count = count;
  root.buffersBelow = buffers;
  root.bytesBelow = bytes;
}

/** The tallest input; or, when that is a broadcast of smaller values, those. */
function bestCut(root: Node): Node | undefined {
  let cut = tallestInput(root);
  for (let node = cut; cut && node; node = tallestInput(node)) {
    if (node.view.size * 4 <= cut.view.size) cut = node;
  }
  return cut;
}

function tallestInput(parent: Node): Node | undefined {
  let tallest: Node | undefined;
  for (const { node } of parent.inputs) {
    if (node.height > (tallest?.height ?? 0)) tallest = node;
  }
  return tallest;
}
