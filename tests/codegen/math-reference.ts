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
const ln10 = log(10);

const functions: Record<MathName, (x: number, y: number) => bigint> = {
  acos: (x) => angle(otherLeg(x), fixed(x)),
  asin: (x) => angle(fixed(x), otherLeg(x)),
  atan: (x) => angle(fixed(x), one),
  cos: (x) => cos(fixed(x)),
  cosh,
  exp: (x) => exp(fixed(x)),
  fmod: (x, y) => fixed(x) % fixed(y),
  log,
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
