import {
  type AnyTemplate,
  type Entry,
  parseProfiles,
  profileSet,
  resolveProfile,
} from '@lazuli/codegen';
import { type Device, type DType, FormatError, LazuliError, type Profile } from '@lazuli/core';
import { checkDType, checkOptions, checkType, isPlainObject, show } from '@lazuli/core/backend';
import { keyOf } from './learn/search.ts';
import { localBytesOf, registersOf } from './resources.ts';
import { type Subject, selectorOf, subjectsOf, templateNamed } from './subject.ts';

/** Which of a device's profiles are meant. */
export interface ProfileScope {
  template: string;
  /** `'float32'` by default. */
  dtype?: DType;
}

/** What `inspectProfile` gives. */
export interface ProfileFacts {
  readonly valid: boolean;
  /** Why it is not valid. */
  readonly reason?: string;
  /** For each workgroup. These two are absent for an invalid profile, and on `cpu()`. */
  readonly localBytes?: number;
  /** An estimate, in 32-bit registers for each thread. */
  readonly registers?: number;
}

function resolveScope(
  caller: string,
  device: Device,
  scope: ProfileScope,
): [AnyTemplate, Subject[]] {
  checkOptions(caller, scope, ['template', 'dtype']);
  const selector = selectorOf(device);
  const template = templateNamed(selector, scope?.template);
  const dtype = checkDType(scope.dtype ?? 'float32');
  const subjects = subjectsOf(selector, dtype, [template.name]);
  if (subjects.length > 0) return [template, subjects];
  throw new LazuliError(`${caller}: ${template.name} has no profiles to tune for ${dtype}`);
}

const inUse = ({ selector, name }: Subject): Entry[] => selector.sourcesOf(name)[0] ?? [];

function inspect(subject: Subject, template: AnyTemplate, given: Profile): ProfileFacts {
  const [planner, problem] = subject.planned(subject.probe);
  const { stage } = planner;
  const { target } = subject.selector.catalog;
  let profile: Profile;
  try {
    profile = resolveProfile(template, stage, problem, target, { [template.name]: given });
  } catch (error) {
    if (error instanceof LazuliError) return { valid: false, reason: error.message };
    throw error;
  }
  const ir = planner.describe?.(template, problem, profile);
  if (!ir) return { valid: true };
  return { valid: true, localBytes: localBytesOf(ir), registers: registersOf(ir) };
}

/** Whether the device can run a profile, and what it takes. Parameters left out keep their default. */
export function inspectProfile(
  device: Device,
  scope: ProfileScope,
  profile: Profile,
): ProfileFacts {
  const [template, [subject]] = resolveScope('inspectProfile', device, scope);
  if (!isPlainObject(profile))
    throw new LazuliError(
      `inspectProfile: expected a profile, as in { splits: 4 }, not ${show(profile)}`,
    );
  return inspect(subject, template, profile);
}

/** The distinct profiles that the device picks from, over all layouts. None if it has only defaults. */
export function getProfiles(device: Device, scope: ProfileScope): Profile[] {
  const [{ name }, subjects] = resolveScope('getProfiles', device, scope);
  const entries = subjects.flatMap(inUse).filter(({ template }) => template === name);
  return [...new Map(entries.map((entry) => [keyOf(entry), { ...entry.profile }])).values()];
}

/**
 * Replaces a template's profiles on this device, in every layout. Those that tuning has timed are
 * still picked by shape. New ones come first, and the first that can run a stage is used.
 */
export function setProfiles(
  device: Device,
  scope: ProfileScope,
  profiles: readonly Profile[],
): void {
  const [template, subjects] = resolveScope('setProfiles', device, scope);
  if (!Array.isArray(profiles) || profiles.findIndex((profile) => !isPlainObject(profile)) >= 0) {
    throw new LazuliError('setProfiles: expected a list of profiles, as in [{ splits: 4 }]');
  }
  for (const profile of profiles) {
    const facts = subjects.map((subject) => inspect(subject, template, profile));
    if (!facts.some(({ valid }) => valid)) throw new LazuliError(`setProfiles: ${facts[0].reason}`);
  }
  const given = profiles.map((profile) => ({ template: template.name, profile: { ...profile } }));
  const wanted = new Set(given.map(keyOf));
  const timed = new Set(
    subjects
      .flatMap(inUse)
      .filter(({ cost }) => cost)
      .map(keyOf),
  );
  const replaced = subjects.map((subject) => {
    const kept = inUse(subject).filter(
      (entry) => entry.template !== template.name || (entry.cost && wanted.has(keyOf(entry))),
    );
    return [subject.name, [...given.filter((entry) => !timed.has(keyOf(entry))), ...kept]];
  });
  const selector = selectorOf(device);
  selector.portfolios = { ...selector.portfolios, ...Object.fromEntries(replaced) };
}

/** The user's profiles for a device, as the JSON that `loadProfiles` and the cache folder take. */
export function exportProfiles(device: Device): string {
  const { catalog, portfolios } = selectorOf(device);
  return JSON.stringify(profileSet(catalog.device, portfolios));
}

/** Puts exported profiles to use on a device, in place of any that it has for the same classes. */
export function loadProfiles(device: Device, json: string): void {
  const selector = selectorOf(device);
  checkType('loadProfiles', 'the text', json, 'string');
  try {
    const { portfolios } = parseProfiles(json, selector.catalog.device);
    selector.portfolios = { ...selector.portfolios, ...portfolios };
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    throw new FormatError(`loadProfiles cannot use this text: ${error.message}`, { cause: error });
  }
}
