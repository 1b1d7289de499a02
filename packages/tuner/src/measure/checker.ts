import { keptAxes, type Selector } from '@lazuli/codegen';
import {
  BoundedMap,
  type DType,
  dtypeInfo,
  isBig,
  type Kernel,
  type KernelBackend,
  type MapStage,
  type Plan,
  type PreparedStage,
} from '@lazuli/core/backend';
import { product } from '../numbers.ts';
import { extentOf, type Posed } from '../pose.ts';
import { type Buffers, guard } from './buffers.ts';
import type { Expected, Reference } from './reference.ts';

/** A NaN in both float types, and every byte the same, so that it shows at any alignment. */
const poison = 0xff;

const fillStage: MapStage = {
  kind: 'map',
  rank: 1,
  buffers: [{ dtype: 'uint32', written: true }],
  accesses: [{ buffer: 0, steps: ['unit'], aligned: true }],
  body: { instructions: [{ op: 'scalar', dtype: 'uint32', word: 0 }], outputs: [0] },
  stores: [0],
};

/** The reference spends this many operations on a problem: on all its outputs, or on both ends. */
const affordablePoints = 2 ** 22;
const mostOutputs = 2 ** 15;

/** What the first and the last `count` outputs should be. */
interface Ends {
  readonly count: number;
  readonly starts: readonly number[];
  readonly values: readonly (readonly Expected[])[];
}

export async function buildAll(kernels: Iterable<Kernel>): Promise<void> {
  const unbuilt = [...kernels].filter(({ built }) => !built);
  await Promise.all(unbuilt.map(async (kernel) => kernel.buildAsync?.() ?? kernel.build()));
}

function matches(actual: number | bigint, { value, scale }: Expected, dtype: DType): boolean {
  if (dtypeInfo[dtype].kind === 'float') {
    return Math.abs(Number(actual) - value) <= scale * (dtype === 'float32' ? 1e-4 : 1e-12);
  }
  const wrapped = new dtypeInfo[dtype].array(1);
  wrapped[0] = isBig(dtype) ? BigInt(value) : value;
  return actual === wrapped[0];
}

/** Runs a plan on poisoned memory, and throws unless it wrote the right values and nothing else. */
export class Checker<Buffer> {
  private readonly fill: PreparedStage<Buffer>;
  private readonly expected = new BoundedMap<Posed, Ends>(32);

  constructor(
    private readonly backend: KernelBackend<Buffer>,
    selector: Selector<Buffer>,
  ) {
    this.fill = selector.planner(fillStage).plan;
  }

  async check(
    posed: Posed,
    plan: Plan<Buffer>,
    memory: Buffers<Buffer>,
    reference: Reference,
  ): Promise<void> {
    const { stage, problem, roles } = posed;
    const buffers = memory.for(posed, plan);
    const output = buffers[roles.indexOf(-1)];
    const scratch = buffers.slice(roles.length);
    const { dtype } = stage.buffers[roles.indexOf(-1)];
    const { bytes: width, array } = dtypeInfo[dtype];
    const size = extentOf(problem, stage.stores[0]);

    this.poison(output, (size + 2 * guard) * width);
    for (const [i, bytes] of plan.scratch.entries()) this.poison(scratch[i], bytes + guard);
    for (const launch of plan.launches) launch.run(buffers, false);

    const { count, starts, values } = this.expect(posed, memory, reference);
    const [guards, ends] = await Promise.all([
      Promise.all([
        this.read(output, 0, guard * width),
        this.read(output, (guard + size) * width, guard * width),
        ...plan.scratch.map((bytes, i) => this.read(scratch[i], bytes, guard)),
      ]),
      Promise.all(starts.map((start) => this.read(output, (guard + start) * width, count * width))),
    ]);
    if (guards.some((bytes) => bytes.some((byte) => byte !== poison))) {
      throw new Error('it wrote outside its buffers');
    }
    for (const [end, bytes] of ends.entries()) {
      for (const [i, actual] of new array(bytes.buffer).entries()) {
        const expected = values[end][i];
        if (matches(actual, expected, dtype)) continue;
        const sizes = problem.dims.join(' x ');
        throw new Error(`it gave ${actual} for ${expected.value} at sizes ${sizes}`);
      }
    }
  }

  /** Does the slow part of a check ahead of time, while another worker may have the device. */
  async warmUp(posed: Posed, memory: Buffers<Buffer>, reference: Reference): Promise<void> {
    this.expect(posed, memory, reference);
    await buildAll(this.fillPlan(guard).launches.map(({ kernel }) => kernel));
  }

  private expect(posed: Posed, memory: Buffers<Buffer>, reference: Reference): Ends {
    const known = this.expected.get(posed);
    if (known) return known;
    const { stage, problem } = posed;
    const size = extentOf(problem, stage.stores[0]);
    const folded = product(problem.dims.slice(keptAxes(stage)));
    const count = Math.ceil(Math.min(affordablePoints / folded, mostOutputs, size) / 2);
    const starts = [0, size - count];
    const values = starts.map((start) =>
      Array.from({ length: count }, (_, i) => reference(posed, memory.element, start + i)),
    );
    return this.expected.set(posed, { count, starts, values });
  }

  private fillPlan(bytes: number): Plan<Buffer> {
    const dims = [Math.ceil(bytes / 4)];
    return this.fill({ dims, offsets: [0], strides: [1], scalars: [0x01010101 * poison] });
  }

  private poison(buffer: Buffer, bytes: number): void {
    for (const launch of this.fillPlan(bytes).launches) {
      if (!launch.kernel.built) launch.kernel.build();
      launch.run([buffer], false);
    }
  }

  private async read(buffer: Buffer, offset: number, length: number): Promise<Uint8Array> {
    const into = new Uint8Array(length);
    if (this.backend.read) await this.backend.read(buffer, offset, into);
    else this.backend.readSync?.(buffer, offset, into);
    return into;
  }
}
