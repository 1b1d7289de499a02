import { setImmediate as nextTurn } from 'node:timers/promises';
import { CL, type Handle, viewOf } from './library.ts';
import { CommandQueue } from './queue.ts';

/** Large enough for full bus speed, and small enough to stay in the host's cache. */
export const chunkBytes = 2 ** 22;

/** Host memory that the driver has pinned. */
interface Slot {
  readonly buffer: Handle;
  readonly address: Handle;
  readonly bytes: Uint8Array;
  /** An upload that is still reading it. */
  event?: Handle;
}

/**
 * Moves large arrays to and from a discrete GPU in chunks, through pinned memory. Given ordinary
 * memory, drivers transfer slowly, and block the caller even in a non-blocking read.
 */
export class Staging {
  private uploads: Slot[] | undefined;
  private downloads: Slot[] | undefined;
  /** Downloads have a queue of their own, so that they overlap later kernels. */
  private side: CommandQueue | undefined;
  private lastRead: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly main: CommandQueue,
    private readonly context: Handle,
    private readonly device: Handle,
  ) {}

  write(buffer: Handle, data: Uint8Array): void {
    this.uploads ??= this.createSlots();
    for (let offset = 0; offset < data.length; offset += chunkBytes) {
      const slot = this.uploads.reverse()[0];
      this.settle(slot);
      const chunk = data.subarray(offset, offset + chunkBytes);
      slot.bytes.set(chunk);
      slot.event = this.main.send(buffer, offset, slot.bytes.subarray(0, chunk.length));
    }
  }

  /** Later commands may change the buffer, so the chunks come from a copy of it in `snapshot`. */
  async read(buffer: Handle, offset: number, snapshot: Handle, into: Uint8Array): Promise<void> {
    this.main.copy(buffer, offset, snapshot, into.length);
    const turn = Promise.allSettled([this.main.synchronize(), this.lastRead]);
    const done = turn.then(([copied]) => {
      if (copied.status === 'rejected') throw copied.reason;
      return this.download(snapshot, into);
    });
    this.lastRead = done.catch(() => {});
    await done;
  }

  async close(): Promise<void> {
    await this.lastRead;
    const { cl, handle } = this.main;
    for (const slot of [...(this.uploads ?? []), ...(this.downloads ?? [])]) {
      this.settle(slot);
      cl.call('clEnqueueUnmapMemObject', handle, slot.buffer, slot.address, 0, null, null);
      cl.call('clReleaseMemObject', slot.buffer);
    }
    await this.side?.close();
  }

  private async download(buffer: Handle, into: Uint8Array): Promise<void> {
    this.downloads ??= this.createSlots();
    const slots = this.downloads;
    const fetch = async (offset: number): Promise<Uint8Array> => {
      const chunk = slots
        .reverse()[0]
        .bytes.subarray(0, Math.min(chunkBytes, into.length - offset));
      await this.sideQueue().read(buffer, offset, chunk);
      return chunk;
    };
    let next = fetch(0);
    for (let offset = 0; offset < into.length; offset += chunkBytes) {
      const chunk = await next;
      // Chunks that arrive while the last is being copied would otherwise never let go of the loop.
      await nextTurn();
      if (offset + chunkBytes < into.length) next = fetch(offset + chunkBytes);
      into.set(chunk, offset);
    }
  }

  private sideQueue(): CommandQueue {
    const { cl } = this.main;
    this.side ??= new CommandQueue(
      cl,
      cl.create('clCreateCommandQueue', this.context, this.device, 0),
    );
    return this.side;
  }

  private settle(slot: Slot): void {
    const { event } = slot;
    slot.event = undefined;
    if (event !== undefined) this.main.waitSync(event);
  }

  /** Two, so that one is filled while the other travels. */
  private createSlots(): Slot[] {
    const { cl, handle } = this.sideQueue();
    return [0, 1].map(() => {
      const buffer = cl.create(
        'clCreateBuffer',
        this.context,
        CL.MEM_ALLOC_HOST_PTR,
        chunkBytes,
        null,
      );
      const address = cl.create(
        'clEnqueueMapBuffer',
        handle,
        buffer,
        1,
        CL.MAP_READ_WRITE,
        0,
        chunkBytes,
        0,
        null,
        null,
      );
      return { buffer, address, bytes: viewOf(address, chunkBytes) };
    });
  }
}
