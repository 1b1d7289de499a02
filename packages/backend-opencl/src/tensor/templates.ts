import {
  affordableCopies,
  type Block,
  buildProduct,
  type Frame,
  overLimits,
  productGeometry,
  reducers,
  type Target,
  type VendorTemplate,
} from '@lazuli/codegen';
import type { MatmulStage, Problem, Stage } from '@lazuli/core/backend';
import { square } from './fragments.ts';
import { float64Unit, mmaSharedBytes, tf32Unit } from './mma.ts';
import { buildPack, type Packed, packedLoader } from './pack.ts';
import { packedFeed } from './packed-feed.ts';
import { doubleTemplate, halfTemplate } from './packed-templates.ts';
import { type Feed, type Multiply, multiplyTiles, sidesOf, type Tiling } from './pipeline.ts';
import {
  blockOf,
  groupsPerUnit,
  maxPackedBytes,
  profileFor,
  registersOf,
  splitCounts,
  splitsFor,
  type TensorProfile,
  tilingOf,
} from './profile.ts';
import { sharedArray } from './ptx.ts';
import { producerWarps } from './ring.ts';
import { Splitter } from './split.ts';
import { stagedFeed } from './staged.ts';
import { packingOf } from './tiles.ts';
import { stagedBytes, wgmmaMultiply, wgmmaTiles } from './wgmma.ts';

/** Which instructions the device has, and its driver has accepted. */
export interface TensorFeatures {
  readonly tf32: boolean;
  readonly wgmma: boolean;
  /** Only where float64 tensor cores are faster than plain FMA. */
  readonly float64: 'none' | 'm8n8k4' | 'm16n8k8';
}

/** FMA's error shrinks with k. On widely scaled data it is the smaller one at 128, but not at 256. */
const leastSplitDepth = 256;

interface Kind {
  readonly name: string;
  readonly slabs: number[];
  readonly pack: number[];
  accepts(stage: MatmulStage, k: number): boolean;
  defaultProfile(stage: MatmulStage, problem: Problem, target: Target): TensorProfile;
  localBytes(tiling: Tiling): number;
  connect(
    block: Block,
    tiling: Tiling,
    splitter: Splitter | undefined,
    packed: Packed | undefined,
  ): [Feed, Multiply];
}

const isSplit = 1;
const isPacked = 2;
const packsBoth = 4;

/** The packed tiles come after the partial results, if there are any. */
const packedOf = (frame: Frame, variant: number, written: boolean): Packed => ({
  memory: frame.scratch(variant & isSplit, 'uint32', written),
  both: (variant & packsBoth) !== 0,
});

/** Vectors along k load as fast as packed tiles; other layouts repay packing when often reused. */
function gainsFromPacking(stage: MatmulStage, { dims }: Problem, { swap }: Tiling): boolean {
  const { aligned, steps } = stage.accesses[swap ? stage.right : stage.left];
  return !(aligned && steps.at(-1) === 'unit') && dims[stage.rank - (swap ? 3 : 2)] >= 1536;
}

function template(kind: Kind): VendorTemplate<MatmulStage, TensorProfile> {
  return {
    name: kind.name,
    space: {
      warps: [4, 8],
      slabs: kind.slabs,
      columns: [16, 32, 48, 64, 80, 96, 128],
      swap: [0, 1],
      pack: kind.pack,
      splits: splitCounts,
    },
    compiled: ['warps', 'slabs', 'columns', 'swap', 'pack'],
    reducer: ({ dtype }) => reducers.sum(dtype),
    accepts: (stage: Stage, { dims }) =>
      stage.kind === 'matmul' &&
      stage.precision !== 'ieee' &&
      kind.accepts(stage, dims[stage.rank - 1]),
    prefers(stage, { dims }, target) {
      const [m, n] = dims.slice(-3);
      // Every sum gets its own copy of the epilogue.
      return Math.max(m, n) >= 32 && affordableCopies(stage.body, target) >= 4;
    },
    invalid(profile, stage, target) {
      if (registersOf(profile) > 290)
        return `it needs about ${registersOf(profile)} registers a thread`;
      return overLimits(32 * profile.warps, kind.localBytes(tilingOf(profile, stage)), target);
    },
    defaultProfile: kind.defaultProfile,

    geometry(stage, problem, profile, target) {
      const tiling = tilingOf(profile, stage);
      const size = blockOf(tiling);
      const geometry = productGeometry(
        stage,
        problem,
        size,
        profile.splits || splitsFor(problem, size, target.computeUnits * groupsPerUnit(profile)),
      );
      const both = profile.pack === 2 || gainsFromPacking(stage, problem, tiling);
      const packing = profile.pack > 0 && packingOf(problem, tiling, both);
      if (!packing || packing.bytes > maxPackedBytes) return geometry;
      return {
        ...geometry,
        variant: geometry.variant | isPacked | (both ? packsBoth : 0),
        packing,
      };
    },

    buildPack: (frame, profile, variant) =>
      buildPack(frame, tilingOf(profile, frame.stage), packedOf(frame, variant, true)),

    build(frame, profile, variant) {
      const tiling = tilingOf(profile, frame.stage);
      const packed = variant & isPacked ? packedOf(frame, variant, false) : undefined;
      buildProduct(frame, blockOf(tiling), sidesOf(frame, tiling), variant & isSplit, (block) => {
        const splitter =
          frame.stage.dtype === 'float32' ? new Splitter(32 * profile.warps) : undefined;
        multiplyTiles(
          block,
          tiling,
          () => kind.connect(block, tiling, splitter, packed),
          packed?.both ? (place) => packedLoader(block, tiling, packed.memory, place) : undefined,
        );
        splitter?.recomputeIfUnsafe(block);
      });
      return 32 * (profile.warps + (packed ? producerWarps(tiling) : 0));
    },
  };
}

const canSplit = ({ dtype }: MatmulStage, k: number): boolean =>
  dtype === 'float32' && k >= leastSplitDepth;

const wgmma = template({
  name: 'gemm-wgmma',
  slabs: [1],
  pack: [0, 1, 2],
  accepts: canSplit,
  defaultProfile(stage, problem, target) {
    const profile = profileFor(problem, 128, target);
    const [m, n, k] = problem.dims.slice(-3);
    // Registers fill fastest from an operand that lies along k.
    const [left, right] = [stage.left, stage.right].map(
      (i) => stage.accesses[i].steps.at(-1) === 'unit',
    );
    const swap = Math.min(m, n) >= 1024 && right && !left ? 1 : profile.swap;
    // Packing pays when many groups use each tile, and the product outlasts a launch by far.
    return { ...profile, swap, pack: (swap ? n : m) >= 1024 && m * n * k >= 2 ** 31 ? 1 : 0 };
  },
  // Its tiles are declared in PTX, past OpenCL's limit, and always fit Hopper's.
  localBytes: () => 0,
  connect(block, tiling, given, packed) {
    const splitter = given as Splitter;
    if (packed) {
      const [feed, address] = packedFeed(block, tiling, packed, splitter);
      return [feed, wgmmaMultiply(tiling, address, splitter)];
    }
    const address = sharedArray(stagedBytes(tiling));
    const tiles = wgmmaTiles(block.frame, tiling, splitter, address);
    return [stagedFeed(block, tiling, tiles), wgmmaMultiply(tiling, address, splitter)];
  },
});

/** The tensor-core products that a device can run, the fastest first. */
export function tensorTemplates(features: TensorFeatures): VendorTemplate[] {
  const mma = template({
    name: 'gemm-mma',
    slabs: [1, 2],
    pack: [0],
    accepts: (stage, k) =>
      canSplit(stage, k) ||
      (stage.dtype === 'float64' && features.float64 !== 'none' && k >= square),
    defaultProfile(stage, problem, target) {
      const profile = profileFor(problem, 64, target);
      const slabs = profile.warps / 4;
      return { ...profile, slabs, warps: stage.dtype === 'float64' ? 4 : profile.warps };
    },
    localBytes: mmaSharedBytes,
    connect(block, tiling, splitter) {
      const [tiles, multiply] = splitter
        ? tf32Unit(block.frame, tiling, splitter)
        : float64Unit(block.frame, tiling, features.float64 === 'm16n8k8');
      return [stagedFeed(block, tiling, tiles), multiply];
    },
  });
  if (!features.wgmma) return features.tf32 ? [mma] : [];
  return [halfTemplate, ...(features.float64 === 'none' ? [] : [doubleTemplate]), wgmma, mma];
}
