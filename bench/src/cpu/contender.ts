import { fileURLToPath } from 'node:url';
import { Child } from '../child.ts';
import { type Case, smallFused } from './cases.ts';
import type { Samples } from './expected.ts';

export type Request =
  /** Loads a case's inputs, runs it once, and samples the result. */
  | { readonly problem: Case; readonly positions: readonly number[] }
  /** Times batches of runs of that case: at least one, and more while the time lasts. */
  | { readonly milliseconds: number; readonly batch: number };

/** Empty when the library lacks the case's dtype. */
export interface Reply {
  readonly samples?: Samples;
  /** Milliseconds for each run. */
  readonly times?: readonly number[];
  readonly error?: string;
}

const sibling = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

/** One library at one setting, in its own process, so that none shares a heap or a thread pool. */
export class Contender extends Child<Request, Reply> {
  constructor(
    /** The heading that it competes under. */
    readonly column: string,
    /** `numpy`, or a file in `libraries` with an optional `/setting`. */
    readonly name: string,
  ) {
    // These would hold OpenBLAS to kernels for an older processor.
    const { OPENBLAS_CORETYPE, OPENBLAS_L2_SIZE, ...env } = process.env;
    const command =
      name === 'numpy'
        ? ['python3', sibling('native.py')]
        : [process.execPath, ...process.execArgv, sibling('serve.ts'), name];
    super(command, env);
  }
}

/** The threads of TensorFlow.js often deadlock in their first kernel, so it gets several starts. */
export async function startContender(column: string, name: string): Promise<Contender> {
  const problem = { ...smallFused, shapes: [[2 ** 20], [2 ** 20]] };
  for (let attempt = 1; ; attempt++) {
    const contender = new Contender(column, name);
    if (name !== 'tfjs/threads' || attempt === 8) return contender;
    const { samples } = await contender.ask({ problem, positions: [] }, 6000);
    if (samples) return contender;
    contender.close();
  }
}
