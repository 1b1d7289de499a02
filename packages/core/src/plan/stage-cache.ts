import type { KernelBackend, PreparedStage } from '../backend/interface.ts';
import type { Access, Instruction, ScalarProgram, Stage } from '../backend/stage.ts';
import { BoundedMap } from '../bounded-map.ts';
import { dtypeInfo, dtypes } from '../dtype.ts';
import { type OpName, ops, type ReductionName } from '../op-table.ts';
import { padding } from '../runtime/pool.ts';
import { controls, instructionLength, opCodes, opNames } from './codes.ts';
import type { Layout } from './layout.ts';
import type { Program } from './program.ts';
import type { Trace } from './trace.ts';

export interface CachedStage {
  readonly key: Int32Array;
  readonly stage: Stage;
  readonly prepared: PreparedStage<unknown>;
}

const stepNames = ['zero', 'unit', 'any'] as const;
const stepCode = (stride: number): number => (stride === 0 || stride === 1 ? stride : 2);

/** Finds the stage of a trace, and prepares each distinct one once. */
export class StageCache {
  private readonly byHash = new BoundedMap<number, CachedStage>(1024);
  /** Reused, so that a hit allocates nothing. */
  private key = new Int32Array(1024);
  private length = 0;

  get(backend: KernelBackend, trace: Trace, layout: Layout): CachedStage {
    this.encode(trace, layout);
    const hash = this.hash();
    const cached = this.byHash.get(hash);
    if (cached && this.matches(cached.key)) return cached;
    const key = this.key.slice(0, this.length);
    const stage = stageOf(trace, layout);
    return this.byHash.set(hash, { key, stage, prepared: backend.prepare(stage) });
  }

  /** Covers all that `stageOf` reads. */
  private encode(trace: Trace, layout: Layout): void {
    const { contraction, buffers, bufferOf } = trace;
    const { dims, strides } = layout.problem;
    this.length = 0;
    this.put(contraction ? (opCodes.get(contraction.op) as number) : -1);
    this.put((contraction?.precision === 'ieee' ? 2 : 0) + (layout.swapped ? 1 : 0));
    this.put(trace.folds.length);
    this.put(dims.length);
    this.put(layout.reducedRank);
    this.put(buffers.length);
    for (let i = 0; i < buffers.length; i++) this.put(dtypeInfo[buffers[i].dtype].code);
    this.put(bufferOf.length);
    for (let access = 0; access < bufferOf.length; access++) {
      this.put(2 * bufferOf[access] + (isAligned(trace, layout, access) ? 1 : 0));
    }
    for (let i = 0; i < strides.length; i++) this.put(stepCode(strides[i]));
    this.putProgram(trace.body);
    if (trace.producer) this.putProgram(trace.producer);
  }

  private putProgram({ code, outputs }: Program): void {
    this.putAll(code);
    this.putAll(outputs);
  }

  private putAll(tokens: readonly number[]): void {
    this.put(tokens.length);
    const { length } = this;
    const key = this.roomFor(tokens.length);
    for (let i = 0; i < tokens.length; i++) key[length + i] = tokens[i];
    this.length += tokens.length;
  }

  private put(token: number): void {
    this.roomFor(1)[this.length++] = token;
  }

  private roomFor(count: number): Int32Array {
    if (this.length + count > this.key.length) {
      const longer = new Int32Array(2 * (this.length + count));
      longer.set(this.key);
      this.key = longer;
    }
    return this.key;
  }

  /** Thirty bits stay a small integer in every engine. A collision only evicts the other entry. */
  private hash(): number {
    const { key, length } = this;
    let hash = 0;
    for (let i = 0; i < length; i++) hash = Math.imul(hash ^ key[i], 0x9e3779b1) ^ (hash >>> 15);
    return hash >>> 2;
  }

  private matches(other: Int32Array): boolean {
    const { key, length } = this;
    if (other.length !== length) return false;
    for (let i = 0; i < length; i++) if (key[i] !== other[i]) return false;
    return true;
  }
}

function isAligned(trace: Trace, { problem }: Layout, access: number): boolean {
  const buffer = trace.bufferOf[access];
  if (buffer < 0 || problem.offsets[access] % 4 !== 0) return false;
  const { allocation } = trace.buffers[buffer];
  if (allocation?.sharing === 'borrowed' && allocation.capacity % padding !== 0) return false;
  const rank = problem.dims.length;
  let units = 0;
  for (let axis = 0; axis < rank; axis++) {
    const stride = problem.strides[access * rank + axis];
    if (stride === 1) units++;
    else if (stride % 4 !== 0) return false;
  }
  return units === 1;
}

function stageOf(trace: Trace, layout: Layout): Stage {
  const { contraction, producer, firstStore, check } = trace;
  const rank = layout.problem.dims.length;
  const accesses = trace.bufferOf.map(
    (buffer, access): Access => ({
      buffer,
      steps: layout.problem.strides
        .slice(access * rank, (access + 1) * rank)
        .map((stride) => stepNames[stepCode(stride)]),
      aligned: isAligned(trace, layout, access),
    }),
  );
  const written = trace.bufferOf.slice(firstStore);
  const guard = check && trace.buffers.indexOf(check.guard);
  const common = {
    rank,
    buffers: trace.buffers.map(({ dtype }, i) => ({
      dtype,
      written: written.includes(i) || i === guard,
    })),
    accesses,
    body: decode(trace.body),
    stores: written.map((_, i) => firstStore + i),
  };
  if (trace.folds.length > 0) {
    const folds = trace.folds.map(({ op, operand }) => ({ op, operand }));
    return { kind: 'rows', ...common, folds };
  }
  if (!contraction || !producer) return { kind: 'map', ...common, ...(check && { guard }) };
  if (contraction.op === 'matmul') {
    const operands = [producer.firstAccess, producer.firstAccess + 1];
    const [left, right] = layout.swapped ? operands.reverse() : operands;
    const { dtype, precision } = contraction;
    return { kind: 'matmul', ...common, dtype, left, right, precision };
  }
  const op = contraction.op as ReductionName;
  const { reducedRank } = layout;
  return { kind: 'reduce', ...common, op, reducedRank, producer: decode(producer) };
}

function decode({ code, outputs }: Program): ScalarProgram {
  const instructions: Instruction[] = [];
  for (let at = 0; at < code.length; at += instructionLength) {
    const op = opNames[code[at]];
    const dtype = dtypes[code[at + 1]];
    const operands = code.slice(at + 2, at + instructionLength);
    if (op === 'load' || op === 'index') instructions.push({ op, dtype, access: operands[0] });
    else if (op === 'scalar') instructions.push({ op, dtype, word: operands[0] });
    else if (op === 'result' || op === 'live') instructions.push({ op, dtype });
    else if (op === 'gather') {
      instructions.push({ op, dtype, args: [operands[0]], buffer: operands[1] });
    } else if (op in controls) {
      const name = op as keyof typeof controls;
      instructions.push({ op: name, dtype, args: operands.slice(0, controls[name]) });
    } else {
      const name = op as OpName;
      instructions.push({ op: name, dtype, args: operands.slice(0, ops[name].arity) });
    }
  }
  return { instructions, outputs: [...outputs] };
}
