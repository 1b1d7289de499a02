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
import { checkArray, Handle } from './graph/handle.ts';
import * as elementwise from './ops/elementwise.ts';
import * as linear from './ops/linear.ts';
import { sourceOf, termOf } from './ops/operands.ts';
import * as reduce from './ops/reduce.ts';
import { checkOptions, isPlainObject, reduceOptions } from './options.ts';
import type { FloatOf, SumOf } from './promote.ts';
import type { ShapeLike } from './shape.ts';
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

export type Rule = keyof Rules<DType>;

export type UnaryFunction<R extends Rule> = <A extends Operand, O extends DType = never>(
  x: A,
  options?: OutOptions<O>,
) => Result<O, Rules<DTypeOf<A>>[R]>;

export type BinaryFunction<R extends Rule> = <
  A extends Operand,
  B extends Operand,
  O extends DType = never,
>(
  a: A,
  b: B,
  options?: OutOptions<O>,
) => Result<O, Rules<Common<A, B>>[R]>;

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

export const add = binary<'same'>('add');
export const sub = binary<'same'>('sub');
export const mul = binary<'same'>('mul');
/** True division: integers give floats. */
export const div = binary<'float'>('div');
/** Rounds the quotient down. Integer division by zero gives 0. */
export const floorDivide = binary<'widenBool'>('floorDivide');
/** Has the sign of the divisor. An integer remainder by zero is 0. */
export const remainder = binary<'widenBool'>('remainder');
export const pow = binary<'widenBool'>('pow');
/** NaN wins. */
export const maximum = binary<'same'>('maximum');
/** NaN wins. */
export const minimum = binary<'same'>('minimum');
export const bitwiseRightShift = binary<'same'>('bitwiseRightShift');
export const bitwiseLeftShift = binary<'same'>('bitwiseLeftShift');
export const bitwiseAnd = binary<'same'>('bitwiseAnd');
export const bitwiseOr = binary<'same'>('bitwiseOr');
export const bitwiseXor = binary<'same'>('bitwiseXor');
/** The magnitude of `a` with the sign of `b`. */
export const copysign = binary<'float'>('copysign');
/** The float next to `a` in the direction of `b`. */
export const nextafter = binary<'float'>('nextafter');
/** The angle of the point `(b, a)`, from -pi to pi. */
export const atan2 = binary<'float'>('atan2');
/** `sqrt(a * a + b * b)`, with no overflow or underflow on the way. */
export const hypot = binary<'float'>('hypot');
export const gt = binary<'bool'>('gt');
export const ge = binary<'bool'>('ge');
export const lt = binary<'bool'>('lt');
export const le = binary<'bool'>('le');
export const eq = binary<'bool'>('eq');
export const ne = binary<'bool'>('ne');

export const neg = unary<'same'>('neg');
export const abs = unary<'same'>('abs');
export const ceil = unary<'same'>('ceil');
export const floor = unary<'same'>('floor');
/** Halves go to the even neighbour. */
export const round = unary<'same'>('round');
export const trunc = unary<'same'>('trunc');
export const bitwiseInvert = unary<'same'>('bitwiseInvert');
export const acos = unary<'float'>('acos');
export const acosh = unary<'float'>('acosh');
export const asin = unary<'float'>('asin');
export const asinh = unary<'float'>('asinh');
export const atan = unary<'float'>('atan');
export const atanh = unary<'float'>('atanh');
export const cbrt = unary<'float'>('cbrt');
export const cos = unary<'float'>('cos');
export const cosh = unary<'float'>('cosh');
export const erf = unary<'float'>('erf');
export const exp = unary<'float'>('exp');
export const exp2 = unary<'float'>('exp2');
export const expm1 = unary<'float'>('expm1');
export const log = unary<'float'>('log');
export const log1p = unary<'float'>('log1p');
export const log2 = unary<'float'>('log2');
export const log10 = unary<'float'>('log10');
export const sin = unary<'float'>('sin');
export const sinh = unary<'float'>('sinh');
export const sqrt = unary<'float'>('sqrt');
export const tan = unary<'float'>('tan');
export const tanh = unary<'float'>('tanh');

export const sum = reduction<'sum'>('sum');
export const prod = reduction<'sum'>('prod');
export const mean = reduction<'float'>('mean');
export const max = reduction<'same'>('max');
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
export function tile<A extends Operand>(x: A, repetitions: ShapeLike): NDArray<DTypeOf<A>> {
  return arrayOf(linear.tile(sourceOf(x), repetitions));
}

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
export function reshape<D extends DType>(x: NDArray<D>, shape: ShapeLike): NDArray<D> {
  return receiver('reshape', x).reshape(shape);
}

/** As `x.transpose(axes)`. */
export function transpose<D extends DType>(x: NDArray<D>, axes?: readonly number[]): NDArray<D> {
  return axes === undefined ? receiver('transpose', x).T : receiver('transpose', x).transpose(axes);
}

/** As `x.broadcastTo(shape)`. */
export function broadcastTo<D extends DType>(x: NDArray<D>, shape: ShapeLike): NDArray<D> {
  return receiver('broadcastTo', x).broadcastTo(shape);
}
