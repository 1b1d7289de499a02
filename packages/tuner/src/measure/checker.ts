import type { Selector } from '@lazuli/codegen';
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
import { outputSize, type Posed } from '../pose.ts';
import { type Buffers, guard } from './buffers.ts';
import type { Expected } from './reference.ts';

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
const mostOutputs = 2 ** 14;

/** What the first and the last `count` outputs should be. */
interface Ends {
  readonly count: number;
  readonly starts: readonly number[];
  readonly values: readonly (readonly Expected[])[];
}

/** A plan, and what it should give. */
export interface Check<Buffer> extends Ends {
  readonly posed: Posed;
  readonly plan: Plan<Buffer>;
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

function endsOf<Buffer>(posed: Posed, { element }: Buffers<Buffer>): Ends {
  const size = outputSize(posed);
  const each = Math.max(1, product(posed.shape) / size);
  const count = Math.ceil(Math.min(affordablePoints / each, mostOutputs, size) / 2);
  const starts = [0, size - count];
  const values = starts.map((start) =>
    Array.from({ length: count }, (_, i) => posed.workload.reference(posed, element, start + i)),
  );
  return { count, starts, values };
}

/** Runs a plan on poisoned memory, and throws unless it wrote the right values and nothing else. */
export class Checker<Buffer> {
  private readonly fill: PreparedStage<Buffer>;
  private readonly expected = new BoundedMap<Posed, Ends>(64);

  constructor(
    private readonly backend: KernelBackend<Buffer>,
    selector: Selector<Buffer>,
  ) {
    this.fill = selector.planner(fillStage).plan;
  }

  /** The plan whose kernel must be built first. */
  get plan(): Plan<Buffer> {
    return this.fillPlan(0, guard, poison);
  }

  /** Does the slow part of a check ahead of time, while another worker may have the device. */
  prepare(posed: Posed, plan: Plan<Buffer>, memory: Buffers<Buffer>): Check<Buffer> {
    const ends = this.expected.get(posed) ?? this.expected.set(posed, endsOf(posed, memory));
    return { ...ends, posed, plan };
  }

  async run(check: Check<Buffer>, memory: Buffers<Buffer>): Promise<void> {
    const { posed, plan, count, starts, values } = check;
    const { stage, problem, roles } = posed;
    const buffers = memory.for(posed, plan);
    const output = buffers[roles.indexOf(-1)];
    const scratch = buffers.slice(roles.length);
    const { dtype } = stage.buffers[roles.indexOf(-1)];
    const { bytes: width, array } = dtypeInfo[dtype];
    const size = outputSize(posed);

    this.fillBytes(output, 0, (size + 2 * guard) * width, poison);
    if (stage.kind === 'scatter') this.fillBytes(output, guard * width, size * width, 0);
    for (const [i, bytes] of plan.scratch.entries())
      this.fillBytes(scratch[i], 0, bytes + guard, poison);
    for (const launch of plan.launches) launch.run(buffers, false);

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

  private fillPlan(start: number, bytes: number, byte: number): Plan<Buffer> {
    const [dims, offsets] = [[Math.ceil(bytes / 4)], [start / 4]];
    return this.fill({ dims, offsets, strides: [1], scalars: [0x01010101 * byte] });
  }

  private fillBytes(buffer: Buffer, start: number, bytes: number, byte: number): void {
    for (const launch of this.fillPlan(start, bytes, byte).launches) {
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
