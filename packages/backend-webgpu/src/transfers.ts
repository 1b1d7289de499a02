import { OutOfMemoryError } from '@lazuli/core';
import { ReadRefusedError } from '@lazuli/core/backend';
import type { Batch } from './batch.ts';
import { type DeviceBuffer, usage } from './buffer.ts';
import type { Failures } from './failures.ts';

const mapForReading = 1;

/** The most bytes of idle staging buffers to keep. */
const poolBytes = 2 ** 28;

/** Dawn crashes on shared memory, and a browser refuses memory that can be resized. */
const isPlain = (memory: ArrayBufferLike & { resizable?: boolean }): boolean =>
  memory[Symbol.toStringTag] === 'ArrayBuffer' && !memory.resizable;

/** Copies between host and device. WebGPU moves only whole, aligned words. */
export class Transfers {
  /** Idle staging buffers, the most recently used last. */
  private readonly pool: GPUBuffer[] = [];
  private closed = false;

  constructor(
    private readonly gpu: GPUDevice,
    private readonly failures: Failures,
    private readonly batch: Batch,
  ) {}

  write(buffer: DeviceBuffer, given: Uint8Array): void {
    const data = isPlain(given.buffer) ? given : given.slice();
    this.batch.submitUsesOf(buffer);
    const { handle, refusal } = buffer;
    const whole = data.length - (data.length % 4);
    const [, outcome] = this.failures.attempt(() => {
      if (whole > 0) this.gpu.queue.writeBuffer(handle, 0, data, 0, whole);
      if (whole === data.length) return;
      const last = new Uint8Array(4);
      last.set(data.subarray(whole));
      this.gpu.queue.writeBuffer(handle, whole, last);
    });
    // Core hears of a refusal itself, and an upload that fails for it harms nothing else.
    this.failures.report(refusal?.then((refused) => (refused ? undefined : outcome)) ?? outcome);
  }

  /** With `peek`, a failure is left for the next read to report as well. */
  async read(source: GPUBuffer, byteOffset: number, into: Uint8Array, peek = false): Promise<void> {
    const skipped = byteOffset % 4;
    const bytes = Math.ceil((skipped + into.length) / 4) * 4;
    const size = this.stagingSize(bytes);
    const idle = this.pool.findLastIndex((buffer) => buffer.size === size);
    // A new buffer may be refused, and would take the rest of its batch with it.
    if (idle < 0) this.batch.submit();
    const [[staging, mapped], outcome] = this.failures.attempt(() => {
      const target =
        idle < 0
          ? this.gpu.createBuffer({ size, usage: usage.mapRead | usage.copyTarget })
          : this.pool.splice(idle, 1)[0];
      this.batch.commands().copyBufferToBuffer(source, byteOffset - skipped, target, 0, bytes);
      this.batch.submit();
      return [target, target.mapAsync(mapForReading, 0, bytes)] as const;
    });
    const isOwn = (error: unknown): error is Error => idle < 0 && error instanceof OutOfMemoryError;
    const known = Promise.resolve(outcome);
    this.failures.report(outcome && known.then((error) => (isOwn(error) ? undefined : error)));
    try {
      const ready = mapped.catch(async (cause) => {
        const error = await known;
        throw isOwn(error) ? new ReadRefusedError(error.message) : cause;
      });
      await this.failures.check(ready, peek);
      into.set(new Uint8Array(staging.getMappedRange(0, bytes), skipped, into.length));
    } catch (error) {
      staging.destroy();
      throw error;
    }
    staging.unmap();
    this.pool.push(staging);
    this.trim();
  }

  close(): void {
    this.closed = true;
    this.trim();
  }

  private stagingSize(bytes: number): number {
    // Large sizes are rounded finely, since that much memory may be scarce.
    const step = Math.min(2 ** Math.ceil(Math.log2(Math.max(bytes, 256))), 2 ** 22);
    return Math.min(Math.ceil(bytes / step) * step, this.gpu.limits.maxBufferSize);
  }

  private trim(): void {
    let total = this.pool.reduce((sum, buffer) => sum + buffer.size, 0);
    while (total > (this.closed ? 0 : poolBytes) || this.pool.length > 32) {
      const [oldest] = this.pool.splice(0, 1);
      total -= oldest.size;
      oldest.destroy();
    }
  }
}
