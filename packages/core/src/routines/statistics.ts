import { callStatistic, NDArray } from '../array.ts';
import { isfinite, isnan } from '../composite-functions.ts';
import type { DType } from '../dtype.ts';
import { LazuliError, show } from '../errors.ts';
import { checkOptions, named } from '../options.ts';
import { type FloatOf, floatOf } from '../promote.ts';
import { checkAxis } from '../shape.ts';
import type {
  DTypeOf,
  Operand,
  Reduced,
  Result,
  SpreadArguments,
  TestArguments,
} from '../types.ts';
import { join } from './join.ts';
import { liftToCompare } from './search.ts';
import {
  afterReading,
  build,
  converted,
  integer,
  type Joined,
  jointDType,
  lift,
  liftAll,
  part,
} from './support.ts';

/** `var` or `std`: a reduction that also takes `ddof`. */
export type SpreadFunction = <A extends Operand, G extends DType = never, O extends DType = never>(
  x: A,
  ...rest: SpreadArguments<G, O>
) => Reduced<G, O, FloatOf<DTypeOf<A>>>;

/** `all` or `any`: a reduction that gives bool. */
export type TestFunction<D extends DType> = <O extends DType = never>(
  x: Operand,
  ...rest: TestArguments<O>
) => Result<O, D>;

/** The variance. It stays accurate when the mean is large beside the spread. */
const variance: SpreadFunction = (x, ...rest) => callStatistic('var', x, rest);

export { variance as var, variance };
/** The square root of the variance. */
export const std: SpreadFunction = (x, ...rest) => callStatistic('std', x, rest);
/** Whether no element is zero. */
export const all: TestFunction<'bool'> = (x, ...rest) => callStatistic('all', x, rest);
/** Whether some element is not zero. */
export const any: TestFunction<'bool'> = (x, ...rest) => callStatistic('any', x, rest);
/** How many elements are not zero, over the given axes or all, as int32. */
export const countNonzero: TestFunction<'int32'> = (x, ...rest) =>
  callStatistic('countNonzero', x, rest);

/** The options of `diff`. */
export interface DiffOptions<P extends Operand = Operand, Q extends Operand = Operand> {
  /** How many times to take differences: once by default. */
  n?: number;
  /** The last by default. */
  axis?: number;
  /** Joined to the start of the axis first. A scalar broadcasts. */
  prepend?: P;
  /** Joined to its end. */
  append?: Q;
}

/** Each element minus the one before it along an axis. Of bool, whether they differ. */
export function diff<A extends Operand, P extends Operand = A, Q extends Operand = A>(
  x: A,
  ...rest: [options?: DiffOptions<P, Q>] | [n: number, options?: DiffOptions<P, Q>]
): NDArray<NoInfer<Joined<[A, P, Q]>>> {
  const options = named<DiffOptions>('diff', 'n', rest, ['axis', 'prepend', 'append']);
  const n = integer('diff', 'n', options.n ?? 1, 0);
  return build(() => {
    const given = lift(x);
    const axis = checkAxis(options.axis ?? -1, given.shape);
    const ends = (end: Operand | undefined): NDArray[] => {
      if (end === undefined) return [];
      const [, values] = liftAll('diff', [given, end]);
      return [values.ndim === 0 ? values.broadcastTo(given.shape.with(axis, 1)) : values];
    };
    const parts = [...ends(options.prepend), given, ...ends(options.append)];
    if (n === 0) return given.astype(jointDType(parts));
    let values = parts.length > 1 ? join('diff', parts, axis) : given;
    for (let left = Math.min(n, values.shape[axis] + 1); left > 0; left--) {
      const length = Math.max(0, values.shape[axis] - 1);
      const [later, earlier]: NDArray[] = [1, 0].map((start) => part(values, axis, start, length));
      values = values.dtype === 'bool' ? later.ne(earlier) : later.sub(earlier);
    }
    return values;
  });
}

/** The tolerances of `isclose` and `allclose`. */
export interface CloseOptions {
  /** Relative to `b`: 1e-5 by default. */
  rtol?: number;
  /** 1e-8 by default. */
  atol?: number;
  equalNan?: boolean;
}

function close(caller: string, a: Operand, b: Operand, options: CloseOptions | undefined): NDArray {
  checkOptions(caller, options, ['rtol', 'atol', 'equalNan']);
  const { rtol = 1e-5, atol = 1e-8, equalNan } = options ?? {};
  for (const tolerance of [rtol, atol]) {
    if (typeof tolerance !== 'number' || !(tolerance >= 0))
      throw new LazuliError(`${caller}: a tolerance is a number from 0, not ${show(tolerance)}`);
  }
  const first = b instanceof NDArray ? liftToCompare(a, b) : lift(a);
  const pair = liftAll(caller, [first, liftToCompare(b, first)]);
  const [x, y] = pair.map((values) => converted(values, floatOf(jointDType(pair))));
  // On bool, `mul` is "and" and `add` is "or".
  const near = x.sub(y).abs().le(y.abs().mul(rtol).add(atol)).mul(isfinite(y)).add(x.eq(y));
  return equalNan ? near.add(isnan(x).mul(isnan(y))) : near;
}

/** Where `|a - b| <= atol + rtol * |b|`. An infinity is close only to itself. */
export function isclose(a: Operand, b: Operand, options?: CloseOptions): NDArray<'bool'> {
  return build(() => close('isclose', a, b, options));
}

/**
 * Whether `isclose` holds everywhere. It is a promise of a boolean and not an array, since `await`
 * would pass an array through, and `if` would take that as true.
 */
export function allclose(a: Operand, b: Operand, options?: CloseOptions): Promise<boolean> {
  return afterReading(
    () => ({ sizes: all(close('allclose', a, b, options)) }),
    ([holds]) => holds === 1,
  );
}
