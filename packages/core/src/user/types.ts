// How TypeScript follows dtypes through user functions. Nothing here exists at run time.
import type { NDArray } from '../array.ts';
import type { DeviceQueue } from '../device-queue.ts';
import type { DType, Scalar } from '../dtype.ts';
import type { DTypeOf, Operand } from '../types.ts';

/** What a traced function may return. */
export type Returned = NDArray | Scalar | readonly (NDArray | Scalar)[] | [];

type Trim<T> = T extends ` ${infer Rest}` | `${infer Rest} ` ? Trim<Rest> : T;
type Names<T> = T extends `${infer First},${infer Rest}`
  ? [Trim<First>, ...Names<Rest>]
  : [Trim<T>];
type Declared<S, Position> = S extends `${string}->${infer Outputs}`
  ? Names<Outputs>[Position & keyof Names<Outputs>]
  : DType;

type Output<R, S, Position> = NDArray<
  [S] extends [never] ? DTypeOf<R> : Declared<S, Position> & DType
>;

/** The arrays that a call gives, when the function returns `R` and has the signatures `S`. */
export type Outputs<R, S = never> = R extends readonly unknown[]
  ? { -readonly [Position in keyof R]: Output<R[Position], S, Position> }
  : Output<R, S, '0'>;

/** The options of a call to a ufunc or gufunc. */
export interface CallOptions<R = Returned> {
  /** Where to store the result, at once: a list, when the function returns one. */
  out?: R extends readonly unknown[] ? readonly (NDArray | undefined)[] : NDArray;
  /** Computes the result at once, on this queue. */
  queue?: DeviceQueue;
}

/** A call's result: the arrays given as `out`, else new ones. */
export type Delivered<Options, Natural> = Options extends { out: infer Out }
  ? Out extends NDArray | readonly NDArray[]
    ? Out
    : Natural
  : Natural;

/** A user's function, applied to arrays, scalars or host data. */
export interface Applicable<R = NDArray, S = never> {
  (...operands: Operand[]): Outputs<R, S>;
  <const Options extends CallOptions<R>>(
    ...args: [...operands: Operand[], options: Options]
  ): Delivered<Options, Outputs<R, S>>;
}

/** What the definition of a ufunc or gufunc takes. */
export interface SignatureOptions<S extends string = string> {
  /**
   * The dtypes that it takes and gives, as in `'float32,float32->float32'`. A call uses the one
   * that matches, else the first that its operands cast to safely.
   */
  signatures?: readonly S[];
}
