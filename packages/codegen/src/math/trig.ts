import type { Value } from '../ir/index.ts';
import { bitsOf, choose, type Format, flipSign, floatRoutine, polynomial } from './format.ts';
import { reduceAngle } from './reduce-angle.ts';

/** The sine of x >= 0 plus some quarter turns, and a word whose top bit says to negate it. */
function sine(format: Format, x: Value, quarterTurns: number): [Value, Value] {
  const { sin, cos } = format.constants;
  const wide = format.type === 'f64';
  const { angle, quadrant } = reduceAngle(format, x, wide);
  const turned = quadrant.add(quarterTurns);
  const even = turned.and(1).eq(0);
  const square = angle.mul(angle);
  // A select costs more than arithmetic in SIMD, but far less than emulated float64 arithmetic.
  const series = wide
    ? polynomial(
        square,
        cos.map((term, i) => choose(x, even, sin[i] ?? 0, term)),
      )
    : even.select(polynomial(square, sin), polynomial(square, cos));
  const leading = even.select(angle, 1);
  return [leading.mul(square).fma(series, leading), turned.shl(format.width - 2)];
}

export const sin = floatRoutine('sin', (format, x) => {
  const [value, sign] = sine(format, x.abs(), 0);
  return flipSign(value, sign.xor(bitsOf(x)));
});

export const cos = floatRoutine('cos', (format, x) => flipSign(...sine(format, x.abs(), 1)));

/** Built on `x cot(x)`, whose series is much shorter than the tangent's. */
export const tan = floatRoutine('tan', (format, x) => {
  const { angle, quadrant } = reduceAngle(format, x.abs(), true);
  const even = quadrant.and(1).eq(0);
  const adjacent = polynomial(angle.mul(angle), [1, ...format.constants.cot]);
  const ratio = even.select(angle, adjacent).div(even.select(adjacent, angle));
  return flipSign(ratio, quadrant.shl(format.width - 1).xor(bitsOf(x)));
});
