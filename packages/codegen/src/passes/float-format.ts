import { constant, routine, type Type, type Value, variable, when } from '../ir/index.ts';

/** An IEEE 754 binary format, whose numbers are held as unsigned integers. */
export class Format {
  readonly type: Type;
  readonly signedType: Type;
  readonly bias: number;
  readonly signBit: bigint;
  readonly infinity: bigint;
  readonly nan: bigint;
  /** The leading bit of a normal significand, which is not stored. */
  readonly hiddenBit: bigint;

  constructor(
    readonly width: 32 | 64,
    /** The stored bits of the significand. */
    readonly fraction: number,
  ) {
    this.type = `u${width}`;
    this.signedType = `i${width}`;
    this.bias = 2 ** (width - fraction - 2) - 1;
    this.signBit = 1n << BigInt(width - 1);
    this.hiddenBit = 1n << BigInt(fraction);
    this.infinity = this.signBit - this.hiddenBit;
    this.nan = this.infinity + this.hiddenBit / 2n;
  }

  constant(bits: bigint | number): Value {
    return constant(this.type, bits);
  }

  sign(bits: Value): Value {
    return bits.and(this.signBit);
  }

  magnitude(bits: Value): Value {
    return bits.and(this.signBit - 1n);
  }

  /** The biased exponent of a magnitude, as `i32`. */
  exponent(magnitude: Value): Value {
    return magnitude.shr(this.fraction).convert('i32');
  }

  /** The significand of a normal number. */
  significand(bits: Value): Value {
    return bits.and(this.hiddenBit - 1n).or(this.hiddenBit);
  }

  /** The `[significand, scale]` of a finite magnitude, which is `significand * 2 ** scale`. */
  unpack(magnitude: Value): [Value, Value] {
    const exponent = this.exponent(magnitude).max(1);
    const significand = magnitude.sub(exponent.sub(1).convert(this.type).shl(this.fraction));
    return [significand, exponent.sub(this.bias + this.fraction)];
  }
}

export const single = new Format(32, 23);
export const double = new Format(64, 52);

/** The format that a float, or an integer holding one, has. */
export const formatOf = (type: Type): Format => (type.endsWith('64') ? double : single);

export const isNegative = (bits: Value): Value =>
  bits.bitcast(formatOf(bits.type).signedType).lt(0);

/** 1 where the condition holds, else 0. */
export const oneIf = (condition: Value, type: Type): Value =>
  condition.select(constant('u32', 1), 0).convert(type);

function leadingZeros(x: Value): Value {
  if (x.type === 'u32') return x.clz();
  const high = x.shr(32).convert('u32');
  return high.eq(0).select(x.convert('u32').clz().add(32), high.clz());
}

/** Shifts right by a non-negative `i32`, and sets the lowest bit if any set bit was lost. */
export function shiftRightSticky(x: Value, count: Value): Value {
  const limited = count.min(formatOf(x.type).width - 1).convert('u32');
  const kept = x.shr(limited);
  return kept.or(oneIf(kept.shl(limited).ne(x), x.type));
}

/** As `Format.unpack`, but a subnormal's leading bit is moved up to the hidden bit. */
export const normalize = routine('normalize', (magnitude) => {
  const format = formatOf(magnitude.type);
  const [significand, scale] = format.unpack(magnitude);
  const shift = leadingZeros(significand).sub(format.width - 1 - format.fraction);
  return [significand.shl(shift), scale.sub(shift.convert('i32'))];
});

/**
 * The magnitude nearest to `significand * 2 ** scale`, ties to even. An inexact significand is odd,
 * and has at least two bits more than the format keeps.
 */
export const round = routine('round', (significand, scale) => {
  const { width, fraction, bias, type, infinity } = formatOf(significand.type);
  const zeros = leadingZeros(significand).and(width - 1);
  const exponent = scale.sub(zeros.convert('i32')).add(width - 1 + bias);
  const bits = variable(significand.shl(zeros));
  when(exponent.lt(1), () => bits.set(shiftRightSticky(bits, exponent.neg().add(1))));
  const dropped = width - 1 - fraction;
  const low = bits.convert('u32');
  const odd = low.shr(dropped).and(1);
  const half = 2 ** (dropped - 1);
  const carry = low
    .and(2 * half - 1)
    .add(odd.add(half - 1))
    .shr(dropped);
  // The hidden bit adds one to the exponent, and so does a carry out of the significand.
  const packed = exponent
    .max(1)
    .sub(1)
    .convert(type)
    .shl(fraction)
    .add(bits.shr(dropped))
    .add(carry.convert(type));
  return significand.eq(0).select(0, exponent.gt(2 * bias).select(infinity, packed));
});
