import { integerRange, isInteger } from '../dtype.ts';
import { DTypeError, IndexError, show } from '../errors.ts';
import { castNode, constantNode, Edge, Node, type Source } from '../graph/node.ts';
import { HostArray } from '../host.ts';
import { toElement } from '../scalar.ts';
import { broadcastShapes, maxSize } from '../shape.ts';
import { Handle } from '../storage/handle.ts';
import { broadcastView, rowMajor, type Shape } from '../view.ts';
import { binary } from './elementwise.ts';
import { asType, commonDevice, scalarNode } from './operands.ts';

/**
 * The elements of `source` at computed places. The indices, of any integer dtype, are for its last
 * axes, usually all of them. They broadcast together, and with any axes before those, to give the
 * result's shape. An index outside its axis reads the nearest end, so a negative one reads the first.
 */
export function gather(caller: string, source: Source, indices: readonly Source[]): Node {
  const device = commonDevice(caller, [source, ...indices]);
  const { node, view } = source;
  const leading = view.shape.length - indices.length;
  let shape: Shape = view.shape.slice(0, leading);
  for (const index of indices) {
    if (!isInteger(index.node.dtype)) {
      throw new DTypeError(
        `${caller}: an index must be an integer, not ${index.node.dtype}; convert it first, as in i.astype('int32')`,
      );
    }
    shape = broadcastShapes(caller, shape, index.view.shape);
  }
  const result = rowMajor(shape);
  if (result.size === 0)
    return constantNode(device, node.dtype, result, toElement(0, node.dtype, 'exact'));
  if (view.size === 0) throw new IndexError(`${caller}: shape ${show(view.shape)} has no elements`);
  const table = new Edge(node, broadcastView(view, [...shape, ...view.shape.slice(leading)]));
  const places = indices
    .map(asInt32)
    .map((index) => new Edge(index.node, broadcastView(index.view, shape)));
  return new Node(device, 'gather', node.dtype, result, [table, ...places]);
}

/** Checks a user's indices, and gathers with them. */
export function at(source: Source, indices: readonly unknown[]): Node {
  const { shape } = source.view;
  if (indices.length !== shape.length) {
    throw new IndexError(
      `at: shape ${show(shape)} takes ${shape.length} indices, one for each axis, not ${indices.length}`,
    );
  }
  if (indices.length === 0) return castNode(source);
  const { device } = source.node;
  const sources = indices.map((index, axis): Source => {
    if (index instanceof Handle) return index;
    if (typeof index !== 'number' && typeof index !== 'bigint') {
      const host = new HostArray(index);
      const isMask = !host.ownDType && host.inspect().dtype === 'bool';
      return host.upload(device, host.ownDType ?? (isMask ? 'bool' : 'int32'), 'exact');
    }
    if (!Number.isInteger(Number(index)) || index < 0 || index >= shape[axis]) {
      throw new IndexError(
        `at: ${show(index)} is not an index of axis ${axis} of shape ${show(shape)}; only slice counts from the end`,
      );
    }
    return scalarNode(device, index, 'int32');
  });
  return gather('at', source, sources);
}

/** A plain cast would wrap a huge index back into range. */
function asInt32(index: Source): Source {
  const { dtype } = index.node;
  const [least, greatest] = integerRange(isInteger(dtype) ? dtype : 'int32');
  const capped = greatest > maxSize ? binary('minimum', index, maxSize) : index;
  return asType(least < -maxSize - 1 ? binary('maximum', capped, 0) : capped, 'int32');
}
