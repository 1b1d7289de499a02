import type { MatmulStage } from '@lazuli/core/backend';
import {
  barrier,
  constant,
  isFloatType,
  load,
  loop,
  store,
  type Value,
  type Variable,
  valueTypes,
  variable,
  when,
} from '../ir/index.ts';
import { wrap } from '../lower/ops.ts';
import { reducers } from '../lower/reducer.ts';
import { partialIndex, partialsOf } from './finish.ts';
import { at, type Frame, range, u32 } from './frame.ts';
import { TileLoader } from './gemm-loader.ts';
import {
  blockCount,
  blockM,
  blockN,
  defaultGemmProfile,
  type GemmProfile,
  gemmSpace,
  invalidGemm,
  splitsFor,
} from './gemm-profile.ts';
import { ceilDiv, clamp, type Template } from './template.ts';

/**
 * A thread's share of one side of the block: runs of `width`, spread out so that neighbouring
 * threads read neighbouring vectors.
 */
interface Side {
  readonly access: number;
  readonly axis: number;
  readonly width: number;
  readonly first: Value;
  /** From `first` to each run. */
  readonly offsets: number[];
}

/** What one group computes. */
interface Block {
  readonly frame: Frame<MatmulStage>;
  readonly profile: GemmProfile;
  /** The batch indices, and the first m and n. */
  readonly origin: Value[];
  readonly sides: readonly [Side, Side];
  /** Its range of k. */
  readonly start: Value;
  readonly end: Value;
  /** By row, then column. */
  readonly sums: Variable[][];
}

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

function accumulate(sums: Variable[][], [left, right]: Value[][]): void {
  for (const [i, a] of left.entries()) {
    // Going back and forth keeps one operand from each instruction to the next.
    for (const j of i % 2 === 0 ? range(right.length) : range(right.length).reverse()) {
      const sum = sums[i][j];
      sum.set(isFloatType(a.type) ? a.fma(right[j], sum) : a.mul(right[j]).add(sum));
    }
  }
}

function multiplyDirectly({ frame, origin, sides, start, end, sums }: Block): void {
  const runs = sides.map(({ axis, width, first, offsets }) => {
    const lastStart = frame.dim(axis).sub(1).and(-width);
    return offsets.map((offset) =>
      origin.with(axis, origin[axis].add(first).add(offset).min(lastStart)),
    );
  });
  loop(start, end, 1, (k) => {
    const operands = sides.map(({ access, axis, width }, i) =>
      runs[i].flatMap((indices) => frame.read(access, { indices: [...indices, k], axis, width })),
    );
    accumulate(sums, operands);
  });
}

function multiplyThroughLocal({ frame, profile, origin, sides, start, end, sums }: Block): void {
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

function storeResults({ frame, origin, sides, sums }: Block, split: Value | undefined): void {
  const [rows, columns] = sides;
  const { dtype } = frame.stage;
  for (const [i, rowSums] of sums.entries()) {
    const m = origin[rows.axis]
      .add(rows.first)
      .add(rows.offsets[Math.floor(i / rows.width)] + (i % rows.width));
    for (const [j, offset] of columns.offsets.entries()) {
      const n = origin[columns.axis].add(columns.first).add(offset);
      when(m.lt(frame.dim(rows.axis)).and(n.lt(frame.dim(columns.axis))), () => {
        const indices = origin.with(rows.axis, m).with(columns.axis, n);
        const values = rowSums
          .slice(j * columns.width, (j + 1) * columns.width)
          .map((sum) => wrap(sum, dtype));
        if (split)
          store(frame.scratch(0, dtype, true), at(partialIndex(frame, 2, split, indices)), values);
        else frame.epilogue({ indices, axis: columns.axis, width: columns.width }, values);
      });
    }
  }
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
    const k = problem.dims[stage.rank - 1];
    const blocks = blockCount(stage, problem, profile);
    const { splitPitch } = partialsOf(stage, problem, 1, 4);
    const wanted = clamp(
      profile.splits || splitsFor(blocks, k, profile, target),
      1,
      Math.floor(2 ** 28 / splitPitch),
    );
    const span = ceilDiv(ceilDiv(k, wanted), profile.depth) * profile.depth;
    if (span >= k) return { groups: blocks, extras: [], variant: 0 };
    const partials = partialsOf(stage, problem, ceilDiv(k, span), 4);
    const extras = [blocks, span, partials.rowPitch, partials.splitPitch];
    return { groups: blocks * partials.splits, extras, variant: 1, partials };
  },

  build(frame, profile, isSplit) {
    const { rank, dtype } = frame.stage;
    const split = isSplit ? frame.groupId.div(frame.extra(0)) : undefined;
    let rest = split ? frame.groupId.rem(frame.extra(0)) : frame.groupId;
    const [n, m] = [blockN(profile), blockM(profile)].map((side, i) => {
      const count = frame
        .dim(rank - 2 - i)
        .add(side - 1)
        .div(side);
      const first = rest.rem(count).mul(side);
      rest = rest.div(count);
      return first;
    });
    const start = split?.mul(frame.extra(1)) ?? u32(0);
    const block: Block = {
      frame,
      profile,
      origin: [...frame.unravel(rest, 0, rank - 3), m, n],
      sides: sidesOf(frame, profile),
      start,
      end: split ? start.add(frame.extra(1)).min(frame.dim(rank - 1)) : frame.dim(rank - 1),
      sums: range(profile.tileM).map(() =>
        range(profile.tileN).map(() => variable(constant(valueTypes[dtype], 0))),
      ),
    };
    if (profile.stages === 0) multiplyDirectly(block);
    else multiplyThroughLocal(block);
    storeResults(block, split);
    return profile.threadsM * profile.threadsN;
  },
};
