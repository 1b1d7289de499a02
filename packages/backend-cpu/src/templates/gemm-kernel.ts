import { func, isFloatType, type LoweredProgram, valueTypes, wrap } from '@lazuli/codegen';
import { type DType, dtypeInfo } from '@lazuli/core/backend';
import { gather, load, packed, store } from '../simd/memory.ts';
import { primitives } from '../simd/primitives.ts';
import { constantVector, fullFormat, Simd } from '../simd/vector.ts';
import { vectorise } from '../simd/vectorise.ts';
import {
  add,
  ceilDivide,
  type Expression,
  least,
  type Module,
  mul,
  op,
  sub,
} from '../wasm/code.ts';
import {
  axesBetween,
  defineKernel,
  type Frame,
  type Layout,
  type Point,
  type Tile,
} from './frame.ts';
import { packRows } from './pack.ts';

/** One pass of a matrix product. Its last three axes are m, n and k. */
export interface Product extends Layout {
  readonly dtype: DType;
  readonly left: number;
  readonly right: number;
  /** Without one, axis 0 counts the splits of k, and the sums are stored as they are. */
  readonly body: LoweredProgram | undefined;
  readonly stores: readonly number[];
}

/** The part of the result that stays in registers, and the steps of k in one turn of its loop. */
export interface RegisterTile {
  readonly rows: number;
  readonly columns: number;
  readonly unroll: number;
}

/** Bytes between packed panels, so that they do not all start in one cache set. */
export const PANEL_PADDING = 64;

/** Where the sums and the copies of the two operands start in the workspace, and how far each may go. */
export const REGION_BYTES = 1280 * 1024;

/** Narrow integers are packed and summed in 32 bits. */
export function workingDType(dtype: DType): DType {
  const { bytes, kind } = dtypeInfo[dtype];
  return bytes >= 4 ? dtype : kind === 'signed' ? 'int32' : 'uint32';
}

/**
 * A unit of work is one block of the result. For each block of k it packs the right operand in
 * panels, makes the left one's rows contiguous, and adds their product to sums in the workspace.
 * Threads share nothing, so they never wait for each other.
 */
class GemmKernel {
  private readonly m: number;
  private readonly n: number;
  private readonly k: number;
  private readonly dtype: DType;
  private readonly bytes: number;
  private readonly simd: Simd;
  private readonly sums: string;
  private readonly panels: string;
  /** Bytes from one row of sums to the next, and from one panel to the next. */
  private readonly sumsPitch: string;
  private readonly panelPitch: string;

  constructor(
    private readonly frame: Frame,
    private readonly product: Product,
    private readonly registers: RegisterTile,
  ) {
    const { code } = frame;
    const { columns } = registers;
    [this.m, this.n, this.k] = axesBetween(product.rank - 3, product.rank);
    this.dtype = workingDType(product.dtype);
    this.bytes = dtypeInfo[this.dtype].bytes;
    this.simd = new Simd(code, columns);
    this.sums = frame.workspace;
    this.panels = code.hoist('i32', add(frame.workspace, REGION_BYTES));
    this.sumsPitch = code.hoist('i32', mul(add(frame.tileLength(this.n), 16), this.bytes));
    this.panelPitch = code.hoist(
      'i32',
      add(mul(frame.tileLength(this.k), columns * this.bytes), PANEL_PADDING),
    );
  }

  run(tile: Tile): void {
    const { frame, product, m, n, k } = this;
    const { code } = frame;
    const { rows, columns } = this.registers;
    const { first, count } = frame.share(tile, frame.tileCount(k), !product.body);
    code.loop(0, count, 1, (index) => {
      const block = frame.tile(add(first, index), [k], tile.point);
      const lengths = [...tile.lengths, block.lengths[k]];
      let { point } = block;
      this.packPanels(point, lengths[n], lengths[k]);
      if (product.accesses[product.left].steps[k] !== 'unit') {
        const to = code.hoist('i32', add(frame.workspace, 2 * REGION_BYTES));
        point = packRows(frame, { point, lengths }, product.left, [m, k], to);
      }
      const left = point[product.left];
      code.loop(0, lengths[m], rows, (row) => {
        // Rows past the edge repeat the last one, and their sums are never read.
        const starts = axesBetween(0, rows).map((i) =>
          code.let(add(left.address, mul(least(add(row, i), sub(lengths[m], 1)), left.strides[m]))),
        );
        code.loop(0, ceilDivide(lengths[n], columns), 1, (panel) => {
          const sums = add(
            this.sums,
            add(mul(row, this.sumsPitch), mul(panel, columns * this.bytes)),
          );
          this.multiply(
            starts,
            add(this.panels, mul(panel, this.panelPitch)),
            lengths[k],
            sums,
            index,
          );
        });
      });
    });
    this.finish(tile);
  }

  /** Copies the right operand so that each panel of `columns` is contiguous along k. */
  private packPanels(point: Point, width: Expression, depth: Expression): void {
    const { frame, simd, n, k } = this;
    const { code } = frame;
    const { right, dtype } = this.product;
    const { columns } = this.registers;
    const { address, strides } = point[right];
    const copy = (panel: Expression, step: Expression, valid?: Expression): void => {
      const from = add(address, add(mul(mul(panel, columns), strides[n]), mul(step, strides[k])));
      // An edge repeats its last column: stray bits could be subnormal, and so slow to multiply.
      const lanes = { dtype, address: code.let(from), stride: strides[n], valid };
      const values = (valid ? gather : load)(simd, lanes);
      const to = add(
        this.panels,
        add(mul(panel, this.panelPitch), mul(step, columns * this.bytes)),
      );
      store(simd, packed(this.dtype, code.let(to)), values);
    };
    const whole = code.let(op('i32.div_u', width, columns));
    // The inner loop follows the source.
    if (this.product.accesses[right].steps[n] === 'unit') {
      code.loop(0, depth, 1, (step) => code.loop(0, whole, 1, (panel) => copy(panel, step)));
    } else {
      code.loop(0, whole, 1, (panel) => code.loop(0, depth, 1, (step) => copy(panel, step)));
    }
    const rest = code.let(op('i32.rem_u', width, columns));
    code.when(rest, () => code.loop(0, depth, 1, (step) => copy(whole, step, rest)));
  }

  /** Multiplies a few rows by one panel. The sums are overwritten unless `accumulates`. */
  private multiply(
    rows: readonly Expression[],
    panel: Expression,
    depth: Expression,
    sums: Expression,
    accumulates: Expression,
  ): void {
    const { simd, frame, dtype, bytes } = this;
    const { code } = frame;
    const { columns, unroll } = this.registers;
    const type = valueTypes[dtype];
    const leftBytes = dtypeInfo[this.product.dtype].bytes;
    const totals = rows.map(() => simd.slot(fullFormat(type), constantVector(type, 0)));
    const start = code.let(panel);
    frame.steps(depth, [unroll, 1], (k, long) => {
      const right = code.let(add(start, mul(k, columns * bytes)));
      const lefts = rows.map((row) => code.let(add(row, mul(k, leftBytes))));
      for (let step = 0; step < (long ? unroll : 1); step++) {
        const b = load(simd, packed(dtype, right, step * columns * bytes));
        for (const [i, total] of totals.entries()) {
          const from = { address: lefts[i], offset: step * leftBytes, stride: 0 };
          const a = load(simd, { dtype: this.product.dtype, ...from });
          total.write(
            isFloatType(type)
              ? primitives.fma(simd, [a, b, total.read()], type)
              : primitives.add(simd, [primitives.mul(simd, [a, b], type), total.read()], type),
          );
        }
      }
    });
    const first = code.let(sums);
    const targets = rows.map((_, i) => packed(dtype, code.let(add(first, mul(i, this.sumsPitch)))));
    const save = (adds: boolean): void => {
      for (const [i, total] of totals.entries()) {
        const sum = total.read();
        store(
          simd,
          targets[i],
          adds ? primitives.add(simd, [load(simd, targets[i]), sum], type) : sum,
        );
      }
    };
    code.when(
      accumulates,
      () => save(true),
      () => save(false),
    );
  }

  private finish(tile: Tile): void {
    const { frame, m, n, dtype, bytes } = this;
    const { body, stores } = this.product;
    const narrow = func('wrap', [valueTypes[dtype]], (sum) => [wrap(sum, this.product.dtype)]);
    frame.code.loop(0, tile.lengths[m], 1, (row) => {
      const sums = frame.code.let(add(this.sums, mul(row, this.sumsPitch)));
      frame.sweep(frame.move(tile.point, m, row), n, tile.lengths[n], 8, (span, column) => {
        const sum = load(span.simd, packed(dtype, frame.code.let(add(sums, mul(column, bytes)))));
        const [result] = vectorise(span.simd, narrow, [sum]);
        frame.store(span, stores, body ? frame.evaluate(span, body, result) : [result]);
      });
    });
  }
}

export function defineGemm(module: Module, product: Product, registers: RegisterTile): string {
  return defineKernel(module, product, product.rank - 1, (frame, tile) =>
    new GemmKernel(frame, product, registers).run(tile),
  );
}
