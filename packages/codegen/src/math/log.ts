import { constant, type Value, variable, when } from '../ir/index.ts';
import {
  bitsOf,
  choose,
  type Format,
  floatRoutine,
  literalBits,
  polynomial,
  unlessTiny,
} from './format.ts';
import { constantPair, type Pair, product, split, sum } from './pair.ts';

/**
 * Writes x as `significand * 2^exponent`, with the significand between sqrt(1/2) and sqrt(2).
 * Special cases show in the exponent alone: -infinity for zero, infinity for infinity, and NaN for
 * NaN or a negative number.
 */
export function decompose(format: Format, x: Value): { significand: Value; exponent: Value } {
  const { type, fractionBits, bias } = format;
  const one = literalBits(format, 1);
  const least = literalBits(format, Math.SQRT1_2);
  const whole = 2 ** fractionBits;
  const normal = variable(x);
  const offset = variable(constant(type, whole + bias));
  const leastNormal = 2 ** (1 - bias);
  const ordinary = x.ge(leastNormal).and(x.lt(Infinity));
  when(ordinary.not(), () => {
    // Scales a subnormal without computing on it, as hardware may read it as zero.
    const size = x.abs();
    normal.set(bitsOf(size).or(one).bitcast(type).sub(1));
    const tiny = size.lt(leastNormal);
    const positive = bitsOf(x).eq(bitsOf(size)).and(x.eq(x));
    const nonzero = positive.select(choose(x, tiny, whole + 2 * bias - 1, -Infinity), NaN);
    offset.set(bitsOf(size).eq(0).select(Infinity, nonzero));
  });
  const shifted = bitsOf(normal).add(one - least);
  const fraction = shifted.and(whole - 1);
  const biased = shifted.shr(fractionBits).or(literalBits(format, whole));
  return {
    significand: fraction.add(least).bitcast(type),
    exponent: biased.bitcast(type).sub(offset),
  };
}

/**
 * Two factors whose product is `log(1 + f) - f`, for 1 + f between sqrt(1/2) and sqrt(2). With
 * s = f / (2 + f) the logarithm is 2 atanh(s), and 2s = f - sf.
 */
function logCorrection(format: Format, f: Value): [Value, Value] {
  const s = f.div(f.add(2));
  const square = s.mul(s);
  return [s, square.mul(polynomial(square, format.constants.log)).sub(f)];
}

export const log = floatRoutine('log', (format, x) => {
  const { significand, exponent } = decompose(format, x);
  const f = significand.sub(1);
  const [s, factor] = logCorrection(format, f);
  return exponent.fma(Math.LN2, s.fma(factor, f));
});

export const log1p = floatRoutine('log1p', (format, x) => {
  const rounded = x.add(1);
  const { significand, exponent } = decompose(format, rounded);
  // What the sum lost, times the logarithm's slope there.
  const lost = exponent
    .abs()
    .lt(Infinity)
    .select(x.sub(rounded.sub(1)).div(rounded), 0);
  const f = significand.sub(1);
  const [s, factor] = logCorrection(format, f);
  return unlessTiny(x, exponent.fma(Math.LN2, s.fma(factor, lost).add(f)));
});

export const log2 = floatRoutine('log2', (format, x) => {
  const [head, tail] = format.constants.log2OfE;
  const { significand, exponent } = decompose(format, x);
  const f = significand.sub(1);
  const [s, factor] = logCorrection(format, f);
  return f.fma(head, s.mul(factor).fma(head, f.mul(tail))).add(exponent);
});

export const log10 = floatRoutine('log10', (format, x) => {
  const { log10Of2, log10OfE } = format.constants;
  const { significand, exponent } = decompose(format, x);
  const f = significand.sub(1);
  const [s, factor] = logCorrection(format, f);
  // Smallest terms first, so that a power of ten rounds to its whole logarithm.
  const small = s.mul(factor).fma(log10OfE[0], f.mul(log10OfE[1]));
  const rest = f.fma(log10OfE[0], exponent.fma(log10Of2[1], small));
  return exponent.fma(log10Of2[0], rest);
});

/** log2(x) to some ten bits more than a float holds. Special cases are right in `value` alone. */
export function preciseLog2(format: Format, x: Value): Pair {
  const { preciseLog, twoThirdsLog2OfE } = format.constants;
  const { significand, exponent } = decompose(format, x);
  const f = significand.sub(1);
  const divisor = sum(constant(x.type, 2), f);
  const inverse = constant(x.type, 1).div(divisor.value);
  const { head, value: rough } = split(f.mul(inverse));
  const tail = f.sub(head.mul(divisor.head)).sub(head.mul(divisor.tail)).mul(inverse);
  const s: Pair = { head, tail, value: rough };
  // log(1 + f) = 2/3 s (3 + s^2 + ...), where the first two terms need the extra precision.
  const [squareHead, squareTail] = product(s, s);
  const square = squareHead.add(squareTail);
  const rest = square.mul(square).fma(polynomial(square, preciseLog), squareTail);
  const series = sum(...product(s, sum(constant(x.type, 3), squareHead, rest)));
  return sum(exponent, ...product(series, constantPair(format, twoThirdsLog2OfE)));
}
