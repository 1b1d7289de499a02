import type { Batch } from './batch.ts';
import type { DeviceBuffer } from './buffer.ts';
import type { Failures } from './failures.ts';
import { usage } from './gpu.ts';

const mapForReading = 1;

/** The most bytes of idle staging buffers to keep. */
const poolBytes = 2 ** 28;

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

  write(buffer: DeviceBuffer, data: Uint8Array): void {
    this.batch.submitUsesOf(buffer);
    const { handle } = buffer;
    const whole = data.length - (data.length % 4);
    this.failures.watch(() => {
      if (whole > 0) this.gpu.queue.writeBuffer(handle, 0, data, 0, whole);
      if (whole === data.length) return;
      const last = new Uint8Array(4);
      last.set(data.subarray(whole));
      this.gpu.queue.writeBuffer(handle, whole, last);
    });
  }

  /** With `peek`, a failure is left for the next read to report as well. */
  async read(source: GPUBuffer, byteOffset: number, into: Uint8Array, peek = false): Promise<void> {
    const skipped = byteOffset % 4;
    const bytes = Math.ceil((skipped + into.length) / 4) * 4;
    const staging = this.take(bytes);
    this.batch.commands().copyBufferToBuffer(source, byteOffset - skipped, staging, 0, bytes);
    this.batch.submit();
    try {
      const mapped = this.failures.watch(() => staging.mapAsync(mapForReading, 0, bytes));
      await this.failures.check(mapped, peek);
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

  private take(bytes: number): GPUBuffer {
    // Large sizes are rounded finely, since that much memory may be scarce.
    const step = Math.min(2 ** Math.ceil(Math.log2(Math.max(bytes, 256))), 2 ** 22);
    const size = Math.min(Math.ceil(bytes / step) * step, this.gpu.limits.maxBufferSize);
    const found = this.pool.findLastIndex((buffer) => buffer.size === size);
    if (found >= 0) return this.pool.splice(found, 1)[0];
    return this.failures.watch(() =>
      this.gpu.createBuffer({ size, usage: usage.mapRead | usage.copyTarget }),
    );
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
