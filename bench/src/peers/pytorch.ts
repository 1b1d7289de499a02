import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import type { Device } from 'lazuli';
import { Child } from '../child.ts';
import type { Check, Samples } from '../cpu/expected.ts';
import type { Row } from './row.ts';
import type { Column } from './targets.ts';

type Request =
  | { readonly hello: true }
  /** Runs each form of a row, and samples its result. */
  | { readonly row: Row; readonly mode: Column; readonly positions: readonly number[] }
  /** Times each form. */
  | { readonly row: Row; readonly mode: Column; readonly milliseconds: number }
  /** Compiles each form, and keeps it. */
  | { readonly row: Row; readonly mode: 'compiled' };

interface Reply {
  readonly about: string;
  readonly samples: readonly Samples[];
  readonly times: readonly number[];
}

/** Roughly what one process takes of a GPU, with its context and a row's arrays. */
const bytesPerProcess = 2 ** 32;

/** PyTorch and cuBLAS, in several processes so that the compiles overlap. */
export class PyTorch {
  private readonly children: Child<Request, Reply>[];

  /** Starts compiling `compiled` at once. */
  constructor(
    device: Device,
    private readonly compiled: readonly Row[],
  ) {
    const script = fileURLToPath(new URL('pytorch.py', import.meta.url));
    const command = ['python3', script, device.info.type === 'cpu' ? 'cpu' : 'cuda'];
    const env = { ...process.env, TORCHINDUCTOR_COMPILE_THREADS: '1' };
    const room = Math.floor(device.backend.limits.memory / bytesPerProcess) - 4;
    const length = Math.max(1, Math.min(availableParallelism() - 1, compiled.length, room));
    this.children = Array.from({ length }, () => new Child(command, env));
  }

  /** Resolves when every process is idle, with what it runs on or why it cannot run. */
  async prepare(): Promise<{ about?: string; error?: string }> {
    const hellos = this.children.map((child) => child.ask({ hello: true }));
    // A compile that fails here fails again when the row is measured, and is reported then.
    await Promise.all(this.compiled.map((row) => this.childOf(row).ask({ row, mode: 'compiled' })));
    return (await Promise.all(hellos))[0];
  }

  /** The time of the fastest form of the row. Every form must be right. */
  async measure(row: Row, mode: Column, check: Check, milliseconds: number): Promise<number> {
    const child = this.childOf(row);
    const { samples, error } = await child.ask({ row, mode, positions: check.positions });
    const fault = error ?? samples?.map((form) => check.fault(form)).find(Boolean);
    if (fault) throw new Error(fault);
    const timed = await child.ask({ row, mode, milliseconds });
    if (!timed.times) throw new Error(timed.error);
    return Math.min(...timed.times);
  }

  close(): void {
    for (const child of this.children) child.close();
  }

  private childOf(row: Row): Child<Request, Reply> {
    const { children, compiled } = this;
    const position = compiled.indexOf(row);
    if (position < 0) return children[0];
    // The rows left over share with the first, which compile the fastest.
    const shared = compiled.length - children.length;
    return children[(position < shared ? position : position - shared) % children.length];
  }
}
