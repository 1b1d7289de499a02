import { DeviceError } from '@lazuli/core';
import type { Program } from '../wasm/instantiate.ts';
import { control, KERNEL_SLOTS, SPINS, startThread, type Thread } from './worker.ts';

/** Milliseconds of divisible work that earn one more worker, which takes about that long to start. */
const WORK_PER_WORKER = 4;

/** The longest single wait, in milliseconds. */
const NAP = 100;

/** Shares jobs between the caller and workers. The caller never waits for one to become ready. */
export class Pool {
  private readonly workers: Thread[] = [];
  private readonly words: Int32Array;
  /** What the workers hold in each slot, and how many of them have been sent it. */
  private readonly slots: { id: number; program: Program; sent: number }[] = [];
  private readonly ids = new WeakMap<Program, number>();
  private nextId = 1;
  private worked = 0;
  /** A browser's main thread may only spin. */
  private readonly sleeps = typeof document === 'undefined' || 'process' in globalThis;

  constructor(
    private readonly memory: WebAssembly.Memory,
    /** The address of each thread's workspace, the caller's first. */
    private workspaces: readonly number[],
    /** Milliseconds without progress after which a worker counts as lost. */
    private readonly patience = 120_000,
  ) {
    const length = control.asked + control.line * workspaces.length;
    this.words = new Int32Array(new SharedArrayBuffer(4 * length));
  }

  run(
    program: Program,
    args: number,
    units: number,
    unitsPerChunk: number,
    /** A chunk may take any time, so silence does not mean that a worker is lost. */
    unbounded = false,
  ): void {
    const { words } = this;
    const chunks = Math.ceil(units / unitsPerChunk);
    const first = words[control.end];
    const end = (first + chunks) | 0;
    words[control.first] = first;
    words[control.units] = units;
    words[control.unitsPerChunk] = unitsPerChunk;
    words[control.arguments] = args;
    const ranges = this.workers.length + 1;
    words[control.ranges] = ranges;
    for (let range = 0; range < ranges; range++) words[control.asked + control.line * range] = 0;
    words[control.finished] = 0;
    words[control.failed] = 0;
    Atomics.store(words, control.kernel, this.share(program));
    Atomics.store(words, control.end, end);
    Atomics.notify(words, control.end, chunks - 1);

    let mine = 0;
    let failure: unknown;
    for (let ticket = first; ticket !== end; ticket = Atomics.load(words, control.next)) {
      if (Atomics.compareExchange(words, control.next, ticket, ticket + 1) !== ticket) continue;
      mine++;
      const from = this.claim(chunks) * unitsPerChunk;
      const started = this.complete ? undefined : performance.now();
      try {
        program.run(args, this.workspaces[0], from, Math.min(from + unitsPerChunk, units));
      } catch (error) {
        failure = error;
      }
      if (started !== undefined) this.grow(performance.now() - started, program);
    }
    // Workers must be done with the buffers before a failure lets the caller reuse them.
    this.join(chunks - mine, unbounded);
    if (failure) throw failure;
    if (words[control.failed]) throw new DeviceError('A kernel failed in a worker thread');
  }

  async close(): Promise<void> {
    this.workspaces = this.workspaces.slice(0, 1);
    await Promise.all(this.workers.splice(0).map((worker) => worker.terminate()));
  }

  private get complete(): boolean {
    return this.workers.length + 1 >= this.workspaces.length;
  }

  /** The chunk that the caller gets for a ticket, from the first range that has one left. */
  private claim(chunks: number): number {
    const { words } = this;
    const ranges = words[control.ranges];
    for (let range = 0; ; range++) {
      const start = Math.floor((range * chunks) / ranges);
      const size = Math.floor(((range + 1) * chunks) / ranges) - start;
      const at = control.asked + control.line * range;
      const nth = words[at] < size ? Atomics.add(words, at, 1) : size;
      if (nth < size) return start + nth;
    }
  }

  /** Posts a program to the workers that lack it, and returns its id. */
  private share(program: Program): number {
    let id = this.ids.get(program) ?? 0;
    if (this.slots[id % KERNEL_SLOTS]?.program !== program) {
      id = this.nextId++;
      this.ids.set(program, id);
      this.slots[id % KERNEL_SLOTS] = { id, program, sent: 0 };
    }
    const slot = this.slots[id % KERNEL_SLOTS];
    while (slot.sent < this.workers.length) {
      this.workers[slot.sent++].postMessage({ id, module: program.module });
    }
    return id;
  }

  private grow(milliseconds: number, program: Program): void {
    const { memory, words, workers } = this;
    this.worked += milliseconds;
    if (this.worked < WORK_PER_WORKER * (workers.length + 1)) return;
    try {
      const worker = startThread();
      const thread = workers.length + 1;
      worker.postMessage({ memory, words, workspace: this.workspaces[thread], thread });
      workers.push(worker);
    } catch {
      // The host forbids more threads. Those that exist give the same results.
      this.workspaces = this.workspaces.slice(0, workers.length + 1);
    }
    this.share(program);
  }

  /** Waits until the workers have finished the chunks that they claimed. */
  private join(claimed: number, unbounded: boolean): void {
    const { words } = this;
    let waited = 0;
    for (let spins = 0; ; spins++) {
      const finished = Atomics.load(words, control.finished);
      if (finished === claimed) return;
      if (spins < SPINS) continue;
      const before = performance.now();
      this.nap(finished, before + NAP);
      // Time in which the whole process was suspended does not count.
      waited += Math.min(performance.now() - before, NAP);
      if (Atomics.load(words, control.finished) !== finished) waited = 0;
      if (unbounded || waited < this.patience) continue;
      void this.close();
      throw new DeviceError(`A worker thread gave no answer for ${this.patience / 1000} s`);
    }
  }

  /** Returns once another chunk has finished, or at the deadline. */
  private nap(finished: number, deadline: number): void {
    while (
      Atomics.load(this.words, control.finished) === finished &&
      performance.now() < deadline
    ) {
      if (this.sleeps) Atomics.wait(this.words, control.finished, finished, NAP);
    }
  }
}
