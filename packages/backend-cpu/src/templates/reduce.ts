import { lowerProgram, reducers } from '@lazuli/codegen';
import { DeviceError } from '@lazuli/core';
import {
  type DType,
  dtypeInfo,
  type ForcedProfiles,
  type Plan,
  type PreparedStage,
  type Problem,
  type ReduceStage,
  type ScalarProgram,
  type Step,
} from '@lazuli/core/backend';
import type { Block } from '../runtime/heap.ts';
import { Job, type Machine } from '../runtime/machine.ts';
import { sizeOf } from '../simd/vectorise.ts';
import { countTiles, cyclesByAxis, lanesFor, powerOfTwo, powersOfTwo, waste } from './costs.ts';
import { axesBetween } from './frame.ts';
import { defineFold, type Fold, stripAxis } from './reduce-kernel.ts';
import { evenSplits, type SplitLayouts, splitLayouts, splitProblems } from './split.ts';
import { resolveProfile, type Tunable } from './tunable.ts';
import { Variants } from './variants.ts';

export type ReduceProfile = {
  /** Elements computed together. */
  readonly lanes: number;
  /** Vectors that are combined as a tree in each step. */
  readonly unroll: number;
  /** Steps in a block. Blocks are summed pairwise. */
  readonly steps: number;
  /** Outputs that take each block in turn. */
  readonly strip: number;
  /** The most pieces that the reduced axes are cut in, to be shared among threads. */
  readonly splits: number;
};

const common = {
  lanes: [4, 8, 16],
  unroll: [1, 2, 4],
  steps: powersOfTwo(1, 32),
  splits: powersOfTwo(1, 256),
};

/** The lanes run along a reduced axis, as in row sums. */
export const reduceAlongTemplate: Tunable<ReduceProfile> = {
  name: 'cpu-reduce-along',
  space: { ...common, strip: powersOfTwo(1, 256) },
};

/** Each lane has its own output, as in column sums. */
export const reduceAcrossTemplate: Tunable<ReduceProfile> = {
  name: 'cpu-reduce-across',
  space: { ...common, strip: powersOfTwo(16, 4096) },
};

/** Cycles of work that are worth a split of their own. */
const SPLIT_WORK = 50_000;

/** Enough units of work to keep the threads of a large machine busy. */
const ENOUGH_UNITS = 64;

/** Plans one fold, which it may cut in two passes. */
export class FoldPlanner {
  private readonly cycles: number[];
  /** Of the epilogue, for each output. */
  private readonly finishing: number[];
  private readonly lanes: number;
  private readonly isLight: boolean;
  private readonly variants: Variants<[number, number, number, number]>;
  private passes: [FoldPlanner, FoldPlanner] | undefined;

  constructor(
    private readonly machine: Machine,
    private readonly fold: Fold,
  ) {
    const searching = fold.producer.callee.results.length > 1;
    const combining = searching ? 0.4 : fold.op === 'max' || fold.op === 'min' ? 0.4 : 0;
    this.cycles = cyclesByAxis(fold, fold.producer, []).map((cycles) => cycles + combining);
    this.finishing = cyclesByAxis(fold, fold.body, fold.stores);
    this.lanes = Math.min(lanesFor(fold, fold.producer), searching ? 8 : 16);
    this.isLight = sizeOf(fold.producer.callee, 'all') <= 12;
    this.variants = new Variants(machine, fold, (module, laneAxis, innerAxis, lanes, unroll) =>
      defineFold(module, fold, { laneAxis, innerAxis, lanes, unroll }),
    );
  }

  plan(problem: Problem, forced: ForcedProfiles | undefined): Plan<Block> {
    const { machine, fold } = this;
    const { keptRank, rank } = fold;
    const { dims } = problem;
    const laneAxis = this.laneAxis(dims);
    const across = laneAxis < keptRank;
    const innerAxis = across ? this.longAxis(dims) : laneAxis;
    const template = across ? reduceAcrossTemplate : reduceAlongTemplate;
    const outputs = countTiles(dims, undefined, 0, keptRank);
    const points = outputs * countTiles(dims, undefined, keptRank, rank);
    const work =
      points * this.cycles[laneAxis] + outputs * (across ? this.finishing[laneAxis] : 20);
    const profile = resolveProfile(
      template,
      this.defaults(problem, laneAxis, innerAxis, work),
      forced,
    );

    const { lanes, unroll } = profile;
    const tiles = dims.map(() => 1);
    tiles[innerAxis] = profile.steps * unroll * (across ? 1 : lanes);
    if (keptRank > 0) tiles[stripAxis(fold, laneAxis)] = profile.strip;
    const units = countTiles(dims, tiles, 0, keptRank);
    const blocks = countTiles(dims, tiles, keptRank, rank);
    if (blocks >= 2 ** 31) {
      throw new DeviceError(`A reduction of ${points / outputs} elements to one is too long`);
    }
    const splits = fold.pass === 'only' ? evenSplits(blocks, profile.splits) : 1;
    if (splits === 1) {
      const kernel = this.variants.get(laneAxis, innerAxis, lanes, unroll);
      return {
        scratch: [],
        launches: [new Job(machine, template.name, profile, kernel, problem, tiles, units, work)],
      };
    }

    const parts = reducers[fold.op](fold.dtype).dtypes;
    this.passes ??= this.split(parts);
    const { first, second, scratch } = splitProblems(problem, keptRank, parts, splits);
    const kernel = this.passes[0].variants.get(laneAxis + 1, innerAxis + 1, lanes, unroll);
    const job = new Job(
      machine,
      template.name,
      profile,
      kernel,
      first,
      [1, ...tiles],
      units * splits,
      work,
    );
    return { scratch, launches: [job, ...this.passes[1].plan(second, undefined).launches] };
  }

  /** The cheapest axis, by the cost of its loads, its idle lanes and the overhead of its loops. */
  private laneAxis(dims: readonly number[]): number {
    const { keptRank, rank } = this.fold;
    const reduced = countTiles(dims, undefined, keptRank, rank);
    const inner = dims[this.longAxis(dims)];
    let best = 0;
    let least = Infinity;
    for (let axis = 0; axis < rank; axis++) {
      const length = dims[axis];
      const overhead =
        axis < keptRank
          ? (1 + this.finishing[axis]) / reduced + 25 / (length * Math.min(inner, 32))
          : (15 + 40 * this.cycles[axis]) / length;
      const cost = this.cycles[axis] * waste(length) + overhead;
      if (cost <= least) [best, least] = [axis, cost];
    }
    return best;
  }

  /** The last reduced axis, unless it is short and another is longer. */
  private longAxis(dims: readonly number[]): number {
    let best = dims.length - 1;
    for (let axis = best - 1; axis >= this.fold.keptRank && dims[best] < 8; axis--) {
      if (dims[axis] > dims[best]) best = axis;
    }
    return best;
  }

  private defaults(
    { dims }: Problem,
    laneAxis: number,
    innerAxis: number,
    work: number,
  ): ReduceProfile {
    const { fold } = this;
    const { keptRank } = fold;
    const across = laneAxis < keptRank;
    const lanes = dims[laneAxis] < (across ? 16 : 64) ? 4 : this.lanes;
    const inner = dims[innerAxis];
    const outputs = keptRank > 0 ? dims[stripAxis(fold, laneAxis)] : 1;
    const gathers = fold.accesses.some(
      ({ steps }, i) => steps[laneAxis] === 'any' && !fold.stores.includes(i),
    );
    let unroll = 1;
    let steps = 32;
    let strip: number;
    if (across) {
      if (this.isLight) unroll = inner < 4 ? 2 : 4;
      strip = powerOfTwo(outputs, 16, gathers ? 256 : 4096);
      // A wide strip streams from every row of its block at once, and prefetchers follow only a few.
      if (!gathers && outputs > 64) steps = 8 / unroll;
      else steps = unroll > 1 ? 16 : 32;
    } else {
      // Narrow integers add up in narrow lanes before they widen.
      const narrow = fold.buffers.some(({ dtype }) => dtypeInfo[dtype].bytes < 4);
      if (this.isLight && (narrow || lanes < 16) && inner >= 256) unroll = narrow ? 4 : 2;
      // Interleaved outputs share cache lines, and short ones share the cost of finding a tile.
      strip =
        gathers || inner <= steps * lanes * unroll
          ? powerOfTwo(Math.min(outputs, 8192 / Math.min(inner, 512)), 1, 256)
          : 1;
    }
    const units = (countTiles(dims, undefined, 0, keptRank) / outputs) * Math.ceil(outputs / strip);
    const length = countTiles(dims, undefined, keptRank, fold.rank);
    const wanted = Math.min(ENOUGH_UNITS / units, work / units / SPLIT_WORK, length / 64);
    const splits = work < 4 * SPLIT_WORK || wanted < 2 ? 1 : powerOfTwo(wanted, 1, 256);
    return { lanes, unroll, steps, strip, splits };
  }

  private split(parts: readonly DType[]): [FoldPlanner, FoldPlanner] {
    const { machine, fold } = this;
    const layouts = splitLayouts(fold, fold.keptRank, parts);
    const first = {
      ...fold,
      ...layouts.first,
      keptRank: fold.keptRank + 1,
      body: undefined,
      stores: layouts.partials,
    };
    return [
      new FoldPlanner(machine, { ...first, pass: 'first' }),
      secondPass(machine, fold, layouts),
    ];
  }
}

/** Reduces the partial results of a split, and runs the epilogue. */
export function secondPass(
  machine: Machine,
  { op, dtype, body, stores }: Pick<Fold, 'op' | 'dtype' | 'body' | 'stores'>,
  { second, partials }: SplitLayouts,
): FoldPlanner {
  const { dtypes } = reducers[op](dtype);
  const producer = lowerProgram('partial', {
    instructions: partials.map((access, i) => ({ op: 'load', dtype: dtypes[i], access })),
    outputs: partials.map((_, i) => i),
  });
  const keptRank = second.rank - 1;
  return new FoldPlanner(machine, {
    ...second,
    op,
    dtype,
    keptRank,
    producer,
    body,
    stores,
    pass: 'second',
  });
}

export function prepareReduce(machine: Machine, stage: ReduceStage): PreparedStage<Block> {
  const { rank, buffers, op, stores } = stage;
  const keptRank = rank - stage.reducedRank;
  const { instructions, outputs } = stage.producer;
  const { dtype } = instructions[outputs[0]];
  const plannerOf = (producer: ScalarProgram, accesses: ReduceStage['accesses']): FoldPlanner =>
    new FoldPlanner(machine, {
      ...{ rank, buffers, accesses, op, dtype, keptRank, stores, pass: 'only' },
      producer: lowerProgram('producer', producer),
      body: lowerProgram('epilogue', stage.body),
    });
  if (op !== 'argmax' && op !== 'argmin') {
    const planner = plannerOf(stage.producer, stage.accesses);
    return (problem, forced) => planner.plan(problem, forced);
  }

  // A search also produces each element's position, as the index of one more access.
  const stepAt = (axis: number): Step =>
    axis < keptRank ? 'zero' : axis === rank - 1 ? 'unit' : 'any';
  const planner = plannerOf(
    {
      instructions: [
        ...instructions,
        { op: 'index', dtype: 'int32', access: stage.accesses.length },
      ],
      outputs: [outputs[0], instructions.length],
    },
    [...stage.accesses, { buffer: -1, steps: axesBetween(0, rank).map(stepAt), aligned: false }],
  );
  return ({ dims, offsets, strides, scalars }, forced) => {
    const positions = dims.map((_, axis) =>
      axis < keptRank ? 0 : countTiles(dims, undefined, axis + 1, rank),
    );
    return planner.plan(
      { dims, offsets: [...offsets, 0], strides: [...strides, ...positions], scalars },
      forced,
    );
  };
}
