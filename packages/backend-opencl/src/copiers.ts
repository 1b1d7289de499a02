import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';

/** A few threads are enough to fill a PCIe link. */
const maxThreads = 4;

// Text, so that a bundler has no second file to find. A caller that cannot await gives a counter.
const program = `
const { parentPort, workerData } = require('node:worker_threads');
const koffi = require('node:module').createRequire(workerData.from)('koffi');
const libc = koffi.load(process.platform === 'win32' ? 'msvcrt.dll' : null);
const memcpy = libc.func('memcpy', 'uintptr_t', ['uintptr_t', 'uintptr_t', 'size_t']);
parentPort.on('message', ({ to, from, bytes, left }) => {
  memcpy(to, from, bytes);
  if (!left) parentPort.postMessage(0);
  else if (Atomics.sub(left, 0, 1) === 1) Atomics.notify(left, 0);
});
Atomics.add(workerData.started, 0, 1);
`;

const counter = (): Int32Array => new Int32Array(new SharedArrayBuffer(4));

/**
 * Threads that copy host memory by address. One thread moves a fraction of what the bus can, and
 * less still into pages that have never been touched.
 */
export class Copiers {
  private readonly started = counter();
  private readonly left = counter();
  private readonly workers: readonly Worker[];

  constructor() {
    const workerData = { from: import.meta.url, started: this.started };
    this.workers = Array.from({ length: Math.min(availableParallelism(), maxThreads) }, () => {
      const worker = new Worker(program, { eval: true, execArgv: [], workerData });
      // One that cannot start leaves `ready` false, and the driver then copies for itself.
      worker.on('error', () => {}).unref();
      return worker;
    });
  }

  get ready(): boolean {
    return Atomics.load(this.started, 0) === this.workers.length;
  }

  copySync(to: bigint, from: bigint, bytes: number): void {
    const { left } = this;
    Atomics.store(left, 0, this.workers.length);
    this.share(to, from, bytes, left);
    for (let count = Atomics.load(left, 0); count > 0; count = Atomics.load(left, 0))
      Atomics.wait(left, 0, count);
  }

  /** One at a time. The caller keeps both memories alive. */
  async copy(to: bigint, from: bigint, bytes: number): Promise<void> {
    this.share(to, from, bytes);
    await Promise.all(this.workers.map((worker) => once(worker, 'message')));
  }

  async close(): Promise<void> {
    await Promise.all(this.workers.map((worker) => worker.terminate()));
  }

  private share(to: bigint, from: bigint, bytes: number, left?: Int32Array): void {
    const boundary = (i: number): number => Math.floor((bytes * i) / this.workers.length);
    for (const [i, worker] of this.workers.entries()) {
      const start = BigInt(boundary(i));
      const count = boundary(i + 1) - boundary(i);
      worker.postMessage({ to: to + start, from: from + start, bytes: count, left });
    }
  }
}
