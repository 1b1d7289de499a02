/** Milliseconds. A run this long is hardly touched by noise, so it is timed only three times. */
const longRun = 50;

/** Something to time, and the least that one run of it has taken so far, in milliseconds. */
export class Timed {
  least = Infinity;
  private samples = 0;

  constructor(
    readonly run: () => unknown,
    private readonly finish: () => unknown = () => {},
  ) {}

  /** Times a batch that is long enough to hide the wait at its end. */
  async sample(milliseconds: number): Promise<void> {
    if (this.samples++ >= 3 && this.least > longRun) return;
    const count = Math.max(1, Math.min(Math.ceil(milliseconds / this.least), 400));
    const start = performance.now();
    for (let i = 0; i < count; i++) {
      const pending = this.run();
      if (pending instanceof Promise) await pending;
    }
    await this.finish();
    this.least = Math.min(this.least, (performance.now() - start) / count);
  }
}

/** Takes turns, so that a busy moment on the machine spoils no more than one sample of each. */
export async function interleave(
  all: readonly Timed[],
  rounds: number,
  milliseconds = 2,
): Promise<void> {
  for (let round = 0; round < rounds; round++) {
    for (const timed of all) await timed.sample(milliseconds);
  }
}

export interface Result {
  readonly name: string;
  readonly size: string;
  readonly milliseconds: number;
  readonly floor: number;
  /** What sets the floor. */
  readonly bound: string;
  readonly templates: string;
}
