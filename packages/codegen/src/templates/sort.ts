import { dtypeInfo, type SortStage } from '@lazuli/core/backend';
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

/** One sort. Buffers are given by their place among the stage's and the scratch. */
export interface SortJob {
  readonly rows: number;
  readonly length: number;
  readonly flip: number;
  readonly source: number;
  readonly offset: number;
  /** Takes the sorted elements, or with positions their keys. Without it they are dropped. */
  readonly elements?: number;
  readonly positions?: number;
}

/** `allocate` adds a scratch buffer of some bytes, and gives its place. */
export function sortPasses(
  sorting: Sorting,
  { items, groupSize }: SortProfile,
  job: SortJob,
  allocate: (bytes: number) => number,
): Pass[] {
  const { rows, length } = job;
  const tiles = ceilDiv(length, items * groupSize);
  const team = Math.min(ceilPowerOfTwo(length / items), groupSize);
  const rounds = Math.log2(ceilPowerOfTwo(tiles));
  const bytes = rows * length * dtypeInfo[sorting.dtype].bytes;
  // Passes take turns with two sets of buffers, so that the last one writes the first set.
  const elements = [job.elements ?? allocate(rounds > 1 ? bytes : 4)];
  const positions = [job.positions ?? -1, -1];
  let splits = -1;
  if (rounds > 0) {
    elements.push(allocate(bytes));
    if (sorting.positions) positions[1] = allocate(4 * rows * length);
    splits = allocate(4 * (rows * tiles + 1));
  }
  const pass = (kernel: (typeof sortKernels)[number], groups: number, round: number): Pass => {
    const to = (rounds - round) % 2;
    const values = {
      ...job,
      tiles,
      teamLog2: Math.log2(team),
      runTiles: (2 ** round) >> 1,
      keepsElements: round < rounds || job.elements !== undefined ? 1 : 0,
    };
    const from = round === 0 ? job.source : elements[1 - to];
    return {
      groups,
      extras: extraNames.map((name) => values[name]),
      variant: sortKernels.indexOf(kernel),
      roles: [from, elements[to], positions[1 - to], positions[to], splits],
    };
  };
  const passes = [pass('tiles', ceilDiv(rows, groupSize / team) * tiles, 0)];
  for (let round = 1; round <= rounds; round++) {
    passes.push(pass('splits', ceilDiv(rows * tiles, groupSize), round));
    passes.push(pass('merge', rows * tiles, round));
  }
  return passes;
}

const sortingOf = ({ buffers, positions }: SortStage): Sorting => ({
  dtype: buffers[0].dtype,
  positions,
});

export const sort = multiPass<SortStage, SortProfile>({
  name: 'sort',
  space: sortSpace,
  compiled: ['items', 'groupSize'],
  invalid: (profile, stage, target) => invalidSort(sortingOf(stage), profile, target),
  defaultProfile: (stage, { dims }, target) => defaultSort(sortingOf(stage), dims[1], target),
  passes(stage, { dims: [rows, length], offsets: [offset], scalars: [flip] }, profile) {
    const scratch: number[] = [];
    const allocate = (bytes: number): number => stage.buffers.length + scratch.push(bytes) - 1;
    const result = stage.positions ? { positions: 1 } : { elements: 1 };
    const job = { rows, length, flip, source: 0, offset, ...result };
    return { passes: sortPasses(sortingOf(stage), profile, job, allocate), scratch };
  },
  build: (frame, profile, variant) => buildSort(frame, sortingOf(frame.stage), profile, variant),
});
