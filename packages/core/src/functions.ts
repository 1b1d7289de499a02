import {
  arrayOf,
  callBinary,
  callProduct,
  callReduce,
  callUnary,
  deliver,
  type NDArray,
} from './array.ts';
import type { DType } from './dtype.ts';
import { LazuliError } from './errors.ts';
import * as elementwise from './ops/elementwise.ts';
import * as linear from './ops/linear.ts';
import { sourceOf, termOf } from './ops/operands.ts';
import * as reduce from './ops/reduce.ts';
import { checkOptions, isPlainObject, reduceOptions, refuseSurplus } from './options.ts';
import type { FloatOf, SumOf } from './promote.ts';
import type { ShapeLike } from './shape.ts';
import { checkArray, Handle } from './storage/handle.ts';
import type {
  Common,
  DTypeOf,
  MatmulOptions,
  Operand,
  OutOptions,
  ReduceArguments,
  Reduced,
  Result,
  WidenBool,
} from './types.ts';

/** The result's dtype under each rule, given the operands' common dtype. */
interface Rules<D extends DType> {
  same: D;
  float: FloatOf<D>;
  widenBool: WidenBool<D>;
  bool: 'bool';
  sum: SumOf<D>;
  index: 'int32';
}

/** How a function's result dtype follows from its operands'. */
export type Rule = keyof Rules<DType>;

/** An elementwise function of one operand. */
export type UnaryFunction<R extends Rule> = <A extends Operand, O extends DType = never>(
  x: A,
  options?: OutOptions<O>,
) => Result<O, Rules<DTypeOf<A>>[R]>;

/** An elementwise function of two operands, which broadcast. Either may be a JS scalar. */
export type BinaryFunction<R extends Rule> = <
  A extends Operand,
  B extends Operand,
  O extends DType = never,
>(
  a: A,
  b: B,
  options?: OutOptions<O>,
) => Result<O, Rules<Common<A, B>>[R]>;

/** A reduction. It takes an axis or a list of axes, options, or both. */
export type ReduceFunction<R extends Rule> = <
  A extends Operand,
  G extends DType = never,
  O extends DType = never,
>(
  x: A,
  ...rest: ReduceArguments<G, O>
) => Reduced<G, O, Rules<DTypeOf<A>>[R]>;

const unary =
  <R extends Rule>(op: elementwise.UnaryName): UnaryFunction<R> =>
  (x, options) =>
    callUnary(op, x, options);

const binary =
  <R extends Rule>(op: elementwise.BinaryName): BinaryFunction<R> =>
  (a, b, options) =>
    callBinary(op, a, b, options);

const reduction =
  <R extends Rule>(op: keyof typeof reduce.reducers): ReduceFunction<R> =>
  (x, ...rest) =>
    callReduce(op, x, rest);

/** `a + b`. On bool, `or`. */
export const add = binary<'same'>('add');
/** `a - b`. */
export const sub = binary<'same'>('sub');
/** `a * b`. On bool, `and`. */
export const mul = binary<'same'>('mul');
/** True division: integers give floats. */
export const div = binary<'float'>('div');
/** Rounds the quotient down. Integer division by zero gives 0. */
export const floorDivide = binary<'widenBool'>('floorDivide');
/** Has the sign of the divisor. An integer remainder by zero is 0. */
export const remainder = binary<'widenBool'>('remainder');
/** `a ** b`. Between integers, a negative exponent gives 0, except on the bases 1 and -1. */
export const pow = binary<'widenBool'>('pow');
/** NaN wins. */
export const maximum = binary<'same'>('maximum');
/** NaN wins. */
export const minimum = binary<'same'>('minimum');
/** `a >> b`, keeping the sign. A negative count, or one past the width, shifts every bit out. */
export const bitwiseRightShift = binary<'same'>('bitwiseRightShift');
/** `a << b`. A negative count, or one past the width, gives 0. */
export const bitwiseLeftShift = binary<'same'>('bitwiseLeftShift');
/** `a & b`, for integers and bool. */
export const bitwiseAnd = binary<'same'>('bitwiseAnd');
/** `a | b`, for integers and bool. */
export const bitwiseOr = binary<'same'>('bitwiseOr');
/** `a ^ b`, for integers and bool. */
export const bitwiseXor = binary<'same'>('bitwiseXor');
/** The magnitude of `a` with the sign of `b`. */
export const copysign = binary<'float'>('copysign');
/** The float next to `a` in the direction of `b`. */
export const nextafter = binary<'float'>('nextafter');
/** The angle of the point `(b, a)`, from -pi to pi. */
export const atan2 = binary<'float'>('atan2');
/** `sqrt(a * a + b * b)`, with no overflow or underflow on the way. */
export const hypot = binary<'float'>('hypot');
/** `a > b`. */
export const gt = binary<'bool'>('gt');
/** `a >= b`. */
export const ge = binary<'bool'>('ge');
/** `a < b`. */
export const lt = binary<'bool'>('lt');
/** `a <= b`. */
export const le = binary<'bool'>('le');
/** `a == b`. NaN equals nothing. */
export const eq = binary<'bool'>('eq');
/** `a != b`. NaN differs from everything. */
export const ne = binary<'bool'>('ne');

/** `-x`. Integers wrap. */
export const neg = unary<'same'>('neg');
/** The magnitude. The least value of a signed integer dtype stays as it is. */
export const abs = unary<'same'>('abs');
/** Rounds up, and keeps the dtype. */
export const ceil = unary<'same'>('ceil');
/** Rounds down, and keeps the dtype. */
export const floor = unary<'same'>('floor');
/** Halves go to the even neighbour. */
export const round = unary<'same'>('round');
/** Rounds toward zero, and keeps the dtype. */
export const trunc = unary<'same'>('trunc');
/** `~x`. On bool, `not`. */
export const bitwiseInvert = unary<'same'>('bitwiseInvert');
/** The inverse cosine, from 0 to pi; NaN outside -1 to 1. */
export const acos = unary<'float'>('acos');
/** The inverse hyperbolic cosine; NaN below 1. */
export const acosh = unary<'float'>('acosh');
/** The inverse sine, from -pi/2 to pi/2; NaN outside -1 to 1. */
export const asin = unary<'float'>('asin');
/** The inverse hyperbolic sine. */
export const asinh = unary<'float'>('asinh');
/** The inverse tangent, from -pi/2 to pi/2. */
export const atan = unary<'float'>('atan');
/** The inverse hyperbolic tangent; NaN outside -1 to 1. */
export const atanh = unary<'float'>('atanh');
/** The real cube root, of negative numbers too. */
export const cbrt = unary<'float'>('cbrt');
/** The cosine of an angle in radians. */
export const cos = unary<'float'>('cos');
/** The hyperbolic cosine. */
export const cosh = unary<'float'>('cosh');
/** The Gauss error function, from -1 to 1. */
export const erf = unary<'float'>('erf');
/** `e ** x`. */
export const exp = unary<'float'>('exp');
/** `2 ** x`. */
export const exp2 = unary<'float'>('exp2');
/** `exp(x) - 1`, accurate near 0. */
export const expm1 = unary<'float'>('expm1');
/** The natural logarithm: -Infinity at 0, and NaN below. */
export const log = unary<'float'>('log');
/** `log(1 + x)`, accurate near 0. */
export const log1p = unary<'float'>('log1p');
/** The logarithm to base 2. */
export const log2 = unary<'float'>('log2');
/** The logarithm to base 10. */
export const log10 = unary<'float'>('log10');
/** The sine of an angle in radians. */
export const sin = unary<'float'>('sin');
/** The hyperbolic sine. */
export const sinh = unary<'float'>('sinh');
/** The square root; NaN below 0. */
export const sqrt = unary<'float'>('sqrt');
/** The tangent of an angle in radians. */
export const tan = unary<'float'>('tan');
/** The hyperbolic tangent. */
export const tanh = unary<'float'>('tanh');

/** The sum over the given axes, or all. Integers give 64-bit integers, and bool gives int32. */
export const sum = reduction<'sum'>('sum');
/** The product over the given axes, or all, with the dtype that `sum` would give. */
export const prod = reduction<'sum'>('prod');
/** The mean over the given axes, or all. Integers give floats. */
export const mean = reduction<'float'>('mean');
/** The greatest element over the given axes, or all. NaN wins; an empty axis is an error. */
export const max = reduction<'same'>('max');
/** The least element over the given axes, or all. NaN wins; an empty axis is an error. */
export const min = reduction<'same'>('min');
/** The first of equals wins, and NaN wins over all. Over several axes, the position is row-major. */
export const argmax = reduction<'index'>('argmax');
/** The first of equals wins, and NaN wins over all. Over several axes, the position is row-major. */
export const argmin = reduction<'index'>('argmin');

// The Array API standard's spellings.
export {
  div as divide,
  eq as equal,
  ge as greaterEqual,
  gt as greater,
  le as lessEqual,
  lt as less,
  mul as multiply,
  ne as notEqual,
  neg as negative,
  sub as subtract,
};

/** `a` where the condition is true (not zero), else `b`. */
export function where<A extends Operand, B extends Operand, O extends DType = never>(
  condition: Operand,
  a: A,
  b: B,
  options?: OutOptions<O>,
): Result<O, Common<A, B>> {
  checkOptions('where', options, ['out']);
  if (a === undefined)
    throw new LazuliError('where takes a condition and two values; for indices, use nonzero');
  const device = [condition, a, b].find((operand) => operand instanceof Handle)?.node.device;
  const chosen = elementwise.where(
    termOf(condition, undefined, device),
    termOf(a, b, device),
    termOf(b, a, device),
  );
  return deliver('where', chosen, options?.out, true);
}

/** The matrix product, over any leading batch axes. A vector counts as a row or a column. */
export function matmul<A extends Operand, B extends Operand, O extends DType = never>(
  a: A,
  b: B,
  options?: MatmulOptions<O>,
): Result<O, Common<A, B>> {
  return callProduct('matmul', a, b, options);
}

/** The product of a vector or matrix with a vector or matrix. */
export function dot<A extends Operand, B extends Operand, O extends DType = never>(
  a: A,
  b: B,
  options?: MatmulOptions<O>,
): Result<O, Common<A, B>> {
  return callProduct('dot', a, b, options);
}

/** Every element of `a` times every element of `b`, as a matrix. */
export function outer<A extends Operand, B extends Operand, O extends DType = never>(
  a: A,
  b: B,
  options?: OutOptions<O>,
): Result<O, Common<A, B>> {
  checkOptions('outer', options, ['out']);
  return deliver('outer', linear.outer(sourceOf(a, b), sourceOf(b, a)), options?.out);
}

/** A new array that repeats `x` the given number of times along each axis. */
export function tile<A extends Operand>(
  x: A,
  repetitions: ShapeLike,
  ...surplus: []
): NDArray<DTypeOf<A>> {
  refuseSurplus('tile', surplus, 0);
  return arrayOf(linear.tile(sourceOf(x), repetitions));
}

/** The options of `norm`. */
export interface NormOptions<O extends DType = DType> extends OutOptions<O> {
  order?: number;
  axis?: reduce.Axes;
  keepdims?: boolean;
}

/** The vector norm of any order (2 by default), over all elements unless an axis is given. */
export function norm<A extends Operand, O extends DType = never>(
  x: A,
  order?: number | NormOptions<O>,
  axis?: reduce.Axes | NormOptions<O>,
  options?: NormOptions<O>,
): Result<O, FloatOf<DTypeOf<A>>> {
  const named = isPlainObject(order);
  const rest = named ? [order, axis, options] : [axis, options];
  const all: NormOptions = reduceOptions('norm', rest, ['order', 'axis', 'keepdims', 'out']);
  return deliver(
    'norm',
    reduce.norm(sourceOf(x), (named ? undefined : order) ?? all.order ?? 2, all),
    all.out,
  );
}

const receiver = <D extends DType>(caller: string, x: NDArray<D>): NDArray<D> =>
  checkArray(caller, x) as NDArray<D>;

/** As `x.astype(dtype)`. */
export function astype<T extends DType>(x: NDArray, dtype: T): NDArray<T> {
  return receiver('astype', x).astype(dtype);
}

/** As `x.copy()`. */
export function copy<D extends DType>(x: NDArray<D>): NDArray<D> {
  return receiver('copy', x).copy();
}

/** As `x.reshape(shape)`. */
export function reshape<D extends DType>(
  x: NDArray<D>,
  shape: ShapeLike,
  ...surplus: []
): NDArray<D> {
  refuseSurplus('reshape', surplus, 0);
  return receiver('reshape', x).reshape(shape);
}

/** As `x.transpose(axes)`. */
export function transpose<D extends DType>(x: NDArray<D>, axes?: readonly number[]): NDArray<D> {
  return axes === undefined ? receiver('transpose', x).T : receiver('transpose', x).transpose(axes);
}

/** As `x.broadcastTo(shape)`. */
export function broadcastTo<D extends DType>(
  x: NDArray<D>,
  shape: ShapeLike,
  ...surplus: []
): NDArray<D> {
  refuseSurplus('broadcastTo', surplus, 0);
  return receiver('broadcastTo', x).broadcastTo(shape);
}
