import {
  BoundedMap,
  type Kernel,
  type Launch,
  type PreparedStage,
  type Problem,
  type Profile,
  type Stage,
} from '@lazuli/core/backend';
import type { Driver } from './driver.ts';
import { buildFinish, finishGeometry, finishGroupSize } from './templates/finish.ts';
import { Frame, type WordSource } from './templates/frame.ts';
import { selectTemplate, templates } from './templates/select.ts';
import { type Geometry, type Template, widenedBytes } from './templates/template.ts';
import { checkForced, resolveProfile } from './templates/tunable.ts';

/** A kernel, and where its arguments come from. */
interface Bound<Compiled> {
  readonly kernel: Compiled;
  readonly words: readonly WordSource[];
  readonly bindings: readonly number[];
}

const noScratch: readonly number[] = [];

/** Equal for launches that can share a kernel. */
function variantKey(
  all: readonly Template[],
  template: Template,
  profile: Profile,
  variant: number,
): number {
  let key = variant;
  for (const name of template.compiled) {
    const values = template.space[name];
    key = key * values.length + values.indexOf(profile[name]);
  }
  return key * all.length + all.indexOf(template);
}

/** A backend's `prepare`, from its driver and the shared templates. */
export function createPreparer<Buffer, Compiled extends Kernel>(
  driver: Driver<Buffer, Compiled>,
): (stage: Stage) => PreparedStage<Buffer> {
  const { target, templates: vendors = [] } = driver;
  const all = [...templates, ...vendors];
  const templateNames = all.map(({ name }) => name);
  const bySource = new BoundedMap<string, Compiled>(512);

  function generate(stage: Stage, name: string, build: (frame: Frame) => number): Bound<Compiled> {
    const frame = new Frame(stage);
    const ir = frame.kernel(name.replaceAll('-', '_'), () => build(frame));
    const source = driver.print(ir);
    const kernel = bySource.get(source) ?? bySource.set(source, driver.createKernel(source, ir));
    return { kernel, words: frame.words, bindings: frame.bindings };
  }

  function launchOf(
    template: string,
    profile: Profile,
    bound: Bound<Compiled>,
    problem: Problem,
    geometry: Geometry,
  ): Launch<Buffer> {
    return {
      template,
      profile,
      kernel: bound.kernel,
      run(buffers, timed) {
        const words = bound.words.map(
          ({ list, at }) => (list === 'extras' ? geometry.extras : problem[list])[at],
        );
        const used = bound.bindings.map((position) => buffers[position]);
        return driver.launch(bound.kernel, used, words, geometry.groups, timed);
      },
    };
  }

  return (stage) => {
    const variants = new BoundedMap<number, Bound<Compiled>>(32);
    let finish: Bound<Compiled> | undefined;
    return (problem, forced) => {
      if (forced) checkForced(forced, templateNames);
      const template = selectTemplate(stage, problem, target, vendors, forced);
      const profile = resolveProfile(template, stage, problem, target, forced);
      const geometry = template.geometry(stage, problem, profile, target);
      const key = variantKey(all, template, profile, geometry.variant);
      const bound =
        variants.get(key) ??
        variants.set(
          key,
          generate(stage, template.name, (frame) =>
            template.build(frame, profile, geometry.variant),
          ),
        );
      const first = launchOf(template.name, profile, bound, problem, geometry);
      const { partials } = geometry;
      const reducer = partials && template.reducer?.(stage);
      if (!partials || !reducer) return { scratch: noScratch, launches: [first] };

      const groupSize = finishGroupSize(target);
      finish ??= generate(stage, 'finish', (frame) => buildFinish(frame, reducer, groupSize));
      const second = launchOf(
        'finish',
        { groupSize },
        finish,
        problem,
        finishGeometry(stage, problem, partials, target),
      );
      const scratch = reducer.dtypes.map(
        (dtype) => partials.splits * partials.splitPitch * widenedBytes(dtype),
      );
      return { scratch, launches: [first, second] };
    };
  };
}
