import { type DType, dtypeInfo, integerRange, isFloat, type OpName } from '@lazuli/core/backend';
import {
  constant,
  isFloatType,
  isSignedType,
  loopWhile,
  type MathName,
  math,
  routine,
  type Value,
  valueTypes,
  variable,
  when,
} from '../ir/index.ts';
import { bitsOf, flipSign } from '../math/format.ts';
import { randomBits } from './threefry.ts';

/** `to` is the result's dtype, and `from` the last operand's. */
type Lowering = (args: Value[], to: DType, from: DType) => Value;

/** Brings a 32-bit value back into the range of an 8- or 16-bit dtype. */
export function wrap(value: Value, dtype: DType): Value {
  const { bytes, kind } = dtypeInfo[dtype];
  if (bytes >= 4 || kind === 'bool') return value;
  const spare = 32 - 8 * bytes;
  return kind === 'signed' ? value.shl(spare).shr(spare) : value.and(2 ** (8 * bytes) - 1);
}

/** The magnitude of `x` with the sign of `sign`. It avoids `abs`, which may change a NaN's bits. */
function copySign(x: Value, sign: Value): Value {
  return flipSign(x, bitsOf(x).xor(bitsOf(sign)));
}

/** Floats of one sign are in the order of their bits. */
function nextAfter(x: Value, toward: Value): Value {
  const bits = bitsOf(x);
  const outward = x.lt(toward).eq(x.gt(0));
  const least = bitsOf(copySign(constant(x.type, 0), toward)).or(1);
  const next = x.eq(0).select(least, outward.select(bits.add(1), bits.sub(1)));
  const differ = x.lt(toward).or(x.gt(toward));
  return differ.select(next.bitcast(x.type), x.ne(x).select(x, toward));
}

/**
 * Works on the bits, since some targets must emulate each float comparison. As signed integers,
 * positive NaNs come last; as unsigned ones, negative NaNs do, and negative numbers fall.
 */
function singleExtreme(a: Value, b: Value, which: 'max' | 'min'): Value {
  const signed = a.bitcast('i32').max(b.bitcast('i32'));
  const [least, greatest] = [bitsOf(a).min(bitsOf(b)), bitsOf(a).max(bitsOf(b))];
  const bits =
    which === 'max'
      ? greatest.le(0xff800000).select(signed.lt(0).select(least, signed.bitcast('u32')), greatest)
      : signed
          .gt(0x7f800000)
          .select(signed.bitcast('u32'), greatest.bitcast('i32').lt(0).select(greatest, least));
  return bits.bitcast('f32');
}

export function extreme(a: Value, b: Value, which: 'max' | 'min'): Value {
  if (a.type === 'bool') return which === 'max' ? a.or(b) : a.and(b);
  if (!isFloatType(a.type)) return a[which](b);
  if (a.type === 'f32') return singleExtreme(a, b, which);
  // Equal values differ at most in the sign of zero, which one bitwise op settles.
  const tie = which === 'max' ? bitsOf(a).and(bitsOf(b)) : bitsOf(a).or(bitsOf(b));
  const takeA = (which === 'max' ? a.gt(b) : a.lt(b)).or(a.ne(a));
  return a.eq(b).select(tie.bitcast(a.type), takeA.select(a, b));
}

const integerDivision = routine('divide_floor', (a, b) => {
  const zero = b.eq(0);
  // The least value over -1 overflows, so -1 is handled as a negation.
  const minusOne = isSignedType(a.type) ? b.eq(-1) : constant('bool', false);
  const divisor = zero.or(minusOne).select(1, b);
  let quotient = a.div(divisor);
  let remainder = a.sub(quotient.mul(divisor));
  if (isSignedType(a.type)) {
    const overshot = remainder.ne(0).and(remainder.xor(b).lt(0));
    quotient = minusOne.select(a.neg(), overshot.select(quotient.sub(1), quotient));
    remainder = overshot.select(remainder.add(b), remainder);
  }
  return [zero.select(0, quotient), remainder];
});

/** Works from the exact remainder, so that the quotient and the remainder agree. */
const floatDivision = routine('divide_floor', (a, b) => {
  const truncated = math('fmod', a, b);
  const overshot = truncated.ne(0).and(b.lt(0).ne(truncated.lt(0)));
  const remainder = overshot.select(truncated.add(b), truncated);
  const towardZero = a.sub(truncated).div(b);
  const nearlyWhole = overshot.select(towardZero.sub(1), towardZero);
  const floor = nearlyWhole.floor();
  const whole = nearlyWhole.sub(floor).gt(0.5).select(floor.add(1), floor);
  const ratio = a.div(b);
  const zero = constant(a.type, 0);
  return [
    b.eq(0).select(ratio, nearlyWhole.eq(0).select(copySign(zero, ratio), whole)),
    truncated.eq(0).select(copySign(zero, b), remainder),
  ];
});

const divide = (a: Value, b: Value): Value[] =>
  isFloatType(a.type) ? floatDivision(a, b) : integerDivision(a, b);

const integerPower = routine('power', (base, exponent) => {
  const negative = isSignedType(base.type) ? exponent.lt(0) : constant('bool', false);
  const result = variable(constant(base.type, 1));
  const square = variable(base);
  // For 1 and -1 only the parity of a negative exponent matters; other bases give 0.
  const rest = variable(negative.select(exponent.and(1), exponent));
  loopWhile(
    () => rest.ne(0),
    () => {
      result.set(rest.and(1).ne(0).select(result.mul(square), result));
      square.set(square.mul(square));
      rest.set(rest.shr(1));
    },
  );
  return negative.and(base.ne(1)).and(base.ne(-1)).select(0, result);
});

function cast(x: Value, to: DType, from: DType): Value {
  const type = valueTypes[to];
  if (to === from) return x;
  if (to === 'bool') return x.ne(0);
  if (from === 'bool') return x.select(constant(type, 1), 0);
  if (isFloat(to)) return x.convert(type);
  if (!isFloat(from)) return wrap(x.convert(type), to);
  const [least, greatest] = integerRange(to);
  if (dtypeInfo[to].bytes < 4) {
    // A float holds both bounds, and every target converts to `i32` the fastest.
    const number = least === 0n ? x.gt(0).select(x, 0) : x.eq(x).select(x, 0).max(least);
    return number.min(greatest).convert('i32').convert(type);
  }
  const saturated = (): Value => {
    // Both bounds are zero or powers of two, and so exact as floats.
    const converted = x.eq(x).select(x.convert(type), 0);
    return x.ge(greatest + 1n).select(greatest, x.le(least).select(least, converted));
  };
  if (to !== 'int64') return saturated();
  // SIMD has no conversion to 64 bits, and most values need only 32.
  const result = variable(x.convert('i32').convert(type));
  when(
    x
      .abs()
      .lt(2 ** 31)
      .not(),
    () => result.set(saturated()),
  );
  return result.copyIfVariable();
}

function shift(direction: 'shl' | 'shr', x: Value, count: Value, dtype: DType): Value {
  const width = 8 * dtypeInfo[dtype].bytes;
  const inRange = count.ge(0).and(count.lt(width));
  const shifted = x[direction](inRange.select(count.convert('u32'), width - 1));
  return direction === 'shr' && isSignedType(x.type) ? shifted : inRange.select(shifted, 0);
}

const library =
  (name: MathName): Lowering =>
  (args) =>
    math(name, ...args);

const rounding =
  (name: 'ceil' | 'floor' | 'rint' | 'trunc'): Lowering =>
  ([x]) =>
    isFloatType(x.type) ? x[name]() : x;

const less = (a: Value, b: Value): Value => (a.type === 'bool' ? a.not().and(b) : a.lt(b));
const lessOrEqual = (a: Value, b: Value): Value => (a.type === 'bool' ? a.not().or(b) : a.le(b));

export const lowerings: Readonly<Record<OpName, Lowering>> = {
  add: ([a, b], to) => (to === 'bool' ? a.or(b) : wrap(a.add(b), to)),
  sub: ([a, b], to) => wrap(a.sub(b), to),
  mul: ([a, b], to) => (to === 'bool' ? a.and(b) : wrap(a.mul(b), to)),
  div: ([a, b]) => a.div(b),
  floorDivide: ([a, b], to) => wrap(divide(a, b)[0], to),
  remainder: ([a, b]) => divide(a, b)[1],
  pow: ([a, b], to) => (isFloat(to) ? math('pow', a, b) : wrap(integerPower(a, b), to)),
  maximum: ([a, b]) => extreme(a, b, 'max'),
  minimum: ([a, b]) => extreme(a, b, 'min'),
  bitwiseRightShift: ([x, count], to) => shift('shr', x, count, to),
  bitwiseLeftShift: ([x, count], to) => wrap(shift('shl', x, count, to), to),
  bitwiseAnd: ([a, b]) => a.and(b),
  bitwiseOr: ([a, b]) => a.or(b),
  bitwiseXor: ([a, b]) => (a.type === 'bool' ? a.ne(b) : a.xor(b)),
  bitwiseInvert: ([x], to) => wrap(x.not(), to),
  copysign: ([a, b]) => copySign(a, b),
  nextafter: ([a, b]) => nextAfter(a, b),
  neg: ([x], to) => wrap(x.neg(), to),
  abs: ([x], to) => (isFloat(to) || isSignedType(x.type) ? wrap(x.abs(), to) : x),
  ceil: rounding('ceil'),
  floor: rounding('floor'),
  round: rounding('rint'),
  trunc: rounding('trunc'),
  gt: ([a, b]) => less(b, a),
  ge: ([a, b]) => lessOrEqual(b, a),
  lt: ([a, b]) => less(a, b),
  le: ([a, b]) => lessOrEqual(a, b),
  eq: ([a, b]) => a.eq(b),
  ne: ([a, b]) => a.ne(b),
  acos: library('acos'),
  acosh: library('acosh'),
  asin: library('asin'),
  asinh: library('asinh'),
  atan: library('atan'),
  atan2: library('atan2'),
  atanh: library('atanh'),
  cbrt: library('cbrt'),
  cos: library('cos'),
  cosh: library('cosh'),
  erf: library('erf'),
  exp: library('exp'),
  exp2: library('exp2'),
  expm1: library('expm1'),
  hypot: library('hypot'),
  log: library('log'),
  log1p: library('log1p'),
  log2: library('log2'),
  log10: library('log10'),
  sin: library('sin'),
  sinh: library('sinh'),
  sqrt: ([x]) => x.sqrt(),
  tan: library('tan'),
  tanh: library('tanh'),
  where: ([condition, a, b]) => condition.select(a, b),
  cast: ([x], to, from) => cast(x, to, from),
  randomBits: (args) => randomBits(...args),
};
