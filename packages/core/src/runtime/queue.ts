import type { Backend, BackendQueue, Kernel, Launch, Timing } from '../backend/interface.ts';
import { asDeviceError, ReadRefusedError } from '../errors.ts';
import { Backlog, type Command } from './backlog.ts';
import {
  type Effects,
  type Fence,
  type Hazards,
  type Route,
  readsOne,
  writes,
  writesAll,
} from './hazards.ts';
import type { Allocation, Memory } from './memory.ts';

export type TimingListener = (timing: Timing | Promise<Timing> | undefined) => void;

/** A driver keeps a freed buffer until its commands have run, and the host may be far ahead. */
const maxLingeringBytes = 2 ** 27;

/** Apart from its caller, which would otherwise make a closure's context for every launch. */
function sendLaunch(
  hazards: Hazards,
  route: Route | undefined,
  allocations: readonly Allocation[],
  effects: Effects,
  launch: Launch<unknown>,
  buffers: readonly unknown[],
  timed: boolean,
): Timing | Promise<Timing> | undefined {
  return hazards.send(route, allocations, effects, () => launch.run(buffers, timed));
}

/**
 * Sends a device's commands in order. They go straight through, unless some are waiting in the
 * backlog. It also spreads failures: whatever is computed from a spoilt buffer is spoilt.
 * Once the device has several queues, `Hazards` stands between this and the backend.
 */
export class Queue {
  launches = 0;
  compiles = 0;
  /** Where the launches that are made now will go. */
  route: Route | undefined = undefined;
  /** For each refused allocation: what to take back once the user has heard of it. */
  readonly undos = new WeakMap<Error, ((error: Error) => void)[]>();
  private hazards: Hazards | undefined = undefined;
  private readonly backlog = new Backlog();
  private readonly waiting = this.backlog.commands;
  private readonly counted = new WeakSet<Kernel>();
  /** How many writing commands were sent, and how many are known to have succeeded. */
  private sent = 0;
  private confirmed = 0;
  private lateFailure: { after: number; upTo: number; error: Error } | undefined;
  /** A refused allocation that nothing has rejected with. */
  private refusal: Error | undefined;
  /** The latest buffer from the backend, while no waiting command uses it. */
  private untouched: unknown;
  /** Bytes freed since the device was last waited for. */
  private lingering = 0;
  private allocationFailed = false;

  constructor(
    private readonly backend: Backend,
    private readonly memory: () => Memory,
  ) {}

  get tracking(): boolean {
    return this.hazards !== undefined;
  }

  get lagging(): boolean {
    return this.lingering > maxLingeringBytes && !this.backend.readSync;
  }

  /** Another queue, if the backend has more than one. */
  open(outOfOrder: boolean): BackendQueue | undefined {
    const { queues } = this.backend;
    if (queues) this.hazards ??= queues.track();
    return queues?.create(outOfOrder);
  }

  /** A function that closes a queue after the commands that are still waiting to go to it. */
  closer(queue: BackendQueue): () => void {
    return () => this.submit(() => queue.close());
  }

  isFree(buffer: unknown): boolean {
    return this.hazards?.isFreeFor(this.route, buffer) ?? true;
  }

  /** The writes so far to the allocations, and what the route waits for. One queue needs none. */
  fence(allocations: readonly Allocation[]): Fence | undefined {
    const { hazards, route } = this;
    if (!hazards) return undefined;
    const fence: Fence = { events: [] };
    this.submit(() => {
      fence.events = [
        ...allocations.map((allocation) => hazards.lastWrite(allocation)),
        ...(route?.after ?? []).flatMap(({ events }) => events),
      ].filter(({ done }) => !done);
    });
    return fence;
  }

  /** Sends what is waiting, and puts every use of a shared buffer ahead of the main queue. */
  handOver(allocation: Allocation): void {
    this.drain();
    this.hazards?.send(undefined, [allocation], writesAll, () => {});
  }

  recompile(kernel: Kernel): void {
    this.drain();
    if (kernel.rebuild) kernel.rebuild();
    else kernel.build();
    this.counted.add(kernel);
    this.compiles++;
  }

  /** `allocations` holds the stage's buffers, then the scratch. */
  launch(
    launch: Launch<unknown>,
    stage: Effects,
    allocations: readonly Allocation[],
    onTiming?: TimingListener,
  ): void {
    const { kernel } = launch;
    const { route } = this;
    this.launches++;
    if (kernel.built && this.waiting.length === 0) {
      this.runLaunch(launch, stage, allocations, onTiming, route, undefined);
      return;
    }
    if (!kernel.built && !this.counted.has(kernel)) {
      this.counted.add(kernel);
      this.compiles++;
    }
    this.untouched = undefined;
    // A recording changes its lists from one replay to the next.
    const held = [...allocations];
    this.backlog.add({
      kernel,
      allocations: held,
      run: (failure) => this.runLaunch(launch, stage, held, onTiming, route, failure),
    });
  }

  write(allocation: Allocation, data: Uint8Array): void {
    // With nothing to follow, it needs neither a turn in the backlog nor a copy of its data.
    const overtakes = allocation.buffer === this.untouched;
    this.untouched = undefined;
    const held = overtakes ? data : this.backlog.hold(data);
    const send = (): void => {
      allocation.written = ++this.sent;
      if (allocation.failure) return;
      try {
        this.transfer(allocation, writesAll, () => this.backend.write(allocation.buffer, held));
      } catch (error) {
        allocation.failure = asDeviceError(error);
      }
    };
    if (overtakes) send();
    else this.submit(send, [allocation]);
  }

  /** A new buffer. If the device may yet refuse it, later commands wait for its answer. */
  allocate(bytes: number): unknown {
    const { queues } = this.backend;
    // After a failure, the wait lets the frees since take effect, and tells if the device is lost.
    if (queues?.catchUp && (this.allocationFailed || this.lingering > maxLingeringBytes)) {
      this.drain();
      this.lingering = 0;
      queues.catchUp();
    }
    this.allocationFailed = true;
    const buffer = this.backend.allocate(bytes);
    this.allocationFailed = false;
    this.untouched = buffer;
    const answer = this.backend.refusalOf?.(buffer);
    if (!answer) return buffer;
    const command: Command = {
      until: answer.then((error) => {
        command.until = undefined;
        if (!error) return;
        this.refusal ??= error;
        this.undos.set(error, []);
        this.spoil((allocation) => allocation.buffer === buffer, error);
      }),
      run() {},
    };
    this.backlog.add(command);
    return buffer;
  }

  free(buffer: unknown, bytes: number): void {
    this.lingering += bytes;
    this.untouched = undefined;
    this.submit(() => this.backend.free(buffer));
  }

  /** Returns no promise when the read is already complete. */
  read(allocation: Allocation, byteOffset: number, into: Uint8Array): Promise<void> | undefined {
    const { backend } = this;
    if (!backend.read) return void this.readSync(allocation, byteOffset, into);
    const read = (): Promise<void> | undefined =>
      backend.read?.(allocation.buffer, byteOffset, into);
    return this.confirm([allocation], false, () => this.transfer(allocation, readsOne, read));
  }

  readSync(allocation: Allocation, byteOffset: number, into: Uint8Array): void {
    this.drain();
    if (allocation.failure) throw allocation.failure;
    try {
      this.transfer(allocation, readsOne, () =>
        this.backend.readSync?.(allocation.buffer, byteOffset, into),
      );
    } catch (error) {
      throw this.failLate(error);
    }
    if (this.hazards) return;
    this.confirmed = this.sent;
    this.lingering = 0;
  }

  /** Waits for the fence, or else for everything so far. Rejects if an allocation is spoilt. */
  synchronize(allocations: readonly Allocation[] = [], fence?: Fence): Promise<void> {
    if (!fence) return this.confirm(allocations, true, () => this.backend.synchronize?.());
    return this.confirm(allocations, false, async () => {
      await Promise.all(fence.events.map((event) => event.wait()));
    });
  }

  synchronizeOne(queue: BackendQueue | undefined): Promise<void> {
    if (!queue) return this.synchronize();
    return this.confirm([], false, () => queue.send([], () => {}).wait());
  }

  /** Sends every waiting command now, building kernels on this thread. */
  drain(): void {
    this.backlog.drain();
  }

  private transfer<T>(allocation: Allocation, effects: Effects, command: () => T): T {
    const { hazards } = this;
    if (!hazards) return command();
    const route = effects === readsOne ? hazards.downloads : hazards.uploads;
    return hazards.send(route, [allocation], effects, command);
  }

  /** Runs after the commands so far have been sent. */
  submit(run: () => void, allocations?: readonly Allocation[]): void {
    if (this.waiting.length === 0) run();
    else this.backlog.add({ run, allocations });
  }

  private runLaunch(
    launch: Launch<unknown>,
    stage: Effects,
    allocations: readonly Allocation[],
    onTiming: TimingListener | undefined,
    route: Route | undefined,
    buildFailure: Error | undefined,
  ): void {
    let failure = buildFailure;
    const buffers = new Array<unknown>(allocations.length);
    for (let i = 0; i < allocations.length; i++) {
      buffers[i] = allocations[i].buffer;
      failure ??= allocations[i].failure;
    }
    let timing: Timing | Promise<Timing> | undefined;
    try {
      const timed = onTiming !== undefined;
      if (!failure) {
        timing = this.hazards
          ? sendLaunch(this.hazards, route, allocations, stage, launch, buffers, timed)
          : launch.run(buffers, timed);
      }
    } catch (error) {
      failure = asDeviceError(error);
    }
    this.sent++;
    for (let i = 0; i < allocations.length; i++) {
      if (!writes(stage, i)) continue;
      allocations[i].written = this.sent;
      allocations[i].failure = failure;
    }
    onTiming?.(timing);
  }

  /** Runs a command that waits for the device, which is where late failures come to light. */
  private confirm(
    allocations: readonly Allocation[],
    everyQueue: boolean,
    wait: () => Promise<void> | undefined,
  ): Promise<void> {
    const check = async (): Promise<void> => {
      const known =
        allocations.length > 0 ? allocations.find((one) => one.failure)?.failure : this.refusal;
      if (known === this.refusal) this.refusal = undefined;
      if (known) {
        // The commands that left the backlog with this one must go first.
        await undefined;
        for (const undo of this.undos.get(known)?.splice(0) ?? []) undo(known);
        throw known;
      }
      const upTo = everyQueue || !this.hazards ? this.sent : 0;
      const written = allocations.map((allocation) => allocation.written);
      try {
        await wait();
      } catch (error) {
        throw this.failLate(error);
      }
      // An earlier wait may have found a failure while this one was under way.
      const late = this.lateFailure;
      if (late && written.some((at) => at > late.after && at <= late.upTo)) throw late.error;
      this.confirmed = Math.max(this.confirmed, upTo);
      if (upTo === this.sent) this.lingering = 0;
    };
    if (this.waiting.length === 0) return check();
    return new Promise((resolve) => this.submit(() => resolve(check()), allocations));
  }

  /** The device does not say which command failed, so distrust all that it had not confirmed. */
  private failLate(cause: unknown): Error {
    const error = asDeviceError(cause);
    if (error instanceof ReadRefusedError) {
      this.memory().trim();
      return error;
    }
    const after = this.confirmed;
    this.lateFailure = { after, upTo: this.sent, error };
    this.spoil(({ written }) => written > after, error);
    return error;
  }

  private spoil(affected: (allocation: Allocation) => boolean, error: Error): void {
    const memory = this.memory();
    const awaited = this.waiting.flatMap(({ allocations }) => allocations ?? []);
    for (const allocation of [...memory.live, ...awaited]) {
      // The latest error counts, so that taking back an earlier one leaves this one in force.
      if (affected(allocation)) allocation.failure = error;
    }
    // An idle buffer may be the one whose allocation failed.
    memory.trim();
  }
}
