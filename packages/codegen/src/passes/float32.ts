import {
  constant,
  isWideType,
  routine,
  type Type,
  type Value,
  variable,
  when,
} from '../ir/index.ts';
import { divide, squareRoot } from './float-arithmetic.ts';
import { comparisons, fromInteger, toInteger } from './float-convert.ts';
import { single } from './float-format.ts';
import { createPass, type Pass } from './rewrite.ts';

const bitsOf = (x: Value): Value => x.bitcast('u32');

/** From 2^-62 to 2^62 in size, so that nothing in a division of two such leaves the normal range. */
const isModerate = (bits: Value): Value =>
  bits
    .shl(1)
    .sub((single.bias - 62) * 2 ** 24)
    .lt(124 * 2 ** 24);

/**
 * One Newton step nearly always gives the right quotient where `fma` is fused. The exact remainder
 * tells whether it did; if not, the division is done again in integers.
 */
const quotient = routine('divide', (a, b) => {
  const inverse = constant('f32', 1).div(b);
  const first = a.fma(inverse, 0);
  const guess = first.fma(b.neg(), a).fma(inverse, first);
  const [x, y, q] = [a, b, guess].map(bitsOf);
  const { fraction, bias } = single;
  const shift = x
    .shr(fraction)
    .sub(y.shr(fraction))
    .sub(q.shr(fraction))
    .add(bias + fraction);
  const divisor = single.significand(y);
  const product = single.significand(q).mul(divisor);
  const remainder = single.significand(x).shl(shift.and(31)).sub(product);
  const nearest = remainder.add(divisor.shr(1)).lt(divisor);
  // Zeros are common, and one would send its whole subgroup the long way.
  const isZero = x.shl(1).eq(0);
  const result = variable(isZero.select(single.sign(x.xor(y)), q));
  const isRight = nearest.and(isModerate(x)).or(isZero).and(isModerate(y));
  when(isRight.not(), () => result.set(divide(x, y)));
  return result.bitcast('f32');
});

function convert(x: Value, to: Type): Value | undefined {
  if (x.type === 'f64' || to === 'f64') return undefined;
  if (isWideType(to)) return toInteger(bitsOf(x), to);
  if (isWideType(x.type)) return fromInteger.f32(x).bitcast('f32');
  if (x.type !== 'u32') return undefined;
  // Some drivers convert a large `u32` by way of `i32`, and so round twice.
  const [high, low] = [x.shr(16), x.and(0xffff)].map((half) => half.convert('i32').convert('f32'));
  return high.fma(2 ** 16, low);
}

/**
 * Gives `f32` the IR's meaning on a target that divides and takes roots only approximately, assumes
 * that no NaN or negative zero occurs, and cannot convert 64-bit integers.
 */
export const correctFloat32: Pass = createPass({
  primitive(op, operands, from, to) {
    if (from !== 'f32' && to !== 'f32') return undefined;
    const [a, b] = operands.flat();
    switch (op) {
      case 'div':
        return [quotient(a, b)];
      case 'sqrt':
        return [squareRoot(bitsOf(a)).bitcast('f32')];
      case 'abs':
        return [single.magnitude(bitsOf(a)).bitcast('f32')];
      case 'floor':
      case 'ceil':
      case 'trunc':
      case 'rint': {
        const sign = single.sign(bitsOf(a));
        return [bitsOf(a[op]()).or(sign).bitcast('f32')];
      }
      case 'lt':
      case 'le':
      case 'eq':
      case 'ne': {
        const bits = bitsOf(a);
        return [comparisons[op](bits, a === b ? bits : bitsOf(b))];
      }
      case 'convert': {
        const converted = convert(a, to);
        return converted && [converted];
      }
      default:
        return undefined;
    }
  },
});
