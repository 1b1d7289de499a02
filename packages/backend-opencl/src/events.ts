import type { BackendEvent, Timing } from '@lazuli/core/backend';
import { CL, type Handle, handles, type Library } from './library.ts';
import type { CommandQueue } from './queue.ts';

/** Reads device times. All queues of a device share one, so that their times compare. */
export class Clock {
  /** When set, hears the times of each blocking upload, and each large read. */
  onTransfer: ((kind: 'upload' | 'read', bytes: number, timing: Timing) => void) | undefined;
  private epoch: bigint | undefined;

  constructor(private readonly cl: Library) {}

  /** For a command that has ended. */
  time(event: Handle): Timing {
    const nanoseconds = [CL.PROFILING_SUBMIT, CL.PROFILING_START, CL.PROFILING_END].map((key) =>
      this.cl.integer('clGetEventProfilingInfo', event, key),
    );
    // Some clocks count from 1970, where a double no longer holds single nanoseconds.
    this.epoch ??= nanoseconds[0];
    const [submit, start, end] = nanoseconds.map(
      (time) => Number(time - (this.epoch as bigint)) / 1e6,
    );
    return { submit, start, end };
  }

  /**
   * Waits for the event of a transfer, or of each of its chunks, and releases them. A blocking write
   * promises only that its source is free, not that it has run.
   */
  finish(kind: 'upload' | 'read', parts: Handle | readonly Handle[], bytes: number): void {
    const events = [parts].flat();
    try {
      this.cl.call('clWaitForEvents', events.length, handles(...events));
      this.onTransfer?.(kind, bytes, {
        ...this.time(events[0]),
        end: this.time(events[events.length - 1]).end,
      });
    } finally {
      for (const event of events) this.cl.call('clReleaseEvent', event);
    }
  }
}

/** Its queue releases the `cl_event` on finding it complete, so nobody else need count its uses. */
export class QueueEvent implements BackendEvent {
  /** The handle is released by then. */
  done = false;
  /** The status of a command that failed, else 0. */
  code = 0;

  constructor(
    readonly queue: CommandQueue,
    readonly handle: Handle,
    /** Its number among the queue's commands. */
    readonly command: number,
  ) {}

  wait(): Promise<void> {
    return this.queue.waitFor(this);
  }
}
