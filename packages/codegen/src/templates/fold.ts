import {
  barrier,
  loop,
  loopWhile,
  shuffleXor,
  store,
  type Value,
  type Variable,
  variable,
  when,
} from '../ir/index.ts';
import type { Reducer } from '../lower/reducer.ts';
import { at, type Frame, fromWide, read, toWide, u32 } from './frame.ts';
import { widenedBytes } from './template.ts';

/** One reducer state for each of a thread's outputs. */
export type States = readonly (readonly Value[])[];

/** Terms in each of the two inner levels of a float sum. */
const blockLength = 16;

/** The most steps that a thread may take, so that no level of its sum is a long chain. */
export const maxSteps = blockLength * blockLength * 32;

export function combineAsTree(reducer: Reducer, states: States): readonly Value[] {
  if (states.length === 1) return states[0];
  const half = states.length >> 1;
  return reducer.combine(
    combineAsTree(reducer, states.slice(0, half)),
    combineAsTree(reducer, states.slice(half)),
  );
}

export function orIdentity(reducer: Reducer, valid: Value, state: readonly Value[]): Value[] {
  return state.map((part, i) => valid.select(part, reducer.identity[i]));
}

function absorb(reducer: Reducer, totals: Variable[][], states: States): void {
  for (const [output, total] of totals.entries()) {
    const combined = reducer.combine(total, states[output]);
    for (const [i, part] of total.entries()) part.set(combined[i]);
  }
}

/**
 * Folds `step(i)` for `i` from `start` to `end`. With `blocked`, it adds short blocks, then blocks
 * of those, which keeps the error of a float sum near that of a pairwise one.
 */
export function foldRange(
  reducer: Reducer,
  outputs: number,
  [start, end, stride]: readonly [Value, Value, Value],
  blocked: boolean,
  step: (i: Value) => States,
): Variable[][] {
  const level = (depth: number, from: Value, to: Value): Variable[][] => {
    const totals = Array.from({ length: outputs }, () => reducer.identity.map(variable));
    const span = stride.mul(blockLength ** depth);
    loop(from, to, span, (i) =>
      absorb(reducer, totals, depth === 0 ? step(i) : level(depth - 1, i, i.add(span).min(to))),
    );
    return totals;
  };
  return level(blocked && reducer.rounds ? 2 : 0, start, end);
}

export function teamBytes(reducer: Reducer, outputs: number, groupSize: number): number {
  return groupSize * outputs * reducer.dtypes.reduce((sum, dtype) => sum + widenedBytes(dtype), 0);
}

/** The threads of a group that work on the same outputs. */
export interface Team {
  readonly groupSize: number;
  /** A power of two, known only at launch. */
  readonly size: Value;
  readonly member: Value;
  /** The distance in local ids from one member to the next. */
  readonly spacing: Value;
  /** Which of the group's teams this is. */
  readonly index: Value;
  readonly count: Value;
}

/** Members are neighbours when `together`; otherwise the teams are interleaved. */
export function teamOf(frame: Frame, groupSize: number, sizeLog2: Value, together: boolean): Team {
  const { localId } = frame;
  const size = u32(1).shl(sizeLog2);
  const countLog2 = u32(Math.log2(groupSize)).sub(sizeLog2);
  const count = u32(1).shl(countLog2);
  const [member, index] = together
    ? [localId.and(size.sub(1)), localId.shr(sizeLog2)]
    : [localId.shr(countLog2), localId.and(count.sub(1))];
  return { groupSize, size, member, spacing: together ? u32(1) : count, index, count };
}

/** Leaves the team's combined states with member 0. The order is fixed, and so is the result. */
export function foldTeam(frame: Frame, reducer: Reducer, team: Team, totals: Variable[][]): void {
  const { groupSize, member } = team;
  if (groupSize === 1) return;
  const shared = reducer.dtypes.map((dtype) => frame.local(dtype, groupSize * totals.length));
  const gap = variable(team.size.shr(1));
  // Partners in one subgroup need neither memory nor barriers.
  const { subgroups } = frame.target;
  const reach = subgroups && groupSize >= subgroups.most ? subgroups.least : 1;
  loopWhile(
    () => gap.mul(team.spacing).ge(reach),
    () => {
      // Each round writes slots below those that the last one read, so one barrier is enough.
      when(member.ge(gap).and(member.lt(gap.mul(2))), () => {
        for (const [output, total] of totals.entries()) {
          for (const [i, part] of total.entries())
            store(shared[i], at(frame.localId, output * groupSize), [toWide(part)]);
        }
      });
      barrier();
      when(member.lt(gap), () => {
        const partner = frame.localId.add(gap.mul(team.spacing));
        const states = totals.map((_, output) =>
          shared.map((memory, i) =>
            fromWide(read(memory, partner, output * groupSize), reducer.dtypes[i]),
          ),
        );
        absorb(reducer, totals, states);
      });
      gap.set(gap.shr(1));
    },
  );
  if (reach === 1) return;
  loopWhile(
    () => gap.ne(0),
    () => {
      const distance = gap.mul(team.spacing);
      const states = totals.map((total) =>
        total.map((part, i) => fromWide(shuffleXor(toWide(part), distance), reducer.dtypes[i])),
      );
      absorb(reducer, totals, states);
      gap.set(gap.shr(1));
    },
  );
}
