import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { opencl } from 'lazuli/opencl';
import type { Check } from '../cpu/expected.ts';
import { openclCopyRate } from '../gpu/opencl.ts';
import { drawChart } from './chart.ts';
import { Own } from './own.ts';
import { PyTorch } from './pytorch.ts';
import { isPeer, printResults, type Result, type Results } from './report.ts';
import type { Row } from './row.ts';
import { allRows } from './rows.ts';
import { type Column, type Section, sections } from './targets.ts';

export interface Options {
  /** Texts between bars. A row runs if its section's name and its own, together, hold one. */
  readonly filter: string;
  /** The folder for peers.json and peers.svg. */
  readonly out: string;
  /** An earlier run's peers.json, to report on without measuring. */
  readonly from?: string;
}

const sectionOf = (row: Row): Section => sections[row.section];

function progress(text: string): void {
  console.error(`[${Math.round(process.uptime())} s] ${text}`);
}

async function measure(filter: string): Promise<Results> {
  const device = await opencl();
  const onCpu = device.info.type === 'cpu';
  const skipped = onCpu ? ['cuBLAS, and the full sizes: the device is a CPU'] : [];
  const failures: string[] = [];
  const rows = allRows(onCpu ? 8 : 1, skipped).filter(({ section, name }) =>
    filter.split('|').some((text) => `${section} ${name}`.includes(text)),
  );
  if (rows.length === 0) {
    throw new Error(
      `No row matches '${filter}'. The sections are ${Object.keys(sections).join(', ')}`,
    );
  }
  const attempt = <T>(row: Row, column: Column, work: Promise<T>): Promise<T | undefined> =>
    work.catch((error: Error) => {
      failures.push(`${column} on ${row.name}: ${error.message}`);
      if (!isPeer(column)) process.exitCode = 1;
      return undefined;
    });

  // Nothing is timed until both sides have compiled everything, and Lazuli's results are checked.
  const torch = new PyTorch(
    device,
    rows.filter((row) => sectionOf(row).columns.includes('compiled')),
  );
  const preparing = torch.prepare();
  const own = new Own(device, rows);
  const checks = new Map<Row, Check>();
  const verify = async (row: Row): Promise<void> => {
    const check = row.check();
    const fault = check.fault(await own.sample(row, check.positions), true);
    if (fault) throw new Error(fault);
    checks.set(row, check);
  };
  for (const row of rows) await attempt(row, 'lazuli', verify(row));
  await own.warmUp();
  progress(`Checked ${checks.size} of ${rows.length} rows`);
  const { about, error } = await preparing;
  if (!about) skipped.push(`PyTorch and cuBLAS, through python3: ${error}`);

  const copyRate = await openclCopyRate(device);
  const results: Result[] = [];
  for (const row of rows) {
    const { section, name, work } = row;
    if (section !== results.at(-1)?.section) progress(`Timing ${section}`);
    const times: Result['times'] = {};
    results.push({ section, name, work, times });
    const check = checks.get(row);
    if (!check) continue;
    const { columns, milliseconds, targets } = sectionOf(row);
    times.lazuli = await attempt(row, 'lazuli', own.wallTime(row, milliseconds));
    if (times.lazuli && columns.includes('device')) {
      times.device = await attempt(row, 'device', own.deviceTime(row, times.lazuli, milliseconds));
    }
    for (const peer of about ? columns.filter(isPeer) : []) {
      if (peer === 'cublas' && onCpu) continue;
      times[peer] = await attempt(row, peer, torch.measure(row, peer, check, milliseconds));
    }
    if (work && 'bytes' in work && targets.some(({ against }) => against === 'copy')) {
      times.copy = (1e3 * work.bytes) / copyRate;
    }
  }
  progress('Done');
  torch.close();
  await device.close();
  const host = `${cpus()[0].model.trim()}, ${availableParallelism()} cores, Node ${process.versions.node}`;
  const machine = [String(device), host, ...(about ? [about] : [])];
  return { date: new Date().toISOString(), machine, copyRate, skipped, failures, rows: results };
}

export async function run({ filter, out, from }: Options): Promise<void> {
  mkdirSync(out, { recursive: true });
  const results: Results = from ? JSON.parse(readFileSync(from, 'utf8')) : await measure(filter);
  const [json, svg] = [join(out, 'peers.json'), join(out, 'peers.svg')];
  writeFileSync(json, `${JSON.stringify(results)}\n`);
  printResults(results);
  writeFileSync(svg, await drawChart(results));
  progress(`Wrote ${json} and ${svg}`);
}
