import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';

/** A few threads are enough to fill a PCIe link. */
const maxThreads = 4;

// Text, so that a bundler has no second file to find. A caller that cannot await gives a counter.
const program = `
const { parentPort, workerData: { from, started, busy, stopped } } = require('node:worker_threads');
const leave = (counter) => Atomics.sub(counter, 0, 1) === 1 && Atomics.notify(counter, 0);
function unlessStopped(work) {
  Atomics.add(busy, 0, 1);
  try {
    if (Atomics.load(stopped, 0) === 0) work();
  } finally {
    leave(busy);
  }
}
unlessStopped(() => {
  const koffi = require('node:module').createRequire(from)('koffi');
  const libc = koffi.load(process.platform === 'win32' ? 'msvcrt.dll' : null);
  const memcpy = libc.func('memcpy', 'uintptr_t', ['uintptr_t', 'uintptr_t', 'size_t']);
  parentPort.on('message', ({ to, from, bytes, left }) => {
    unlessStopped(() => memcpy(to, from, bytes));
    if (left) leave(left);
    else parentPort.postMessage(0);
  });
  Atomics.add(started, 0, 1);
});
`;

const counter = (): Int32Array => new Int32Array(new SharedArrayBuffer(4));

function waitForZero(count: Int32Array): void {
  for (let now = Atomics.load(count, 0); now > 0; now = Atomics.load(count, 0))
    Atomics.wait(count, 0, now);
}

const running = new Set<Copiers>();
process.on('exit', () => {
  for (const copiers of running) copiers.stop();
});

/**
 * Threads that copy host memory by address. One thread moves a fraction of what the bus can, and
 * less still into pages that have never been touched.
 */
export class Copiers {
  private readonly started = counter();
  /** The threads that are inside koffi. */
  private readonly busy = counter();
  private readonly stopped = counter();
  private readonly left = counter();
  private readonly workers: readonly Worker[];

  constructor() {
    const { started, busy, stopped } = this;
    const workerData = { from: import.meta.url, started, busy, stopped };
    running.add(this);
    this.workers = Array.from({ length: Math.min(availableParallelism(), maxThreads) }, () => {
      const worker = new Worker(program, { eval: true, execArgv: [], workerData });
      // One that cannot start leaves `ready` false, and the driver then copies for itself.
      worker.on('error', () => {}).unref();
      return worker;
    });
  }

  get ready(): boolean {
    return running.has(this) && Atomics.load(this.started, 0) === this.workers.length;
  }

  copySync(to: bigint, from: bigint, bytes: number): void {
    const { left } = this;
    Atomics.store(left, 0, this.workers.length);
    this.share(to, from, bytes, left);
    waitForZero(left);
  }

  /** One at a time. The caller keeps both memories alive. */
  async copy(to: bigint, from: bigint, bytes: number): Promise<void> {
    this.share(to, from, bytes);
    await Promise.all(this.workers.map((worker) => once(worker, 'message')));
  }

  /** koffi aborts the process if a thread is ended inside it, so this sees them all out for good. */
  stop(): void {
    running.delete(this);
    Atomics.store(this.stopped, 0, 1);
    waitForZero(this.busy);
  }

  async close(): Promise<void> {
    this.stop();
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
