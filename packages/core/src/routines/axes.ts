// Routines that give views: they copy nothing, and writes go through to the original.

import type { NDArray } from '../array.ts';
import { ShapeError, show } from '../errors.ts';
import { insertAxes, transposeView } from '../ops/views.ts';
import { named, refuseOptions } from '../options.ts';
import { scope } from '../scope.ts';
import * as shapes from '../shape.ts';
import { checkAxes, checkAxis, checkShape, type ShapeLike } from '../shape.ts';
import type { Operand } from '../types.ts';
import { pickAxes, View } from '../view.ts';
import {
  type AxisArguments,
  axisOf,
  build,
  checkRankOf,
  integer,
  type Like,
  lift,
  liftAll,
  listOf,
  part,
  type Several,
  viewOf,
} from './support.ts';

function rearranged(x: Operand, change: (view: View) => View): NDArray<never> {
  return build(() => {
    const array = lift(x);
    return viewOf(array, change(array.view));
  });
}

/** A view with the axes in the given order. */
export function permuteDims<A extends Operand>(x: A, axes: readonly number[]): Like<A> {
  return rearranged(x, (view) => transposeView(view, axes));
}

/** A view with two axes exchanged. */
export function swapaxes<A extends Operand>(x: A, first: number, second: number): Like<A> {
  return rearranged(x, (view) => {
    const [a, b] = [first, second].map((axis) => checkAxis(axis, view.shape));
    return pickAxes(view, [...view.shape.keys()].with(a, b).with(b, a));
  });
}

/** A view with the last two axes exchanged, as `x.mT`. */
export function matrixTranspose<A extends Operand>(x: A): Like<A> {
  return build(() => lift(x).mT);
}

/** A view with some axes moved to new positions, and the others in their order. */
export function moveaxis<A extends Operand>(x: A, source: Several, destination: Several): Like<A> {
  return rearranged(x, (view) => {
    const [from, to] = [source, destination].map((axes) => checkAxes(listOf(axes), view.shape));
    if (from.length !== to.length) {
      throw new ShapeError(`moveaxis: ${show(source)} and ${show(destination)} differ in length`);
    }
    const rest = [...view.shape.keys()].filter((axis) => !from.includes(axis));
    const order = view.shape.map((_, at) => from[to.indexOf(at)] ?? (rest.shift() as number));
    return pickAxes(view, order);
  });
}

/** A view with axes of length 1 at these positions of the result: by default, the first. */
export function expandDims<A extends Operand>(x: A, ...rest: AxisArguments<Several>): Like<A> {
  const axes = listOf(axisOf('expandDims', rest) ?? 0);
  return rearranged(x, (view) => {
    shapes.checkRank(view.shape.length + axes.length);
    const positions = checkAxes(axes, [...view.shape, ...Array.from(axes, () => 1)]);
    return insertAxes(
      view,
      positions.sort((a, b) => a - b),
    );
  });
}

/** A view without the given axes of length 1, or without all such axes. */
export function squeeze<A extends Operand>(x: A, ...rest: AxisArguments<Several | null>): Like<A> {
  const given = axisOf('squeeze', rest);
  return rearranged(x, (view) => {
    const axes = checkAxes(given, view.shape);
    if (given != null && axes.some((axis) => view.shape[axis] !== 1)) {
      throw new ShapeError(
        `squeeze: axis ${show(given)} of shape ${show(view.shape)} does not have length 1`,
      );
    }
    const all = [...view.shape.keys()];
    return pickAxes(
      view,
      all.filter((axis) => view.shape[axis] !== 1 || !axes.includes(axis)),
    );
  });
}

/** A view in reverse order along the given axes, or along all. */
export function flip<A extends Operand>(x: A, ...rest: AxisArguments<Several | null>): Like<A> {
  const given = axisOf('flip', rest);
  return build(() => {
    const array = lift(x);
    const axes = checkAxes(given, array.shape);
    return array.slice(...array.shape.map((_, axis) => (axes.includes(axis) ? '::-1' : ':')));
  });
}

/** The elements as a vector: a view where strides allow, else a copy. */
export function ravel<A extends Operand>(x: A, ...surplus: []): Like<A> {
  refuseOptions('ravel', surplus);
  return build(() => lift(x).reshape(-1));
}

/** A view for each position along an axis, by default the first. */
export function unstack<A extends Operand>(x: A, ...rest: AxisArguments<number>): Like<A>[] {
  return scope(() => {
    const array = moveaxis(x, (axisOf('unstack', rest) ?? 0) as number, 0);
    return Array.from({ length: checkViewCount('unstack', array.shape[0]) }, (_, i) =>
      array.slice(i),
    );
  });
}

/** Each view is a few hundred bytes of the JavaScript heap, whose exhaustion ends the process. */
function checkViewCount(caller: string, count: number): number {
  if (count <= 2 ** 22) return count;
  throw new ShapeError(
    `${caller}: ${count} views are too many: the limit is 2^22; use reshape or slice`,
  );
}

function pieces(
  caller: 'split' | 'arraySplit',
  x: Operand,
  sections: Several,
  rest: readonly unknown[],
): NDArray<never>[] {
  return scope(() => {
    const array = lift(x);
    const axis = checkAxis(axisOf(caller, rest) ?? 0, array.shape);
    const length = array.shape[axis];
    let cuts: number[];
    if (Array.isArray(sections)) {
      cuts = Array.from(sections, (cut) => integer(caller, 'a position', cut));
      cuts = cuts.map((cut) => (cut < 0 ? Math.max(0, cut + length) : Math.min(cut, length)));
    } else {
      const count = checkViewCount(caller, integer(caller, 'the number of sections', sections, 1));
      const [each, spare] = [Math.floor(length / count), length % count];
      if (caller === 'split' && spare > 0) {
        throw new ShapeError(
          `split: a length of ${length} has no ${count} equal sections; use arraySplit`,
        );
      }
      cuts = Array.from({ length: count - 1 }, (_, i) => (i + 1) * each + Math.min(i + 1, spare));
    }
    return [0, ...cuts].map((start, i) =>
      part(array, axis, start, Math.max(0, (cuts[i] ?? length) - start)),
    );
  });
}

/** Views of so many equal sections along an axis, or of those between the given positions. */
export function split<A extends Operand>(
  x: A,
  sections: Several,
  ...rest: AxisArguments<number>
): Like<A>[] {
  return pieces('split', x, sections, rest);
}

/** As `split`, except that the first sections may be longer by one. */
export function arraySplit<A extends Operand>(
  x: A,
  sections: Several,
  ...rest: AxisArguments<number>
): Like<A>[] {
  return pieces('arraySplit', x, sections, rest);
}

/** The shape that the given ones broadcast to. */
export function broadcastShapes(...given: ShapeLike[]): number[] {
  const all = given.map(checkShape);
  return [...all.reduce((a, b) => shapes.broadcastShapes('broadcastShapes', a, b), [])];
}

/** Read-only views of the arrays, all of one shape. */
export function broadcastArrays<T extends NDArray[]>(...arrays: T): T {
  return scope(() => {
    const all = liftAll('broadcastArrays', arrays);
    const shape = all
      .map((x) => x.shape)
      .reduce((a, b) => shapes.broadcastShapes('broadcastArrays', a, b), []);
    return all.map((x) => x.broadcastTo(shape)) as T;
  });
}

/** A read-only view of every window along the given axes, or all. The windows' own axes come last. */
export function slidingWindowView<A extends Operand>(
  x: A,
  window: ShapeLike,
  ...rest: AxisArguments<Several | null>
): Like<A> {
  return build(() => {
    const array = lift(x);
    const lengths = checkShape(window);
    const given = axisOf('slidingWindowView', rest) ?? [...array.shape.keys()];
    const axes = Array.from(listOf(given), (axis) => checkAxis(axis, array.shape));
    if (axes.length !== lengths.length) {
      throw new ShapeError(
        `slidingWindowView: window ${show(lengths)} needs one length for each of axes ${show(axes)}`,
      );
    }
    const shape = [...array.shape];
    for (const [i, axis] of axes.entries()) {
      if (lengths[i] > shape[axis]) {
        throw new ShapeError(
          `slidingWindowView: window ${show(lengths)} does not fit in shape ${show(array.shape)}`,
        );
      }
      shape[axis] -= lengths[i] - 1;
    }
    const { strides, offset } = array.view;
    const steps = [...strides, ...axes.map((axis) => strides[axis])];
    return viewOf(array, new View([...shape, ...lengths], steps, offset), false);
  });
}

/** The options of `diagonal`. */
export interface DiagonalOptions {
  /** Above the main diagonal when positive. */
  offset?: number;
  axis1?: number;
  axis2?: number;
}

/** A read-only view of a diagonal of two axes, by default the first two. It becomes the last axis. */
export function diagonal<A extends Operand>(
  x: A,
  offset?: number | DiagonalOptions,
  options?: DiagonalOptions,
): Like<A> {
  const all = named<DiagonalOptions>('diagonal', 'offset', [offset, options], ['axis1', 'axis2']);
  const k = integer('diagonal', 'the offset', all.offset ?? 0);
  return build(() => {
    const array = lift(x);
    checkRankOf('diagonal', array, 2);
    const { shape, strides } = array.view;
    const [a, b] = checkAxes([all.axis1 ?? 0, all.axis2 ?? 1], shape);
    const [row, column] = [Math.max(0, -k), Math.max(0, k)];
    const length = Math.max(0, Math.min(shape[a] - row, shape[b] - column));
    const kept = pickAxes(
      array.view,
      [...shape.keys()].filter((axis) => axis !== a && axis !== b),
    );
    const first = kept.offset + (length > 0 ? row * strides[a] + column * strides[b] : 0);
    const step = length > 1 ? strides[a] + strides[b] : 1;
    return viewOf(array, new View([...kept.shape, length], [...kept.strides, step], first), false);
  });
}
