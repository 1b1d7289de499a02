import type { Backend } from '../backend/interface.ts';
import { OutOfMemoryError } from '../errors.ts';
import { provokeCollection } from './ballast.ts';
import { canCollect, collectGarbage } from './collect.ts';
import { Pool, padded, sizeClass } from './pool.ts';

const MiB = 2 ** 20;

/** Small buffers cost more than their bytes: a driver handle, and objects for the collector. */
const overheadBytes = 4096;

/** Garbage may reach this on any device whose limit allows. */
const ampleBytes = 1024 * MiB;

/** Each new allocation holds a kilobyte or more of the heap until a sweep, whatever the budget. */
const maxUnswept = 2 ** 16;

/** A `WeakRef` costs a sixth of a small call, so the latest small buffer starts with one of these. */
class StrongRef {
  constructor(private readonly target: object) {}

  deref(): object {
    return this.target;
  }
}

/** One use of a buffer, from allocation to release. */
export class Allocation {
  /** The buffer is released once this has been collected. */
  owner: { deref(): object | undefined } | undefined = undefined;
  /** Why its contents are not to be trusted. */
  failure: Error | undefined = undefined;
  /** The number of the last command that wrote it. */
  written = 0;
  /** Someone outside holds the buffer, so it is never pooled. A borrowed one is not freed either. */
  sharing: 'none' | 'exposed' | 'borrowed' = 'none';
  /** How many recordings use the buffer. While any does, its array keeps it. */
  pins = 0;
  /** Its place in the list of live allocations, or -1 once released. */
  slot = -1;

  constructor(
    readonly buffer: unknown,
    /** The size asked for. */
    readonly bytes: number,
    readonly capacity: number,
  ) {}
}

/** The device's commands, as far as they concern memory. */
interface Commands {
  allocate(bytes: number): unknown;
  /** Frees a buffer once the commands before it have been sent. */
  free(buffer: unknown, bytes: number): void;
  /** Whether much freed memory may still be held by commands that the host cannot wait for. */
  readonly lagging: boolean;
  /** Sends waiting commands, and so their frees, if that is possible without awaiting. */
  drain(): void;
}

// A sentinel for each collection costs far less than a finalizer for each buffer.
const collections = new FinalizationRegistry<() => void>((callback) => callback());

/** Owns a device's buffers: pools them, keeps to the limit, and frees the unreachable ones. */
export class Memory {
  liveBytes = 0;
  peakBytes = 0;
  reclaimMilliseconds = 0;
  readonly live: Allocation[] = [];
  /** With several queues: whether reusing a buffer now would make none wait for another. */
  suitable: ((buffer: unknown) => boolean) | undefined = undefined;
  private readonly pool: Pool;
  private liveCapacity = 0;
  /** The least `weight` since the last reclaim: what is known not to be garbage. */
  private floor = 0;
  /** The least length of `live` since then. */
  private floorCount = 0;
  private budget = 64 * MiB;
  private lastReclaim = performance.now();
  private watching = false;
  private idle = false;
  private latest: Allocation | undefined = undefined;

  constructor(
    private readonly backend: Backend,
    readonly limit: number,
    private readonly commands: Commands,
  ) {
    this.pool = new Pool((buffer, bytes) => commands.free(buffer, bytes));
  }

  /** Without an owner, the caller must release it. */
  allocate(bytes: number, owner?: object): Allocation {
    let capacity = sizeClass(bytes);
    let buffer = this.pool.take(capacity, this.suitable);
    if (buffer === undefined) [buffer, capacity] = this.obtain(bytes, capacity);
    this.liveCapacity += capacity;
    this.liveBytes += bytes;
    if (this.liveBytes > this.peakBytes) this.peakBytes = this.liveBytes;
    return this.track(new Allocation(buffer, bytes, capacity), owner);
  }

  /** Tracks a buffer that stays the caller's, and counts against no limit. */
  borrow(buffer: unknown, bytes: number, owner: object): Allocation {
    const allocation = new Allocation(buffer, bytes, bytes);
    allocation.sharing = 'borrowed';
    return this.track(allocation, owner);
  }

  release(allocation: Allocation): void {
    if (allocation.slot < 0) return;
    const last = this.live.pop() as Allocation;
    if (last !== allocation) this.live[allocation.slot] = last;
    last.slot = allocation.slot;
    allocation.slot = -1;
    if (allocation.sharing === 'borrowed') return;

    this.liveBytes -= allocation.bytes;
    this.liveCapacity -= allocation.capacity;
    this.floor = Math.min(this.floor, this.weight);
    this.floorCount = Math.min(this.floorCount, this.live.length);
    if (allocation.failure || allocation.sharing === 'exposed') {
      this.commands.free(allocation.buffer, allocation.capacity);
      return;
    }
    this.pool.give(allocation.buffer, allocation.capacity);
    const most = Math.max(this.limit / 2, ampleBytes);
    const cap = Math.min(most, Math.max(256 * MiB, 1.25 * this.peakBytes));
    if (this.pool.bytes > cap) this.pool.trim(cap);
  }

  /** Frees idle buffers. */
  trim(): void {
    this.pool.trim(0);
  }

  releaseAll(): void {
    while (this.live.length > 0) this.release(this.live[this.live.length - 1]);
    this.trim();
  }

  private get weight(): number {
    return this.liveCapacity + overheadBytes * this.live.length;
  }

  private get overBudget(): boolean {
    const { floor, floorCount } = this;
    return (
      this.weight - floor > Math.max(this.budget, floor) ||
      this.live.length - floorCount > Math.max(maxUnswept, floorCount)
    );
  }

  private track(allocation: Allocation, owner: object | undefined): Allocation {
    allocation.slot = this.live.push(allocation) - 1;
    if (owner) this.weakenLatest();
    if (owner && allocation.bytes <= 16 * overheadBytes) {
      allocation.owner = new StrongRef(owner);
      this.latest = allocation;
    } else if (owner) {
      allocation.owner = new WeakRef(owner);
    }
    this.idle = false;
    if (!this.watching) this.watch();
    return allocation;
  }

  private weakenLatest(): void {
    const { latest } = this;
    this.latest = undefined;
    const owner = latest && latest.slot >= 0 ? latest.owner?.deref() : undefined;
    if (latest && owner) latest.owner = new WeakRef(owner);
  }

  /** The path of a pool miss. Each attempt frees more than the one before. */
  private obtain(bytes: number, preferred: number): [unknown, number] {
    const largest = Math.min(this.backend.limits.bufferBytes, this.limit);
    if (padded(bytes) > largest) {
      throw new OutOfMemoryError(
        `An array of ${bytes} bytes does not fit on ${this.backend.info.name}, where one buffer may hold ${largest} bytes`,
      );
    }
    // Only a shortage is worth a browser's collection, and a sweep with none keeps garbage alive.
    const overBudget = canCollect && this.overBudget;
    let cause: unknown;
    for (let attempt = 0; attempt < 3; attempt++) {
      if (attempt === (overBudget ? 0 : 1)) this.reclaim();
      // Freeing one buffer to make another gains nothing until the device catches up.
      const size = this.commands.lagging ? this.pool.nearest(preferred) : preferred;
      const pooled = this.pool.take(size, attempt === 0 ? this.suitable : undefined);
      if (pooled !== undefined) return [pooled, size];
      const capacity = attempt === 2 || preferred > largest ? padded(bytes) : preferred;
      const room = this.limit - this.liveCapacity - capacity;
      if (room < 0) continue;
      if (attempt === 2 || this.pool.bytes > room) {
        this.pool.trim(attempt === 2 ? 0 : room);
        this.commands.drain();
      }
      try {
        return [this.commands.allocate(capacity), capacity];
      } catch (error) {
        if (!(error instanceof OutOfMemoryError)) throw error;
        cause = error;
      }
    }
    const advice = canCollect
      ? ''
      : ' A browser frees nothing inside a synchronous loop: wrap its body in lz.scope(), or dispose() arrays.';
    throw new OutOfMemoryError(
      `Cannot allocate ${bytes} bytes on ${this.backend.info.name}: ${this.liveBytes} bytes are in use, and the limit is ${this.limit}.${advice}`,
      { cause },
    );
  }

  private reclaim(): void {
    this.weakenLatest();
    const start = performance.now();
    if (canCollect) collectGarbage();
    else provokeCollection();
    const cost = performance.now() - start;
    this.sweep();
    // A large heap makes collections slow, so trade memory for fewer of them.
    const share = cost / (start - this.lastReclaim);
    const most = this.limit < Infinity ? Math.max(this.limit / 4, ampleBytes) : ampleBytes;
    if (share > 0.1) this.budget = Math.min(2 * this.budget, most);
    else if (share < 0.02) this.budget = Math.max(this.budget / 2, 64 * MiB);
    this.floor = this.weight;
    this.floorCount = this.live.length;
    this.lastReclaim = performance.now();
    this.reclaimMilliseconds += this.lastReclaim - start;
  }

  private sweep(): void {
    for (let slot = this.live.length - 1; slot >= 0; slot--) {
      const allocation = this.live[slot];
      if (allocation.owner && !allocation.owner.deref()) this.release(allocation);
    }
  }

  /** Sweeps after the engine's own next collection, and empties the pool of an idle device. */
  private watch(): void {
    this.watching = true;
    collections.register({}, () => {
      this.weakenLatest();
      this.sweep();
      if (this.idle) this.trim();
      this.idle = true;
      this.watching = false;
      if (this.live.length > 0 || this.pool.bytes > 0) this.watch();
    });
  }
}
