import type { Learnt, Lesson } from '../learn/lesson.ts';
import type { Job, Times, Worker } from './job.ts';

/** Undefined when time ran out first, which says nothing of the candidate. */
export type Outcome = { times: Times } | { failure: string } | undefined;

interface Request {
  /** Undefined if any worker will do. */
  readonly group: string | undefined;
  readonly isRace: boolean;
  readonly isWanted: () => boolean;
  /** Called with no slot if it is no longer wanted. */
  readonly serve: (slot?: Slot) => Promise<void>;
}

interface Slot {
  worker: Worker | undefined;
  busy: boolean;
  /** The classes whose races it hosts. */
  races: number;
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
    this.slots = Array.from({ length: size }, () => ({ worker: undefined, busy: false, races: 0 }));
  }

  /**
   * `best` is read when the job's turn comes. A job is dropped if that is after `until`. The
   * surveys of one candidate share a worker, which has its kernels, and so do the races of one class.
   */
  run(job: Job, best: readonly number[], until: number): Promise<Outcome> {
    const kernels = 'entry' in job ? [job.entry.template, job.entry.profile] : [];
    const group = JSON.stringify([job.workload, job.dtype, job.probe, ...kernels]);
    const isWanted = (): boolean => !this.closed && performance.now() < until;
    return this.submit(group, 'rivals' in job, isWanted, async (worker) => {
      await this.inTime(worker.prepare(job), 3 * this.timeoutMs, 'its build');
      const measured = this.turn.then(async () => {
        if (!isWanted()) return undefined;
        return { times: await this.inTime(worker.measure(best), this.timeoutMs, 'it') };
      });
      this.turn = measured.catch(() => {});
      return measured;
    });
  }

  /** Undefined if the pool closed first, or the worker failed. */
  async learn(lesson: Lesson): Promise<Learnt[] | undefined> {
    const work = (worker: Worker): Promise<Learnt[]> =>
      this.inTime(worker.learn(lesson), lesson.budgetMs + 60_000, 'learning');
    const learnt = await this.submit(undefined, false, () => !this.closed, work);
    return Array.isArray(learnt) ? learnt : undefined;
  }

  close(): void {
    this.closed = true;
    for (const giveUp of this.pending) giveUp();
    for (const slot of this.slots) this.retire(slot);
    this.dispatch();
  }

  private submit<T>(
    group: string | undefined,
    isRace: boolean,
    isWanted: () => boolean,
    work: (worker: Worker) => Promise<T>,
  ): Promise<T | { failure: string } | undefined> {
    return new Promise((resolve) => {
      const serve = async (slot?: Slot): Promise<void> =>
        resolve(slot && (await this.attempt(slot, work)));
      this.waiting.push({ group, isRace, isWanted, serve });
      this.dispatch();
    });
  }

  private dispatch(): void {
    this.waiting = this.waiting.filter(({ group, isRace, isWanted, serve }) => {
      if (!isWanted()) return void serve();
      const home = group === undefined ? undefined : this.homes.get(group);
      const [free] = this.slots.filter(({ busy }) => !busy).sort((a, b) => a.races - b.races);
      const slot = home ?? free;
      if (!slot || slot.busy) return true;
      slot.busy = true;
      if (!home && isRace) slot.races++;
      if (group !== undefined) this.homes.set(group, slot);
      void serve(slot).then(() => {
        slot.busy = false;
        this.dispatch();
      });
      return false;
    });
  }

  private async attempt<T>(
    slot: Slot,
    work: (worker: Worker) => Promise<T>,
  ): Promise<T | { failure: string } | undefined> {
    try {
      slot.worker ??= this.spawn();
      return await work(slot.worker);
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
