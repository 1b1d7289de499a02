import { deliver } from './array.ts';
import type { DType } from './dtype.ts';
import { LazuliError } from './errors.ts';
import type { BinaryFunction, Rule, UnaryFunction } from './functions.ts';
import { castNode, type Source } from './graph/node.ts';
import * as composite from './ops/composite.ts';
import * as exponential from './ops/exponential.ts';
import {
  asComparable,
  asFloats,
  type ListRule,
  sourceOf,
  type Term,
  termOf,
} from './ops/operands.ts';
import type { Axes } from './ops/reduce.ts';
import { checkOptions, isPlainObject, reduceOptions } from './options.ts';
import type { FloatOf } from './promote.ts';
import { Handle } from './storage/handle.ts';
import type { Common, DTypeOf, Operand, OutOptions, Result, With, WithAxis } from './types.ts';

const unary =
  <R extends Rule>(name: string, build: (x: Source) => Source): UnaryFunction<R> =>
  (x, options) => {
    checkOptions(name, options, ['out']);
    return deliver(name, build(sourceOf(x)), options?.out, true);
  };

const binary =
  <R extends Rule>(
    name: string,
    build: (a: Term, b: Term) => Source,
    lists: ListRule = asComparable,
  ): BinaryFunction<R> =>
  (a, b, options) => {
    checkOptions(name, options, ['out']);
    return deliver(
      name,
      build(termOf(a, b, undefined, lists), termOf(b, a, undefined, lists)),
      options?.out,
      true,
    );
  };

/** Anything but zero is true, here and in the other logical ops. */
export const logicalAnd = binary<'bool'>('logicalAnd', composite.logicalAnd);
/** True where either operand is not zero. */
export const logicalOr = binary<'bool'>('logicalOr', composite.logicalOr);
/** True where exactly one operand is not zero. */
export const logicalXor = binary<'bool'>('logicalXor', composite.logicalXor);
/** True where `x` is zero. */
export const logicalNot = unary<'bool'>('logicalNot', composite.logicalNot);

/** True where `x` is NaN. */
export const isnan = unary<'bool'>('isnan', composite.isnan);
/** True where `x` is infinite, of either sign. */
export const isinf = unary<'bool'>('isinf', composite.isinf);
/** True where `x` is neither infinite nor NaN. */
export const isfinite = unary<'bool'>('isfinite', composite.finite);
/** True for negative numbers and -0. */
export const signbit = unary<'bool'>('signbit', composite.signbit);
/** -1, 0 or 1, and NaN for NaN. */
export const sign = unary<'same'>('sign', composite.sign);
/** `+x`: a new array with the same values. */
export const positive = unary<'same'>('positive', composite.positive);
/** `x * x`. */
export const square = unary<'widenBool'>('square', composite.square);
/** `1 / x` by true division: integers give floats. */
export const reciprocal = unary<'float'>('reciprocal', composite.reciprocal);
/** A copy, since every dtype is real. */
export const real = unary<'same'>('real', castNode);
/** Zeros, since every dtype is real. */
export const imag = unary<'same'>('imag', composite.imag);
/** A copy, since every dtype is real. */
export const conj = unary<'same'>('conj', castNode);

/** `1 / (1 + exp(-x))`. */
export const sigmoid = unary<'float'>('sigmoid', exponential.sigmoid);
/** `log(exp(a) + exp(b))`, with no overflow or underflow on the way. */
export const logaddexp = binary<'float'>('logaddexp', exponential.logaddexp, asFloats);

/** The options of `softmax`. */
export interface SoftmaxOptions<O extends DType = DType> extends OutOptions<O> {
  axis?: Axes;
}

/** The options of `logsumexp`. */
export interface LogsumexpOptions<O extends DType = DType> extends SoftmaxOptions<O> {
  keepdims?: boolean;
}

/** `exp(x)` over its sum along the axis. As in SciPy, no axis means all of them. */
export function softmax<A extends Operand, O extends DType = never>(
  x: A,
  ...rest: WithAxis<SoftmaxOptions<O>>
): Result<O, FloatOf<DTypeOf<A>>> {
  const { axis, out } = reduceOptions('softmax', rest, ['axis', 'out']);
  return deliver('softmax', exponential.softmax(sourceOf(x), axis), out);
}

/** `log(sum(exp(x)))`, with no overflow or underflow on the way. */
export function logsumexp<A extends Operand, O extends DType = never>(
  x: A,
  ...rest: WithAxis<LogsumexpOptions<O>>
): Result<O, FloatOf<DTypeOf<A>>> {
  const options = reduceOptions('logsumexp', rest, ['axis', 'keepdims', 'out']);
  return deliver('logsumexp', exponential.logsumexp(sourceOf(x), options), options.out);
}

/** `null` or `undefined` is no bound. */
type Bound = Operand | null | undefined;

/** The bounds of `clip`; either may be left out. */
export interface ClipOptions<L extends Bound, H extends Bound, O extends DType>
  extends OutOptions<O> {
  min?: L;
  max?: H;
}

/** `true` stands in for a missing bound, as it widens no dtype. */
type Given<B> = B extends Operand ? B : true;

/** Limits values to a range. NaN wins, and `max` wins over a greater `min`. */
export function clip<
  A extends Operand,
  L extends Bound = undefined,
  H extends Bound = undefined,
  O extends DType = never,
>(
  x: A,
  ...rest: [options: ClipOptions<L, H, O>] | [min?: L, max?: H, options?: OutOptions<O>]
): Result<O, With<Common<A, Given<L>>, Given<H>>> {
  const named = isPlainObject(rest[0]);
  if (named && rest.length > 1) throw new LazuliError('clip: the options come last');
  const options = rest[named ? 0 : 2] as ClipOptions<L, H, O> | undefined;
  checkOptions('clip', options, named ? ['min', 'max', 'out'] : ['out']);
  const given = named ? [options?.min, options?.max] : [rest[0], rest[1]];
  const source = sourceOf(
    x,
    given.find((bound) => bound instanceof Handle),
  );
  const [min, max] = given.map((bound) =>
    bound === undefined || bound === null ? undefined : termOf(bound, x, source.node.device),
  );
  return deliver('clip', composite.clip(source, min, max), options?.out, true);
}
