import { DeviceError, type LazuliError, OutOfMemoryError } from '@lazuli/core';

const filters = ['validation', 'internal', 'out-of-memory'] as const;

export const messageOf = (error: unknown): string =>
  String((error as { message?: unknown } | undefined)?.message ?? error).trim();

/** The error of some calls, if they had one: known already, or later. It never rejects. */
export type Outcome = LazuliError | undefined | Promise<LazuliError | undefined>;

/** Finds the errors of calls to WebGPU, and gathers them so that the next read can reject. */
export class Failures {
  /** Resolves when the errors of all the calls so far are known. */
  private known: Promise<void> = Promise.resolve();
  /** Numbers the outcomes. */
  private calls = 0;
  /** The failures that no read has reported. */
  private unreported: { call: number; error: LazuliError }[] = [];
  /** The failures known to each check in progress. */
  private readonly waiting = new Set<Failures['unreported']>();
  private lost: DeviceError | undefined;
  /** Whether errors come as events, during the call that has them. */
  private prompt = false;
  private attempting = false;
  private heard: GPUError | undefined;

  constructor(private readonly gpu: GPUDevice) {
    gpu.lost.then(({ message }) => {
      this.lost = new DeviceError(`The WebGPU device was lost; open a new one. ${message}`.trim());
    });
  }

  /**
   * Dawn on Node announces an error that no scope captures before the call returns. That lets a
   * failed allocation throw, and leaves no promises to pile up in a synchronous loop. WebGPU does
   * not promise it, so a call that must fail proves it first.
   */
  listen(): void {
    this.gpu.addEventListener('uncapturederror', (event) => {
      if (!this.attempting) return;
      event.preventDefault();
      this.heard ??= event.error;
    });
    this.prompt = true;
    const [, error] = this.attempt(() => this.gpu.createBuffer({ size: 4, usage: 0 }));
    this.prompt = error !== undefined;
  }

  /** For a device that someone else can reach, whose scopes would swallow the events. */
  stopListening(): void {
    this.prompt = false;
  }

  /**
   * Runs `action`, and leaves its error to the caller. Scopes are closed before it returns, so the
   * owner of a shared device never sees them, nor we its errors.
   */
  attempt<T>(action: () => T): [T, Outcome] {
    // The outermost attempt takes the errors.
    if (this.attempting) return [action(), undefined];
    this.attempting = true;
    if (!this.prompt) for (const filter of filters) this.gpu.pushErrorScope(filter);
    let result: T;
    let outcome: Outcome;
    try {
      result = action();
    } finally {
      this.attempting = false;
      outcome = this.prompt ? this.takeHeard() : this.popScopes();
    }
    return [result, outcome];
  }

  /** Runs `action`. If it fails, so does the next check. */
  watch<T>(action: () => T): T {
    const [result, outcome] = this.attempt(action);
    this.report(outcome);
    return result;
  }

  /** Has the next check reject with the error, if there is one. */
  report(outcome: Outcome): void {
    if (!outcome) return;
    const call = this.calls++;
    const note = (error: LazuliError | undefined): void => {
      if (error) for (const list of [this.unreported, ...this.waiting]) list.push({ call, error });
    };
    if (outcome instanceof Promise) {
      const noted = outcome.then(note);
      this.known = this.known.then(() => noted);
    } else {
      note(outcome);
    }
  }

  /**
   * Waits for `work`, and rejects if it or an earlier call failed. Later checks do not reject for a
   * failure again, unless they began before it was reported or this is only a `peek`.
   */
  async check(work: Promise<unknown>, peek = false): Promise<void> {
    const end = this.calls;
    const failures = [...this.unreported];
    this.waiting.add(failures);
    const [outcome] = await Promise.allSettled([work, this.known]);
    this.waiting.delete(failures);
    if (this.lost) throw this.lost;
    // The first failure is the cause of the others.
    const [first] = failures.filter(({ call }) => call < end).sort((a, b) => a.call - b.call);
    if (first) {
      if (!peek) this.unreported = this.unreported.filter(({ call }) => call >= end);
      throw first.error;
    }
    if (outcome.status === 'rejected') {
      const cause: unknown = outcome.reason;
      if (cause instanceof OutOfMemoryError) throw cause;
      throw new DeviceError(`The WebGPU device failed or was lost: ${cause}`, { cause });
    }
  }

  private takeHeard(): Outcome {
    const { heard } = this;
    if (!heard) return undefined;
    this.heard = undefined;
    // Dawn does not install WebGPU's classes.
    return toError(heard.constructor.name === 'GPUOutOfMemoryError' ? [heard] : [null, heard]);
  }

  private popScopes(): Outcome {
    return Promise.all(filters.map(() => this.gpu.popErrorScope())).then(
      toError,
      (cause) => new DeviceError(`WebGPU failed: ${cause}`, { cause }),
    );
  }
}

function toError([outOfMemory, ...others]: (GPUError | null)[]): LazuliError | undefined {
  if (outOfMemory) {
    return new OutOfMemoryError(`The WebGPU device is out of memory: ${outOfMemory.message}`);
  }
  const error = others.find(Boolean);
  return error ? new DeviceError(`WebGPU refused a command: ${error.message}`) : undefined;
}
