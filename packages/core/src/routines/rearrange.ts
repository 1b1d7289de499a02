// Copies with the elements moved, each one gather that fuses with what follows.

import { NDArray } from '../array.ts';
import { arange, array, full } from '../create.ts';
import { isInteger, type Scalar } from '../dtype.ts';
import { DTypeError, LazuliError, ShapeError, show } from '../errors.ts';
import { where } from '../functions.ts';
import { type HostData, isList } from '../host.ts';
import { named } from '../options.ts';
import { checkAxis, checkSize, maxRank } from '../shape.ts';
import { cumulativeSum } from '../sweep-functions.ts';
import type { Operand } from '../types.ts';
import { insertionPoints } from './search.ts';
import {
  type AxisArguments,
  afterReading,
  axisOf,
  build,
  counter,
  integer,
  type Like,
  lift,
  liftAll,
  listOf,
  oneOf,
  pick,
  type Several,
} from './support.ts';
import { takeAt } from './take.ts';

/** Moves the elements along the given axes, or in row-major order, and around the ends. */
export function roll<A extends Operand>(
  x: A,
  shift: Several,
  ...rest: AxisArguments<Several | null>
): Like<A> {
  const given = axisOf('roll', rest);
  return build(() => {
    const original = lift(x);
    const values = given == null ? original.reshape(-1) : original;
    const { shape, device } = values;
    const shifts = Array.from(listOf(shift), (by) => integer('roll', 'a shift', by));
    const along = Array.from(listOf(given ?? 0), (axis) => checkAxis(axis, shape));
    if (shifts.length !== along.length && shifts.length !== 1 && along.length !== 1)
      throw new ShapeError(`roll: shifts ${show(shift)} do not pair with axes ${show(given)}`);
    const totals = new Map<number, number>();
    for (let i = 0; i < (shifts.length === 1 ? along : shifts).length; i++) {
      const axis = along[i % along.length];
      const length = shape[axis] || 1;
      const by = (shifts[i % shifts.length] % length) + length;
      totals.set(axis, ((totals.get(axis) ?? 0) + by) % length);
    }
    const positions = [...totals].map(([axis, by]) => {
      const from = counter(device, shape, axis).sub(by);
      return where(from.lt(0), from.add(shape[axis]), from);
    });
    return pick(values, [...totals.keys()], positions).reshape(original.shape);
  });
}

/** The array and axis that `repeat` works on. */
function repeated(x: unknown, rest: readonly unknown[]): [NDArray, number] {
  const axis = axisOf('repeat', rest);
  const values = lift(x);
  return axis == null ? [values.reshape(-1), 0] : [values, checkAxis(axis, values.shape)];
}

function checkCounts(shape: readonly number[], length: number): void {
  if (shape.length === 0 || (shape.length === 1 && (shape[0] === 1 || shape[0] === length))) return;
  throw new ShapeError(`repeat: counts of shape ${show(shape)} do not fit a length of ${length}`);
}

function repeatBy(values: NDArray, axis: number, counts: NDArray, total: number): NDArray {
  checkSize(values.shape.with(axis, total));
  const ends = cumulativeSum(counts.broadcastTo([values.shape[axis]]), { dtype: 'int32' });
  const places = arange(total, { device: values.device });
  return takeAt(values, axis, insertionPoints(ends, places, 'right'));
}

/**
 * Repeats each element, or with an axis each slice, by one count or by its own. With counts that
 * are on the device the shape depends on data, so the result is a promise.
 */
export function repeat<A extends Operand>(
  x: A,
  counts: HostData,
  ...rest: AxisArguments<number | null>
): Like<A>;
export function repeat<A extends Operand>(
  x: A,
  counts: NDArray,
  ...rest: AxisArguments<number | null>
): Promise<Like<A>>;
export function repeat(
  x: Operand,
  counts: Operand,
  ...rest: unknown[]
): NDArray | Promise<NDArray> {
  if (counts instanceof NDArray) return repeatLater(x, counts, rest);
  return build(() => {
    const [values, axis] = repeated(x, rest);
    const { shape, device } = values;
    const list = Array.from(isList(counts) ? counts : [counts], (count) =>
      integer('repeat', 'a count', typeof count === 'bigint' ? Number(count) : count, 0),
    );
    checkCounts([list.length], shape[axis]);
    // The way below takes one more axis.
    if (list.length !== 1 || shape.length === maxRank) {
      const sum = list.length === 1 ? list[0] * shape[axis] : list.reduce((a, b) => a + b, 0);
      const [total] = checkSize([sum]);
      return repeatBy(values, axis, array(list, { dtype: 'int32', device }), total);
    }
    const spread = values.reshape(shape.toSpliced(axis + 1, 0, 1));
    const copies = spread.broadcastTo(spread.shape.with(axis + 1, list[0])).copy();
    return copies.reshape(shape.with(axis, shape[axis] * list[0]));
  });
}

function repeatLater(x: Operand, given: NDArray, rest: readonly unknown[]): Promise<NDArray> {
  return afterReading(
    () => {
      const [values, axis] = repeated(lift(x, given), rest);
      liftAll('repeat', [values, given]);
      if (!isInteger(given.dtype))
        throw new DTypeError(`repeat: counts are integers, not ${given.dtype}`);
      checkCounts(given.shape, values.shape[axis]);
      const counts = given.broadcastTo([values.shape[axis]]).copy();
      // Floats cannot wrap around, and a negative count makes the total negative.
      const sizes = where(counts.lt(0), -Infinity, counts.astype('float64')).sum();
      return { values: values.copy(), axis, counts, sizes };
    },
    ([total], { values, axis, counts }) => {
      if (total < 0) throw new ShapeError('repeat: a count is negative');
      return repeatBy(values, axis, counts, total);
    },
  );
}

const padModes = ['constant', 'edge', 'reflect', 'symmetric', 'wrap'] as const;

/** Where `pad` gets the new elements from, as in NumPy. */
export type PadMode = (typeof padModes)[number];

/** The options of `pad`. */
export interface PadOptions {
  /** `'reflect'` mirrors about the edge element, and `'symmetric'` repeats it. */
  mode?: PadMode;
  /** For the default mode, `'constant'`: 0 unless given. */
  constantValues?: PerEdge<Scalar>;
}

/** One for every edge, `[before, after]` for every axis, or such a pair for each axis. */
export type PerEdge<T> = T | readonly T[] | readonly (readonly T[])[];

function perEdge(name: string, given: unknown, rank: number): [unknown, unknown][] {
  const rows =
    Array.isArray(given) && given.slice(0, rank + 1).some(Array.isArray) ? given : [given];
  const pairs = rows.length === 1 || rows.length === rank ? Array.from(rows, listOf) : [[]];
  if (pairs.some(({ length }) => !length || length > 2)) {
    throw new ShapeError(
      `pad: ${name} is one value, [before, after], or such a pair for each of ${rank} axes, not ${show(given)}`,
    );
  }
  return Array.from({ length: rank }, (_, axis) => {
    const pair = pairs[axis % pairs.length];
    return [pair[0], pair.at(-1)];
  });
}

/** Where a position that may be outside an axis takes its value from. `pick` itself clamps. */
function folded(position: NDArray, length: number, mode: PadMode): NDArray {
  if (mode === 'constant' || mode === 'edge' || length === 1) return position;
  if (mode === 'wrap') return position.remainder(length);
  // A period can be past the range of int32.
  const wide = length > 2 ** 29 ? position.astype('int64') : position;
  const period = mode === 'reflect' ? 2 * length - 2 : 2 * length;
  const phase = wide.remainder(period);
  return phase.minimum(phase.neg().add(mode === 'reflect' ? period : period - 1));
}

/** Adds elements before and after each axis. */
export function pad<A extends Operand>(
  x: A,
  widths: PerEdge<number>,
  ...rest: [options?: PadOptions] | [mode: PadMode, options?: PadOptions]
): Like<A> {
  const options = named<PadOptions>('pad', 'mode', rest, ['constantValues']);
  const mode = oneOf('pad', 'mode', options.mode, padModes);
  if (mode !== 'constant' && options.constantValues !== undefined)
    throw new LazuliError(`pad: mode '${mode}' takes no constantValues`);
  return build(() => {
    const values = lift(x);
    const { shape: inner, device, dtype, ndim } = values;
    const edges = perEdge('the width', widths, ndim).map((pair) =>
      pair.map((width) => integer('pad', 'a width', width, 0)),
    );
    const fills = perEdge('constantValues', options.constantValues ?? 0, ndim).map((pair) =>
      pair.map((fill) => full([], fill as Scalar, { dtype, device })),
    );
    const shape = checkSize(inner.map((length, axis) => edges[axis][0] + length + edges[axis][1]));
    const axes = [...shape.keys()].filter((axis) => shape[axis] > inner[axis]);
    if (mode !== 'constant' && axes.some((axis) => inner[axis] === 0))
      throw new ShapeError(
        `pad: mode '${mode}' cannot extend an empty axis of shape ${show(inner)}`,
      );
    const positions = axes.map((axis) => counter(device, shape, axis).sub(edges[axis][0]));
    let result =
      values.size === 0
        ? full(shape, 0, { dtype, device })
        : pick(
            values,
            axes,
            axes.map((axis, i) => folded(positions[i], inner[axis], mode)),
          );
    if (mode !== 'constant') return result;
    // As in NumPy, a later axis has the corners.
    for (const [i, axis] of axes.entries()) {
      const [before, after] = fills[axis];
      result = where(
        positions[i].lt(0),
        before,
        where(positions[i].ge(inner[axis]), after, result),
      );
    }
    return result;
  });
}
