import { type Case, type HostArray, type IndexingOperation, isIndexing } from '../cases.ts';

/** A case whose inputs are already in a library's own memory. */
export interface Prepared {
  /** Builds the expression afresh, runs it to completion, and releases the result. */
  run(): unknown;
  /** The same, but gives the result's elements in row-major order. */
  read(): Promise<ArrayLike<number | bigint>>;
  dispose(): void;
}

/** Gives `undefined` for a case whose dtype or function the library lacks. */
export type Library = (problem: Case, inputs: readonly HostArray[]) => Prepared | undefined;

/** Sets a library up. `setting` is the part of a contender's name after its slash. */
export type Loader = (setting: string) => Promise<Library>;

/** How a library computes each operation but the products, and then those. */
export type Operations<T> = Record<
  Exclude<Case['operation'], `gemm${string}` | IndexingOperation>,
  (a: T, b: T) => T
> &
  Partial<Record<IndexingOperation, (a: T, b: T, bins: number) => T>> & {
    gemm(a: T, b: T, transposeA: boolean, transposeB: boolean): T;
  };

export const has = (operations: object, problem: Case): boolean =>
  !isIndexing(problem) || problem.operation in operations;

export function choose<T>(
  operations: Operations<T>,
  { operation, bins = 0 }: Case,
): (a: T, b: T) => T {
  const { scatterAdd } = operations;
  if (operation === 'scatterAdd' && scatterAdd) return (a, b) => scatterAdd(a, b, bins);
  if (operation in operations) return operations[operation as 'add'];
  return (a, b) => operations.gemm(a, b, operation[4] === 'T', operation[5] === 'T');
}
