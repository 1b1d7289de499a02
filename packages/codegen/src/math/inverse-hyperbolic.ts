import type { Value } from '../ir/index.ts';
import { bitsOf, choose, type Format, flipSign, floatRoutine, unlessTiny } from './format.ts';
import { log1p } from './log.ts';

/** `log1p(excess)`, or log(2x) where x is so large that `excess` may have overflowed. */
function area({ fractionBits }: Format, x: Value, excess: Value): Value {
  const large = x.gt(2 ** (fractionBits + 1));
  return log1p(large.select(x, excess)).add(choose(x, large, Math.LN2, 0));
}

export const asinh = floatRoutine('asinh', (format, x) => {
  const size = x.abs();
  const square = size.mul(size);
  const excess = size.add(square.div(square.add(1).sqrt().add(1)));
  return flipSign(area(format, size, excess), bitsOf(x));
});

export const acosh = floatRoutine('acosh', (format, x) => {
  const above = x.sub(1);
  const excess = above.add(above.fma(above, above.mul(2)).sqrt());
  return x.lt(1).select(NaN, area(format, x, excess));
});

export const atanh = floatRoutine('atanh', (_, x) => {
  const size = x.abs();
  const twice = size.mul(2);
  const ratio = twice.div(size.neg().add(1));
  // For a small x, this keeps the quotient's rounding out of the leading term.
  const excess = size.lt(0.5).select(ratio.fma(size, twice), ratio);
  return unlessTiny(x, flipSign(log1p(excess).mul(0.5), bitsOf(x)));
});
