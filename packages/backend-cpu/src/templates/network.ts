// A bitonic sorting network, which takes no branches. A row is padded to a power of two registers.
// Each lane is sorted down the registers first, so only the last merges compare across lanes.
import { interleave, shuffle } from '../simd/vector.ts';
import { add, type Code, type Expression, less, mul, op, sub } from '../wasm/code.ts';
import { axesBetween } from './frame.ts';

/** Registers that are worked on together, which leaves room for the temporaries. */
export const GROUP = 8;

/** What a network sorts. */
export interface Order {
  /** Those of a lane. */
  readonly bytes: number;
  /** The lesser and the greater in each lane. */
  exchange(a: string, b: string): readonly [string, string];
}

/** A row that is read and written four elements at a time, padding included. */
export interface Quads {
  read(position: Expression): readonly string[];
  write(position: Expression, registers: readonly string[]): void;
}

type Registers = readonly string[];

export class Network {
  private readonly lanes: number;
  /** Registers to four elements. */
  private readonly quad: number;

  constructor(
    private readonly code: Code,
    private readonly order: Order,
  ) {
    this.lanes = 16 / order.bytes;
    this.quad = 4 / this.lanes;
  }

  /** Sorts a row that fits in `count` registers, a group at most. */
  inRegisters(row: Quads, count: number): void {
    let registers = this.sortDown(this.read(row, 0, count));
    for (let run = 2; run <= this.lanes; run *= 2) {
      registers = this.mergeDown(this.mergeAcross(registers, run), count / 2);
    }
    this.write(row, registers, (quad) => 4 * quad);
  }

  /** Sorts a row of `used` bytes in `size` bytes at `room`, two groups at least. */
  inMemory(row: Quads, room: string, used: Expression, size: string): void {
    const { code, lanes } = this;
    const load = (at: Expression): string => code.vector(op('v128.load', at));
    const update = (places: Expression[], change: (old: Registers) => Registers): void => {
      for (const [i, register] of change(places.map(load)).entries()) {
        code.emit(op('v128.store', places[i], register));
      }
    };
    /** A group's places. Every other run of `run` bytes falls, and so takes them in reverse. */
    const placesOf = (first: Expression, stride: Expression, run: Expression): Expression[] => {
      const falls = op('i32.and', first, run);
      const step = code.let(op('select', sub(0, stride), stride, falls));
      const places = [
        code.let(add(add(room, first), op('select', mul(stride, GROUP - 1), 0, falls))),
      ];
      while (places.length < GROUP) places.push(code.let(add(places[places.length - 1], step)));
      return places;
    };

    code.loop(0, size, 16 * GROUP, (first) => {
      const sorted = this.sortDown(this.read(row, this.positionAt(first), GROUP));
      for (const [i, at] of placesOf(first, 16, 16 * GROUP).entries()) {
        code.emit(op('v128.store', at, sorted[i]));
      }
    });
    // Runs double up to the whole row, whose lanes count as its highest places.
    const run = code.variable('i32', 32 * GROUP);
    code.repeat(() => {
      for (let across = 2; across <= lanes; across *= 2) {
        code.when(op('i32.eq', run.get, mul(size, across)), () =>
          code.loop(0, op('i32.shr_u', size, 1), 16, (at) =>
            update([add(room, at), sub(sub(add(room, size), 16), at)], (pair) =>
              this.mergeAcross(pair, across),
            ),
          ),
        );
      }
      // Each pass halves the stretches that are still out of order three times, the last perhaps less.
      const stretch = code.variable('i32', op('select', run.get, size, less(run.get, size)));
      // A run of nothing but padding is in order.
      const end = code.let(op('i32.and', add(used, sub(stretch.get, 1)), sub(0, stretch.get)));
      const pass = (stride: Expression, distance: number): void =>
        code.loop(0, op('i32.div_u', end, GROUP), 16, (i) => {
          const first = code.let(add(i, mul(op('i32.and', i, sub(0, stride)), GROUP - 1)));
          update(placesOf(first, stride, run.get), (group) => this.mergeDown(group, distance));
        });
      code.repeat(() => {
        stretch.set(op('i32.div_u', stretch.get, GROUP));
        pass(stretch.get, GROUP / 2);
        return less(8 * GROUP, stretch.get);
      });
      for (let left = 2; left < GROUP; left *= 2) {
        code.when(op('i32.eq', stretch.get, 16 * left), () => pass(16, left / 2));
      }
      run.set(mul(run.get, 2));
      return op('i32.le_u', run.get, mul(size, lanes));
    });
    code.loop(0, size, 64, (first) => {
      const registers = axesBetween(0, 4).map((i) => load(add(add(room, first), 16 * i)));
      this.write(row, registers, (lane) => op('i32.shr_u', add(first, mul(size, lane)), 4));
    });
  }

  private positionAt(byte: string): Expression {
    return this.code.let(op('i32.div_u', byte, this.order.bytes));
  }

  private read(row: Quads, first: Expression, count: number): Registers {
    return axesBetween(0, count / this.quad).flatMap((i) => row.read(add(first, 4 * i)));
  }

  /** Writes out the first lane of each register, then the second, and so on. */
  private write(row: Quads, registers: Registers, position: (quad: number) => Expression): void {
    const { code, order, quad } = this;
    const flat = interleave(code, registers, order.bytes);
    for (let i = 0; i < flat.length; i += quad) {
      row.write(code.let(position(i / quad)), flat.slice(i, i + quad));
    }
  }

  /** Orders each register with the one whose number differs by the bits of `mask`. */
  private exchange(registers: Registers, mask: number): Registers {
    const result = [...registers];
    for (const [i, own] of registers.entries()) {
      if (i > (i ^ mask)) continue;
      const pair = this.order.exchange(own, registers[i ^ mask]);
      [result[i], result[i ^ mask]] = pair.map((value) => this.code.vector(value));
    }
    return result;
  }

  /** Sorts bitonic stretches of twice `distance` registers. */
  private mergeDown(registers: Registers, distance: number): Registers {
    if (distance < 1) return registers;
    return this.mergeDown(this.exchange(registers, distance), distance / 2);
  }

  private sortDown(registers: Registers, run = registers.length): Registers {
    if (run === 1) return registers;
    return this.mergeDown(this.exchange(this.sortDown(registers, run / 2), run - 1), run / 4);
  }

  /**
   * The first steps of merging the sorted halves of each `run` lanes, which leave every lane
   * bitonic. The registers mirror each other about the row's middle.
   */
  private mergeAcross(registers: Registers, run: number): Registers {
    const { code, quad } = this;
    const words = axesBetween(0, 4);
    const exchange = (own: string, other: string, mask: number): string => {
      const partners = words.map((word) => word ^ (mask * quad));
      const pair = this.order.exchange(own, code.vector(shuffle(partners, other)));
      const picks = words.map((word) => (word < partners[word] ? word : word + 4));
      return code.vector(shuffle(picks, ...pair));
    };
    return registers.map((own, i) => {
      const mirrored = exchange(own, registers[registers.length - 1 - i], run - 1);
      return run === 4 ? exchange(mirrored, mirrored, 1) : mirrored;
    });
  }
}
