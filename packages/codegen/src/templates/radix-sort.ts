import { dtypeInfo, type SortStage } from '@lazuli/core/backend';
import type { Target } from '../driver.ts';
import type { Frame } from './frame.ts';
import { multiPass, type Pass } from './passes.ts';
import { RadixKernels, type RadixSorting, radixExtras, radixKernels } from './radix-kernels.ts';
import { digitBits, radix, rankBytes } from './radix-rank.ts';
import { SelectKernels, selectKernels, selectPasses, selects } from './radix-select.ts';
import { allocator, jobOf, type Place, type SortJob, sortingOf, unused } from './sort.ts';
import { ceilDiv, overLimits, type VendorTemplate } from './template.ts';

export type RadixProfile = {
  /** Elements that each of a group's 256 threads holds. A row that fits them takes one launch. */
  items: number;
  /** Groups for each compute unit, which then loop over the tiles; 0 gives each tile a group. */
  groupsPerUnit: number;
};

const space = { items: [4, 8, 12, 16, 24, 32], groupsPerUnit: [0, 2, 4, 8, 16, 32] };

/** For rows of several tiles. */
export const longRadix: RadixProfile = { items: 16, groupsPerUnit: 16 };
const hugeRadix: RadixProfile = { ...longRadix, items: 32 };

/** Up to this many parts of a row, each adds up the counts for itself, which spares a launch. */
const fewParts = 64;

export const invalidRadix = ({ items }: RadixProfile, target: Target): string | undefined =>
  overLimits(radix, rankBytes(items), target);

export interface RadixJob extends SortJob {
  /** With a capped sorting, the greatest key. */
  readonly ceiling?: number;
  /** Words that travel with the elements in place of their positions. */
  readonly carried?: Place;
}

export function buildRadix(frame: Frame, sorting: RadixSorting, items: number, variant: number) {
  new RadixKernels(frame, sorting, items)[radixKernels[variant]]();
  return radix;
}

/** As `sortPasses`. A pass's variant is its kernel's place in `radixKernels`. */
export function radixPasses(
  sorting: RadixSorting,
  { items, groupsPerUnit }: RadixProfile,
  job: RadixJob,
  scratch: number[],
  firstScratch: number,
  target: Target,
): Pass[] {
  const { rows, length, flip, ceiling = 0 } = job;
  const { bytes } = dtypeInfo[sorting.dtype];
  const digits = ceilDiv(sorting.capped ? 32 - Math.clz32(ceiling | 1) : 8 * bytes, digitBits);
  const tiles = ceilDiv(length, items * radix);
  const wanted = groupsPerUnit === 0 ? tiles : ceilDiv(groupsPerUnit * target.computeUnits, rows);
  const partLength = ceilDiv(tiles, wanted) * items * radix;
  const parts = ceilDiv(length, partLength);
  const rounds = tiles === 1 ? 1 : digits;

  const allocate = allocator(scratch, firstScratch);
  const size = rounds > 1 ? rows * length : 1;
  // Rounds take turns with two sets of buffers, so that the last one writes the first set.
  const elements = [job.elements ?? allocate(size * bytes), allocate(size * bytes, rounds > 1)];
  const positions = [job.positions ?? unused, allocate(4 * size, sorting.positions)];
  const tallies = allocate(4 * rows * radix * (parts + 1), tiles > 1);

  const passes: Pass[] = [];
  for (let round = 0; round < rounds; round++) {
    const own = (rounds - 1 - round) % 2;
    const from = round === 0 ? job.source : elements[1 - own];
    const positionsFrom = (round === 0 && job.carried) || positions[1 - own];
    const values = {
      length,
      parts,
      partLength,
      flip,
      ceiling,
      shift: digitBits * (tiles === 1 ? digits : round),
      from: from.offset,
      to: elements[own].offset,
      positionsFrom: positionsFrom.offset,
      positionsTo: positions[own].offset,
      carries: round > 0 || job.carried ? 1 : 0,
      keepsElements: round < rounds - 1 || job.elements ? 1 : 0,
      totals: parts > fewParts ? rows * radix * parts : 0,
    };
    const extras = radixExtras.map((name) => values[name]);
    const places = [from, elements[own], positionsFrom, positions[own], tallies];
    const roles = places.map(({ buffer }) => buffer);
    const add = (kernel: (typeof radixKernels)[number], groups: number): void => {
      passes.push({ groups, extras, variant: radixKernels.indexOf(kernel), roles });
    };
    if (tiles > 1) add('counts', rows * parts);
    if (parts > fewParts) add('offsets', rows * radix);
    add(tiles > 1 ? 'move' : 'whole', rows * parts);
  }
  return passes;
}

/** The profile with the least tile that holds a whole row, if the device has room for one. */
function wholeProfile(length: number, target: Target): RadixProfile | undefined {
  const items = space.items.find((count) => count * radix >= length);
  const profile = items === undefined ? undefined : { ...longRadix, items };
  return profile && !invalidRadix(profile, target) ? profile : undefined;
}

/** A stable sort by bytes, or a search where only a few ranks are wanted. It needs groups of 256 threads, and 18 KiB of local memory. */
export const radixSort: VendorTemplate<SortStage, RadixProfile> = {
  ...multiPass<SortStage, RadixProfile>({
    name: 'sort-radix',
    space,
    compiled: ['items'],
    invalid: (profile, _stage, target) => invalidRadix(profile, target),
    defaultProfile({ buffers }, { dims: [rows, length] }, target) {
      // Larger tiles write longer runs, which pays once the cache no longer joins them.
      const isHuge = rows * length >= 2 ** 23 && dtypeInfo[buffers[0].dtype].bytes === 4;
      const long = isHuge && !invalidRadix(hugeRadix, target) ? hugeRadix : longRadix;
      return wholeProfile(length, target) ?? long;
    },
    passes(stage, problem, profile, target) {
      if (selects(stage, problem)) return selectPasses(stage, problem, target, radixKernels.length);
      const scratch: number[] = [];
      const [job, first] = [jobOf(stage, problem), stage.buffers.length];
      return {
        passes: radixPasses(sortingOf(stage), profile, job, scratch, first, target),
        scratch,
      };
    },
    build(frame, { items }, variant) {
      if (variant < radixKernels.length)
        return buildRadix(frame, sortingOf(frame.stage), items, variant);
      new SelectKernels(frame)[selectKernels[variant - radixKernels.length]]();
      return radix;
    },
  }),
  accepts: (stage, { dims }, target) =>
    stage.kind === 'sort' && dims[1] > radix && !invalidRadix(longRadix, target),
  prefers(stage, problem, target) {
    const [, length] = problem.dims;
    // Merging takes more rounds as rows grow, and this takes one for each byte.
    if (target.type === 'cpu' || length <= (stage.positions ? 2304 : 1792)) return false;
    if (selects(stage, problem)) return true;
    const wide = dtypeInfo[stage.buffers[0].dtype].bytes === 8;
    return wide ? length >= 2 ** 22 : !!wholeProfile(length, target) || length >= 2 ** 16;
  },
};
