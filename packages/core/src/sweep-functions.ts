import { arrayOf, deliver, type NDArray } from './array.ts';
import type { DType } from './dtype.ts';
import { DTypeError, ShapeError, show } from './errors.ts';
import { indexNode, type Source } from './graph/node.ts';
import { HostArray } from './host.ts';
import { assignedValue, checkWritable } from './ops/assign.ts';
import { binary } from './ops/elementwise.ts';
import { checkIndices } from './ops/index-check.ts';
import { asType, sourceOf } from './ops/operands.ts';
import { scan } from './ops/scan.ts';
import { scatterInto, shapeOfUpdates } from './ops/scatter.ts';
import * as sorting from './ops/sort.ts';
import { named } from './options.ts';
import { canStore, type SumOf } from './promote.ts';
import { broadcastShapes, checkAxis, checkBroadcastsTo, checkSize } from './shape.ts';
import { checkArray, Handle } from './storage/handle.ts';
import type { DTypeOf, Operand, OutOptions, Reduced } from './types.ts';
import { broadcastView, rowMajor, View } from './view.ts';

/** An axis, options, or both. */
type AxisArguments<Options> = [options?: Options] | [axis: number | undefined, options?: Options];

/** The options of `cumulativeSum` and `cumulativeProd`. */
export interface CumulativeOptions<G extends DType = DType, O extends DType = DType>
  extends OutOptions<O> {
  /** May be left out for a vector. */
  axis?: number;
  /** The dtype to accumulate in; by default, that of `sum`. */
  dtype?: G;
  /** Starts with 0, or 1 for a product, which makes the axis one longer. */
  includeInitial?: boolean;
}

/** The options of `sort` and `argsort`. */
export interface SortOptions {
  /** The last by default. */
  axis?: number;
  descending?: boolean;
  /** Every sort is stable, whatever this says. */
  stable?: boolean;
}

/** The axis that the indices of a write run along. */
export interface PutOptions {
  axis?: number;
}

/** A running total along one axis. */
export type CumulativeFunction = <
  A extends Operand,
  G extends DType = never,
  O extends DType = never,
>(
  x: A,
  ...rest: AxisArguments<CumulativeOptions<G, O>>
) => Reduced<G, O, SumOf<DTypeOf<A>>>;

const cumulative =
  (caller: string, op: 'sum' | 'prod'): CumulativeFunction =>
  (x, ...rest) => {
    const options = named<CumulativeOptions>(caller, 'axis', rest, [
      'dtype',
      'out',
      'includeInitial',
    ]);
    return deliver(caller, scan(op, sourceOf(x), options), options.out);
  };

/** Running sums along an axis. Long float sums stay accurate. */
export const cumulativeSum = /* @__PURE__ */ cumulative('cumulativeSum', 'sum');
/** Running products along an axis. */
export const cumulativeProd = /* @__PURE__ */ cumulative('cumulativeProd', 'prod');

const sortFlags = ['descending', 'stable'] as const;

/** A sorted copy. In both directions equal values keep their order, -0 equals 0, and NaN is last. */
export function sort<A extends Operand>(
  x: A,
  ...rest: AxisArguments<SortOptions>
): NDArray<DTypeOf<A>> {
  const options = named<SortOptions>('sort', 'axis', rest, sortFlags);
  return arrayOf(sorting.sort(sourceOf(x), options));
}

/** The positions that `sort` takes its values from. */
export function argsort(x: Operand, ...rest: AxisArguments<SortOptions>): NDArray<'int32'> {
  const options = named<SortOptions>('argsort', 'axis', rest, sortFlags);
  return arrayOf(sorting.argsort(sourceOf(x), options));
}

/** Assignment casts as `assign` does, and addition refuses to narrow, as `addAssign` does. */
function valuesFor(caller: string, target: Handle, values: unknown, adds: boolean): Source {
  const { dtype } = target.node;
  const source = adds ? sourceOf(values, target) : assignedValue(target, values);
  checkWritable(caller, target, source);
  if (adds && !canStore(source.node.dtype, dtype)) {
    throw new DTypeError(
      `${caller}: adding ${source.node.dtype} values to ${dtype} would narrow them; convert with astype`,
    );
  }
  return asType(source, dtype);
}

/** Holds the positions while the values are checked, so that a refusal releases them. */
function update(
  caller: string,
  target: Handle,
  indices: Source,
  given: unknown,
  axis: number | undefined,
): void {
  const adds = caller === 'addAt';
  const held = [indices.node];
  indices.node.holds++;
  try {
    const values = valuesFor(caller, target, given, adds);
    held.push(values.node);
    values.node.holds++;
    const shape = checkSize(shapeOfUpdates(target.view.shape, indices.view.shape, axis));
    checkBroadcastsTo(caller, values.view.shape, shape);
    scatterInto(target, { adds, axis, indices, values });
  } finally {
    for (const node of held) node.drop();
  }
}

function updateAt(
  caller: string,
  x: NDArray,
  indices: Operand,
  values: Operand,
  given: number | undefined,
): void {
  const target = checkArray(caller, x);
  const { shape, size } = target.view;
  const axis = given === undefined ? undefined : checkAxis(given, shape);
  const length = axis === undefined ? size : shape[axis];
  update(caller, target, checkIndices(caller, indices, length, target), values, axis);
}

/**
 * Assigns to the elements that `take` would read: those at row-major positions, or with an axis,
 * the slices along it. The values broadcast, and the last of equal indices wins. Returns `x`.
 */
export function put<D extends DType>(
  x: NDArray<D>,
  indices: Operand,
  values: Operand,
  ...rest: AxisArguments<PutOptions>
): NDArray<D> {
  updateAt('put', x, indices, values, named<PutOptions>('put', 'axis', rest).axis);
  return x;
}

/**
 * Adds values to the slices of `x` along an axis, the first by default, as NumPy's `add.at` does.
 * Every repeat of an index counts, and the sums are the same on every run. Returns `x`.
 */
export function addAt<D extends DType>(
  x: NDArray<D>,
  indices: Operand,
  values: Operand,
  ...rest: AxisArguments<PutOptions>
): NDArray<D> {
  updateAt('addAt', x, indices, values, named<PutOptions>('addAt', 'axis', rest).axis ?? 0);
  return x;
}

/**
 * Assigns to the elements that `takeAlongAxis` would read, by default along the last axis. The
 * indices have as many axes as `x`, and the last of equal ones wins. Returns `x`.
 */
export function putAlongAxis<D extends DType>(
  x: NDArray<D>,
  indices: Operand,
  values: Operand,
  ...rest: AxisArguments<PutOptions>
): NDArray<D> {
  const caller = 'putAlongAxis';
  const target = checkArray(caller, x);
  const { shape } = target.view;
  const axis = checkAxis(named<PutOptions>(caller, 'axis', rest).axis ?? -1, shape);
  const own = (indices instanceof Handle ? indices.view : new HostArray(indices)).shape;
  if (own.length !== shape.length) {
    throw new ShapeError(
      `${caller}: indices of shape ${show(own)} need as many axes as the array, of shape ${show(shape)}`,
    );
  }
  const lines = shape.with(axis, 1);
  const spread = broadcastShapes(caller, lines, own);
  checkBroadcastsTo(caller, spread.with(axis, 1), lines);
  const along = checkIndices(caller, indices, shape[axis], target);
  const { strides } = rowMajor(shape);
  const starts = {
    node: indexNode(target.node.device, shape),
    view: broadcastView(new View(lines, strides, 0), spread),
  };
  const positions = binary('add', binary('mul', along, strides[axis]), starts);
  update(caller, target, positions, values, undefined);
  return x;
}
