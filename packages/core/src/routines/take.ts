import { arrayOf, NDArray } from '../array.ts';
import { array } from '../create.ts';
import { ShapeError, show } from '../errors.ts';
import { checkIndices } from '../ops/index-check.ts';
import { insertAxes } from '../ops/views.ts';
import { broadcastShapes, checkAxis } from '../shape.ts';
import type { Operand } from '../types.ts';
import { type AxisArguments, axisOf, build, type Like, lift, pick, viewOf } from './support.ts';

/** `take`, for positions that need no check. */
export function takeAt(x: NDArray, axis: number, positions: NDArray): NDArray {
  const { ndim } = positions;
  if (ndim === 0) return takeAt(x, axis, positions.slice(null)).reshape(x.shape.toSpliced(axis, 1));
  const range = (start: number, count: number): number[] =>
    Array.from({ length: count }, (_, i) => start + i);
  const table = viewOf(x, insertAxes(x.view, range(axis + 1, ndim - 1)));
  const spread = viewOf(positions, insertAxes(positions.view, range(ndim, x.ndim - axis - 1)));
  return pick(table, [axis], [spread]);
}

/** Host data joins the device of the indices, but not their dtype. */
function tableOf(x: Operand, indices: Operand): NDArray {
  return x instanceof NDArray || !(indices instanceof NDArray)
    ? lift(x)
    : array(x, { device: indices.device });
}

/**
 * The slices at some indices of an axis, or with no axis, the elements at row-major positions. The
 * shape of the indices takes the place of the axis, and a negative index counts from the end.
 */
export function take<A extends Operand>(
  x: A,
  indices: Operand,
  ...rest: AxisArguments<number | null>
): Like<A> {
  const given = axisOf('take', rest);
  return build(() => {
    const values = given == null ? tableOf(x, indices).reshape(-1) : tableOf(x, indices);
    const axis = checkAxis(given ?? 0, values.shape);
    return takeAt(values, axis, arrayOf(checkIndices('take', indices, values.shape[axis], values)));
  });
}

/**
 * From each line along an axis, by default the last, the elements at that line's own indices, such
 * as `argsort` gives. The other axes broadcast.
 */
export function takeAlongAxis<A extends Operand>(
  x: A,
  indices: Operand,
  ...rest: AxisArguments<number | null>
): Like<A> {
  const caller = 'takeAlongAxis';
  const given = axisOf(caller, rest);
  return build(() => {
    const values = given === null ? tableOf(x, indices).reshape(-1) : tableOf(x, indices);
    const { shape } = values;
    const axis = checkAxis(given ?? -1, shape);
    const positions: NDArray = arrayOf(checkIndices(caller, indices, shape[axis], values));
    if (positions.ndim !== shape.length) {
      throw new ShapeError(
        `${caller}: indices of shape ${show(positions.shape)} need as many axes as the array, of shape ${show(shape)}`,
      );
    }
    broadcastShapes(caller, shape.with(axis, 1), positions.shape);
    return pick(values, [axis], [positions]);
  });
}
