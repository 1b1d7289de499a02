import { existsSync } from 'node:fs';
import { profilesPath } from '@lazuli/codegen';
import { type Device, DeviceError, type DeviceInfo, type DType } from '@lazuli/core';
import { SingleBar } from 'cli-progress';
import writeFileAtomic from 'write-file-atomic';
import { geometricMean } from '../numbers.ts';
import { backends } from './backends.ts';
import { renderReport, summaryHeadings, summaryOf } from './report.ts';
import { besides, tune } from './tune.ts';

export const exitCodes = { failed: 1, usage: 2, noDevice: 3, interrupted: 130 } as const;

export class NoDevice extends DeviceError {}

interface Found {
  readonly backend: string;
  readonly devices: readonly (DeviceInfo & { readonly profiles?: string })[];
  /** Why there are none, and what to install. */
  readonly problem?: string;
}

async function find(backend: string): Promise<Found> {
  try {
    const devices = (await backends[backend].list()).map((info) => {
      const path = profilesPath(info);
      return { ...info, ...(existsSync(path) && { profiles: path }) };
    });
    return { backend, devices };
  } catch (error) {
    if (!(error instanceof DeviceError)) throw error;
    return { backend, devices: [], problem: error.message };
  }
}

async function findAll(): Promise<Found[]> {
  const found: Found[] = [];
  for (const backend of Object.keys(backends)) found.push(await find(backend));
  return found;
}

export async function devicesCommand({ json }: { json?: boolean }): Promise<void> {
  const found = await findAll();
  if (json) return console.log(JSON.stringify(found, undefined, 2));
  for (const { backend, devices, problem } of found) {
    console.log(backend);
    for (const [i, { name, vendor, type, profiles }] of devices.entries()) {
      console.log(`  ${backend === 'cpu' ? '' : `${i}: `}${name} (${vendor}, ${type})`);
      if (profiles) console.log(`     tuned: ${profiles}`);
    }
    if (problem) console.log(problem.replace(/^/gm, '  '));
  }
}

export interface TuneFlags {
  backend?: string;
  device?: string;
  template?: string[];
  parameter?: string[];
  dtype: DType[];
  budget: number;
  out?: string;
  workers?: number;
  from?: string;
  seed?: number;
  fresh?: boolean;
  json?: boolean;
}

/** With no backend named: the first that has the named device, or else a GPU, or else the CPU. */
async function open({ backend, device }: TuneFlags): Promise<Device> {
  const wanted = device !== undefined && /^\d+$/.test(device) ? Number(device) : device;
  const problems: string[] = [];
  for (const name of backend ? [backend] : Object.keys(backends)) {
    if (!backend && name === 'cpu' && wanted !== undefined) break;
    try {
      const opened = await backends[name].open(wanted);
      if (backend || wanted !== undefined || name === 'cpu' || opened.info.type === 'gpu')
        return opened;
      await opened.close();
    } catch (error) {
      if (!(error instanceof DeviceError)) throw error;
      problems.push(error.message);
    }
  }
  throw new NoDevice(problems.join('\n'));
}

export async function tuneCommand(flags: TuneFlags): Promise<void> {
  const interruption = new AbortController();
  // The libraries that write files end the process on a signal, unless someone else is listening.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => interruption.abort());
  const device = await open(flags);
  const bar = new SingleBar({
    format: '{bar} {percentage}% | {tried} candidates | {trained} of {classes} classes',
    clearOnComplete: true,
    gracefulExit: false,
  });
  console.error(`Tuning ${device} for ${flags.budget / 1000} s. Ctrl-C saves the progress.`);
  bar.start(flags.budget, 0, { tried: 0, trained: 0, classes: '?' });
  const result = await tune(device, {
    // The budget is the whole command's.
    budgetMs: Math.max(flags.budget - performance.now(), flags.budget / 2),
    dtypes: flags.dtype,
    templates: flags.template,
    parameters: flags.parameter,
    out: flags.out,
    workers: flags.workers,
    from: flags.from,
    seed: flags.seed,
    fresh: flags.fresh,
    signal: interruption.signal,
    onStatus: (status) => bar.update(performance.now(), status),
  }).finally(() => {
    bar.stop();
    return device.close();
  });

  const { classes, untuned, interrupted } = result;
  const path = result.path as string;
  const report = classes.length > 0 ? besides(path, '.html') : undefined;
  if (report) await writeFileAtomic(report, renderReport(result));
  if (flags.json) {
    console.log(JSON.stringify({ ...result, report }));
  } else {
    const rows = classes
      .map(summaryOf)
      .map(([name, ...figures]) => [
        name,
        Object.fromEntries(figures.map((figure, i) => [summaryHeadings[i + 1], figure])),
      ]);
    if (rows.length > 0) console.table(Object.fromEntries(rows));
    const gains = classes.flatMap(({ heldOut }) =>
      heldOut.map(({ defaultMs, tunedMs }) => defaultMs / tunedMs),
    );
    if (gains.length > 0)
      console.log(
        `${geometricMean(gains).toFixed(2)}x the defaults, on ${gains.length} held-out shapes`,
      );
    for (const reason of new Set(untuned.map((own) => own.reason))) {
      const names = untuned.filter((own) => own.reason === reason).map(({ name }) => name);
      console.log(`${reason}: ${names.join(', ')}`);
    }
    if (classes.some(({ adopted }) => adopted)) console.log(`Profiles: ${path}`);
    if (report) console.log(`Report: ${report}`);
    if (untuned.length > 0)
      console.log(`Run it again${flags.fresh ? ' without --fresh' : ''} to go on from here.`);
  }
  if (interrupted) process.exitCode = exitCodes.interrupted;
  else if (classes.length === 0) process.exitCode = exitCodes.failed;
}
