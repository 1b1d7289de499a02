import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import type { Case } from './cases.ts';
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
export class Contender {
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly lines: AsyncIterator<string>;

  constructor(
    /** The heading that it competes under. */
    readonly column: string,
    /** `numpy`, or a file in `libraries` with an optional `/setting`. */
    readonly name: string,
  ) {
    // These would hold OpenBLAS to kernels for an older processor.
    const { OPENBLAS_CORETYPE, OPENBLAS_L2_SIZE, ...env } = process.env;
    const [command, ...args] =
      name === 'numpy'
        ? ['python3', sibling('native.py')]
        : [process.execPath, ...process.execArgv, sibling('serve.ts'), name];
    this.child = spawn(command, args, { env, stdio: ['pipe', 'pipe', 'inherit'] });
    // A process that fails to start, or dies, shows as the end of its output.
    this.child.on('error', () => {}).stdin.on('error', () => {});
    this.lines = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]();
  }

  async ask(request: Request): Promise<Reply> {
    this.child.stdin.write(`${JSON.stringify(request)}\n`);
    const { value, done } = await this.lines.next();
    return done ? { error: 'its process ended' } : JSON.parse(value);
  }

  close(): void {
    this.child.stdin.end();
  }
}
