import {
  affordableCopies,
  type Block,
  blockCount,
  buildProduct,
  ceilDiv,
  type Frame,
  type Memory,
  productGeometry,
  reducers,
  type VendorTemplate,
} from '@lazuli/codegen';
import type { MatmulStage, Problem, Stage } from '@lazuli/core/backend';
import { buildDoublePack, multiplyDoubles } from './doubles.ts';
import { square } from './fragments.ts';
import { buildHalfPack, multiplyHalves } from './halves.ts';
import { sidesOf, type Tiling } from './pipeline.ts';
import { blockOf, maxPackedBytes, splitCounts, splitsFor } from './profile.ts';
import { producerWarps } from './ring.ts';
import { packingOf } from './tiles.ts';

// Large products on Hopper. A first pass packs both operands, and the copy engine feeds them.

type Shape = { warps: number; columns: number };
export type PackedProfile = Shape & { splits: number };

interface Kind {
  readonly name: string;
  readonly dtype: 'float32' | 'float64';
  readonly depth: number;
  readonly leastK: number;
  /** Packing pays from this value of m * n / (m + n), the uses of an average element. */
  readonly leastReuse: number;
  /** Under this k the smallest blocks win: two share a unit, and hide each other's start and end. */
  readonly leastWideK: number;
  buildPack(frame: Frame<MatmulStage>, tiling: Tiling, memory: Memory): number;
  multiply(block: Block, tiling: Tiling, memory: Memory): void;
}

/** The larger, the faster, as long as there are enough blocks to go round. */
const shapes: readonly Shape[] = [
  { warps: 8, columns: 128 },
  { warps: 8, columns: 64 },
  { warps: 4, columns: 64 },
];

/** A product of fewer multiplications does not repay a second launch. */
const leastWork = 2 ** 27;

function template(kind: Kind): VendorTemplate<MatmulStage, PackedProfile> {
  const { name, dtype, depth } = kind;
  const packed = dtype === 'float32' ? 'halves' : 'doubles';
  const tilingOf = ({ warps, columns }: Shape): Tiling => ({
    warps,
    slabs: 1,
    columns,
    depth,
    swap: false,
    packed,
  });
  // The packed tiles come after the partial results, if there are any.
  const memoryOf = (frame: Frame, isSplit: number, written: boolean): Memory =>
    frame.scratch(isSplit, dtype === 'float32' ? 'uint32' : dtype, written);

  return {
    name,
    space: { warps: [4, 8], columns: [64, 128], splits: splitCounts },
    compiled: ['warps', 'columns'],
    reducer: () => reducers.sum(dtype),
    accepts: (stage: Stage, problem: Problem) =>
      stage.kind === 'matmul' &&
      stage.precision !== 'ieee' &&
      stage.dtype === dtype &&
      problem.dims[stage.rank - 1] >= kind.leastK &&
      packingOf(problem, tilingOf(shapes[0]), true).bytes <= maxPackedBytes,
    prefers(stage, { dims }, target) {
      const [m, n] = dims.slice(-3);
      const pays =
        (m * n) / (m + n) >= kind.leastReuse && dims.reduce((a, b) => a * b) >= leastWork;
      return pays && affordableCopies(stage.body, target) >= 4;
    },
    invalid: () => undefined,
    defaultProfile(stage, problem, target) {
      const k = problem.dims[stage.rank - 1];
      const parts = ceilDiv(k, 2048);
      const fills = (shape: Shape): boolean =>
        k >= kind.leastWideK &&
        blockCount(problem, blockOf(tilingOf(shape))) * parts > target.computeUnits / 2;
      return { ...(shapes.find(fills) ?? shapes[2]), splits: 0 };
    },

    geometry(stage, problem, profile, target) {
      const tiling = tilingOf(profile);
      const size = blockOf(tiling);
      const splits = profile.splits || splitsFor(problem, size, target.computeUnits);
      return {
        ...productGeometry(stage, problem, size, splits),
        packing: packingOf(problem, tiling, true),
      };
    },

    buildPack: (frame, profile, isSplit) =>
      kind.buildPack(frame, tilingOf(profile), memoryOf(frame, isSplit, true)),

    build(frame, profile, isSplit) {
      const tiling = tilingOf(profile);
      buildProduct(frame, blockOf(tiling), sidesOf(frame, tiling), isSplit, (block) =>
        kind.multiply(block, tiling, memoryOf(frame, isSplit, false)),
      );
      return 32 * (tiling.warps + producerWarps(tiling));
    },
  };
}

/** Its rounds are twice as long as those of tf32, so they truncate more, and FMA catches up sooner. */
export const leastHalfDepth = 512;

export const halfTemplate = template({
  name: 'gemm-half',
  dtype: 'float32',
  depth: 4 * square,
  leastK: leastHalfDepth,
  leastReuse: 170,
  leastWideK: 0,
  buildPack: buildHalfPack,
  multiply: multiplyHalves,
});

export const doubleTemplate = template({
  name: 'gemm-double',
  dtype: 'float64',
  depth: 2 * square,
  leastK: 256,
  leastReuse: 600,
  leastWideK: 2048,
  buildPack: buildDoublePack,
  multiply: multiplyDoubles,
});
