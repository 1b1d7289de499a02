import { type Portfolios, type ProfileSet, parseProfiles, profileSet } from '@lazuli/codegen';
import {
  type Device,
  DeviceError,
  type DType,
  DTypeError,
  FormatError,
  LazuliError,
} from '@lazuli/core';
import { checkDType, checkType, dtypeInfo, show } from '@lazuli/core/backend';
import { Campaign, type CampaignSettings, type ClassResult } from './campaign.ts';
import type { Worker } from './measure/job.ts';
import { Pool } from './measure/pool.ts';
import { sum } from './numbers.ts';
import type { Progress } from './progress.ts';
import { Random } from './random.ts';
import { type Subject, selectorOf, subjectsOf } from './subject.ts';
import type { Shape } from './workloads.ts';

/** How far a run of the tuner has come. */
export interface TuneStatus {
  readonly elapsedMs: number;
  readonly budgetMs: number;
  readonly tried: number;
  /** Classes of stage that have their model, and how many there are. */
  readonly trained: number;
  readonly classes: number;
}

export interface TuneOptions {
  /** Two minutes by default. */
  budgetMs?: number;
  /** `['float32']` by default. */
  dtypes?: readonly DType[];
  /** Tunes only the classes of stage that these templates serve, with their rivals for the same. */
  templates?: readonly string[];
  /** Varies only these parameters, and leaves the others to their defaults. */
  parameters?: readonly string[];
  /** Starts from nothing: no earlier progress, and no stored or shipped profiles. */
  fresh?: boolean;
  /** Exported profiles, of any device, whose kernels are the first to be tried. */
  from?: string;
  /** Shapes that are never timed, such as `[m, n, k]` of products that will judge the result. */
  exclude?: readonly (readonly number[])[];
  seed?: number;
  /** How long one candidate may run before it counts as hung. Its build may take three times that. */
  timeoutMs?: number;
  /** Ends the tuning early. It still resolves, with what was learnt so far. */
  signal?: AbortSignal;
  /** Called as the tuning goes on, to show progress. */
  onStatus?: (status: TuneStatus) => void;
}

export const tuneOptions = [
  'budgetMs',
  'dtypes',
  'templates',
  'parameters',
  'fresh',
  'from',
  'exclude',
  'seed',
  'timeoutMs',
  'signal',
  'onStatus',
];

/** What a run of the tuner found. */
export interface TuneResult {
  /** The portfolios that this run adopted. */
  readonly profiles: ProfileSet;
  readonly classes: readonly ClassResult[];
  /** Classes that got no model, and why. */
  readonly untuned: readonly { readonly name: string; readonly reason: string }[];
  readonly elapsedMs: number;
  readonly interrupted: boolean;
}

/** What differs between Node and a browser. */
export interface Host {
  readonly workers: number;
  spawn(): Worker;
  /** Removes what its workers left, once they have been stopped. */
  close?(): Promise<void>;
  readonly earlier?: Progress;
  save?(progress: Progress): Promise<void>;
}

const saveEveryMs = 4000;
const statusEveryMs = 250;

function checkPositive(name: string, value: unknown): void {
  if (typeof value === 'number' && value > 0 && value < 2 ** 29) return;
  throw new LazuliError(`tune: ${name} must be a positive number under 2^29, not ${show(value)}`);
}

function checkList(name: string, value: unknown): void {
  if (value === undefined) return;
  // Unlike `every`, this meets the holes of a sparse list.
  const odd = Array.isArray(value) && value.findIndex((item) => typeof item !== 'string');
  if (odd === -1 && (value as string[]).length > 0) return;
  throw new LazuliError(`tune: ${name} must be a list of at least one name, not ${show(value)}`);
}

function checkShapes(value: unknown): Shape[] {
  const isShape = (shape: unknown): boolean =>
    Array.isArray(shape) && shape.length > 0 && shape.every(Number.isSafeInteger);
  if (Array.isArray(value) && value.every(isShape)) return value;
  throw new LazuliError('tune: exclude must be a list of shapes, as in [[512, 512, 512]]');
}

function seedsOf(json: string): Portfolios {
  try {
    return parseProfiles(json).portfolios;
  } catch (cause) {
    throw new FormatError(`tune cannot start from these profiles: ${(cause as Error).message}`, {
      cause,
    });
  }
}

/** The memory to plan by. WebGPU does not tell how much there is. */
export const memoryOf = ({ memory }: Device): number =>
  Number.isFinite(memory.limit) ? memory.limit : 2 ** 33;

/** Past the largest caches, where memory allows. */
export function operandBytesOf(device: Device): number {
  const wanted = device.info.type === 'cpu' ? 2 ** 26 : 2 ** 28;
  const allowed = Math.min(memoryOf(device) / 32, device.backend.limits.bufferBytes / 8);
  return 2 ** Math.floor(Math.log2(Math.min(wanted, allowed)));
}

export const longestMsOf = ({ info }: Device): number => (info.type === 'cpu' ? 8 : 1.5);

function subjectsFor(device: Device, options: TuneOptions): Subject[] {
  const selector = selectorOf(device);
  const { dtypes = ['float32'], templates, parameters } = options;
  for (const name of ['dtypes', 'templates', 'parameters'] as const) checkList(name, options[name]);
  const known = new Set(selector.catalog.templates.flatMap(({ space }) => Object.keys(space)));
  const unknown = parameters?.find((name) => !known.has(name));
  if (unknown !== undefined) {
    throw new LazuliError(
      `tune: no template has a parameter '${unknown}', only ${[...known].join(', ')}`,
    );
  }
  if (operandBytesOf(device) < 2 ** 19) {
    throw new LazuliError(`tune: ${device} has too little memory to tune in; it needs 16 MiB`);
  }
  const subjects = [...new Set(dtypes)].flatMap((dtype) => {
    if (dtypeInfo[checkDType(dtype)].kind === 'bool')
      throw new DTypeError('tune: bool cannot be tuned');
    return subjectsOf(selector, dtype, templates);
  });
  if (subjects.length > 0) return subjects;
  throw new LazuliError(`tune: there is no workload for ${templates} in ${dtypes}`);
}

/** Shares the time that is left among the classes still to do, as many at once as there are workers. */
async function runAll(
  campaigns: readonly Campaign[],
  { pool, deadline }: CampaignSettings,
): Promise<void> {
  const weightOf = (some: readonly Campaign[]): number =>
    sum(some.map(({ subject }) => subject.weight));
  const waiting = [...campaigns];
  // A class spends much of its time waiting for a build, so several workers can serve more classes.
  const lanes = Math.min(2 * pool.size - 1, campaigns.length);
  const running = new Set(waiting.slice(0, lanes));
  const lane = async (): Promise<void> => {
    for (let next = waiting.shift(); next && !pool.closed; next = waiting.shift()) {
      const { weight, workload, dtype } = next.subject;
      const share =
        lanes === campaigns.length ? 1 : (lanes * weight) / (weight + weightOf(waiting));
      running.add(next);
      const width = Math.round((2 * pool.size * weight) / weightOf([...running])) || 1;
      const kin = campaigns.filter(
        ({ subject }) => subject.dtype === dtype && subject.workload.unit === workload.unit,
      );
      const relatives = () => kin.flatMap((other) => (other !== next && other.search) || []);
      await next.run(Math.min(1, share) * (deadline - performance.now()), width, relatives);
      running.delete(next);
    }
  };
  await Promise.all(Array.from({ length: lanes }, lane));
}

/** Tunes, and puts the result to use on the device. */
export async function runTuning(
  device: Device,
  options: TuneOptions,
  host: Host,
): Promise<TuneResult> {
  const start = performance.now();
  const { budgetMs = 120_000, fresh = false, seed = Date.now() % 2 ** 31, signal } = options;
  const { timeoutMs = device.info.type === 'cpu' ? 30_000 : 10_000 } = options;
  checkPositive('budgetMs', budgetMs);
  checkPositive('timeoutMs', timeoutMs);
  if (!Number.isSafeInteger(seed))
    throw new LazuliError(`tune: seed must be a whole number, not ${show(seed)}`);
  checkType('tune', 'from', options.from, 'string');
  checkType('tune', 'onStatus', options.onStatus, 'function');
  if (signal !== undefined && typeof signal?.addEventListener !== 'function')
    throw new LazuliError(`tune: signal must be an AbortSignal, not ${show(signal)}`);
  const subjects = subjectsFor(device, options);
  await device.synchronize();

  const pool = new Pool(host.workers, host.spawn, timeoutMs);
  const settings: CampaignSettings = {
    pool,
    random: new Random(seed),
    longestMs: longestMsOf(device),
    parameters: options.parameters,
    operandBytes: operandBytesOf(device),
    fresh,
    seeds: options.from === undefined ? {} : seedsOf(options.from),
    exclude: checkShapes(options.exclude ?? []),
    budgetMs,
    // The rest is for scoring and saving.
    deadline: start + budgetMs - Math.min(0.03 * budgetMs, 2000),
  };
  const earlier = (!fresh && host.earlier) || {};
  const isTrained = ({ name }: Subject): number => Number(earlier[name]?.trained === true);
  const campaigns = subjects
    .sort((a, b) => isTrained(a) - isTrained(b) || b.weight - a.weight)
    .map((subject) => new Campaign(subject, settings, earlier[subject.name]));
  const save = async (): Promise<void> =>
    host.save?.(
      Object.fromEntries(
        campaigns.flatMap(({ subject, state }) => (state ? [[subject.name, state]] : [])),
      ),
    );
  const report = (): void =>
    options.onStatus?.({
      elapsedMs: performance.now() - start,
      budgetMs,
      tried: sum(campaigns.map(({ search }) => search?.trials.length ?? 0)),
      trained: campaigns.filter(({ result }) => result).length,
      classes: campaigns.length,
    });

  const stop = (): void => pool.close();
  const timers = [
    setInterval(stop, settings.deadline - performance.now()),
    setInterval(report, statusEveryMs),
    // A failure to save is reported by the last attempt, below.
    setInterval(() => save().catch(() => {}), saveEveryMs),
  ];
  signal?.addEventListener('abort', stop);
  try {
    if (!signal?.aborted) await runAll(campaigns, settings);
  } finally {
    stop();
    for (const timer of timers) clearInterval(timer);
    signal?.removeEventListener('abort', stop);
    await host.close?.();
  }
  await save();
  if (pool.failure) throw new DeviceError(`tune: ${pool.failure.message}`);
  report();

  const selector = selectorOf(device);
  const classes = campaigns.flatMap(({ result }) => result ?? []);
  const portfolios: Portfolios = Object.fromEntries(
    classes.filter(({ adopted }) => adopted).map(({ name, portfolio }) => [name, portfolio]),
  );
  selector.portfolios = { ...selector.portfolios, ...portfolios };
  const interrupted = signal?.aborted === true;
  const untuned = campaigns
    .filter(({ result }) => !result)
    .map(({ subject, failure }) => ({
      name: subject.name,
      reason: failure ?? (interrupted ? 'Interrupted' : 'The budget ran out'),
    }));
  const profiles = profileSet(selector.catalog.device, portfolios);
  return { profiles, classes, untuned, elapsedMs: performance.now() - start, interrupted };
}
