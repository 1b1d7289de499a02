import type { Entry } from '@lazuli/codegen';
import type { Device, ForcedProfiles } from 'lazuli';
import type { ClassResult } from 'lazuli/tuner';
import { keyOf, type SearchSettings } from '../../../packages/tuner/src/learn/search.ts';
import { hopeless } from '../../../packages/tuner/src/measure/job.ts';
import type { Subject } from '../../../packages/tuner/src/subject.ts';
import { figure, geometricMean, printTable } from '../measure.ts';
import { deviceTime, operandsOf, type Product } from './products.ts';

const layouts = ['NN', 'NT'];
/** For the parameters that the templates otherwise pick by shape. */
const fixedValues = [1, 2, 4, 8];

/** Each kernel as it is, picking its free parameters by shape, and with those fixed. */
function rivalsOf({ template, profile, vary = {} }: Entry): { entry: Entry; adapts: boolean }[] {
  const fixed = fixedValues
    .filter((value) => Object.values(vary).every((values) => values.includes(value)))
    .map((value) => Object.fromEntries(Object.keys(vary).map((name) => [name, value])));
  return [{}, ...fixed].map((values, i) => ({
    entry: { template, profile: { ...profile, ...values } },
    adapts: i === 0,
  }));
}

/** Times every kernel of the two main portfolios on a sample of the list, and keeps the best few. */
export async function shortlist(
  products: readonly Product[],
  classes: readonly ClassResult[],
  subjects: readonly Subject[],
  { pool, longestMs }: SearchSettings,
): Promise<{ fixed: Entry[]; adapting: Entry }> {
  const groups = layouts.map((layout) => {
    const subject = subjects.find(({ name }) => name.endsWith(`${layout} aligned`)) as Subject;
    const shapes = products
      .filter((own) => own.layout === layout && own.shape.every((size) => size % 4 === 0))
      // An odd step, as the list repeats its sizes in fours and fives.
      .filter((_, i) => i % 7 === layouts.indexOf(layout) * 3)
      // Past a full device, more rows or a longer sum change no kernel's speed.
      .map(({ shape: [m, n, k] }) => [Math.min(m, 4000), Math.min(n, 4096), Math.min(k, 32_768)]);
    return { subject, shapes, best: shapes.map(() => Infinity) };
  });
  const kernels = classes
    .filter(({ name }) => groups.some(({ subject }) => subject.name === name))
    .flatMap(({ portfolio }) => portfolio);
  const rivals = [
    ...new Map(kernels.flatMap(rivalsOf).map((own) => [keyOf(own.entry), own])).values(),
  ];
  const timed = await Promise.all(
    rivals.map(({ entry }) =>
      Promise.all(
        groups.map(async ({ subject, shapes, best }) => {
          const job = { ...subject.job(shapes, longestMs), entry, thorough: true };
          const outcome = await pool.run(job, best, Infinity);
          return shapes.map((_, i) => {
            const time = (outcome && 'times' in outcome && outcome.times[i][0]) || Infinity;
            best[i] = Math.min(best[i], time);
            return time;
          });
        }),
      ),
    ),
  );
  const best = groups.flatMap((group) => group.best);
  const ranked = rivals
    .map((rival, i) => ({
      ...rival,
      score: geometricMean(
        timed[i].flat().map((time, j) => (time < Infinity ? time : hopeless * best[j])),
      ),
    }))
    .sort((a, b) => a.score - b.score);
  const entries = (adapting: boolean): Entry[] =>
    ranked.filter(({ adapts }) => adapts === adapting).map(({ entry }) => entry);
  return { fixed: entries(false).slice(0, 3), adapting: entries(true)[0] };
}

/** The tuned device against single profiles, each forced on every shape of the list. */
export async function compareWithFixed(
  device: Device,
  products: readonly Product[],
  { fixed, adapting }: Awaited<ReturnType<typeof shortlist>>,
): Promise<void> {
  const rivals = [...fixed, adapting];
  const choices: (ForcedProfiles | undefined)[] = [
    undefined,
    ...rivals.map(({ template, profile }) => ({ [template]: profile })),
  ];
  const times: number[][] = [];
  for (const product of products) {
    const { stored, a, b } = operandsOf(product, device);
    const round = (): Promise<number[]> =>
      Promise.all(choices.map((choice) => deviceTime(a, b, choice)));
    const rounds = [await round()];
    for (let i = rounds[0][0] < 1 ? 4 : rounds[0][0] < 5 ? 1 : 0; i > 0; i--)
      rounds.push(await round());
    times.push(choices.map((_, i) => Math.min(...rounds.map((own) => own[i]))));
    for (const x of stored) x.dispose();
  }
  const gains = rivals.map((_, i) => geometricMean(times.map((own) => own[i + 1] / own[0])));
  printTable(
    ['Profile', 'Tuned speed over it'],
    rivals.map((rival, i) => [
      `${keyOf(rival)}${rival === adapting ? ', the rest by shape' : ''}`,
      figure(gains[i]),
    ]),
  );
  const rate = geometricMean(
    products.map(({ shape: [m, n, k] }, i) => (2e-9 * m * n * k) / times[i][0]),
  );
  const least = Math.min(...gains.slice(0, fixed.length));
  console.log(
    `Tuned: ${figure(rate)} TFLOP/s, ${figure(least)}x the best fixed profile (geometric means)`,
  );
}
