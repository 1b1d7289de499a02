import { NDArray } from '../array.ts';
import { array, zeros } from '../create.ts';
import { isFloat } from '../dtype.ts';
import { ShapeError, show } from '../errors.ts';
import { where } from '../functions.ts';
import { HostArray } from '../host.ts';
import { named } from '../options.ts';
import type { Operand } from '../types.ts';
import { build, checkRankOf, lift, liftAll, oneOf } from './support.ts';
import { take } from './take.ts';

/** Before a value's equals, or after them. */
export type Side = 'left' | 'right';

/** The options of `searchsorted`. */
export interface SearchOptions {
  /** Whether a value goes before its equals, as it does by default, or after them. */
  side?: Side;
  /** The indices that sort the vector, if it is not sorted itself. */
  sorter?: Operand;
}

/** A binary search of each value, with no branches: the same few gathers for all. */
export function insertionPoints(sorted: NDArray, values: NDArray, side: Side): NDArray {
  const precedes = (element: NDArray): NDArray => {
    const [low, high] = side === 'left' ? [element, values] : [values, element];
    // NaN sorts last.
    const less = isFloat(high.dtype)
      ? where(high.ne(high), low.eq(low), low.lt(high))
      : low.lt(high);
    return side === 'left' ? less : less.eq(false);
  };
  let first: NDArray = zeros(values.shape, { dtype: 'int32', device: sorted.device });
  if (sorted.size === 0) return first;
  for (let length = sorted.size; length > 1; length -= length >> 1) {
    const middle = first.add(length >> 1);
    first = where(precedes(sorted.at(middle)), middle, first);
  }
  return first.add(precedes(sorted.at(first)));
}

/** JS numbers that are to be compared with an array. Beside integers, they may have fractions. */
export function liftToCompare(values: Operand, x: NDArray): NDArray {
  if (values instanceof NDArray || isFloat(x.dtype)) return lift(values, x);
  const host = new HostArray(values);
  const numbers = !host.ownDType && host.inspect().dtype === 'float32';
  return array(values, { device: x.device, dtype: numbers ? 'float64' : undefined });
}

/** Where in a sorted vector each value would go to keep it sorted. NaN counts as the greatest. */
export function searchsorted(
  sorted: Operand,
  values: Operand,
  ...rest: [options?: SearchOptions] | [side: Side, options?: SearchOptions]
): NDArray<'int32'> {
  const { side, sorter } = named<SearchOptions>('searchsorted', 'side', rest, ['sorter']);
  return build(() => {
    const given = values instanceof NDArray ? liftToCompare(sorted, values) : lift(sorted);
    const [vector, sought] = liftAll('searchsorted', [given, liftToCompare(values, given)]);
    checkRankOf('searchsorted', vector, 1, 1);
    const table = sorter === undefined ? vector : take(vector, sorter);
    if (table.ndim !== 1 || table.size !== vector.size) {
      throw new ShapeError(
        `searchsorted: the sorter has shape ${show(table.shape)}, but the vector has ${show(vector.shape)}`,
      );
    }
    return insertionPoints(table, sought, oneOf('searchsorted', 'side', side, ['left', 'right']));
  });
}
