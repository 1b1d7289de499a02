import {
  type AnyTemplate,
  choose,
  type Entry,
  type Option,
  optionsOf,
  type Planner,
  Selector,
} from '@lazuli/codegen';
import { type Device, type DType, LazuliError } from '@lazuli/core';
import { dtypeInfo, type KernelBackend, type Problem, show } from '@lazuli/core/backend';
import type { JobBase, Rival } from './measure/job.ts';
import { product, sum } from './numbers.ts';
import { outputSize, type Posed, pose } from './pose.ts';
import type { Random } from './random.ts';
import { type Shape, type Workload, workloads } from './workloads.ts';

export function selectorOf(device: Device): Selector {
  const { backend } = device ?? {};
  if (!backend) throw new LazuliError('Expected a device, such as cpu() or await opencl() gives');
  const { tuning } = backend as KernelBackend;
  if (tuning instanceof Selector) return tuning;
  throw new LazuliError(`${device} has no templates to tune`);
}

export function templateNamed({ catalog }: Selector, name: string): AnyTemplate {
  const template = catalog.templates.find((known) => known.name === name);
  if (template) return template;
  const names = catalog.templates.map((known) => known.name).join(', ');
  throw new LazuliError(`This device has no template ${show(name)}, only ${names}`);
}

export const rivalOf = ({ template, profile }: Option): Rival => ({ [template.name]: profile });

/** The sizes worth timing on a device. */
export interface Range {
  /** In points of the iteration space. */
  readonly least: number;
  readonly most: number;
  /** In any one operand. */
  readonly elements: number;
}

/** One class of stage on one device, and the shapes that fall in it. */
export class Subject {
  readonly name: string;
  readonly weight: number;
  /** Added to two times before they are compared, as every call costs this much on the host. */
  readonly overheadMs: number;
  /** Small, but with several blocks of any usual size and ragged edges on all sides. */
  readonly probe: Shape;

  /** With no `alignment`, the device treats both alike. */
  constructor(
    readonly selector: Selector,
    readonly workload: Workload,
    readonly dtype: DType,
    private readonly alignment: 'aligned' | 'ragged' | undefined,
  ) {
    const sizes = workload.rank === 1 ? [30_004] : [132, 140, 524].slice(0, workload.rank);
    this.probe = sizes.map((size) => (alignment === 'aligned' ? size : size + 1));
    this.name = selector.classOf(this.pose(this.probe).stage);
    this.overheadMs = selector.catalog.device.type === 'cpu' ? 0.003 : 0.006;
    this.weight = workload.weights[alignment ?? 'aligned'];
  }

  pose(shape: Shape): Posed {
    return pose(this.workload, this.dtype, shape);
  }

  planned(shape: Shape): [Planner, Problem] {
    const { stage, problem } = this.pose(shape);
    return [this.selector.planner(stage), problem];
  }

  able(shape: Shape): readonly AnyTemplate[] {
    const [planner, problem] = this.planned(shape);
    return planner.able(problem);
  }

  isBatch(shape: Shape): boolean {
    return shape.length > this.workload.rank;
  }

  options(entries: readonly Entry[], shape: Shape, varying = true): Option[] {
    const [planner, problem] = this.planned(shape);
    return optionsOf(this.selector.catalog, planner, entries, problem, varying);
  }

  /** What a portfolio picks. Its kernels have all been built, so none is printed to see that it can be. */
  choice(entries: readonly Entry[], shape: Shape): Option | undefined {
    const [planner, problem] = this.planned(shape);
    return choose(this.selector.catalog, { ...planner, affords: () => true }, entries, problem);
  }

  job(shapes: readonly Shape[], longestMs: number): JobBase {
    const { workload, dtype, probe } = this;
    return { workload: workload.name, dtype, probe, shapes, longestMs, share: this.weight + 0.25 };
  }

  /** In the workload's unit. */
  work(shape: Shape): number {
    if (this.workload.unit === 'flops') return 2 * product(shape);
    const { stage, sizes } = this.pose(shape);
    return sum(sizes.map((size, i) => size * dtypeInfo[stage.buffers[i].dtype].bytes));
  }

  /** Ever larger cubes, by which to find how much the device does in a given time. */
  ladder(elements: number): Shape[] {
    const shapes: Shape[] = [];
    for (let points = 2 ** 12; ; points *= 4) {
      const side = 4 * Math.round(points ** (1 / this.workload.rank) / 4);
      const shape = this.probe.map(() => (this.alignment === 'ragged' ? side - 1 : side));
      if (!this.fits(shape, elements)) return shapes;
      shapes.push(shape);
    }
  }

  /** `batches` is the chance of a batch. Those need kernels of their own, which a search can do without. */
  sample(random: Random, { least, most, elements }: Range, batches: number, near?: Shape): Shape {
    const isBatch = this.workload.sampleBatch !== undefined && random.chance(batches);
    const { workload, selector } = this;
    for (let attempt = 0; attempt < 10_000; attempt++) {
      const sizes =
        near && attempt < 20
          ? near.map((size) => size * random.size(1 / 1.5, 1.5))
          : ((isBatch && workload.sampleBatch) || workload.sample)(
              random,
              most ** (1 / workload.rank),
            );
      const shape = this.rounded(sizes, random);
      // Short sides leave most of a kernel idle, so they take longer than their points say.
      const effort = product(shape.map((size) => Math.max(size, shape.length > 2 ? 16 : 1)));
      if (product(shape) < least || effort > most) continue;
      if (!this.fits(shape, elements)) continue;
      const isOwn = selector.classOf(this.pose(shape).stage) === this.name;
      if (isOwn && this.able(shape).length > 0) return shape;
    }
    return this.probe;
  }

  private fits(shape: Shape, elements: number): boolean {
    const sizes = [...this.workload.inputs(shape), shape.slice(0, -1)].map(product);
    if (Math.max(...sizes) > elements) return false;
    return outputSize(this.pose(shape)) <= elements;
  }

  /** Real sizes are often round numbers, which fill their blocks exactly. */
  private rounded(sizes: readonly number[], random: Random): Shape {
    const ragged = this.alignment ? this.alignment === 'ragged' : random.chance(0.3);
    return sizes.map((size) => {
      if (size < 2 && this.workload.hasOnes) return 1;
      const bits = random.pick([1, 2, 3, 30]);
      const step = Math.max(4, 2 ** (Math.floor(Math.log2(size)) + 1 - bits));
      return step * Math.max(1, Math.round(size / step)) + (ragged ? random.pick([-1, 1]) : 0);
    });
  }
}

/** Every class of a dtype that has a workload, or those that any of `templates` serves. */
export function subjectsOf(
  selector: Selector,
  dtype: DType,
  templates?: readonly string[],
): Subject[] {
  const wanted = templates?.map((name) => templateNamed(selector, name));
  const alignments = selector.catalog.usesAlignment
    ? (['aligned', 'ragged'] as const)
    : [undefined];
  return workloads
    .filter(({ suits }) => suits?.(dtype, selector.catalog) ?? true)
    .flatMap((workload) => alignments.map((kind) => new Subject(selector, workload, dtype, kind)))
    .filter(({ weight }) => weight > 0)
    .filter((subject) =>
      subject.able(subject.probe).some((able) => wanted?.includes(able) ?? true),
    );
}
