import { lowerProgram, resolveProfile, type Tunable } from '@lazuli/codegen';
import {
  dtypeInfo,
  type MatmulStage,
  type PreparedStage,
  type Problem,
  type ReduceStage,
} from '@lazuli/core/backend';
import type { Block } from '../runtime/heap.ts';
import { type CpuTarget, Job, type Machine } from '../runtime/machine.ts';
import { countTiles, powerOfTwo, powersOfTwo } from './costs.ts';
import { secondPass } from './fold.ts';
import {
  defineGemm,
  PANEL_PADDING,
  type Product,
  REGION_BYTES,
  workingDType,
} from './gemm-kernel.ts';
import { ROW_PADDING } from './pack.ts';
import { FoldPlanner, prepareReduce } from './reduce.ts';
import { evenSplits, splitLayouts, splitProblems } from './split.ts';
import { Variants } from './variants.ts';

export type GemmProfile = {
  /** The part of the result that stays in registers. */
  readonly rows: number;
  readonly columns: number;
  /** Steps of k in one turn of the innermost loop. */
  readonly unroll: number;
  /** The blocks that stay in the cache. */
  readonly blockM: number;
  readonly blockN: number;
  readonly blockK: number;
  /** The most pieces that k is cut in, to be shared among threads. */
  readonly splits: number;
};

export const gemmTemplate: Tunable<MatmulStage, GemmProfile, CpuTarget> = {
  name: 'cpu-gemm',
  space: {
    rows: [2, 3, 4, 5, 6, 8],
    columns: [4, 8, 12, 16],
    unroll: [1, 2],
    blockM: powersOfTwo(16, 512),
    blockN: powersOfTwo(16, 512),
    blockK: powersOfTwo(32, 1024),
    splits: powersOfTwo(1, 256),
  },
  invalid,
  defaultProfile,
};

function invalid(
  { rows, columns, blockM, blockN, blockK }: GemmProfile,
  { dtype }: MatmulStage,
): string | undefined {
  const { bytes } = dtypeInfo[workingDType(dtype)];
  const sums = (blockM + rows) * (blockN + 16) * bytes;
  const panels = Math.ceil(blockN / columns) * (blockK * columns * bytes + PANEL_PADDING);
  const copy = blockM * (blockK + ROW_PADDING) * bytes;
  return Math.max(sums, panels, copy) > REGION_BYTES
    ? 'its blocks do not fit in the workspace'
    : undefined;
}

/** Multiply-adds that are worth a unit of their own. */
const UNIT_WORK = 2 ** 19;

/** Enough units of work to balance the threads of a large machine. */
const ENOUGH_UNITS = 32;

/**
 * For 32-bit and 64-bit values, with their relative cost. Sums and operands together should fit
 * in the 15 registers that V8 has on x86.
 */
const registerTiles = [
  [
    { rows: 4, columns: 8, cost: 1 },
    { rows: 3, columns: 12, cost: 1.05 },
    { rows: 2, columns: 16, cost: 1.1 },
    { rows: 6, columns: 4, cost: 1.35 },
    { rows: 4, columns: 4, cost: 1.9 },
  ],
  [
    { rows: 4, columns: 4, cost: 1 },
    { rows: 2, columns: 8, cost: 1.1 },
  ],
];

/** The tile that wastes least at the edges of the result. */
function registerTile(wide: boolean, m: number, n: number): Pick<GemmProfile, 'rows' | 'columns'> {
  const tiles = registerTiles[wide ? 1 : 0];
  let [best] = tiles;
  let least = Infinity;
  for (const tile of tiles) {
    const { rows, columns } = tile;
    // A block's edge wastes lanes too, and blocks are powers of two.
    const width = Math.min(n, 128);
    const cost = tile.cost * Math.ceil(m / rows) * rows * Math.ceil(width / columns) * columns;
    if (cost < least) [best, least] = [tile, cost];
  }
  return best;
}

function defaultProfile(
  { dtype, rank }: MatmulStage,
  { dims }: Problem,
  { threads }: CpuTarget,
): GemmProfile {
  const [m, n, k] = [dims[rank - 3], dims[rank - 2], dims[rank - 1]];
  const batch = countTiles(dims, undefined, 0, rank - 3);
  const wide = dtypeInfo[dtype].bytes === 8;
  const { rows, columns } = registerTile(wide, m, n);
  // Only the blocks and splits of k affect rounding, and they ignore the thread count.
  const blockK = powerOfTwo(k, 32, 256);
  const smallBlocks = batch * Math.ceil(m / 128) * Math.ceil(n / 128);
  const wanted = Math.min(ENOUGH_UNITS / smallBlocks, (m * n * k) / UNIT_WORK, k / 512);
  const splits = smallBlocks >= 8 || wanted < 2 ? 1 : powerOfTwo(wanted, 1, 256);

  // Larger blocks are packed fewer times, but each thread needs several.
  let blockM = powerOfTwo(m, 16, 512);
  let blockN = powerOfTwo(n, 16, wide ? 256 : 512);
  const units = (): number => batch * splits * Math.ceil(m / blockM) * Math.ceil(n / blockN);
  while (threads > 1 && units() < 4 * threads && blockM * blockN * k > UNIT_WORK * splits) {
    if (Math.max(blockM, blockN) <= 32) break;
    if (blockN >= blockM) blockN /= 2;
    else blockM /= 2;
  }
  // V8 runs a loop of single steps about a sixth slower.
  return { rows, columns, unroll: 2, blockM, blockN, blockK, splits };
}

/** The same sums, taken one output at a time. */
function asReduction(stage: MatmulStage): ReduceStage {
  const { rank, buffers, accesses, body, stores, dtype } = stage;
  const instructions = [
    { op: 'load', dtype, access: stage.left },
    { op: 'load', dtype, access: stage.right },
    { op: 'mul', dtype, args: [0, 1] },
  ] as const;
  const producer = { instructions, outputs: [2] };
  return {
    kind: 'reduce',
    rank,
    buffers,
    accesses,
    body,
    stores,
    op: 'sum',
    reducedRank: 1,
    producer,
  };
}

function variantsOf(machine: Machine, product: Product): Variants<[number, number, number]> {
  return new Variants(machine, product, (module, rows, columns, unroll) =>
    defineGemm(module, product, { rows, columns, unroll }),
  );
}

export function prepareMatmul(machine: Machine, stage: MatmulStage): PreparedStage<Block> {
  const { dtype, rank, stores } = stage;
  const keptRank = rank - 1;
  const body = lowerProgram('epilogue', stage.body);
  const layouts = splitLayouts(stage, keptRank, [dtype]);
  const whole = variantsOf(machine, { ...stage, body });
  const split = variantsOf(machine, {
    ...stage,
    ...layouts.first,
    body: undefined,
    stores: layouts.partials,
  });
  let merge: FoldPlanner | undefined;
  let reduction: PreparedStage<Block> | undefined;

  return (problem, forced) => {
    const { dims } = problem;
    const [m, n, k] = [dims[rank - 3], dims[rank - 2], dims[rank - 1]];
    // Packing pays only when the packed values are used several times.
    if (!forced?.[gemmTemplate.name] && (m === 1 || n === 1 || m * n < 16)) {
      reduction ??= prepareReduce(machine, asReduction(stage));
      return reduction(problem, forced);
    }
    const batch = countTiles(dims, undefined, 0, rank - 3);
    const profile = resolveProfile(gemmTemplate, stage, problem, machine, forced);
    const { rows, columns, unroll, blockM, blockN, blockK } = profile;
    const tiles = [blockM, blockN, blockK];
    while (tiles.length < rank) tiles.unshift(1);
    const units = countTiles(dims, tiles, 0, keptRank);
    const work =
      batch * ((m * n * k * dtypeInfo[workingDType(dtype)].bytes) / 32 + ((m + n) * k) / 2 + m * n);
    const splits = evenSplits(Math.ceil(k / blockK), profile.splits);
    const { name } = gemmTemplate;
    if (splits === 1) {
      const kernel = whole.get(rows, columns, unroll);
      return {
        scratch: [],
        launches: [new Job(name, profile, kernel, problem, tiles, units, work)],
      };
    }
    const { first, second, scratch } = splitProblems(problem, keptRank, [dtype], splits);
    const kernel = split.get(rows, columns, unroll);
    const job = new Job(name, profile, kernel, first, [1, ...tiles], units * splits, work);
    merge ??= new FoldPlanner(machine, secondPass({ op: 'sum', dtype, body, stores }, layouts));
    return { scratch, launches: [job, ...merge.plan(second).launches] };
  };
}
