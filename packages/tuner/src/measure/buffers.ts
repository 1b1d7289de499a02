import { type DType, dtypeInfo, isBig, type KernelBackend, type Plan } from '@lazuli/core/backend';
import type { Posed } from '../pose.ts';
import { Random } from '../random.ts';
import { indexAt } from './index-references.ts';

/** Elements before and after every operand, and bytes after each scratch buffer. */
export const guard = 256;

/** Inputs repeat with this period. It is prime, so that no stride falls in step with it. */
const period = 65_521;
const inputShift = 7919;

const roundUp = (bytes: number): number => 2 ** Math.ceil(Math.log2(Math.max(bytes, 2 ** 16)));

function indices(bytes: number, axisLength: number): Uint8Array {
  const values = new Int32Array(bytes / 4);
  for (let i = guard; i < values.length; i++) values[i] = indexAt(i - guard, axisLength);
  return new Uint8Array(values.buffer);
}

/** The buffers that all of a worker's candidates share. They grow as needed. */
export class Buffers<Buffer> {
  private readonly held = new Map<string, { buffer: Buffer; bytes: number }>();
  private readonly pattern: Float64Array;

  constructor(
    private readonly backend: KernelBackend<Buffer>,
    readonly dtype: DType,
  ) {
    const random = new Random(1);
    const { kind } = dtypeInfo[dtype];
    this.pattern = Float64Array.from({ length: period }, () => {
      if (kind === 'float') return Math.fround(2 * random.unit() - 1);
      return Math.floor(7 * random.unit()) - (kind === 'signed' ? 3 : 0);
    });
  }

  /** A gather has no offset, and so counts from the start of the buffer. */
  readonly element = (input: number, address: number, pastGuard = true): number =>
    this.pattern[((pastGuard ? guard : 0) + address + input * inputShift) % period];

  get spare(): Buffer {
    return this.get('spare', 0, 0);
  }

  /** The stage's buffers, then the plan's scratch. */
  for({ stage, roles, sizes, axisLength }: Posed, plan: Plan<Buffer>): Buffer[] {
    const operands = roles.map((role, i) => {
      const width = dtypeInfo[stage.buffers[i].dtype].bytes;
      const [needed, margin] = [sizes[i] * width, 2 * guard * width];
      if (role < 0) return this.get(`output ${role}`, needed, margin);
      if (role === 0 && axisLength > 0)
        return this.get(`indices ${axisLength}`, needed, margin, (bytes) =>
          indices(bytes, axisLength),
        );
      return this.get(`input ${role}`, needed, margin, (bytes) => this.contents(role, bytes));
    });
    return [...operands, ...plan.scratch.map((bytes, i) => this.get(`scratch ${i}`, bytes, guard))];
  }

  free(): void {
    for (const { buffer } of this.held.values()) this.backend.free(buffer);
    this.held.clear();
  }

  private get(
    slot: string,
    needed: number,
    margin: number,
    contents?: (bytes: number) => Uint8Array,
  ): Buffer {
    const old = this.held.get(slot);
    if (old && old.bytes >= needed + margin + 4) return old.buffer;
    this.held.delete(slot);
    if (old) this.backend.free(old.buffer);
    const bytes = roundUp(needed) + margin + 64;
    const buffer = this.backend.allocate(bytes);
    this.held.set(slot, { buffer, bytes });
    if (contents) this.backend.write(buffer, contents(bytes));
    return buffer;
  }

  private contents(input: number, bytes: number): Uint8Array {
    const data = new Uint8Array(bytes);
    const values = new dtypeInfo[this.dtype].array(data.buffer);
    for (let i = 0; i < Math.min(period, values.length); i++) {
      const value = this.element(input, i - guard);
      values[i] = isBig(this.dtype) ? BigInt(value) : value;
    }
    for (let filled = period; filled < values.length; filled *= 2)
      values.copyWithin(filled, 0, filled);
    return data;
  }
}
