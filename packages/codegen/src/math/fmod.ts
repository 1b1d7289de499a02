import { constant, loopWhile, type Value, variable, when } from '../ir/index.ts';
import { bitsOf, type Format, flipSign, floatRoutine, powerOfTwo } from './format.ts';
import { decompose } from './log.ts';
import { type Pair, split } from './pair.ts';

/** Digits of a quotient are so short that every step of a long division is exact. */
const digitBitsOf = (format: Format): number => Math.floor(format.fractionBits / 2) - 1;

const takeAway = (rest: Value, digit: Value, divisor: Pair): Value =>
  rest.sub(digit.mul(divisor.head)).sub(digit.mul(divisor.tail));

/** Long division of the significands. */
const anyRemainder = floatRoutine('fmod_long', (format, x, y) => {
  const digitBits = digitBitsOf(format);
  const dividend = decompose(format, x.abs());
  const { significand, exponent } = decompose(format, y.abs());
  const divisor = split(significand);
  const inverse = constant(x.type, 1).div(significand);
  const gap = dividend.exponent.sub(exponent);
  const defined = gap.lt(Infinity);
  const rest = variable(dividend.significand);
  const bitsLeft = variable(defined.select(gap, -1));
  loopWhile(
    () => bitsLeft.ge(0),
    () => {
      const last = bitsLeft.le(digitBits);
      const shifted = rest.mul(powerOfTwo(last.select(bitsLeft, digitBits)));
      const digit = shifted.mul(inverse).rint();
      rest.set(takeAway(shifted, digit, divisor));
      bitsLeft.set(last.select(-1, bitsLeft.sub(digitBits)));
    },
  );
  const remainder = rest.lt(0).select(rest.add(significand), rest);
  // 2^exponent itself may be out of range.
  const half = exponent.mul(0.5).rint();
  const scaled = remainder.mul(powerOfTwo(half)).mul(powerOfTwo(exponent.sub(half)));
  const result = gap.lt(0).select(x, flipSign(scaled, bitsOf(x)));
  return defined.select(result, NaN);
});

/** A moderate divisor and a quotient of two digits need no scaling and no loop. */
export const fmod = floatRoutine('fmod', (format, x, y) => {
  const base = 2 ** digitBitsOf(format);
  const [size, modulus] = [x.abs(), y.abs()];
  const divisor = split(modulus);
  const inverse = constant(x.type, 1).div(modulus);
  const quotient = size.mul(inverse);
  // Rounding a little low keeps a digit of one from leaving more than it was given.
  const digitOf = (ratio: Value): Value => ratio.sub(0.125).rint();
  const upper = takeAway(size, digitOf(quotient.mul(1 / base)).mul(base), divisor);
  const rest = takeAway(upper, digitOf(upper.mul(inverse)), divisor);
  const remainder = rest.lt(0).select(rest.add(modulus), rest.abs());
  const result = variable(size.lt(modulus).select(x, flipSign(remainder, bitsOf(x))));
  const moderate = modulus.gt(2 ** -60).and(modulus.lt(2 ** 60));
  when(moderate.and(quotient.lt(base * base)).not(), () => result.set(anyRemainder(x, y)));
  return result.copyIfVariable();
});
