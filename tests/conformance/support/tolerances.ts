import type { Tolerance } from './compare.ts';

/**
 * The error that each math function may have, in units in the last place, for
 * float32 and float64 alike. Every other elementwise op has to be exact.
 */
export const mathUlps = {
  acos: 4,
  acosh: 4,
  asin: 4,
  asinh: 4,
  atan: 4,
  atanh: 4,
  cbrt: 2,
  cos: 4,
  cosh: 4,
  erf: 4,
  exp: 3,
  exp2: 3,
  expm1: 3,
  log: 3,
  log1p: 2,
  log2: 3,
  log10: 3,
  sin: 4,
  sinh: 4,
  sqrt: 0,
  tan: 4,
  tanh: 4,
} as const;

export type MathName = keyof typeof mathUlps;

export const mathNames = Object.keys(mathUlps) as MathName[];

const ulpsByOp: Record<string, number> = { ...mathUlps, atan2: 4, hypot: 4, pow: 4 };

/** For a result whose name starts with the name of its op. */
export function toleranceOf(name: string): Tolerance {
  return { ulps: ulpsByOp[name.split(' ')[0]] };
}
