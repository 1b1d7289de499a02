import { type DType, isFloat, type ScanStage } from '@lazuli/core/backend';
import {
  barrier,
  constant,
  loopWhile,
  shuffleXor,
  store,
  type Value,
  type Variable,
  valueTypes,
  variable,
} from '../ir/index.ts';
import type { Team } from './fold.ts';
import { at, type Frame, type Run, range, read, u32 } from './frame.ts';

// What every scan shares, however its groups learn the totals before their own.

export const scanDType = ({ body }: ScanStage): DType => body.instructions[body.outputs[0]].dtype;

interface Monoid {
  readonly dtype: DType;
  readonly identity: Value;
  /** Whether a long chain of joins would lose its small terms. */
  readonly rounds: boolean;
  join(a: Value, b: Value): Value;
}

export function monoidOf(stage: ScanStage): Monoid {
  const dtype = scanDType(stage);
  const sums = stage.op === 'sum';
  return {
    dtype,
    // Adding -0 changes nothing, whereas +0 would turn a -0 positive.
    identity: constant(valueTypes[dtype], sums ? -0 : 1),
    rounds: sums && isFloat(dtype),
    join: (a, b) => (sums ? a.add(b) : a.mul(b)),
  };
}

/** The total so far. A float sum keeps what rounding lost (Kahan), so that it never stalls. */
export class Carry {
  private readonly total: Variable;
  private readonly lost: Variable | undefined;

  constructor(private readonly monoid: Monoid) {
    this.total = variable(monoid.identity);
    this.lost = monoid.rounds ? variable(monoid.identity) : undefined;
  }

  joined(value: Value): Value {
    return this.monoid.join(this.total, this.lost?.add(value) ?? value);
  }

  absorb(value: Value): void {
    const term = this.lost?.add(value) ?? value;
    const next = this.monoid.join(this.total, term);
    if (this.lost) {
      const error = term.sub(next.sub(this.total));
      this.lost.set(error.abs().lt(Infinity).select(error, 0));
    }
    this.total.set(next);
  }
}

/** For each value: its total over the members before this one, and over the whole team. */
type TeamScan = (values: readonly Value[]) => { before: Value[]; all: Value[] };

export function teamScan(frame: Frame, monoid: Monoid, team: Team, most: number): TeamScan {
  const { groupSize, member, spacing, size } = team;
  const shared = frame.local(monoid.dtype, groupSize * most);
  const { subgroups } = frame.target;
  const reach = subgroups && groupSize >= subgroups.most ? subgroups.least : 1;
  return (values) => {
    const all = values.map(variable);
    const before = values.map(() => variable(monoid.identity));
    const gap = variable(u32(1));
    const round = (others: readonly Value[]): void => {
      const isUpper = member.and(gap).ne(0);
      for (const [i, other] of others.entries()) {
        before[i].set(isUpper.select(monoid.join(other, before[i]), before[i]));
        all[i].set(monoid.join(all[i], other));
      }
      gap.set(gap.shl(1));
    };
    // Partners in one subgroup need neither memory nor barriers.
    if (reach > 1) {
      loopWhile(
        () => gap.lt(size).and(gap.mul(spacing).lt(reach)),
        () => round(all.map((total) => shuffleXor(total, gap.mul(spacing)))),
      );
    }
    loopWhile(
      () => gap.lt(size),
      () => {
        for (const [i, total] of all.entries())
          store(shared, at(frame.localId, i * groupSize), [total]);
        barrier();
        const partner = frame.localId.xor(gap.mul(spacing));
        round(all.map((_, i) => read(shared, partner, i * groupSize)));
        barrier();
      },
    );
    return { before, all };
  };
}

/** A thread's neighbouring elements, as running totals that start from the first of them. */
export interface ScannedRun {
  readonly position: Value;
  readonly run: Run;
  readonly totals: Value[];
  readonly total: Value;
}

/** A thread's share of the tile at `start` of a row. */
export function loadRuns(
  frame: Frame<ScanStage>,
  team: Team,
  { vector, unroll }: { vector: number; unroll: number },
  leading: readonly Value[],
  start: Value,
): ScannedRun[] {
  const { stage } = frame;
  const axis = stage.rank - 1;
  const { join } = monoidOf(stage);
  // Whatever lies past the end of a row only reaches totals that are never used.
  const lastRun = frame.dim(axis).sub(1).div(vector).mul(vector);
  return range(unroll)
    .map((i) => {
      const position = start.add(team.size.mul(i).add(team.member).mul(vector));
      const run: Run = { indices: [...leading, position.min(lastRun)], axis, width: vector };
      return { position, run, leaves: frame.gather(stage.body, run) };
    })
    .map(({ position, run, leaves }) => {
      const [totals] = frame.compute(stage.body, leaves);
      for (let i = 1; i < vector; i++) totals[i] = join(totals[i - 1], totals[i]);
      return { position, run, totals, total: totals[vector - 1] };
    });
}
