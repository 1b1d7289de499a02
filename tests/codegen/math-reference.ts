import type { MathName } from '@lazuli/codegen';
import { pi } from '../../packages/codegen/scripts/fixed-point.ts';

// Fixed point that is wide enough to hold every float64 to about twice its precision.
const bits = 1280n;
const one = 1n << bits;
const twoPi = 2n * pi(one);

const mul = (a: bigint, b: bigint) => (a * b) >> bits;
const div = (a: bigint, b: bigint) => (a << bits) / b;
const abs = (a: bigint) => (a < 0n ? -a : a);
const length = (a: bigint) => abs(a).toString(16).length * 4;

function fixed(x: number) {
  const [word] = new BigUint64Array(Float64Array.of(Math.abs(x)).buffer);
  const exponent = word >> 52n;
  const significand = exponent ? (word % 2n ** 52n) + 2n ** 52n : word * 2n;
  return (x < 0 ? -significand : significand) << (bits + exponent - 1075n);
}

function toNumber(a: bigint) {
  const shift = length(a) - 128;
  const half = (shift - Number(bits)) / 2;
  return Number(a >> BigInt(shift)) * 2 ** half * 2 ** half;
}

/** The sum of `sign^n x^(2n + odd) / (2n + odd)!`. */
function series(x: bigint, odd: 0n | 1n, sign: bigint) {
  const factor = sign * mul(x, x);
  let term = odd ? x : one;
  const negligible = abs(term) >> 160n;
  let sum = 0n;
  for (let n = odd; abs(term) > negligible; n += 2n) {
    sum += term;
    term = mul(term, factor) / ((n + 1n) * (n + 2n));
  }
  return sum;
}

const sin = (x: bigint) => series(x % twoPi, 1n, -1n);
const cos = (x: bigint) => series(x % twoPi, 0n, -1n);

function exp(x: bigint): bigint {
  if (abs(x) < one >> 4n) return series(x, 0n, 1n) + series(x, 1n, 1n);
  // Beyond this the result is zero or infinite as a float64.
  if (abs(x) > 760n * one) return x < 0n ? 0n : one << 1100n;
  const root = exp(x / 2n);
  return mul(root, root);
}

// Each inverse function is the engine's guess and one step of Newton's method.
function log(x: number) {
  const guess = fixed(Math.log(x));
  return guess + mul(fixed(x), exp(-guess)) - one;
}

/** One step of Newton's method on `f(y) = x`. */
function invert(x: number, guess: number, f: (y: number) => bigint, slope: (y: number) => bigint) {
  return fixed(guess) + div(fixed(x) - f(guess), slope(guess));
}

function log1p(x: bigint) {
  const guess = fixed(Math.log1p(toNumber(x)));
  return guess + div(one + x, exp(guess)) - one;
}

function angle(y: bigint, x: bigint) {
  const guess = fixed(Math.atan2(toNumber(y), toNumber(x)));
  const [s, c] = [sin(guess), cos(guess)];
  return guess + div(mul(y, c) - mul(x, s), mul(x, c) + mul(y, s));
}

function otherLeg(x: number) {
  const square = one - mul(fixed(x), fixed(x));
  const guess = fixed(Math.sqrt(toNumber(square)));
  return guess && (guess + div(square, guess)) / 2n;
}

const cosh = (x: number) => (exp(fixed(x)) + exp(-fixed(x))) / 2n;
const sinh = (x: number) => (exp(fixed(x)) - exp(-fixed(x))) / 2n;
const [ln2, ln10] = [log(2), log(10)];

const squareRoot = (square: bigint, guess: number) =>
  (fixed(guess) + div(square, fixed(guess))) / 2n;
const rootPi = squareRoot(twoPi / 2n, Math.sqrt(Math.PI));

function erf(x: number) {
  if (Math.abs(x) > 9) return x < 0 ? -one : one;
  const square = mul(fixed(x), fixed(x));
  let sum = 0n;
  for (
    let n = 0n, term = fixed(x);
    abs(term) > abs(fixed(x)) >> 120n;
    term = -mul(term, square) / ++n
  )
    sum += term / (2n * n + 1n);
  return div(2n * sum, rootPi);
}

function hypot(x: number, y: number) {
  const guess = fixed(Math.hypot(x, y));
  return (guess + (fixed(x) ** 2n + fixed(y) ** 2n) / guess) / 2n;
}

function cbrt(x: number) {
  const guess = fixed(Math.cbrt(x));
  return (2n * guess + div(div(fixed(x), guess), guess)) / 3n;
}

const functions: Record<MathName, (x: number, y: number) => bigint> = {
  acos: (x) => angle(otherLeg(x), fixed(x)),
  acosh: (x) => invert(x, Math.acosh(x), cosh, sinh),
  asin: (x) => angle(fixed(x), otherLeg(x)),
  asinh: (x) => invert(x, Math.asinh(x), sinh, cosh),
  atan: (x) => angle(fixed(x), one),
  atan2: (y, x) => angle(fixed(y), fixed(x)),
  atanh: (x) => (log1p(fixed(x)) - log1p(-fixed(x))) / 2n,
  cbrt,
  cos: (x) => cos(fixed(x)),
  cosh,
  erf,
  exp: (x) => exp(fixed(x)),
  exp2: (x) => exp(mul(fixed(x), ln2)),
  expm1: (x) => exp(fixed(x)) - one,
  fmod: (x, y) => fixed(x) % fixed(y),
  hypot,
  log,
  log1p: (x) => log1p(fixed(x)),
  log2: (x) => div(log(x), ln2),
  log10: (x) => div(log(x), ln10),
  pow: (x, y) => exp(mul(fixed(y), log(Math.abs(x)))) * (x < 0 && y % 2 ? -1n : 1n),
  sin: (x) => sin(fixed(x)),
  sinh,
  tan: (x) => div(sin(fixed(x)), cos(fixed(x))),
  tanh: (x) => div(sinh(x), cosh(x)),
};

/** A float64, and how far the true result lies above it. */
export type Truth = readonly [nearest: number, rest: number];

/** For finite arguments inside the function's domain. */
export function precisely(name: MathName, x: number, y: number): Truth {
  const result = functions[name](x, y);
  const nearest = toNumber(result);
  return [nearest, Number.isFinite(nearest) ? toNumber(result - fixed(nearest)) : 0];
}
