import { availableParallelism, cpus } from 'node:os';
import { figure, geometricMean, median, printTable } from '../measure.ts';
import {
  type Case,
  cases,
  indexingCases,
  largeFused,
  sizeOf,
  smallFused,
  squaredDistance,
  squareGemms,
} from './cases.ts';
import { type Contender, startContender } from './contender.ts';
import { checkAny } from './indexing.ts';
import { startupCost } from './startup.ts';

/** The settings of each column. A column shows its fastest one for each case. */
const columns = {
  Lazuli: ['lazuli'],
  'jax-js': ['jax-js', 'jax-js/threads'],
  'TF.js': ['tfjs', 'tfjs/threads'],
  'numpy-ts': ['numpy-ts'],
  'gpu.js': ['gpu-js/cpu', 'gpu-js/webasm', 'gpu-js/threads'],
  NumPy: ['numpy'],
};
const peers = ['jax-js', 'TF.js', 'numpy-ts', 'gpu.js'];

/** These libraries have threads only in browsers. Here they get them through `blobWorker`. */
const patched = ['jax-js/threads', 'tfjs/threads'];

const unpatched = (entries: readonly Entry[]): Entry[] =>
  entries.filter(({ contender }) => !patched.includes(contender.name));

const indexing = indexingCases(22);

const ROUNDS = 5;
const ROUND_MILLISECONDS = 120;

/** Lets a contender's threads stop spinning: OpenBLAS's go on for a tenth of a second. */
function restAfter({ name }: Contender): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, name === 'numpy' ? 200 : 50));
}

interface Entry {
  readonly contender: Contender;
  /** Right, but with more than rounding error. */
  readonly inexact: boolean;
  milliseconds: number;
  readonly times: number[];
}

/** Loads a case in every contender, and keeps those whose result is right. */
async function enter(
  problem: Case,
  contenders: readonly Contender[],
  notes: Set<string>,
): Promise<Entry[]> {
  const check = checkAny(problem);
  const entries: Entry[] = [];
  for (const contender of contenders) {
    const { samples, error } = await contender.ask({ problem, positions: check.positions });
    const isOurs = contender.column === 'Lazuli';
    const fault = error ?? (samples && check.fault(samples, isOurs));
    if (fault && isOurs) throw new Error(`Lazuli failed ${problem.name}: ${fault}`);
    if (fault) notes.add(`${contender.name} failed ${problem.name}: ${fault}`);
    else if (samples) {
      entries.push({
        contender,
        inexact: check.fault(samples, true) !== undefined,
        milliseconds: Infinity,
        times: [],
      });
    }
  }
  return entries;
}

/** Takes turns, so that a noisy moment hits all alike. The first round only warms up. */
async function race(problem: Case, entries: readonly Entry[]): Promise<void> {
  const batch = sizeOf(problem.shapes[0]) <= 4096 ? 100 : 1;
  let running = entries;
  for (let round = 0; round <= ROUNDS; round++) {
    for (const entry of running) {
      const { times, error } = await entry.contender.ask({
        milliseconds: ROUND_MILLISECONDS,
        batch,
      });
      if (!times) throw new Error(`${entry.contender.name} failed ${problem.name}: ${error}`);
      await restAfter(entry.contender);
      if (round > 0) entry.times.push(...times);
      entry.milliseconds = median(round > 0 ? entry.times : times);
    }
    // One that is both slow and far behind would only make the run long.
    const best = fastest(unpatched(entries), peers)?.milliseconds ?? Infinity;
    running = running.filter(({ milliseconds }) => milliseconds < Math.max(4 * best, 100));
  }
}

function fastest(entries: readonly Entry[], among: readonly string[]): Entry | undefined {
  return entries
    .filter(({ contender }) => among.includes(contender.column))
    .sort((a, b) => a.milliseconds - b.milliseconds)[0];
}

/** How many times faster Lazuli is than the best of some columns; NaN if none of them ran. */
function speedup(entries: readonly Entry[] | undefined, among: readonly string[]): number {
  const time = (names: readonly string[]): number =>
    fastest(entries ?? [], names)?.milliseconds ?? NaN;
  return time(among) / time(['Lazuli']);
}

const times = (ratio: number): string => (Number.isNaN(ratio) ? '-' : `${figure(ratio)}x`);

function printResults(results: ReadonlyMap<Case, Entry[]>): void {
  const names = Object.keys(columns);
  const rows = [...results].map(([problem, entries]) => [
    problem.name,
    ...names.map((name) => {
      const entry = fastest(entries, [name]);
      return entry ? `${figure(entry.milliseconds)}${entry.inexact ? '*' : ''}` : '-';
    }),
    times(speedup(entries, peers)),
    times(speedup(unpatched(entries), peers)),
    times(speedup(entries, ['NumPy'])),
  ]);
  printTable(['Case', ...names, 'vs best JS', 'vs unpatched JS', 'vs NumPy'], rows);
  console.log(
    '\nMedian milliseconds. *: less accurate than rounding allows. -: no such dtype or function, or failed.',
  );
  console.log('Unpatched: jax-js and TF.js on one thread, as they ship for Node.');
}

function ratiosOf(
  results: ReadonlyMap<Case, Entry[]>,
): [name: string, measured: number, target: number][] {
  const against = (among: readonly string[], problems: readonly Case[]): number[] =>
    problems.map((problem) => speedup(results.get(problem), among));
  const all = against(peers, cases);
  return [
    ['Geometric mean, vs best JS', geometricMean(all), 3],
    ['Indexing, geometric mean, vs best JS', geometricMean(against(peers, indexing)), 2],
    ['Worst case, vs best JS', Math.min(...all), 1],
    ['GEMM 1024^3, worst layout, vs best JS', Math.min(...against(peers, squareGemms)), 2],
    [`${largeFused.name}, vs NumPy`, against(['NumPy'], [largeFused])[0], 1],
    [`${squaredDistance.name}, vs NumPy`, against(['NumPy'], [squaredDistance])[0], 1],
    [`${smallFused.name}, vs best JS`, against(peers, [smallFused])[0], 3],
  ];
}

function printTargets(results: ReadonlyMap<Case, Entry[]>): void {
  const asShipped = ratiosOf(
    new Map([...results].map(([problem, entries]) => [problem, unpatched(entries)])),
  );
  const verdict = (met: boolean): string => (met ? 'met' : 'MISSED');
  const rows = ratiosOf(results).map(([name, measured, target], i) => [
    name,
    times(measured),
    `at least ${target}x`,
    Number.isNaN(measured) ? 'not measured' : verdict(measured >= target),
    times(asShipped[i][1]),
  ]);
  const startup = startupCost();
  rows.push([
    'Import and first result, over bare Node',
    `${figure(startup)} ms`,
    'at most 100 ms',
    verdict(startup <= 100),
    '',
  ]);
  console.log();
  printTable(['Target', 'Measured', 'Wanted', 'Result', 'With unpatched JS'], rows);
}

/** Runs the cases whose name contains `filter`. */
export async function run(filter = ''): Promise<void> {
  console.log(
    `\n## cpu: ${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}\n`,
  );
  const contenders = await Promise.all(
    Object.entries(columns).flatMap(([column, names]) =>
      names.map((name) => startContender(column, name)),
    ),
  );
  const results = new Map<Case, Entry[]>();
  const notes = new Set<string>();
  try {
    for (const problem of [...cases, ...indexing].filter(({ name }) => name.includes(filter))) {
      console.error(`Timing ${problem.name}`);
      const entries = await enter(problem, contenders, notes);
      await race(problem, entries);
      results.set(problem, entries);
    }
  } finally {
    for (const contender of contenders) contender.close();
  }
  printResults(results);
  for (const note of notes) console.log(note);
  printTargets(results);
}
