import { DeviceError, LazuliError } from '@lazuli/core';
import type { Kernel, Launch, Problem, Profile, Timing } from '@lazuli/core/backend';
import { Module } from '../wasm/code.ts';
import { instantiate, type Program } from '../wasm/instantiate.ts';
import { type Block, Heap } from './heap.ts';
import { Pool } from './pool.ts';

/** Bytes that each thread has to itself, for packed panels and partial results. */
export const WORKSPACE_BYTES = 2 ** 22;

/** The arguments of the running kernel lie at the start of memory. */
const ARGUMENT_BYTES = 2 ** 16;

/** Cycles of work below which waking a worker costs more than it saves. */
const DIVISIBLE_WORK = 200_000;

/**
 * The least and most cycles in one call. V8 swaps in optimised code only between calls, so a long
 * first call would run unoptimised to its end.
 */
const CHUNK_WORK = [40_000, 500_000];

function failure(action: string, cause: unknown): LazuliError {
  if (cause instanceof LazuliError) return cause;
  return new DeviceError(`A WebAssembly kernel failed to ${action}: ${cause}`, { cause });
}

export class WasmKernel implements Kernel {
  program: Program | undefined;

  constructor(
    readonly machine: Machine,
    /** How many buffers it takes. */
    readonly buffers: number,
    /** Defines the entry function in a module, and returns its name. */
    private readonly generate: (module: Module) => string,
  ) {}

  /** Made afresh, since the text is large and seldom wanted twice. */
  get source(): string {
    const module = new Module(this.machine.shared);
    return module.print(this.generate(module));
  }

  get built(): boolean {
    return this.program !== undefined;
  }

  build(): void {
    try {
      this.program = instantiate(this.source, this.machine.heap.memory);
    } catch (cause) {
      throw failure('compile', cause);
    }
  }
}

/** One run of a kernel. Its units of work are independent, so any thread may take any of them. */
export class Job implements Launch<Block> {
  constructor(
    readonly template: string,
    readonly profile: Profile,
    readonly kernel: WasmKernel,
    readonly problem: Problem,
    /** The length of a tile along each axis. */
    readonly tiles: readonly number[],
    readonly units: number,
    /** A rough count of cycles, or Infinity when loops leave no telling. */
    readonly work: number,
  ) {}

  run(buffers: readonly Block[], timed: boolean): Timing | undefined {
    const start = timed ? performance.now() : 0;
    this.kernel.machine.run(this, buffers);
    return timed ? { submit: start, start, end: performance.now() } : undefined;
  }
}

/** What the templates need to know of the CPU. */
export interface CpuTarget {
  readonly threads: number;
}

/** A memory and the threads that compute on it. */
export class Machine implements CpuTarget {
  readonly heap: Heap;
  readonly shared: boolean;
  readonly pool: Pool | undefined;
  /** Where the heap's blocks start. */
  readonly reserved: number;
  private words = new Int32Array(0);

  constructor(readonly threads: number) {
    this.shared = threads > 1;
    this.reserved = ARGUMENT_BYTES + threads * WORKSPACE_BYTES;
    this.heap = new Heap(this.reserved, this.shared);
    const workspaces = Array.from(
      { length: threads },
      (_, i) => ARGUMENT_BYTES + i * WORKSPACE_BYTES,
    );
    this.pool = this.shared ? new Pool(this.heap.memory, workspaces) : undefined;
  }

  run(job: Job, buffers: readonly Block[]): void {
    const { units, work } = job;
    const program = job.kernel.program as Program;
    this.writeArguments(job, buffers);
    try {
      if (work < DIVISIBLE_WORK || units === 1) {
        program.run(0, ARGUMENT_BYTES, 0, units);
        return;
      }
      const share = Math.min(Math.max(work / (16 * this.threads), CHUNK_WORK[0]), CHUNK_WORK[1]);
      const step = Math.max(1, Math.floor((units * share) / work));
      if (this.pool) {
        this.pool.run(program, 0, units, step, work === Infinity);
        return;
      }
      for (let from = 0; from < units; from += step) {
        program.run(0, ARGUMENT_BYTES, from, Math.min(from + step, units));
      }
    } catch (cause) {
      throw failure('run', cause);
    }
  }

  /** In the order that a `Frame` reads them. */
  private writeArguments({ kernel, problem, tiles }: Job, buffers: readonly Block[]): void {
    // Growing an unshared memory empties its views.
    if (this.words.length === 0) {
      this.words = new Int32Array(this.heap.memory.buffer, 0, ARGUMENT_BYTES / 4);
    }
    const { words } = this;
    const { offsets, strides, dims, scalars } = problem;
    let at = 0;
    for (let i = 0; i < kernel.buffers; i++) words[at++] = buffers[i].address;
    for (let i = 0; i < offsets.length; i++) words[at++] = offsets[i];
    for (let i = 0; i < strides.length; i++) words[at++] = strides[i];
    for (let i = 0; i < dims.length; i++) words[at++] = dims[i];
    for (let i = 0; i < dims.length; i++) words[at++] = tiles[i];
    for (let i = 0; i < scalars.length; i++) words[at++] = scalars[i];
  }
}
