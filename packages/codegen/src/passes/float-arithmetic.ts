// Correctly rounded arithmetic on the bits of floats. Drivers inline every call, so each routine
// is one short path, with the special values selected at its end.
import { constant, routine, type Value } from '../ir/index.ts';
import {
  double,
  formatOf,
  isNegative,
  normalize,
  oneIf,
  round,
  shiftRightSticky,
} from './float-format.ts';

export const add = routine('float_add', (a, b) => {
  const format = formatOf(a.type);
  const swap = format.magnitude(a).lt(format.magnitude(b));
  const larger = swap.select(b, a);
  const large = format.magnitude(larger);
  const small = format.magnitude(swap.select(a, b));
  const [x, scale] = format.unpack(large);
  const [y, smallScale] = format.unpack(small);
  const guardBits = 4;
  const aligned = shiftRightSticky(y.shl(guardBits), scale.sub(smallScale));
  const opposed = isNegative(a.xor(b));
  const sum = x.shl(guardBits).add(opposed.select(aligned.neg(), aligned));
  const finite = format.exponent(large).le(2 * format.bias);
  const result = finite.select(round(sum, scale.sub(guardBits)).or(format.sign(larger)), larger);
  const cancels = opposed.and(large.eq(small));
  return cancels.select(finite.select(format.constant(0), format.nan), result);
});

/** For float64 only. */
export const multiply = routine('float_multiply', (a, b) => {
  const [left, right] = [a, b].map((bits) => double.magnitude(bits));
  const [x, xScale] = normalize(left);
  const [y, yScale] = normalize(right);
  const lowHalf = (value: Value): Value => value.convert('u32').convert('u64');
  const [x0, x1, y0, y1] = [lowHalf(x), x.shr(32), lowHalf(y), y.shr(32)];
  const low = x0.mul(y0);
  const middle = x0.mul(y1).add(x1.mul(y0)).add(low.shr(32));
  // The top 64 of the product's 106 bits.
  const top = x1.mul(y1).shl(22).add(middle.shr(10));
  const lost = middle.convert('u32').and(1023).or(low.convert('u32'));
  const product = round(top.or(oneIf(lost.ne(0), 'u64')), xScale.add(yScale).add(42));
  const large = left.max(right);
  const special = left.eq(0).or(right.eq(0)).select(double.nan, large);
  const finite = double.exponent(large).le(2 * double.bias);
  return finite.select(product, special).or(double.sign(a.xor(b)));
});

/** About `x / 2 ** shift`, for a signed `x` of which that fits an `i32`. */
const estimate = (x: Value, shift: number): Value => x.shr(shift).convert('i32').convert('f32');

/** The nearest integer to a float32, in a signed type. */
const nearest = (x: Value, like: Value): Value => x.rint().convert('i32').convert(like.type);

/** Appends a bit that says on which side of `value` the truth lies, by the remainder's sign. */
function withSticky(value: Value, remainder: Value): Value {
  const side = remainder.lt(0).select(-1, oneIf(remainder.ne(0), value.type));
  return value.shl(1).add(side).bitcast(formatOf(value.type).type);
}

// Division and the square root guess many bits at a time in float32, which need only be as good
// as WGSL promises. Remainders are exact: they are small, so wrapping products do no harm.

export const divide = routine('float_divide', (a, b) => {
  const format = formatOf(a.type);
  const { fraction, infinity, signedType } = format;
  const [left, right] = [a, b].map((bits) => format.magnitude(bits));
  const [x, xScale] = normalize(left);
  const [y, yScale] = normalize(right);
  const steps = Math.ceil((fraction + 2) / 18);
  const digitBits = Math.ceil((fraction + 2) / steps);
  const shift = Math.max(fraction - 29, 0);
  const divisor = y.bitcast(signedType);
  const inverse = constant('f32', 2 ** digitBits).div(estimate(divisor, shift));
  let remainder = x.bitcast(signedType);
  let quotient = constant(signedType, 0);
  for (let step = 0; step < steps; step++) {
    const digit = nearest(estimate(remainder, shift).mul(inverse), divisor);
    remainder = remainder.shl(digitBits).sub(digit.mul(divisor));
    quotient = step === 0 ? digit : quotient.shl(digitBits).add(digit);
  }
  const scale = xScale.sub(yScale).sub(steps * digitBits + 1);
  const rounded = round(withSticky(quotient, remainder), scale);
  const huge = left.eq(infinity).or(right.eq(0));
  const tiny = right.eq(infinity).or(left.eq(0));
  const invalid = huge.and(tiny).or(left.max(right).gt(infinity));
  const result = invalid.select(format.nan, huge.select(infinity, tiny.select(0, rounded)));
  return result.or(format.sign(a.xor(b)));
});

export const squareRoot = routine('float_root', (bits) => {
  const format = formatOf(bits.type);
  const { fraction, signedType } = format;
  const [significand, scale] = normalize(format.magnitude(bits));
  const exponent = scale.add(fraction);
  // From 1 up to 4, with `fraction` bits after the point.
  const square = significand.shl(exponent.and(1).convert('u32')).bitcast(signedType);
  const shift = Math.max(fraction - 29, 0);
  const guess = estimate(square, shift)
    .mul(2 ** (shift - fraction))
    .sqrt();
  const inverse = constant('f32', 0.5).div(guess);
  // The bits after the point that the root has at each step.
  const places = format === double ? [26, 40, 53] : [20, 24];
  let root = nearest(guess.mul(2 ** places[0]), square);
  const remainder = (place: number): Value => square.shl(2 * place - fraction).sub(root.mul(root));
  for (const [step, next] of places.slice(1).entries()) {
    const place = places[step];
    const excess = Math.max(place - 22, 0);
    const factor = inverse.mul(2 ** (excess + next - 2 * place));
    const digit = nearest(estimate(remainder(place), excess).mul(factor), square);
    root = root.shl(next - place).add(digit);
  }
  const sticky = withSticky(root, remainder(fraction + 1));
  const rounded = round(sticky, exponent.shr(1).sub(fraction + 2));
  const unchanged = format.magnitude(bits).eq(0).or(bits.eq(format.infinity));
  return unchanged.select(bits, bits.gt(format.infinity).select(format.nan, rounded));
});
