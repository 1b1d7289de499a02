import type { Leaf, LoweredProgram } from '@lazuli/codegen';
import { type DType, dtypeInfo, type Stage } from '@lazuli/core/backend';
import { type Lanes, load, store } from '../simd/memory.ts';
import { primitives } from '../simd/primitives.ts';
import { constantVector, fullFormat, Simd, type Vector } from '../simd/vector.ts';
import { vectorise } from '../simd/vectorise.ts';
import {
  add,
  type Code,
  ceilDivide,
  type Expression,
  least,
  type Module,
  mul,
  op,
  sub,
} from '../wasm/code.ts';

/** The part of a stage that says where its operands lie. */
export type Layout = Pick<Stage, 'rank' | 'buffers' | 'accesses'>;

/** For each access, an address (or its `index` value) and the bytes to a neighbour on each axis. */
export type Point = readonly { address: Expression; strides: readonly Expression[] }[];

/** A vector of neighbouring points along an axis, or one point in every lane when there is none. */
export interface Span {
  readonly simd: Simd;
  readonly point: Point;
  readonly axis: number | undefined;
  /** How many lanes exist, when that may be fewer than all. */
  readonly valid?: Expression;
  /** Reads an access, where its lanes are not evenly spaced. */
  readonly load?: (access: number) => Vector;
}

export interface Tile {
  /** Its first point. */
  readonly point: Point;
  /** By axis. */
  readonly starts: readonly Expression[];
  readonly lengths: readonly Expression[];
}

export const axesBetween = (from: number, to: number): number[] =>
  Array.from({ length: to - from }, (_, i) => from + i);

/** A kernel's view of its arguments, and the loops that all kernels are made of. */
export class Frame {
  /** The address of this thread's own memory. */
  readonly workspace: string;
  readonly origin: Point;

  constructor(
    readonly code: Code,
    readonly layout: Layout,
  ) {
    const { rank, buffers, accesses } = layout;
    this.workspace = code.parameters[1];
    this.origin = accesses.map(({ buffer, steps }, i) => {
      const bytes = buffer < 0 ? 1 : dtypeInfo[buffers[buffer].dtype].bytes;
      const scaled = (word: number): Expression => mul(this.word(word), bytes);
      const base = buffer < 0 ? 0 : this.word(buffer);
      const firstStride = buffers.length + accesses.length + i * rank;
      return {
        address: code.hoist('i32', add(base, scaled(buffers.length + i))),
        strides: steps.map((step, axis) => {
          if (step === 'any') return code.hoist('i32', scaled(firstStride + axis));
          return step === 'unit' ? bytes : 0;
        }),
      };
    });
  }

  dim(axis: number): string {
    return this.code.hoist('i32', this.word(this.dimsAt + axis));
  }

  /** The length of a whole tile along an axis. */
  tileLength(axis: number): string {
    return this.code.hoist('i32', this.word(this.dimsAt + this.layout.rank + axis));
  }

  tileCount(axis: number): string {
    return this.code.hoist('i32', ceilDivide(this.dim(axis), this.tileLength(axis)));
  }

  /** The tile with a given number, counting in row-major order over some of the axes. */
  tile(index: Expression, axes: readonly number[], from = this.origin): Tile {
    const { code } = this;
    const starts: Expression[] = [];
    const lengths: Expression[] = [];
    let point = from;
    let rest = index;
    for (const axis of axes.toReversed()) {
      let own = rest;
      if (axis !== axes[0]) {
        rest = code.let(op('i32.div_u', own, this.tileCount(axis)));
        own = sub(own, mul(rest, this.tileCount(axis)));
      }
      starts[axis] = code.let(mul(own, this.tileLength(axis)));
      lengths[axis] = code.let(least(this.tileLength(axis), sub(this.dim(axis), starts[axis])));
      point = this.move(point, axis, starts[axis]);
    }
    return { point, starts, lengths };
  }

  /** Which of `total` blocks a tile takes when axis 0 counts the splits of a sum. */
  share(tile: Tile, total: Expression, split: boolean): { first: Expression; count: Expression } {
    if (!split) return { first: 0, count: total };
    const each = this.code.hoist('i32', ceilDivide(total, this.dim(0)));
    const first = this.code.let(mul(tile.starts[0], each));
    return { first, count: this.code.let(least(each, sub(total, first))) };
  }

  move(point: Point, axis: number, by: Expression): Point {
    return point.map((cursor) => {
      const distance = mul(by, cursor.strides[axis]);
      if (distance === 0) return cursor;
      return { ...cursor, address: this.code.let(add(cursor.address, distance)) };
    });
  }

  /** Loops in long steps while they fit in `count`, then in short ones. */
  steps(
    count: Expression,
    [long, short]: readonly [number, number],
    body: (i: string, isLong: boolean) => void,
  ): void {
    const whole = this.code.let(sub(count, op('i32.rem_u', count, long)));
    this.code.loop(0, whole, long, (i) => body(i, true));
    if (long > 1) this.code.loop(whole, count, short, (i) => body(i, false));
  }

  /** Covers `count` points along an axis with whole vectors, then with partial ones of four. */
  sweep(
    from: Point,
    axis: number,
    count: Expression,
    lanes: number,
    body: (span: Span, i: string) => void,
  ): void {
    this.steps(count, [lanes, 4], (i, whole) => {
      const simd = new Simd(this.code, whole ? lanes : 4);
      const valid = whole ? undefined : this.code.let(sub(count, i));
      body({ simd, point: this.move(from, axis, i), axis, valid }, i);
    });
  }

  dtypeOf(access: number): DType {
    const { buffers, accesses } = this.layout;
    return buffers[accesses[access].buffer]?.dtype ?? 'int32';
  }

  lanes({ point, axis, valid }: Span, access: number): Lanes {
    const { address, strides } = point[access];
    const stride = axis === undefined ? 0 : strides[axis];
    return { dtype: this.dtypeOf(access), address, stride, valid };
  }

  /** Runs a scalar program on a span. An epilogue also gets the `result` that it finishes. */
  evaluate(span: Span, program: LoweredProgram, result?: Vector): Vector[] {
    const args = program.leaves.map((leaf) => this.leaf(span, leaf) ?? (result as Vector));
    return vectorise(span.simd, program.callee, args, (memory) =>
      this.code.hoist('i32', this.word(program.tables.get(memory) as number)),
    );
  }

  store(span: Span, accesses: readonly number[], values: readonly Vector[]): void {
    for (const [i, access] of accesses.entries()) {
      store(span.simd, this.lanes(span, access), values[i]);
    }
  }

  /** An `i32` in every lane. */
  splat(simd: Simd, value: Expression): Vector {
    return simd.make(fullFormat('i32'), () => op('i32x4.splat', value), true);
  }

  private leaf(span: Span, leaf: Leaf): Vector | undefined {
    const { simd } = span;
    if (leaf.op === 'result') return undefined;
    if (leaf.op === 'live') {
      if (span.valid === undefined) return constantVector('bool', true);
      return primitives.lt(simd, [simd.iota(), this.splat(simd, span.valid)], 'bool');
    }
    if (leaf.op === 'scalar') {
      const offset = 4 * (this.dimsAt + 2 * this.layout.rank + leaf.word);
      const [address] = this.code.parameters;
      return load(simd, { dtype: leaf.dtype, address, offset, stride: 0, constant: true });
    }
    const lanes = this.lanes(span, leaf.access);
    if (leaf.op === 'load') return span.load?.(leaf.access) ?? load(simd, lanes);
    const first = this.splat(simd, lanes.address);
    if (lanes.stride === 0) return first;
    const steps =
      lanes.stride === 1
        ? simd.iota()
        : primitives.mul(simd, [simd.iota(), this.splat(simd, lanes.stride)], 'i32');
    return { ...primitives.add(simd, [first, steps], 'i32'), counts: steps.counts };
  }

  private get dimsAt(): number {
    const { rank, buffers, accesses } = this.layout;
    return buffers.length + accesses.length * (1 + rank);
  }

  private word(index: number): string {
    return op(`i32.load offset=${4 * index}`, this.code.parameters[0]);
  }
}

/** Defines a kernel's entry, whose units of work are the tiles over the first `tiledRank` axes. */
export function defineKernel(
  module: Module,
  layout: Layout,
  tiledRank: number,
  body: (frame: Frame, tile: Tile) => void,
): string {
  return module.define('entry', ['i32', 'i32', 'i32', 'i32'], (code) => {
    const frame = new Frame(code, layout);
    const [, , from, to] = code.parameters;
    code.loop(from, to, 1, (unit) => body(frame, frame.tile(unit, axesBetween(0, tiledRank))));
    return [];
  });
}
