import { indexOfLeast, median, sum } from '../numbers.ts';
import type { Shape } from '../workloads.ts';
import { hopeless, type Race, type Survey, type Times } from './job.ts';

// What each kind of job times, and in which order. The device's time is what a budget runs out of.

/** The positions of a shape, and of one of its plans. */
export type Pick = readonly [shape: number, plan: number];

export interface Track {
  readonly cases: readonly {
    readonly plans: readonly unknown[];
    readonly labels: readonly string[];
  }[];
  /** The positions of the shapes, from the smallest up. */
  readonly order: readonly number[];
  readonly best: readonly number[];
  time(picks: readonly Pick[]): Promise<number[]>;
}

/** How far behind the best an entry may be, to have its variations timed, and to go on to long shapes. */
const lags = { quick: { varied: 1.35, long: 2.2 }, thorough: { varied: 2.5, long: hopeless } };
/** A favourite that loses by more than this is timed again. */
const upset = 1.06;

const untimed = ({ cases }: Track): Times => cases.map(({ plans }) => plans.map(() => Infinity));

/** Of two timings that are far apart, the longer was interrupted. */
const agreed = (a: number, b: number): number =>
  Math.max(a, b) > 1.3 * Math.min(a, b) ? Math.min(a, b) : (a + b) / 2;

async function record(track: Track, picks: readonly Pick[], times: Times): Promise<Times> {
  for (const [at, time] of (await track.time(picks)).entries()) {
    const [i, j] = picks[at];
    times[i][j] = agreed(times[i][j], time);
  }
  return times;
}

export async function climb({ longestMs }: Race, track: Track): Promise<Times> {
  const times = untimed(track);
  for (const i of track.order) {
    await record(
      track,
      [
        [i, 0],
        [i, 0],
      ],
      times,
    );
    if (times[i][0] > longestMs) break;
  }
  return times;
}

export async function race(job: Race, track: Track): Promise<Times> {
  const picks = track.order.flatMap((i) => track.cases[i].plans.map((_, j): Pick => [i, j]));
  const rounds: Times[] = [];
  while (rounds.length < job.rounds) rounds.push(await record(track, picks, untimed(track)));
  const times = rounds[0].map((own, i) =>
    own.map((_, j) => median(rounds.map((all) => all[i][j]))),
  );
  if (job.rounds > 1) return times;
  const doubtful = track.order.flatMap((i): Pick[] => {
    const winner = indexOfLeast(times[i]);
    return times[i][0] > upset * times[i][winner]
      ? [
          [i, winner],
          [i, 0],
        ]
      : [];
  });
  return record(track, doubtful, times);
}

function distance(a: Shape, b: Shape): number {
  return sum([1, 2, 3, 4].map((i) => Math.log((a.at(-i) ?? 1) / (b.at(-i) ?? 1)) ** 2));
}

export async function survey(
  { shapes, thorough, longestMs }: Survey,
  track: Track,
): Promise<Times> {
  const { best, cases } = track;
  const allowed = thorough ? lags.thorough : lags.quick;
  const times = untimed(track);
  const done: number[] = [];
  const isWorthTiming = (i: number): boolean => {
    // A lag on a much shorter shape may be a fixed cost, which would not matter here.
    const telling = done.filter(
      (j) => best[j] > best[i] / 3 || times[j][0] - best[j] > 2 * best[i],
    );
    const near = telling.map((j) => [distance(shapes[i], shapes[j]), times[j][0] / best[j]]);
    near.sort((a, b) => a[0] - b[0]);
    const lag = Math.min(...near.slice(0, 3).map(([, own]) => own));
    return near.length === 0 || lag < allowed.long || lag * best[i] < longestMs / 10;
  };
  /** Each variation's time over the entry's own, on the largest shape so far. */
  const variationLags = new Map<string, number>();
  const variationsOf = (i: number): Pick[] => {
    // Variations mostly mend a poor spread over the device, which a long run seldom has.
    const limit = best[i] < longestMs / 8 ? allowed.varied : Math.sqrt(allowed.varied);
    if (!(times[i][0] < limit * best[i])) return [];
    return cases[i].labels.flatMap((label, j): Pick[] => {
      const lag = variationLags.get(label) ?? 1;
      const isWaste = lag > hopeless && lag * times[i][0] > longestMs / (thorough ? 1 : 10);
      return j === 0 || isWaste ? [] : [[i, j]];
    });
  };

  const waiting = track.order.filter((i) => times[i].length > 0);
  let variations: Pick[] = [];
  for (let longest = 0; waiting.length + variations.length > 0;) {
    // Short shapes go many at once, which saves waiting for the device after each.
    const count =
      longest < longestMs / 8
        ? Math.ceil(Math.min(shapes.length / 5, 16))
        : longest < 2 * longestMs
          ? 5
          : 1;
    const batch = waiting.splice(0, count).filter(isWorthTiming);
    await record(track, [...variations, ...batch.map((i): Pick => [i, 0])], times);
    for (const [i, j] of variations)
      variationLags.set(cases[i].labels[j], times[i][j] / times[i][0]);
    done.push(...batch);
    variations = batch.flatMap(variationsOf);
    if (batch.length > 0) longest = median(batch.map((i) => times[i][0]));
  }
  return times;
}
