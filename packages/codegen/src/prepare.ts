import {
  BoundedMap,
  type Kernel,
  type Launch,
  type Problem,
  type Profile,
  type ScalarProgram,
  type Stage,
} from '@lazuli/core/backend';
import type { Driver } from './driver.ts';
import type { Value } from './ir/index.ts';
import { reusingLast } from './reuse.ts';
import type { Catalog, DeviceIdentity, Planner } from './selection/catalog.ts';
import { buildClear, clearGeometry } from './templates/clear.ts';
import { buildFinish, finishGeometry, finishGroupSize } from './templates/finish.ts';
import { Frame, type WordSource } from './templates/frame.ts';
import { isMultiPass } from './templates/passes.ts';
import { ableTemplates, optionalTemplates, selectTemplate, templates } from './templates/select.ts';
import {
  affordableCopies,
  type Geometry,
  type Template,
  widenedBytes,
} from './templates/template.ts';
import { checkForced, resolveProfile } from './templates/tunable.ts';

/** A kernel, and where its arguments come from. */
interface Bound<Compiled> {
  readonly kernel: Compiled;
  readonly words: readonly WordSource[];
  readonly bindings: readonly number[];
  /** Whether it copies the stage's programs few enough times to compile quickly. */
  readonly affordable: boolean;
  /** The kernel that goes before it, made on first use. */
  pack?: Bound<Compiled>;
}

/** Counts the copies of each program that the driver's compiler will inline. */
class CountingFrame extends Frame {
  readonly copies = new Map<ScalarProgram, number>();

  override compute(program: ScalarProgram, leaves: readonly Value[][]): Value[][] {
    this.copies.set(program, (this.copies.get(program) ?? 0) + leaves[0].length);
    return super.compute(program, leaves);
  }
}

/** An epilogue runs once, outside the loop that takes the time, so it may be unrolled further. */
const epilogueAllowance = 8;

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

/** A backend's kernels, from its driver and the shared templates. */
export function catalogOf<Buffer, Compiled extends Kernel>(
  driver: Driver<Buffer, Compiled>,
  device: DeviceIdentity,
): Catalog<Buffer> {
  const { target } = driver;
  const vendors = [...(driver.templates ?? []), ...optionalTemplates];
  const all = [...templates, ...vendors];
  const templateNames = all.map(({ name }) => name);
  const bySource = new BoundedMap<string, Compiled>(512);

  function generate(stage: Stage, name: string, build: (frame: Frame) => number): Bound<Compiled> {
    const frame = new CountingFrame(stage, target);
    const ir = frame.kernel(name.replaceAll('-', '_'), () => build(frame));
    const source = driver.print(ir);
    const kernel = bySource.get(source) ?? bySource.set(source, driver.createKernel(source, ir));
    const affordable = [...frame.copies].every(([program, copies]) => {
      const allowance =
        program === stage.body && stage.kind !== 'map' && stage.kind !== 'scan'
          ? epilogueAllowance
          : 1;
      return copies <= Math.max(1, allowance * affordableCopies(program, target));
    });
    return { kernel, words: frame.words, bindings: frame.bindings, affordable };
  }

  function launchOf(
    template: string,
    profile: Profile,
    bound: Bound<Compiled>,
    problem: Problem,
    geometry: Geometry,
  ): Launch<Buffer> {
    const words = bound.words.map(
      ({ list, at }) => (list === 'extras' ? geometry.extras : problem[list])[at],
    );
    return {
      template,
      profile,
      kernel: bound.kernel,
      run(buffers, timed) {
        const used = bound.bindings.map((position) => buffers[position]);
        return driver.launch(bound.kernel, used, words, geometry.groups, timed);
      },
    };
  }

  function planner(stage: Stage): Planner<Buffer> {
    const variants = new BoundedMap<number, Bound<Compiled>>(128);
    let finish: Bound<Compiled> | undefined;
    let clear: Bound<Compiled> | undefined;

    function bind(template: Template, profile: Profile, { variant }: Geometry): Bound<Compiled> {
      const key = variantKey(all, template, profile, variant);
      return (
        variants.get(key) ??
        variants.set(
          key,
          generate(stage, template.name, (frame) => template.build(frame, profile, variant)),
        )
      );
    }

    const plan: Planner<Buffer>['plan'] = (problem, forced) => {
      if (forced) checkForced(forced, templateNames);
      const template = selectTemplate(stage, problem, target, vendors, forced);
      const profile = resolveProfile(template, stage, problem, target, forced);
      if (isMultiPass(template)) {
        const { scratch, passes } = template.passes(stage, problem, profile, target);
        const launches = passes.map((pass) => {
          const bound = bind(template, profile, pass);
          const bindings = bound.bindings.map(
            (place) => pass.roles?.[place - stage.buffers.length] ?? place,
          );
          return launchOf(template.name, profile, { ...bound, bindings }, problem, pass);
        });
        return { scratch, launches };
      }
      const geometry = template.geometry(stage, problem, profile, target);
      const bound = bind(template, profile, geometry);
      const launches = [launchOf(template.name, profile, bound, problem, geometry)];
      if (stage.kind === 'map' && stage.guard !== undefined) {
        clear ??= generate(stage, 'clear', buildClear);
        launches.unshift(launchOf('clear', {}, clear, problem, clearGeometry));
      }
      const { partials, packing, variant } = geometry;
      if (!partials && !packing) return { scratch: noScratch, launches };

      const scratch: number[] = [];
      const reducer = template.reducer?.(stage);
      if (partials && reducer) {
        const groupSize = finishGroupSize(target);
        finish ??= generate(stage, 'finish', (frame) => buildFinish(frame, reducer, groupSize));
        launches.push(
          launchOf(
            'finish',
            { groupSize },
            finish,
            problem,
            finishGeometry(stage, problem, partials, target),
          ),
        );
        scratch.push(
          ...reducer.dtypes.map(
            (dtype) => partials.splits * partials.splitPitch * widenedBytes(dtype),
          ),
        );
      }
      const { buildPack } = template;
      if (packing && buildPack) {
        bound.pack ??= generate(stage, 'pack', (frame) => buildPack(frame, profile, variant));
        launches.unshift(
          launchOf('pack', profile, bound.pack, problem, { ...geometry, groups: packing.groups }),
        );
        scratch.push(packing.bytes);
      }
      return { scratch, launches };
    };

    return {
      stage,
      plan: reusingLast(plan),
      able: (problem) => ableTemplates(stage, problem, target, vendors),
      affords: (template: Template, problem, profile) =>
        bind(template, profile, template.geometry(stage, problem, profile, target)).affordable,
      describe(template: Template, problem, profile) {
        const { variant } = template.geometry(stage, problem, profile, target);
        const frame = new Frame(stage, target);
        return frame.kernel(template.name, () => template.build(frame, profile, variant));
      },
      spread(template: Template, problem, profile) {
        if (isMultiPass(template)) {
          const { scratch, passes } = template.passes(stage, problem, profile, target);
          const { groups } = passes[passes.length - 1];
          const bytes = scratch.reduce((sum, own) => sum + own, 0);
          return { groups, splits: 1, launches: passes.length, scratch: bytes };
        }
        const { groups, partials, packing } = template.geometry(stage, problem, profile, target);
        const launches = 1 + (partials ? 1 : 0) + (packing ? 1 : 0);
        return { groups, splits: partials?.splits ?? 1, launches, scratch: packing?.bytes ?? 0 };
      },
    };
  }

  const { computeUnits } = target;
  return { device, target, computeUnits, usesAlignment: true, templates: all, planner };
}
