// Order statistics, read off a sorted copy.

import { arrayOf, type NDArray } from '../array.ts';
import { array, full } from '../create.ts';
import { LazuliError, show } from '../errors.ts';
import { where } from '../functions.ts';
import type { Axes } from '../ops/reduce.ts';
import { sortAt } from '../ops/sort.ts';
import { named } from '../options.ts';
import { type FloatOf, floatOf } from '../promote.ts';
import { checkAxes, sizeOf } from '../shape.ts';
import type { DTypeOf, Operand } from '../types.ts';
import { type AxisArguments, build, converted, lift, listOf, oneOf } from './support.ts';
import { take } from './take.ts';

const evenRound = (x: number): number => (x % 1 === 0.5 ? 2 * Math.round(x / 2) : Math.round(x));

/** How each method moves a position that falls between two sorted elements. */
const methods = {
  linear: (position: number) => position,
  lower: Math.floor,
  higher: Math.ceil,
  nearest: evenRound,
  midpoint: (position: number) => (Math.floor(position) + Math.ceil(position)) / 2,
};

/** The options of `median`. */
export interface MedianOptions {
  keepdims?: boolean;
}

/** The options of `quantile` and `percentile`. */
export interface QuantileOptions extends MedianOptions {
  /** `'linear'` by default. */
  method?: keyof typeof methods;
}

type Options = QuantileOptions & { axis: Axes };

/**
 * `read` gets the sorted values with the reduced axes as the first, and returns `lead` in its place.
 * It may look only on either side of the positions that `locate` gives for that many values.
 */
function fromSorted(
  x: Operand,
  { axis, keepdims }: Partial<Options>,
  lead: readonly number[],
  locate: (count: number) => number[],
  read: (sorted: NDArray, positions: number[]) => NDArray,
): NDArray<never> {
  return build(() => {
    const given = lift(x);
    const { shape, device } = given;
    const axes = checkAxes(axis, shape);
    const kept = [...shape.keys()].filter((i) => !axes.includes(i));
    const lengths = shape.flatMap((length, i) => (kept.includes(i) ? length : keepdims ? 1 : []));
    const count = sizeOf(axes.map((i) => shape[i]));
    const dtype = floatOf(given.dtype);
    if (count === 0) return full([...lead, ...lengths], NaN, { dtype, device });
    const rows = given.transpose([...kept, ...axes]).reshape(sizeOf(lengths), count);
    const positions = locate(count);
    const ranks = [...positions.map(Math.floor), ...positions.map(Math.ceil), count - 1];
    const sorted = arrayOf(sortAt(converted(rows, dtype), ranks)).T;
    // A NaN sorts last, and spoils its whole line.
    const last = sorted.slice(-1);
    return where(last.ne(last), last, read(sorted, positions)).reshape([...lead, ...lengths]);
  });
}

/** The middle value, or the mean of the two middle ones, over the given axes or all. */
export function median<A extends Operand>(
  x: A,
  ...rest: AxisArguments<Axes, MedianOptions>
): NDArray<FloatOf<DTypeOf<A>>> {
  const options = named<Options>('median', 'axis', rest, ['keepdims']);
  const middle = (count: number): number[] => [(count - 1) / 2];
  return fromSorted(x, options, [], middle, (sorted) => {
    const [count] = sorted.shape;
    const upper = sorted.slice(count >> 1);
    return count % 2 === 1 ? upper : upper.add(sorted.slice((count >> 1) - 1)).div(2);
  });
}

/** `quantile` or `percentile`. A list as `q` adds a first axis to the result. */
export type QuantileFunction = <A extends Operand>(
  x: A,
  q: number | readonly number[],
  ...rest: AxisArguments<Axes, QuantileOptions>
) => NDArray<FloatOf<DTypeOf<A>>>;

const quantiles =
  (caller: string, whole: number): QuantileFunction =>
  (x, q, ...rest) => {
    const options = named<Options>(caller, 'axis', rest, ['keepdims', 'method']);
    const names = Object.keys(methods) as (keyof typeof methods)[];
    const move = methods[oneOf(caller, 'method', options.method, names)];
    const fractions = Array.from(listOf(q), (share) => {
      if (typeof share === 'number' && share >= 0 && share <= whole) return share / whole;
      throw new LazuliError(`${caller}: q is a number from 0 to ${whole}, not ${show(share)}`);
    });
    const locate = (count: number): number[] => fractions.map((share) => move(share * (count - 1)));
    return fromSorted(
      x,
      options,
      Array.isArray(q) ? [q.length] : [],
      locate,
      (sorted, positions) => {
        const { dtype, device } = sorted;
        const [low, high] = [Math.floor, Math.ceil].map((end) =>
          take(sorted, positions.map(end), 0),
        );
        const shares = positions.map((position) => position % 1);
        const share = array(shares, { dtype, device, shape: [shares.length, 1] });
        const gap = high.sub(low);
        // Starting from the nearer end keeps the result between the two.
        const between = where(
          share.lt(0.5),
          low.add(gap.mul(share)),
          high.add(gap.mul(share.sub(1))),
        );
        return where(low.eq(high), low, between);
      },
    );
  };

/** The value below which a fraction `q` of the elements lie. A list of them gives a new first axis. */
export const quantile = quantiles('quantile', 1);
/** As `quantile`, with `q` from 0 to 100. */
export const percentile = quantiles('percentile', 100);
