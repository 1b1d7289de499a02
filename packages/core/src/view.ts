export type Shape = readonly number[];

/** A way to walk a flat run of elements: `offset + index[0] * strides[0] + ...`. */
export class View {
  readonly size: number;
  /** Row-major with no gaps, from `offset` on. */
  readonly contiguous: boolean;

  constructor(
    readonly shape: Shape,
    readonly strides: readonly number[],
    readonly offset: number,
  ) {
    let size = 1;
    let contiguous = true;
    for (let axis = shape.length - 1; axis >= 0; axis--) {
      if (shape[axis] !== 1 && strides[axis] !== size) contiguous = false;
      size *= shape[axis];
    }
    this.size = size;
    this.contiguous = contiguous || size === 0;
  }
}

export function rowMajor(shape: Shape, offset = 0): View {
  const strides = new Array<number>(shape.length);
  for (let axis = shape.length - 1, stride = 1; axis >= 0; axis--) {
    strides[axis] = stride;
    stride *= shape[axis];
  }
  return new View(shape, strides, offset);
}

export function sameShape(a: Shape, b: Shape): boolean {
  if (a === b) return true;
  if (a.length !== b.length) return false;
  for (let axis = 0; axis < a.length; axis++) if (a[axis] !== b[axis]) return false;
  return true;
}

/** Whether both address the same element at every index. */
export function sameView(a: View, b: View): boolean {
  if (a === b) return true;
  if (a.offset !== b.offset || !sameShape(a.shape, b.shape)) return false;
  for (let axis = 0; axis < a.shape.length; axis++)
    if (a.shape[axis] !== 1 && a.strides[axis] !== b.strides[axis]) return false;
  return true;
}

/** Whether some element appears at several indices. */
export function repeats(view: View): boolean {
  return view.shape.some((length, axis) => length > 1 && view.strides[axis] === 0);
}

/** The view with each repeated axis cut to length 1. */
export function withoutRepeats(view: View): View {
  const shape = view.shape.map((length, axis) => (view.strides[axis] === 0 ? 1 : length));
  return new View(shape, view.strides, view.offset);
}

/** Keeps the given axes, in the given order. */
export function pickAxes(view: View, axes: readonly number[]): View {
  return new View(
    axes.map((axis) => view.shape[axis]),
    axes.map((axis) => view.strides[axis]),
    view.offset,
  );
}

/** The caller has checked that the shapes fit. */
export function broadcastView(view: View, shape: Shape): View {
  if (sameShape(view.shape, shape)) return view;
  const added = shape.length - view.shape.length;
  const strides = new Array<number>(shape.length);
  for (let axis = 0; axis < shape.length; axis++) {
    strides[axis] =
      axis >= added && view.shape[axis - added] !== 1 ? view.strides[axis - added] : 0;
  }
  return new View(shape, strides, view.offset);
}

/** The same elements in row-major order under a new shape, if strides can express that. */
export function reshapeView(view: View, shape: Shape): View | undefined {
  return view.contiguous ? rowMajor(shape, view.offset) : compose(rowMajor(shape), view);
}

/**
 * `outer` addresses the elements of `inner` by their row-major position. Returns the one view that
 * does both steps, if there is one.
 */
export function compose(outer: View, inner: View): View | undefined {
  if (inner.contiguous) {
    if (inner.offset === 0) return outer;
    return new View(outer.shape, outer.strides, outer.offset + inner.offset);
  }
  if (outer.contiguous && sameShape(outer.shape, inner.shape)) return inner;

  // Write each position as digits, one for each run of inner axes that step evenly. The result is
  // a view exactly when walking `outer` never carries from one digit into the next.
  const strides = outer.strides.map(() => 0);
  const rest = outer.strides.map((stride, axis) => (outer.shape[axis] === 1 ? 0 : stride));
  let offset = inner.offset;
  let start = outer.offset;
  let span = inner.size;
  for (const [length, stride] of evenRuns(inner)) {
    span /= length;
    const first = Math.floor(start / span);
    start -= first * span;
    offset += first * stride;
    let low = first;
    let high = first;
    for (let axis = 0; axis < rest.length; axis++) {
      const step = Math.trunc(rest[axis] / span);
      rest[axis] -= step * span;
      strides[axis] += step * stride;
      if (step < 0) low += step * (outer.shape[axis] - 1);
      else high += step * (outer.shape[axis] - 1);
    }
    if (low < 0 || high >= length) return undefined;
  }
  return new View(outer.shape, strides, offset);
}

/** The length and stride of each axis, slowest first, with all merged that can be. */
function evenRuns(view: View): [number, number][] {
  const runs: [number, number][] = [];
  for (const [axis, length] of view.shape.entries()) {
    if (length === 1) continue;
    const stride = view.strides[axis];
    const last = runs.at(-1);
    if (last && last[1] === length * stride) runs[runs.length - 1] = [last[0] * length, stride];
    else runs.push([length, stride]);
  }
  return runs;
}

/** False only when two non-empty views certainly share no element. */
export function mayOverlap(a: View, b: View): boolean {
  const [lowA, highA] = extent(a);
  const [lowB, highB] = extent(b);
  if (highA < lowB || highB < lowA) return false;
  // Columns, or odd and even elements, interleave: all their strides share a divisor.
  const period = [a, b].reduce((sofar, view) => strideDivisor(view, sofar), 0);
  return period === 0 || (a.offset - b.offset) % period === 0;
}

function extent(view: View): [number, number] {
  let low = view.offset;
  let high = view.offset;
  for (let axis = 0; axis < view.shape.length; axis++) {
    const reach = view.strides[axis] * (view.shape[axis] - 1);
    if (reach < 0) low += reach;
    else high += reach;
  }
  return [low, high];
}

function strideDivisor(view: View, start: number): number {
  let divisor = start;
  for (let axis = 0; axis < view.shape.length; axis++) {
    let other = view.shape[axis] === 1 ? 0 : Math.abs(view.strides[axis]);
    while (other !== 0) [divisor, other] = [other, divisor % other];
  }
  return divisor;
}
