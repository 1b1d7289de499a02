import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { availableParallelism, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { type Portfolios, parseProfiles, profileSet, profilesPath } from '@lazuli/codegen';
import { type Device, LazuliError } from '@lazuli/core';
import { checkOptions, checkType, show } from '@lazuli/core/backend';
import { keyOf } from '../learn/search.ts';
import { Rig } from '../measure/rig.ts';
import { mergeProgress, parseProgress, printProgress } from '../progress.ts';
import { selectorOf } from '../subject.ts';
import {
  type Host,
  memoryOf,
  operandBytesOf,
  type TuneOptions as PortableOptions,
  runTuning,
  type TuneResult,
  tuneOptions,
} from '../tuning.ts';
import { backends } from './backends.ts';
import { checkWritable, readIfThere, update } from './files.ts';
import { ProcessWorker } from './process-worker.ts';

/** The options of `tune` on Node. */
export interface TuneOptions extends PortableOptions {
  /** The file for the profiles, or `false` to write nothing. By default, the one in the cache folder. */
  out?: string | false;
  /** Processes that compile and run candidates. With 0 they run here, and a crash ends this one. */
  workers?: number;
  /** For another backend than Lazuli's own: a module whose default export opens the same device. */
  open?: URL;
}

/** What `tune` gives on Node. */
export interface SavedResult extends TuneResult {
  /** Where the profiles go. */
  readonly path: string | undefined;
}

export const besides = (path: string, ending: string): string => path.replace(/(\.json)?$/, ending);

/** A worker holds two inputs, an output and scratch. Together they keep to half of the memory. */
function usualWorkers(device: Device): number {
  // A build on a CPU would spoil the timing of a kernel on it.
  if (device.info.type === 'cpu') return 1;
  const fitting = Math.floor(memoryOf(device) / 2 / (8 * operandBytesOf(device)));
  return Math.max(1, Math.min(availableParallelism() - 1, fitting, 16));
}

export function hostFor(device: Device, { workers, open }: TuneOptions): Host {
  const { backend, name } = device.info;
  if (open !== undefined && !(open instanceof URL) && typeof open !== 'string')
    throw new LazuliError(`tune: open must be the URL of a module, not ${show(open)}`);
  const canReopen = open !== undefined || Object.hasOwn(backends, backend);
  const count = workers ?? (canReopen ? usualWorkers(device) : 0);
  if (!Number.isInteger(count) || count < 0 || count > 64) {
    throw new LazuliError(`tune: workers must be a whole number from 0 to 64, not ${show(count)}`);
  }
  if (count === 0) return { workers: 1, spawn: () => new Rig(device) };
  if (!canReopen) throw new LazuliError(`tune: workers need the option open to reach ${device}`);
  // Workers share their builds, but thousands of candidates would push the user's out of the cache.
  let cache: string | undefined;
  return {
    workers: count,
    spawn() {
      cache ??= mkdtempSync(join(tmpdir(), 'lazuli-candidates-'));
      return new ProcessWorker({ backend, name, module: open?.toString() }, cache);
    },
    async close() {
      // A folder that stays behind in the temporary one is no reason to lose the tuning.
      if (cache) await rm(cache, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
    },
  };
}

function save(
  device: Device,
  path: string,
  change: (stored: Portfolios) => Portfolios,
): Promise<void> {
  const identity = selectorOf(device).catalog.device;
  return update(
    path,
    (text) => parseProfiles(text, identity).portfolios,
    (stored = {}) => `${JSON.stringify(profileSet(identity, { ...stored, ...change(stored) }))}\n`,
  );
}

/** Adds the user's profiles on a device to a file: by default, the one that it reads when opened. */
export async function saveProfiles(device: Device, path?: string): Promise<string> {
  const { catalog, portfolios } = selectorOf(device);
  checkType('saveProfiles', 'the path', path, 'string');
  const file = resolve(path ?? profilesPath(catalog.device));
  await save(device, file, () => portfolios);
  return file;
}

/** Ours replace what was there at the start. What another tuner stored since then stays beside them. */
function merged(ours: Portfolios, atStart: Portfolios, stored: Portfolios): Portfolios {
  return Object.fromEntries(
    Object.entries(ours).map(([name, entries]) => {
      const isNew = JSON.stringify(stored[name]) !== JSON.stringify(atStart[name]);
      const all = [...((isNew && stored[name]) || []), ...entries];
      return [name, [...new Map(all.map((entry) => [keyOf(entry), entry])).values()]];
    }),
  );
}

/** Tunes a device, puts the result to use on it, and saves it for later runs. */
export async function tune(device: Device, options: TuneOptions = {}): Promise<SavedResult> {
  checkOptions('tune', options, [...tuneOptions, 'out', 'workers', 'open']);
  const identity = selectorOf(device).catalog.device;
  const host = hostFor(device, options);
  const { out = profilesPath(identity) } = options;
  if (out === false) return { ...(await runTuning(device, options, host)), path: undefined };
  if (typeof out !== 'string' || !out) throw new LazuliError('tune: out must be a path, or false');

  const path = resolve(out);
  const progressPath = besides(path, '.progress.json');
  const atStart = await readIfThere(path, (text) => parseProfiles(text, identity).portfolios);
  await checkWritable(path);
  const result = await runTuning(device, options, {
    ...host,
    earlier: await readIfThere(progressPath, (text) => parseProgress(text, identity)),
    save: (ours) =>
      update(
        progressPath,
        (text) => parseProgress(text, identity),
        (theirs = {}) => printProgress(mergeProgress(theirs, ours), identity),
      ),
  });
  const { portfolios } = result.profiles;
  if (Object.keys(portfolios).length > 0) {
    await save(device, path, (stored) => merged(portfolios, atStart ?? {}, stored));
  }
  return { ...result, path };
}
