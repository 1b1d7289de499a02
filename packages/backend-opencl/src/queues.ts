import { type BackendQueues, Hazards } from '@lazuli/core/backend';
import { deviceNumber } from './devices.ts';
import { Clock } from './events.ts';
import { CL, check, type Handle, type Library } from './library.ts';
import { CommandQueue } from './queue.ts';

/** The command queues of one device. */
export class Queues implements BackendQueues {
  readonly main: CommandQueue;
  /** Where the backend's commands go now. */
  current: CommandQueue;
  readonly all = new Set<CommandQueue>();
  readonly clock: Clock;
  /** The status of a failed command that no wait has reported, else 0. */
  failure = 0;
  /** A wait polls for this long, between turns of the event loop, before it takes a worker thread. */
  watchMilliseconds = 0;

  constructor(
    readonly cl: Library,
    readonly context: Handle,
    private readonly device: Handle,
    main: Handle,
  ) {
    this.clock = new Clock(cl);
    this.main = new CommandQueue(this, main);
    this.current = this.main;
    this.all.add(this.main);
  }

  /** A device that cannot run out of order gets an ordinary queue, with the same results. */
  create(outOfOrder: boolean): CommandQueue {
    const supported = deviceNumber(this.cl, this.device, CL.DEVICE_QUEUE_PROPERTIES);
    const mode = outOfOrder ? supported & CL.QUEUE_OUT_OF_ORDER : 0;
    const queue = new CommandQueue(this, this.createHandle(mode), mode === 0);
    this.all.add(queue);
    return queue;
  }

  track(): Hazards {
    return new Hazards(this);
  }

  /** The caller releases it. */
  createHandle(properties = 0): Handle {
    const { cl, context, device } = this;
    return cl.create('clCreateCommandQueue', context, device, CL.QUEUE_PROFILING | properties);
  }

  /** Throws, once, for a command that failed while nothing was waiting for it. */
  check(): void {
    const { failure } = this;
    this.failure = 0;
    check('a command', failure);
  }

  catchUp(): void {
    for (const { handle } of this.all) {
      const code = this.cl.raw.clFinish(handle);
      this.failure ||= code;
      check('clFinish', code);
    }
  }

  async synchronize(): Promise<void> {
    if (this.all.size === 1) return this.main.synchronize();
    const outcomes = await Promise.allSettled([...this.all].map((queue) => queue.synchronize()));
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  }

  async close(): Promise<void> {
    await Promise.all([...this.all].map((queue) => queue.close()));
  }
}
