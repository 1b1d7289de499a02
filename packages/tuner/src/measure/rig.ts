import { optionsOf, type Selector, transientKernels } from '@lazuli/codegen';
import type { Device } from '@lazuli/core';
import type { Kernel, KernelBackend, Plan } from '@lazuli/core/backend';
import { type Learnt, type Lesson, learn } from '../model/lesson.ts';
import { product } from '../numbers.ts';
import { type Posed, pose } from '../pose.ts';
import { rivalOf, selectorOf } from '../subject.ts';
import { type Shape, workloadNamed } from '../workloads.ts';
import { Buffers, guard } from './buffers.ts';
import { buildAll, type Check, Checker } from './checker.ts';
import type { Job, Times, Worker } from './job.ts';
import { climb, type Pick, race, survey, type Track } from './schedules.ts';
import { type Run, Stopwatch } from './stopwatch.ts';

interface Case {
  readonly shape: Shape;
  readonly posed: Posed;
  /** One for each option or rival. */
  readonly plans: readonly Plan<unknown>[];
  /** In a survey, a name for each option that is the same on every shape. */
  readonly labels: readonly string[];
}

/** An engine optimises WebAssembly in the background, once it has run for a while. */
const warmUpMs = 15;

const kernelsOf = ({ launches }: Plan<unknown>): Kernel[] => launches.map(({ kernel }) => kernel);

/** Builds, checks and times candidates on a device in this process, through the backend interface. */
export class Rig implements Worker {
  private readonly backend: KernelBackend;
  private readonly selector: Selector;
  private readonly checker: Checker<unknown>;
  private readonly stopwatch: Stopwatch;
  private readonly checked = new WeakSet<Kernel>();
  private memory!: Buffers<unknown>;
  private job!: Job;
  private cases: Case[] = [];
  /** The positions of the cases, from the smallest up. */
  private order: number[] = [];
  private checks: Check<unknown>[] = [];
  private stopped = false;

  /** With `sharesCache`, the kernels that it builds may not be kept on disk: the cache is the user's. */
  constructor(
    device: Device,
    private readonly sharesCache = true,
  ) {
    this.backend = device.backend as KernelBackend;
    this.selector = selectorOf(device);
    this.checker = new Checker(this.backend, this.selector);
    this.stopwatch = new Stopwatch(this.selector, () => this.live.spare);
  }

  async prepare(job: Job): Promise<void> {
    this.job = job;
    if (this.memory?.dtype !== job.dtype) {
      this.memory?.free();
      this.memory = new Buffers(this.backend, job.dtype);
    }
    const cases = job.shapes.map((shape, i) => this.caseOf(shape, i));
    this.cases = cases;
    this.order = [...cases.keys()].sort(
      (a, b) => product(cases[a].shape) - product(cases[b].shape),
    );
    const kernels = new Set(cases.flatMap(({ plans }) => plans.flatMap(kernelsOf)));
    if (this.sharesCache) for (const kernel of kernels) transientKernels.add(kernel);
    const helpers = [...this.stopwatch.plans, this.checker.plan].flatMap(kernelsOf);
    await buildAll([...kernels, ...helpers]);
    this.planChecks(kernels);
    // A slow device never gets to the top of a ladder.
    if ('isLadder' in job && this.backend.info.type === 'cpu') return;
    for (const { posed, plans } of cases) for (const plan of plans) this.live.for(posed, plan);
    await this.backend.synchronize?.();
  }

  async measure(best: readonly number[]): Promise<Times> {
    const { job, cases, order } = this;
    for (const check of this.checks.splice(0)) await this.check(check);
    const track: Track = { cases, order, best, time: (picks) => this.time(picks, best) };
    if ('entry' in job) return survey(job, track);
    return job.isLadder ? climb(job, track) : race(job, track);
  }

  learn(lesson: Lesson): Promise<Learnt[]> {
    return learn(lesson);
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

  private caseOf(shape: Shape, position: number): Case {
    const { job, selector } = this;
    const posed = pose(workloadNamed(job.workload), job.dtype, shape);
    const offsets = posed.stage.accesses.map(({ buffer }) => (buffer < 0 ? 0 : guard));
    const problem = { ...posed.problem, offsets };
    const planner = selector.planner(posed.stage);
    if ('rivals' in job) {
      const plans = job.rivals[position].map((rival) => planner.plan(problem, rival));
      return { shape, posed, plans, labels: [] };
    }
    const options = optionsOf(selector.catalog, planner, [job.entry], problem);
    const plans = options.map((option) => {
      if (planner.affords(option.template, problem, option.profile))
        return planner.plan(problem, rivalOf(option));
      throw new Error('it is unrolled too far');
    });
    const labels = options.map(({ variation }) => `${variation?.parameter} ${variation?.value}`);
    return { shape, posed, plans, labels };
  }

  /** Each new kernel is checked on the probe if that uses it, else on the smallest shape that does. */
  private planChecks(kernels: ReadonlySet<Kernel>): void {
    const { job, cases, order } = this;
    const unchecked = new Set([...kernels].filter((kernel) => !this.checked.has(kernel)));
    const probes = 'entry' in job ? [this.caseOf(job.probe, 0)] : [];
    this.checks = [];
    for (const { posed, plans } of [...probes, ...order.map((i) => cases[i])]) {
      for (const plan of plans) {
        const used = kernelsOf(plan);
        // The probe is there to check these kernels, not to add its own.
        if (!used.some((own) => unchecked.has(own)) || !used.every((own) => kernels.has(own)))
          continue;
        for (const kernel of used) unchecked.delete(kernel);
        this.checks.push(this.checker.prepare(posed, plan, this.live));
      }
    }
  }

  private async check(check: Check<unknown>): Promise<void> {
    const { posed, plan } = check;
    await this.checker.run(check, this.live);
    for (const kernel of kernelsOf(plan)) this.checked.add(kernel);
    if (this.backend.synchronize) return;
    const buffers = this.live.for(posed, plan);
    for (const end = performance.now() + warmUpMs; performance.now() < end;) {
      for (const launch of plan.launches) launch.run(buffers, false);
    }
  }

  /** Milliseconds for each pick. An untimed run first fills the caches, where that would show. */
  private async time(picks: readonly Pick[], best: readonly number[]): Promise<number[]> {
    const { job, cases } = this;
    const runs = picks.map(([i, j], at): Run => {
      const plan = cases[i].plans[j];
      const expected = best[i] < Infinity ? best[i] : 0;
      const isNewShape = picks[at - 1]?.[0] !== i;
      // Rivals must all start alike, however long they take.
      const warms = isNewShape
        ? 'rivals' in job || expected < job.longestMs / 8
        : 'rivals' in job && expected < job.longestMs / 25;
      return { plan, buffers: this.live.for(cases[i].posed, plan), leastMs: expected / 2, warms };
    });
    const times = await this.stopwatch.time(runs);
    const bad = times.find((time) => !(time > 0 || (time === 0 && 'isLadder' in job)));
    if (bad !== undefined) throw new Error(`it timed at ${bad} ms`);
    return times;
  }
}
