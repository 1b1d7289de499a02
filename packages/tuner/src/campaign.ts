import type { Entry, Portfolios } from '@lazuli/codegen';
import { dtypeInfo } from '@lazuli/core/backend';
import { type Candidate, Search, type SearchSettings } from './learn/search.ts';
import { type HeldOut, Trainer } from './learn/trainer.ts';
import { geometricMean, product } from './numbers.ts';
import type { SearchState } from './progress.ts';
import { Random } from './random.ts';
import type { Range, Subject } from './subject.ts';
import type { Shape } from './workloads.ts';

/** What tuning did for one class of stage. */
export interface ClassResult {
  /** Such as `'matmul float32 NT aligned'`. */
  readonly name: string;
  readonly workload: string;
  /** Candidates tried, in this run and those that it resumed. */
  readonly tried: number;
  readonly dropped: readonly (Candidate & { readonly reason: string })[];
  /** The shapes that the search or the model saw. */
  readonly trainedOn: readonly Shape[];
  readonly portfolio: readonly Entry[];
  /** `work` is in flops or bytes, as `unit` says. */
  readonly heldOut: readonly (HeldOut & { readonly work: number })[];
  readonly unit: 'flops' | 'bytes';
  /** Over the held-out shapes: the chosen profile's speed as a share of the portfolio's best. */
  readonly ofBest: { readonly mean: number; readonly worst: number };
  /** Its speed over the default's, as a geometric mean. */
  readonly gain: number;
  /** False if the defaults were as fast, and so stay in use. */
  readonly adopted: boolean;
}

export interface CampaignSettings extends SearchSettings {
  /** The most bytes in one operand. */
  readonly operandBytes: number;
  /** Whether to ignore the profiles that the device already has. */
  readonly fresh: boolean;
  /** Candidates to try first, by class. */
  readonly seeds: Portfolios;
  readonly budgetMs: number;
  /** When the budget ends. */
  readonly deadline: number;
}

const searchShare = 0.52;
const fitShare = 0.045;
/** Rounds of training after which the portfolio is cut to size. */
const auditionRounds = 2;
/** A search of fewer candidates than this is not worth training on, so it may run late. */
const leastTrials = 10;
const leastGain = 1.02;

/** Takes one class from nothing, or from an earlier search, to a model. */
export class Campaign {
  search: Search | undefined;
  result: ClassResult | undefined;
  /** Why it could not start. */
  failure: string | undefined;
  private range: Range | undefined;
  /** Every shape is used once, so that a held-out one was never trained on. */
  private readonly used = new Set<string>();

  constructor(
    readonly subject: Subject,
    private readonly settings: CampaignSettings,
    private readonly earlier: SearchState | undefined,
  ) {}

  get state(): SearchState | undefined {
    const { search, range, result, earlier } = this;
    const trained = result !== undefined || earlier?.trained === true;
    return search && range && { range, shapes: search.shapes, trials: search.trials, trained };
  }

  /** `width` candidates are under way at once. */
  async run(sliceMs: number, width: number, relatives: () => Search[]): Promise<void> {
    const { subject, settings } = this;
    const start = performance.now();
    const search = await this.begin();
    if (!search) return;
    search.relatives = relatives;
    const latest = start + (searchShare * (settings.deadline - start)) / 1.5;
    const usual = start + searchShare * sliceMs;
    const until = (): number =>
      search.trials.length < leastTrials ? Math.max(usual, latest) : usual;
    const patience = 40 * subject.weight;
    await Promise.all(Array.from({ length: width }, () => search.run(until, patience)));
    const end = Math.max(start + sliceMs, performance.now() + (1 - searchShare) * sliceMs);
    await this.train(search, Math.min(end, settings.deadline), fitShare * sliceMs);
  }

  private async begin(): Promise<Search | undefined> {
    const { subject, settings, earlier } = this;
    const range = earlier?.range ?? (await this.calibrate());
    if (!range) return undefined;
    this.range = range;
    // The same for every run, so that tuners which run at once can pool their timings.
    const shapes =
      earlier?.shapes ?? this.draw(this.scaled(24 + 22 * subject.weight), false, new Random(1));
    for (const shape of shapes) this.used.add(`${shape}`);
    const search = new Search(subject, shapes, settings);
    for (const trial of earlier?.trials ?? []) search.resume(trial);
    search.seeds.push(...(settings.seeds[subject.name] ?? []));
    if (!settings.fresh) search.seeds.push(...subject.selector.sourcesOf(subject.name).flat());
    this.search = search;
    return search;
  }

  /** Finds the sizes that are long enough for the device's clock, and short enough to try often. */
  private async calibrate(): Promise<Range | undefined> {
    const { subject } = this;
    const { pool, longestMs, operandBytes, deadline } = this.settings;
    const elements = operandBytes / dtypeInfo[subject.dtype].bytes;
    const shapes = subject.ladder(elements);
    const job = { ...subject.job(undefined, shapes, longestMs), isLadder: true };
    const outcome = await pool.run(job, [], deadline);
    if (!outcome) return undefined;
    if ('failure' in outcome) {
      this.failure = `The default kernel failed: ${outcome.failure}`;
      return undefined;
    }
    const times = outcome.times.map(([time]) => time).filter(Number.isFinite);
    const top = times.length - 1;
    const tooShort = times.lastIndexOf(0);
    if (tooShort === top) {
      this.failure = "The device's clock timed the default kernel at zero";
      return undefined;
    }
    const least = tooShort < 0 ? 1 : 16 * product(shapes[tooShort]);
    const inTime = product(shapes[top]) * Math.min(2, longestMs / times[top]);
    return {
      least,
      most: 2 ** Math.round(Math.log2(Math.max(inTime, 16 * least, 2 ** 16))),
      elements,
    };
  }

  /** A shape takes longer on a CPU, which therefore gets fewer. So does a short budget. */
  private scaled(count: number): number {
    const isCpu = this.subject.selector.catalog.device.type === 'cpu';
    return Math.ceil(
      count * Math.min(isCpu ? 0.4 : 1, Math.max(0.4, this.settings.budgetMs / 240_000)),
    );
  }

  private draw(count: number, batches: boolean, random: Random): Shape[] {
    const shapes: Shape[] = [];
    for (let attempt = 0; shapes.length < count && attempt < 20 * count; attempt++) {
      // A tenth of all shapes are among the largest, which an even draw would seldom reach.
      const range = this.range as Range;
      const least = random.chance(0.1) ? Math.max(range.least, range.most / 16) : range.least;
      const shape = this.subject.sample(random, { ...range, least }, batches);
      if (!this.used.has(`${shape}`)) shapes.push(shape);
      this.used.add(`${shape}`);
    }
    return shapes;
  }

  private async train(search: Search, end: number, fitMs: number): Promise<void> {
    const { subject } = this;
    const { pool, random, deadline } = this.settings;
    const most = Math.round(4 + 3.5 * subject.weight);
    const trainer = new Trainer(search, pool, Math.round(1.5 * most));
    const size = this.scaled(80 + 15 * subject.weight);
    let rounds = 0;
    while (rounds < 5 + 2 * subject.weight) {
      // Batches need new kernels, so they wait until there are fewer members.
      const batches = rounds >= auditionRounds;
      const [training, heldOut] = [size, Math.ceil(size / 8)].map((count) =>
        this.draw(count, batches, random),
      );
      // The first round must finish for there to be a model at all.
      const until = (rounds === 0 ? deadline : end) - fitMs;
      if (heldOut.length === 0 || !(await trainer.round(training, heldOut, until))) break;
      if (++rounds === auditionRounds) trainer.prune(most);
      await trainer.fit(rounds === 1 ? 12 : 2, rounds === 1 ? deadline : until);
    }
    if (rounds === 0) return;
    // A model that picks among many kernels needs many shapes.
    trainer.prune(Math.min(most, Math.ceil(trainer.trainedOn.length / 12)));
    await trainer.fit(10, Math.min(performance.now() + 0.4 * fitMs, deadline));

    const { entries, heldOut } = await trainer.finish(deadline);
    if (entries.length === 0) return;
    const shares = heldOut.map(({ bestMs, tunedMs }) => bestMs / tunedMs);
    const gain = geometricMean(heldOut.map(({ defaultMs, tunedMs }) => defaultMs / tunedMs));
    this.result = {
      name: subject.name,
      workload: subject.workload.name,
      tried: search.trials.length,
      dropped: search.trials.flatMap(({ template, profile, failure }) =>
        failure ? [{ template, profile, reason: failure }] : [],
      ),
      trainedOn: [...search.shapes, ...trainer.trainedOn],
      portfolio: entries,
      heldOut: heldOut.map((own) => ({ ...own, work: subject.work(own.shape) })),
      unit: subject.workload.unit,
      ofBest: { mean: geometricMean(shares), worst: Math.min(...shares) },
      gain,
      adopted: gain >= leastGain,
    };
  }
}
