import type { DType } from '../dtype.ts';
import type { OpName, ReductionName } from '../op-table.ts';
import type { SweepStage } from './sweeps.ts';

interface Applied<Op> {
  readonly op: Op;
  readonly dtype: DType;
  /** Positions of earlier instructions. */
  readonly args: readonly number[];
}

/** An instruction that computes a value from others. */
export type Computation =
  | Applied<OpName>
  /** The element of `stage.buffers[buffer]` at an int32 address, which the program keeps in range. */
  | (Applied<'gather'> & { readonly buffer: number });

/**
 * The parts of a loop, which only a map stage has, in their order. Loops nest.
 * - `state(initial)` is a variable. After the loop, it has its final value.
 * - `while()` starts the test, and `do(condition)` leaves the loop or starts the body.
 * - Each `next(state, value)` takes effect at `end()`, which goes back to the test.
 */
export type Control =
  Applied<'state'> | Applied<'while'> | Applied<'do'> | Applied<'next'> | Applied<'end'>;

/** One step of a scalar program. */
export type Instruction =
  | Computation
  | Control
  /** False where a kernel runs the program at a point that does not exist, as in a spare lane. */
  | { readonly op: 'live'; readonly dtype: DType }
  /** The element that an access addresses. */
  | { readonly op: 'load'; readonly dtype: DType; readonly access: number }
  /** The address itself, as int32, of an access with no buffer. */
  | { readonly op: 'index'; readonly dtype: DType; readonly access: number }
  /** `problem.scalars[word]` holds its bits, extended to 32; 64 bits take two words, low first. */
  | { readonly op: 'scalar'; readonly dtype: DType; readonly word: number }
  /** In an epilogue, the reduction's or the product's result for this element. */
  | { readonly op: 'result'; readonly dtype: DType };

export interface ScalarProgram {
  readonly instructions: readonly Instruction[];
  readonly outputs: readonly number[];
}

/** The class of a stride: 0, 1, or anything else (negative too). */
export type Step = 'zero' | 'unit' | 'any';

/** The layout class of one way of walking a buffer. Its offset and strides are in the `Problem`. */
export interface Access {
  /** A position in `stage.buffers`, or -1 for an `index` instruction. */
  readonly buffer: number;
  /** One for each axis of the stage. */
  readonly steps: readonly Step[];
  /**
   * Exactly one step is `unit`, the offset and the other strides are multiples of four, and the
   * buffer is padded: any aligned four elements that hold a valid one may be loaded together.
   */
  readonly aligned: boolean;
}

export interface StageBase {
  /** The number of axes, after merging all that can be merged. The last is the fastest. */
  readonly rank: number;
  /**
   * Each buffer appears once. One that is written is read only at the element being written, by
   * the body, or at elements that the stage does not write.
   */
  readonly buffers: readonly { readonly dtype: DType; readonly written: boolean }[];
  readonly accesses: readonly Access[];
  /** Computes the stored values: the whole work of a map, the epilogue of the others. */
  readonly body: ScalarProgram;
  /** The access that takes each output of `body`. */
  readonly stores: readonly number[];
}

/** Runs `body` at every point. The rank is at least 1. */
export interface MapStage extends StageBase {
  readonly kind: 'map';
  /**
   * A buffer of two uint32 words, for a check of indices. `body` then has two more outputs, and each
   * word takes the greatest of one of them over the points where the first is not 0; with no such
   * point, 0. Only a backend with `limits.checksIndices` is given one.
   */
  readonly guard?: number;
}

/**
 * Folds the one output of `producer` over the last `reducedRank` axes (at least 1), then runs
 * `body` at each point of the axes before them (perhaps none).
 */
export interface ReduceStage extends StageBase {
  readonly kind: 'reduce';
  readonly op: ReductionName;
  readonly reducedRank: number;
  readonly producer: ScalarProgram;
}

/**
 * The axes are the batch (perhaps none), then m, n and k. Sums `left * right` over k in `dtype`
 * (never bool), then runs `body`. `left` does not move along n, nor `right` along m.
 */
export interface MatmulStage extends StageBase {
  readonly kind: 'matmul';
  readonly dtype: DType;
  readonly left: number;
  readonly right: number;
  readonly precision: 'default' | 'ieee';
}

/**
 * Runs `body` at every point, where its nth `result` is the nth fold of the point's row: the last
 * axis. A store that does not move along the row takes a value that is the same all along it.
 * Only a backend with `limits.rowLength` is given one.
 */
export interface RowStage extends StageBase {
  readonly kind: 'rows';
  /** `operand` is the position of an earlier instruction. */
  readonly folds: readonly { readonly op: ReductionName; readonly operand: number }[];
}

/** What one fused step computes. It is plain data with no buffers, sizes or scalar values. */
export type Stage = MapStage | ReduceStage | MatmulStage | RowStage | SweepStage;

/** The numbers that make a stage one concrete job. Offsets and strides count elements. */
export interface Problem {
  /** The length of each axis; none is zero. A reduction may span over 2^32 points in all. */
  readonly dims: readonly number[];
  /** One for each access. */
  readonly offsets: readonly number[];
  /** The stride of access `a` along axis `d` is at `a * rank + d`. */
  readonly strides: readonly number[];
  /** Unsigned 32-bit words. */
  readonly scalars: readonly number[];
  /** In a rising sort of values, the only positions of each row that will be read, in order. */
  readonly ranks?: readonly number[];
}
