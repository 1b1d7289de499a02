import { isMainThread } from 'node:worker_threads';
import { OutOfMemoryError } from '@lazuli/core';
import { Copiers } from './copiers.ts';
import { CL, check, type Handle, handles } from './library.ts';
import type { Queues } from './queues.ts';
import { Staging, stagedTransferBytes } from './staging.ts';

/** From this size, a transfer holds its caller for a millisecond or more. */
export const largeTransferBytes = 2 ** 22;

/** Uploads may run this many ahead of the kernels. */
const maxLandings = 2;

/** A buffer that an upload landed in, and the event after which it is free again. */
interface Landing {
  readonly buffer: Handle;
  readonly bytes: number;
  readonly copied: Handle;
}

export const isExhaustion = (error: unknown): boolean =>
  error instanceof OutOfMemoryError || String(error).includes('CL_OUT_OF_RESOURCES');

/**
 * Moves large arrays to and from a discrete GPU while its kernels run. Each transfer is a blocking
 * one on a side queue, to or from a spare buffer; a copy on the device keeps it in order.
 */
export class LargeTransfers {
  private readonly sides: { upload?: Handle; read?: Handle } = {};
  private readonly stagings: { upload?: Staging; read?: Staging } = {};
  private copiers: Copiers | undefined;
  private landings: Landing[] = [];
  private lastRead: Promise<unknown> = Promise.resolve();

  constructor(private readonly queues: Queues) {}

  /** Fills the start of a buffer that no command is using, and returns when that is done. */
  writeAside(buffer: Handle, data: Uint8Array): void {
    const staging = this.stagingFor('upload', data);
    if (staging) {
      staging.write(buffer, data);
      return;
    }
    const { cl, clock } = this.queues;
    const event = new BigUint64Array(1);
    const side = this.side('upload');
    cl.call('clEnqueueWriteBuffer', side, buffer, 1, 0, data.length, data, 0, null, event);
    clock.finish('upload', event[0], data.length);
  }

  /** Returns false, with nothing sent, when a plain write would be no slower or there is no room. */
  write(buffer: Handle, data: Uint8Array): boolean {
    const { cl, current } = this.queues;
    if (!current.occupied) {
      if (!this.stagingFor('upload', data)) return false;
      // Only transfers can be in flight, but one of them may use this buffer.
      cl.call('clFinish', current.handle);
      this.writeAside(buffer, data);
      return true;
    }
    current.flush();
    let landing = this.takeLanding(data.length);
    try {
      landing ??= { buffer: this.spare(data.length), bytes: data.length };
      this.writeAside(landing.buffer, data);
      current.copy(landing.buffer, 0, buffer, data.length);
      this.landings.push({ ...landing, copied: current.barrier() });
      return true;
    } catch (error) {
      if (landing) cl.call('clReleaseMemObject', landing.buffer);
      if (isExhaustion(error)) return false;
      throw error;
    }
  }

  /**
   * Drivers pin the target's pages inside even a non-blocking read, so this one is made on a worker
   * thread, from a snapshot. Returns nothing when the device has no room for that.
   */
  read(buffer: Handle, offset: number, into: Uint8Array): Promise<void> | undefined {
    const { cl, current } = this.queues;
    let snapshot: Handle | undefined;
    try {
      snapshot = this.spare(into.length);
      current.copy(buffer, offset, snapshot, into.length);
    } catch (error) {
      if (snapshot !== undefined) cl.call('clReleaseMemObject', snapshot);
      if (isExhaustion(error)) return undefined;
      throw error;
    }
    const source = snapshot;
    const done = Promise.all([current.synchronize(), this.lastRead])
      .then(() => this.readOnWorker(source, into))
      .finally(() => cl.call('clReleaseMemObject', source));
    this.lastRead = Promise.allSettled([this.lastRead, done]).then(() => {});
    return done;
  }

  /** Frees the spare buffers of uploads. OpenCL keeps each until its copy has run. */
  trim(): void {
    for (const { buffer, copied } of this.landings.splice(0)) {
      this.queues.cl.call('clReleaseEvent', copied);
      this.queues.cl.call('clReleaseMemObject', buffer);
    }
  }

  async close(): Promise<void> {
    await this.lastRead;
    this.trim();
    await this.copiers?.close();
    for (const staging of Object.values(this.stagings)) staging.close();
    for (const side of Object.values(this.sides))
      this.queues.cl.call('clReleaseCommandQueue', side);
  }

  private async readOnWorker(snapshot: Handle, into: Uint8Array): Promise<void> {
    const staging = this.stagingFor('read', into);
    if (staging) return staging.read(snapshot, into);
    const { cl, clock } = this.queues;
    const name = 'clEnqueueReadBuffer';
    const event = new BigUint64Array(1);
    const side = this.side('read');
    check(name, await cl.callAsync(name, side, snapshot, 1, 0, into.length, into, 0, null, event));
    clock.finish('read', event[0], into.length);
  }

  /** The first transfer of this size starts the threads, and does not wait for them. */
  private stagingFor(kind: 'upload' | 'read', { length }: Uint8Array): Staging | undefined {
    // A worker can be ended with no notice, and its threads with it, even while they load koffi.
    if (length < stagedTransferBytes || !isMainThread) return undefined;
    this.copiers ??= new Copiers();
    if (!this.copiers.ready) return undefined;
    try {
      this.stagings[kind] ??= new Staging(this.queues, this.side(kind), this.copiers);
    } catch (error) {
      if (!isExhaustion(error)) throw error;
    }
    return this.stagings[kind];
  }

  /** Past the bound, waits until the oldest landing is free, and returns it if it is large enough. */
  private takeLanding(bytes: number): Omit<Landing, 'copied'> | undefined {
    if (this.landings.length < maxLandings) return undefined;
    const { cl } = this.queues;
    const [{ copied, ...oldest }] = this.landings.splice(0, 1);
    const code = cl.raw.clWaitForEvents(1, handles(copied));
    cl.call('clReleaseEvent', copied);
    if (code === 0 && oldest.bytes >= bytes) return oldest;
    cl.call('clReleaseMemObject', oldest.buffer);
    check('clWaitForEvents', code);
    return undefined;
  }

  private spare(bytes: number): Handle {
    const { cl, context } = this.queues;
    return cl.create('clCreateBuffer', context, CL.MEM_READ_WRITE, bytes, null);
  }

  private side(kind: 'upload' | 'read'): Handle {
    this.sides[kind] ??= this.queues.createHandle();
    return this.sides[kind];
  }
}
