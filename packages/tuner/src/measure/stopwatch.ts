import type { Planner, Selector } from '@lazuli/codegen';
import type { Instruction, MapStage, Plan, Timing } from '@lazuli/core/backend';
import { sum } from '../numbers.ts';

/** One run of a plan. */
export interface Run {
  readonly plan: Plan<unknown>;
  readonly buffers: readonly unknown[];
  /** It surely takes this long. */
  readonly leastMs: number;
  /** Whether an untimed run goes first. */
  readonly warms?: boolean;
}

const step = (op: string, ...args: number[]): Instruction =>
  ({ op, dtype: op === 'lt' ? 'bool' : 'uint32', args }) as Instruction;

/** Goes round a loop as often as its first scalar says, in a way that no compiler can shorten. */
const spinStage: MapStage = {
  kind: 'map',
  rank: 1,
  buffers: [{ dtype: 'uint32', written: true }],
  accesses: [{ buffer: 0, steps: ['unit'], aligned: true }],
  body: {
    instructions: [
      { op: 'scalar', dtype: 'uint32', word: 0 },
      { op: 'scalar', dtype: 'uint32', word: 1 },
      step('state', 1),
      step('state', 0),
      step('while'),
      step('lt', 2, 0),
      step('do', 5),
      step('add', 2, 1),
      step('mul', 3, 3),
      step('add', 8, 2),
      step('next', 2, 7),
      step('next', 3, 9),
      step('end'),
    ],
    outputs: [3],
  },
  stores: [0],
};

/** Runs that are enqueued before any is waited for. */
const together = 512;
const [firstTurns, mostTurnsPerMs] = [2 ** 14, 2 ** 21];
const [leastLeadMs, leastHoldMs] = [0.06, 0.4];

async function durationOf(timings: readonly unknown[]): Promise<number> {
  return sum(((await Promise.all(timings)) as Timing[]).map(({ start, end }) => end - start));
}

/**
 * Times runs by the device's clock. An idle GPU stamps a launch's start before the host has sent it
 * the kernel, which adds the host's delays to the time. So a kernel that spins keeps the GPU behind
 * the host, and a run that the host was late with is timed again.
 */
export class Stopwatch {
  private readonly spin: Planner['plan'] | undefined;
  private turnsPerMs = 0;
  /** A running median of the host's time to enqueue a launch. */
  private hostMs = 0.03;

  /** `spare` gives a small buffer that may be overwritten. */
  constructor(
    selector: Selector,
    private readonly spare: () => unknown,
  ) {
    // A CPU's kernels would spin on the cores that are to be timed.
    if (selector.catalog.device.type !== 'cpu') this.spin = selector.planner(spinStage).plan;
  }

  /** The plans whose kernels must be built first. */
  get plans(): Plan<unknown>[] {
    return this.spin ? [this.spinning(1)] : [];
  }

  /** Milliseconds for each run, summed over its launches. */
  async time(runs: readonly Run[]): Promise<number[]> {
    if (this.spin && this.turnsPerMs === 0) {
      await Promise.all([firstTurns, firstTurns].map((turns) => this.hold(turns)));
    }
    const times = runs.map(() => Infinity);
    for (let first = 0; first < runs.length; first += together) {
      const some = [...runs.keys()].slice(first, first + together);
      const late = await this.enqueue(runs, some, times);
      if (late.length > 0) await this.enqueue(runs, late, times);
    }
    return times;
  }

  /** Lowers `times`, and resolves to the runs that the device may have had to wait for. */
  private async enqueue(runs: readonly Run[], some: number[], times: number[]): Promise<number[]> {
    const pending: Promise<unknown>[] = [];
    const late: number[] = [];
    let busyUntil = 0;
    try {
      for (const i of some) {
        const { plan, buffers, leastMs, warms } = runs[i];
        const { length } = plan.launches;
        const leadMs = leastLeadMs + 3 * length * this.hostMs;
        if (this.spin && busyUntil < performance.now() + leadMs) {
          const holdMs = Math.max(leastHoldMs, leadMs);
          busyUntil = Math.max(busyUntil, performance.now()) + 0.9 * holdMs;
          pending.push(this.hold(Math.ceil(holdMs * this.turnsPerMs)));
        }
        if (warms) for (const launch of plan.launches) launch.run(buffers, false);
        const start = performance.now();
        const duration = durationOf(plan.launches.map((launch) => launch.run(buffers, true)));
        pending.push(duration.then((time) => (times[i] = Math.min(times[i], time))));
        const end = performance.now();
        this.hostMs *= end - start > length * this.hostMs ? 1.02 : 1 / 1.02;
        if (this.spin && end > busyUntil) late.push(i);
        busyUntil += (warms ? 2 : 1) * leastMs;
      }
    } finally {
      // Even after a launch that threw, so that no failure goes unheard.
      await Promise.all(pending);
    }
    return late;
  }

  private spinning(turns: number): Plan<unknown> {
    const problem = { dims: [1], offsets: [0], strides: [1], scalars: [turns, 1] };
    return (this.spin as Planner['plan'])(problem);
  }

  /** Keeps the fastest speed seen, so that a later hold is never shorter than it should be. */
  private async hold(turns: number): Promise<void> {
    const { launches } = this.spinning(turns);
    const time = await durationOf(launches.map((launch) => launch.run([this.spare()], true)));
    if (time > 0)
      this.turnsPerMs = Math.min(Math.max(this.turnsPerMs, turns / time), mostTurnsPerMs);
    else this.turnsPerMs ||= firstTurns;
  }
}
