import type { Entry } from '@lazuli/codegen';
import type { DType, ForcedProfiles } from '@lazuli/core';
import type { Learnt, Lesson } from '../model/lesson.ts';
import type { Shape } from '../workloads.ts';

/** Undefined for whatever the defaults pick. */
export type Rival = ForcedProfiles | undefined;

/** Jobs are plain data, to be sent to another process. */
export interface JobBase {
  readonly workload: string;
  readonly dtype: DType;
  /** Checked in full before anything is timed. */
  readonly probe: Shape;
  readonly shapes: readonly Shape[];
  /** The time that the largest shapes should take. */
  readonly longestMs: number;
  /** Its class's claim on the device's time, beside the others'. */
  readonly share: number;
}

/** Times one candidate on all the shapes, and its variations where they have a chance. */
export interface Survey extends JobBase {
  readonly entry: Entry;
  /** Whether to time even what seems to have little chance. */
  readonly thorough: boolean;
}

/** Times the rivals for each shape in turn, and gives the median of some rounds. The favourite is first. */
export interface Race extends JobBase {
  readonly rivals: readonly (readonly Rival[])[];
  readonly rounds: number;
  /** For shapes that grow: stop at the first that takes `longestMs`, and allow times of zero. */
  readonly isLadder?: boolean;
}

export type Job = Survey | Race;

/**
 * Milliseconds by shape, then by the entry's options or by rival. One that was not worth timing has
 * `Infinity`. A shape that the entry cannot run has no options.
 */
export type Times = number[][];

/** Does one thing at a time. After any failure it is stopped, and another takes its place. */
export interface Worker {
  /** Compiles. Several workers do this at once. */
  prepare(job: Job): Promise<void>;
  /** Has the device to itself. `best` is the least time known or expected for each shape. */
  measure(best: readonly number[]): Promise<Times>;
  /** Needs no device, only a core. */
  learn(lesson: Lesson): Promise<Learnt[]>;
  stop(): void;
}

/** A candidate is never timed on a long shape if it was this much too slow on the nearest ones. */
export const hopeless = 4;
