import { constant, type Value, variable, when } from '../ir/index.ts';
import { scale } from './exp.ts';
import { bitsOf, type Format, flipSign, floatRoutine, polynomial, rounder } from './format.ts';
import { preciseLog2 } from './log.ts';
import { constantPair, product, split, sum } from './pair.ts';

/**
 * 2^(head + tail). It errs by under half a unit before its last rounding, so a result that the
 * format can hold comes out exactly. `estimate` is the same power, but right when it is infinite.
 */
function preciseExp2(format: Format, head: Value, tail: Value, estimate: Value): Value {
  const { ln2, exp } = format.constants;
  const magic = rounder(format, format.bias);
  const rounded = estimate.add(magic);
  const fraction = sum(head.sub(rounded.sub(magic)), tail);
  const [high, low] = product(fraction, constantPair(format, ln2));
  const reduced = high.add(low);
  const leading = high.add(1);
  const lost = constant(format.type, 1).sub(leading).add(high);
  const rest = reduced.mul(reduced).fma(polynomial(reduced, exp), lost.add(low));
  return scale(leading.add(rest), rounded, estimate, 1);
}

const isWhole = (x: Value): Value => x.floor().eq(x);

export const pow = floatRoutine('pow', (format, x, y) => {
  const logarithm = preciseLog2(format, x.abs());
  const [head, tail] = product(split(y), logarithm);
  const result = variable(preciseExp2(format, head, tail, y.mul(logarithm.value)));
  when(x.le(0), () => {
    const whole = isWhole(y);
    const size = x.eq(-1).and(whole).select(1, result);
    const odd = whole.and(isWhole(y.mul(0.5)).not());
    // Comparing x itself would go wrong on hardware that reads a subnormal as zero.
    const negative = bitsOf(x).ne(bitsOf(x.abs())).and(logarithm.value.abs().lt(Infinity));
    const complex = negative.and(whole.not());
    result.set(complex.select(NaN, odd.select(flipSign(size, bitsOf(x)), size)));
  });
  return x.eq(1).or(y.eq(0)).select(1, result);
});
