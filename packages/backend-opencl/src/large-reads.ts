import type { Handle } from './library.ts';
import { CommandQueue } from './queue.ts';

/** From this size, a non-blocking read would hold its caller for a millisecond or more. */
export const largeReadBytes = 2 ** 22;

/**
 * Drivers of discrete GPUs pin the target's pages inside even a non-blocking read. So a large read
 * is a blocking one on a worker thread, on a queue of its own, where it also overlaps later kernels.
 */
export class LargeReads {
  private side: CommandQueue | undefined;
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly main: CommandQueue,
    private readonly context: Handle,
    private readonly device: Handle,
  ) {}

  /** Later commands may change the buffer, so the bytes come from a copy of it in `snapshot`. */
  async read(buffer: Handle, offset: number, snapshot: Handle, into: Uint8Array): Promise<void> {
    const { cl } = this.main;
    this.side ??= new CommandQueue(
      cl,
      cl.create('clCreateCommandQueue', this.context, this.device, 0),
    );
    const { side } = this;
    this.main.copy(buffer, offset, snapshot, into.length);
    const done = Promise.all([this.main.synchronize(), this.last]).then(() =>
      side.readOnWorker(snapshot, into),
    );
    this.last = Promise.allSettled([this.last, done]).then(() => {});
    await done;
  }

  async close(): Promise<void> {
    await this.last;
    await this.side?.close();
  }
}
