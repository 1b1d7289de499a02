// How TypeScript follows dtypes through calls. Nothing here exists at run time.

import type { NDArray } from './array.ts';
import type { Device } from './device.ts';
import type { DType, Scalar } from './dtype.ts';
import type { AnyTypedArray, HostData } from './host.ts';
import type { Precision } from './ops/linear.ts';
import type { Axes } from './ops/reduce.ts';
import type { Correction } from './ops/statistics.ts';
import type { Promote } from './promote.ts';

interface Typed<D> {
  readonly dtype: D;
}

interface TypedArrayDTypes {
  Int8Array: 'int8';
  Uint8Array: 'uint8';
  Uint8ClampedArray: 'uint8';
  Int16Array: 'int16';
  Uint16Array: 'uint16';
  Int32Array: 'int32';
  Uint32Array: 'uint32';
  BigInt64Array: 'int64';
  BigUint64Array: 'uint64';
  Float32Array: 'float32';
  Float64Array: 'float64';
}

/** The innermost items of nested lists. Recursive list types stop at a fixed depth. */
type Leaf<T, Depth extends unknown[] = []> = T extends readonly (infer Item)[]
  ? Depth['length'] extends 9
    ? never
    : Leaf<Item, [...Depth, 0]>
  : T;

type LeafDType<T> =
  T extends Typed<infer D extends DType>
    ? D
    : T extends AnyTypedArray
      ? TypedArrayDTypes[T[typeof Symbol.toStringTag]]
      : T extends boolean
        ? 'bool'
        : T extends bigint
          ? 'int64'
          : 'float32';

/** The dtype of an array, or the default one of host data. */
export type DTypeOf<T> = [Leaf<T>] extends [never] ? 'float32' : LeafDType<Leaf<T>>;

type IsWeak<T> = [Leaf<T>] extends [Scalar] ? true : false;
type Beside<D extends DType, Weak> = D extends 'bool' ? DTypeOf<Weak> : D;

/** The dtype that an array of `D` and an operand have in common. */
export type With<D extends DType, B> =
  IsWeak<B> extends true ? Beside<D, B> : Promote<D, DTypeOf<B>>;

/** The dtype that two operands have in common. */
export type Common<A, B> =
  IsWeak<A> extends true
    ? IsWeak<B> extends true
      ? Promote<DTypeOf<A>, DTypeOf<B>>
      : With<DTypeOf<B>, A>
    : With<DTypeOf<A>, B>;

export type WidenBool<D extends DType> = D extends 'bool' ? 'int8' : D;

/** The dtype of `out` or of the `dtype` option when one was given, else the natural one. */
export type Chosen<Given extends DType, Natural extends DType> = [Given] extends [never]
  ? Natural
  : Given;

/** What every function that makes an array takes. */
export interface CreationOptions<D extends DType = DType> {
  dtype?: D;
  device?: Device;
}

export interface ReduceSettings<D extends DType> {
  axis?: Axes;
  /** Keeps each reduced axis, with length 1. */
  keepdims?: boolean;
  /** For `sum`, `prod` and `mean`, the dtype to accumulate in; for the others, of the result. */
  dtype?: D;
}

/** An array, a JS scalar, or host data. */
export type Operand = NDArray | HostData;

/** What an operation that can store its result takes. */
export interface OutOptions<O extends DType = DType> {
  /** Where to store the result, at once. It is also returned. */
  out?: NDArray<O>;
}

/** The options of `matmul` and `dot`. */
export interface MatmulOptions<O extends DType = DType> extends OutOptions<O> {
  /** `'ieee'` forbids tensor cores. */
  precision?: Precision;
}

/** The options of `sum` and the other reductions. */
export interface ReduceOptions<G extends DType = DType, O extends DType = DType>
  extends ReduceSettings<G>,
    OutOptions<O> {}

export type WithAxis<Options> = [options?: Options] | [axis: Axes | undefined, options?: Options];

/** An axis or axes, options, or both. */
export type ReduceArguments<G extends DType, O extends DType> = WithAxis<ReduceOptions<G, O>>;
export type SpreadArguments<G extends DType, O extends DType> = WithAxis<
  ReduceOptions<G, O> & Correction
>;
export type TestArguments<O extends DType> = WithAxis<Omit<ReduceOptions<never, O>, 'dtype'>>;

export type Result<O extends DType, Natural extends DType> = NDArray<NoInfer<Chosen<O, Natural>>>;
export type Reduced<G extends DType, O extends DType, Natural extends DType> = Result<
  O,
  Chosen<G, Natural>
>;
