import type { Job, Times, Worker } from './job.ts';

/** Undefined when time ran out first, which says nothing of the candidate. */
export type Outcome = { times: Times } | { failure: string } | undefined;

interface Request {
  readonly job: Job;
  readonly best: readonly number[];
  readonly group: string;
  readonly isWanted: () => boolean;
  readonly resolve: (outcome: Outcome) => void;
}

interface Slot {
  worker: Worker | undefined;
  busy: boolean;
}

/** A worker failed to start, which is no fault of the candidate and ends the tuning. */
export class StartError extends Error {}

/** Compiles jobs on all its workers at once, and lets them have the device in turn. */
export class Pool {
  private readonly slots: Slot[];
  private waiting: Request[] = [];
  /** By group. */
  private readonly homes = new Map<string, Slot>();
  private turn: Promise<unknown> = Promise.resolve();
  /** Each ends one wait for a worker. */
  private readonly pending = new Set<() => void>();
  closed = false;
  /** Why it closed by itself, if it did. */
  failure: Error | undefined;

  constructor(
    readonly size: number,
    private readonly spawn: () => Worker,
    private readonly timeoutMs: number,
  ) {
    this.slots = Array.from({ length: size }, () => ({ worker: undefined, busy: false }));
  }

  /**
   * `best` is read when the job's turn comes. A job is dropped if that is after `until`. Jobs of
   * one `group` share a worker; by default, those that use the same kernels do.
   */
  run(job: Job, best: readonly number[], until: number, group?: string): Promise<Outcome> {
    const { workload, dtype, probe, entry } = job;
    const kernels = JSON.stringify([workload, dtype, probe, entry?.template, entry?.profile]);
    const isWanted = (): boolean => !this.closed && performance.now() < until;
    return new Promise((resolve) => {
      this.waiting.push({ job, best, group: group ?? kernels, isWanted, resolve });
      this.dispatch();
    });
  }

  close(): void {
    this.closed = true;
    for (const giveUp of this.pending) giveUp();
    for (const slot of this.slots) this.retire(slot);
    this.dispatch();
  }

  private dispatch(): void {
    this.waiting = this.waiting.filter((request) => {
      if (!request.isWanted()) return void request.resolve(undefined);
      const slot = this.homes.get(request.group) ?? this.slots.find(({ busy }) => !busy);
      if (!slot || slot.busy) return true;
      slot.busy = true;
      this.homes.set(request.group, slot);
      void this.serve(slot, request).then((outcome) => {
        slot.busy = false;
        request.resolve(outcome);
        this.dispatch();
      });
      return false;
    });
  }

  private async serve(slot: Slot, { job, best, isWanted }: Request): Promise<Outcome> {
    try {
      slot.worker ??= this.spawn();
      const { worker } = slot;
      await this.inTime(worker.prepare(job), 3 * this.timeoutMs, 'its build');
      const measured = this.turn.then(async () => {
        if (!isWanted()) return undefined;
        return { times: await this.inTime(worker.measure(best), this.timeoutMs, 'it') };
      });
      this.turn = measured.catch(() => {});
      return await measured;
    } catch (error) {
      if (error instanceof StartError && !this.closed) {
        this.failure = error;
        this.close();
      }
      // A wild write or a fault may have spoilt the worker's inputs, or its whole context.
      this.retire(slot);
      return this.closed ? undefined : { failure: (error as Error).message.slice(0, 300) };
    }
  }

  private retire(slot: Slot): void {
    slot.worker?.stop();
    slot.worker = undefined;
  }

  private inTime<T>(work: Promise<T>, ms: number, what: string): Promise<T> {
    return new Promise((resolve, reject) => {
      const giveUp = (): void => settle(() => reject(new Error(`${what} hung for ${ms / 1000} s`)));
      const timer = setTimeout(giveUp, ms);
      const settle = (finish: () => void): void => {
        clearTimeout(timer);
        this.pending.delete(giveUp);
        finish();
      };
      this.pending.add(giveUp);
      work.then(
        (value) => settle(() => resolve(value)),
        (error) => settle(() => reject(error)),
      );
    });
  }
}
