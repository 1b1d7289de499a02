import { reducers, resolveProfile } from '@lazuli/codegen';
import { DeviceError } from '@lazuli/core';
import type { DType, Plan, PreparedStage, Problem, ReduceStage } from '@lazuli/core/backend';
import type { Block } from '../runtime/heap.ts';
import { Job, type Machine } from '../runtime/machine.ts';
import { countTiles } from './costs.ts';
import { type Fold, firstPass, foldOf, foldProblem, secondPass, stripAxis } from './fold.ts';
import { defineFold } from './reduce-kernel.ts';
import {
  FoldCosts,
  type ReduceProfile,
  reduceAcrossTemplate,
  reduceAlongTemplate,
} from './reduce-profile.ts';
import { evenSplits, splitLayouts, splitProblems } from './split.ts';
import { Variants } from './variants.ts';

type FoldVariants = Variants<[number, number, number, number]>;

function variantsOf(machine: Machine, fold: Fold): FoldVariants {
  return new Variants(machine, fold, (module, laneAxis, innerAxis, lanes, unroll) =>
    defineFold(module, fold, { laneAxis, innerAxis, lanes, unroll }),
  );
}

/** Plans one fold, which it may cut in two passes. */
export class FoldPlanner {
  private readonly costs: FoldCosts;
  private readonly variants: FoldVariants;
  private readonly parts: readonly DType[];
  private passes: { first: FoldVariants; second: FoldPlanner } | undefined;

  constructor(
    private readonly machine: Machine,
    private readonly fold: Fold,
  ) {
    this.costs = new FoldCosts(fold);
    this.variants = variantsOf(machine, fold);
    this.parts = reducers[fold.op](fold.dtype).dtypes;
  }

  /** `override` gives the profile for the template that the shape calls for. */
  plan(
    problem: Problem,
    override?: (template: typeof reduceAlongTemplate) => ReduceProfile,
  ): Plan<Block> {
    const { machine, fold, costs, parts } = this;
    const { keptRank, rank } = fold;
    const { dims } = problem;
    const laneAxis = costs.laneAxis(dims);
    const innerAxis = costs.innerAxis(dims, laneAxis);
    const across = laneAxis < keptRank;
    const template = across ? reduceAcrossTemplate : reduceAlongTemplate;
    const profile = override?.(template) ?? costs.defaults(dims, laneAxis);
    const work = costs.work(dims, laneAxis);

    const { lanes, unroll } = profile;
    const tiles = dims.map(() => 1);
    tiles[innerAxis] = profile.steps * unroll * (across ? 1 : lanes);
    if (keptRank > 0) tiles[stripAxis(fold, laneAxis)] = profile.strip;
    const units = countTiles(dims, tiles, 0, keptRank);
    const blocks = countTiles(dims, tiles, keptRank, rank);
    if (blocks >= 2 ** 31) {
      const length = countTiles(dims, undefined, keptRank, rank);
      throw new DeviceError(`Cannot reduce ${length} elements to one; reduce one axis at a time`);
    }
    const splits = fold.pass === 'only' ? evenSplits(blocks, profile.splits) : 1;
    if (splits === 1) {
      const kernel = this.variants.get(laneAxis, innerAxis, lanes, unroll);
      const job = new Job(template.name, profile, kernel, problem, tiles, units, work);
      return { scratch: [], launches: [job] };
    }

    if (!this.passes) {
      const layouts = splitLayouts(fold, keptRank, parts);
      this.passes = {
        first: variantsOf(machine, firstPass(fold, layouts)),
        second: new FoldPlanner(machine, secondPass(fold, layouts)),
      };
    }
    const { first, second, scratch } = splitProblems(problem, keptRank, parts, splits);
    const kernel = this.passes.first.get(laneAxis + 1, innerAxis + 1, lanes, unroll);
    const job = new Job(template.name, profile, kernel, first, [1, ...tiles], units * splits, work);
    return { scratch, launches: [job, ...this.passes.second.plan(second).launches] };
  }
}

export function prepareReduce(machine: Machine, stage: ReduceStage): PreparedStage<Block> {
  const fold = foldOf(stage);
  const planner = new FoldPlanner(machine, fold);
  return (problem, forced) =>
    planner.plan(
      foldProblem(fold, problem),
      forced && ((template) => resolveProfile(template, stage, problem, machine, forced)),
    );
}
