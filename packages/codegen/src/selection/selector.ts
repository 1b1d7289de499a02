import {
  BoundedMap,
  type ForcedProfiles,
  type PreparedStage,
  type Problem,
  type Stage,
  type Tuning,
} from '@lazuli/core/backend';
import { vouchFor } from '../templates/tunable.ts';
import type { Catalog, Planner } from './catalog.ts';
import { classOf } from './classes.ts';
import { likeness } from './likeness.ts';
import { choose, current, freeValues, type Option, optionsOf } from './options.ts';
import type { Entry, Portfolios, ProfileSet } from './profile-set.ts';
import { storedPortfolios } from './user-profiles.ts';

interface Decision {
  readonly problem: Problem;
  /** Undefined for the default. */
  readonly choice: ForcedProfiles | undefined;
}

function hashOf({ dims, strides }: Problem): number {
  let hash = 0;
  for (let i = 0; i < dims.length; i++)
    hash = Math.imul(hash ^ dims[i], 0x9e3779b1) ^ (hash >>> 15);
  for (let i = 0; i < strides.length; i++) hash = Math.imul(hash ^ strides[i], 0x9e3779b1);
  return hash >>> 2;
}

function isSame({ kind }: Stage, a: Problem, b: Problem): boolean {
  // The length of a scatter's target is one of its sizes.
  if (kind === 'scatter' && a.scalars[0] !== b.scalars[0]) return false;
  for (let i = 0; i < a.dims.length; i++) if (a.dims[i] !== b.dims[i]) return false;
  for (let i = 0; i < a.strides.length; i++) if (a.strides[i] !== b.strides[i]) return false;
  return true;
}

const problemKey = ({ dims, strides }: Problem): string => `${dims} ${strides}`;
const choiceOf = ({ template, profile }: Option): ForcedProfiles =>
  vouchFor(template.name, profile);

/**
 * Picks a template and profile for each launch: a forced profile, else the one measured on this
 * exact problem, else the user's model, else a shipped one, else the default.
 */
export class Selector<Buffer = unknown> implements Tuning {
  private own: Portfolios | undefined;
  private readonly shipped: readonly ProfileSet[];
  private readonly planners = new WeakMap<Stage, Planner<Buffer>>();
  /** By stage, then problem. Stages are keyed by their text, as core may forget and remake them. */
  private readonly measured = new BoundedMap<string, BoundedMap<string, ForcedProfiles>>(4096);
  /** Grows whenever an earlier decision may no longer hold. */
  private revision = 0;

  constructor(
    readonly catalog: Catalog<Buffer>,
    shipped: readonly ProfileSet[] = [],
  ) {
    const closeness = ({ device }: ProfileSet): number => likeness(device, catalog.device);
    this.shipped = shipped.filter(closeness).sort((a, b) => closeness(b) - closeness(a));
  }

  /** The user's portfolios, which start as those in the cache folder. */
  get portfolios(): Portfolios {
    this.own ??= storedPortfolios(this.catalog.device);
    return this.own;
  }

  set portfolios(portfolios: Portfolios) {
    this.own = portfolios;
    this.revision++;
  }

  /** The usable entries for a class of stage, from each source that has some, in order. */
  sourcesOf(name: string): Entry[][] {
    const { templates } = this.catalog;
    // What is left of a model without one of its templates would lose to this device's defaults.
    const isKnown = ({ template }: Entry): boolean =>
      templates.some((own) => own.name === template);
    const shipped = this.shipped
      .map(({ portfolios }) => portfolios[name])
      .filter((own) => own?.every(isKnown));
    return [this.portfolios[name], ...shipped]
      .filter(Boolean)
      .map((entries) => current(entries, templates));
  }

  classOf(stage: Stage): string {
    return classOf(stage, this.catalog.usesAlignment);
  }

  planner(stage: Stage): Planner<Buffer> {
    const planner = this.planners.get(stage) ?? this.catalog.planner(stage);
    this.planners.set(stage, planner);
    return planner;
  }

  prepare(stage: Stage): PreparedStage<Buffer> {
    const planner = this.planner(stage);
    const { plan } = planner;
    let revision = -1;
    let learnt: ((problem: Problem) => ForcedProfiles | undefined) | undefined;
    return (problem, forced) => {
      if (forced) {
        const result = plan(problem, forced);
        if (result.launches.some(({ template }) => template in forced)) return result;
      }
      if (revision !== this.revision) {
        revision = this.revision;
        learnt = this.chooser(planner);
      }
      return plan(problem, learnt?.(problem));
    };
  }

  candidates(stage: Stage, problem: Problem): ForcedProfiles[] {
    if (this.measured.get(JSON.stringify(stage))?.get(problemKey(problem))) return [];
    const planner = this.planner(stage);
    const defaults = planner
      .able(problem)
      .map((template) => ({ template: template.name, profile: {}, vary: freeValues(template) }));
    const entries = [...defaults, ...this.sourcesOf(this.classOf(stage)).flat()];
    const distinct = new Map<string, ForcedProfiles>();
    for (const option of optionsOf(this.catalog, planner, entries, problem)) {
      const choice = choiceOf(option);
      if (planner.affords(option.template, problem, option.profile)) {
        distinct.set(JSON.stringify(choice), choice);
      }
    }
    return [...distinct.values()];
  }

  remember(stage: Stage, problem: Problem, winner: ForcedProfiles): void {
    const key = JSON.stringify(stage);
    const results = this.measured.get(key) ?? new BoundedMap<string, ForcedProfiles>(4096);
    results.set(problemKey(problem), winner);
    this.measured.set(key, results);
    this.revision++;
  }

  /** Undefined when nothing is known of the stage, which then costs nothing to select for. */
  private chooser(
    planner: Planner,
  ): ((problem: Problem) => ForcedProfiles | undefined) | undefined {
    const { stage } = planner;
    const measured = this.revision > 0 ? this.measured.get(JSON.stringify(stage)) : undefined;
    const sources = this.sourcesOf(this.classOf(stage));
    if (!measured && sources.length === 0) return undefined;
    const decide = (problem: Problem): ForcedProfiles | undefined => {
      const winner = measured?.get(problemKey(problem));
      if (winner) return winner;
      for (const entries of sources) {
        const option = choose(this.catalog, planner, entries, problem);
        if (option) return choiceOf(option);
      }
      return undefined;
    };
    const decisions = new BoundedMap<number, Decision>(256);
    return (problem) => {
      const hash = hashOf(problem);
      const known = decisions.get(hash);
      if (known && isSame(stage, known.problem, problem)) return known.choice;
      return decisions.set(hash, { problem, choice: decide(problem) }).choice;
    };
  }
}
