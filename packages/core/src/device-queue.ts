import type { BackendQueue } from './backend/interface.ts';
import type { Device } from './device.ts';
import { DeviceError, LazuliError, show } from './errors.ts';
import type { Fence } from './runtime/hazards.ts';

/** The options of `device.createQueue`. */
export interface QueueOptions {
  /** Lets launches that share no array overtake each other, where the device can. */
  outOfOrder?: boolean;
}

const forgotten = new FinalizationRegistry<() => void>((close) => close());

/**
 * A line of launches that may run beside those of other queues. The values are always those that
 * one queue would give.
 */
export class DeviceQueue {
  /** @internal */
  constructor(
    readonly device: Device,
    /** @internal Absent where the backend has one queue. */
    readonly own: BackendQueue | undefined,
  ) {
    if (own) forgotten.register(this, device.queue.closer(own));
  }

  /** Runs `fn`, and sends what it launches here: its writes and evaluations, not its lazy results. */
  run<T>(fn: () => T): T {
    if (typeof fn !== 'function') throw new LazuliError(`run takes a function, not ${show(fn)}`);
    return onQueue('run', this, this.device, fn);
  }

  /** Resolves when everything sent to this queue so far has run. */
  async synchronize(): Promise<void> {
    this.device.checkOpen();
    await this.device.queue.synchronizeOne(this.own);
  }
}

/**
 * Runs `fn` with its launches on `device` sent to `queue`, a user's option that may be absent, and
 * held back until the `after` fences have passed.
 */
export function onQueue<T>(
  caller: string,
  queue: unknown,
  device: Device,
  fn: () => T,
  after: readonly Fence[] = [],
): T {
  if (queue === undefined && after.length === 0) return fn();
  if (queue !== undefined && !(queue instanceof DeviceQueue)) {
    throw new LazuliError(`${caller}: queue comes from device.createQueue(), not ${show(queue)}`);
  }
  if (queue && queue.device !== device) {
    throw new DeviceError(
      `${caller}: the queue belongs to ${queue.device}, but the arrays are on another device, ${device}`,
    );
  }
  const outer = device.queue.route;
  device.queue.route = {
    queue: queue ? queue.own : outer?.queue,
    after: [...(outer?.after ?? []), ...after],
  };
  try {
    return fn();
  } finally {
    device.queue.route = outer;
  }
}
