import type { MatmulStage } from '@lazuli/core/backend';
import { barrier, load, loop, type Value, variable, when } from '../ir/index.ts';
import { reducers } from '../lower/reducer.ts';
import { at, type Frame, range, u32 } from './frame.ts';
import { TileLoader } from './gemm-loader.ts';
import {
  blockOf,
  defaultGemmProfile,
  type GemmProfile,
  gemmSpace,
  invalidGemm,
  splitsFor,
} from './gemm-profile.ts';
import {
  accumulate,
  type Block,
  blockCount,
  buildProduct,
  multiplyDirectly,
  productGeometry,
  type Side,
} from './product.ts';
import { clamp, type Template } from './template.ts';

function sidesOf(frame: Frame<MatmulStage>, profile: GemmProfile): [Side, Side] {
  const { threadsM, threadsN, tileM, tileN } = profile;
  const { left, right, rank } = frame.stage;
  // A squarish warp reads the fewest distinct vectors from local memory.
  const warpN = clamp(profile.warpN, Math.min(32 / threadsM, threadsN), threadsN);
  const warpM = Math.min(32 / warpN, threadsM);
  const warp = frame.localId.div(warpM * warpN);
  const lane = frame.localId.rem(warpM * warpN);
  const row = warp
    .div(threadsN / warpN)
    .mul(warpM)
    .add(lane.div(warpN));
  const column = warp
    .rem(threadsN / warpN)
    .mul(warpN)
    .add(lane.rem(warpN));
  const side = (
    access: number,
    axis: number,
    thread: Value,
    threads: number,
    tile: number,
  ): Side => {
    const width = Math.min(tile, 4);
    return {
      access,
      axis,
      width,
      first: thread.mul(width),
      offsets: range(tile / width).map((i) => i * threads * width),
    };
  };
  return [
    side(left, rank - 3, row, threadsM, tileM),
    side(right, rank - 2, column, threadsN, tileN),
  ];
}

function multiplyThroughLocal(
  { frame, origin, sides, start, end, sums }: Block,
  profile: GemmProfile,
): void {
  const { depth, stages } = profile;
  const loaders = sides.map(({ access }) => new TileLoader(frame, access, profile, origin));
  // Only the last tile can be ragged. Taking it first leaves the loop with whole ones.
  const lastTile = end.sub(1).and(-depth);
  const fetched = loaders.map((loader) => loader.fetch(lastTile, true).map(variable));
  const copy = variable(u32(0));
  loop(start, end, depth, (next) => {
    for (const [i, loader] of loaders.entries()) loader.put(copy, fetched[i]);
    barrier();
    // The next tile is on its way into registers while this one is multiplied.
    when(next.lt(lastTile), () => {
      for (const [i, loader] of loaders.entries()) {
        for (const [j, value] of loader.fetch(next, false).entries()) fetched[i][j].set(value);
      }
    });
    const corners = loaders.map(({ pitch }, i) => copy.mul(depth * pitch).add(sides[i].first));
    for (const k of range(depth)) {
      const operands = loaders.map(({ tile, pitch }, i) =>
        sides[i].offsets.flatMap((offset) =>
          load(tile, at(corners[i], k * pitch + offset), sides[i].width),
        ),
      );
      accumulate(sums, operands);
    }
    if (stages === 2) copy.set(copy.xor(1));
    else barrier();
  });
}

/** The layouts NN, NT, TN and TT, and any other strides, differ only in how tiles are fetched. */
export const gemm: Template<MatmulStage, GemmProfile> = {
  name: 'gemm',
  space: gemmSpace,
  compiled: Object.keys(gemmSpace).filter((name) => name !== 'splits'),
  reducer: ({ dtype }) => reducers.sum(dtype),
  invalid: invalidGemm,
  defaultProfile: defaultGemmProfile,

  geometry(stage, problem, profile, target) {
    const size = blockOf(profile);
    const k = problem.dims[stage.rank - 1];
    const splits = profile.splits || splitsFor(blockCount(problem, size), k, profile, target);
    return productGeometry(stage, problem, size, splits);
  },

  build(frame, profile, variant) {
    buildProduct(frame, blockOf(profile), sidesOf(frame, profile), variant, (block) =>
      profile.stages === 0 ? multiplyDirectly(block) : multiplyThroughLocal(block, profile),
    );
    return profile.threadsM * profile.threadsN;
  },
};
