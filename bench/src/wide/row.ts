import type { DType, NDArray } from 'lazuli';
import * as lz from 'lazuli';

/** The public functions, to be looked up by name. */
export const api = { ...lz };

/** Gives an operand of random values: floats in [0.1, 0.9), or integers from 1 to 99. */
export type Input = (shape: number[], dtype?: DType) => NDArray;

/** Gives a promise where the result's shape depends on the data. */
export type Build = () => NDArray | Promise<NDArray>;

export interface Row {
  readonly name: string;
  /** Takes its operands, which then count as read once, and returns what builds the result. */
  readonly prepare: (input: Input, device: lz.Device) => Build;
  /** The arithmetic that it cannot do without, counted in multiply-adds. */
  readonly arithmetic: number;
}

/**
 * What a function costs in float32 multiply-adds: an estimate of the instructions in a vector
 * routine that is good to a few ulp, with 6 for a division and 10 for a square root.
 */
export const unaryCosts = {
  ...{ neg: 1, abs: 1, ceil: 1, floor: 1, round: 1, sqrt: 10, exp: 15, log: 25, log10: 28 },
  ...{ sin: 22, cos: 22, tan: 30, asin: 28, acos: 30, atan: 26, sinh: 32, cosh: 24, tanh: 26 },
  ...{ exp2: 13, expm1: 22, log2: 26, log1p: 32, cbrt: 35, erf: 35, sigmoid: 24 },
  ...{ asinh: 50, acosh: 48, atanh: 42, reciprocal: 6, square: 1, trunc: 1, sign: 4 },
  ...{ isnan: 1, isinf: 2, isfinite: 2, signbit: 1, logicalNot: 1 },
};
export const binaryCosts = {
  ...{ add: 1, sub: 1, mul: 1, div: 6, maximum: 3, minimum: 3, pow: 75 },
  ...{ floorDivide: 20, remainder: 16, gt: 1, ge: 1, lt: 1, le: 1, eq: 1, ne: 1 },
  ...{ atan2: 38, hypot: 20, logaddexp: 55, copysign: 2, nextafter: 10 },
  ...{ logicalAnd: 3, logicalOr: 3, logicalXor: 3 },
};
export const reductionCosts = { sum: 1, prod: 1, mean: 1, max: 3, min: 3, argmax: 4, argmin: 4 };
/** Twenty rounds of an addition, a rotation and an xor, and the key schedule. */
export const randomWord = 72;
/** A comparison and a move for each halving. */
export const sorting = (length: number): number => 2 * Math.log2(length);
/** Polynomials for float64 are about this much longer. */
export const longerInFloat64 = 1.6;

/** A filter is texts between bars, of which a row's name and size must hold one. */
export const matches = (name: string, size: string, filter: string): boolean =>
  filter.split('|').some((text) => `${name} (${size})`.includes(text));

export const keysOf = <T extends object>(table: T): (keyof T)[] =>
  Object.keys(table) as (keyof T)[];

export type Compute = (...operands: NDArray[]) => ReturnType<Build>;

export function row(
  name: string,
  shapes: number[][],
  compute: Compute,
  arithmetic = 0,
  dtype?: DType,
): Row {
  return {
    name: dtype ? `${name}, ${dtype}` : name,
    arithmetic,
    prepare(input) {
      const operands = shapes.map((shape) => input(shape, dtype));
      return () => compute(...operands);
    },
  };
}
