import type { Operand, Value } from '../ir/index.ts';
import {
  bitsOf,
  choose,
  type Format,
  flipSign,
  floatRoutine,
  polynomial,
  unlessTiny,
} from './format.ts';

/** `quarterTurns * pi / 2 + x + x z P(z)`, with the small terms summed first. */
function turnedSeries(
  format: Format,
  quarterTurns: Value,
  x: Value,
  z: Value,
  terms: readonly number[],
): Value {
  const [head, tail] = format.constants.roundedHalfPi;
  const small = x.mul(z).fma(polynomial(z, terms), quarterTurns.mul(tail));
  return quarterTurns.fma(head, x).add(small);
}

/**
 * Beyond a half, acos(x) = 2 asin(sqrt(z)) with z = (1 - x) / 2. Gives whether x >= 0 is that far
 * out, the leading term of acos(x) if so or of asin(x) if not, and the series' argument.
 */
function foldArcsine(x: Value): { far: Value; leading: Value; z: Value } {
  const far = x.gt(0.5);
  const z = far.select(x.fma(-0.5, 0.5), x.mul(x));
  return { far, leading: far.select(z.sqrt().mul(2), x), z };
}

export const asin = floatRoutine('asin', (format, x) => {
  const { far, leading, z } = foldArcsine(x.abs());
  const signed = far.select(leading.neg(), leading);
  const size = turnedSeries(format, choose(x, far, 1, 0), signed, z, format.constants.asin);
  return flipSign(size, bitsOf(x));
});

export const acos = floatRoutine('acos', (format, x) => {
  const { far, leading, z } = foldArcsine(x.abs());
  const quarterTurns = far.select(choose(x, x.lt(0), 2, 0), 1);
  const signed = flipSign(far.select(leading, leading.neg()), bitsOf(x));
  return turnedSeries(format, quarterTurns, signed, z, format.constants.asin);
});

/** Turns the point (1, |x|) back by none, one or two eighths of a turn. */
export const atan = floatRoutine('atan', (format, x) => {
  const size = x.abs();
  const [low, high] = [size.lt(0.5), size.gt(2)];
  const pick = (ifLow: Operand, between: Operand, ifHigh: Operand): Value =>
    low.select(ifLow, choose(x, high, ifHigh, between));
  const slope = pick(size, size.sub(1), -1).div(pick(1, size.add(1), size));
  const angle = turnedSeries(
    format,
    pick(0, 0.5, 1),
    slope,
    slope.mul(slope),
    format.constants.atan,
  );
  return flipSign(angle, bitsOf(x));
});

export const atan2 = floatRoutine('atan2', (format, y, x) => {
  const [head, tail] = format.constants.roundedHalfPi;
  const [rise, run] = [y.abs(), x.abs()];
  const flat = rise.eq(0);
  // Two zeros, or two infinities, have no quotient.
  const slope = rise.eq(run).select(choose(x, flat, 0, 1), rise.div(run));
  const acute = unlessTiny(slope, atan(slope));
  const leftward = x.lt(0).or(flat.and(bitsOf(x).ne(bitsOf(run))));
  const obtuse = acute
    .sub(2 * tail)
    .neg()
    .add(2 * head);
  return flipSign(leftward.select(obtuse, acute), bitsOf(y));
});
