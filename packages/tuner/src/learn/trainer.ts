import { choose, type Entry, type Option, optionsOf, predict } from '@lazuli/codegen';
import { hopeless } from '../measure/job.ts';
import type { Outcome, Pool } from '../measure/pool.ts';
import { product } from '../numbers.ts';
import type { Subject } from '../subject.ts';
import type { Shape } from '../workloads.ts';
import { Fit, judge, type Row, type ShapeEffect } from './fit.ts';
import { handover, pickPortfolio } from './portfolio.ts';
import { portableNames, type Search } from './search.ts';

/** How the model did on a shape that it never saw, in milliseconds. */
export interface HeldOut {
  readonly shape: Shape;
  readonly defaultMs: number;
  readonly tunedMs: number;
  /** The least of any profile in the portfolio. */
  readonly bestMs: number;
}

interface Member {
  readonly entry: Entry;
  readonly template: string;
  readonly rows: Row[];
  /** Its best on each training shape. */
  readonly times: number[];
  /** By held-out shape, then option. */
  readonly heldOut: number[][];
  fit?: Fit;
  steps: number;
}

/** Undefined for the default. */
type Choice = { readonly member: Member; readonly option: number } | undefined;

/** A held-out shape on which the model's choice is this far behind is timed again. */
const doubtful = 0.88;

/** Lets timers, signals and the workers' messages in. */
const breathe = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Times a portfolio on ever more shapes, and learns to pick from it. */
export class Trainer {
  readonly trainedOn: Shape[] = [];
  private readonly subject: Subject;
  private members: Member[];
  /** These two are by training shape. */
  private readonly effects: ShapeEffect[] = [];
  private readonly defaults: number[] = [];
  private readonly heldOut: { shape: Shape; defaultMs: number }[] = [];

  constructor(
    private readonly search: Search,
    private readonly pool: Pool,
    most: number,
  ) {
    this.subject = search.subject;
    this.members = search.shortlist(most).map((trial) => ({
      entry: search.entryOf(trial),
      template: trial.template,
      rows: [],
      times: [],
      heldOut: [],
      steps: 0,
    }));
  }

  /** Resolves to whether the round was finished in time. An unfinished one is not used. */
  async round(
    training: readonly Shape[],
    heldOut: readonly Shape[],
    until: number,
  ): Promise<boolean> {
    const { search, pool, members } = this;
    const shapes = [...training, ...heldOut];
    const thorough = [...shapes.keys()].slice(training.length);
    const best = shapes.map(() => Infinity);
    const [standard, ...outcomes] = await Promise.all([
      // On every shape, like a member. Caches and clocks would be colder on the held-out ones alone.
      pool.run({ ...search.jobFor(undefined, shapes), thorough }, [...best], until),
      ...members.map(async ({ entry }) => {
        const outcome = await pool.run({ ...search.jobFor(entry, shapes), thorough }, best, until);
        if (outcome && 'times' in outcome) {
          for (const [i, times] of outcome.times.entries()) best[i] = Math.min(best[i], ...times);
        }
        return outcome;
      }),
    ]);
    // A kernel that fails on any shape is out, whether or not the round counts.
    this.members = members.filter(({ entry }, i) => {
      const outcome = outcomes[i];
      if (!outcome || 'times' in outcome) return true;
      return void search.drop(entry, outcome.failure);
    });
    if (!standard || 'failure' in standard || outcomes.includes(undefined)) return false;

    const effects = training.map((_, i) => ({ best: best[i], offset: 0 }));
    for (const [i, member] of members.entries()) {
      const outcome = outcomes[i];
      if (!outcome || 'failure' in outcome) continue;
      for (const [j, shape] of training.entries())
        this.addRows(member, shape, outcome.times[j], effects[j]);
      member.heldOut.push(...outcome.times.slice(training.length));
    }
    this.effects.push(...effects);
    this.trainedOn.push(...training);
    this.defaults.push(...training.map((_, i) => standard.times[i][0]));
    this.heldOut.push(
      ...heldOut.map((shape, i) => ({ shape, defaultMs: standard.times[thorough[i]][0] })),
    );
    return this.members.length > 0;
  }

  /** Makes at least one pass, and then stops at `until`. */
  async fit(passes: number, until: number): Promise<void> {
    const { computeUnits } = this.subject.selector.catalog;
    const members = this.members.filter(({ rows }) => rows.length > 0);
    for (let pass = 0; pass < passes && (pass === 0 || performance.now() < until); pass++) {
      const errors = new Map(this.effects.map((effect) => [effect, { total: 0, weight: 0.5 }]));
      for (const member of members) {
        member.fit ??= new Fit(member.rows);
        if (member.steps++ % 4 === 3) member.fit.findResident(member.rows, computeUnits);
        member.fit.step(member.rows);
        for (const row of member.rows) {
          const { error, weight } = judge(row, predict(member.fit.cost, row.features));
          const shared = errors.get(row.shape) as { total: number; weight: number };
          shared.total += weight * (error - row.shape.offset);
          shared.weight += weight;
        }
        await breathe();
      }
      for (const [effect, { total, weight }] of errors) effect.offset = -total / weight;
    }
  }

  /** Keeps only the members that earn their place on the training shapes. */
  prune(most: number): void {
    const { members, subject, trainedOn } = this;
    const { overheadMs } = subject;
    this.members = pickPortfolio(members, portableNames(subject, trainedOn), { most, overheadMs });
  }

  /** The model, and how it does on the held-out shapes. */
  async finish(until: number): Promise<{ entries: Entry[]; heldOut: HeldOut[] }> {
    const { subject } = this;
    const members = this.members.filter(({ fit }) => fit);
    const upTo = handover(this.gains());
    const entries: Entry[] = members.map(({ entry, fit, rows }) => ({
      ...entry,
      upTo,
      resident: fit?.resident,
      cost: fit?.compact(rows),
    }));
    const choices = this.heldOut.map(({ shape }): Choice => {
      const [planner, problem] = subject.planned(shape);
      // Every member has been built, so there is no need to print it again to see that it can be.
      const trusting = { ...planner, affords: () => true };
      const chosen = choose(subject.selector.catalog, trusting, entries, problem);
      if (!chosen) return undefined;
      const option = this.optionsOf(chosen.entry, shape).findIndex(
        ({ features }) => `${features}` === `${chosen.features}`,
      );
      return { member: members[entries.indexOf(chosen.entry)], option };
    });
    await this.confirm(choices, until);
    return { entries, heldOut: choices.map((choice, i) => this.score(choice, i)) };
  }

  /** Over the defaults, on each training shape. */
  private gains(): { points: number; gain: number }[] {
    const chosen = new Map<ShapeEffect, { predicted: number; time: number }>();
    for (const { rows, fit } of this.members) {
      for (const { shape, features, time } of rows) {
        const predicted = predict(fit?.cost ?? [], features);
        if (predicted < (chosen.get(shape)?.predicted ?? Infinity))
          chosen.set(shape, { predicted, time });
      }
    }
    return this.effects.map((effect, i) => ({
      points: product(this.trainedOn[i]),
      gain: this.defaults[i] / (chosen.get(effect)?.time ?? this.defaults[i]),
    }));
  }

  private score(choice: Choice, i: number): HeldOut {
    const { shape, defaultMs } = this.heldOut[i];
    const bestMs = Math.min(...this.members.flatMap(({ heldOut }) => heldOut[i]));
    if (!choice)
      return { shape, defaultMs, tunedMs: defaultMs, bestMs: Math.min(bestMs, defaultMs) };
    const times = choice.member.heldOut[i];
    // A choice so bad that it was never timed counts as the least that is known of it.
    const tunedMs = [times[choice.option], times[0], hopeless * bestMs].find(Number.isFinite);
    return { shape, defaultMs, tunedMs: tunedMs as number, bestMs };
  }

  /**
   * The least of many noisy times is too low, and short kernels time differently in each process.
   * So a choice that looks bad is timed afresh beside those that beat it, all in one worker.
   */
  private async confirm(choices: readonly Choice[], until: number): Promise<void> {
    const { pool, search, subject } = this;
    const scores = choices.map((choice, i) => this.score(choice, i));
    const doubted = [...scores.keys()].filter(
      (i) => scores[i].bestMs < doubtful * scores[i].tunedMs,
    );
    if (doubted.length === 0) return;
    const retime = (entry: Entry | undefined, among: readonly number[]): Promise<Outcome> => {
      const shapes = among.map((i) => scores[i].shape);
      const job = { ...search.jobFor(entry, shapes), thorough: [...among.keys()], repeats: 6 };
      return pool.run(
        job,
        among.map(() => Infinity),
        until,
        subject.name,
      );
    };
    const standard = retime(undefined, doubted);
    const results = await Promise.all(
      this.members.map(async (member) => {
        const own = doubted.filter(
          (i) =>
            choices[i]?.member === member || Math.min(...member.heldOut[i]) < scores[i].tunedMs,
        );
        if (own.length === 0) return [];
        const outcome = await retime(member.entry, own);
        if (!outcome || 'failure' in outcome) return undefined;
        return own.map((i, j) => ({ member, i, times: outcome.times[j] }));
      }),
    );
    const defaults = await standard;
    if (!defaults || 'failure' in defaults || results.includes(undefined)) return;
    for (const [j, i] of doubted.entries()) this.heldOut[i].defaultMs = defaults.times[j][0];
    for (const { member, i, times } of results.flatMap((own) => own ?? []))
      member.heldOut[i] = times;
  }

  private optionsOf(entry: Entry, shape: Shape): Option[] {
    const [planner, problem] = this.subject.planned(shape);
    return optionsOf(this.subject.selector.catalog, planner, [entry], problem);
  }

  private addRows(
    member: Member,
    shape: Shape,
    times: readonly number[],
    effect: ShapeEffect,
  ): void {
    member.times.push(Math.min(...times));
    const learnt = { ...member.entry, resident: member.fit?.resident };
    for (const [i, { features, spread }] of this.optionsOf(learnt, shape).entries()) {
      const atLeast = times[i] === Infinity;
      // What was given up is about twice the best at least. Its variations are hardly the best.
      const bound = i === 0 ? 2 : 1.2;
      member.rows.push({
        features: [...features],
        groups: spread.groups,
        atLeast,
        time: atLeast ? bound * effect.best : times[i],
        shape: effect,
      });
    }
  }
}
