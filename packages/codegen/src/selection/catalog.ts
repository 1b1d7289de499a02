import type { DeviceInfo, PreparedStage, Problem, Profile, Stage } from '@lazuli/core/backend';
import type { KernelIR } from '../ir/index.ts';
import type { Tunable } from '../templates/tunable.ts';

/** What a set of profiles was tuned on. */
export interface DeviceIdentity extends DeviceInfo {
  readonly architecture?: string;
}

/** A template of any backend. Only its own backend knows what its target is. */
export type AnyTemplate = Tunable<Stage, Profile, unknown>;

/** How a profile spreads one problem over the device. */
export interface Spread {
  readonly groups: number;
  /** Groups that share each output. */
  readonly splits: number;
  readonly launches: number;
  /** Bytes that the launches hand to each other, apart from the results of splits. */
  readonly scratch: number;
}

/** One stage on one device, before anything learnt is applied. */
export interface Planner<Buffer = unknown> {
  readonly stage: Stage;
  /** Uses the defaults, unless a profile is forced. */
  readonly plan: PreparedStage<Buffer>;
  /** The templates that may run a problem. */
  able(problem: Problem): readonly AnyTemplate[];
  /** Whether a valid profile copies the stage's programs few enough times to compile quickly. */
  affords(template: AnyTemplate, problem: Problem, profile: Profile): boolean;
  /** These two are absent on a device with no workgroups. */
  spread?(template: AnyTemplate, problem: Problem, profile: Profile): Spread;
  describe?(template: AnyTemplate, problem: Problem, profile: Profile): KernelIR;
}

/** The kernels that a backend has to choose from. */
export interface Catalog<Buffer = unknown> {
  readonly device: DeviceIdentity;
  readonly target: unknown;
  readonly computeUnits: number;
  /** Whether aligned operands get kernels of their own. */
  readonly usesAlignment: boolean;
  readonly templates: readonly AnyTemplate[];
  planner(stage: Stage): Planner<Buffer>;
}
