// Comparisons, conversions and rounding to whole numbers, on the bits of floats.
import { constant, isSignedType, routine, type Type, type Value } from '../ir/index.ts';
import {
  double,
  type Format,
  formatOf,
  isNegative,
  normalize,
  oneIf,
  round,
  single,
} from './float-format.ts';

/** A signed integer that orders as the float does. The zeros are equal; NaNs lie past infinity. */
function orderKey(bits: Value): Value {
  const { signedType, signBit } = formatOf(bits.type);
  const signed = bits.bitcast(signedType);
  return signed.lt(0).select(constant(signedType, signBit).sub(signed), signed);
}

const comparison = (op: 'lt' | 'le' | 'eq') =>
  routine(`float_${op}`, (a, b) => {
    const { infinity } = formatOf(a.type);
    const [x, y] = [a, b].map(orderKey);
    return x[op](y).and(x.ge(-infinity)).and(y.le(infinity));
  });

const equal = comparison('eq');

export const comparisons = {
  lt: comparison('lt'),
  le: comparison('le'),
  eq: equal,
  ne(a: Value, b: Value): Value {
    const format = formatOf(a.type);
    return a === b ? format.magnitude(a).gt(format.infinity) : equal(a, b).not();
  },
};

/** Rounds a `u64` significand to float32. */
function roundToSingle(significand: Value, scale: Value): Value {
  const shift = constant('u32', 32).sub(significand.shr(32).convert('u32').clz());
  const kept = significand.shr(shift);
  const sticky = oneIf(kept.shl(shift).ne(significand), 'u32');
  return round(kept.convert('u32').or(sticky), scale.add(shift.convert('i32')));
}

const roundTo = (format: Format, significand: Value, scale: Value): Value =>
  (format === single ? roundToSingle : round)(significand, scale);

const withSign = (format: Format, magnitude: Value, negative: Value): Value =>
  magnitude.or(negative.select(format.constant(format.signBit), 0));

/** From float32 to float64, or back. */
export const resize = routine('float_resize', (bits) => {
  const from = formatOf(bits.type);
  const to = from === single ? double : single;
  const magnitude = from.magnitude(bits);
  const [significand, scale] = from.unpack(magnitude);
  const rounded = roundTo(to, significand.convert('u64'), scale);
  const special = magnitude.eq(from.infinity).select(to.constant(to.infinity), to.nan);
  return withSign(to, magnitude.lt(from.infinity).select(rounded, special), isNegative(bits));
});

const integerTo = (format: Format) =>
  routine('integer_to_float', (x) => {
    const negative = isSignedType(x.type) ? x.lt(0) : constant('bool', false);
    const wide = x.convert('u64');
    const magnitude = roundTo(format, negative.select(wide.neg(), wide), constant('i32', 0));
    return withSign(format, magnitude, negative);
  });

export const fromInteger = { f32: integerTo(single), f64: integerTo(double) };

const truncate = routine('float_to_integer', (bits) => {
  const format = formatOf(bits.type);
  const [significand, scale] = normalize(format.magnitude(bits));
  const top = significand.convert('u64').shl(63 - format.fraction);
  const shift = constant('i32', 63 - format.fraction).sub(scale);
  const whole = shift.gt(63).select(0, top.shr(shift.convert('u32').and(63)));
  return isNegative(bits).select(whole.neg(), whole);
});

export const toInteger = (bits: Value, type: Type): Value => truncate(bits).convert(type);

type Direction = 'floor' | 'ceil' | 'trunc' | 'rint';

const wholeNumber = (direction: Direction) =>
  routine(`float_${direction}`, (bits) => {
    const format = formatOf(bits.type);
    const { bias, fraction, hiddenBit } = format;
    const magnitude = format.magnitude(bits);
    const exponent = format.exponent(magnitude).sub(bias);
    const mask = format.constant(hiddenBit - 1n).shr(exponent.max(0).min(fraction).convert('u32'));
    const one = BigInt(bias) * hiddenBit;
    // What to add before the fraction is cut off, and whether a number under 1 becomes 1.
    let increment = format.constant(0);
    let reachesOne = constant('bool', false);
    if (direction === 'rint') {
      const odd = magnitude.and(mask.add(1)).ne(0);
      increment = mask.add(oneIf(odd, format.type)).shr(1);
      reachesOne = magnitude.gt(one - hiddenBit);
    } else if (direction !== 'trunc') {
      const away = direction === 'floor' ? isNegative(bits) : isNegative(bits).not();
      increment = away.select(mask, 0);
      reachesOne = away.and(magnitude.ne(0));
    }
    const whole = magnitude.add(increment).and(mask.not());
    const small = reachesOne.select(format.constant(one), 0);
    return exponent.lt(0).select(small, whole).or(format.sign(bits));
  });

export const wholeNumbers = {
  floor: wholeNumber('floor'),
  ceil: wholeNumber('ceil'),
  trunc: wholeNumber('trunc'),
  rint: wholeNumber('rint'),
};
