import { optionsOf, type Selector } from '@lazuli/codegen';
import type { Device } from '@lazuli/core';
import type { Kernel, KernelBackend, Plan, Timing } from '@lazuli/core/backend';
import { indexOfLeast, product, sum } from '../numbers.ts';
import { type Posed, pose } from '../pose.ts';
import { selectorOf } from '../subject.ts';
import { type Shape, workloadNamed } from '../workloads.ts';
import { Buffers, guard } from './buffers.ts';
import { buildAll, Checker } from './checker.ts';
import { hopeless, type Job, type Times, type Worker } from './job.ts';

interface Case {
  readonly shape: Shape;
  readonly posed: Posed;
  /** One for each option. */
  readonly plans: readonly Plan<unknown>[];
}

/** Variations are timed when their entry is within this factor of the best, and again within that. */
const [promising, close] = [1.8, 1.3];
const together = 8;
/** An engine optimises WebAssembly in the background, once it has run for a while. */
const warmUpMs = 15;

function distance(a: Shape, b: Shape): number {
  return sum([1, 2, 3, 4].map((i) => Math.log((a.at(-i) ?? 1) / (b.at(-i) ?? 1)) ** 2));
}

/** Builds, checks and times candidates on a device in this process, through the backend interface. */
export class Rig implements Worker {
  private readonly backend: KernelBackend;
  private readonly selector: Selector;
  private readonly checker: Checker<unknown>;
  private readonly checked = new WeakSet<Kernel>();
  private memory!: Buffers<unknown>;
  private job!: Job;
  private probe!: Case;
  private cases: Case[] = [];
  private stopped = false;

  constructor(device: Device) {
    this.backend = device.backend as KernelBackend;
    this.selector = selectorOf(device);
    this.checker = new Checker(this.backend, this.selector);
  }

  async prepare(job: Job): Promise<void> {
    this.job = job;
    if (this.memory?.dtype !== job.dtype) {
      this.memory?.free();
      this.memory = new Buffers(this.backend, job.dtype);
    }
    this.cases = job.shapes.map((shape) => this.caseOf(shape));
    const kernels = new Set(this.cases.flatMap(({ plans }) => plans.flatMap(kernelsOf)));
    const probe = this.caseOf(job.probe);
    // The probe is there to check these kernels, not to add its own.
    const plans = probe.plans.filter((plan) => kernelsOf(plan).every((own) => kernels.has(own)));
    this.probe = { ...probe, plans };
    const { reference } = workloadNamed(job.workload);
    await Promise.all([
      buildAll(kernels),
      this.checker.warmUp(probe.posed, this.memory, reference),
    ]);
    // A slow device never gets to the top of a ladder.
    if (job.isLadder && this.backend.info.type === 'cpu') return;
    for (const { posed, plans } of this.cases) for (const plan of plans) this.live.for(posed, plan);
    await this.backend.synchronize?.();
  }

  async measure(best: readonly number[]): Promise<Times> {
    const { cases, job } = this;
    await this.check(this.probe, this.probe.plans);
    const times: Times = cases.map(({ plans }) => plans.map(() => Infinity));
    const order = [...cases.keys()].sort(
      (a, b) => product(cases[a].shape) - product(cases[b].shape),
    );
    const done: number[] = [];
    const isWorthTiming = (i: number): boolean => {
      const nearest = done[indexOfLeast(done.map((j) => distance(cases[i].shape, cases[j].shape)))];
      if (!job.entry || nearest === undefined) return true;
      const time = Math.min(...times[nearest]);
      const lag = time / best[nearest];
      const isLong = lag * best[i] > job.longestMs / (job.thorough.includes(i) ? 1 : 10);
      // A lag on a much smaller shape may be a fixed cost, which would not matter here.
      return !(lag > hopeless && isLong && time - best[nearest] > best[i]);
    };
    const runnable = order.filter((i) => cases[i].plans.length > 0);
    while (runnable.length > 0) {
      // Short shapes go several at once, which saves waiting for the device after each.
      const isShort = (i: number): boolean => times[i][0] < job.longestMs / 8;
      const count = job.isLadder || !done.slice(-1).every(isShort) ? 1 : together;
      const batch = runnable.splice(0, count).filter(isWorthTiming);
      await Promise.all(
        batch.map((i) => this.timeCase(cases[i], times[i], best[i], job.thorough.includes(i))),
      );
      done.push(...batch);
      if (job.isLadder && times[batch[0]][0] > job.longestMs) break;
    }
    return times;
  }

  stop(): void {
    this.stopped = true;
    this.memory?.free();
  }

  /** A job that was given up may still wake, and must not touch freed memory. */
  private get live(): Buffers<unknown> {
    if (this.stopped) throw new Error('it was stopped');
    return this.memory;
  }

  private caseOf(shape: Shape): Case {
    const { workload, dtype, entry } = this.job;
    const plain = pose(workloadNamed(workload), dtype, shape);
    const problem = { ...plain.problem, offsets: plain.problem.offsets.map(() => guard) };
    const planner = this.selector.planner(plain.stage);
    if (!entry) return { shape, posed: plain, plans: [planner.plan(problem)] };
    const options = optionsOf(this.selector.catalog, planner, [entry], problem);
    const plans = options.map(({ template, profile }) => {
      if (!planner.affords(template, problem, profile)) throw new Error('it is unrolled too far');
      return planner.plan(problem, { [template.name]: profile });
    });
    return { shape, posed: plain, plans };
  }

  private async timeCase(
    own: Case,
    times: number[],
    best: number,
    thorough: boolean,
  ): Promise<void> {
    const time = async (options: number[]): Promise<void> => {
      const plans = options.map((option) => own.plans[option]);
      await this.check(own, plans);
      const results = await Promise.all(plans.map((plan) => this.run(own.posed, plan)));
      for (const [i, option] of options.entries())
        times[option] = Math.min(times[option], results[i]);
    };
    const { entry, longestMs, repeats = 2 } = this.job;
    const all = [...times.keys()];
    const isSteady = (option: number): boolean => times[option] > longestMs / 10;
    await time([0]);
    // Any one short timing may be far too long.
    if (times[0] > promising * best && !isSteady(0)) await time([0]);
    if (entry && times[0] > (thorough ? 1.5 : 1) * promising * best) return;
    await time(all.slice(1));
    const limit = close * (thorough ? Math.min(...times) : Math.min(best, ...times));
    const finalists = all.filter((option) => times[option] <= limit);
    const rounds = finalists.every(isSteady)
      ? Math.ceil(repeats / 4)
      : thorough
        ? 2 * repeats
        : repeats;
    await time(Array.from({ length: rounds }, () => finalists).flat());
  }

  /** Checks each kernel the first time that it runs. */
  private async check({ posed }: Case, plans: readonly Plan<unknown>[]): Promise<void> {
    for (const plan of plans) {
      if (kernelsOf(plan).every((kernel) => this.checked.has(kernel))) continue;
      // A failed check ends the rig, so the kernel can count as checked from now on.
      for (const kernel of kernelsOf(plan)) this.checked.add(kernel);
      await this.checker.check(posed, plan, this.live, workloadNamed(this.job.workload).reference);
      if (this.backend.synchronize) continue;
      const buffers = this.live.for(posed, plan);
      for (const end = performance.now() + warmUpMs; performance.now() < end; ) {
        for (const launch of plan.launches) launch.run(buffers, false);
      }
    }
  }

  private async run(posed: Posed, plan: Plan<unknown>): Promise<number> {
    const buffers = this.live.for(posed, plan);
    const timings = await Promise.all(plan.launches.map((launch) => launch.run(buffers, true)));
    const time = sum((timings as Timing[]).map(({ start, end }) => end - start));
    if (time > 0 || (time === 0 && this.job.isLadder)) return time;
    throw new Error(`it timed at ${time} ms`);
  }
}

const kernelsOf = ({ launches }: Plan<unknown>): Kernel[] => launches.map(({ kernel }) => kernel);
