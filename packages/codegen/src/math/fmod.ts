import { constant, loopWhile, variable } from '../ir/index.ts';
import { bitsOf, flipSign, floatRoutine, powerOfTwo } from './format.ts';
import { decompose } from './log.ts';
import { split } from './pair.ts';

/** Long division of the significands, in digits so short that every step is exact. */
export const fmod = floatRoutine('fmod', (format, x, y) => {
  const digitBits = Math.floor(format.fractionBits / 2) - 1;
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
      rest.set(shifted.sub(digit.mul(divisor.head)).sub(digit.mul(divisor.tail)));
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
