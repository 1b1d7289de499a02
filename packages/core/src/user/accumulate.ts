import { deliver, type NDArray } from '../array.ts';
import type { DType } from '../dtype.ts';
import { where } from '../functions.ts';
import { castNode } from '../graph/node.ts';
import { reduceOptions } from '../options.ts';
import { converted, counter, lift, part, pick } from '../routines/support.ts';
import { scope } from '../scope.ts';
import { checkAxis } from '../shape.ts';
import type { OutOptions } from '../types.ts';
import { accumulatorOf, type Folder } from './reduce.ts';
import { loopFor } from './while-loop.ts';

export interface AccumulateOptions extends OutOptions {
  axis?: number;
  dtype?: DType;
}

export type AccumulateArguments =
  [options?: AccumulateOptions] | [axis: number | undefined, options?: AccumulateOptions];

export function accumulateWith(
  folder: Folder,
  operand: unknown,
  rest: AccumulateArguments,
): NDArray {
  const options = reduceOptions('accumulate', rest, ['axis', 'dtype', 'out']);
  return scope(() => {
    const given = lift(operand);
    const axis = checkAxis(options.axis ?? 0, given.shape);
    const x = converted(given, accumulatorOf('accumulate', folder, given, options.dtype));
    const totals = x.size === 0 ? x : (folder.associative ? doubling : refining)(folder, x, axis);
    return deliver('accumulate', castNode(totals), options.out);
  });
}

/** After each round, an element holds the fold of twice as many of those up to it. */
function doubling({ combine }: Folder, x: NDArray, axis: number): NDArray {
  const position = counter(x.device, x.shape, axis);
  let totals = x;
  for (let reach = 1; reach < x.shape[axis]; reach *= 2) {
    const earlier = pick(totals, [axis], [position.sub(reach)]);
    totals = where(position.lt(reach), totals, combine(earlier, totals));
  }
  return totals;
}

const radix = 8;

/**
 * Keeps the order of a plain loop. Each round finds the totals at `radix` times as many places, by
 * carrying on from the nearest that the round before found.
 */
function refining({ combine }: Folder, x: NDArray, axis: number): NDArray {
  const { shape, device } = x;
  const length = shape[axis];
  let step = 1;
  while (step * radix < length) step *= radix;
  let totals: NDArray = part(x, axis, 0, 1);
  for (; step >= 1; step /= radix) {
    const place = counter(device, shape.with(axis, Math.ceil(length / step)), axis);
    const known = place.floorDivide(radix);
    const last = place.mul(step);
    [totals] = loopFor(
      'accumulate',
      (_, index) => index.lt(last),
      (total, index) => [combine(total, pick(x, [axis], [index.add(1)])), index.add(1)],
      [pick(totals, [axis], [known]), known.mul(radix).mul(step)],
    );
  }
  return totals;
}
