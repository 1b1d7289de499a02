import type { Learnt, Lesson } from '../model/lesson.ts';
import type { Job, JobBase, Times, Worker } from './job.ts';

/** Undefined when time ran out first, which says nothing of the candidate. */
export type Outcome = { times: Times } | { failure: string } | undefined;

/** What one class has had of the device and the workers, in milliseconds over its share. */
interface Account {
  spent: number;
}

interface Request {
  /** The requests of a group share a worker. */
  readonly group: string;
  readonly account: Account;
  /** What it adds to the load of the worker that becomes its group's home. */
  readonly load: number;
  readonly isWanted: () => boolean;
  /** Called with no slot if it is no longer wanted. */
  readonly serve: (slot?: Slot) => Promise<void>;
}

interface Slot {
  worker: Worker | undefined;
  busy: boolean;
  /** The shares of the classes whose races it hosts. */
  load: number;
}

const classOf = ({ workload, dtype, probe }: JobBase): string => `${workload} ${dtype} ${probe}`;

const byThrift = (a: { account: Account }, b: { account: Account }): number =>
  a.account.spent - b.account.spent;

/** A worker failed to start, which is no fault of the candidate and ends the tuning. */
export class StartError extends Error {}

/**
 * Compiles jobs on all its workers at once, and lets them have the device in turn. The class that has
 * had the least of its share goes first.
 */
export class Pool {
  private readonly slots: Slot[];
  private waiting: Request[] = [];
  /** By group. */
  private readonly homes = new Map<string, Slot>();
  private readonly accounts = new Map<string, Account>();
  /** Those that wait for the device. Undefined while nobody has it. */
  private line: { account: Account; start: () => void }[] | undefined;
  /** Each ends one wait for a worker. */
  private readonly pending = new Set<() => void>();
  closed = false;
  /** Why it closed by itself, if it did. */
  failure: Error | undefined;

  constructor(
    readonly size: number,
    private readonly spawn: () => Worker,
    private readonly timeoutMs: number,
    /** Without it, jobs go in the order in which they came. */
    private readonly sharesOut = true,
  ) {
    this.slots = Array.from({ length: size }, () => ({ worker: undefined, busy: false, load: 0 }));
  }

  /**
   * `best` is read when the job's turn comes. A job is dropped if that is after `until`. The
   * surveys of one candidate share a worker, which has its kernels, and so do the races of one class.
   */
  run(job: Job, best: readonly number[], until: number): Promise<Outcome> {
    const name = classOf(job);
    const account = this.accounts.get(name) ?? { spent: 0 };
    this.accounts.set(name, account);
    const charged = async <T>(work: Promise<T>, rate: number): Promise<T> => {
      const start = performance.now();
      return work.finally(() => {
        if (this.sharesOut) account.spent += (rate * (performance.now() - start)) / job.share;
      });
    };
    const isRace = 'rivals' in job;
    const group = isRace ? name : JSON.stringify([name, job.entry.template, job.entry.profile]);
    const isWanted = (): boolean => !this.closed && performance.now() < until;
    const request = { group, account, load: isRace ? job.share : 0, isWanted };
    return this.submit(request, async (worker) => {
      // A race may have a whole portfolio to build.
      const buildMs = (isRace ? 12 : 3) * this.timeoutMs;
      await charged(this.inTime(worker.prepare(job), buildMs, 'its build'), 0.5 / this.size);
      return this.inTurn(account, async () => {
        if (!isWanted()) return undefined;
        return { times: await charged(this.inTime(worker.measure(best), this.timeoutMs, 'it'), 1) };
      });
    });
  }

  /** Uses the worker that the class races on. Undefined if the pool closed first, or the worker failed. */
  async learn(owner: JobBase, lesson: Lesson): Promise<Learnt[] | undefined> {
    const work = (worker: Worker): Promise<Learnt[]> =>
      this.inTime(worker.learn(lesson), lesson.budgetMs + 60_000, 'learning');
    const isWanted = (): boolean => !this.closed;
    const learnt = await this.submit(
      { group: classOf(owner), account: { spent: 0 }, load: 0, isWanted },
      work,
    );
    return Array.isArray(learnt) ? learnt : undefined;
  }

  close(): void {
    this.closed = true;
    for (const giveUp of this.pending) giveUp();
    for (const slot of this.slots) this.retire(slot);
    this.dispatch();
  }

  private submit<T>(
    request: Omit<Request, 'serve'>,
    work: (worker: Worker) => Promise<T>,
  ): Promise<T | { failure: string } | undefined> {
    return new Promise((resolve) => {
      const serve = async (slot?: Slot): Promise<void> =>
        resolve(slot && (await this.attempt(slot, work)));
      this.waiting.push({ ...request, serve });
      this.dispatch();
    });
  }

  private dispatch(): void {
    this.waiting = this.waiting.sort(byThrift).filter(({ group, load, isWanted, serve }) => {
      if (!isWanted()) return void serve();
      const home = this.homes.get(group);
      const [free] = this.slots.filter(({ busy }) => !busy).sort((a, b) => a.load - b.load);
      const slot = home ?? free;
      if (!slot || slot.busy) return true;
      slot.busy = true;
      if (!home) slot.load += load;
      this.homes.set(group, slot);
      void serve(slot).then(() => {
        slot.busy = false;
        this.dispatch();
      });
      return false;
    });
  }

  private async inTurn<T>(account: Account, work: () => Promise<T>): Promise<T> {
    const { line } = this;
    if (line) await new Promise<void>((start) => line.push({ account, start }));
    this.line ??= [];
    try {
      return await work();
    } finally {
      const next = this.line.sort(byThrift).shift();
      if (next) next.start();
      else this.line = undefined;
    }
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
