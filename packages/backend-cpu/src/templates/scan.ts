import {
  type LoweredProgram,
  lowerProgram,
  resolveProfile,
  type Tunable,
  valueTypes,
} from '@lazuli/codegen';
import {
  type DType,
  dtypeInfo,
  isFloat,
  type PreparedStage,
  type Problem,
  type ScanStage,
} from '@lazuli/core/backend';
import type { Block } from '../runtime/heap.ts';
import { type CpuTarget, Job, type Machine } from '../runtime/machine.ts';
import { formatOf } from '../simd/memory.ts';
import { constantVector, type Format, Simd, shapeOf, shuffle } from '../simd/vector.ts';
import { add, type Expression, type Local, least, mul, op, sub } from '../wasm/code.ts';
import { countTiles, cyclesByAxis, powerOfTwo, powersOfTwo } from './costs.ts';
import { defineKernel, type Frame, type Point, type Span, type Tile } from './frame.ts';
import { Variants } from './variants.ts';

export type ScanProfile = {
  /** Rows that one unit of work takes. */
  readonly strip: number;
  /** The most parts to cut a row in. It never depends on the threads, and so nor do the sums. */
  readonly splits: number;
};

/** A row is `short` when it needs no blocks, and `single` when it is one vector. */
const KERNELS = { across: 0, whole: 1, totals: 2, parts: 3, short: 4, single: 5 };

/** Terms that are totalled plainly, before they join a total that keeps its rounding errors. */
const BLOCK = 256;

/** The same for a row in each lane. Those steps also read as many streams of memory at once. */
const STEPS = 4;

const dtypeOf = ({ body }: ScanStage): DType => body.instructions[body.outputs[0]].dtype;

/** Whether the lanes should be neighbouring rows, as when columns are summed. */
function isAcross({ accesses, stores, rank }: ScanStage, { dims }: Problem): boolean {
  return accesses[stores[0]].steps[rank - 2] === 'unit' && dims[rank - 2] >= 3;
}

/** A running total in each lane. `recent` holds what has not yet joined `total`. */
interface Carry {
  readonly total: Local;
  readonly recent: Local;
}

class Scanner {
  private readonly body: LoweredProgram;
  private readonly format: Format;
  private readonly shape: string;
  private readonly identity: string;
  private readonly axis: number;
  private readonly compensates: boolean;

  constructor(
    private readonly frame: Frame,
    private readonly stage: ScanStage,
  ) {
    const dtype = dtypeOf(stage);
    this.body = lowerProgram('body', stage.body);
    this.format = formatOf(dtype);
    this.shape = shapeOf(valueTypes[dtype], this.format.bits);
    // Adding -0 changes nothing, whereas +0 would turn a -0 positive.
    this.identity = this.constant(stage.op === 'sum' ? -0 : 1);
    this.axis = stage.rank - 1;
    this.compensates = stage.op === 'sum' && isFloat(dtype);
  }

  /** Each lane is a row. The carries of a strip of them lie in the workspace. */
  across(tile: Tile): void {
    const { frame, axis } = this;
    const { code } = frame;
    const eachVector = (point: Point, body: (span: Span, carries: Carry[]) => void): void =>
      frame.sweep(point, axis - 1, tile.lengths[axis - 1], 4, (span, i) => {
        const first = code.let(add(frame.workspace, mul(i, this.format.bits / 4)));
        const slot = (offset: number): Local => ({
          get: op(`v128.load offset=${offset}`, first),
          set: (value) => code.emit(op(`v128.store offset=${offset}`, first, value)),
        });
        const offsets = this.format.bits === 64 ? [0, 32] : [0];
        body(
          span,
          offsets.map((offset) => ({ total: slot(offset), recent: slot(offset + 16) })),
        );
      });
    eachVector(tile.point, (span, carries) => {
      for (const { total, recent } of carries)
        for (const part of [total, recent]) part.set(this.identity);
      this.storeInitial(span);
    });
    frame.steps(tile.lengths[axis], [STEPS, 1], (i, isLong) =>
      eachVector(frame.move(tile.point, axis, i), (span, slots) => {
        const carries = slots.map(({ total, recent }) => ({
          total: code.variable('v128', total.get),
          recent: code.variable('v128', recent.get),
        }));
        const steps = isLong ? STEPS : 1;
        for (let step = 0; step < steps; step++) {
          const own = { ...span, point: frame.move(span.point, axis, step) };
          const results = this.terms(own).map((term, j) => {
            const { total, recent } = carries[j];
            const sum = this.join(recent.get, term);
            if (step === steps - 1 || !this.compensates) return this.absorb(carries[j], sum);
            recent.set(sum);
            return this.join(total.get, sum);
          });
          this.store(own, results);
        }
        for (const [j, { total, recent }] of slots.entries()) {
          total.set(carries[j].total.get);
          recent.set(carries[j].recent.get);
        }
      }),
    );
  }

  along(tile: Tile, kernel: number): void {
    const { frame, axis } = this;
    const { code } = frame;
    if (axis === 0) {
      this.row(tile, kernel);
      return;
    }
    code.loop(0, tile.lengths[axis - 1], 1, (i) => {
      const starts = tile.starts.with(axis - 1, add(tile.starts[axis - 1], i));
      this.row({ ...tile, starts, point: frame.move(tile.point, axis - 1, i) }, kernel);
    });
  }

  private row({ point, starts, lengths }: Tile, kernel: number): void {
    const { frame, axis } = this;
    const { code } = frame;
    const [total, recent] = [0, 1].map(() => code.variable('v128', this.identity));
    const carry = { total, recent };
    // One register for each part of each row.
    const totalAt = (part: Expression): Expression => {
      const row = starts
        .slice(0, axis)
        .reduce((flat, start, i) => add(mul(flat, frame.dim(i)), start), 0);
      const totals = op(`i32.load offset=${4 * this.stage.buffers.length}`, code.parameters[0]);
      return add(totals, mul(add(mul(row, frame.tileCount(axis)), part), 16));
    };
    const part = op('i32.div_u', starts[axis], frame.tileLength(axis));
    if (kernel === KERNELS.parts) {
      code.loop(0, part, 1, (i) => {
        this.absorb(carry, this.join(recent.get, op('v128.load', totalAt(i))));
      });
    }
    if (kernel !== KERNELS.totals && this.stage.initial) {
      const span = { simd: new Simd(code, 4), point, axis, valid: 1 };
      code.when(op('i32.eqz', starts[axis]), () => this.storeInitial(span));
    }
    const wide = this.format.bits === 64;
    const prefixes = (terms: string): string => {
      const shifted = (value: string, words: number[]): string =>
        this.join(shuffle(words, value, this.identity), value);
      return shifted(wide ? terms : shifted(terms, [7, 0, 1, 2]), [4, 5, 0, 1]);
    };
    const advance = (span: Span): void => {
      if (kernel === KERNELS.totals) {
        // Only whole blocks count, since nothing follows the last part.
        const sum = this.terms(span).reduce((a, b) => this.join(a, b));
        recent.set(this.join(recent.get, sum));
        return;
      }
      const results = this.terms(span).map((terms) => {
        const own = prefixes(terms);
        const result = this.join(recent.get, own);
        recent.set(this.join(recent.get, shuffle(wide ? [2, 3, 2, 3] : [3, 3, 3, 3], own)));
        return kernel >= KERNELS.short ? result : this.join(total.get, result);
      });
      this.store(span, results);
    };
    if (kernel === KERNELS.single) {
      advance({ simd: new Simd(code, 4), point, axis, valid: lengths[axis] });
      return;
    }
    if (kernel === KERNELS.short) {
      frame.sweep(point, axis, lengths[axis], 4, advance);
      return;
    }
    code.loop(0, lengths[axis], BLOCK, (first) => {
      const count = code.let(least(BLOCK, sub(lengths[axis], first)));
      frame.sweep(frame.move(point, axis, first), axis, count, wide ? 4 : 8, advance);
      this.absorb(carry, code.vector(recent.get));
    });
    if (kernel !== KERNELS.totals) return;
    const halves = this.join(total.get, shuffle([2, 3, 0, 1], total.get));
    const all = wide ? halves : this.join(halves, shuffle([1, 0, 3, 2], halves));
    code.emit(op('v128.store', totalAt(part), all));
  }

  /** Joins `term` to the total, which it returns. A float sum keeps what it lost (Kahan). */
  private absorb({ total, recent }: Carry, term: string): string {
    const { shape } = this;
    const { code } = this.frame;
    const before = code.vector(total.get);
    const after = this.join(before, term);
    total.set(after);
    if (this.compensates) {
      const lost = code.vector(op(`${shape}.sub`, term, op(`${shape}.sub`, after, before)));
      const finite = op(`${shape}.lt`, op(`${shape}.abs`, lost), this.constant(Infinity));
      recent.set(op('v128.and', lost, finite));
    } else {
      recent.set(this.identity);
    }
    return after;
  }

  private join(a: string, b: string): string {
    return this.frame.code.vector(
      op(`${this.shape}.${this.stage.op === 'sum' ? 'add' : 'mul'}`, a, b),
    );
  }

  private constant(value: number): string {
    const { type, bits } = this.format;
    return new Simd(this.frame.code, 4).registers(constantVector(type, value), bits)[0];
  }

  private terms(span: Span): readonly string[] {
    return span.simd.registers(this.frame.evaluate(span, this.body)[0], this.format.bits);
  }

  private store(span: Span, registers: readonly string[]): void {
    this.frame.store(span, this.stage.stores, [{ ...this.format, registers, uniform: false }]);
  }

  private storeInitial(span: Span): void {
    if (!this.stage.initial) return;
    const point = this.frame.move(span.point, this.axis, -1);
    const identity = constantVector(this.format.type, this.stage.op === 'sum' ? 0 : 1);
    this.frame.store({ ...span, point }, this.stage.stores, [identity]);
  }
}

export const scanTemplate: Tunable<ScanStage, ScanProfile, CpuTarget> = {
  name: 'cpu-scan',
  space: { strip: powersOfTwo(1, 8192), splits: powersOfTwo(1, 256) },
  invalid: () => undefined,
  defaultProfile(stage, problem, { threads }) {
    const { dims } = problem;
    const length = dims[stage.rank - 1];
    if (isAcross(stage, problem))
      return { strip: powerOfTwo(dims[stage.rank - 2] / threads, 64, 2048), splits: 1 };
    const fewRows = countTiles(dims, undefined, 0, stage.rank - 1) < 4;
    const splits = fewRows && length >= 2 ** 19 ? powerOfTwo(length / 2 ** 16, 1, 256) : 1;
    return { strip: powerOfTwo(4096 / length, 1, 4096), splits };
  },
};

export function prepareScan(machine: Machine, stage: ScanStage): PreparedStage<Block> {
  const { rank } = stage;
  const dtype = dtypeOf(stage);
  const cycles = cyclesByAxis(stage, lowerProgram('body', stage.body), stage.stores);
  const [plain, split] = [
    stage,
    { ...stage, buffers: [...stage.buffers, { dtype, written: true }] },
  ].map(
    (layout) =>
      new Variants<[number]>(machine, layout, (module, kernel) =>
        defineKernel(module, layout, rank, (frame, tile) => {
          const scanner = new Scanner(frame, stage);
          if (kernel === KERNELS.across) scanner.across(tile);
          else scanner.along(tile, kernel);
        }),
      ),
  );
  return (problem, forced) => {
    const { dims } = problem;
    const profile = resolveProfile(scanTemplate, stage, problem, machine, forced);
    const across = isAcross(stage, problem);
    const partLength = BLOCK * Math.ceil(dims[rank - 1] / (BLOCK * (across ? 1 : profile.splits)));
    const tiles = dims.map(() => 1).with(-1, partLength);
    if (rank > 1) {
      // Strips of columns are few, so they are made equal.
      const strips = Math.ceil(dims[rank - 2] / profile.strip);
      tiles[rank - 2] = across ? 16 * Math.ceil(dims[rank - 2] / strips / 16) : profile.strip;
    }
    const units = countTiles(dims, tiles, 0, rank);
    const each = cycles[rank - (across ? 2 : 1)] + dtypeInfo[dtype].bytes / 8;
    const work = countTiles(dims, undefined, 0, rank) * each;
    const job = (variants: Variants<[number]>, kernel: number): Job =>
      new Job(scanTemplate.name, profile, variants.get(kernel), problem, tiles, units, work);
    const parts = countTiles(dims, tiles, rank - 1, rank);
    const length = dims[rank - 1];
    const whole = length <= 4 ? KERNELS.single : length < 32 ? KERNELS.short : KERNELS.whole;
    if (parts === 1)
      return { scratch: [], launches: [job(plain, across ? KERNELS.across : whole)] };
    return {
      scratch: [16 * parts * countTiles(dims, undefined, 0, rank - 1)],
      launches: [job(split, KERNELS.totals), job(split, KERNELS.parts)],
    };
  };
}
