import * as lz from 'lazuli';
import { type Case, type HostArray, inputsOf, isIndexing } from '../cpu/cases.ts';
import type { Check } from '../cpu/expected.ts';
import { checkAny } from '../cpu/indexing.ts';
import { choose, type Library } from '../cpu/libraries/library.ts';
import { figure, geometricMean, median, printTable } from '../measure.ts';
import { operations } from '../operations/lazuli.ts';
import { casesFor, type GpuCase } from './cases.ts';

/** A library on a GPU. Its `run` only enqueues. */
export interface Contender {
  readonly name: string;
  readonly library: Library;
  /** Waits for all that was enqueued. */
  finish(): Promise<unknown>;
}

function lazuliOn(device: lz.Device): Contender {
  const library: Library = (problem, inputs) => {
    const arrays = inputs.map((data, i) => lz.array(data, { shape: problem.shapes[i], device }));
    const compute = (): lz.NDArray => choose(operations, problem)(arrays[0], arrays[1]);
    return {
      run() {
        const result = compute();
        lz.evaluate(result);
        result.dispose();
      },
      read: () => compute().data(),
      dispose() {
        for (const array of arrays) array.dispose();
      },
    };
  };
  return { name: 'Lazuli', library, finish: () => device.synchronize() };
}

/**
 * Wall milliseconds for each run: the median of five batches that each last about `milliseconds`.
 * A run of over ten times that is timed once, after one to warm up.
 */
export async function timeBatches(
  run: () => unknown,
  finish: () => Promise<unknown>,
  milliseconds = 100,
): Promise<number> {
  const batch = async (count: number): Promise<number> => {
    const start = performance.now();
    for (let i = 0; i < count; i++) {
      const pending = run();
      if (pending instanceof Promise) await pending;
    }
    await finish();
    return (performance.now() - start) / count;
  };
  let count = 1;
  let each = 0;
  for (let round = 0; round < 3 && each < milliseconds; round++) {
    each = await batch(count);
    count = Math.min(Math.ceil(milliseconds / each), 30 * count);
  }
  const times: number[] = [];
  while (times.length < (each > 10 * milliseconds ? 1 : 5)) times.push(await batch(count));
  return median(times);
}

/** A time, or why there is none. */
async function measure(
  contender: Contender,
  problem: Case,
  inputs: HostArray[],
  check: Check,
): Promise<number | string> {
  const prepared = contender.library(problem, inputs);
  if (!prepared) return 'has none';
  try {
    const result = await prepared.read();
    const fault = check.fault(
      {
        size: result.length,
        values: check.positions.map((i) => Number(result[i])),
      },
      contender.name === 'Lazuli',
    );
    if (fault) throw new Error(fault);
    return await timeBatches(prepared.run, contender.finish);
  } catch (error) {
    if (contender.name === 'Lazuli') process.exitCode = 1;
    console.error(`${contender.name} failed on ${problem.name}: ${error}`);
    return 'failed';
  } finally {
    prepared.dispose();
  }
}

function rate({ work }: GpuCase, milliseconds: number, copyRate: number): string {
  if (!work) return '';
  if ('flops' in work) return `${figure(work.flops / milliseconds / 1e9)} TFLOP/s`;
  const bytesPerSecond = (1e3 * work.bytes) / milliseconds;
  return `${figure(bytesPerSecond / 1e9)} GB/s, ${Math.round((100 * bytesPerSecond) / copyRate)}% of copy`;
}

/** `copyRate` is the driver's own buffer copy, in bytes read plus written each second. */
export async function compare(
  device: lz.Device,
  peers: readonly Contender[],
  copyRate: number,
  filter: string,
): Promise<void> {
  console.log(`\n${device}; the driver's buffer copy moves ${figure(copyRate / 1e9)} GB/s\n`);
  const contenders = [lazuliOn(device), ...peers];
  const rows: string[][] = [];
  const indexingLeads: number[] = [];
  for (const problem of casesFor(device.info.type !== 'cpu').filter(({ name }) =>
    filter.split('|').some((text) => name.includes(text)),
  )) {
    const inputs = inputsOf(problem);
    const check = checkAny(problem);
    const results: (number | string)[] = [];
    for (const contender of contenders)
      results.push(await measure(contender, problem, inputs, check));
    const [own, ...others] = results;
    const best = Math.min(...others.filter((result) => typeof result === 'number'));
    const cells = results.map((result) => (typeof result === 'number' ? figure(result) : result));
    console.error(`${problem.name}: ${cells.join(', ')}`);
    const timed = typeof own === 'number';
    const lead = timed && best < Infinity ? `${figure(best / own)}x` : '';
    if (timed && lead && isIndexing(problem)) indexingLeads.push(best / own);
    rows.push([
      problem.name,
      ...cells,
      timed ? rate(problem, own, copyRate) : '',
      ...(peers.length > 0 ? [lead] : []),
    ]);
  }
  const names = contenders.map(({ name }) => `${name}, ms`);
  printTable(['Case', ...names, "Lazuli's rate", ...(peers.length > 0 ? ['Lead'] : [])], rows);
  if (indexingLeads.length > 0) {
    const mean = figure(geometricMean(indexingLeads));
    console.log(
      `\nIndexing: ${mean}x the best peer, as the geometric mean of ${indexingLeads.length} cases; at least 2x is wanted`,
    );
  }
}

/** Far larger than any cache on a GPU. */
export const copyBytes = ({ info }: lz.Device): number => (info.type === 'cpu' ? 2 ** 26 : 2 ** 28);
