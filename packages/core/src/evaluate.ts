import type { NDArray } from './array.ts';
import type { ForcedProfiles, Launch, Profile, Timing } from './backend/interface.ts';
import type { Problem, Stage } from './backend/stage.ts';
import { LazuliError, show } from './errors.ts';
import { checkArray } from './graph/handle.ts';
import type { Node } from './graph/node.ts';
import { checkOptions, isPlainObject } from './options.ts';
import { costOf } from './plan/cost.ts';
import { type Observer, storeAll } from './plan/schedule.ts';
import type { TimingListener } from './runtime/queue.ts';

/** One launch. A step of several launches has all its `bytes` and `flops` on the first. */
export interface KernelReport {
  readonly template: string;
  readonly profile: Profile;
  readonly source: string;
  /** The least that it must read and write. */
  readonly bytes: number;
  readonly flops: number;
  /** With the `timing` option, set by the time that `done` resolves. */
  readonly timing?: Timing;
}

export interface ExplainOptions {
  /** Profiles to force, by template name. Parameters left out keep their default. */
  profile?: ForcedProfiles;
}

export interface EvaluateOptions extends ExplainOptions {
  /** Records each kernel's times on the device's clock. */
  timing?: boolean;
  /**
   * Times every known profile on these exact problems, on spare outputs. Once `done` resolves, the
   * device uses the fastest whenever it meets them again.
   */
  tune?: boolean;
}

export interface Evaluation {
  /** Resolves when the arrays are computed, and rejects if one could not be. */
  readonly done: Promise<void>;
  readonly kernels: readonly KernelReport[];
}

export interface Explanation {
  readonly kernels: readonly KernelReport[];
  toString(): string;
}

interface Observed {
  readonly launch: Launch<unknown>;
  readonly stage: Stage;
  readonly problem: Problem;
  timing?: Timing;
}

function reportsOf(observed: readonly Observed[]): KernelReport[] {
  return observed.map((entry, i) => {
    const { launch, stage, problem } = entry;
    const cost =
      observed[i - 1]?.problem === problem ? { bytes: 0, flops: 0 } : costOf(stage, problem);
    return {
      template: launch.template,
      profile: launch.profile,
      source: launch.kernel.source,
      ...cost,
      get timing() {
        return entry.timing;
      },
    };
  });
}

function nodesOf(caller: string, arrays: NDArray | readonly NDArray[]): Node[] {
  if (!Array.isArray(arrays)) return [checkArray(caller, arrays).node];
  return arrays.map((array) => checkArray(caller, array).node);
}

function checkProfiles(caller: string, profile: unknown): void {
  if (
    profile === undefined ||
    (isPlainObject(profile) && Object.values(profile).every(isPlainObject))
  )
    return;
  throw new LazuliError(
    `${caller}: profile gives parameters by template name, as in { gemm: { splits: 4 } }, not ${show(profile)}`,
  );
}

/** Most callers never look at the result, so its parts are made on demand. */
class Enqueued implements Evaluation, Observer {
  readonly #observed: Observed[] = [];
  readonly #timings: Promise<void>[] = [];
  #done: Promise<void> | undefined;
  #kernels: KernelReport[] | undefined;
  readonly #nodes: readonly Node[];
  readonly #timed: boolean;

  constructor(nodes: readonly Node[], timed: boolean) {
    this.#nodes = nodes;
    this.#timed = timed;
  }

  get done(): Promise<void> {
    this.#done ??= this.#finish();
    return this.#done;
  }

  get kernels(): readonly KernelReport[] {
    this.#kernels ??= reportsOf(this.#observed);
    return this.#kernels;
  }

  observe(launch: Launch<unknown>, stage: Stage, problem: Problem): TimingListener | undefined {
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

  async #finish(): Promise<void> {
    for (const device of new Set(this.#nodes.map((node) => node.device))) {
      device.checkOpen();
      const own = this.#nodes.filter((node) => node.device === device);
      await device.queue.synchronize(own.flatMap((node) => node.allocation ?? []));
    }
    if (this.#timings.length > 0) await Promise.all(this.#timings);
  }
}

const evaluateOptions = ['timing', 'tune', 'profile'];

/** Enqueues the arrays' kernels now, sharing work between them. */
export function evaluate(
  arrays: NDArray | readonly NDArray[],
  options?: EvaluateOptions,
): Evaluation {
  checkOptions('evaluate', options, evaluateOptions);
  checkProfiles('evaluate', options?.profile);
  const nodes = nodesOf('evaluate', arrays);
  const evaluation = new Enqueued(nodes, options?.timing === true);
  const onTrials = options?.tune ? evaluation.waitFor.bind(evaluation) : undefined;
  storeAll(nodes, { profile: options?.profile, observer: evaluation, dry: false, onTrials });
  return evaluation;
}

/** The kernels that `evaluate` would launch now. It compiles and runs nothing. */
export function explain(
  arrays: NDArray | readonly NDArray[],
  options?: ExplainOptions,
): Explanation {
  checkOptions('explain', options, ['profile']);
  checkProfiles('explain', options?.profile);
  const observer = new Enqueued([], false);
  storeAll(nodesOf('explain', arrays), { profile: options?.profile, observer, dry: true });
  const { kernels } = observer;
  const text = (): string =>
    kernels
      .map((kernel, i) => `Kernel ${i + 1} of ${kernels.length}: ${describe(kernel)}`)
      .join('\n') || 'No kernels to run';
  return Object.defineProperties(
    { kernels },
    {
      toString: { value: text },
      [Symbol.for('nodejs.util.inspect.custom')]: { value: text },
    },
  );
}

function describe({ template, profile, bytes, flops, source }: KernelReport): string {
  const parameters = Object.entries(profile).map(([name, value]) => `${name}=${value}`);
  const cost = `${bytes.toLocaleString('en')} bytes, ${flops.toLocaleString('en')} flops`;
  return `${template} (${parameters.join(', ')}), ${cost}\n${source.replace(/^(?=.)/gm, '    ')}`;
}
