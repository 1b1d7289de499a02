import type { Problem, ReduceStage } from '@lazuli/core/backend';
import type { Target } from '../driver.ts';
import { store, type Value, when } from '../ir/index.ts';
import { type Reducer, reducers } from '../lower/reducer.ts';
import { keptRank, partialIndex, partialsOf } from './finish.ts';
import {
  combineAsTree,
  foldRange,
  foldTeam,
  maxSteps,
  orIdentity,
  type States,
  teamBytes,
  teamOf,
} from './fold.ts';
import { at, type Frame, type Run, range, toWide } from './frame.ts';
import {
  affordableCopies,
  ceilDiv,
  ceilPowerOfTwo,
  clamp,
  type Geometry,
  groupSizeFor,
  groupSizes,
  overLimits,
  perStage,
  runCount,
  suitsVectors,
  type Template,
} from './template.ts';

export type ReduceProfile = {
  /** Neighbouring elements that a thread loads at once. */
  vector: number;
  /** Vectors that a thread loads before it uses any. */
  unroll: number;
  groupSize: number;
  /** Threads that share each output; 0 picks by shape. */
  team: number;
  /** Groups that share each output, followed by a second pass; 0 picks by shape. */
  splits: number;
};

/** Whether neighbouring threads step along the reduced axis, or across it. */
type Direction = 'along' | 'across';

const isSplit = 1;
/** Each thread takes so few steps that it can simply add them up. */
const isShort = 2;

function reducerOf({ op, producer }: ReduceStage): Reducer {
  return reducers[op](producer.instructions[producer.outputs[0]].dtype);
}

/** Follows the fast axis of the operands that move the most. */
export function directionOf(stage: ReduceStage): Direction {
  const loads = stage.producer.instructions.flatMap((step) =>
    step.op === 'load' ? [stage.accesses[step.access].steps] : [],
  );
  const votes = (axis: number): number =>
    loads
      .filter((steps) => steps[axis] === 'unit')
      .reduce((sum, steps) => sum + 8 ** steps.filter((step) => step !== 'zero').length, 0);
  const scatters = (axis: number): boolean => loads.some((steps) => steps[axis] === 'any');
  const [across, along] = [keptRank(stage) - 1, stage.rank - 1];
  const lead = votes(across) - votes(along);
  // A batch of small products ties, but only across can it load whole vectors.
  const winsTie = votes(across) > 0 && scatters(along) && !scatters(across);
  return lead > 0 || (lead === 0 && winsTie) ? 'across' : 'along';
}

/** The runs of outputs, and the runs that each of them folds. */
function extents(
  direction: Direction,
  stage: ReduceStage,
  { dims }: Problem,
  vector: number,
): [number, number] {
  const kept = keptRank(stage);
  const [keptWidth, foldedWidth] = direction === 'across' ? [vector, 1] : [1, vector];
  return [runCount(dims, 0, kept, keptWidth), runCount(dims, kept, stage.rank, foldedWidth)];
}

function invalid(
  direction: Direction,
  profile: ReduceProfile,
  stage: ReduceStage,
  target: Target,
): string | undefined {
  const { vector, groupSize, team } = profile;
  if (team > groupSize) return 'team cannot exceed groupSize';
  return overLimits(
    groupSize,
    teamBytes(reducerOf(stage), direction === 'across' ? vector : 1, groupSize),
    target,
  );
}

const standard = perStage(
  (stage: ReduceStage, target): { long: ReduceProfile; short: ReduceProfile } => {
    const direction = directionOf(stage);
    const copies = affordableCopies(stage.producer, target);
    const axis = direction === 'across' ? keptRank(stage) - 1 : stage.rank - 1;
    const vector = copies >= 4 && suitsVectors(stage, axis) ? 4 : 1;
    const cpu = target.type === 'cpu';
    // Along rows, many threads with few loads each do best.
    const wide = direction === 'along' && keptRank(stage) > 0 && vector === 4;
    const unroll = [cpu || wide ? 2 : 4, 2].find((count) => count * vector <= copies) ?? 1;
    const wanted = !cpu ? 256 : keptRank(stage) === 0 ? 1 : 16;
    const long = { vector, unroll, groupSize: groupSizeFor(target, wanted), team: 0, splits: 0 };
    while (long.groupSize > 1 && invalid(direction, long, stage, target)) {
      long.groupSize = groupSizeFor(target, long.groupSize / 2);
    }
    return { long, short: { ...long, unroll: 1 } };
  },
);

/** Whether some load has values of its own for each output and each term, and so must coalesce. */
const streams = perStage((stage: ReduceStage): boolean => {
  const kept = keptRank(stage);
  const moves = (steps: readonly string[]): boolean => steps.some((step) => step !== 'zero');
  return stage.accesses.some(
    ({ buffer, steps }) => buffer >= 0 && moves(steps.slice(0, kept)) && moves(steps.slice(kept)),
  );
});

function teamFor(
  direction: Direction,
  stage: ReduceStage,
  outputs: number,
  folded: number,
  profile: ReduceProfile,
  target: Target,
): number {
  if (target.type === 'cpu') return 1;
  const { vector, groupSize, unroll } = profile;
  const toFillDevice = (target.computeUnits * 2048) / outputs;
  // Along the axis, a team is what coalesces the loads; across it, the teams beside it are.
  const wanted =
    direction === 'along'
      ? Math.max(
          streams(stage, target)
            ? Math.max(vector === 4 ? 16 : 32, folded / (4 * unroll))
            : folded / 256,
          toFillDevice,
        )
      : Math.min(toFillDevice, groupSize / Math.min(ceilPowerOfTwo(outputs), 32));
  return clamp(ceilPowerOfTwo(Math.min(wanted, folded / unroll)), 1, groupSize);
}

function geometry(
  direction: Direction,
  stage: ReduceStage,
  problem: Problem,
  profile: ReduceProfile,
  target: Target,
): Geometry {
  const { vector, unroll, groupSize } = profile;
  const [outputs, folded] = extents(direction, stage, problem, vector);
  const team = profile.team || teamFor(direction, stage, outputs, folded, profile, target);
  const outputGroups = ceilDiv(outputs, groupSize / team);
  const steps = ceilDiv(folded, team * unroll);
  const [groupsPerUnit, leastSteps] = target.type === 'cpu' ? [4, 2048] : [8, 4];
  const toFillDevice = Math.floor((target.computeUnits * groupsPerUnit) / outputGroups);
  const wanted =
    profile.splits ||
    (steps < 4 * leastSteps ? 1 : Math.min(toFillDevice, ceilDiv(steps, leastSteps)));
  const stepsPerSplit = Math.min(ceilDiv(steps, Math.max(wanted, 1)), maxSteps);
  const splits = ceilDiv(steps, stepsPerSplit);
  const extras = [outputs, folded, Math.log2(team), outputGroups, stepsPerSplit * team * unroll];
  const short = unroll === 1 && stepsPerSplit <= 16 && keptRank(stage) > 0 ? isShort : 0;
  if (splits === 1) return { groups: outputGroups, extras, variant: short };
  const partials = partialsOf(stage, problem, splits, 1);
  extras.push(partials.rowPitch, partials.splitPitch);
  return { groups: outputGroups * splits, extras, variant: isSplit, partials };
}

function build(
  direction: Direction,
  frame: Frame<ReduceStage>,
  profile: ReduceProfile,
  variant: number,
): number {
  const { vector, unroll, groupSize } = profile;
  const { rank, producer } = frame.stage;
  const reducer = reducerOf(frame.stage);
  const kept = keptRank(frame.stage);
  const across = direction === 'across';
  const [outputs, folded] = [frame.extra(0), frame.extra(1)];
  const team = teamOf(frame, groupSize, frame.extra(2), !across);

  const split = variant & isSplit ? frame.groupId.div(frame.extra(3)) : undefined;
  const outputGroup = split ? frame.groupId.rem(frame.extra(3)) : frame.groupId;
  const output = outputGroup.mul(team.count).add(team.index);
  const outputRun: Run = {
    indices: frame.unravel(output.min(outputs.sub(1)), 0, kept, across ? vector : 1),
    axis: kept - 1,
    width: across ? vector : 1,
  };

  const step = (first: Value): States => {
    const loaded = range(unroll).map((i) => {
      const item = first.add(team.size.mul(i));
      const own = frame.unravel(
        i === 0 ? item : item.min(folded.sub(1)),
        kept,
        rank,
        across ? 1 : vector,
      );
      const run: Run = {
        indices: [...outputRun.indices, ...own],
        axis: across ? kept - 1 : rank - 1,
        width: vector,
      };
      return { item, position: frame.ravel(own, kept), run, leaves: frame.gather(producer, run) };
    });
    const states = loaded.map(({ item, position, run, leaves }, i): States => {
      const lanes = frame.compute(producer, leaves)[0].map((value, lane) => {
        if (across || lane === 0) return reducer.lift(value, at(position));
        return orIdentity(
          reducer,
          frame.inRange(run, lane),
          reducer.lift(value, at(position, lane)),
        );
      });
      const own = across ? lanes : [combineAsTree(reducer, lanes)];
      return i === 0 ? own : own.map((state) => orIdentity(reducer, item.lt(folded), state));
    });
    return range(outputRun.width).map((lane) =>
      combineAsTree(
        reducer,
        states.map((state) => state[lane]),
      ),
    );
  };

  const start = split?.mul(frame.extra(4));
  const end = start?.add(frame.extra(4)).min(folded) ?? folded;
  const bounds = [team.member.add(start ?? 0), end, team.size.mul(unroll)] as const;
  const totals = foldRange(reducer, outputRun.width, bounds, !(variant & isShort), step);
  foldTeam(frame, reducer, team, totals);

  when(team.member.eq(0).and(output.lt(outputs)), () => {
    if (!split)
      return frame.epilogue(
        outputRun,
        totals.map((total) => total[total.length - 1]),
      );
    const index = partialIndex(frame, 5, split, outputRun.indices);
    for (const [lane, total] of totals.entries()) {
      const save = (): void => {
        for (const [i, part] of total.entries())
          store(frame.scratch(i, reducer.dtypes[i], true), at(index, lane), [toWide(part)]);
      };
      if (lane === 0) save();
      else when(frame.inRange(outputRun, lane), save);
    }
  });
  return groupSize;
}

function template(name: string, direction: Direction): Template<ReduceStage, ReduceProfile> {
  return {
    name,
    space: {
      vector: [1, 2, 4],
      unroll: [1, 2, 4, 8],
      groupSize: groupSizes,
      team: [0, 1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024],
      splits: [0, 1, 2, 3, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192],
    },
    compiled: ['vector', 'unroll', 'groupSize'],
    reducer: reducerOf,
    invalid: (...args) => invalid(direction, ...args),
    defaultProfile(stage, problem, target) {
      const { long, short } = standard(stage, target);
      return keptRank(stage) > 0 && extents(direction, stage, problem, long.vector)[1] < 3
        ? short
        : long;
    },
    geometry: (stage, problem, profile, target) =>
      geometry(direction, stage, problem, profile, target),
    build: (frame, profile, variant) => build(direction, frame, profile, variant),
  };
}

export const reduceFull = template('reduce-full', 'along');
export const reduceAlong = template('reduce-along', 'along');
export const reduceAcross = template('reduce-across', 'across');
