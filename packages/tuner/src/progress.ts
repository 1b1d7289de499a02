import type { DeviceIdentity } from '@lazuli/codegen';
import { FormatError } from '@lazuli/core';
import * as v from 'valibot';
import { keyOf, type Trial } from './learn/search.ts';
import { indexOfLeast } from './numbers.ts';
import type { Range } from './subject.ts';
import type { Shape } from './workloads.ts';

/** The search of one class, so far. */
export interface SearchState {
  readonly range: Range;
  readonly shapes: readonly Shape[];
  /** One with no times and no failure is still to be tried. */
  readonly trials: readonly Trial[];
  /** Whether a model came of it. */
  readonly trained: boolean;
}

/** By class of stage. */
export type Progress = Readonly<Record<string, SearchState>>;

const header = { format: 'lazuli-progress', version: 1 } as const;
const positive = v.pipe(v.number(), v.gtValue(0));
const size = v.pipe(positive, v.integer(), v.maxValue(2 ** 31 - 1));

const labelOf = ({ backend, name }: DeviceIdentity): string => `${backend} (${name})`;

const schema = v.object({
  format: v.literal(header.format),
  version: v.literal(header.version),
  classes: v.record(
    v.string(),
    v.object({
      range: v.object({ least: positive, most: positive, elements: positive }),
      shapes: v.pipe(v.array(v.array(size)), v.nonEmpty()),
      trials: v.array(
        v.object({
          template: v.string(),
          profile: v.record(v.string(), v.number()),
          // JSON writes Infinity as null.
          times: v.array(v.nullish(positive, Infinity)),
          failure: v.optional(v.string()),
        }),
      ),
      trained: v.boolean(),
    }),
  ),
});

export function parseProgress(json: string, device: DeviceIdentity): Progress {
  try {
    const forDevice = v.object({ ...schema.entries, device: v.literal(labelOf(device)) });
    return v.parse(forDevice, JSON.parse(json)).classes;
  } catch (cause) {
    throw new FormatError(`it is not this tuner's progress: ${(cause as Error).message}`, {
      cause,
    });
  }
}

export const printProgress = (classes: Progress, device: DeviceIdentity): string =>
  JSON.stringify({ ...header, device: labelOf(device), classes }, (key, value) =>
    key === 'times' ? value.map((time: number) => Number(time.toPrecision(4))) : value,
  );

/** Keeps the work of both. Timings on other shapes cannot be compared, but their winners are kept. */
export function mergeProgress(theirs: Progress, ours: Progress): Progress {
  const merged = { ...theirs };
  for (const [name, own] of Object.entries(ours)) {
    const other = theirs[name] ?? own;
    let { trials } = other;
    if (JSON.stringify(other.shapes) !== JSON.stringify(own.shapes)) {
      const winners = other.shapes.map((_, i) =>
        indexOfLeast(trials.map(({ times }) => times[i] ?? Infinity)),
      );
      trials = trials
        .filter(({ times }, i) => times.length === 0 || winners.includes(i))
        .map((trial) => ({ ...trial, times: [] }));
    }
    const distinct = new Map([...trials, ...own.trials].map((trial) => [keyOf(trial), trial]));
    merged[name] = {
      ...own,
      trials: [...distinct.values()],
      trained: own.trained || other.trained,
    };
  }
  return merged;
}
