import { type DType, integerRange, isBig, isFloat, type OpName } from '@lazuli/core/backend';
import type { Element } from './elements.ts';
import { erf } from './erf.ts';
import { threefry } from './threefry.ts';

/** Computes one element. The caller's typed array then rounds or wraps it. */
export type ElementFunction = (a: Element, b: Element, c: Element) => Element;

/** `to` is the result's dtype, and `from` the last operand's. */
type Operation = (to: DType, from: DType) => ElementFunction;

type OnNumbers = (a: number, b: number, c: number) => number;
type OnBigints = (a: bigint, b: bigint) => bigint;

const numbers = (compute: OnNumbers): ElementFunction => compute as ElementFunction;

/** Runs exact integer arithmetic on any integer dtype. */
function integers(dtype: DType, compute: OnBigints): ElementFunction {
  if (isBig(dtype)) return (a, b) => compute(a as bigint, b as bigint);
  return (a, b) => Number(BigInt.asIntN(32, compute(BigInt(a), BigInt(b))));
}

/** JavaScript's own function, which is within an ulp or two in float64. */
const math =
  (compute: OnNumbers): Operation =>
  () =>
    numbers(compute);

const rounding =
  (compute: OnNumbers): Operation =>
  (dtype) =>
    isFloat(dtype) ? numbers(compute) : (a) => a;

/** `Math.max` and `Math.min` handle NaN and signed zero, but take no bigints. */
const extreme =
  (pick: (a: number, b: number) => number, beats: (a: Element, b: Element) => boolean): Operation =>
  (dtype) =>
    isBig(dtype) ? (a, b) => (beats(a, b) ? a : b) : numbers((a, b) => pick(a, b));

function roundHalfToEven(x: number): number {
  return Math.abs(x % 1) === 0.5 ? 2 * Math.round(x / 2) : Math.round(x);
}

const scratch = new DataView(new ArrayBuffer(8));

function hasSignBit(x: number): boolean {
  scratch.setFloat64(0, x);
  return scratch.getInt8(0) < 0;
}

function nextAfter(x: number, toward: number, dtype: DType): number {
  if (Number.isNaN(x) || Number.isNaN(toward)) return NaN;
  if (x === toward) return toward;
  if (x === 0) return Math.sign(toward) * (dtype === 'float32' ? 2 ** -149 : Number.MIN_VALUE);
  const step = Math.sign(toward - x) * Math.sign(x);
  if (dtype === 'float32') {
    scratch.setFloat32(0, x);
    scratch.setInt32(0, scratch.getInt32(0) + step);
    return scratch.getFloat32(0);
  }
  scratch.setFloat64(0, x);
  scratch.setBigInt64(0, scratch.getBigInt64(0) + BigInt(step));
  return scratch.getFloat64(0);
}

function integerRemainder(a: bigint, b: bigint): bigint {
  return b === 0n ? 0n : ((a % b) + b) % b;
}

function integerQuotient(a: bigint, b: bigint): bigint {
  return b === 0n ? 0n : (a - integerRemainder(a, b)) / b;
}

function floatRemainder(a: number, b: number): number {
  const truncated = a % b;
  if (truncated === 0) return b < 0 ? -0 : 0;
  return truncated < 0 === b < 0 ? truncated : truncated + b;
}

/** Python's `//`: the multiple of `b` that the remainder leaves, with each step rounded. */
function floatQuotient(a: number, b: number, round: (x: number) => number): number {
  if (b === 0) return a / b;
  const truncated = a % b;
  let quotient = round(round(a - truncated) / b);
  if (truncated !== 0 && truncated < 0 !== b < 0) quotient = round(quotient - 1);
  if (quotient === 0) return 0 * Math.sign(a / b);
  const floor = Math.floor(quotient);
  return quotient - floor > 0.5 ? floor + 1 : floor;
}

/** C's `pow`. JavaScript's gives NaN for 1 to the NaN and for 1 or -1 to an infinity. */
function floatPower(base: number, exponent: number): number {
  if (base === 1 || (base === -1 && Math.abs(exponent) === Infinity)) return 1;
  return base ** exponent;
}

function integerPower(base: bigint, exponent: bigint): bigint {
  if (exponent < 0n) return base === 1n || base === -1n ? base ** (exponent & 1n) : 0n;
  if (exponent === 0n) return 1n;
  const root = integerPower(base, exponent >> 1n);
  return BigInt.asUintN(64, root * root * (exponent & 1n ? base : 1n));
}

/** Going through float64 would round twice, so its lost bits are folded into one sticky bit. */
function bigintToFloat32(x: bigint): number {
  if (x < 0n) return -bigintToFloat32(-x);
  if (x < 2n ** 53n) return Number(x);
  return Number((x >> 11n) | (x & 2047n ? 1n : 0n)) * 2048;
}

function cast(to: DType, from: DType): ElementFunction {
  if (to === 'bool') return (x) => (Number(x) !== 0 ? 1 : 0);
  if (to === 'float32' && isBig(from)) return (x) => bigintToFloat32(x as bigint);
  if (isFloat(to)) return (x) => Number(x);
  const element = isBig(to) ? BigInt : Number;
  if (!isFloat(from)) {
    return isBig(from) && !isBig(to)
      ? (x) => Number(BigInt.asIntN(32, x as bigint))
      : (x) => element(x);
  }
  const [least, greatest] = integerRange(to);
  return (x) => {
    if (Number.isNaN(x)) return element(0);
    return element(x <= least ? least : x >= greatest ? greatest : Math.trunc(x as number));
  };
}

export const operations: Readonly<Record<OpName, Operation>> = {
  add(dtype) {
    if (isBig(dtype)) return integers(dtype, (a, b) => a + b);
    return numbers(dtype === 'bool' ? (a, b) => a | b : (a, b) => a + b);
  },
  sub: (dtype) => (isBig(dtype) ? integers(dtype, (a, b) => a - b) : numbers((a, b) => a - b)),
  mul(dtype) {
    if (isBig(dtype)) return integers(dtype, (a, b) => a * b);
    return numbers(isFloat(dtype) ? (a, b) => a * b : Math.imul);
  },
  div: math((a, b) => a / b),
  floorDivide(dtype) {
    if (!isFloat(dtype)) return integers(dtype, integerQuotient);
    return numbers((a, b) => floatQuotient(a, b, dtype === 'float32' ? Math.fround : Number));
  },
  remainder: (dtype) =>
    isFloat(dtype) ? numbers(floatRemainder) : integers(dtype, integerRemainder),
  pow: (dtype) => (isFloat(dtype) ? numbers(floatPower) : integers(dtype, integerPower)),
  maximum: extreme(Math.max, (a, b) => a > b),
  minimum: extreme(Math.min, (a, b) => a < b),
  bitwiseRightShift: (dtype) =>
    integers(dtype, (x, count) => x >> (count < 0n || count > 64n ? 64n : count)),
  bitwiseLeftShift: (dtype) =>
    integers(dtype, (x, count) => x << (count < 0n || count > 64n ? 64n : count)),
  bitwiseAnd: (dtype) => integers(dtype, (a, b) => a & b),
  bitwiseOr: (dtype) => integers(dtype, (a, b) => a | b),
  bitwiseXor: (dtype) => integers(dtype, (a, b) => a ^ b),
  bitwiseInvert: (dtype) => (dtype === 'bool' ? (x) => Number(!x) : (x) => ~x),
  copysign: math((a, b) => (hasSignBit(b) === hasSignBit(a) ? a : -a)),
  nextafter: (dtype) => numbers((a, b) => nextAfter(a, b, dtype)),
  neg: () => (x) => -x,
  abs: (dtype) => (isFloat(dtype) ? numbers(Math.abs) : (x) => (x < 0 ? -x : x)),
  ceil: rounding(Math.ceil),
  floor: rounding(Math.floor),
  round: rounding(roundHalfToEven),
  trunc: rounding(Math.trunc),
  gt: () => (a, b) => Number(a > b),
  ge: () => (a, b) => Number(a >= b),
  lt: () => (a, b) => Number(a < b),
  le: () => (a, b) => Number(a <= b),
  eq: () => (a, b) => Number(a === b),
  ne: () => (a, b) => Number(a !== b),
  acos: math(Math.acos),
  acosh: math(Math.acosh),
  asin: math(Math.asin),
  asinh: math(Math.asinh),
  atan: math(Math.atan),
  atan2: math(Math.atan2),
  atanh: math(Math.atanh),
  cbrt: math(Math.cbrt),
  cos: math(Math.cos),
  cosh: math(Math.cosh),
  erf: math(erf),
  exp: math(Math.exp),
  exp2: math((x) => 2 ** x),
  expm1: math(Math.expm1),
  hypot: math((a, b) => Math.hypot(a, b)),
  log: math(Math.log),
  log1p: math(Math.log1p),
  log2: math(Math.log2),
  log10: math(Math.log10),
  sin: math(Math.sin),
  sinh: math(Math.sinh),
  sqrt: math(Math.sqrt),
  tan: math(Math.tan),
  tanh: math(Math.tanh),
  where: () => (condition, a, b) => (condition ? a : b),
  cast,
  randomBits: math((counter, key0, key1) => {
    const [first, second] = threefry([counter, 0], [key0, key1]);
    return first ^ second;
  }),
};
