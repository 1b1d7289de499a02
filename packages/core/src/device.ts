import type { Backend, DeviceInfo, DeviceOptions } from './backend/interface.ts';
import { DeviceQueue, type QueueOptions } from './device-queue.ts';
import { DeviceError, DisposedError, LazuliError, show } from './errors.ts';
import { tracing } from './graph/tracing.ts';
import { checkOptions } from './options.ts';
import { StageCache } from './plan/stage-cache.ts';
import { Memory } from './runtime/memory.ts';
import { Queue } from './runtime/queue.ts';

/** What `device.stats()` gives. */
export interface DeviceStats {
  /** Kernels enqueued so far. */
  readonly launches: number;
  /** Distinct kernels compiled so far. */
  readonly compiles: number;
  /** Bytes of array data that have not been released. Idle pooled buffers do not count. */
  readonly liveBytes: number;
  /** The highest that `liveBytes` has been. */
  readonly peakBytes: number;
  /** Time spent in forced collections, finding the arrays that nothing can reach. */
  readonly reclaimMilliseconds: number;
}

/** Where arrays live and kernels run. A backend's factory, such as `opencl()`, makes one. */
export class Device {
  readonly info: DeviceInfo;
  /** @internal */
  readonly memory: Memory;
  /** @internal */
  readonly queue: Queue;
  /** @internal */
  readonly stages = new StageCache();
  private closing: Promise<void> | undefined;

  constructor(
    readonly backend: Backend,
    memoryLimit: number,
  ) {
    this.info = backend.info;
    this.queue = new Queue(backend, () => this.memory);
    this.memory = new Memory(backend, memoryLimit, this.queue);
  }

  /** The counts of kernels and bytes, as they are now. */
  stats(): DeviceStats {
    const { launches, compiles } = this.queue;
    const { liveBytes, peakBytes, reclaimMilliseconds } = this.memory;
    return { launches, compiles, liveBytes, peakBytes, reclaimMilliseconds };
  }

  /** Another queue for launches. Where the backend has only one, it stands for that one. */
  createQueue(options?: QueueOptions): DeviceQueue {
    checkOptions('createQueue', options, ['outOfOrder']);
    this.checkOpen();
    const own = this.queue.open(options?.outOfOrder === true);
    if (own) this.memory.suitable ??= (buffer) => this.queue.isFree(buffer);
    return new DeviceQueue(this, own);
  }

  /** Resolves when everything enqueued so far, on any queue, has run. */
  async synchronize(): Promise<void> {
    this.checkOpen();
    await this.queue.synchronize();
  }

  /** Lets the work in flight finish, then frees everything. Its arrays cannot be used again. */
  close(): Promise<void> {
    const finish = async (): Promise<void> => {
      // A failure belongs to the reads of the arrays that it spoilt.
      await this.queue.synchronize().catch(() => {});
      this.memory.releaseAll();
      await this.backend.close();
    };
    this.closing ??= finish();
    return this.closing;
  }

  /** The backend and the device's name. */
  toString(): string {
    return `${this.info.backend} (${this.info.name})`;
  }

  [Symbol.for('nodejs.util.inspect.custom')](): string {
    return `Device ${this}`;
  }

  /** @internal */
  checkOpen(): void {
    if (this.closing) throw new DisposedError(`The device ${this} was closed`);
  }
}

export function createDevice<Buffer>(backend: Backend<Buffer>, options?: DeviceOptions): Device {
  const { memoryLimit = Infinity } = options ?? {};
  if (typeof memoryLimit !== 'number' || !(memoryLimit > 0)) {
    throw new LazuliError(
      `memoryLimit must be a positive number of bytes, not ${show(memoryLimit)}`,
    );
  }
  return new Device(backend as Backend, Math.min(memoryLimit, backend.limits.memory));
}

let current: Device | undefined;
let fallback: (() => Device) | undefined;

/** Sets where new arrays go when no `device` option is given. */
export function setDefaultDevice(device: Device): void {
  current = checkDevice(device);
}

/** Supplies the default device, on first need, to programs that set none. */
export function setFallbackDevice(create: () => Device): void {
  fallback = create;
}

/** Where new arrays go when no `device` option is given. */
export function defaultDevice(): Device {
  // What a traced function creates belongs with its operands.
  if (tracing) return tracing.device;
  current ??= fallback?.();
  if (current) return current;
  throw new DeviceError(
    [
      'No default device is set. Install a backend and add these two lines:',
      "  import { cpu } from '@lazuli/backend-cpu';",
      '  lz.setDefaultDevice(cpu());',
    ].join('\n'),
  );
}

export function checkDevice(device: unknown): Device {
  if (device instanceof Device) {
    device.checkOpen();
    return device;
  }
  if (device instanceof Promise) {
    throw new DeviceError('Expected a device, got a promise: await it, as in `await opencl()`');
  }
  if (typeof device === 'object' && device !== null && 'backend' in device) {
    throw new DeviceError('This device belongs to another copy of @lazuli/core; install only one');
  }
  throw new DeviceError(`Expected a device, such as cpu() returns, got ${show(device)}`);
}

/** The device that a creation function's option names. */
export function deviceOption(device: Device | undefined): Device {
  return checkDevice(device ?? defaultDevice());
}
