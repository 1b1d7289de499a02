import { type AnyTemplate, current, type Entry, freeValues } from '@lazuli/codegen';
import type { Profile } from '@lazuli/core';
import type { Pool } from '../measure/pool.ts';
import type { Random } from '../random.ts';
import { type Subject, templateNamed } from '../subject.ts';
import type { Shape } from '../workloads.ts';
import { pickPortfolio, type Timed } from './portfolio.ts';

export type Candidate = Pick<Entry, 'template' | 'profile'>;

export interface Trial extends Candidate, Timed {
  /** Why it was dropped. */
  readonly failure?: string;
}

export interface SearchSettings {
  readonly pool: Pool;
  readonly random: Random;
  readonly longestMs: number;
  /** The only parameters to vary; the others keep their defaults. */
  readonly parameters?: readonly string[];
}

export const keyOf = ({ template, profile }: Candidate): string =>
  `${template} ${Object.entries(profile).sort()}`;

/** A genetic search in which each shape is a niche: parents are the fastest on some one shape. */
export class Search {
  readonly trials: Trial[] = [];
  /** To be tried before anything is bred. */
  readonly seeds: Candidate[] = [];
  /** Searches of like classes, whose winners are worth a try here. */
  relatives: () => readonly Search[] = () => [];
  /** Why the default kernels failed, if they did. */
  defaultsFailure: string | undefined;
  private readonly best: number[];
  private readonly proposed = new Set<string>();
  private sinceGain = 0;

  constructor(
    readonly subject: Subject,
    readonly shapes: readonly Shape[],
    readonly settings: SearchSettings,
  ) {
    this.best = shapes.map(() => Infinity);
    for (const shape of shapes) {
      for (const template of subject.able(shape)) {
        const standard = Object.entries(this.defaultOf(template, shape));
        const fixed = standard.filter(([name]) => template.compiled?.includes(name));
        this.seeds.push({ template: template.name, profile: Object.fromEntries(fixed) });
      }
    }
  }

  /** Takes over a trial of an earlier run on the same shapes, if its template still allows it. */
  resume(trial: Trial): void {
    const [usable] = current([trial], this.subject.selector.catalog.templates);
    if (!usable) return;
    if (trial.failure || trial.times.length === this.shapes.length) {
      this.record({ ...trial, profile: usable.profile });
    } else {
      this.seeds.push(usable);
    }
  }

  private record(trial: Trial): void {
    this.proposed.add(keyOf(trial));
    this.trials.push(trial);
    const noiseMs = this.subject.overheadMs / 4;
    const gains = trial.times.some((time, i) => 1.03 * time + noiseMs < this.best[i]);
    this.sinceGain = gains ? 0 : this.sinceGain + 1;
    for (const [i, time] of trial.times.entries()) this.best[i] = Math.min(this.best[i], time);
  }

  /** For a candidate that passed here, and failed later on other shapes. */
  drop({ template, profile }: Candidate, failure: string): void {
    const at = this.trials.findIndex((trial) => keyOf(trial) === keyOf({ template, profile }));
    this.trials[at] = { template, profile, times: [], failure };
  }

  /** Tries candidates one after another. Several of these may run at once. */
  async run(until: () => number, patience: number): Promise<void> {
    const { pool, longestMs } = this.settings;
    this.sinceGain = 0;
    while (!pool.closed && performance.now() < until() && this.sinceGain < patience) {
      const candidate = this.propose();
      if (!candidate) return;
      const entry = this.entryOf(candidate);
      const job = { ...this.subject.job(this.shapes, longestMs), entry, thorough: false };
      const outcome = await pool.run(job, this.best, until());
      if (!outcome) return;
      if ('failure' in outcome) this.record({ ...candidate, ...outcome, times: [] });
      else this.record({ ...candidate, times: outcome.times.map((times) => Math.min(...times)) });
    }
  }

  /** Undefined if they failed, or time ran out. */
  async timeDefaults(shapes: readonly Shape[], until: number): Promise<number[] | undefined> {
    const { pool, longestMs } = this.settings;
    const rivals = shapes.map(() => [undefined]);
    const job = { ...this.subject.job(shapes, longestMs), rivals, rounds: 1 };
    // A whole class hangs on this, so it gets a second worker.
    for (let attempt = 0; attempt < 2; attempt++) {
      const outcome = await pool.run(job, [], until);
      if (!outcome || 'times' in outcome) return outcome?.times.flat();
      this.defaultsFailure = outcome.failure;
    }
    return undefined;
  }

  entryOf({ template, profile }: Candidate): Entry {
    const free = Object.entries(freeValues(templateNamed(this.subject.selector, template)));
    const vary = free.filter(([name]) => this.settings.parameters?.includes(name) ?? true);
    return { template, profile, ...(vary.length > 0 && { vary: Object.fromEntries(vary) }) };
  }

  /** Generous, since a few shapes cannot tell which candidates will matter on many. */
  shortlist(most: number, defaults: readonly number[] | undefined): Trial[] {
    const { subject, shapes } = this;
    const wishes = {
      most,
      overheadMs: subject.overheadMs,
      leastGain: 0.0002,
      defaults,
    };
    return pickPortfolio(this.sound, shapes.length, wishes);
  }

  private get sound(): Trial[] {
    return this.trials.filter(({ failure }) => !failure);
  }

  private defaultOf(template: AnyTemplate, shape: Shape): Profile {
    const { stage, problem } = this.subject.pose(shape);
    return template.defaultProfile(stage, problem, this.subject.selector.catalog.target);
  }

  /** A valid candidate that was never tried, unless the space seems to have none left. */
  private propose(): Candidate | undefined {
    const { random } = this.settings;
    const { catalog } = this.subject.selector;
    const relatives = random.chance(0.5) ? this.relatives() : [];
    for (let attempt = 0; attempt < 400;) {
      const seed = this.seeds.shift();
      if (!seed) attempt++;
      const drawn =
        seed ??
        (relatives.length > 0 && attempt < 12 ? this.borrow(random.pick(relatives)) : this.breed());
      const [usable] = drawn ? current([drawn], catalog.templates) : [];
      if (!usable || this.proposed.has(keyOf(usable)) || !this.isValid(usable)) continue;
      this.proposed.add(keyOf(usable));
      return { template: usable.template, profile: usable.profile };
    }
    return undefined;
  }

  private isValid({ template: name, profile }: Candidate): boolean {
    const { subject } = this;
    const template = templateNamed(subject.selector, name);
    const shape = this.shapes.find((own) => subject.able(own).includes(template));
    if (!shape) return false;
    const whole = { ...this.defaultOf(template, shape), ...profile };
    return !template.invalid(whole, subject.pose(shape).stage, subject.selector.catalog.target);
  }

  private borrow(relative: Search): Candidate | undefined {
    const { random } = this.settings;
    const niche = relative.drawNiche();
    const only = random.chance(0.3)
      ? random.pick(relative.subject.able(relative.shapes[niche]))
      : undefined;
    return relative.ranked(niche, only?.name)[0];
  }

  /** Less often a shape so short that its time is mostly the call's. */
  private drawNiche(): number {
    const { random } = this.settings;
    for (;;) {
      const niche = Math.floor(random.unit() * this.shapes.length);
      if (random.chance(Math.max(0.25, 1 - this.subject.overheadMs / this.best[niche])))
        return niche;
    }
  }

  private ranked(niche: number, only: string | undefined): Trial[] {
    return this.sound
      .filter(({ template, times }) => times[niche] < Infinity && (only ?? template) === template)
      .sort((a, b) => a.times[niche] - b.times[niche]);
  }

  private breed(): Candidate | undefined {
    const { random, parameters } = this.settings;
    const niche = this.drawNiche();
    const shape = this.shapes[niche];
    // A template that is behind everywhere still gets some offspring.
    const underdog = random.pick(this.subject.able(shape)).name;
    const ranked = this.ranked(niche, random.chance(0.25) ? underdog : undefined);
    const choose = (among: Trial[]): Trial | undefined =>
      among[Math.min(among.length - 1, Math.floor(-1.2 * Math.log(1 - random.unit())))];
    const parent = choose(ranked);
    const template = templateNamed(this.subject.selector, parent?.template ?? underdog);
    const { space, compiled } = template;
    const standard = this.defaultOf(template, shape);
    const profile: Record<string, number> = { ...parent?.profile };
    for (const name of compiled ?? []) profile[name] ??= standard[name];

    const names = Object.keys(space).filter((name) => parameters?.includes(name) ?? true);
    // Parameters that need no compile are varied for each shape anyway.
    const slow = names.filter((name) => compiled?.includes(name) ?? true);
    const genes = slow.length > 0 && random.chance(0.93) ? slow : names;
    if (genes.length === 0) return undefined;
    const mate = random.chance(0.15) && choose(this.ranked(niche, template.name).slice(1));
    if (mate) {
      for (const name in mate.profile) if (random.chance(0.5)) profile[name] = mate.profile[name];
    }
    const changes = mate ? 0 : random.pick([1, 1, 1, 2, 2, 2, 3, 4]);
    for (let i = 0; i < changes; i++) {
      const name = random.pick(genes);
      const values = space[name];
      const at = values.indexOf(profile[name] ?? standard[name]);
      const step = random.pick([-1, 1]);
      profile[name] = random.chance(0.2)
        ? random.pick(values)
        : (values[at + step] ?? values[at - step] ?? values[0]);
      if (!compiled?.includes(name) && random.chance(0.1)) delete profile[name];
    }
    return { template: template.name, profile };
  }
}
