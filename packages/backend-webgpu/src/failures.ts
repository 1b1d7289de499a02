import { DeviceError, type LazuliError, OutOfMemoryError } from '@lazuli/core';

const filters = ['validation', 'internal', 'out-of-memory'] as const;

/** WebGPU reports errors late. This gathers them, so that the next read can reject. */
export class Failures {
  /** Resolves when the errors of all the calls so far are known. */
  private known: Promise<void> = Promise.resolve();
  /** Numbers the watched calls. */
  private calls = 0;
  /** The failures that no read has reported. */
  private unreported: { call: number; error: LazuliError }[] = [];
  /** The failures known to each check in progress. */
  private readonly waiting = new Set<Failures['unreported']>();
  private lost: DeviceError | undefined;

  constructor(private readonly gpu: GPUDevice) {
    gpu.lost.then(({ message }) => {
      this.lost = new DeviceError(`The WebGPU device was lost; open a new one. ${message}`.trim());
    });
  }

  /**
   * Runs `action` inside error scopes. They are closed before it returns, so the owner of a shared
   * device never sees them, nor we its errors.
   */
  watch<T>(action: () => T, onFailure?: () => void): T {
    for (const filter of filters) this.gpu.pushErrorScope(filter);
    try {
      return action();
    } finally {
      const call = this.calls++;
      const popped = filters.map(() => this.gpu.popErrorScope());
      const checked = Promise.all(popped)
        .then(toError, (cause) => new DeviceError(`WebGPU failed: ${cause}`, { cause }))
        .then((error) => {
          if (!error) return;
          onFailure?.();
          for (const list of [this.unreported, ...this.waiting]) list.push({ call, error });
        });
      this.known = this.known.then(() => checked);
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
      throw new DeviceError(`The WebGPU device failed or was lost: ${cause}`, { cause });
    }
  }
}

function toError([outOfMemory, ...others]: (GPUError | null)[]): LazuliError | undefined {
  if (outOfMemory) {
    return new OutOfMemoryError(`The WebGPU device is out of memory: ${outOfMemory.message}`);
  }
  const error = others.find(Boolean);
  return error ? new DeviceError(`WebGPU refused a command: ${error.message}`) : undefined;
}
