import { DeviceError } from '@lazuli/core';
import type { Timing } from '@lazuli/core/backend';
import { CL, check, type Handle, handles, type Library } from './library.ts';

/** A wait on a worker thread costs about this long, so shorter ones poll instead. */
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

/** A command queue that runs in order, and the host memory and events of its commands. */
export class CommandQueue {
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
  private epoch: bigint | undefined;
  private commands = 0;
  private unconfirmedLaunches = 0;
  private checkpoint: Handle | undefined;
  /** Commands end in order, so one waiting thread serves any number of reads. */
  private lastWait: Promise<unknown> = Promise.resolve();

  constructor(
    readonly cl: Library,
    readonly handle: Handle,
  ) {
    this.properties = Number(cl.integer('clGetCommandQueueInfo', handle, CL.QUEUE_PROPERTIES));
  }

  write(buffer: Handle, data: Uint8Array): void {
    const blocking = this.heldBytes + data.length + 1024 * this.held.length > maxHeldBytes;
    const source = blocking ? data : data.slice();
    this.cl.call(
      'clEnqueueWriteBuffer',
      this.handle,
      buffer,
      +blocking,
      0,
      data.length,
      source,
      0,
      null,
      null,
    );
    this.enqueued();
    if (blocking) {
      this.confirm(this.commands);
    } else {
      this.held.push({ command: this.commands, data: source });
      this.heldBytes += source.length;
    }
  }

  /** Makes the driver back a buffer with memory now; some would fail only at its first use. */
  touch(buffer: Handle): void {
    this.cl.call('clEnqueueFillBuffer', this.handle, buffer, this.status, 4, 0, 4, 0, null, null);
    this.enqueued();
  }

  readSync(buffer: Handle, offset: number, into: Uint8Array): void {
    this.cl.call(
      'clEnqueueReadBuffer',
      this.handle,
      buffer,
      1,
      offset,
      into.length,
      into,
      0,
      null,
      null,
    );
    this.confirm(this.commands);
  }

  async read(buffer: Handle, offset: number, into: Uint8Array): Promise<void> {
    this.cl.call(
      'clEnqueueReadBuffer',
      this.handle,
      buffer,
      0,
      offset,
      into.length,
      into,
      0,
      null,
      this.event,
    );
    this.enqueued();
    this.reading.add(into);
    try {
      await this.complete(() => undefined);
    } finally {
      this.reading.delete(into);
    }
  }

  async synchronize(): Promise<void> {
    this.cl.call('clEnqueueBarrierWithWaitList', this.handle, 0, null, this.event);
    await this.complete(() => undefined);
  }

  launch(
    kernel: Handle,
    groups: number,
    groupSize: number,
    timed: boolean,
  ): Promise<Timing> | undefined {
    const { cl, globalSize, localSize } = this;
    const threads = groups * groupSize;
    globalSize.setUint32(0, threads, true);
    globalSize.setUint32(4, threads / 2 ** 32, true);
    localSize.setUint32(0, groupSize, true);
    const event = timed ? this.event : null;
    check(
      'clEnqueueNDRangeKernel',
      cl.raw.clEnqueueNDRangeKernel(
        this.handle,
        kernel,
        1,
        null,
        globalSize,
        localSize,
        0,
        null,
        event,
      ),
    );
    this.enqueued();
    const timing = timed ? this.timeLast() : undefined;
    if (++this.unconfirmedLaunches % launchesBetweenCheckpoints === 0) this.throttle();
    return timing;
  }

  copy(from: Handle, offset: number, to: Handle, bytes: number): void {
    this.cl.call('clEnqueueCopyBuffer', this.handle, from, to, offset, 0, bytes, 0, null, null);
    this.enqueued();
  }

  async readOnWorker(buffer: Handle, into: Uint8Array): Promise<void> {
    const name = 'clEnqueueReadBuffer';
    check(
      name,
      await this.cl.callAsync(name, this.handle, buffer, 1, 0, into.length, into, 0, null, null),
    );
  }

  async close(): Promise<void> {
    await this.lastWait;
    this.confirm(this.commands);
    this.cl.call('clReleaseCommandQueue', this.handle);
  }

  private enqueued(): void {
    this.commands++;
    busy.add(this);
    if (this.properties & CL.QUEUE_OUT_OF_ORDER)
      this.cl.call('clEnqueueBarrierWithWaitList', this.handle, 0, null, null);
  }

  /** Waits for the batch before last, so the device always has a batch to work on. */
  private throttle(): void {
    const { cl, checkpoint } = this;
    cl.call('clEnqueueBarrierWithWaitList', this.handle, 0, null, this.event);
    this.checkpoint = this.event[0];
    cl.call('clFlush', this.handle);
    if (checkpoint === undefined) return;
    const code = cl.raw.clWaitForEvents(1, handles(checkpoint));
    cl.call('clReleaseEvent', checkpoint);
    check('clWaitForEvents', code);
  }

  /** Everything up to this command has run. */
  private confirm(command: number): void {
    while (this.held.length > 0 && this.held[0].command <= command) {
      this.heldBytes -= this.held[0].data.length;
      this.held.shift();
    }
    if (command < this.commands) return;
    busy.delete(this);
    this.unconfirmedLaunches = 0;
    if (this.checkpoint !== undefined) this.cl.call('clReleaseEvent', this.checkpoint);
    this.checkpoint = undefined;
  }

  private timeLast(): Promise<Timing> {
    return this.complete((event) => {
      if (!(this.properties & CL.QUEUE_PROFILING)) {
        throw new DeviceError('Timing needs a queue made with CL_QUEUE_PROFILING_ENABLE');
      }
      const nanoseconds = [CL.PROFILING_SUBMIT, CL.PROFILING_START, CL.PROFILING_END].map((key) =>
        this.cl.integer('clGetEventProfilingInfo', event, key),
      );
      // Some clocks count from 1970, where a double no longer holds single nanoseconds.
      this.epoch ??= nanoseconds[0];
      const [submit, start, end] = nanoseconds.map(
        (time) => Number(time - (this.epoch as bigint)) / 1e6,
      );
      return { submit, start, end };
    });
  }

  /** Waits for the event that the last call left in `this.event`, uses it, and releases it. */
  private complete<T>(use: (event: Handle) => T): Promise<T> {
    const { cl, commands } = this;
    const event = this.event[0];
    const flushed = cl.raw.clFlush(this.handle);
    const done = this.lastWait.then(async () => {
      try {
        check('clFlush', flushed);
        if (!this.poll(event))
          check('clWaitForEvents', await cl.callAsync('clWaitForEvents', 1, handles(event)));
        this.confirm(commands);
        return use(event);
      } finally {
        cl.call('clReleaseEvent', event);
      }
    });
    this.lastWait = done.catch(() => {});
    return done;
  }

  private poll(event: Handle): boolean {
    const deadline = performance.now() + pollMilliseconds;
    do {
      this.cl.call('clGetEventInfo', event, CL.EVENT_STATUS, 4, this.status, null);
      // Zero is complete, and a negative status is an error code.
      if (this.status[0] <= 0) {
        check('a command', this.status[0]);
        return true;
      }
    } while (performance.now() < deadline);
    return false;
  }
}
