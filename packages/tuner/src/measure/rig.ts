import { optionsOf, type Selector, transientKernels } from '@lazuli/codegen';
import type { Device } from '@lazuli/core';
import type { Kernel, KernelBackend, Plan } from '@lazuli/core/backend';
import { type Learnt, type Lesson, learn } from '../learn/lesson.ts';
import { median, product, sum } from '../numbers.ts';
import { type Posed, pose } from '../pose.ts';
import { selectorOf } from '../subject.ts';
import { type Shape, workloadNamed } from '../workloads.ts';
import { Buffers, guard } from './buffers.ts';
import { buildAll, type Check, Checker } from './checker.ts';
import { hopeless, type Job, type Race, type Survey, type Times, type Worker } from './job.ts';
import { type Run, Stopwatch } from './stopwatch.ts';

interface Case {
  readonly shape: Shape;
  readonly posed: Posed;
  /** One for each option or rival. */
  readonly plans: readonly Plan<unknown>[];
}

/** The positions of a case, and of one of its plans. */
type Pick = readonly [own: number, plan: number];

/** How far behind the best an entry may be, to have its variations timed, and to go on to long shapes. */
const lags = { quick: { varied: 1.7, long: 2.2 }, thorough: { varied: 3, long: hopeless } };
/** An engine optimises WebAssembly in the background, once it has run for a while. */
const warmUpMs = 15;

function distance(a: Shape, b: Shape): number {
  return sum([1, 2, 3, 4].map((i) => Math.log((a.at(-i) ?? 1) / (b.at(-i) ?? 1)) ** 2));
}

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
  private best: readonly number[] = [];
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
    const { job } = this;
    this.best = best;
    for (const check of this.checks.splice(0)) await this.check(check);
    if ('entry' in job) return this.survey(job);
    return job.isLadder ? this.climb(job) : this.race(job);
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
    const rivals =
      'rivals' in job
        ? job.rivals[position]
        : optionsOf(selector.catalog, planner, [job.entry], problem).map(
            ({ template, profile }) => {
              if (planner.affords(template, problem, profile)) return { [template.name]: profile };
              throw new Error('it is unrolled too far');
            },
          );
    return { shape, posed, plans: rivals.map((rival) => planner.plan(problem, rival)) };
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
    for (const end = performance.now() + warmUpMs; performance.now() < end; ) {
      for (const launch of plan.launches) launch.run(buffers, false);
    }
  }

  private untimed(): Times {
    return this.cases.map(({ plans }) => plans.map(() => Infinity));
  }

  private async climb({ longestMs }: Race): Promise<Times> {
    const times = this.untimed();
    for (const i of this.order) {
      await this.time([[i, 0]], times);
      if (times[i][0] > longestMs) break;
    }
    return times;
  }

  private async race(job: Race): Promise<Times> {
    const picks = this.order.flatMap((i) => this.cases[i].plans.map((_, j): Pick => [i, j]));
    const rounds = Array.from({ length: job.rounds }, () => this.untimed());
    for (const times of rounds) await this.time(picks, times);
    return rounds[0].map((own, i) => own.map((_, j) => median(rounds.map((times) => times[i][j]))));
  }

  private async survey({ shapes, thorough, longestMs }: Survey): Promise<Times> {
    const { best } = this;
    const allowed = thorough ? lags.thorough : lags.quick;
    const times = this.untimed();
    const done: number[] = [];
    // A small lag may be a fixed cost, which would not matter on a long shape.
    const lagOf = (i: number): number =>
      times[i][0] - best[i] > longestMs / 50 ? times[i][0] / best[i] : 1;
    const isWorthTiming = (i: number): boolean => {
      if (done.length === 0 || best[i] === Infinity) return true;
      const near = done.map((j) => [distance(shapes[i], shapes[j]), lagOf(j)]);
      near.sort((a, b) => a[0] - b[0]);
      return near
        .slice(0, 3)
        .some(([, lag]) => lag < allowed.long || lag * best[i] < longestMs / 10);
    };
    const waiting = this.order.filter((i) => times[i].length > 0);
    while (waiting.length > 0) {
      // Short shapes go many at once, which saves waiting for the device after each.
      const last = done.length > 0 ? times[done[done.length - 1]][0] : 0;
      const count = last < longestMs / 16 ? 16 : last < longestMs ? 4 : 1;
      const batch = waiting.splice(0, count).filter(isWorthTiming);
      await this.time(
        batch.map((i) => [i, 0]),
        times,
      );
      done.push(...batch);
    }
    // Variations mostly mend a poor spread over the device, which a long run seldom has.
    const isPromising = (i: number): boolean =>
      times[i][0] < best[i] * (thorough || best[i] < longestMs / 5 ? allowed.varied : 1.3);
    const variations = (i: number): Pick[] => times[i].slice(1).map((_, j) => [i, j + 1]);
    await this.time(done.filter(isPromising).flatMap(variations), times);
    return times;
  }

  /** A short plan runs twice in a row, as its first run fills the caches. */
  private async time(picks: readonly Pick[], times: Times): Promise<void> {
    const { job, cases } = this;
    const expected = (i: number): number => (this.best[i] < Infinity ? this.best[i] : 0);
    const repeated = picks.flatMap((pick) =>
      expected(pick[0]) < job.longestMs / 5 ? [pick, pick] : [pick],
    );
    const runs = repeated.map(([i, j]): Run => {
      const plan = cases[i].plans[j];
      return { plan, buffers: this.live.for(cases[i].posed, plan), leastMs: expected(i) / 2 };
    });
    for (const [at, time] of (await this.stopwatch.time(runs)).entries()) {
      if (!(time > 0 || (time === 0 && 'isLadder' in job)))
        throw new Error(`it timed at ${time} ms`);
      const [i, j] = repeated[at];
      times[i][j] = Math.min(times[i][j], time);
    }
  }
}
