import { geometricMean, indexOfLeast, sum } from '../numbers.ts';

export interface Timed {
  /** Its best on each shape; `Infinity` where it did not run. */
  readonly times: readonly number[];
}

/** A shape that no member runs counts as this much slower than its best. */
const worst = Math.log(16);
/** Being slower than the defaults counts this many times more. */
const setbackWeight = 3;

/** The fewest shapes that can show the defaults to be faster. */
const leastEvidence = 6;
/** The gain on the largest shapes that lets a model run on sizes that it has never seen. */
const convincing = 1.08;

/**
 * The size past which the defaults should take over, if there is one: where they are faster, or
 * else where the timings end, unless the model was still well ahead there.
 */
export function handover(shapes: readonly { points: number; gain: number }[]): number | undefined {
  if (shapes.length < leastEvidence) return undefined;
  const sorted = shapes.toSorted((a, b) => b.points - a.points);
  const largest = sorted.slice(0, Math.max(leastEvidence, sorted.length / 25));
  const isAhead = geometricMean(largest.map(({ gain }) => gain)) > convincing;
  let limit = isAhead ? undefined : Math.ceil(1.1 * sorted[0].points);
  // A loss must add up to this much before it is believed.
  let [total, least] = [0, -0.2];
  for (const [i, { gain }] of sorted.entries()) {
    // Races seek out the model's weak spots, so they make it look a little worse than it is.
    total += Math.log(1.02 * gain);
    if (i + 1 >= leastEvidence && total < least)
      [least, limit] = [total, sorted[i + 1]?.points ?? 0];
  }
  return limit;
}

export interface Wishes {
  readonly most: number;
  readonly overheadMs: number;
  /** The gain in the geometric mean that pays for one more kernel to compile. */
  readonly leastGain?: number;
  /** The defaults' time on each shape. */
  readonly defaults?: readonly number[];
}

/** Picks the few candidates that together come closest to the best on every shape, most useful first. */
export function pickPortfolio<T extends Timed>(
  candidates: readonly T[],
  shapes: number,
  { most, overheadMs, leastGain = 0.001, defaults = [] }: Wishes,
): T[] {
  const demands = Array.from({ length: shapes }, (_, shape) => {
    const times = candidates.map((candidate) => candidate.times[shape] + overheadMs);
    const best = Math.min(...times);
    if (best === Infinity) return [];
    const allowed = Math.max(0, Math.log(((defaults[shape] ?? Infinity) + overheadMs) / best));
    // Convex, so that one badly served shape outweighs a little on several.
    const lossOf = (regret: number): number =>
      regret + 2 * Math.min(regret, 0.5) ** 2 + setbackWeight * Math.max(0, regret - allowed);
    return [times.map((time) => lossOf(Math.min(Math.log(time / best), worst)) / shapes)];
  }).flat();
  const leastLosses = (members: readonly number[]): number[] =>
    demands.map((losses) => members.reduce((least, i) => Math.min(least, losses[i]), Infinity));
  const loss = (members: readonly number[]): number => sum(leastLosses(members));
  const bestBeside = (members: readonly number[]): number => {
    const least = leastLosses(members);
    return indexOfLeast(
      candidates.map((_, i) =>
        demands.reduce((all, own, j) => all + Math.min(least[j], own[i]), 0),
      ),
    );
  };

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
