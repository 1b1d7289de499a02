import { indexOfLeast, sum } from '../numbers.ts';

export interface Timed {
  readonly template: string;
  /** Its best on each shape; `Infinity` where it did not run. */
  readonly times: readonly number[];
}

/** A shape that no member runs counts as this much slower than its best. */
const worst = Math.log(16);
/** What it is worth to be fast without the vendor's templates, as `precision: 'ieee'` must be. */
const portableWeight = 0.25;

/** The fewest shapes that can show the defaults to be as fast, and the gain that is only noise. */
const [leastEvidence, margin] = [6, 1.03];

/**
 * The size past which the defaults should take over, if there is one. A portfolio may lack the kernel
 * for the largest problems, which are few among its shapes and the ones that matter most.
 */
export function handover(shapes: readonly { points: number; gain: number }[]): number | undefined {
  const sorted = shapes.toSorted((a, b) => b.points - a.points);
  let [total, least] = [0, 0];
  let limit: number | undefined;
  for (const [i, { gain }] of sorted.entries()) {
    total += Math.log(gain / margin);
    if (i + 1 >= leastEvidence && total < least)
      [least, limit] = [total, sorted[i + 1]?.points ?? 0];
  }
  return limit;
}

/**
 * Picks the few candidates that together come closest to the best time on every shape, most useful
 * first. `portable` names, for each shape, the template that can always run it. `leastGain`
 * is the gain in the geometric mean that pays for one more kernel to compile.
 */
export function pickPortfolio<T extends Timed>(
  candidates: readonly T[],
  portable: readonly string[],
  { most, overheadMs, leastGain = 0.003 }: { most: number; overheadMs: number; leastGain?: number },
): T[] {
  const demands = portable.flatMap((template, shape) =>
    [undefined, template].flatMap((only) => {
      const times = candidates.map((candidate) =>
        only && candidate.template !== only ? Infinity : candidate.times[shape] + overheadMs,
      );
      const best = Math.min(...times);
      if (best === Infinity) return [];
      const weight = (only ? portableWeight : 1) / portable.length;
      // Convex, so that one badly served shape outweighs a little on several.
      const regrets = times.map((time) => Math.min(Math.log(time / best), worst));
      return [regrets.map((regret) => weight * (regret + 2 * Math.min(regret, 0.5) ** 2))];
    }),
  );
  const loss = (members: readonly number[]): number =>
    sum(demands.map((losses) => Math.min(...members.map((member) => losses[member]))));
  const bestBeside = (members: readonly number[]): number =>
    indexOfLeast(candidates.map((_, candidate) => loss([...members, candidate])));

  const members: number[] = [];
  while (members.length < Math.min(most, candidates.length) && demands.length > 0) {
    const next = bestBeside(members);
    if (loss(members) - loss([...members, next]) < leastGain) break;
    members.push(next);
  }
  // An early all-rounder may be the best at nothing once the specialists have joined.
  for (const i of members.keys()) members[i] = bestBeside(members.toSpliced(i, 1));
  for (let i = members.length - 1; i >= 0; i--) {
    if (loss(members.toSpliced(i, 1)) - loss(members) < leastGain) members.splice(i, 1);
  }
  return members.map((member) => candidates[member]);
}
