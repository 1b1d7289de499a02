import type { Limits } from '../backend/interface.ts';
import { DeviceError } from '../errors.ts';
import type { Node } from '../graph/node.ts';
import type { Layout } from './layout.ts';
import type { Fused, Trace } from './trace.ts';

/** A fused reduction or product that something else also reads would be computed twice. */
export function sharedCostlyNode(trace: Trace): Node | undefined {
  if (!trace.contraction) return undefined;
  const shared = ({ node, costly }: Fused): boolean =>
    costly && node.consumers > node.edgesSeen && !trace.isOutput(node);
  return trace.fused.find(shared)?.node;
}

/**
 * The fused nodes that a kernel's needs read too, as a softmax's sum reads its weights. Their second
 * use would store them, so they are stored first and computed once.
 */
export function sharedWithNeeds(trace: Trace): Node[] {
  const shared = trace.fused
    .filter(({ node }) => node.consumers > node.edgesSeen && !trace.isOutput(node))
    .map(({ node }) => node);
  if (shared.length === 0) return shared;
  const below = new Set(trace.needs);
  for (const node of below) {
    if (!shared.includes(node)) for (const input of node.inputs) below.add(input.node);
  }
  return shared.filter((node) => below.has(node));
}

function fits(
  limits: Limits,
  buffers: number,
  accesses: number,
  words: number,
  rank: number,
): boolean {
  return buffers <= limits.buffers && rank + accesses * (rank + 1) + words <= limits.argumentWords;
}

export function withinLimits(trace: Trace, layout: Layout, limits: Limits): boolean {
  // A split reduction also binds its partial results, which for argmax take two buffers.
  const buffers = trace.buffers.length + (trace.contraction ? 2 : 0);
  return fits(
    limits,
    buffers,
    trace.views.length,
    trace.scalars.length,
    layout.problem.dims.length,
  );
}

/** The largest part of an oversized kernel that would fit in a kernel of its own. */
export function bestSplit(trace: Trace, layout: Layout, limits: Limits): Node | undefined {
  const rank = layout.problem.dims.length;
  const parts = trace.fused.filter(({ node }) => !trace.isOutput(node));
  const weight = ({ accesses, scalars }: Fused): number => accesses * (rank + 1) + scalars;
  let best = parts.at(0);
  for (const part of parts) {
    const alone = fits(limits, part.accesses + 1, part.accesses + 1, part.scalars, rank);
    if (alone && weight(part) >= weight(best as Fused)) best = part;
  }
  if (!best && trace.body.indirect) {
    throw new DeviceError(
      `One loop or gather needs ${trace.buffers.length} arrays and ${trace.scalars.length} scalars, more than a kernel can take on ${trace.outputs[0].value.device}, which binds ${limits.buffers} arrays; stack some of the arrays into one`,
    );
  }
  return best?.node;
}
