import type { NDArray } from './array.ts';
import type { ForcedProfiles } from './backend/interface.ts';
import { LazuliError, show } from './errors.ts';
import {
  Enqueued,
  type Evaluation,
  type KernelReport,
  type LaunchOptions,
  launchOptions,
} from './evaluation.ts';
import type { Node } from './graph/node.ts';
import { active } from './graph/recording.ts';
import { checkOptions, isPlainObject } from './options.ts';
import { type RunOptions, storeAll } from './plan/schedule.ts';
import { runTrials } from './plan/trials.ts';
import { checkArray } from './storage/handle.ts';

export type { Evaluation, KernelReport, LaunchOptions };

/** The options of `explain`, which `evaluate` takes too. */
export interface ExplainOptions {
  /** Profiles to force, by template name. Parameters left out keep their default. */
  profile?: ForcedProfiles;
}

/** The options of `evaluate`. */
export interface EvaluateOptions extends ExplainOptions, LaunchOptions {
  /**
   * Times every known profile on these exact problems, on spare outputs. Once `done` resolves, the
   * device uses the fastest whenever it meets them again.
   */
  tune?: boolean;
}

/** What `explain` gives. */
export interface Explanation {
  readonly kernels: readonly KernelReport[];
  /** Each kernel's template, profile, cost and source. `console.log` shows the same. */
  toString(): string;
}

function nodesOf(caller: string, arrays: NDArray | readonly NDArray[]): Node[] {
  if (!Array.isArray(arrays)) return [checkArray(caller, arrays).node];
  return Array.from(arrays, (array) => checkArray(caller, array).node);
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

const evaluateOptions = [...launchOptions, 'tune', 'profile'];

/** Enqueues the arrays' kernels now, sharing work between them. */
export function evaluate(
  arrays: NDArray | readonly NDArray[],
  options?: EvaluateOptions,
): Evaluation {
  checkOptions('evaluate', options, evaluateOptions);
  checkProfiles('evaluate', options?.profile);
  const nodes = nodesOf('evaluate', arrays);
  const evaluation = new Enqueued(nodes, options);
  const tune: RunOptions['tune'] = options?.tune
    ? (tuning, step) => evaluation.waitFor(runTrials(tuning, step))
    : undefined;
  const { profile, recompile } = options ?? {};
  evaluation.send('evaluate', options, () =>
    storeAll(nodes, { profile, observer: evaluation, dry: false, tune, recompile }),
  );
  if (active.capture) for (const { cell } of [arrays].flat()) active.capture.outputs.add(cell);
  return evaluation;
}

/** The kernels that `evaluate` would launch now. It compiles and runs nothing. */
export function explain(
  arrays: NDArray | readonly NDArray[],
  options?: ExplainOptions,
): Explanation {
  checkOptions('explain', options, ['profile']);
  checkProfiles('explain', options?.profile);
  const observer = new Enqueued([]);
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
