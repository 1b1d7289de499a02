import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { element, smallFused } from '../cpu/cases.ts';
import { checkOf } from '../cpu/expected.ts';
import { choose } from '../cpu/libraries/library.ts';
import { type GpuCase, gemm, type Layout, streaming } from '../gpu/cases.ts';
import { operations } from '../operations/lazuli.ts';
import { indexingRows } from './indexing.ts';
import { checkValues, jobRows } from './jobs.ts';
import type { Row } from './row.ts';
import type { SectionName } from './targets.ts';

const layouts: readonly Layout[] = ['NN', 'NT', 'TN', 'TT'];

/** The terms that one row's check may add up: long sums are checked at fewer places. */
const checkedTerms = 2 ** 20;

function rowsOf(section: SectionName, cases: readonly GpuCase[]): Row[] {
  return cases.map((problem) => {
    const operation = choose(operations, problem);
    return {
      ...problem,
      section,
      compute: (a, b) => [operation(a, b)],
      check: () => checkOf(problem, checkedTerms),
    };
  });
}

function listed(file: string, skipped: string[]): [Layout, number, number, number][] {
  const folder = process.env.LAZULI_TEST_DATA;
  if (!folder || !existsSync(join(folder, file))) {
    skipped.push(`${file}: LAZULI_TEST_DATA does not name a folder that holds it`);
    return [];
  }
  const records = parse<Record<string, string>>(readFileSync(join(folder, file)), {
    columns: true,
  });
  return records.map(({ layout, m, n, k }, i) => {
    const sizes = [Number(m), Number(n), Number(k)] as const;
    const known = layouts.find((name) => name === layout);
    if (known && sizes.every((size) => Number.isInteger(size) && size > 0))
      return [known, ...sizes];
    throw new Error(`${file}: row ${i + 1} needs whole m, n and k, and a layout such as NT`);
  });
}

/** Long sides are divided by `shrink`. Adds to `skipped` what it has to leave out. */
export function allRows(shrink: number, skipped: string[]): Row[] {
  const cut = (length: number): number => (length > 256 ? Math.ceil(length / shrink) : length);
  const product = (layout: Layout, m: number, n: number, k: number): GpuCase =>
    gemm(layout, cut(m), cut(n), cut(k));
  const list = (file: string): GpuCase[] => listed(file, skipped).map((shape) => product(...shape));

  const side = cut(8192);
  const size = side * side;
  const power = Math.log2(size);
  const [flat, square, tall, wide] = [[size], [side, side], [size / 4, 4], [4, size / 4]];
  const bytes = [4 * size];
  const transfer = (name: string, operation: string): Row => ({
    section: 'transfers',
    name: `${name}, ${(4 * size) / 2 ** 20} MiB`,
    operation,
    dtype: 'float32',
    shapes: [flat],
    work: { bytes: 4 * size },
    check: () => checkValues(size, 0, (i) => element('float32', 0, i)),
  });

  return [
    ...rowsOf(
      'square',
      [4096, 8192].flatMap((n) => layouts.map((layout) => product(layout, n, n, n))),
    ),
    ...rowsOf('ragged', [product('NN', 4001, 3999, 4097), product('TN', 5003, 3001, 7001)]),
    ...rowsOf('isaac', list('gemm-isaac.csv')),
    ...rowsOf('deepbench', list('gemm-deepbench.csv')),
    ...rowsOf('double', [gemm('NN', cut(4096), cut(4096), cut(4096), 'float64')]),
    ...rowsOf('streaming', [
      streaming(`2a + tanh(b)a - b, 2^${power}`, 'fused', [flat, flat], size),
      streaming(`sum((a-b)^2), 2^${power}`, 'squaredDistance', [flat, flat], 0),
      streaming(`row sums, ${side}^2`, 'rowSums', [square], side),
      streaming(`column sums, ${side}^2`, 'columnSums', [square], side),
      streaming(`row argmin, ${side}^2`, 'rowArgmin', [square], side),
      streaming(`GEMV, ${side}^2`, 'gemmNN', [square, [side, 1]], side),
      streaming(`transposed GEMV, ${side}^2`, 'gemmTN', [square, [side, 1]], side),
    ]),
    ...rowsOf('awkward', [
      streaming(`a + b.T, ${side}^2`, 'addTransposed', [square, square], size),
      streaming(`row sums, 2^${power - 2} x 4`, 'rowSums', [tall], size / 4),
      streaming(`column sums, 2^${power - 2} x 4`, 'columnSums', [tall], 4),
      streaming(`row sums, 4 x 2^${power - 2}`, 'rowSums', [wide], 4),
      streaming(`column sums, 4 x 2^${power - 2}`, 'columnSums', [wide], size / 4),
      streaming(`a + b, 2^${power + 2}`, 'add', [bytes, bytes], 4 * size, 'uint8'),
      streaming(
        `where(a > b, a - b, b - a), 2^${power + 2}`,
        'difference',
        [bytes, bytes],
        4 * size,
        'uint8',
      ),
    ]),
    ...rowsOf('launch', [{ ...smallFused, work: undefined }]),
    transfer('host to device', 'upload'),
    transfer('device to host', 'download'),
    ...indexingRows(side),
    ...jobRows(side),
  ];
}
