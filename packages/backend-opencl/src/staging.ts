import type { Copiers } from './copiers.ts';
import { addressOf, CL, check, type Handle, handles } from './library.ts';
import type { Queues } from './queues.ts';

const slotBytes = 2 ** 24;

/** From this size, a transfer has chunks enough for its copying and its bus to overlap. */
export const stagedTransferBytes = 2 * slotBytes;

/** A part of a transfer, and the slot that it goes through. */
interface Chunk {
  readonly offset: number;
  readonly bytes: number;
  readonly slot: bigint;
}

/**
 * Two slots of pinned memory, for one transfer at a time. The device moves a chunk through one
 * while threads copy through the other. Drivers do the same with pageable memory, on one thread.
 */
export class Staging {
  private readonly pinned: Handle;
  private readonly address: bigint;

  /** `side` is a queue that nothing else uses during a transfer. */
  constructor(
    private readonly queues: Queues,
    private readonly side: Handle,
    private readonly copiers: Copiers,
  ) {
    const { cl, context } = queues;
    const flags = CL.MEM_READ_WRITE | CL.MEM_ALLOC_HOST_PTR;
    this.pinned = cl.create('clCreateBuffer', context, flags, 2 * slotBytes, null);
    try {
      const whole = [CL.MAP_READ_WRITE, 0, 2 * slotBytes, 0, null, null];
      this.address = BigInt(cl.create('clEnqueueMapBuffer', side, this.pinned, 1, ...whole));
    } catch (error) {
      cl.call('clReleaseMemObject', this.pinned);
      throw error;
    }
  }

  /** Returns once the buffer is filled. */
  write(buffer: Handle, data: Uint8Array): void {
    const { cl, clock } = this.queues;
    const events: Handle[] = [];
    try {
      for (const [i, chunk] of this.chunksOf(data).entries()) {
        if (i >= 2) cl.call('clWaitForEvents', 1, handles(events[i - 2]));
        this.copiers.copySync(chunk.slot, addressOf(data) + BigInt(chunk.offset), chunk.bytes);
        this.send('clEnqueueWriteBuffer', buffer, chunk, events);
      }
    } finally {
      // After a failure too, the slots must be idle before the next transfer.
      if (events.length > 0) clock.finish('upload', events, data.length);
    }
  }

  async read(buffer: Handle, into: Uint8Array): Promise<void> {
    const { cl, clock } = this.queues;
    const chunks = this.chunksOf(into);
    const events: Handle[] = [];
    try {
      for (const [i, { offset, bytes, slot }] of chunks.entries()) {
        for (const chunk of chunks.slice(events.length, i + 2))
          this.send('clEnqueueReadBuffer', buffer, chunk, events);
        check('clWaitForEvents', await cl.callAsync('clWaitForEvents', 1, handles(events[i])));
        // Its owner may have given its memory away in the meantime.
        if (into.length === 0) return;
        await this.copiers.copy(addressOf(into) + BigInt(offset), slot, bytes);
      }
    } finally {
      if (events.length > 0) clock.finish('read', events, into.length);
    }
  }

  close(): void {
    const { cl } = this.queues;
    // A lost device refuses these, and its memory goes with the context.
    cl.raw.clEnqueueUnmapMemObject(this.side, this.pinned, this.address, 0, null, null);
    cl.raw.clFinish(this.side);
    cl.call('clReleaseMemObject', this.pinned);
  }

  private chunksOf({ length }: Uint8Array): Chunk[] {
    return Array.from({ length: Math.ceil(length / slotBytes) }, (_, i) => ({
      offset: i * slotBytes,
      bytes: Math.min(slotBytes, length - i * slotBytes),
      slot: this.address + BigInt((i % 2) * slotBytes),
    }));
  }

  private send(
    name: 'clEnqueueWriteBuffer' | 'clEnqueueReadBuffer',
    buffer: Handle,
    { offset, bytes, slot }: Chunk,
    events: Handle[],
  ): void {
    const { cl } = this.queues;
    const event = new BigUint64Array(1);
    cl.call(name, this.side, buffer, 0, offset, bytes, slot, 0, null, event);
    events.push(event[0]);
    cl.call('clFlush', this.side);
  }
}
