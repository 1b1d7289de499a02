import { arrayOf, type NDArray } from '../array.ts';
import { zeros } from '../create.ts';
import type { DType } from '../dtype.ts';
import { ShapeError, show } from '../errors.ts';
import { where } from '../functions.ts';
import { castNode, Node } from '../graph/node.ts';
import { tracing } from '../graph/tracing.ts';
import { storeInto } from '../plan/schedule.ts';
import { checkAxis, checkSize, sizeOf } from '../shape.ts';
import type { Operand } from '../types.ts';
import { rowMajor, type Shape, sameShape, View } from '../view.ts';
import { expandDims } from './axes.ts';
import {
  type AxisArguments,
  axisOf,
  build,
  converted,
  counter,
  type Joined,
  jointDType,
  liftAll,
  pick,
} from './support.ts';

/** A lazy join reads every part at each element. Up to these bounds, that beats a launch a part. */
const maxLazyParts = 4;
const maxLazySize = 2 ** 12;

function chosenLazily(parts: NDArray[], axis: number, shape: Shape, dtype: DType): NDArray {
  const position = counter(parts[0].device, shape, axis);
  let start = 0;
  let result: NDArray | undefined;
  for (const x of parts) {
    const length = x.view.shape[axis];
    const spread = length === 1 ? x.broadcastTo(shape) : pick(x, [axis], [position.sub(start)]);
    const values = converted(spread, dtype);
    result = result ? where(position.lt(start), result, values) : values.copy();
    start += length;
  }
  return result as NDArray;
}

/** Computes each part straight into its place. */
function writtenInPlace(parts: NDArray[], axis: number, shape: Shape, dtype: DType): NDArray {
  const { device } = parts[0];
  const whole = new Node(device, 'stored', dtype, rowMajor(shape));
  whole.markStored(device.memory.allocate(whole.bytes, whole));
  const result = arrayOf(whole);
  const { strides } = whole.view;
  let start = 0;
  for (const x of parts) {
    const values = arrayOf(castNode(x, dtype));
    storeInto(values.node, whole, new View(x.view.shape, strides, start * strides[axis]));
    start += x.view.shape[axis];
  }
  return result;
}

/** `axis` is that of the joined arrays. */
export function join(caller: string, arrays: readonly NDArray[], given: unknown): NDArray {
  if (arrays.length === 0) throw new ShapeError(`${caller}: needs at least one array`);
  const first = arrays[0].shape;
  const axis = checkAxis(given, first);
  let length = 0;
  for (const [i, { shape }] of arrays.entries()) {
    if (shape.length !== first.length || !sameShape(shape, first.with(axis, shape[axis]))) {
      throw new ShapeError(
        `${caller}: array ${i} has shape ${show(shape)}, which does not join ${show(first)} along axis ${axis}`,
      );
    }
    length += shape[axis];
  }
  const shape = checkSize(first.with(axis, length));
  const dtype = jointDType(arrays);
  const parts = arrays.filter((x) => x.size > 0);
  if (parts.length === 0) return zeros(shape, { dtype, device: arrays[0].device });
  if (parts.length === 1) return parts[0].astype(dtype);
  const lazy = tracing || (parts.length <= maxLazyParts && sizeOf(shape) <= maxLazySize);
  return (lazy ? chosenLazily : writtenInPlace)(parts, axis, shape, dtype);
}

type Arrays = readonly Operand[] | [];

/** Joins arrays along an axis, by default the first. With `null`, it flattens them first. */
export function concat<T extends Arrays>(
  arrays: T,
  ...rest: AxisArguments<number | null>
): NDArray<Joined<T>> {
  const axis = axisOf('concat', rest);
  return build(() => {
    const all = liftAll('concat', arrays);
    return join('concat', axis === null ? all.map((x) => x.reshape(-1)) : all, axis ?? 0);
  });
}

/** Joins arrays of one shape along a new axis, by default the first. */
export function stack<T extends Arrays>(
  arrays: T,
  ...rest: AxisArguments<number>
): NDArray<Joined<T>> {
  const axis = (axisOf('stack', rest) ?? 0) as number;
  return build(() => {
    const all = liftAll('stack', arrays);
    const odd = all.findIndex((x) => !sameShape(x.shape, all[0].shape));
    if (odd >= 0) {
      throw new ShapeError(
        `stack: array ${odd} has shape ${show(all[odd].shape)}, but the first has ${show(all[0].shape)}`,
      );
    }
    return join(
      'stack',
      all.map((x) => expandDims(x, axis)),
      axis,
    );
  });
}

const withRank = (x: NDArray, rank: number): NDArray =>
  x.ndim >= rank ? x : withRank(x.slice(null), rank);

/** Joins rows: a vector counts as one. */
export function vstack<T extends Arrays>(arrays: T): NDArray<Joined<T>> {
  return build(() =>
    join(
      'vstack',
      liftAll('vstack', arrays).map((x) => withRank(x, 2)),
      0,
    ),
  );
}

/** Joins columns, or vectors end to end. */
export function hstack<T extends Arrays>(arrays: T): NDArray<Joined<T>> {
  return build(() => {
    const all = liftAll('hstack', arrays).map((x) => withRank(x, 1));
    return join('hstack', all, all[0]?.ndim === 1 ? 0 : 1);
  });
}

export { concat as concatenate };
