import * as lz from 'lazuli';
import { type Case, element } from '../cpu/cases.ts';
import { checkAny } from '../cpu/indexing.ts';
import { choose } from '../cpu/libraries/library.ts';
import { operations } from '../operations/lazuli.ts';
import { checkValues } from './jobs.ts';
import type { Row } from './row.ts';
import type { SectionName } from './targets.ts';

/** Multiples of this, modulo a power of two, are far apart. pytorch.py has the same constant. */
const leap = 0x1e3779b1;

function rowOf(
  section: SectionName,
  name: string,
  operation: Case['operation'],
  shape: number[],
): Row {
  const problem: Case = { name, operation, dtype: 'float32', shapes: [shape] };
  const compute = choose(operations, problem);
  return {
    ...problem,
    section,
    compute: (a, b) => [compute(a, b)],
    check: () => checkAny(problem),
  };
}

/** Scans and gathers of about `side` squared elements, and sorts of a quarter as many. */
export function indexingRows(side: number): Row[] {
  const power = Math.round(2 * Math.log2(side));
  const size = 2 ** power;
  const take: Row = {
    ...rowOf('indexing', `take, 2^${power - 2} of 2^${power}`, 'take', [size]),
    setUp(table) {
      const steps = lz.arange(size / 4, { device: table.device });
      const indices = lz.bitwiseAnd(steps.mul(leap), size - 1);
      lz.evaluate(indices);
      return [table, indices];
    },
    check: () =>
      checkValues(size / 4, 0, (i) => element('float32', 0, Math.imul(i, leap) & (size - 1))),
  };
  return [
    {
      ...rowOf('indexing', `cumulativeSum, 2^${power}`, 'cumulativeSum', [size]),
      work: { bytes: 8 * size },
    },
    take,
    rowOf('indexingSorts', `sort, 2^${power - 2}`, 'sort', [size / 4]),
    rowOf('indexingSorts', `argsort, 2^${power - 2}`, 'argsort', [size / 4]),
    rowOf('indexingSorts', `row sorts, 2^${power - 10} x 256`, 'sort', [size / 1024, 256]),
  ];
}
