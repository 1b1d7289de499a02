import { constant, type Operand, routine, type Type, typed, type Value } from '../ir/index.ts';
import { f32Constants, f64Constants } from './constants.ts';

/** All that the math library needs to know of a float type. */
export interface Format {
  readonly type: Type;
  /** The unsigned integer type of the same width. */
  readonly word: Type;
  readonly width: number;
  /** The stored bits of the significand. */
  readonly fractionBits: number;
  readonly bias: number;
  readonly constants: typeof f32Constants;
}

const f32: Format = {
  type: 'f32',
  word: 'u32',
  width: 32,
  fractionBits: 23,
  bias: 127,
  constants: f32Constants,
};

const f64: Format = {
  type: 'f64',
  word: 'u64',
  width: 64,
  fractionBits: 52,
  bias: 1023,
  constants: f64Constants,
};

export function formatOf({ type }: Value): Format {
  if (type !== 'f32' && type !== 'f64') throw new TypeError(`IR: expected a float, got ${type}`);
  return type === 'f32' ? f32 : f64;
}

/** A `routine` that is given the format of its arguments. */
export const floatRoutine = <Result extends Value | Value[]>(
  name: string,
  build: (format: Format, ...args: Value[]) => Result,
): ((...args: Value[]) => Result) => routine(name, (...args) => build(formatOf(args[0]), ...args));

export const bitsOf = (x: Value): Value => x.bitcast(formatOf(x).word);

/** The bits of a number, worked out while the IR is built. */
export function literalBits({ type }: Format, x: number): bigint {
  return type === 'f32'
    ? BigInt(new Uint32Array(Float32Array.of(x).buffer)[0])
    : new BigUint64Array(Float64Array.of(x).buffer)[0];
}

/** Negates `x` where the top bit of `word` is set. */
export function flipSign(x: Value, word: Value): Value {
  const format = formatOf(x);
  return bitsOf(x)
    .xor(word.and(literalBits(format, -0)))
    .bitcast(x.type);
}

/** A choice in the type of `like`, for branches that may both be literals. */
export const choose = (like: Value, condition: Value, ifTrue: Operand, ifFalse: Operand): Value =>
  condition.select(typed(like.type, ifTrue), ifFalse);

/** Horner's rule, lowest power first. */
export function polynomial(x: Value, terms: readonly Operand[]): Value {
  const highest = typed(x.type, terms[terms.length - 1]);
  return terms.slice(0, -1).reduceRight<Value>((sum, term) => sum.fma(x, term), highest);
}

/** `x + x^3 P(x^2)`. */
export function oddPolynomial(x: Value, terms: readonly number[]): Value {
  const square = x.mul(x);
  return x.mul(square).fma(polynomial(square, terms), x);
}

/**
 * Adding this rounds a small float to a whole number, and leaves that number plus `offset` in the
 * low bits of the sum. It is far cheaper in SIMD than a conversion.
 */
export const rounder = ({ type, fractionBits }: Format, offset: number): Value =>
  constant(type, 1.5 * 2 ** fractionBits + offset);

/** The power of two whose biased exponent is in the low bits of `rounded`. */
export const lowBitsAsPower = (rounded: Value): Value =>
  bitsOf(rounded).shl(formatOf(rounded).fractionBits).bitcast(rounded.type);

/** 2^k, for a whole float k in the range of normal exponents. */
export function powerOfTwo(k: Value): Value {
  const format = formatOf(k);
  return lowBitsAsPower(k.add(rounder(format, format.bias)));
}

/** For a function that is x + O(x^2): x itself where that is as close, with its sign and all bits. */
export const unlessTiny = (x: Value, result: Value): Value =>
  x
    .abs()
    .lt(2 ** -(formatOf(x).fractionBits + 2))
    .select(x, result);
