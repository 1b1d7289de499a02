import { setImmediate } from 'node:timers/promises';
import { DeviceError } from '@lazuli/core';
import type { BackendEvent, BackendQueue, Timing } from '@lazuli/core/backend';
import { QueueEvent } from './events.ts';
import { CL, check, type Handle, handles, type Library } from './library.ts';
import type { Queues } from './queues.ts';

/** A wait on a worker thread costs this long or more, so shorter ones poll instead. */
const pollMilliseconds = 0.05;
/** A program that never reads would otherwise fill the driver's queue without end. */
const launchesBetweenCheckpoints = 4096;
/** Uploads are copied and sent without waiting, up to this many bytes in flight. */
const maxHeldBytes = 2 ** 24;

/** Some drivers crash if the process ends while they work. */
const busy = new Set<CommandQueue>();
process.on('exit', () => {
  for (const queue of busy) queue.cl.raw.clFinish(queue.handle);
});

/** A command queue, and the host memory and events of its commands. */
export class CommandQueue implements BackendQueue {
  readonly cl: Library;
  private readonly event = new BigUint64Array(1);
  private readonly status = new Int32Array(1);
  private readonly globalSize = new DataView(new ArrayBuffer(8));
  private readonly localSize = new DataView(new ArrayBuffer(8));
  private readonly properties: number;
  /** The sources of uploads that may not have run, with their command numbers. */
  private held: { command: number; data: Uint8Array }[] = [];
  private heldBytes = 0;
  /** The targets of reads in flight. */
  private readonly reading = new Set<Uint8Array>();
  private commands = 0;
  private unconfirmedLaunches = 0;
  private checkpoint: Handle | undefined;
  /** Waits take turns, so one thread serves any number of reads. */
  private lastWait: Promise<unknown> = Promise.resolve();
  /** The events that are not known to be complete, oldest first. */
  private readonly pending: QueueEvent[] = [];
  /** Inside `send`: what the next command waits for, and the event of the last one. */
  private chain: { after: readonly QueueEvent[]; last?: QueueEvent } | undefined;
  private closing: Promise<void> | undefined;

  /** With `inOrder`, barriers keep the order even on a caller's out-of-order queue. */
  constructor(
    private readonly family: Queues,
    readonly handle: Handle,
    readonly inOrder = true,
  ) {
    this.cl = family.cl;
    this.properties = Number(this.cl.integer('clGetCommandQueueInfo', handle, CL.QUEUE_PROPERTIES));
  }

  /** Whether a command that is enqueued now may have to wait for a kernel. */
  get occupied(): boolean {
    return this.unconfirmedLaunches > 0 || this.pending.length > 0 || !!this.chain?.after.length;
  }

  send(after: readonly BackendEvent[], commands: () => void): QueueEvent {
    const { family, chain: outerChain } = this;
    const outer = family.current;
    for (const { queue } of after as QueueEvent[]) if (queue !== this) queue.retire();
    this.retire();
    const chain: typeof outerChain = { after: (after as QueueEvent[]).filter(({ done }) => !done) };
    this.chain = chain;
    family.current = this;
    try {
      commands();
      if (!chain.last) this.enqueue('clEnqueueBarrierWithWaitList', [], false);
      return chain.last as QueueEvent;
    } finally {
      this.chain = outerChain;
      family.current = outer;
      // Another queue may wait only for an event whose own queue was flushed.
      this.flush();
    }
  }

  /** With `blocking`, or past a bound, the driver reads `data` itself rather than a copy. */
  write(buffer: Handle, data: Uint8Array, blocking = false): void {
    const waits = blocking || this.heldBytes + data.length + 1024 * this.held.length > maxHeldBytes;
    const source = waits ? data : new Uint8Array(data);
    const event = this.enqueue(
      'clEnqueueWriteBuffer',
      [buffer, +waits, 0, data.length, source],
      waits,
    );
    if (waits) {
      this.family.clock.finish('upload', event, data.length);
      this.confirm(this.commands);
    } else {
      this.held.push({ command: this.commands, data: source });
      this.heldBytes += source.length;
    }
  }

  /** Makes the driver back a buffer with memory now; some would fail only at its first use. */
  touch(buffer: Handle): void {
    this.enqueue('clEnqueueFillBuffer', [buffer, this.status, 4, 0, 4], false);
  }

  readSync(buffer: Handle, offset: number, into: Uint8Array): void {
    this.enqueue('clEnqueueReadBuffer', [buffer, 1, offset, into.length, into], false);
    this.confirm(this.commands);
    this.family.check();
  }

  async read(buffer: Handle, offset: number, into: Uint8Array): Promise<void> {
    const event = this.enqueue('clEnqueueReadBuffer', [buffer, 0, offset, into.length, into], true);
    this.reading.add(into);
    try {
      await this.complete(event, this.commands, () => {});
    } finally {
      this.reading.delete(into);
    }
  }

  async synchronize(): Promise<void> {
    if (this.closing) return this.closing;
    await this.complete(this.barrier(), this.commands, () => {});
  }

  launch(
    kernel: Handle,
    groups: number,
    groupSize: number,
    timed: boolean,
  ): Promise<Timing> | undefined {
    const { globalSize, localSize } = this;
    const threads = groups * groupSize;
    globalSize.setUint32(0, threads, true);
    globalSize.setUint32(4, threads / 2 ** 32, true);
    localSize.setUint32(0, groupSize, true);
    const name = 'clEnqueueNDRangeKernel';
    let timing: Promise<Timing> | undefined;
    if (timed || this.chain) {
      const event = this.enqueue(name, [kernel, 1, null, globalSize, localSize], timed);
      if (timed) timing = this.time(event);
    } else {
      // The path of most launches, which is worth keeping free of lists.
      const { raw } = this.cl;
      check(name, raw[name](this.handle, kernel, 1, null, globalSize, localSize, 0, null, null));
      this.enqueued();
    }
    if (++this.unconfirmedLaunches % launchesBetweenCheckpoints === 0) this.throttle();
    return timing;
  }

  copy(from: Handle, offset: number, to: Handle, bytes: number): void {
    this.enqueue('clEnqueueCopyBuffer', [from, to, offset, 0, bytes], false);
  }

  /** An event for everything so far, which the caller releases. */
  barrier(): Handle {
    this.cl.call('clEnqueueBarrierWithWaitList', this.handle, 0, null, this.event);
    this.flush();
    return this.event[0];
  }

  flush(): void {
    this.cl.call('clFlush', this.handle);
  }

  async waitFor(event: QueueEvent): Promise<void> {
    if (event.done) return check('a command', event.code);
    this.cl.call('clRetainEvent', event.handle);
    await this.complete(event.handle, this.inOrder ? event.command : 0, () => this.retire());
  }

  /** Releases the queue once its commands have run. */
  close(): Promise<void> {
    const finish = async (): Promise<void> => {
      // A failure belongs to the reads of the arrays that it spoilt.
      await this.synchronize().catch(() => {});
      await this.lastWait;
      this.confirm(this.commands);
      this.family.all.delete(this);
      this.cl.call('clReleaseCommandQueue', this.handle);
    };
    this.closing ??= finish();
    return this.closing;
  }

  /** With `wanted`, returns the command's event, which the caller releases. */
  private enqueue(
    name: Parameters<Library['call']>[0],
    args: readonly (Handle | ArrayBufferView | null)[],
    wanted: boolean,
  ): Handle {
    const { chain, cl } = this;
    const after = chain?.after.filter(({ done }) => !done).map(({ handle }) => handle) ?? [];
    const list = after.length > 0 ? handles(...after) : null;
    cl.call(name, this.handle, ...args, after.length, list, wanted || chain ? this.event : null);
    const event = this.event[0];
    this.enqueued();
    if (!chain) return event;
    if (wanted) cl.call('clRetainEvent', event);
    chain.last = new QueueEvent(this, event, this.commands);
    chain.after = this.inOrder ? [] : [chain.last];
    this.pending.push(chain.last);
    return event;
  }

  private enqueued(): void {
    this.commands++;
    busy.add(this);
    if (this.inOrder && this.properties & CL.QUEUE_OUT_OF_ORDER)
      this.cl.call('clEnqueueBarrierWithWaitList', this.handle, 0, null, null);
  }

  /** Waits for the batch before last, so the device always has a batch to work on. */
  private throttle(): void {
    const { cl, checkpoint } = this;
    this.checkpoint = this.barrier();
    if (checkpoint === undefined) return;
    const code = cl.raw.clWaitForEvents(1, handles(checkpoint));
    cl.call('clReleaseEvent', checkpoint);
    // Any launch before it may be the one that failed, so the next read must report it too.
    this.family.failure ||= code;
    check('clWaitForEvents', code);
  }

  /** Releases the oldest events, as far as they are complete. */
  private retire(): void {
    let last = 0;
    for (const { handle, command } of this.pending) {
      if (this.statusOf(handle) > 0) break;
      // Only a wait makes its writes visible to other queues. It returns at once.
      this.cl.raw.clWaitForEvents(1, handles(handle));
      last = command;
    }
    if (last > 0) this.confirm(last);
  }

  /** Everything up to this command has run. */
  private confirm(command: number): void {
    while (this.held.length > 0 && this.held[0].command <= command) {
      this.heldBytes -= this.held[0].data.length;
      this.held.shift();
    }
    while (this.pending.length > 0 && this.pending[0].command <= command) {
      const event = this.pending.shift() as QueueEvent;
      event.code = Math.min(this.statusOf(event.handle), 0);
      event.done = true;
      // Nothing will wait for it now, so the next read must report it.
      this.family.failure ||= event.code;
      this.cl.call('clReleaseEvent', event.handle);
    }
    if (command < this.commands) return;
    busy.delete(this);
    this.unconfirmedLaunches = 0;
    if (this.checkpoint !== undefined) this.cl.call('clReleaseEvent', this.checkpoint);
    this.checkpoint = undefined;
  }

  private time(event: Handle): Promise<Timing> {
    return this.complete(event, this.inOrder ? this.commands : 0, () => {
      if (this.properties & CL.QUEUE_PROFILING) return this.family.clock.time(event);
      throw new DeviceError('Timing needs a queue made with CL_QUEUE_PROFILING_ENABLE');
    });
  }

  /** Waits for an event, which ends the commands up to `command`; then calls `use` and releases it. */
  private complete<T>(event: Handle, command: number, use: () => T): Promise<T> {
    const { cl } = this;
    const flushed = cl.raw.clFlush(this.handle);
    const done = this.lastWait.then(async () => {
      try {
        check('clFlush', flushed);
        const deadline = performance.now() + this.family.watchMilliseconds;
        let ended = this.poll(event);
        while (!ended && performance.now() < deadline) {
          await setImmediate();
          ended = this.poll(event);
        }
        if (!ended)
          check('clWaitForEvents', await cl.callAsync('clWaitForEvents', 1, handles(event)));
        this.confirm(command);
        this.family.check();
        return use();
      } finally {
        cl.call('clReleaseEvent', event);
      }
    });
    this.lastWait = done.catch(() => {});
    return done;
  }

  /** Zero is complete, and a negative status is an error code. */
  private statusOf(event: Handle): number {
    return (
      this.cl.raw.clGetEventInfo(event, CL.EVENT_STATUS, 4, this.status, null) || this.status[0]
    );
  }

  private poll(event: Handle): boolean {
    const deadline = performance.now() + pollMilliseconds;
    do {
      const status = this.statusOf(event);
      if (status <= 0) {
        check('a command', status);
        // As in `retire`: a status is no synchronization point.
        if (this.family.all.size > 1) this.cl.call('clWaitForEvents', 1, handles(event));
        return true;
      }
    } while (performance.now() < deadline);
    return false;
  }
}
