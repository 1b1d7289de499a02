import { type DType, dtypeInfo, type ScalarProgram, type Stage } from '@lazuli/core/backend';
import type { Target } from '../driver.ts';
import {
  atomically,
  call,
  collect,
  constant,
  type Input,
  input,
  type KernelIR,
  load,
  type Memory,
  type Statement,
  store,
  type Value,
  valueTypes,
  when,
} from '../ir/index.ts';
import {
  emitProgram,
  type Leaf,
  type LoweredProgram,
  lowerProgram,
  type Tables,
} from '../lower/program.ts';
import { widened } from './template.ts';

/** Where a launch finds an argument word: a list of the problem, or the geometry's extras. */
export interface WordSource {
  readonly list: 'dims' | 'offsets' | 'strides' | 'scalars' | 'extras';
  readonly at: number;
}

/**
 * `width` neighbouring points along one axis. The first is in range, and its index on that axis is
 * a multiple of the width; the others may lie past the end.
 */
export interface Run {
  /** One for each axis, or for each leading axis when only the body is involved. */
  readonly indices: readonly Value[];
  readonly axis: number;
  readonly width: number;
}

export const u32 = (value: number): Value => constant('u32', value);
export const range = (count: number): number[] => Array.from({ length: count }, (_, i) => i);

/** A memory index. A constant part stays last, where compilers fold it into the instruction. */
export const at = (index: Value, plus = 0): Value => index.convert('i32').add(plus);

export const read = (memory: Memory, index: Value, plus = 0): Value =>
  load(memory, at(index, plus))[0];

/** Local memory and partial results have no bool. */
export const toWide = (value: Value): Value =>
  value.type === 'bool' ? value.select(u32(1), 0) : value;
export const fromWide = (value: Value, dtype: DType): Value =>
  dtype === 'bool' ? value.ne(0) : value;

/**
 * A kernel in the making: its view of the stage's arguments and buffers. It binds only what the
 * template asks for. Indices are `u32`, and negative strides work by wrapping.
 */
export class Frame<S extends Stage = Stage> {
  readonly words: WordSource[] = [];
  /** For each binding, its place among the stage's buffers and the scratch after them. */
  readonly bindings: number[] = [];
  private readonly buffers: { -readonly [Key in keyof Memory]: Memory[Key] }[] = [];
  private readonly locals: Memory[] = [];
  private readonly prologue: Statement[] = [];
  private readonly inputs = new Map<string, Value>();
  private readonly lowered = new Map<ScalarProgram, LoweredProgram>();

  constructor(
    readonly stage: S,
    readonly target: Target,
  ) {}

  kernel(name: string, build: () => number): KernelIR {
    const [body, groupSize] = collect(build);
    const { buffers, locals, words, prologue } = this;
    return { name, groupSize, buffers, locals, words: words.length, body: [...prologue, ...body] };
  }

  get localId(): Value {
    return this.input('localId', () => 'localId');
  }
  get groupId(): Value {
    return this.input('groupId', () => 'groupId');
  }
  dim(axis: number): Value {
    return this.word('dims', axis);
  }
  extra(position: number): Value {
    return this.word('extras', position);
  }

  stride(access: number, axis: number): Value {
    const step = this.stage.accesses[access].steps[axis];
    if (step !== 'any') return u32(step === 'unit' ? 1 : 0);
    return this.word('strides', access * this.stage.rank + axis);
  }

  local(dtype: DType, length: number): Memory {
    this.locals.push({ space: 'local', dtype: widened(dtype), written: true, length });
    return this.locals[this.locals.length - 1];
  }

  scratch(position: number, dtype: DType, written: boolean): Memory {
    return this.bind(this.stage.buffers.length + position, widened(dtype), written);
  }

  /** With `as`, the elements' bits are seen as another dtype of the same width. */
  memory(access: number, written = false, as?: DType): Memory {
    const { buffer } = this.stage.accesses[access];
    return this.bind(buffer, as ?? this.stage.buffers[buffer].dtype, written);
  }

  readonly tables: Tables = (buffer, dtype) => this.bind(buffer, dtype, false);

  address(access: number, indices: readonly Value[]): Value {
    const { steps } = this.stage.accesses[access];
    return indices.reduce(
      (sum, index, axis) =>
        steps[axis] === 'zero' ? sum : sum.add(index.mul(this.stride(access, axis))),
      this.word('offsets', access),
    );
  }

  /** The indices on axes `from` to `to` of the `item`th run of `width` along the last of them. */
  unravel(item: Value, from: number, to: number, width = 1): Value[] {
    const indices: Value[] = [];
    let rest = item;
    for (let axis = to - 1; axis >= from; axis--) {
      const step = axis === to - 1 ? width : 1;
      let index = rest;
      if (axis > from) {
        const count =
          step === 1
            ? this.dim(axis)
            : this.dim(axis)
                .add(step - 1)
                .div(step);
        rest = index.div(count);
        index = index.sub(rest.mul(count));
      }
      indices.unshift(index.mul(step));
    }
    return indices;
  }

  /** The row-major position of indices that start at axis `from`. */
  ravel(indices: readonly Value[], from: number): Value {
    if (indices.length === 0) return u32(0);
    return indices.reduce((flat, index, i) => flat.mul(this.dim(from + i)).add(index));
  }

  inRange({ indices, axis }: Run, lane: number): Value {
    return indices[axis].add(lane).lt(this.dim(axis));
  }

  isVector(access: number, axis: number): boolean {
    const { aligned, steps } = this.stage.accesses[access];
    return aligned && steps[axis] === 'unit';
  }

  /** The address of each lane. Lanes past the end repeat the last element. */
  laneAddresses(access: number, { indices, axis, width }: Run): Value[] {
    const first = this.address(access, indices);
    if (width === 1 || this.stage.accesses[access].steps[axis] === 'zero') return [first];
    const room = this.dim(axis).sub(1).sub(indices[axis]);
    const stride = this.stride(access, axis);
    return range(width).map((lane) => (lane === 0 ? first : first.add(room.min(lane).mul(stride))));
  }

  /** One value for each lane; those past the end are arbitrary. */
  read(access: number, run: Run): Value[] {
    if (run.width > 1 && this.isVector(access, run.axis)) {
      return load(this.memory(access), at(this.address(access, run.indices)), run.width);
    }
    const isIndex = this.stage.accesses[access].buffer < 0;
    const values = this.laneAddresses(access, run).map((address) =>
      isIndex ? at(address) : load(this.memory(access), at(address))[0],
    );
    return range(run.width).map((lane) => values[lane] ?? values[0]);
  }

  /** Stores the lanes that are in range. */
  write(access: number, run: Run, values: readonly Value[]): void {
    const memory = this.memory(access, true);
    const first = this.address(access, run.indices);
    const singly = (count: number): void => {
      store(memory, at(first), [values[0]]);
      for (let lane = 1; lane < count; lane++) {
        const address = first.add(this.stride(access, run.axis).mul(lane));
        when(this.inRange(run, lane), () => store(memory, at(address), [values[lane]]));
      }
    };
    if (run.width === 1 || !this.isVector(access, run.axis)) singly(run.width);
    else
      when(
        this.inRange(run, run.width - 1),
        () => store(memory, at(first), values),
        () => singly(run.width - 1),
      );
  }

  /** Loads what a program needs for a run, one list of lanes a leaf. `given` may supply some. */
  gather(program: ScalarProgram, run: Run, given?: (leaf: Leaf) => Value[] | undefined): Value[][] {
    return this.lower(program).leaves.map((leaf) => {
      const supplied = given?.(leaf);
      if (supplied) return supplied;
      if (leaf.op === 'result') throw new Error('The template gave no result to the epilogue');
      if (leaf.op === 'live') {
        return range(run.width).map((lane) =>
          lane === 0 ? constant('bool', true) : this.inRange(run, lane),
        );
      }
      if (leaf.op !== 'scalar') return this.read(leaf.access, run);
      return new Array<Value>(run.width).fill(this.scalar(leaf.word, leaf.dtype));
    });
  }

  /** Runs a program on what `gather` returned. Gives one list of lanes for each output. */
  compute(program: ScalarProgram, leaves: readonly Value[][]): Value[][] {
    const { callee, tables } = this.lower(program);
    const lanes = leaves[0].map((_, lane) => {
      const args = leaves.map((leaf) => leaf[lane]);
      // A function cannot reach the kernel's buffers.
      return tables.size > 0 ? emitProgram(program, args, this.tables) : call(callee, args);
    });
    return program.outputs.map((_, output) => lanes.map((results) => results[output]));
  }

  /** Runs the body on what `gather` returned, and stores its outputs. */
  finishRun(run: Run, leaves: readonly Value[][]): void {
    const outputs = this.compute(this.stage.body, leaves);
    for (const [i, access] of this.stage.stores.entries()) this.write(access, run, outputs[i]);
    const guard = this.guard();
    if (!guard) return;
    const [offenders, [length]] = outputs.slice(-2);
    const worst = offenders.reduce((a, b, lane) => this.inRange(run, lane).select(a.max(b), a));
    when(worst.ne(0), () => {
      for (const [i, value] of [worst, length].entries())
        atomically('max', guard, at(u32(i)), value);
    });
  }

  /** The two words of a map's index check, if it makes one. */
  guard(): Memory | undefined {
    const stage: Stage = this.stage;
    if (stage.kind !== 'map' || stage.guard === undefined) return undefined;
    return this.bind(stage.guard, 'uint32', true);
  }

  epilogue(run: Run, results: Value[]): void {
    const given = (leaf: Leaf): Value[] | undefined => (leaf.op === 'result' ? results : undefined);
    this.finishRun(run, this.gather(this.stage.body, run, given));
  }

  private lower(program: ScalarProgram): LoweredProgram {
    const lowered =
      this.lowered.get(program) ??
      lowerProgram(program === this.stage.body ? 'compute' : 'produce', program);
    this.lowered.set(program, lowered);
    return lowered;
  }

  scalar(word: number, dtype: DType): Value {
    const low = this.word('scalars', word);
    if (dtype === 'bool') return low.ne(0);
    if (dtypeInfo[dtype].bytes < 8) return low.bitcast(valueTypes[dtype]);
    const high = this.word('scalars', word + 1).convert('u64');
    return high.shl(32).or(low.convert('u64')).bitcast(valueTypes[dtype]);
  }

  private word(list: WordSource['list'], position: number): Value {
    return this.input(`${list} ${position}`, () => ({
      word: this.words.push({ list, at: position }) - 1,
    }));
  }

  /** Inputs are read once, at the top, so that they are in scope everywhere. */
  private input(key: string, source: () => Input): Value {
    let value = this.inputs.get(key);
    if (!value) {
      const [statements, read] = collect(() => input(source()));
      this.prologue.push(...statements);
      this.inputs.set(key, read);
      value = read;
    }
    return value;
  }

  private bind(position: number, dtype: DType, written: boolean): Memory {
    if (!this.bindings.includes(position)) {
      this.bindings.push(position);
      this.buffers.push({ space: 'global', dtype, written });
    }
    const memory = this.buffers[this.bindings.indexOf(position)];
    memory.written ||= written;
    return memory;
  }
}
