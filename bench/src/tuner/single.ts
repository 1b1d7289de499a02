import type { ClassResult } from 'lazuli/tuner';
import { Search, type SearchSettings } from '../../../packages/tuner/src/learn/search.ts';
import { rivalOf, type Subject } from '../../../packages/tuner/src/subject.ts';
import { figure, geometricMean, printTable } from '../measure.ts';
import { race } from './race.ts';

const count = 10;

/**
 * Searches ten held-out shapes, each on its own. A search starts from the portfolio, so it can only
 * end at or above the model. Its best three and the model's choice are then timed afresh, in turn.
 */
export async function compareWithSingleSearches(
  classes: readonly ClassResult[],
  subjects: readonly Subject[],
  settings: SearchSettings,
  budgetMs: number,
): Promise<void> {
  const { pool } = settings;
  const all = classes.flatMap(({ name, heldOut, portfolio }) =>
    heldOut.map(({ shape }) => ({
      shape,
      portfolio,
      subject: subjects.find((own) => own.name === name) as Subject,
    })),
  );
  const cases = Array.from(
    { length: count },
    (_, i) => all[Math.floor(((i + 0.5) * all.length) / count)],
  );
  const end = performance.now() + budgetMs;
  const searches = await Promise.all(
    cases.map(async ({ subject, shape, portfolio }) => {
      const search = new Search(subject, [shape], settings);
      const chosen = subject.choice(portfolio, shape);
      search.seeds.unshift(...(chosen ? [chosen.entry] : []), ...portfolio);
      const width = Math.ceil(pool.size / count);
      await Promise.all(Array.from({ length: width }, () => search.run(() => end, Infinity)));
      return { search, chosen };
    }),
  );

  const rows: string[][] = [];
  const shares: number[] = [];
  for (const { search, chosen } of searches) {
    const { subject, shapes, trials } = search;
    const leaders = trials
      .filter(({ times }) => times[0] < Infinity)
      .sort((a, b) => a.times[0] - b.times[0])
      .slice(0, 3);
    if (leaders.length === 0) throw new Error(`The search for ${shapes[0]} timed nothing`);
    const options = subject.options(
      leaders.map((trial) => search.entryOf(trial)),
      shapes[0],
    );
    const rivals = [[chosen && rivalOf(chosen), ...options.map(rivalOf)]];
    const [times] = await race(subject, shapes, rivals, settings);
    const [tuned, found] = [times[0], Math.min(...times)];
    shares.push(found / tuned);
    const figures = [trials.length, 1e3 * tuned, 1e3 * found, (100 * found) / tuned].map(figure);
    rows.push([subject.name, shapes[0].join(' x '), ...figures]);
  }
  console.log();
  printTable(['Class', 'Shape', 'Tried', 'Model, us', 'Own search, us', '%'], rows);
  const [mean, worst] = [geometricMean(shares), Math.min(...shares)].map((share) =>
    figure(100 * share),
  );
  console.log(`The model reaches ${mean}% of a search for the one shape; worst ${worst}%`);
}
