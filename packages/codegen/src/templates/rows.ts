import type { Computation, RowStage } from '@lazuli/core/backend';
import type { Target } from '../driver.ts';
import { barrier, store, type Value, variable, when } from '../ir/index.ts';
import { lowerStep } from '../lower/program.ts';
import { type Reducer, reducers } from '../lower/reducer.ts';
import { combineAsTree, foldTeam, orIdentity, type Team, teamBytes, teamOf } from './fold.ts';
import { at, type Frame, fromWide, type Run, range, read, toWide } from './frame.ts';
import {
  affordableCopies,
  ceilDiv,
  ceilPowerOfTwo,
  groupSizeFor,
  overLimits,
  perStage,
  product,
  suitsVectors,
  type Template,
  widenedBytes,
} from './template.ts';

export type RowsProfile = {
  /** Neighbouring elements that a thread moves at once. */
  vector: number;
  /** Vectors that a thread holds: fewer when the row is shorter, more when a group is too small. */
  unroll: number;
  groupSize: number;
};

/** The longest row for the template: 32 elements for each thread of a group. */
export const rowLengthFor = (maxGroupSize: number): number =>
  maxGroupSize < 64 ? 0 : 32 * Math.min(maxGroupSize, 256);

const reducerOf = ({ body }: RowStage, { op, operand }: RowStage['folds'][number]): Reducer =>
  reducers[op](body.instructions[operand].dtype);

function invalid({ groupSize }: RowsProfile, stage: RowStage, target: Target): string | undefined {
  let bytes = 0;
  for (const fold of stage.folds) {
    const reducer = reducerOf(stage, fold);
    const result = widenedBytes(reducer.dtypes[reducer.dtypes.length - 1]);
    bytes += teamBytes(reducer, 1, groupSize) + groupSize * result;
  }
  return overLimits(groupSize, bytes, target);
}

const standard = perStage((stage: RowStage, target): { usual: RowsProfile; long: RowsProfile } => {
  const copies = affordableCopies(stage.body, target);
  const vector = copies >= 4 && suitsVectors(stage, stage.rank - 1) ? 4 : 1;
  const unroll = [4, 2].find((count) => count * vector <= copies) ?? 1;
  const usual = { vector, unroll, groupSize: groupSizeFor(target, 256) };
  const long = { ...usual, groupSize: 512 };
  return { usual, long: invalid(long, stage, target) ? usual : long };
});

/** Folds the states of a team, and gives each member the result. */
function foldForAll(frame: Frame, reducer: Reducer, team: Team, own: readonly Value[]): Value {
  // Starting from the identity keeps a sum from being -0.
  const total = reducer.combine(reducer.identity, own).map(variable);
  foldTeam(frame, reducer, team, [total]);
  const dtype = reducer.dtypes[total.length - 1];
  const results = frame.local(dtype, team.groupSize);
  when(team.member.eq(0), () => store(results, at(team.index), [toWide(total[total.length - 1])]));
  barrier();
  return fromWide(read(results, team.index), dtype);
}

/** A team of threads keeps a row in registers, so it is read once however often it is folded. */
export const rows: Template<RowStage, RowsProfile> = {
  name: 'rows',
  space: { vector: [1, 2, 4], unroll: [1, 2, 4, 8], groupSize: [64, 128, 256, 512] },
  compiled: ['vector', 'groupSize'],
  invalid,
  // Past sixteen elements a thread, more threads do better than more registers.
  defaultProfile: (stage, { dims }, target) =>
    standard(stage, target)[dims[stage.rank - 1] > 4096 ? 'long' : 'usual'],

  geometry({ rank }, { dims }, { vector, unroll, groupSize }) {
    const count = product(dims, 0, rank - 1);
    const runs = ceilDiv(dims[rank - 1], vector);
    // A team of at least eight reads whole cache lines.
    const team = Math.min(ceilPowerOfTwo(Math.max(runs / unroll, Math.min(runs, 8))), groupSize);
    return {
      groups: ceilDiv(count, groupSize / team),
      extras: [count, runs, Math.log2(team)],
      variant: ceilPowerOfTwo(runs / team),
    };
  },

  build(frame, { vector, groupSize }, held) {
    const { stage } = frame;
    const { instructions, outputs } = stage.body;
    const axis = stage.rank - 1;
    const [count, runCount] = [frame.extra(0), frame.extra(1)];
    const team = teamOf(frame, groupSize, frame.extra(2), true);
    const row = frame.groupId.mul(team.count).add(team.index);
    const outer = frame.unravel(row.min(count.sub(1)), 0, axis);
    const items = range(held).map((i) => team.member.add(team.size.mul(i)));
    const runs = items.map(
      (item): Run => ({
        indices: [...outer, item.min(runCount.sub(1)).mul(vector)],
        axis,
        width: vector,
      }),
    );
    const positions = items.flatMap((item) =>
      range(vector).map((lane) => item.mul(vector).add(lane)),
    );
    const point: Run = { ...runs[0], width: 1 };
    const moves = (access: number): boolean => stage.accesses[access].steps[axis] !== 'zero';

    // An instruction has a value for each of the thread's elements, or one for the whole row.
    const values: Value[][] = [];
    const element = (instruction: number, i: number): Value =>
      values[instruction][i] ?? values[instruction][0];
    const folds = [...stage.folds];
    for (const step of instructions) {
      if ('args' in step) {
        const length = Math.max(...step.args.map((arg) => values[arg].length));
        values.push(
          range(length).map((i) =>
            lowerStep(step as Computation, instructions, (arg) => element(arg, i), frame.tables),
          ),
        );
      } else if (step.op === 'scalar') {
        values.push([frame.scalar(step.word, step.dtype)]);
      } else if ('access' in step) {
        values.push(
          (moves(step.access) ? runs : [point]).flatMap((run) => frame.read(step.access, run)),
        );
      } else {
        const [fold] = folds.splice(0, 1);
        const reducer = reducerOf(stage, fold);
        const states = positions.map((position, i) =>
          orIdentity(
            reducer,
            position.lt(frame.dim(axis)),
            reducer.lift(element(fold.operand, i), at(position)),
          ),
        );
        values.push([foldForAll(frame, reducer, team, combineAsTree(reducer, states))]);
      }
    }

    for (const [i, run] of runs.entries()) {
      when(row.lt(count).and(items[i].lt(runCount)), () => {
        for (const [output, access] of stage.stores.entries()) {
          const lanes = range(vector).map((lane) => element(outputs[output], i * vector + lane));
          if (moves(access)) frame.write(access, run, lanes);
          else if (i === 0) when(team.member.eq(0), () => frame.write(access, point, [lanes[0]]));
        }
      });
    }
    return groupSize;
  },
};
