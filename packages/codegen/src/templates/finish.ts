import type { Problem, Stage } from '@lazuli/core/backend';
import type { Target } from '../driver.ts';
import { load, type Value, when } from '../ir/index.ts';
import type { Reducer } from '../lower/reducer.ts';
import { foldRange, foldTeam, teamOf } from './fold.ts';
import { at, type Frame, fromWide, u32 } from './frame.ts';
import {
  ceilDiv,
  ceilPowerOfTwo,
  clamp,
  type Geometry,
  groupSizeFor,
  type Partials,
  product,
} from './template.ts';

// The second pass of a split reduction or product: folds the partial results, and runs the epilogue.

export function keptRank(stage: Stage): number {
  return stage.rank - (stage.kind === 'reduce' ? stage.reducedRank : 1);
}

export function partialsOf(
  stage: Stage,
  { dims }: Problem,
  splits: number,
  width: number,
): Partials {
  const kept = keptRank(stage);
  const rowPitch = kept === 0 ? 1 : ceilDiv(dims[kept - 1], width) * width;
  return { splits, rowPitch, splitPitch: rowPitch * product(dims, 0, kept - 1) };
}

/** `pitches` is the position of `rowPitch`, then `splitPitch`, among the extras. */
export function partialIndex(
  frame: Frame,
  pitches: number,
  split: Value,
  indices: readonly Value[],
): Value {
  const row = frame.ravel(indices.slice(0, -1), 0).mul(frame.extra(pitches));
  return split
    .mul(frame.extra(pitches + 1))
    .add(row)
    .add(indices.at(-1) ?? 0);
}

export const finishGroupSize = (target: Target): number =>
  groupSizeFor(target, target.type === 'cpu' ? 64 : 256);

export function finishGeometry(
  stage: Stage,
  { dims }: Problem,
  partials: Partials,
  target: Target,
): Geometry {
  const { splits, rowPitch, splitPitch } = partials;
  const groupSize = finishGroupSize(target);
  const outputs = product(dims, 0, keptRank(stage));
  const spare = (target.computeUnits * 1024) / outputs;
  const team = clamp(
    ceilPowerOfTwo(Math.min(splits / 2, Math.max(spare, splits / 1024))),
    1,
    groupSize,
  );
  const extras = [outputs, splits, Math.log2(team), rowPitch, splitPitch];
  return { groups: ceilDiv(outputs, groupSize / team), extras, variant: 0 };
}

export function buildFinish(frame: Frame, reducer: Reducer, groupSize: number): number {
  const kept = keptRank(frame.stage);
  const outputs = frame.extra(0);
  const team = teamOf(frame, groupSize, frame.extra(2), false);
  const output = frame.groupId.mul(team.count).add(team.index);
  const indices = frame.unravel(output.min(outputs.sub(1)), 0, kept);
  const first = partialIndex(frame, 3, u32(0), indices);
  const totals = foldRange(reducer, 1, [team.member, frame.extra(1), team.size], true, (split) => {
    const index = at(first.add(split.mul(frame.extra(4))));
    return [
      reducer.dtypes.map((dtype, i) =>
        fromWide(load(frame.scratch(i, dtype, false), index)[0], dtype),
      ),
    ];
  });
  foldTeam(frame, reducer, team, totals);
  when(team.member.eq(0).and(output.lt(outputs)), () => {
    frame.epilogue({ indices, axis: kept - 1, width: 1 }, totals[0].slice(-1));
  });
  return groupSize;
}
