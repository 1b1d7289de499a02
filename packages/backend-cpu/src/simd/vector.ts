import { isFloatType, isSignedType, isWideType, type Literal, type Type } from '@lazuli/codegen';
import { type Code, type Local, op } from '../wasm/code.ts';

/** The least and greatest value that a lane may hold. */
export type Range = readonly [number, number];

/**
 * One IR value in every lane. A bool is a mask. An integer may sit in lanes narrower than its type,
 * as long as they hold its range: that is how 8-bit work runs 16 lanes to a register.
 */
export interface Vector {
  readonly type: Type;
  /** The width of a lane. */
  readonly bits: number;
  /** Lanes in order; the last register may be partly unused. A constant has none. */
  readonly registers: readonly string[];
  readonly range: Range;
  /** Known to be the same in every lane. */
  readonly uniform: boolean;
  /** Known to be one more in each lane than in the one before. */
  readonly counts?: boolean;
  readonly literal?: Literal;
  /**
   * Computes the value again, wrapped to fewer bits, if lanes that narrow can. Arithmetic on bytes
   * is lowered to 32 bits and then wrapped; this way the wide form is left as dead code.
   */
  readonly wrapped?: (bits: number, signed: boolean) => Vector | undefined;
  /** Set on a left shift by a constant, which is the first half of a signed wrap. */
  readonly shifted?: { readonly source: Vector; readonly by: number };
}

/** A mutable vector. */
export interface Slot {
  read(): Vector;
  write(value: Vector): void;
}

/** How a vector is held, without its values. */
export type Format = Pick<Vector, 'type' | 'bits' | 'range'>;

export const integers = (bits: number): string => `i${bits}x${128 / bits}`;

/** The prefix of the instructions on a type in lanes of some width. */
export const shapeOf = (type: Type, bits: number): string =>
  isFloatType(type) ? `f${bits}x${128 / bits}` : integers(bits);

/** The suffix of the instructions that treat signed and unsigned lanes differently. */
export const signOf = (range: Range): string => (range[0] < 0 ? 's' : 'u');

export function rangeOfWidth(bits: number, signed: boolean): Range {
  return signed ? [-(2 ** (bits - 1)), 2 ** (bits - 1) - 1] : [0, 2 ** bits - 1];
}

export const contains = (outer: Range, inner: Range): boolean =>
  outer[0] <= inner[0] && inner[1] <= outer[1];

export const union = (a: Range, b: Range): Range => [Math.min(a[0], b[0]), Math.max(a[1], b[1])];

/** The format that holds any value of a type. */
export function fullFormat(type: Type): Format {
  const bits = isWideType(type) ? 64 : 32;
  return { type, bits, range: type === 'bool' ? [-1, 0] : rangeOfWidth(bits, isSignedType(type)) };
}

/** The narrowest format of at least `bits` that holds a range, or the full one if it wraps. */
export function formatFor(type: Type, range: Range, bits: number): Format {
  const full = fullFormat(type);
  if (isFloatType(type) || !contains(full.range, range)) return full;
  for (let width = 8; width <= 32; width *= 2) {
    if (contains(rangeOfWidth(width, range[0] < 0), range)) {
      return { type, bits: Math.max(width, Math.min(bits, full.bits)), range };
    }
  }
  return full;
}

export function constantVector(type: Type, literal: Literal): Vector {
  const range: Range = type === 'bool' ? [-1, 0] : [Number(literal), Number(literal)];
  return { ...formatFor(type, range, 8), registers: [], uniform: true, literal };
}

/** Picks 32-bit words from two registers. */
export function shuffle(words: readonly number[], a: string, b = a): string {
  const bytes = words.flatMap((word) => [0, 1, 2, 3].map((byte) => 4 * word + byte));
  return op(`i8x16.shuffle ${bytes.join(' ')}`, a, b);
}

/**
 * Lists the first lane of each register, then the second, and so on, which turns a square over.
 * There is a power of two of them, and each round zips their first half with their second.
 */
export function interleave(code: Code, registers: readonly string[], bytes: number): string[] {
  const zip = (half: number): string =>
    Array.from({ length: 16 }, (_, i) => {
      const lane = Math.floor(i / bytes);
      return 16 * (lane % 2) + 8 * half + (lane >> 1) * bytes + (i % bytes);
    }).join(' ');
  let rows = [...registers];
  for (let done = 1; done < rows.length; done *= 2) {
    rows = rows.map((_, i, old) =>
      code.vector(op(`i8x16.shuffle ${zip(i % 2)}`, old[i >> 1], old[(i + old.length) >> 1])),
    );
  }
  return rows;
}

function constantText(type: Type, bits: number, literal: Literal): string {
  let value = type === 'bool' ? -Number(literal) : literal;
  if (type === 'f32') [value] = new Int32Array(Float32Array.of(Number(literal)).buffer);
  if (type === 'f64') [value] = new BigInt64Array(Float64Array.of(Number(literal)).buffer);
  const lane = ` ${BigInt.asIntN(bits, BigInt(value))}`;
  return `(v128.const ${integers(bits)}${lane.repeat(128 / bits)})`;
}

/** Emits code on a fixed number of lanes, a multiple of four. */
export class Simd {
  constructor(
    readonly code: Code,
    readonly lanes: number,
    /** Code that seldom runs keeps its constants to itself. */
    private readonly rare = false,
  ) {}

  get rarely(): Simd {
    return new Simd(this.code, this.lanes, true);
  }

  /** How many registers lanes of this width fill. */
  count(bits: number): number {
    return Math.ceil((this.lanes * bits) / 128);
  }

  /** Makes a vector a register at a time. Equal text is computed once. */
  make(format: Format, register: (index: number) => string, uniform = false): Vector {
    const { type, bits, range } = format;
    const registers = this.each(bits, register);
    return { type, bits, range, registers, uniform };
  }

  /** Applies `apply` to matching registers of operands that are first brought to `format.bits`. */
  zip(format: Format, args: readonly Vector[], apply: (...registers: string[]) => string): Vector {
    const lists = args.map((arg) => this.registers(arg, format.bits));
    const uniform = args.every((arg) => arg.uniform);
    return this.make(format, (i) => apply(...lists.map((list) => list[i])), uniform);
  }

  /** A register that holds constant text. */
  constant(text: string): string {
    return this.rare ? text : this.code.hoist('v128', this.code.module.constant(text));
  }

  /** The registers of a vector in lanes of a given width, which must hold its values. */
  registers(vector: Vector, bits: number): readonly string[] {
    if (vector.literal !== undefined) {
      const register = this.constant(constantText(vector.type, bits, vector.literal));
      return new Array(this.count(bits)).fill(register);
    }
    const sign = signOf(vector.range);
    let { registers, bits: width } = vector;
    for (; width < bits; width *= 2) {
      const narrow = registers;
      const extend = (half: string): string =>
        `${integers(2 * width)}.extend_${half}_${integers(width)}_${sign}`;
      registers = this.each(2 * width, (i) =>
        op(extend(i % 2 === 0 || vector.uniform ? 'low' : 'high'), narrow[i >> 1]),
      );
    }
    for (; width > bits; width /= 2) {
      const wide = registers;
      registers = this.each(width / 2, (i) => {
        const [low, high = low] = wide.slice(2 * i);
        if (width === 64) return shuffle([0, 2, 4, 6], low, high);
        return op(`${integers(width / 2)}.narrow_${integers(width)}_${sign}`, low, high);
      });
    }
    return registers;
  }

  /** A vector in another format, which the caller knows to hold its values. */
  reformat(vector: Vector, format: Format): Vector {
    const { type, bits, range } = format;
    const source = bits < vector.bits ? { ...vector, range } : vector;
    return { type, bits, range, registers: this.registers(source, bits), uniform: vector.uniform };
  }

  slot(format: Format, initial: Vector): Slot {
    const { registers } = this.reformat(initial, format);
    const locals: Local[] = registers.map((register) => this.code.variable('v128', register));
    return {
      read: () => this.make(format, (i) => locals[i].get),
      write: (value) => {
        const next = this.reformat(value, format).registers;
        for (const [i, local] of locals.entries()) local.set(next[i]);
      },
    };
  }

  /** An `i32` that is not zero if a mask holds in any lane. */
  any(mask: Vector): string {
    const filled = this.registers(mask, Math.max(mask.bits, this.lanes % 16 === 0 ? 8 : 32));
    return op(
      'v128.any_true',
      filled.reduce((a, b) => op('v128.or', a, b)),
    );
  }

  /** Each lane's own number. */
  iota(): Vector {
    const registers = Array.from({ length: this.count(32) }, (_, i) =>
      this.constant(`(v128.const i32x4 ${[0, 1, 2, 3].map((lane) => 4 * i + lane).join(' ')})`),
    );
    return { ...fullFormat('i32'), registers, uniform: false, counts: true };
  }

  /** Computes each lane with scalar instructions, for what SIMD lacks. */
  byLane(type: Type, args: readonly Vector[], apply: (...lanes: string[]) => string): Vector {
    const readers = args.map((arg) => {
      const { bits } = fullFormat(arg.type);
      const registers = this.registers(arg, bits);
      const each = 128 / bits;
      const extract = `${shapeOf(arg.type, bits)}.extract_lane`;
      return (lane: number) => op(`${extract} ${lane % each}`, registers[Math.floor(lane / each)]);
    });
    const format = fullFormat(type);
    const shape = shapeOf(type, format.bits);
    const each = 128 / format.bits;
    const valueAt = (lane: number): string => apply(...readers.map((read) => read(lane)));
    return this.make(format, (i) => {
      let register = op(`${shape}.splat`, valueAt(i * each));
      for (let lane = 1; lane < each; lane++) {
        register = op(`${shape}.replace_lane ${lane}`, register, valueAt(i * each + lane));
      }
      return register;
    });
  }

  private each(bits: number, register: (index: number) => string): string[] {
    const registers: string[] = [];
    let previous = '';
    for (let i = 0; i < this.count(bits); i++) {
      const value = register(i);
      registers.push(value === previous ? registers[i - 1] : this.code.vector(value));
      previous = value;
    }
    return registers;
  }
}
