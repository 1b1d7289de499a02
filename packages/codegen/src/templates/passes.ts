import type { Problem, Profile, Stage } from '@lazuli/core/backend';
import type { Target } from '../driver.ts';
import type { Geometry, Template } from './template.ts';

/** One launch of several. Its variant says which of the template's kernels it runs. */
export interface Pass extends Geometry {
  /**
   * The buffer that each `frame.scratch(i)` stands for, as a place among the stage's buffers and the
   * scratch after them. It lets one kernel go back and forth between two buffers.
   */
  readonly roles?: readonly number[];
}

export interface Passes {
  /** The size in bytes of each temporary buffer. */
  readonly scratch: readonly number[];
  readonly passes: readonly Pass[];
}

/** A template whose groups exchange results. They do so between launches, and never wait. */
export interface MultiPass<S extends Stage = Stage, P extends Profile = Profile>
  extends Template<S, P> {
  passes(stage: S, problem: Problem, profile: P, target: Target): Passes;
}

/** The geometry of the whole is that of its last pass. */
export function multiPass<S extends Stage, P extends Profile>(
  template: Omit<MultiPass<S, P>, 'geometry'>,
): MultiPass<S, P> {
  return { ...template, geometry: (...args) => template.passes(...args).passes.at(-1) as Pass };
}

export const isMultiPass = (template: Template): template is MultiPass => 'passes' in template;
