import { dtypeInfo, type Problem, type SortStage } from '@lazuli/core/backend';
import type { Target } from '../driver.ts';
import type { Frame } from './frame.ts';
import { extraNames, MergeSort, type Sorting, type SortProfile, sortBytes } from './merge-sort.ts';
import { multiPass, type Pass } from './passes.ts';
import { ceilDiv, ceilPowerOfTwo, groupSizeFor, groupSizes, overLimits } from './template.ts';

/** A pass's variant is its kernel's place here. */
export const sortKernels = ['tiles', 'splits', 'merge'] as const;

export const sortSpace = { items: [3, 5, 7, 9, 11, 15, 19], groupSize: groupSizes };

export function invalidSort(sorting: Sorting, profile: SortProfile, target: Target) {
  return overLimits(profile.groupSize, sortBytes(sorting, profile), target);
}

export function defaultSort(sorting: Sorting, length: number, target: Target): SortProfile {
  const cpu = target.type === 'cpu';
  const wide = dtypeInfo[sorting.dtype].bytes === 8;
  let groupSize = groupSizeFor(target, cpu ? 64 : 256);
  // A team's size is a power of two, so the items decide how many slots a short row leaves empty.
  const slots = (items: number): number => items * ceilPowerOfTwo(length / items);
  const snug = { items: [9, 7, 5].reduce((a, b) => (slots(b) < slots(a) ? b : a)), groupSize };
  if (!cpu && length <= snug.items * groupSize && !invalidSort(sorting, snug, target)) return snug;
  // Larger tiles save rounds of merging, at the cost of registers.
  const large = { items: sorting.positions ? 11 : 15, groupSize };
  if (!cpu && !wide && length > 7 * groupSize && !invalidSort(sorting, large, target)) return large;
  while (groupSize > 1 && invalidSort(sorting, { items: 7, groupSize }, target))
    groupSize = groupSizeFor(target, groupSize / 2);
  return { items: 7, groupSize };
}

export function buildSort(frame: Frame, sorting: Sorting, profile: SortProfile, variant: number) {
  new MergeSort(frame, sorting, profile)[sortKernels[variant]]();
  return profile.groupSize;
}

/** A buffer, by its place among the stage's and the scratch, and the first element used. */
export interface Place {
  readonly buffer: number;
  readonly offset: number;
}

export interface SortJob {
  readonly rows: number;
  readonly length: number;
  readonly flip: number;
  readonly source: Place;
  /** Takes the sorted elements, or with positions their keys. Without it they are dropped. */
  readonly elements?: Place;
  readonly positions?: Place;
}

export const unused: Place = { buffer: -1, offset: 0 };

/** Gives a function that adds a buffer of so many bytes to `scratch`, which starts at place `first`. */
export const allocator =
  (scratch: number[], first: number) =>
  (size: number, isNeeded = true): Place =>
    isNeeded ? { buffer: first + scratch.push(size) - 1, offset: 0 } : unused;

/** Adds the bytes of the buffers that it needs to `scratch`, which starts at place `firstScratch`. */
export function sortPasses(
  sorting: Sorting,
  { items, groupSize }: SortProfile,
  job: SortJob,
  scratch: number[],
  firstScratch: number,
): Pass[] {
  const { rows, length, flip } = job;
  const tiles = ceilDiv(length, items * groupSize);
  const team = Math.min(ceilPowerOfTwo(length / items), groupSize);
  const rounds = Math.log2(ceilPowerOfTwo(tiles));
  const bytes = rows * length * dtypeInfo[sorting.dtype].bytes;
  const allocate = allocator(scratch, firstScratch);
  // Passes take turns with two sets of buffers, so that the last one writes the first set.
  const elements = [job.elements ?? allocate(rounds > 1 ? bytes : 8), allocate(bytes, rounds > 0)];
  const positions = [
    job.positions ?? unused,
    allocate(4 * rows * length, rounds > 0 && sorting.positions),
  ];
  const splits = allocate(4 * (rows * tiles + 1), rounds > 0);
  const pass = (kernel: (typeof sortKernels)[number], groups: number, round: number): Pass => {
    const own = (rounds - round) % 2;
    const from = round === 0 ? job.source : elements[1 - own];
    const [to, positionsFrom, positionsTo] = [elements[own], positions[1 - own], positions[own]];
    const values = {
      rows,
      length,
      tiles,
      flip,
      from: from.offset,
      to: to.offset,
      positionsFrom: positionsFrom.offset,
      positionsTo: positionsTo.offset,
      teamLog2: Math.log2(team),
      runTiles: (2 ** round) >> 1,
      keepsElements: round < rounds || job.elements ? 1 : 0,
    };
    return {
      groups,
      extras: extraNames.map((name) => values[name]),
      variant: sortKernels.indexOf(kernel),
      roles: [from, to, positionsFrom, positionsTo, splits].map(({ buffer }) => buffer),
    };
  };
  const passes = [pass('tiles', ceilDiv(rows, groupSize / team) * tiles, 0)];
  for (let round = 1; round <= rounds; round++) {
    passes.push(pass('splits', ceilDiv(rows * tiles, groupSize), round));
    passes.push(pass('merge', rows * tiles, round));
  }
  return passes;
}

export const sortingOf = ({ buffers, positions }: SortStage): Sorting => ({
  dtype: buffers[0].dtype,
  positions,
});

export function jobOf({ positions }: SortStage, { dims, offsets, scalars }: Problem): SortJob {
  const [source, result] = offsets.map((offset, buffer) => ({ buffer, offset }));
  const [rows, length] = dims;
  return { rows, length, flip: scalars[0], source, [positions ? 'positions' : 'elements']: result };
}

export const sort = multiPass<SortStage, SortProfile>({
  name: 'sort',
  space: sortSpace,
  compiled: ['items', 'groupSize'],
  invalid: (profile, stage, target) => invalidSort(sortingOf(stage), profile, target),
  defaultProfile: (stage, { dims }, target) => defaultSort(sortingOf(stage), dims[1], target),
  passes(stage, problem, profile) {
    const [job, first] = [jobOf(stage, problem), stage.buffers.length];
    const scratch: number[] = [];
    return { passes: sortPasses(sortingOf(stage), profile, job, scratch, first), scratch };
  },
  build: (frame, profile, variant) => buildSort(frame, sortingOf(frame.stage), profile, variant),
});
