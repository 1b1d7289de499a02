import { ShapeError, show } from './errors.ts';
import { type Shape, sameShape } from './view.ts';

export const maxSize = 2 ** 31 - 1;
export const maxRank = 32;

/** The length of each axis, or one length for a vector. */
export type ShapeLike = number | readonly number[];

/** Returns a copy, with any -0 as 0. */
export function checkShape(shape: unknown): Shape {
  const lengths: unknown = typeof shape === 'number' ? [shape] : shape;
  if (!Array.isArray(lengths))
    throw new ShapeError(`A shape is a list of lengths, not ${show(shape)}`);
  checkRank(lengths.length);
  for (const length of lengths) {
    if (!Number.isInteger(length) || length < 0) {
      throw new ShapeError(
        `Shape ${show(shape)} has ${show(length)}; lengths are whole numbers from 0`,
      );
    }
  }
  return checkSize(lengths.map((length: number) => length || 0));
}

export function checkRank(rank: number): void {
  if (rank > maxRank) throw new ShapeError(`An array has at most ${maxRank} axes, not ${rank}`);
}

export function checkSize(shape: Shape): Shape {
  // Leaving zeros out keeps every stride in range, and refuses a huge axis beside an empty one.
  let size = 1;
  for (const length of shape) size *= length || 1;
  if (size > maxSize) {
    throw new ShapeError(`Shape ${show(shape)} is too large: the limit is 2^31 - 1 elements`);
  }
  return shape;
}

export function sizeOf(shape: Shape): number {
  return shape.reduce((size, length) => size * length, 1);
}

/** Counts a negative axis from the end. */
export function checkAxis(axis: unknown, shape: Shape): number {
  const rank = shape.length;
  if (typeof axis !== 'number' || !Number.isInteger(axis) || axis < -rank || axis >= rank) {
    throw new ShapeError(
      `Axis ${show(axis)} is not one of the ${rank} axes of shape ${show(shape)}`,
    );
  }
  return axis < 0 ? axis + rank : axis;
}

/** No axes given means all of them. */
export function checkAxes(axes: unknown, shape: Shape): number[] {
  if (axes === undefined || axes === null) return shape.map((_, axis) => axis);
  if (!Array.isArray(axes)) return [checkAxis(axes, shape)];
  const checked = Array.from(axes, (axis) => checkAxis(axis, shape));
  if (new Set(checked).size < checked.length) throw new ShapeError(`Axes ${show(axes)} repeat one`);
  return checked;
}

/** Returns one of its arguments when it can, so that equal shapes stay identical. */
export function broadcastShapes(caller: string, a: Shape, b: Shape): Shape {
  if (b.length === 0 || sameShape(a, b)) return a;
  if (a.length === 0) return b;
  const [long, short] = a.length >= b.length ? [a, b] : [b, a];
  const added = long.length - short.length;
  const shape = long.map((length, axis) => {
    const other = axis < added ? 1 : short[axis - added];
    if (length === other || other === 1) return length;
    if (length === 1) return other;
    throw new ShapeError(`${caller}: shapes ${show(a)} and ${show(b)} do not broadcast together`);
  });
  return checkSize(shape);
}

export function checkBroadcastsTo(caller: string, from: Shape, to: Shape): void {
  const added = to.length - from.length;
  if (added < 0 || from.some((length, axis) => length !== 1 && length !== to[axis + added])) {
    throw new ShapeError(`${caller}: shape ${show(from)} does not broadcast to ${show(to)}`);
  }
}

/** Checks a new shape for the same elements, and works out a length given as -1. */
export function resolveReshape(from: Shape, to: unknown): Shape {
  const lengths: unknown = typeof to === 'number' ? [to] : to;
  if (Array.isArray(lengths)) checkRank(lengths.length);
  const free = Array.isArray(lengths) ? lengths.indexOf(-1) : -1;
  if (free >= 0 && (lengths as unknown[]).lastIndexOf(-1) !== free) {
    throw new ShapeError(`reshape: only one length of ${show(to)} may be -1`);
  }
  const shape = [...checkShape(free < 0 ? lengths : (lengths as unknown[]).with(free, 1))];
  if (free >= 0) shape[free] = sizeOf(from) / sizeOf(shape);
  if (!shape.every(Number.isInteger) || sizeOf(shape) !== sizeOf(from)) {
    throw new ShapeError(`reshape: shape ${show(from)} cannot become ${show(to)}`);
  }
  return shape;
}
