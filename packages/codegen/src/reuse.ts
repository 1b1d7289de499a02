import type { ForcedProfiles, Plan, PreparedStage, Problem } from '@lazuli/core/backend';
import { isVouchedFor } from './templates/tunable.ts';

function sameList(a: readonly number[], b: readonly number[]): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

const sameProblem = (a: Problem, b: Problem): boolean =>
  sameList(a.scalars, b.scalars) &&
  sameList(a.offsets, b.offsets) &&
  sameList(a.dims, b.dims) &&
  sameList(a.strides, b.strides) &&
  (a.ranks === b.ranks || sameList(a.ranks ?? [], b.ranks ?? []));

/** A loop mostly poses a stage the problem that it did last time, and then gets the same plan. */
export function reusingLast<Buffer>(prepared: PreparedStage<Buffer>): PreparedStage<Buffer> {
  let last: { problem: Problem; forced?: ForcedProfiles; plan: Plan<Buffer> } | undefined;
  return (problem, forced) => {
    if (last && last.forced === forced && sameProblem(last.problem, problem)) return last.plan;
    const plan = prepared(problem, forced);
    // A user may change their own profiles between calls.
    if (!forced || isVouchedFor(forced)) last = { problem, forced, plan };
    return plan;
  };
}
