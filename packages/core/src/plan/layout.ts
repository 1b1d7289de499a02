import type { Problem } from '../backend/stage.ts';
import type { View } from '../view.ts';
import type { Trace } from './trace.ts';

/** A trace's axes, ordered and merged as a stage wants them. */
export interface Layout {
  readonly problem: Problem;
  readonly reducedRank: number;
  /** The product's operands have changed places, which transposes it. */
  readonly swapped: boolean;
}

interface Axis {
  length: number;
  /** One for each access. */
  strides: number[];
}

export function layOut(trace: Trace): Layout {
  const { views, contraction, firstStore } = trace;
  const { shape, size } = views[firstStore];
  const byStore = (axis: Axis): number => Math.abs(axis.strides[firstStore]);
  if (trace.folds.length > 0) {
    const axes = axesOf(views, shape, 0);
    return layoutOf(trace, [...merged(axes.slice(0, -1), byStore), ...axes.slice(-1)], 0, false);
  }
  if (!contraction && views.every(isContiguous)) {
    return layoutOf(trace, [{ length: size, strides: views.map(() => 1) }], 0, false);
  }

  const kept = axesOf(views, shape, 0);
  if (!contraction) return layoutOf(trace, atLeastOne(merged(kept, byStore), views), 0, false);

  const firstRead = trace.producer?.firstAccess as number;
  const input = contraction.inputs[0].view.shape;
  if (contraction.op === 'matmul') {
    const [depth] = atLeastOne(axesOf(views, input.slice(-1), shape.length), views);
    return productLayout(trace, merged(kept, byStore), depth, firstRead);
  }
  const byReads = (axis: Axis): number =>
    axis.strides.slice(firstRead, firstStore).reduce((sum, stride) => sum + Math.abs(stride), 0);
  // The position that argmax gives depends on the order of the reduced axes.
  const ordered = contraction.op === 'argmax' || contraction.op === 'argmin';
  const folded = axesOf(views, input.slice(contraction.view.shape.length), shape.length);
  const reduced = atLeastOne(merged(folded, ordered ? () => 0 : byReads), views);
  return layoutOf(trace, [...merged(kept, byReads), ...reduced], reduced.length, false);
}

/** Puts one axis last, whole, and merges the others. */
export function layOutAlong(trace: Trace, along: number): Layout {
  const { views, firstStore } = trace;
  const { shape } = views[firstStore];
  const others = axesOf(views, shape.with(along, 1), 0);
  const last = { length: shape[along], strides: views.map((view) => view.strides[along] ?? 0) };
  return layoutOf(trace, [...merged(others, (axis) => axis.strides[firstStore]), last], 0, false);
}

const isContiguous = (view: View): boolean => view.contiguous;

/** An epilogue's views lack the reduced axes, and so do not move along them. */
function axesOf(views: readonly View[], lengths: readonly number[], first: number): Axis[] {
  const axes: Axis[] = [];
  for (const [i, length] of lengths.entries()) {
    if (length > 1)
      axes.push({ length, strides: views.map((view) => view.strides[first + i] ?? 0) });
  }
  return axes;
}

function atLeastOne(axes: Axis[], views: readonly View[]): Axis[] {
  return axes.length > 0 ? axes : [{ length: 1, strides: views.map(() => 0) }];
}

/** Sorts the slowest axis first, then joins neighbours that every access walks as one. */
function merged(axes: Axis[], slowness: (axis: Axis) => number): Axis[] {
  if (axes.length < 2) return axes;
  const result: Axis[] = [];
  for (const axis of axes.sort((a, b) => slowness(b) - slowness(a))) {
    const outer = result.at(-1);
    if (outer?.strides.every((stride, i) => stride === axis.strides[i] * axis.length)) {
      outer.length *= axis.length;
      outer.strides = axis.strides;
    } else {
      result.push(axis);
    }
  }
  return result;
}

/** Any axis along which one operand stands still can be m or n; the rest are the batch. */
function productLayout(trace: Trace, axes: Axis[], depth: Axis, left: number): Layout {
  const takeLongest = (still: number): Axis => {
    const candidates = axes.filter((axis) => axis.strides[still] === 0);
    const [longest] = atLeastOne(candidates, trace.views).sort((a, b) => b.length - a.length);
    if (axes.includes(longest)) axes.splice(axes.indexOf(longest), 1);
    return longest;
  };
  const n = takeLongest(left);
  const m = takeLongest(left + 1);
  const swapped = m.strides[trace.firstStore] === 1;
  return layoutOf(trace, [...axes, ...(swapped ? [n, m] : [m, n]), depth], 1, swapped);
}

function layoutOf(trace: Trace, axes: Axis[], reducedRank: number, swapped: boolean): Layout {
  const { views, scalars } = trace;
  const offsets: number[] = [];
  const strides: number[] = [];
  for (let access = 0; access < views.length; access++) {
    offsets.push(views[access].offset);
    for (const axis of axes) strides.push(axis.strides[access]);
  }
  const dims = axes.map((axis) => axis.length);
  return { problem: { dims, offsets, strides, scalars }, reducedRank, swapped };
}
