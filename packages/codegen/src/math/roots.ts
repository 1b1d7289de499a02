import { constant, type Value, variable, when } from '../ir/index.ts';
import { bitsOf, choose, flipSign, floatRoutine, polynomial, powerOfTwo } from './format.ts';
import { decompose } from './log.ts';
import { split } from './pair.ts';

/** A step of Halley's method, which triples the right digits of a cube root. */
function refine(root: Value, cube: Value): Value {
  const other = cube.div(root.mul(root));
  return root.fma(other.sub(root).div(root.fma(2, other)), root);
}

export const cbrt = floatRoutine('cbrt', (format, x) => {
  const { significand, exponent } = decompose(format, x.abs());
  const third = exponent.mul(1 / 3).rint();
  const rest = third.fma(-3, exponent);
  const cube = significand.mul(powerOfTwo(rest));
  // Taylor series of the cube roots of the significand and of 2^rest, good to under 1%.
  const guess = polynomial(significand.sub(1), [1, 1 / 3, -1 / 9]).mul(
    polynomial(rest, [1, Math.LN2 / 3, Math.LN2 ** 2 / 18]),
  );
  // A short root has an exact square, so that the root of a perfect cube comes out exactly.
  const root = refine(split(refine(guess, cube)).head, cube);
  const result = flipSign(root.mul(powerOfTwo(third)), bitsOf(x));
  return exponent.abs().lt(Infinity).select(result, x);
});

const length = (a: Value, b: Value): Value => a.fma(a, b.mul(b)).sqrt();

export const hypot = floatRoutine('hypot', ({ type, bias }, x, y) => {
  const result = variable(length(x, y));
  const limit = Math.floor(bias / 3);
  const size = x.abs().add(y.abs());
  const ordinary = size.gt(2 ** -limit).and(size.lt(2 ** limit));
  when(ordinary.not(), () => {
    // Quotients, unlike products, keep subnormals on every target.
    const unit = choose(x, size.lt(1), 2 ** (-2 * limit - 16), 2 ** (2 * limit));
    const scaled = length(x.div(unit), y.div(unit)).div(constant(type, 1).div(unit));
    result.set(x.abs().eq(Infinity).or(y.abs().eq(Infinity)).select(Infinity, scaled));
  });
  return result.copyIfVariable();
});
