// Selection by a condition. A running count of the chosen elements gives each one its place.

import { arrayOf, NDArray } from '../array.ts';
import { arange, array, zeros } from '../create.ts';
import { DTypeError, ShapeError, show } from '../errors.ts';
import { where } from '../functions.ts';
import { castNode } from '../graph/node.ts';
import { assignedValue, checkWritable } from '../ops/assign.ts';
import { guardAgainst } from '../ops/index-check.ts';
import { scatter } from '../ops/scatter.ts';
import { scope } from '../scope.ts';
import { checkBroadcastsTo } from '../shape.ts';
import { checkArray } from '../storage/handle.ts';
import { cumulativeSum } from '../sweep-functions.ts';
import type { Operand } from '../types.ts';
import { sameShape } from '../view.ts';
import { stack } from './join.ts';
import { insertionPoints } from './search.ts';
import { afterReading, checkRankOf, converted, type Like, lift, liftAll } from './support.ts';
import { takeAt } from './take.ts';

export interface Tally {
  /** How many elements are true, up to and including each. */
  readonly counts: NDArray;
  /** How many in all. */
  readonly sizes: NDArray;
}

export function tally(condition: NDArray): Tally {
  const counts = cumulativeSum(converted(condition, 'bool').reshape(-1));
  const none = (): NDArray => zeros([], { dtype: 'int32', device: counts.device });
  return { counts, sizes: counts.size > 0 ? counts.slice(-1) : none() };
}

/** The row-major positions of the true elements. */
export function chosenPositions({ counts }: Tally, total: number): NDArray {
  const { device, size } = counts;
  // A search costs a few reads for each true element, and a scatter a few for every element.
  if (4 * total * Math.log2(size + 1) <= size)
    return insertionPoints(counts, arange(total, { device }), 'right');
  const values = arange(size, { device });
  // Only a true element raises the count, so of all with one count it comes first: here, last.
  const [indices, positions] = [counts.sub(1), values].map((x) => x.slice('::-1'));
  const base = zeros([total], { dtype: 'int32', device });
  return arrayOf(scatter(base, { adds: false, indices, values: positions }));
}

function coordinates<T>(
  caller: string,
  x: Operand,
  finish: (all: NDArray<'int32'>[]) => T,
): Promise<T> {
  return afterReading(
    () => {
      const values = lift(x);
      checkRankOf(caller, values, 1);
      return { ...tally(values), shape: values.shape };
    },
    ([total], held) => {
      let rest = chosenPositions(held, total);
      const all: NDArray[] = [];
      for (const length of held.shape.slice(1).reverse()) {
        all.unshift(rest.remainder(length));
        rest = rest.floorDivide(length);
      }
      return finish([rest, ...all] as NDArray<'int32'>[]);
    },
  );
}

/** The indices of the elements that are not zero, in row-major order: a vector for each axis. */
export function nonzero(x: Operand): Promise<NDArray<'int32'>[]> {
  return coordinates('nonzero', x, (all) => all);
}

/** As `nonzero`, with a row of indices for each element. */
export function argwhere(x: Operand): Promise<NDArray<'int32'>> {
  return coordinates('argwhere', x, (all) => stack(all, 1));
}

function maskFor(caller: string, x: NDArray, given: Operand): NDArray {
  const mask = given instanceof NDArray ? given : array(given, { device: x.device });
  liftAll(caller, [x, mask]);
  if (mask.dtype !== 'bool' && (given === mask || mask.size > 0))
    throw new DTypeError(
      `${caller}: a mask is bool, not ${mask.dtype}; for indices, use take or put`,
    );
  if (!sameShape(mask.shape, x.shape.slice(0, mask.ndim))) {
    throw new ShapeError(
      `${caller}: a mask of shape ${show(mask.shape)} does not match the first axes of shape ${show(x.shape)}`,
    );
  }
  return mask;
}

/** NumPy's `x[mask]`. The mask covers the first axes of `x`, which become one. */
export function maskedSelect<A extends Operand>(x: A, mask: Operand): Promise<Like<A>> {
  return afterReading(
    () => {
      const values = lift(x);
      const chosen = maskFor('maskedSelect', values, mask);
      const rows = values.copy().reshape([chosen.size, ...values.shape.slice(chosen.ndim)]);
      return { ...tally(chosen), rows };
    },
    ([total], held) => takeAt(held.rows, 0, chosenPositions(held, total)) as NDArray<never>,
  );
}

/**
 * NumPy's `x[mask] = values`: one value or slice for all the chosen places, or one for each in
 * row-major order. A wrong number of them is found on the device, and thrown by later reads of `x`.
 */
export function maskedAssign<X extends NDArray>(x: X, mask: Operand, values: Operand): X {
  const caller = 'maskedAssign';
  checkArray(caller, x);
  scope(() => {
    const chosen = maskFor(caller, x, mask);
    const slice = x.shape.slice(chosen.ndim);
    const given: NDArray = arrayOf(castNode(assignedValue(x, values), x.dtype));
    checkWritable(caller, x, given);
    const rows = given.ndim > slice.length ? given.shape[0] : 1;
    checkBroadcastsTo(caller, given.shape, [rows, ...slice]);
    let spread = given.broadcastTo([rows, ...slice]);
    if (rows === 1) spread = spread.slice(0);
    else {
      const { counts, sizes } = tally(chosen);
      spread = rows === 0 ? x.copy() : takeAt(spread, 0, counts.sub(1).reshape(chosen.shape));
      guardAgainst(spread.node, sizes.ne(rows), 'maskCount');
    }
    x.assign(where(chosen.reshape([...chosen.shape, ...slice.map(() => 1)]), spread, x));
  });
  return x;
}
