import { arrayOf, NDArray } from '../array.ts';
import { array, linspace, ones, zeros } from '../create.ts';
import type { DType } from '../dtype.ts';
import { LazuliError, ShapeError, show } from '../errors.ts';
import { where } from '../functions.ts';
import { checkIndices, guardAgainst } from '../ops/index-check.ts';
import { scatter } from '../ops/scatter.ts';
import { checkOptions, named } from '../options.ts';
import { type FloatOf, floatOf, type SumOf, sumOf } from '../promote.ts';
import { scope } from '../scope.ts';
import { checkShape, maxSize } from '../shape.ts';
import type { DTypeOf, Operand } from '../types.ts';
import { sameShape } from '../view.ts';
import { insertionPoints } from './search.ts';
import { any, diff } from './statistics.ts';
import {
  afterReading,
  build,
  checkRankOf,
  converted,
  counter,
  integer,
  lift,
  liftAll,
} from './support.ts';

/** Counts are int32, and weights add up in the dtype that `sum` gives. */
type Totals<W> = [W] extends [never] ? 'int32' : SumOf<DTypeOf<W>>;

function weightsFor(caller: string, x: NDArray, given: Operand | undefined): NDArray {
  const { device } = x;
  if (given === undefined) return ones([], { dtype: 'int32', device });
  const [, weights] = liftAll(caller, [
    x,
    given instanceof NDArray ? given : array(given, { device }),
  ]);
  if (!sameShape(weights.shape, x.shape)) {
    throw new ShapeError(
      `${caller}: the weights have shape ${show(weights.shape)}, but the values have ${show(x.shape)}`,
    );
  }
  return weights.astype(sumOf(weights.dtype));
}

/** The sum of the weights in each bin. Those whose bin is out of range are left out. */
function totals(bins: NDArray, weights: NDArray, length: number): NDArray {
  const base = zeros(checkShape(length), { dtype: weights.dtype, device: bins.device });
  return arrayOf(scatter(base, { adds: true, indices: bins, values: weights }));
}

/** The options of `bincount`. */
export interface BincountOptions<W extends Operand = Operand> {
  /** Added up in place of ones. */
  weights?: W;
  /** The least length of the result. */
  minlength?: number;
}

/**
 * How often each of 0, 1, 2 and so on occurs in an integer vector. With a `length` it is a lazy
 * array, and a value past that is an `IndexError`. Without one it is a promise.
 */
export function bincount<W extends Operand = never>(
  x: Operand,
  options: { length: number; weights?: W },
): NDArray<NoInfer<Totals<W>>>;
export function bincount<W extends Operand = never>(
  x: Operand,
  options?: BincountOptions<W>,
): Promise<NDArray<NoInfer<Totals<W>>>>;
export function bincount(
  x: Operand,
  options?: BincountOptions & { length?: number },
): NDArray | Promise<NDArray> {
  const length = options?.length;
  checkOptions('bincount', options, [
    'weights',
    'length',
    ...(length === undefined ? ['minlength'] : []),
  ]);
  const checked = (limit: number): [NDArray, NDArray] => {
    const beside = [x, options?.weights].find((given) => given instanceof NDArray) ?? lift(0);
    const bins: NDArray = arrayOf(checkIndices('bincount', x, limit, beside, false));
    checkRankOf('bincount', bins, 1, 1);
    return [bins, weightsFor('bincount', bins, options?.weights)];
  };
  if (length !== undefined)
    return build(() => totals(...checked(integer('bincount', 'the length', length, 0)), length));
  return afterReading(
    () => {
      const least = integer('bincount', 'minlength', options?.minlength ?? 0, 0);
      const [bins, weights] = checked(maxSize);
      // The check of the bins rejects this read if one is negative.
      const sizes = bins.size > 0 ? bins.max().add(1) : bins.sum();
      return { bins, weights, least, sizes };
    },
    ([needed], { bins, weights, least }) => totals(bins, weights, Math.max(needed, least)),
  );
}

/** The options of `histogram`. */
export interface HistogramOptions<W extends Operand = Operand, N extends boolean = boolean> {
  /** A number of equal bins, 10 by default, or their rising edges. */
  bins?: number | Operand;
  /** The outer edges of equal bins; by default, the least and greatest value. */
  range?: readonly [number, number];
  weights?: W;
  /** Scales the counts so that their integral is 1. */
  density?: N;
}

/** What `histogram` gives. */
export interface Histogram<C extends DType = DType, E extends DType = DType> {
  counts: NDArray<C>;
  /** One more than the counts. A bin holds its lower edge, and the last one its upper edge too. */
  edges: NDArray<E>;
}

function equalEdges(x: NDArray, count: number, range: readonly number[] | undefined): NDArray {
  const { device, dtype } = x;
  if (range !== undefined || x.size === 0) {
    const [low, high, extra] = Array.isArray(range ?? []) ? (range ?? [0, 1]) : [];
    if (!(Number.isFinite(low) && Number.isFinite(high) && low <= high) || extra !== undefined)
      throw new LazuliError(`histogram: the range is a finite [low, high], not ${show(range)}`);
    const margin = low === high ? 0.5 : 0;
    return linspace(low - margin, high + margin, count + 1, { dtype, device });
  }
  const [least, greatest] = [x.min(), x.max()];
  const margin = least.eq(greatest).astype(dtype).mul(0.5);
  const [low, high] = [least.sub(margin), greatest.add(margin)];
  const position = counter(device, [count + 1], 0);
  const inner = position.astype(dtype).mul(high.sub(low).div(count)).add(low);
  return where(position.eq(count), high, inner);
}

/** Up to this many equal bins, float32 arithmetic finds a value's own or the one next to it. */
const maxEstimatedBins = 2 ** 18;

function estimatedBins(edges: NDArray, values: NDArray): NDArray {
  const length = edges.size - 1;
  const [low, high] = [edges.slice(0), edges.slice(-1)];
  const guess = values
    .sub(low)
    .div(high.sub(low))
    .mul(length)
    .astype('int32')
    .minimum(length - 1);
  const bin = guess.sub(values.lt(edges.at(guess))).add(values.ge(edges.at(guess.add(1))));
  return where(values.ge(low), bin, -1);
}

function givenEdges(x: NDArray, bins: Operand): NDArray {
  const [, given] = liftAll('histogram', [x, bins]);
  if (given.ndim !== 1 || given.size < 2)
    throw new ShapeError(`histogram: edges are a vector of two or more, not ${show(given.shape)}`);
  return given.astype(x.dtype);
}

/** Counts all the elements into bins, with no read. Values outside the edges are left out. */
export function histogram<A extends Operand, W extends Operand = never, N extends boolean = false>(
  x: A,
  ...rest: [options?: HistogramOptions<W, N>] | [bins: Operand, options?: HistogramOptions<W, N>]
): NoInfer<Histogram<N extends true ? FloatOf<DTypeOf<A>> : Totals<W>, FloatOf<DTypeOf<A>>>> {
  const known = ['range', 'weights', 'density'] as const;
  const {
    bins = 10,
    range,
    ...options
  } = named<HistogramOptions>('histogram', 'bins', rest, known);
  return scope(() => {
    const given = lift(x);
    const values = converted(given, floatOf(given.dtype));
    const weights = weightsFor('histogram', values, options.weights);
    const equal = typeof bins === 'number';
    const made = equal
      ? equalEdges(values, integer('histogram', 'the number of bins', bins, 1), range)
      : givenEdges(values, bins);
    const rising = made.slice('1:')[equal ? 'gt' : 'ge'](made.slice(':-1'));
    const edges = made.copy();
    guardAgainst(edges.node, any(rising.eq(false)), equal ? 'histogramRange' : 'histogramEdges');
    const length = edges.size - 1;
    const bin =
      equal && length <= maxEstimatedBins
        ? estimatedBins(edges, values)
        : insertionPoints(edges, values, 'right').sub(1);
    const counts = totals(where(values.eq(edges.slice(-1)), length - 1, bin), weights, length);
    if (!options.density) return { counts, edges };
    const mass = converted(counts, edges.dtype);
    return { counts: mass.div(diff(edges)).div(mass.sum()), edges };
  }) as Histogram<never, never>;
}
