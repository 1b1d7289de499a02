import { LazuliError } from '@lazuli/core';
import type { ForcedProfiles, Problem, Profile } from '@lazuli/core/backend';

/** What a tuner needs of a template, on any kind of device. `On` describes the device. */
export interface Tunable<Stage, P extends Profile, On> {
  readonly name: string;
  /** The values that each parameter may take. */
  readonly space: { readonly [Parameter in keyof P]: readonly number[] };
  /** The parameters that cost a slow compile. The others only change the launch. */
  readonly compiled?: readonly string[];
  /** Why a profile from the space cannot run this stage, if it cannot. */
  invalid(profile: P, stage: Stage, target: On): string | undefined;
  /** Valid for any input. */
  defaultProfile(stage: Stage, problem: Problem, target: On): P;
}

const vouched = new WeakSet<ForcedProfiles>();

/** Forces a complete profile that is known to be valid where it is used, and so is not checked. */
export function vouchFor(template: string, profile: Profile): ForcedProfiles {
  const forced = { [template]: Object.freeze(profile) };
  vouched.add(forced);
  return forced;
}

export const isVouchedFor = (forced: ForcedProfiles): boolean => vouched.has(forced);

/** The default profile, with whatever the user forces laid over it and checked. */
export function resolveProfile<Stage, P extends Profile, On>(
  template: Tunable<Stage, P, On>,
  stage: Stage,
  problem: Problem,
  target: On,
  forced: ForcedProfiles | undefined,
): P {
  const given = forced?.[template.name];
  if (given && vouched.has(forced)) return given as P;
  const standard = template.defaultProfile(stage, problem, target);
  if (!given) return standard;
  const refuse = (why: string): never => {
    throw new LazuliError(`Invalid profile for ${template.name}: ${why}`);
  };
  for (const [name, value] of Object.entries(given)) {
    if (!Object.hasOwn(template.space, name)) {
      refuse(`it has no parameter '${name}', only ${Object.keys(template.space).join(', ')}`);
    }
    const allowed = template.space[name];
    if (!allowed.includes(value)) refuse(`${name} is one of ${allowed.join(', ')}, not ${value}`);
  }
  const profile = { ...standard, ...given };
  const why = template.invalid(profile, stage, target);
  return why ? refuse(why) : profile;
}

/** Refuses a misspelt template name, which would otherwise be ignored in silence. */
export function checkForced(forced: ForcedProfiles, names: readonly string[]): void {
  if (vouched.has(forced)) return;
  const unknown = Object.keys(forced).find((name) => !names.includes(name));
  if (unknown === undefined) return;
  throw new LazuliError(
    `Invalid profile: this device has no template '${unknown}', only ${names.join(', ')}`,
  );
}
