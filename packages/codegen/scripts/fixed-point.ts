/** Real numbers as BigInt multiples of 2^-bits. */
export const bits = 320n;
export const one = 1n << bits;

export const mul = (a: bigint, b: bigint): bigint => (a * b) >> bits;
export const div = (a: bigint, b: bigint): bigint => (a << bits) / b;
export const abs = (a: bigint): bigint => (a < 0n ? -a : a);
export const fromNumber = (x: number): bigint => BigInt(x * 2 ** Number(bits));
export const toNumber = (a: bigint): number => Number(a) / 2 ** Number(bits);

/** The nearest number with this many significant bits. */
export function round(a: bigint, precision: number): bigint {
  const spare = BigInt(abs(a).toString(2).length - precision);
  return ((a + (1n << (spare - 1n))) >> spare) << spare;
}

/** A polynomial, lowest power first. */
export const evaluate = (terms: readonly bigint[], x: bigint): bigint =>
  terms.reduceRight((sum, term) => mul(sum, x) + term, 0n);

/** atanh(1/n) in multiples of `1/unit`, or atan(1/n) when `sign` is -1. */
function arcOfInverse(n: bigint, sign: bigint, unit: bigint): bigint {
  let sum = 0n;
  for (let power = unit / n, k = 1n; power !== 0n; power /= sign * n * n, k += 2n) sum += power / k;
  return sum;
}

/** Machin's formula. */
export const pi = (unit: bigint): bigint =>
  16n * arcOfInverse(5n, -1n, unit) - 4n * arcOfInverse(239n, -1n, unit);
export const ln2 = 2n * arcOfInverse(3n, 1n, one);
export const ln10 = 3n * ln2 + 2n * arcOfInverse(9n, 1n, one);
