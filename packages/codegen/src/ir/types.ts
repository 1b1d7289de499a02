import type { DType } from '@lazuli/core/backend';
import type { Value } from './value.ts';

/** The types of values. Narrower integers exist only in memory, and load as `i32` or `u32`. */
export type Type = 'bool' | 'i32' | 'u32' | 'i64' | 'u64' | 'f32' | 'f64';

export const valueTypes: Readonly<Record<DType, Type>> = {
  bool: 'bool',
  int8: 'i32',
  uint8: 'u32',
  int16: 'i32',
  uint16: 'u32',
  int32: 'i32',
  uint32: 'u32',
  int64: 'i64',
  uint64: 'u64',
  float32: 'f32',
  float64: 'f64',
};

export const isFloatType = (type: Type): boolean => type === 'f32' || type === 'f64';
export const isSignedType = (type: Type): boolean => type === 'i32' || type === 'i64';
export const isWideType = (type: Type): boolean => type.endsWith('64');

/** Operations with no side effects. `Value` documents each. */
export type Primitive =
  | 'add'
  | 'sub'
  | 'mul'
  | 'div'
  | 'rem'
  | 'fma'
  | 'neg'
  | 'abs'
  | 'min'
  | 'max'
  | 'sqrt'
  | 'floor'
  | 'ceil'
  | 'trunc'
  | 'rint'
  | 'and'
  | 'or'
  | 'xor'
  | 'not'
  | 'shl'
  | 'shr'
  | 'clz'
  | 'popcount'
  | 'lt'
  | 'le'
  | 'eq'
  | 'ne'
  | 'select'
  | 'convert'
  | 'bitcast'
  | 'copy';

/** Float functions with C's meaning. A target has them built in, or gets the math library's. */
export type MathName =
  | 'acos'
  | 'acosh'
  | 'asin'
  | 'asinh'
  | 'atan'
  | 'atan2'
  | 'atanh'
  | 'cbrt'
  | 'cos'
  | 'cosh'
  | 'erf'
  | 'exp'
  | 'exp2'
  | 'expm1'
  | 'fmod'
  | 'hypot'
  | 'log'
  | 'log1p'
  | 'log2'
  | 'log10'
  | 'pow'
  | 'sin'
  | 'sinh'
  | 'tan'
  | 'tanh';

/** A buffer bound to the kernel, or an array shared by a workgroup. */
export interface Memory {
  readonly space: 'global' | 'local';
  readonly dtype: DType;
  readonly written: boolean;
  /** The element count of a local array. */
  readonly length?: number;
}

/** A `u32` that the launch supplies. Workgroups are numbered along one axis. */
export type Input = 'localId' | 'groupId' | { readonly word: number };

/** Neither depends on the order of the threads. Sums wrap. */
export type Atomic = 'add' | 'max';

export type Statement =
  | { kind: 'let'; result: Value; op: Primitive; args: Value[] }
  | { kind: 'math'; result: Value; name: MathName; args: Value[] }
  | { kind: 'call'; results: Value[]; callee: Func; args: Value[] }
  | { kind: 'input'; result: Value; input: Input }
  | { kind: 'var'; variable: Value; initial: Value }
  | { kind: 'set'; variable: Value; value: Value }
  /** One, two or four neighbouring elements. The `i32` index is a multiple of that count. */
  | { kind: 'load'; results: Value[]; memory: Memory; index: Value }
  /**
   * With a `mask`, which only `packNarrowMemory` gives, one word is stored and only in those bits.
   * Other threads may be storing the rest. With `atomic`, one `u32` is joined with what is there.
   */
  | { kind: 'store'; values: Value[]; memory: Memory; index: Value; mask?: Value; atomic?: Atomic }
  | { kind: 'if'; condition: Value; body: Statement[]; otherwise: Statement[] }
  /** Runs `test`, leaves unless `condition` holds, runs `body`, and repeats. */
  | { kind: 'while'; test: Statement[]; condition: Value; body: Statement[] }
  /**
   * Text in the target's assembly language, for a backend's own templates. `%0`, `%1` and so on
   * name the results, then the variables that it updates, then the arguments, then the address
   * of the buffer.
   */
  | {
      kind: 'assembly';
      text: string;
      results: Value[];
      updates: Value[];
      args: Value[];
      buffer?: Memory;
    }
  /**
   * The `u32` `args[0]` of the thread whose local id differs by the bits of `args[1]`, which is
   * below the least subgroup size. Every thread must reach it.
   */
  | { kind: 'shuffle'; result: Value; args: Value[] }
  /** Orders the workgroup's accesses to local memory. Every thread must reach it. */
  | { kind: 'barrier' };

/** A pure function: no memory, inputs or barriers, and no values from outside. */
export interface Func {
  readonly name: string;
  readonly parameters: readonly Value[];
  readonly body: readonly Statement[];
  readonly results: readonly Value[];
}

export interface KernelIR {
  readonly name: string;
  readonly groupSize: number;
  /** In binding order. */
  readonly buffers: readonly Memory[];
  readonly locals: readonly Memory[];
  /** How many argument words the launch supplies. */
  readonly words: number;
  readonly body: readonly Statement[];
}
