import type { Launch, Profile, Timing } from './backend/interface.ts';
import type { Problem, Stage } from './backend/stage.ts';
import type { Device } from './device.ts';
import { type DeviceQueue, onQueue } from './device-queue.ts';
import { DeviceError, LazuliError, show } from './errors.ts';
import { verifyGuards } from './graph/guards.ts';
import type { Node } from './graph/node.ts';
import { active } from './graph/recording.ts';
import { costOf } from './plan/cost.ts';
import type { Observer } from './plan/schedule.ts';
import type { Fence } from './runtime/hazards.ts';
import type { Allocation } from './runtime/memory.ts';
import type { TimingListener } from './runtime/queue.ts';

/** One launch. A step of several launches has all its `bytes` and `flops` on the first. */
export interface KernelReport {
  /** From the `name` option. */
  readonly name?: string;
  readonly template: string;
  readonly profile: Profile;
  readonly source: string;
  /** The least that it must read and write. Both are 0 for a raw kernel. */
  readonly bytes: number;
  readonly flops: number;
  /** With the `timing` option, set by the time that `done` resolves. */
  readonly timing?: Timing;
}

/** How and when launches run. */
export interface LaunchOptions {
  /** From `device.createQueue()`. */
  queue?: DeviceQueue;
  /** Evaluations on the same device that must end first. Those of its inputs need no mention. */
  after?: Evaluation | readonly Evaluation[];
  /** Records each kernel's times on the device's clock. */
  timing?: boolean;
  /** Labels the kernels' reports, and the error with which `done` rejects. */
  name?: string;
  /** Compiles each kernel again, on this thread, past every cache. */
  recompile?: boolean;
}

export const launchOptions: readonly string[] = ['queue', 'after', 'timing', 'name', 'recompile'];

/** Kernels that were enqueued together. */
export interface Evaluation {
  /** Resolves when the arrays are computed, and rejects if a read of one would. */
  readonly done: Promise<void>;
  readonly kernels: readonly KernelReport[];
}

interface Observed {
  readonly launch: Launch<unknown>;
  readonly stage: Stage | undefined;
  readonly problem: Problem | undefined;
  timing?: Timing;
}

function reportsOf(observed: readonly Observed[], name: string | undefined): KernelReport[] {
  return observed.map((entry, i) => {
    const { launch, stage, problem } = entry;
    const first = stage && problem && observed[i - 1]?.problem !== problem;
    return {
      ...(name !== undefined && { name }),
      template: launch.template,
      profile: launch.profile,
      source: launch.kernel.source,
      ...(first ? costOf(stage, problem) : { bytes: 0, flops: 0 }),
      get timing() {
        return entry.timing;
      },
    };
  });
}

/** Most callers never look at the result, so its parts are made on demand. */
export class Enqueued implements Evaluation, Observer {
  readonly #observed: Observed[] = [];
  readonly #timings: Promise<void>[] = [];
  #done: Promise<void> | undefined;
  #kernels: KernelReport[] | undefined;
  #fence: Fence | undefined;
  readonly #nodes: readonly Node[];
  readonly #timed: boolean;
  readonly #name: string | undefined;

  /** `nodes` are what the launches write. */
  constructor(nodes: readonly Node[], options?: LaunchOptions) {
    const name = options?.name;
    if (name !== undefined && typeof name !== 'string') {
      throw new LazuliError(`The name option is a string, not ${show(name)}`);
    }
    this.#nodes = nodes;
    this.#timed = options?.timing === true;
    this.#name = name;
  }

  get done(): Promise<void> {
    this.#done ??= this.#finish();
    return this.#done;
  }

  get kernels(): readonly KernelReport[] {
    this.#kernels ??= reportsOf(this.#observed, this.#name);
    return this.#kernels;
  }

  /** Calls `launch` on the options' queue, after their evaluations. */
  send(caller: string, options: LaunchOptions | undefined, launch: () => void): void {
    const device = this.#nodes[0]?.device;
    const single = this.#nodes.every((node) => node.device === device);
    const run = (): void => {
      launch();
      if (single && device?.queue.tracking) this.#fenceOn(device);
    };
    if (!device || (options?.queue === undefined && options?.after === undefined)) {
      run();
      return;
    }
    if (!single) throw new DeviceError(`${caller}: queue and after need arrays on one device`);
    const after = options.after ?? [];
    const fences = Array.from(Array.isArray(after) ? after : [after], (earlier) => {
      if (!(earlier instanceof Enqueued)) {
        throw new LazuliError(`${caller}: after takes what evaluate returns, not ${show(earlier)}`);
      }
      if (earlier.#nodes.some((node) => node.device !== device)) {
        throw new DeviceError(
          `${caller}: after names an evaluation on another device; await its \`done\` instead`,
        );
      }
      return earlier.#fenceOn(device) ?? [];
    }).flat();
    onQueue(caller, options.queue, device, run, fences);
  }

  observe(launch: Launch<unknown>, stage?: Stage, problem?: Problem): TimingListener | undefined {
    const entry: Observed = { launch, stage, problem };
    this.#observed.push(entry);
    if (!this.#timed) return undefined;
    return (timing) => {
      this.waitFor(
        Promise.resolve(timing).then((times) => {
          entry.timing = times;
        }),
      );
    };
  }

  waitFor(timing: Promise<void>): void {
    // `done` reports a failure, if anyone asks.
    timing.catch(() => {});
    this.#timings.push(timing);
  }

  #fenceOn(device: Device): Fence | undefined {
    this.#fence ??= device.queue.fence(this.#allocationsOn(device));
    return this.#fence;
  }

  #allocationsOn(device: Device): Allocation[] {
    return this.#nodes.flatMap((node) => (node.device === device && node.allocation) || []);
  }

  async #finishOn(device: Device): Promise<void> {
    device.checkOpen();
    const guarded = this.#nodes.filter((node) => node.device === device && node.guards);
    await Promise.all([
      device.queue.synchronize(this.#allocationsOn(device), this.#fence),
      ...guarded.map(async (node) => verifyGuards(node, false)),
    ]);
  }

  async #finish(): Promise<void> {
    try {
      // A check that passes is released, and a recording may still want it.
      if (active.capture) await undefined;
      const devices = [...new Set(this.#nodes.map((node) => node.device))];
      await Promise.all(devices.map((device) => this.#finishOn(device)));
      if (this.#timings.length > 0) await Promise.all(this.#timings);
    } catch (cause) {
      if (this.#name === undefined || !(cause instanceof LazuliError)) throw cause;
      const Kind = cause.constructor as typeof LazuliError;
      throw new Kind(`${this.#name}: ${cause.message}`, { cause });
    }
  }
}
