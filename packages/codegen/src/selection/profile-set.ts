import { FormatError } from '@lazuli/core';
import type { Profile } from '@lazuli/core/backend';
import type { DeviceIdentity } from './catalog.ts';
import type { Cost, Tree } from './cost.ts';
import { likeness } from './likeness.ts';

/** One kernel of a portfolio. */
export interface Entry {
  readonly template: string;
  /** Parameters left out keep their default. */
  readonly profile: Profile;
  /** Other values to consider, one at a time, for parameters that need no new compile. */
  readonly vary?: Readonly<Record<string, readonly number[]>>;
  /** An entry with no cost comes before all that have one. */
  readonly cost?: Cost;
  /** Corrections to the cost, for what no sum of powers can follow. */
  readonly trees?: readonly Tree[];
  /** The most points in a problem that it serves. On larger ones the defaults were as fast. */
  readonly upTo?: number;
  /** Sizes at which the defaults were faster. It leaves those, and any near them, alone. */
  readonly except?: readonly (readonly number[])[];
  /** How many of its groups a compute unit seems to run at once. */
  readonly resident?: number;
}

/** By class of stage. */
export type Portfolios = Readonly<Record<string, readonly Entry[]>>;

/** What tuning learns about one device. It is stored as JSON. */
export interface ProfileSet {
  readonly format: string;
  readonly version: number;
  readonly device: DeviceIdentity;
  readonly portfolios: Portfolios;
}

const format = 'lazuli-profiles';
const version = 1;

export function profileSet(device: DeviceIdentity, portfolios: Portfolios): ProfileSet {
  const { backend, name, vendor, type, architecture } = device;
  return { format, version, device: { backend, name, vendor, type, architecture }, portfolios };
}

// Every program that opens a device may run this check, so it does without a schema library.
type Check = (value: unknown, path: string) => void;

function expecting(what: string, holds: (value: unknown) => boolean): Check {
  return (value, path) => {
    if (!holds(value)) throw new FormatError(`${path} must be ${what}`);
  };
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const number = expecting('a number', Number.isFinite);
const text = expecting('text', (value) => typeof value === 'string');
const object = expecting('an object', isObject);
const list = expecting('a list', Array.isArray);

const optional =
  (check: Check): Check =>
  (value, path) =>
    value === undefined || check(value, path);

const each =
  (container: Check, check: Check): Check =>
  (value, path) => {
    container(value, path);
    for (const [key, item] of Object.entries(value as object)) check(item, `${path}.${key}`);
  };

const fields =
  (checks: Record<string, Check>): Check =>
  (value, path) => {
    object(value, path);
    for (const key in checks)
      checks[key]((value as Record<string, unknown>)[key], `${path}.${key}`);
  };

const checkDevice = fields({
  backend: text,
  name: text,
  vendor: text,
  type: text,
  architecture: optional(text),
});

/** The bound on its depth keeps a strange file from exhausting the stack. */
const isTree = (value: unknown, depth: number): boolean =>
  Array.isArray(value)
    ? depth > 0 &&
      value.length === 4 &&
      value.every((part, i) => isTree(part, i < 2 ? 0 : depth - 1))
    : Number.isFinite(value);
const tree = expecting('a tree of numbers', (value) => isTree(value, 32));

const checkEntry = fields({
  template: text,
  profile: each(object, number),
  vary: optional(each(object, each(list, number))),
  resident: optional(
    expecting('a positive number', (value) => typeof value === 'number' && value > 0),
  ),
  upTo: optional(number),
  except: optional(each(list, each(list, number))),
  cost: optional(each(list, each(list, number))),
  trees: optional(each(list, tree)),
});

/** Throws a `FormatError` unless the text holds profiles that this release reads, for `device`. */
export function parseProfiles(json: string, device?: DeviceIdentity): ProfileSet {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (cause) {
    throw new FormatError('it is not valid JSON', { cause });
  }
  if (!isObject(value) || value.format !== format) {
    throw new FormatError("it is not a file of Lazuli's profiles");
  }
  if (value.version !== version) {
    throw new FormatError(
      `it has format version ${JSON.stringify(value.version)}, and this release reads version ${version}`,
    );
  }
  checkDevice(value.device, 'device');
  each(object, each(list, checkEntry))(value.portfolios, 'portfolios');
  const set = value as unknown as ProfileSet;
  if (device && likeness(set.device, device) === 0) {
    throw new FormatError(
      `it was made for ${set.device.backend} (${set.device.name}), not ${device.backend} (${device.name})`,
    );
  }
  return set;
}
