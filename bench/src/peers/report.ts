import { figure, geometricMean, printTable } from '../measure.ts';
import type { Row } from './row.ts';
import {
  type Column,
  columnNames,
  type Section,
  type SectionName,
  sections,
  type Target,
} from './targets.ts';

export interface Result extends Pick<Row, 'section' | 'name' | 'work'> {
  /** Milliseconds. A peer that is missing, or wrong, has none. */
  readonly times: Partial<Record<Column, number>>;
}

/** All that a run finds, as it is saved. */
export interface Results {
  readonly date: string;
  readonly machine: readonly string[];
  /** Bytes read and written each second by the driver's own copy. */
  readonly copyRate: number;
  readonly skipped: readonly string[];
  readonly failures: readonly string[];
  readonly rows: readonly Result[];
}

/** Lazuli's speed as a multiple of a peer's, by the same clock. */
function ratioOf({ times }: Result, against: Column): number | undefined {
  const [ours, theirs] = [against === 'cublas' ? times.device : times.lazuli, times[against]];
  return ours && theirs && theirs / ours;
}

export const ratiosOf = (rows: readonly Result[], against: Column): number[] =>
  rows.flatMap((row) => ratioOf(row, against) ?? []);

export function bySection({ rows }: Results): [Section, Result[]][] {
  return [...new Set(rows.map((row) => row.section))].map((name: SectionName) => [
    sections[name],
    rows.filter((row) => row.section === name),
  ]);
}

export const isPeer = (column: Column): boolean => column !== 'lazuli' && column !== 'device';

function show(ratio: number | undefined, against: Column): string {
  if (ratio === undefined) return '';
  return against === 'copy' ? `${figure(100 * ratio)}%` : `${figure(ratio)}x`;
}

function rate({ work, times }: Result): string {
  const time = times.device ?? times.lazuli;
  if (!work || !time) return '';
  return 'flops' in work
    ? `${figure(work.flops / time / 1e9)} TFLOP/s`
    : `${figure(work.bytes / time / 1e6)} GB/s`;
}

function printSection({ title, columns, targets }: Section, rows: readonly Result[]): void {
  const peers = [...new Set([...targets.map(({ against }) => against), ...columns.filter(isPeer)])];
  console.log(`\n### ${title}\n`);
  printTable(
    [
      'Case',
      ...columns.map((column) => `${columnNames[column]}, ms`),
      'Rate',
      ...peers.map((peer) => `Against ${columnNames[peer]}`),
    ],
    rows.map((row) => [
      row.name,
      ...columns.map((column) => (row.times[column] ? figure(row.times[column]) : '')),
      rate(row),
      ...peers.map((peer) => show(ratioOf(row, peer), peer)),
    ]),
  );
}

function verdict(title: string, { of, against, ratio }: Target, rows: readonly Result[]): string[] {
  const goal = `${of === 'mean' ? 'geometric mean' : 'each'} ${show(ratio, against)} ${columnNames[against]}`;
  const ratios = ratiosOf(rows, against);
  if (ratios.length === 0) return [title, goal, '', 'not measured'];
  const [least, most] = [Math.min(...ratios), Math.max(...ratios)];
  const reached = of === 'mean' ? geometricMean(ratios) : least;
  const range = of === 'each' && most > least ? ` to ${show(most, against)}` : '';
  const under =
    of === 'each' ? ` by ${ratios.filter((own) => own < ratio).length} of ${ratios.length}` : '';
  const met = ratios.length < rows.length ? 'incomplete' : 'met';
  return [title, goal, show(reached, against) + range, reached >= ratio ? met : `missed${under}`];
}

/** The rows where a peer is faster. Products count by the device's clock. */
function losses(results: Results): string[][] {
  return bySection(results).flatMap(([{ columns }, rows]) => {
    const peers = columns.includes('cublas') ? ['cublas' as const] : columns.filter(isPeer);
    return rows.flatMap((row) =>
      peers.flatMap((peer) => {
        const ratio = ratioOf(row, peer);
        return ratio && ratio < 1 ? [[row.name, columnNames[peer], show(ratio, peer)]] : [];
      }),
    );
  });
}

/** Prints Markdown, with the summary last, where a terminal leaves it in view. */
export function printResults(results: Results): void {
  const parts = bySection(results);
  for (const [section, rows] of parts) printSection(section, rows);
  const lost = losses(results);
  if (lost.length > 0) {
    console.log('\n### Losses\n');
    printTable(['Case', 'Faster peer', "Lazuli's speed"], lost);
  }
  console.log('\n### Targets\n');
  printTable(
    ['Work', 'Target', 'Measured', 'Result'],
    parts.flatMap(([{ title, targets }, rows]) =>
      targets.map((target) => verdict(title, target, rows)),
    ),
  );
  console.log(
    `\n${results.machine.join('; ')}. The driver's copy moves ${figure(results.copyRate / 1e9)} GB/s.`,
  );
  for (const line of results.skipped) console.log(`Skipped ${line}`);
  for (const line of results.failures) console.log(`FAILED ${line}`);
}
