import type { Entry, Portfolios } from '@lazuli/codegen';
import { dtypeInfo } from '@lazuli/core/backend';
import { type Candidate, Search, type SearchSettings } from './learn/search.ts';
import { type Draw, type Gain, type Surprise, Trainer } from './learn/trainer.ts';
import { type HeldOut, Verdict } from './learn/verdict.ts';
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
  /** Shapes that are never timed. */
  readonly exclude: readonly Shape[];
  readonly budgetMs: number;
  /** When the budget ends. */
  readonly deadline: number;
}

const searchShare = 0.5;
/** When the parts of training end, as shares of its time. The rest is for the verdict. */
const ends = { audition: 0.3, batches: 0.7, races: 0.9 };
/** Batches have one size more, and so take more shapes to learn. */
const batchShares = { heldOut: 1 / 9, training: 0.3 };
/** The model is made anew whenever its shapes have grown by this factor. */
const growth = 1.35;
/** A search of fewer candidates than this is not worth training on, so it may run late. */
const leastTrials = 10;

const leastGain = 1.02;

const gainOf = (heldOut: readonly HeldOut[]): number =>
  geometricMean(heldOut.map(({ defaultMs, tunedMs }) => defaultMs / tunedMs));

/** A model must gain a little on the whole, or much on some shapes. */
function isWorthUsing(all: readonly Gain[], { upTo = Infinity }: Entry): boolean {
  const gains = all.filter(({ points }) => points <= upTo).map(({ gain }) => gain);
  const mean = geometricMean(gains);
  return mean >= leastGain || (mean >= 0.99 && Math.max(...gains) > 1.2);
}

/** Takes one class from nothing, or from an earlier search, to a model. */
export class Campaign {
  search: Search | undefined;
  result: ClassResult | undefined;
  private ladderFailure: string | undefined;
  private error: string | undefined;
  private range: Range | undefined;
  /** Every shape is used once, so that a held-out one was never trained on. */
  private readonly used: Set<string>;

  constructor(
    readonly subject: Subject,
    private readonly settings: CampaignSettings,
    private readonly earlier: SearchState | undefined,
  ) {
    this.used = new Set(settings.exclude.map(String));
  }

  get state(): SearchState | undefined {
    const { search, range, result, earlier } = this;
    const trained = result !== undefined || earlier?.trained === true;
    return search && range && { range, shapes: search.shapes, trials: search.trials, trained };
  }

  /** Why it could not be tuned, unless that was for want of time. */
  get failure(): string | undefined {
    const why = this.ladderFailure ?? this.search?.defaultsFailure;
    return this.error ?? (why && `The default kernel failed: ${why}`);
  }

  /** `width` candidates are under way at once. A template that throws costs no other class its model. */
  async run(sliceMs: number, width: number, relatives: () => Search[]): Promise<void> {
    await this.tune(sliceMs, width, relatives).catch((error) => {
      this.error = `It failed: ${error}`;
    });
  }

  private async tune(sliceMs: number, width: number, relatives: () => Search[]): Promise<void> {
    const { subject, settings } = this;
    const start = performance.now();
    const search = await this.begin();
    if (!search) return;
    search.relatives = relatives;
    const latest = start + (searchShare * (settings.deadline - start)) / 1.5;
    const usual = start + searchShare * sliceMs;
    const until = (): number =>
      search.trials.length < leastTrials ? Math.max(usual, latest) : usual;
    const patience = 10 + 40 * subject.weight;
    await Promise.all(Array.from({ length: width }, () => search.run(until, patience)));
    const end = Math.max(start + sliceMs, performance.now() + (1 - searchShare) * sliceMs);
    await this.train(search, Math.min(end, settings.deadline));
  }

  private async begin(): Promise<Search | undefined> {
    const { subject, settings, earlier } = this;
    const range = earlier?.range ?? (await this.calibrate());
    if (!range) return undefined;
    this.range = range;
    // The same for every run, so that tuners which run at once can pool their timings.
    const resumes = earlier?.shapes.every((shape) => !this.used.has(`${shape}`)) && earlier;
    const shapes = resumes
      ? resumes.shapes
      : this.shapes(24 + 18 * subject.weight, 0, new Random(1));
    for (const shape of shapes) this.used.add(`${shape}`);
    const search = new Search(subject, shapes, settings);
    for (const trial of earlier?.trials ?? [])
      search.resume(resumes ? trial : { ...trial, times: [] });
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
    const shapes = subject.ladder(elements).filter((shape) => !this.used.has(`${shape}`));
    const rivals = shapes.map(() => [undefined]);
    const job = { ...subject.job(shapes, longestMs), rivals, rounds: 1, isLadder: true };
    const outcome = await pool.run(job, [], deadline);
    if (!outcome) return undefined;
    if ('failure' in outcome) {
      this.ladderFailure = outcome.failure;
      return undefined;
    }
    const times = outcome.times.map(([time]) => time).filter(Number.isFinite);
    const top = times.length - 1;
    const tooShort = times.lastIndexOf(0);
    if (tooShort === top) {
      this.ladderFailure = "the device's clock timed it at zero";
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

  private get isCpu(): boolean {
    return this.subject.selector.catalog.device.type === 'cpu';
  }

  /** A shape takes longer on a CPU, which therefore gets fewer. So does a short budget. */
  private scaled(count: number): number {
    return Math.ceil(
      count * Math.min(this.isCpu ? 0.4 : 1, Math.max(0.4, this.settings.budgetMs / 240_000)),
    );
  }

  private draw(count: number, batches: number, random: Random, surprises: Surprise[] = []): Draw[] {
    const range = this.range as Range;
    const draws: Draw[] = [];
    for (let attempt = 0; draws.length < count && attempt < 20 * count; attempt++) {
      const [near] = random.chance(0.45)
        ? surprises.splice(random.unit() * surprises.length, 1)
        : [];
      // A tenth of all shapes are among the largest, which an even draw would seldom reach.
      const least =
        !near && random.chance(0.1) ? Math.max(range.least, range.most / 16) : range.least;
      const shape = this.subject.sample(random, { ...range, least }, batches, near?.shape);
      if (!this.used.has(`${shape}`)) draws.push({ shape, near });
      this.used.add(`${shape}`);
    }
    return draws;
  }

  private shapes(count: number, batches: number, random = this.settings.random): Shape[] {
    return this.draw(this.scaled(count), batches, random).map(({ shape }) => shape);
  }

  /** Races on fresh shapes until a time, until there are `most` of them, or until the model stops erring. */
  private async practise(
    trainer: Trainer,
    { until, most, batches }: { until: number; most: number; batches: number },
  ): Promise<void> {
    const { trainedOn, surprises } = trainer;
    const size = this.scaled(24 + 24 * this.subject.weight);
    const enough = 400 + 800 * this.subject.weight;
    const isWanted = (): boolean =>
      performance.now() < until && trainedOn.length < most && trainer.streak < enough;
    for (let isGoing = true; isGoing && isWanted();) {
      const known = trainedOn.length;
      while (isGoing && isWanted() && trainedOn.length < growth * known) {
        const shapes = this.draw(size, batches, this.settings.random, surprises);
        const before = trainedOn.length;
        isGoing = (await trainer.race(shapes, until)) && trainedOn.length > before;
      }
      if (trainedOn.length > known) await trainer.learn(4, this.lessonMs);
    }
  }

  private get lessonMs(): number {
    return this.settings.budgetMs / 200;
  }

  private async train(search: Search, end: number): Promise<void> {
    const { subject } = this;
    const { weight } = subject;
    const { deadline } = this.settings;
    const start = performance.now();
    const at = (share: number): number => start + share * (end - start);
    const kernels = Math.round(3 + 10.5 * Math.sqrt(weight));
    const most = this.isCpu ? 150 + 250 * weight : 1200 + 1700 * weight;
    // These must finish for there to be a model at all, so they may run late.
    const defaults = await search.timeDefaults(search.shapes, deadline);
    const trainer = new Trainer(search, search.shortlist(Math.round(1.3 * kernels), defaults));
    if (!(await trainer.survey(this.shapes(60 + 15 * weight, 0), deadline))) return;
    if (!(await trainer.learn(14, this.lessonMs))) return;
    // Batches need new kernels, so they wait until there are fewer members.
    await this.practise(trainer, { until: at(ends.audition), most: most / 3, batches: 0 });
    // A model that picks among many kernels needs many shapes.
    trainer.prune(Math.min(kernels, Math.ceil(trainer.trainedOn.length / 6)));
    // A CPU builds one kernel at a time, so when it is late it does without batches.
    const isLate = this.isCpu && performance.now() > at(0.5);
    const batches = subject.workload.sampleBatch && !isLate ? this.shapes(48, 1) : [];
    const shares = isLate ? { heldOut: 0, training: 0 } : batchShares;
    // This also builds their kernels on all the workers at once, before one needs them for a race.
    if (batches.length > 0 && (await trainer.survey(batches, at(ends.batches))))
      await trainer.learn(4, this.lessonMs);
    const unseen = this.shapes(28 + 12 * weight, shares.heldOut);
    const verdict = await Verdict.of(search, trainer.entries, unseen, deadline);
    if (!verdict) return;
    await this.practise(trainer, { until: at(ends.races), most, batches: shares.training });

    const { entries, gains } = trainer;
    if (entries.length === 0 || unseen.length === 0) return;
    // A budget too short for many races leaves it to the held-out shapes.
    const isProven = gains.length >= unseen.length;
    const isUsed = !isProven || isWorthUsing(gains, entries[0]);
    const judged = await verdict.on(entries, isUsed, deadline);
    const adopted = isProven ? isUsed : gainOf(judged) >= leastGain;
    const heldOut = adopted
      ? judged
      : judged.map((own) => ({
          ...own,
          tunedMs: own.defaultMs,
          bestMs: Math.min(own.bestMs, own.defaultMs),
        }));
    const ofBest = heldOut.map(({ bestMs, tunedMs }) => bestMs / tunedMs);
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
      ofBest: { mean: geometricMean(ofBest), worst: Math.min(...ofBest) },
      gain: gainOf(heldOut),
      adopted,
    };
  }
}
