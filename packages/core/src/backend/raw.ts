import type { DType } from '../dtype.ts';
import type { Kernel, Timing } from './interface.ts';

export interface RawBuffer {
  readonly name: string;
  readonly dtype: DType;
  readonly written: boolean;
}

/** What a raw kernel's entry point binds. */
export interface RawSignature {
  readonly buffers: readonly RawBuffer[];
  /** How many 32-bit argument words follow them. */
  readonly words: number;
  readonly groupSize: number;
}

export interface RawProgram<Buffer> {
  readonly kernel: Kernel;
  launch(
    buffers: readonly Buffer[],
    words: readonly number[],
    groups: number,
    timed: boolean,
  ): Timing | Promise<Timing> | undefined;
}

/** Spells the frame that core puts round a user's own code, and compiles the whole. */
export interface RawCompiler<Buffer> {
  readonly language: 'opencl' | 'wgsl';
  /** The dtypes that the language has on this device. */
  readonly types: Readonly<Partial<Record<DType, string>>>;
  readonly maxGroupSize: number;
  /** Comes first in the source. */
  readonly header: string;
  /** Opens the entry point, and defines the int32s `group_id` and `local_id`. A `}` closes it. */
  open(signature: RawSignature): string;
  /** An expression for the scalar whose bits start at an argument word. */
  word(index: number, dtype: DType): string;
  declare(name: string, dtype: DType, value: string, mutable: boolean): string;
  compile(source: string, signature: RawSignature): RawProgram<Buffer>;
}
