import type { Entry, Option } from '@lazuli/codegen';
import { breathe } from '../breathe.ts';
import { type Learnt, packTiming } from '../model/lesson.ts';
import { product } from '../numbers.ts';
import { rivalOf, type Subject } from '../subject.ts';
import type { Shape } from '../workloads.ts';
import { fieldOf } from './field.ts';
import { handover, pickPortfolio } from './portfolio.ts';
import { keyOf, type Search, type Trial } from './search.ts';
import { surveyAll } from './survey.ts';

interface Member {
  readonly entry: Entry;
  readonly timings: number[];
  /** Its best on each training shape: as timed, or else as predicted. */
  readonly times: number[];
  learnt?: Learnt;
}

/** How the model's choice compared with the defaults on a shape that it had not yet learnt. */
export interface Gain {
  readonly points: number;
  readonly gain: number;
}

/** A shape on which the model chose badly, and what it should have chosen. */
export interface Surprise {
  readonly shape: Shape;
  readonly key: string;
  readonly variation: Option['variation'];
}

/** A shape to race on, perhaps drawn near a surprise. */
export interface Draw {
  readonly shape: Shape;
  readonly near?: Surprise;
}

/** A choice this much slower than a rival shows where the model has more to learn. */
const surprise = 1.08;
const blunder = 1.2;
const contending = 2.5;

const entryOf = ({ entry, learnt }: Member): Entry => ({
  ...entry,
  ...(learnt && { resident: learnt.resident, cost: learnt.cost }),
  ...(learnt && learnt.trees.length > 0 && { trees: learnt.trees }),
});

/** Times a portfolio on ever more shapes, and learns to pick from it. */
export class Trainer {
  readonly trainedOn: Shape[] = [];
  /** Each is there as often as it deserves a neighbour. */
  readonly surprises: Surprise[] = [];
  /** The latest races in a row that the model's choice did not lose badly. */
  streak = 0;
  private readonly allGains: Gain[] = [];
  private readonly subject: Subject;
  private all: Member[];
  /** These two are by training shape. */
  private readonly best: number[] = [];
  private readonly defaults: number[] = [];

  constructor(
    private readonly search: Search,
    shortlist: readonly Trial[],
  ) {
    this.subject = search.subject;
    this.all = shortlist.map((trial) => ({
      entry: search.entryOf(trial),
      timings: [],
      times: [],
    }));
  }

  /** A kernel that has failed on any shape is out. */
  private get members(): Member[] {
    const dropped = new Set(this.search.trials.filter(({ failure }) => failure).map(keyOf));
    this.all = this.all.filter(({ entry }) => !dropped.has(keyOf(entry)));
    return this.all;
  }

  /** From the later races, whose models were much like the present one. */
  get gains(): Gain[] {
    return this.allGains.slice(this.allGains.length / 3);
  }

  /** The model so far. */
  get entries(): Entry[] {
    const upTo = handover(this.gains);
    const learnt = this.members.filter((member) => member.learnt);
    return learnt.map((member) => ({ ...entryOf(member), ...(upTo !== undefined && { upTo }) }));
  }

  /** Times every member. Resolves to whether that was done in time. */
  async survey(shapes: readonly Shape[], until: number): Promise<boolean> {
    const { members, search, subject } = this;
    const entries = members.map(({ entry }) => entry);
    const withDefaults = !shapes.some((shape) => subject.isBatch(shape));
    const surveyed = await surveyAll(search, entries, shapes, {
      thorough: false,
      until,
      withDefaults,
    });
    if (!surveyed) return false;
    this.streak = 0;
    for (const [i, shape] of shapes.entries()) {
      const timed = surveyed.times.map((times) => times?.[i] ?? []);
      const best = Math.min(...timed.flat());
      if (best === Infinity) continue;
      const at = this.addShape(shape, best, surveyed.defaults[i]);
      for (const [j, member] of members.entries()) {
        member.times.push(Math.min(...timed[j]));
        for (const [option, { features }] of subject.options([member.entry], shape).entries()) {
          const time = timed[j][option] ?? Infinity;
          // What was given up is about twice the best at least. Its variations are hardly the best.
          const bound = (option === 0 ? 2 : 1.2) * best;
          const atLeast = time === Infinity;
          member.timings.push(...packTiming(at, atLeast ? bound : time, atLeast, features));
        }
      }
      await breathe();
    }
    return true;
  }

  /** Times only the options that the model gives a chance, which pays for many more shapes. */
  async race(draws: readonly Draw[], until: number): Promise<boolean> {
    const { subject, search } = this;
    const { pool, longestMs } = search.settings;
    const members = this.members.filter(({ learnt }) => learnt);
    const entries = members.map(entryOf);
    const heats: { shape: Shape; options: Option[]; runners: Option[] }[] = [];
    const byKey = new Map(entries.map((entry) => [keyOf(entry), entry]));
    for (const { shape, near } of draws) {
      const options = this.optionsFor(entries, shape);
      const isTipped = ({ entry, variation }: Option): boolean =>
        entry === byKey.get(near?.key ?? '') &&
        (!variation ||
          (variation.parameter === near?.variation?.parameter &&
            variation.value === near.variation.value));
      if (options.length > 0)
        heats.push({ shape, options, runners: fieldOf(options, isTipped, search.settings) });
      await breathe();
    }
    // The defaults have dozens of kernels more for batches, which one worker would have to build.
    const rivals = heats.map(({ shape, runners }) => [
      ...runners.map(rivalOf),
      ...(subject.isBatch(shape) ? [] : [undefined]),
    ]);
    const job = subject.job(
      heats.map(({ shape }) => shape),
      longestMs,
    );
    const expected = heats.map(({ runners }) => runners[0].predicted);
    const outcome = await pool.run({ ...job, rivals, rounds: 1 }, expected, until);
    if (!outcome) return false;
    // Only a survey tells which kernel failed.
    if ('failure' in outcome)
      return this.survey(
        draws.map(({ shape }) => shape),
        until,
      );

    for (const [i, { shape, options, runners }] of heats.entries()) {
      const times = outcome.times[i].slice(0, runners.length);
      const [best, standard] = [Math.min(...times), outcome.times[i][times.length] ?? Infinity];
      const at = this.addShape(shape, best, standard);
      const scale = times[0] / runners[0].predicted;
      for (const member of this.all) member.times.push(Infinity);
      for (const option of options) {
        const member = members[entries.indexOf(option.entry)];
        const time = times[runners.indexOf(option)];
        if (time) member.timings.push(...packTiming(at, time, false, option.features));
        member.times[at] = Math.min(member.times[at], time ?? scale * option.predicted);
      }
      if (standard < Infinity)
        this.allGains.push({ points: product(shape), gain: standard / times[0] });
      this.streak = times[0] > blunder * best ? 0 : this.streak + 1;
      const neighbours = Math.min(Math.floor(Math.log(times[0] / best) / Math.log(surprise)), 5);
      const { entry, variation } = runners[times.indexOf(best)];
      for (let count = 0; count < neighbours; count++)
        this.surprises.push({ shape, key: keyOf(entry), variation });
    }
    return true;
  }

  /** Resolves to whether there is a model. It is the last one if this lesson could not be had. */
  async learn(passes: number, budgetMs: number): Promise<boolean> {
    const members = this.members.filter(({ timings }) => timings.length > 0);
    const learnt = await this.search.settings.pool.learn(this.subject.job([], 0), {
      computeUnits: this.subject.selector.catalog.computeUnits,
      best: [...this.best],
      kernels: members.map(({ timings, learnt }) => ({
        timings: new Float32Array(timings),
        learnt,
      })),
      passes,
      budgetMs,
    });
    for (const [i, own] of learnt?.entries() ?? []) members[i].learnt = own;
    return members.some((member) => member.learnt);
  }

  /** Keeps only the members that earn their place on the training shapes. */
  prune(most: number): void {
    const { subject, trainedOn, defaults } = this;
    const wishes = { most, overheadMs: subject.overheadMs, defaults };
    const learnt = this.members.filter((member) => member.learnt);
    this.all = pickPortfolio(learnt, trainedOn.length, wishes);
  }

  private addShape(shape: Shape, best: number, standard: number): number {
    this.best.push(best);
    this.defaults.push(standard);
    return this.trainedOn.push(shape) - 1;
  }

  /** Only the entries that may win are varied, which keeps this thread ahead of the device. */
  private optionsFor(entries: readonly Entry[], shape: Shape): Option[] {
    const plain = this.subject.options(entries, shape, false);
    const limit = contending * Math.min(...plain.map(({ predicted }) => predicted));
    const close = plain.filter(({ predicted }) => predicted < limit).map(({ entry }) => entry);
    return [
      ...this.subject.options(close, shape),
      ...plain.filter(({ predicted }) => predicted >= limit),
    ];
  }
}
