import { type BlockSize, blockCount, ceilDiv, type Target } from '@lazuli/codegen';
import type { MatmulStage, Problem } from '@lazuli/core/backend';
import { square } from './fragments.ts';
import type { Tiling } from './pipeline.ts';

export type TensorProfile = {
  warps: number;
  /** Each warp keeps 16 times this many rows of one operand in registers. */
  slabs: number;
  /** The other side of a block. */
  columns: number;
  /** Whether the right operand is the one in registers. That should be the larger one. */
  swap: number;
  /** Operands that a first pass rearranges: 0 none, 2 both; 1 the shared one, and the other if that pays. */
  pack: number;
  /** Groups that share each block of the result, followed by a second pass; 0 picks by shape. */
  splits: number;
};

/** Kernels count the words of packed tiles in 32 bits. */
export const maxPackedBytes = 2 ** 32;

export const splitCounts = [
  0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 512,
];

export function tilingOf(
  { warps, slabs, columns, swap }: TensorProfile,
  { dtype }: MatmulStage,
): Tiling {
  return {
    warps,
    slabs,
    columns,
    depth: dtype === 'float64' ? square : 2 * square,
    swap: swap === 1,
  };
}

export function blockOf({ warps, slabs, columns, depth, swap }: Tiling): BlockSize {
  const rows = warps * slabs * square;
  return swap ? { m: columns, n: rows, depth } : { m: rows, n: columns, depth };
}

/** An estimate. Sums take two registers each: a float64, or a float32 and its partial sum. */
export function registersOf({ warps, slabs, columns }: TensorProfile): number {
  return 44 + slabs * (columns + 48) + 8 * ceilDiv(columns / 8, warps);
}

export const groupsPerUnit = (profile: TensorProfile): number =>
  Math.max(1, Math.floor(2048 / (profile.warps * registersOf(profile))));

/** The count that ends soonest, by whole waves of groups, with a price on each group and each split. */
export function splitsFor(problem: Problem, size: BlockSize, slots: number): number {
  const blocks = blockCount(problem, size);
  const tiles = ceilDiv(problem.dims[problem.dims.length - 1], size.depth);
  const cost = (splits: number): number =>
    ceilDiv(blocks * splits, slots) * (ceilDiv(tiles, splits) + 3) +
    (splits > 1 ? 4 + (3 * blocks * splits) / slots : 0);
  let best = 1;
  for (let waves = 1; waves <= 4; waves++) {
    const splits = Math.floor(Math.min((waves * slots) / blocks, tiles / 2));
    if (splits > 1 && cost(splits) < cost(best)) best = splits;
  }
  return best;
}

/** The smaller operand is shared, in a block just wide enough for it, up to `widest`. */
export function profileFor(problem: Problem, widest: number, target: Target): TensorProfile {
  const [m, n, k] = problem.dims.slice(-3);
  const swap = m < n && m < widest ? 1 : 0;
  const columns = [16, 32, 64].find((width) => width >= Math.min(m, n, widest)) ?? widest;
  const work = blockCount(problem, { m: 128, n: 128, depth: k }) * ceilDiv(k, 256);
  const warps = columns >= 64 && Math.max(m, n) > 64 && work >= target.computeUnits / 2 ? 8 : 4;
  return { warps, slabs: 1, columns, swap, pack: 0, splits: 0 };
}
