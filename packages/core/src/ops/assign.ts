import { isScalar } from '../dtype.ts';
import { DTypeError, ShapeError, show } from '../errors.ts';
import { castNode, type Node, type Source } from '../graph/node.ts';
import { HostArray } from '../host.ts';
import { canStore } from '../promote.ts';
import { checkBroadcastsTo } from '../shape.ts';
import { checkArray, Handle } from '../storage/handle.ts';
import { write } from '../storage/write.ts';
import { broadcastView, repeats, sameShape, View } from '../view.ts';
import { commonDevice, scalarNode } from './operands.ts';

export function checkWritable(caller: string, target: Handle, value: Source): void {
  commonDevice(caller, [target, value]);
  // The row-major strides before an empty axis are 0, though nothing repeats.
  if (!target.writable || (target.view.size > 0 && repeats(target.view))) {
    throw new ShapeError(
      `${caller}: cannot write to a broadcast view, or another read-only one, of shape ${show(target.view.shape)}; copy() it first`,
    );
  }
}

/** A user's value for an assignment. Host data is cast to the target's dtype as `astype` would. */
export function assignedValue(target: Handle, value: unknown): Source {
  const { device, dtype } = target.node;
  if (value instanceof Handle) return value;
  if (isScalar(value)) return scalarNode(device, value, dtype, 'astype');
  return new HostArray(value).upload(device, dtype, 'astype');
}

/** Casts as `astype` does. */
export function assign(target: Handle, value: unknown): void {
  const { dtype } = target.node;
  const { shape } = target.view;
  const source = assignedValue(target, value);
  const { node } = source;
  node.holds++;
  try {
    checkWritable('assign', target, source);
    const view = withoutLeadingOnes(source.view, shape.length);
    checkBroadcastsTo('assign', view.shape, shape);
    write(target.cell, target.view, castNode({ node, view: broadcastView(view, shape) }, dtype));
  } finally {
    node.drop();
  }
}

/** As in NumPy, a value of shape [1, n] may be assigned to shape [n]. */
function withoutLeadingOnes(view: View, rank: number): View {
  const extra = view.shape.length - rank;
  if (extra <= 0 || view.shape.slice(0, extra).some((length) => length !== 1)) return view;
  return new View(view.shape.slice(extra), view.strides.slice(extra), view.offset);
}

/** Stores an op's new result in `out`. Only an elementwise result may broadcast to it. */
export function storeResult(
  caller: string,
  result: Source,
  out: unknown,
  broadcasts: boolean,
): void {
  const { node, view } = result;
  node.holds++;
  try {
    const target = checkArray(`${caller}: out`, out);
    const { dtype } = target.node;
    const { shape } = target.view;
    checkWritable(caller, target, result);
    if (broadcasts) checkBroadcastsTo(caller, view.shape, shape);
    else if (!sameShape(view.shape, shape)) {
      throw new ShapeError(
        `${caller}: the result has shape ${show(view.shape)}, but out has ${show(shape)}`,
      );
    }
    if (!canStore(node.dtype, dtype)) {
      throw new DTypeError(
        `${caller}: the result is ${node.dtype}, and storing it as ${dtype} would narrow it; convert with astype, or use assign`,
      );
    }
    const direct = node.dtype === dtype && sameShape(node.view.shape, shape);
    const value: Node = direct ? node : castNode({ node, view: broadcastView(view, shape) }, dtype);
    write(target.cell, target.view, value);
  } finally {
    node.drop();
  }
}
