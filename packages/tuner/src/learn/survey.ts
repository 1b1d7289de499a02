import type { Entry } from '@lazuli/codegen';
import type { Times } from '../measure/job.ts';
import type { Shape } from '../workloads.ts';
import type { Search } from './search.ts';

export interface Surveyed {
  /** By shape. */
  readonly defaults: number[];
  /** By entry. One that failed has none, and has been dropped from the search. */
  readonly times: (Times | undefined)[];
}

/** Times the defaults and every entry on every shape. Undefined if that was not done by `until`. */
export async function surveyAll(
  search: Search,
  entries: readonly Entry[],
  shapes: readonly Shape[],
  {
    thorough,
    until,
    withDefaults = true,
  }: { thorough: boolean; until: number; withDefaults?: boolean },
): Promise<Surveyed | undefined> {
  const { subject } = search;
  const { pool, longestMs } = search.settings;
  const defaults = withDefaults
    ? await search.timeDefaults(shapes, until)
    : shapes.map(() => Infinity);
  if (!defaults) return undefined;
  // A little slack, since it is the portfolio's best that is wanted, even if the default beats it.
  const best = defaults.map((time) => 1.2 * time);
  let isWhole = true;
  const times = await Promise.all(
    entries.map(async (entry) => {
      const job = { ...subject.job(shapes, longestMs), entry, thorough };
      const outcome = await pool.run(job, best, until);
      if (!outcome) isWhole = false;
      else if ('failure' in outcome) search.drop(entry, outcome.failure);
      else {
        for (const [i, own] of outcome.times.entries()) best[i] = Math.min(best[i], ...own);
        return outcome.times;
      }
      return undefined;
    }),
  );
  return isWhole ? { defaults, times } : undefined;
}
