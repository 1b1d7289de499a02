import type { Entry } from '@lazuli/codegen';
import type { DType } from '@lazuli/core';
import type { Shape } from '../workloads.ts';

/** Timing one candidate on some shapes. It is plain data, to be sent to another process. */
export interface Job {
  readonly workload: string;
  readonly dtype: DType;
  /** Undefined for whatever the defaults pick. */
  readonly entry: Entry | undefined;
  /** Checked in full before anything is timed. */
  readonly probe: Shape;
  readonly shapes: readonly Shape[];
  /** Positions of the shapes on which even slow variations are timed. */
  readonly thorough: readonly number[];
  /** The time that the largest shapes should take. */
  readonly longestMs: number;
  /** How often the fastest options are timed again. */
  readonly repeats?: number;
  /** For shapes that grow: stop at the first that takes `longestMs`, and allow times of zero. */
  readonly isLadder?: boolean;
}

/**
 * Milliseconds by shape, then by the entry's options. One that was not worth timing has
 * `Infinity`. A shape that the entry cannot run has no options.
 */
export type Times = number[][];

/** Runs one job at a time. After any failure it is stopped, and another takes its place. */
export interface Worker {
  /** Compiles. Several workers do this at once. */
  prepare(job: Job): Promise<void>;
  /** Has the device to itself. `best` is the least time known for each shape. */
  measure(best: readonly number[]): Promise<Times>;
  stop(): void;
}

/** A candidate is not timed on a long shape if it was this much too slow on the nearest one. */
export const hopeless = 4;
