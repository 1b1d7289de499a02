import type { Problem, Profile } from '@lazuli/core/backend';
import type { AnyTemplate, Catalog, Planner, Spread } from './catalog.ts';
import { featuresOf, predict, sizeFeatures, type Variation } from './cost.ts';
import type { Entry } from './profile-set.ts';

/** One way to run one problem. */
export interface Option {
  readonly entry: Entry;
  readonly template: AnyTemplate;
  /** Complete and valid. */
  readonly profile: Profile;
  readonly spread: Spread;
  /** Absent for its entry's own profile. */
  readonly variation?: Variation;
  readonly features: readonly number[];
  readonly predicted: number;
}

/** A variation keeps within this factor of its entry's number of groups, as it did in training. */
const reach = 4.5;
/** When the best predicted kernel cannot be used, one this much slower is no match for a default. */
const tolerance = 2;

/** Varying an entry costs time on every new shape, and seldom makes up for more than this. */
const closeness = 2;

const undivided: Spread = { groups: 1, splits: 1, launches: 1, scratch: 0 };

const isAlike = (a: Spread, b: Spread): boolean =>
  a.groups === b.groups && a.splits === b.splits && a.launches === b.launches;

/** Drops what today's templates no longer have, since entries outlive releases. */
export function current(entries: readonly Entry[], templates: readonly AnyTemplate[]): Entry[] {
  return entries.flatMap((entry) => {
    const space = templates.find(({ name }) => name === entry.template)?.space;
    if (!space) return [];
    const known = <T>(record: Readonly<Record<string, T>>): [string, T][] =>
      Object.entries(record).filter(([name]) => Object.hasOwn(space, name));
    const profile = known(entry.profile);
    if (profile.some(([name, value]) => !space[name].includes(value))) return [];
    const vary = known(entry.vary ?? {}).map(([name, values]) => [
      name,
      values.filter((value) => space[name].includes(value)),
    ]);
    return { ...entry, profile: Object.fromEntries(profile), vary: Object.fromEntries(vary) };
  });
}

/** Every value of every parameter that needs no new compile. */
export function freeValues({ space, compiled }: AnyTemplate): Record<string, readonly number[]> {
  return Object.fromEntries(
    Object.entries(space).filter(([name]) => compiled && !compiled.includes(name)),
  );
}

/** The distinct valid launches that the entries offer for a problem, each entry's own first. */
export function optionsOf(
  { target, computeUnits }: Catalog,
  planner: Planner,
  entries: readonly Entry[],
  problem: Problem,
  varying = true,
): Option[] {
  const { stage } = planner;
  const sizes = sizeFeatures(stage, problem);
  const options: Option[] = [];
  for (const template of planner.able(problem)) {
    let standard: Profile | undefined;
    for (const entry of entries) {
      if (entry.template !== template.name) continue;
      standard ??= template.defaultProfile(stage, problem, target);
      const own = { ...standard, ...entry.profile };
      if (template.invalid(own, stage, target)) continue;
      const seen: Spread[] = [];
      const add = (profile: Profile, spread: Spread, variation?: Variation): void => {
        const features = featuresOf(sizes, spread, computeUnits, entry.resident, variation);
        const predicted = entry.cost ? predict(entry.cost, features, entry.trees) : 0;
        options.push({ entry, template, profile, spread, variation, features, predicted });
        seen.push(spread);
      };
      add(own, planner.spread?.(template, problem, own) ?? undivided);
      if (!varying) continue;
      let parameter = 0;
      for (const name in entry.vary) {
        parameter++;
        const profile = { ...own };
        for (const value of entry.vary[name]) {
          profile[name] = value;
          const spread = planner.spread?.(template, problem, profile) ?? undivided;
          const stretch = spread.groups / seen[0].groups;
          if (!(stretch < reach && stretch > 1 / reach)) continue;
          if (seen.some((other) => isAlike(other, spread))) continue;
          if (!template.invalid(profile, stage, target))
            add({ ...profile }, spread, { parameter, value, stretch });
        }
      }
    }
  }
  return options;
}

/** The usable option with the least predicted time, unless the default is the safer choice. */
export function choose(
  catalog: Catalog,
  planner: Planner,
  portfolio: readonly Entry[],
  problem: Problem,
): Option | undefined {
  const points = problem.dims.reduce((a, b) => a * b);
  const isNear = (dims: readonly number[]): boolean =>
    dims.length === problem.dims.length &&
    dims.every((dim, axis) => Math.abs(Math.log2(dim / problem.dims[axis])) < 1 / 3);
  const entries = portfolio.filter(
    ({ upTo = Infinity, except }) => points <= upTo && !except?.some(isNear),
  );
  if (entries.length === 0) return undefined;
  const plain = optionsOf(catalog, planner, entries, problem, false);
  const least = Math.min(...plain.flatMap(({ entry, predicted }) => (entry.cost ? predicted : [])));
  const isClose = ({ predicted }: Option): boolean => predicted < closeness * least;
  const close = plain.filter(isClose).map(({ entry }) => entry);
  const options = [
    ...optionsOf(catalog, planner, close, problem),
    ...plain.filter((option) => !isClose(option)),
  ];
  options.sort(
    (a, b) => a.predicted - b.predicted || entries.indexOf(a.entry) - entries.indexOf(b.entry),
  );
  // A portfolio is a team: without one of its kernels, the rest may all be wrong for a problem.
  const able = planner.able(problem);
  const isWhole = entries.every(
    (entry) =>
      !entry.cost ||
      !able.some(({ name }) => name === entry.template) ||
      options.some((option) => option.entry === entry),
  );
  // Training does not time a kernel where it is far behind others, even those that 'ieee' rules out.
  const { stage } = planner;
  const isStrict = stage.kind === 'matmul' && stage.precision === 'ieee';
  const unbound = { ...planner, able: () => catalog.templates };
  const rivals = isStrict ? optionsOf(catalog, unbound, entries, problem, false) : [];
  const costs = [...options, ...rivals].flatMap(({ entry, predicted }) =>
    entry.cost ? predicted : [],
  );
  const limit = isWhole ? tolerance * Math.min(...costs) : 0;
  return options.find(
    ({ predicted, template, profile }) =>
      predicted <= limit && planner.affords(template, problem, profile),
  );
}
