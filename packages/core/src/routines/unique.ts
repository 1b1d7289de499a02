// The distinct values of an array, in rising order: the starts of the runs of its sorted elements.

import type { NDArray } from '../array.ts';
import { zeros } from '../create.ts';
import type { DType } from '../dtype.ts';
import { where } from '../functions.ts';
import { refuseOptions } from '../options.ts';
import { argsort, put, sort } from '../sweep-functions.ts';
import type { DTypeOf, Operand } from '../types.ts';
import { chosenPositions, tally } from './masks.ts';
import { afterReading, counter, type Like, lift } from './support.ts';

/** The sorted distinct values of an array, with where and how often they occur. */
export interface Unique<D extends DType = DType> {
  values: NDArray<D>;
  /** The row-major position of each value's first occurrence. */
  indices: NDArray<'int32'>;
  /** For each element of the input, the position of its value in `values`. */
  inverseIndices: NDArray<'int32'>;
  counts: NDArray<'int32'>;
}

type Field = keyof Unique;

function distinct<F extends Field>(
  x: Operand,
  fields: readonly F[],
  oneNan = false,
): Promise<Pick<Unique<never>, F>> {
  const ordered = fields.some((field) => field === 'indices' || field === 'inverseIndices');
  return afterReading(
    () => {
      const given = lift(x);
      const flat = given.reshape(-1);
      const order = ordered ? argsort(flat) : undefined;
      const sorted = order ? flat.at(order) : sort(flat);
      const position = counter(flat.device, flat.shape, 0);
      const before = sorted.at(position.sub(1));
      // On bool, `mul` is "and" and `add` is "or".
      const differs = oneNan ? sorted.ne(before).mul(before.eq(before)) : sorted.ne(before);
      return { ...tally(differs.add(position.eq(0))), sorted, order, shape: given.shape };
    },
    ([total], held) => {
      const { sorted, shape } = held;
      const { device, size } = sorted;
      const order = held.order as NDArray;
      const starts = chosenPositions(held, total);
      const makers: Record<Field, () => NDArray> = {
        values: () => sorted.at(starts),
        indices: () => order.at(starts),
        inverseIndices: () =>
          put(zeros(shape, { dtype: 'int32', device }), order, held.counts.sub(1)),
        counts: () => {
          const next = counter(device, [total], 0).add(1);
          return where(next.lt(total), starts.at(next), size).sub(starts);
        },
      };
      const entries = fields.map((field) => [field, makers[field]()]);
      return Object.fromEntries(entries) as Pick<Unique<never>, F>;
    },
  );
}

type Some<A, F extends Field> = Pick<Unique<DTypeOf<A>>, 'values' | F>;

/** The distinct values, sorted. As in NumPy's `unique`, all NaNs count as one. */
export async function unique<A extends Operand>(x: A, ...surplus: []): Promise<Like<A>> {
  refuseOptions('unique', surplus);
  return (await distinct(x, ['values'], true)).values;
}

/** The distinct values, sorted. Here and in the other `unique*`, each NaN is distinct. */
export async function uniqueValues<A extends Operand>(x: A, ...surplus: []): Promise<Like<A>> {
  refuseOptions('uniqueValues', surplus);
  return (await distinct(x, ['values'])).values;
}

/** The distinct values, and how often each occurs. */
export async function uniqueCounts<A extends Operand>(
  x: A,
  ...surplus: []
): Promise<Some<A, 'counts'>> {
  refuseOptions('uniqueCounts', surplus);
  return distinct(x, ['values', 'counts']);
}

/** The distinct values, and the indices into them that give `x` back. */
export async function uniqueInverse<A extends Operand>(
  x: A,
  ...surplus: []
): Promise<Some<A, 'inverseIndices'>> {
  refuseOptions('uniqueInverse', surplus);
  return distinct(x, ['values', 'inverseIndices']);
}

/** The distinct values, their first positions and counts, and the indices that give `x` back. */
export async function uniqueAll<A extends Operand>(x: A, ...surplus: []): Promise<Some<A, Field>> {
  refuseOptions('uniqueAll', surplus);
  return distinct(x, ['values', 'indices', 'inverseIndices', 'counts']);
}
