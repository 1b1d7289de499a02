import type * as lz from 'lazuli';
import type { CaseDType } from '../cpu/cases.ts';
import type { Check } from '../cpu/expected.ts';
import type { GpuCase } from '../gpu/cases.ts';
import type { SectionName } from './targets.ts';

/** One piece of work. All but its functions also goes to pytorch.py. */
export interface Row {
  readonly section: SectionName;
  readonly name: string;
  /** What pytorch.py calls it. */
  readonly operation: string;
  readonly dtype: CaseDType;
  /** Input `i` holds the first values of `element(dtype, i, ...)`. */
  readonly shapes: readonly (readonly number[])[];
  /** A factor and an offset for each input, which is then a copy that the row may write to. */
  readonly scales?: readonly (readonly [number, number])[];
  readonly work?: GpuCase['work'];
  /** What a job makes once, before its loop: the arguments of `compute`. */
  setUp?(...inputs: lz.NDArray[]): lz.NDArray[];
  /** Builds the results, and the last is checked. A transfer has none. */
  compute?(...inputs: lz.NDArray[]): lz.NDArray[];
  check(): Check;
}
