import { constant, type Value, variable, when } from '../ir/index.ts';
import {
  bitsOf,
  choose,
  type Format,
  flipSign,
  floatRoutine,
  formatOf,
  lowBitsAsPower,
  oddPolynomial,
  polynomial,
  rounder,
  unlessTiny,
} from './format.ts';

/** `x - k * step` for a step given in parts, each product but the last being exact. */
export const subtractMultiple = (x: Value, k: Value, step: readonly number[]): Value =>
  step.reduce((rest, part) => k.fma(-part, rest), x);

/**
 * `x * 2^k` for an x near 1, with overflow and gradual underflow. The low bits of `rounded` hold
 * the biased k, but only while k is small. `size / unit` is close to k, however large.
 */
export function scale(x: Value, rounded: Value, size: Value, unit: number): Value {
  const { bias } = formatOf(x);
  const result = variable(x.mul(lowBitsAsPower(rounded)));
  const magnitude = size.abs();
  when(magnitude.gt((bias - 3) * unit), () => {
    const shift = 64;
    const tiny = size.lt(0);
    const nearer = lowBitsAsPower(rounded.add(choose(x, tiny, shift, -shift)));
    // A quotient may be subnormal even on hardware that flushes products to zero.
    const scaled = x.mul(nearer).div(choose(x, tiny, 2 ** shift, 2 ** -shift));
    const beyond = magnitude.gt((bias + shift - 4) * unit);
    result.set(beyond.select(choose(x, tiny, 0, Infinity), scaled));
  });
  return result.copyIfVariable();
}

/** `exp(x) * 2^shift` for a small shift, which does not overflow before the result does. */
function shiftedExp(format: Format, x: Value, shift: number): Value {
  const { ln2, exp } = format.constants;
  const magic = rounder(format, format.bias + shift);
  const rounded = x.fma(Math.LOG2E, magic);
  const reduced = subtractMultiple(x, rounded.sub(magic), ln2);
  return scale(polynomial(reduced, [1, 1, ...exp]), rounded, x, Math.LN2);
}

export const exp = floatRoutine('exp', (format, x) => shiftedExp(format, x, 0));

/** `(exp(x) + sign * exp(-x)) / 2` for x >= 0. */
function exponentialMean(format: Format, x: Value, sign: number): Value {
  const half = shiftedExp(format, x, -1);
  return half.add(constant(x.type, sign / 4).div(half));
}

export const cosh = floatRoutine('cosh', (format, x) => exponentialMean(format, x.abs(), 1));

export const sinh = floatRoutine('sinh', (format, x) => {
  const size = x.abs();
  const small = oddPolynomial(size, format.constants.sinh);
  return flipSign(size.lt(1).select(small, exponentialMean(format, size, -1)), bitsOf(x));
});

/**
 * With x = k ln(2) / 2 + r, the first term's tanh is (2^k - 1) / (2^k + 1), and the addition
 * formula needs one division. It is as short as a plain rational fit, without the noise near 1.
 */
export const tanh = floatRoutine('tanh', (format, x) => {
  const { ln2, tanh } = format.constants;
  // From here on 2^k - 1 and 2^k + 1 round alike, so the quotient is exactly 1.
  const limit = ((format.fractionBits + 4) * Math.LN2) / 2;
  const size = x.abs();
  // Unlike `min`, this keeps a NaN.
  const clamped = size.gt(limit).select(limit, size);
  const magic = rounder(format, format.bias);
  const rounded = clamped.fma(2 * Math.LOG2E, magic);
  // The slope falls faster than k grows, and float32 happens to hold ln(2) very closely.
  const step = format.type === 'f32' ? [Math.LN2 / 2] : ln2.map((part) => part / 2);
  const t = oddPolynomial(subtractMultiple(clamped, rounded.sub(magic), step), tanh);
  const power = lowBitsAsPower(rounded);
  const below = power.sub(1);
  const above = power.add(1);
  return flipSign(above.fma(t, below).div(below.fma(t, above)), bitsOf(x));
});

export const exp2 = floatRoutine('exp2', (format, x) => {
  const magic = rounder(format, format.bias);
  const rounded = x.add(magic);
  const reduced = x.sub(rounded.sub(magic)).mul(Math.LN2);
  return scale(polynomial(reduced, [1, 1, ...format.constants.exp]), rounded, x, 1);
});

/** With x = k ln(2) + r, this is 2^k expm1(r) + (2^k - 1), halved so that 2^k cannot overflow. */
export const expm1 = floatRoutine('expm1', (format, x) => {
  const { fractionBits, bias, constants } = format;
  const [low, high] = [-(fractionBits + 4) * Math.LN2, (bias + 1.25) * Math.LN2];
  const clamped = x.lt(low).select(low, x.gt(high).select(high, x));
  const magic = rounder(format, bias - 1);
  const rounded = clamped.fma(Math.LOG2E, magic);
  const r = subtractMultiple(clamped, rounded.sub(magic), constants.ln2);
  const small = r.mul(r).fma(polynomial(r, constants.exp), r);
  const half = lowBitsAsPower(rounded);
  return unlessTiny(x, half.fma(small, half.sub(0.5)).mul(2));
});

export const erf = floatRoutine('erf', (format, x) => {
  const { erf, erfc } = format.constants;
  const size = x.abs();
  // From 6 on the result rounds to 1. Unlike `min`, this keeps a NaN.
  const clamped = size.gt(6).select(6, size);
  const square = clamped.mul(clamped);
  const series = clamped.fma(polynomial(square, erf), clamped);
  // The second term of a tiny result is subnormal, and hardware may flush it.
  const near = size.lt(2 ** -64).select(size.mul(1 + erf[0]), series);
  const scaled = polynomial(clamped.sub(1).div(clamped.add(3)), erfc);
  const far = shiftedExp(format, square.neg(), 0).neg().fma(scaled, 1);
  return flipSign(size.lt(1).select(near, far), bitsOf(x));
});
