import type { Tunable } from '@lazuli/codegen';
import { dtypeInfo, type ReduceStage } from '@lazuli/core/backend';
import type { CpuTarget } from '../runtime/machine.ts';
import { sizeOf } from '../simd/vectorise.ts';
import {
  countTiles,
  cyclesByAxis,
  lanesFor,
  loadsOf,
  powerOfTwo,
  powersOfTwo,
  waste,
} from './costs.ts';
import { type Fold, foldOf, stripAxis } from './fold.ts';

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

/** Cycles of work that are worth a split of their own. */
const SPLIT_WORK = 50_000;

/** Enough units of work to keep the threads of a large machine busy. */
const ENOUGH_UNITS = 64;

/** Chooses how to run a fold from its shape alone: the choice affects rounding. */
export class FoldCosts {
  /** For each point, and for each output's epilogue, by the axis that the lanes run along. */
  private readonly cycles: readonly number[];
  private readonly finishing: readonly number[];
  private readonly gathers: readonly boolean[];
  private readonly lanes: number;
  private readonly isLight: boolean;
  private readonly isNarrow: boolean;

  constructor(private readonly fold: Fold) {
    const { producer, accesses, buffers, op } = fold;
    const loads = loadsOf(producer).map((access) => accesses[access]);
    const combining = op === 'sum' || op === 'prod' ? 0 : 0.4;
    this.cycles = cyclesByAxis(fold, producer, []).map((cycles) => cycles + combining);
    this.finishing = cyclesByAxis(fold, fold.body, fold.stores);
    this.gathers = this.cycles.map((_, axis) => loads.some(({ steps }) => steps[axis] === 'any'));
    this.lanes = Math.min(lanesFor(fold, producer), producer.callee.results.length > 1 ? 8 : 16);
    this.isLight = sizeOf(producer.callee, 'all') <= 12;
    this.isNarrow = loads.some(({ buffer }) => dtypeInfo[buffers[buffer].dtype].bytes < 4);
  }

  /** The cheapest axis, by the cost of its loads, its idle lanes and the overhead of its loops. */
  laneAxis(dims: readonly number[]): number {
    const { keptRank, rank } = this.fold;
    const reduced = countTiles(dims, undefined, keptRank, rank);
    const inner = dims[this.innerAxis(dims, -1)];
    let best = 0;
    let least = Infinity;
    for (let axis = 0; axis < rank; axis++) {
      const length = dims[axis];
      const overhead =
        axis < keptRank
          ? (1 + this.finishing[axis]) / reduced + 25 / (length * Math.min(inner, 32))
          : (8 + 20 * this.cycles[axis]) / length;
      // Lanes that are a cache line or more apart defeat the prefetcher.
      const scattered = axis < keptRank && this.gathers[axis] && reduced >= 16 ? 0.3 : 0;
      const cost = this.cycles[axis] * waste(length) + overhead + scattered;
      if (cost <= least) [best, least] = [axis, cost];
    }
    return best;
  }

  /** The lanes' axis if that is reduced; else the last, unless it is short and another is longer. */
  innerAxis(dims: readonly number[], laneAxis: number): number {
    const { keptRank } = this.fold;
    if (laneAxis >= keptRank) return laneAxis;
    let best = dims.length - 1;
    for (let axis = best - 1; axis >= keptRank && dims[best] < 8; axis--) {
      if (dims[axis] > dims[best]) best = axis;
    }
    return best;
  }

  work(dims: readonly number[], laneAxis: number): number {
    const { keptRank, rank } = this.fold;
    const each = countTiles(dims, undefined, keptRank, rank) * this.cycles[laneAxis];
    const finishing = laneAxis < keptRank ? this.finishing[laneAxis] : 20;
    return countTiles(dims, undefined, 0, keptRank) * (each + finishing);
  }

  defaults(dims: readonly number[], laneAxis: number): ReduceProfile {
    const { fold, isLight, isNarrow } = this;
    const { keptRank } = fold;
    const across = laneAxis < keptRank;
    const gathers = this.gathers[laneAxis];
    const lanes = dims[laneAxis] < (across ? 16 : 64) ? 4 : this.lanes;
    const inner = dims[this.innerAxis(dims, laneAxis)];
    const outputs = keptRank > 0 ? dims[stripAxis(fold, laneAxis)] : 1;
    let unroll = 1;
    let steps = 32;
    let strip = 1;
    if (across) {
      if (isLight) unroll = inner < 4 ? 2 : 4;
      strip = powerOfTwo(outputs, 16, gathers ? 256 : 4096);
      // A wide strip streams from every row of its block at once, and prefetchers follow only a few.
      steps = !gathers && outputs >= 32 ? 8 / unroll : isLight ? 16 : 32;
    } else {
      // Narrow integers add up in narrow lanes before they widen.
      // A comparison's result takes long to arrive, so a tree hides its latency.
      const compares = fold.op !== 'sum' && fold.op !== 'prod';
      if (isLight && (isNarrow || compares || lanes < 16) && inner >= 256)
        unroll = isNarrow ? 4 : 2;
      // Interleaved outputs share cache lines, and short ones share the cost of finding a tile.
      if (gathers || inner <= steps * lanes * unroll) {
        strip = powerOfTwo(Math.min(outputs, 8192 / Math.min(inner, 512)), 1, 256);
      }
    }
    const work = this.work(dims, laneAxis);
    const units = (countTiles(dims, undefined, 0, keptRank) / outputs) * Math.ceil(outputs / strip);
    const length = countTiles(dims, undefined, keptRank, fold.rank);
    // Partial results must stay a small part of the traffic.
    const wanted = Math.min(ENOUGH_UNITS / units, work / units / SPLIT_WORK, length / 128);
    const splits = work < 4 * SPLIT_WORK || wanted < 2 ? 1 : powerOfTwo(wanted, 1, 256);
    return { lanes, unroll, steps, strip, splits };
  }
}

function template(name: string, strip: number[]): Tunable<ReduceStage, ReduceProfile, CpuTarget> {
  return {
    name,
    space: {
      lanes: [4, 8, 16],
      unroll: [1, 2, 4],
      steps: powersOfTwo(1, 32),
      strip,
      splits: powersOfTwo(1, 256),
    },
    invalid: () => undefined,
    defaultProfile(stage, { dims }) {
      const costs = new FoldCosts(foldOf(stage));
      const profile = costs.defaults(dims, costs.laneAxis(dims));
      return { ...profile, strip: powerOfTwo(profile.strip, strip[0], strip[strip.length - 1]) };
    },
  };
}

/** The lanes run along a reduced axis, as in row sums. */
export const reduceAlongTemplate = template('cpu-reduce-along', powersOfTwo(1, 256));

/** Each lane has its own output, as in column sums. */
export const reduceAcrossTemplate = template('cpu-reduce-across', powersOfTwo(16, 4096));
