import type { Tolerance } from './compare.ts';

/**
 * The error that each math function may have, in units in the last place: the bounds of the OpenCL
 * specification, for float32 and float64 alike. Every other elementwise op has to be exact.
 */
export const mathUlps = {
  acos: 4,
  asin: 4,
  atan: 5,
  cos: 4,
  cosh: 4,
  exp: 3,
  log: 3,
  log10: 3,
  sin: 4,
  sinh: 4,
  sqrt: 0,
  tan: 5,
  tanh: 5,
} as const;

export type MathName = keyof typeof mathUlps;

export const mathNames = Object.keys(mathUlps) as MathName[];

const ulpsByOp: Record<string, number> = { ...mathUlps, pow: 16 };

/** For a result whose name starts with the name of its op. */
export function toleranceOf(name: string): Tolerance {
  return { ulps: ulpsByOp[name.split(' ')[0]] };
}
