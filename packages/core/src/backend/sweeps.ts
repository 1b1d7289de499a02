import type { StageBase } from './stage.ts';

/**
 * The nodes that are computed a whole axis at a time, and so are never fused into their readers.
 * Their inputs have 32 or 64 bits, except that `scatter` takes any dtype.
 * - `cumsum` and `cumprod` are running totals along axis number `value`. A node that is one longer
 *   there than its input starts with the identity.
 * - `sort` and `argsort` order the last axis, falling if `value` is 1. They are stable, and either
 *   way -0 equals 0 and NaN is last.
 * - `scatter` and `scatterAdd` take a base `[a, n, b]`, int32 indices `[m]` and values `[a, m, b]`.
 *   The last of equal indices wins, or all are added. An index outside `0..n - 1` is skipped.
 */
const sweeps = ['cumsum', 'cumprod', 'sort', 'argsort', 'scatter', 'scatterAdd'] as const;

export type SweepName = (typeof sweeps)[number];

const names: ReadonlySet<string> = new Set(sweeps);

export const isSweep = (op: string): op is SweepName => names.has(op);
export const isScatter = (op: string): boolean => op === 'scatter' || op === 'scatterAdd';

/** The one store takes the running totals of the body's output along the last axis. */
export interface ScanStage extends StageBase {
  readonly kind: 'scan';
  readonly op: 'sum' | 'prod';
  /** The store also takes the identity, one step before the start of each row. */
  readonly initial: boolean;
}

/**
 * Sorts each row of access 0 into access 1: its values, or their int32 positions. Both are dense
 * `[rows, length]`. Scalar 0 has every bit set for a falling order, and is otherwise 0.
 */
export interface SortStage extends StageBase {
  readonly kind: 'sort';
  readonly positions: boolean;
}

/**
 * Updates access 2 in place with the values of access 1. The axes are `[a, m, b]`, but along the
 * middle one the target is addressed by the indices of access 0, which are dense. Scalar 0 is the
 * target's length there.
 */
export interface ScatterStage extends StageBase {
  readonly kind: 'scatter';
  readonly adds: boolean;
}

export type SweepStage = ScanStage | SortStage | ScatterStage;
