import { choose, type Entry, type Option, optionsOf, predict } from '@lazuli/codegen';
import { hopeless } from '../measure/job.ts';
import type { Pool } from '../measure/pool.ts';
import type { Subject } from '../subject.ts';
import type { Shape } from '../workloads.ts';
import { Fit, judge, type Row, type ShapeEffect } from './fit.ts';
import { pickPortfolio } from './portfolio.ts';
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
}

/** Lets timers, signals and the workers' messages in. */
export const breathe = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Times a portfolio on ever more shapes, and learns to pick from it. */
export class Trainer {
  readonly trainedOn: Shape[] = [];
  private readonly subject: Subject;
  private members: Member[];
  private readonly effects: ShapeEffect[] = [];
  private readonly heldOut: { shape: Shape; defaultMs: number }[] = [];

  constructor(
    private readonly search: Search,
    private readonly pool: Pool,
    most: number,
  ) {
    this.subject = search.subject;
    this.members = search.portfolio(most).map((trial) => ({
      entry: search.entryOf(trial),
      template: trial.template,
      rows: [],
      times: [],
      heldOut: [],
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
      pool.run(
        search.jobFor(undefined, heldOut),
        heldOut.map(() => Infinity),
        until,
      ),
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
    this.heldOut.push(...heldOut.map((shape, i) => ({ shape, defaultMs: standard.times[i][0] })));
    return this.members.length > 0;
  }

  /** Makes at least one pass, and then stops at `until`. */
  async fit(passes: number, until: number): Promise<void> {
    const members = this.members.filter(({ rows }) => rows.length > 0);
    for (let pass = 0; pass < passes && (pass === 0 || performance.now() < until); pass++) {
      const errors = new Map(this.effects.map((effect) => [effect, { total: 0, weight: 0.5 }]));
      for (const member of members) {
        member.fit ??= new Fit(member.rows);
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

  /** The members that earn their place, and how they do on the held-out shapes. */
  finish(): { entries: Entry[]; heldOut: HeldOut[] } {
    const { subject } = this;
    const fitted = this.members.filter(({ fit }) => fit);
    const members = pickPortfolio(fitted, portableNames(subject, this.trainedOn), fitted.length);
    const entries = members.map(({ entry, fit, rows }) => ({ ...entry, cost: fit?.compact(rows) }));
    const heldOut = this.heldOut.map(({ shape, defaultMs }, i) => {
      const [planner, problem] = subject.planned(shape);
      // Every member has been built, so there is no need to print it again to see that it can be.
      const trusting = { ...planner, affords: () => true };
      const chosen = choose(subject.selector.catalog, trusting, entries, problem);
      const bestMs = Math.min(...members.flatMap((member) => member.heldOut[i]));
      if (!chosen)
        return { shape, defaultMs, tunedMs: defaultMs, bestMs: Math.min(bestMs, defaultMs) };
      const times = members[entries.indexOf(chosen.entry as (typeof entries)[number])].heldOut[i];
      const at = this.optionsOf(chosen.entry, shape).findIndex(
        ({ features }) => `${features}` === `${chosen.features}`,
      );
      // A choice so bad that it was never timed counts as the least that is known of it.
      const tunedMs = [times[at], times[0], hopeless * bestMs].find(Number.isFinite) as number;
      return { shape, defaultMs, tunedMs, bestMs };
    });
    return { entries, heldOut };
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
    for (const [i, { features }] of this.optionsOf(member.entry, shape).entries()) {
      const atLeast = times[i] === Infinity;
      // Its variations may be faster than an entry that was given up, but hardly the best.
      const bound = times[0] === Infinity ? hopeless / (i === 0 ? 1 : 2) : 1.2;
      member.rows.push({
        features,
        atLeast,
        time: atLeast ? bound * effect.best : times[i],
        shape: effect,
      });
    }
  }
}
