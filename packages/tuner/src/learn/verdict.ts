import type { Entry } from '@lazuli/codegen';
import { breathe } from '../breathe.ts';
import { hopeless } from '../measure/job.ts';
import { rivalOf } from '../subject.ts';
import type { Shape } from '../workloads.ts';
import { keyOf, type Search } from './search.ts';
import { type Surveyed, surveyAll } from './survey.ts';

/** How the model did on a shape that it never saw, in milliseconds. */
export interface HeldOut {
  readonly shape: Shape;
  readonly defaultMs: number;
  readonly tunedMs: number;
  /** The least of any profile in the portfolio. */
  readonly bestMs: number;
}

/** How many of the survey's fastest options meet the model's choice, and how often. */
const [finalists, rounds] = [3, 5];

/** Judges a model on shapes that neither it nor the search ever hears of. */
export class Verdict {
  private constructor(
    private readonly search: Search,
    private readonly shapes: readonly Shape[],
    private readonly keys: readonly string[],
    private readonly surveyed: Surveyed,
  ) {}

  /** Times every option of a portfolio. The costs of its entries may still change. */
  static async of(
    search: Search,
    entries: readonly Entry[],
    shapes: readonly Shape[],
    until: number,
  ): Promise<Verdict | undefined> {
    const plain = entries.map((entry) => search.entryOf(entry));
    const surveyed = await surveyAll(search, plain, shapes, { thorough: true, until });
    return surveyed && new Verdict(search, shapes, entries.map(keyOf), surveyed);
  }

  /**
   * The least of many timings is in part luck. So the survey only names the finalists, which are
   * timed afresh in turn with the model's choice and the default. With no time left, it has to do.
   */
  async on(entries: readonly Entry[], isUsed: boolean, until: number): Promise<HeldOut[]> {
    const { search, shapes, surveyed } = this;
    const { subject, settings } = search;
    const heats = [];
    for (const [i, shape] of shapes.entries()) {
      const timed = entries.flatMap((entry) => {
        const times = surveyed.times[this.keys.indexOf(keyOf(entry))]?.[i] ?? [];
        return subject
          .options([entry], shape)
          .map((option, j) => ({ option, time: times[j] ?? Infinity }));
      });
      timed.sort((a, b) => a.time - b.time || 0);
      const chosen = isUsed ? subject.choice(entries, shape) : undefined;
      const own = timed.find(
        ({ option }) =>
          option.entry === chosen?.entry && `${option.features}` === `${chosen.features}`,
      );
      const others = timed.slice(0, finalists).filter((one) => one !== own && one.time < Infinity);
      const standard = { option: undefined, time: surveyed.defaults[i] };
      heats.push({ isDefault: !own, runners: [standard, ...(own ? [own] : []), ...others] });
      await breathe();
    }
    const rivals = heats.map(({ runners }) =>
      runners.map(({ option }) => option && rivalOf(option)),
    );
    const earlier = heats.map(({ runners }) => runners.map(({ time }) => time));
    const job = { ...subject.job(shapes, settings.longestMs), rivals, rounds };
    const outcome = await settings.pool.run(
      job,
      earlier.map((own) => Math.min(...own)),
      until,
    );
    const times = outcome && 'times' in outcome ? outcome.times : earlier;
    return heats.map(({ isDefault }, i) => {
      const contenders = times[i].slice(isDefault ? 0 : 1);
      const bestMs = Math.min(...contenders);
      // A choice so bad that it was never timed counts as hopeless.
      const tunedMs = contenders[0] < Infinity ? contenders[0] : hopeless * bestMs;
      return { shape: shapes[i], defaultMs: times[i][0], tunedMs, bestMs };
    });
  }
}
