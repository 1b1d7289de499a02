import type { BackendEvent, BackendQueue, BackendQueues } from '../backend/interface.ts';
import type { Allocation } from './memory.ts';

/** Some commands to wait for. `events` is filled in once they have been sent. */
export interface Fence {
  events: readonly BackendEvent[];
}

/** Where launches go, and what they wait for besides their buffers. */
export interface Route {
  /** The main queue when absent. */
  readonly queue: BackendQueue | undefined;
  readonly after: readonly Fence[];
}

/** Which of a command's allocations it writes. Any beyond the list are scratch, and so written. */
export interface Effects {
  readonly buffers: readonly { readonly written: boolean }[];
}

export const writes = ({ buffers }: Effects, index: number): boolean =>
  index >= buffers.length || buffers[index].written;

export const readsOne: Effects = { buffers: [{ written: false }] };
export const writesAll: Effects = { buffers: [] };

interface Uses {
  readonly write: BackendEvent | undefined;
  /** Since that write. */
  reads: BackendEvent[];
}

/** Whether a command on `queue` needs to be told to wait for the event. */
const races = (event: BackendEvent, queue: BackendQueue): boolean =>
  !event.done && !(event.queue === queue && queue.inOrder);

/**
 * Orders the commands of several queues as one queue would, wherever they share a buffer. Uses are
 * kept by buffer, so they follow it through the pool. A device has none until it has two queues.
 */
export class Hazards {
  /** Transfers have queues of their own, so they wait only for their own buffers. */
  readonly uploads: Route;
  readonly downloads: Route;
  private readonly uses = new WeakMap<object, Uses>();
  /** Stands for everything that was sent before the tracking began. */
  private readonly origin: BackendEvent;

  constructor(private readonly queues: BackendQueues) {
    this.origin = queues.main.send([], () => {});
    this.uploads = { queue: queues.create(false), after: [] };
    this.downloads = { queue: queues.create(false), after: [] };
  }

  /** Runs `command`, whose calls to the backend go to the route's queue. */
  send<T>(
    route: Route | undefined,
    allocations: readonly Allocation[],
    effects: Effects,
    command: () => T,
  ): T {
    // The owner of a shared buffer orders its own commands against the main queue alone.
    const shared = allocations.some(({ sharing }) => sharing !== 'none');
    const queue = (!shared && route?.queue) || this.queues.main;
    const after = new Set([this.origin, ...(route?.after ?? []).flatMap(({ events }) => events)]);
    for (const [i, { buffer }] of allocations.entries()) {
      const { write, reads } = this.usesOf(buffer);
      if (write) after.add(write);
      if (writes(effects, i)) for (const read of reads) after.add(read);
    }
    let result: T | undefined;
    const event = queue.send(
      [...after].filter((earlier) => races(earlier, queue)),
      () => {
        result = command();
      },
    );
    // Whoever waits for the queue that was asked for must still see the command.
    const isTransfer = route === this.uploads || route === this.downloads;
    if (shared && !isTransfer) route?.queue?.send([event], () => {});
    for (const [i, { buffer }] of allocations.entries()) {
      const uses = this.usesOf(buffer);
      if (writes(effects, i)) this.uses.set(buffer as object, { write: event, reads: [] });
      else uses.reads = [...uses.reads.filter((read) => races(read, queue)), event];
    }
    return result as T;
  }

  lastWrite({ buffer }: Allocation): BackendEvent {
    return this.usesOf(buffer).write ?? this.origin;
  }

  /** Whether a launch could overwrite the buffer without waiting for another queue. */
  isFreeFor(route: Route | undefined, buffer: unknown): boolean {
    const queue = route?.queue ?? this.queues.main;
    const { write, reads } = this.usesOf(buffer);
    return !(write && races(write, queue)) && !reads.some((read) => races(read, queue));
  }

  private usesOf(buffer: unknown): Uses {
    const uses = this.uses.get(buffer as object) ?? { write: undefined, reads: [] };
    this.uses.set(buffer as object, uses);
    return uses;
  }
}
