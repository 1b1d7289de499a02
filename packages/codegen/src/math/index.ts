import type { MathName, Value } from '../ir/index.ts';
import { cosh, erf, exp, exp2, expm1, sinh, tanh } from './exp.ts';
import { fmod } from './fmod.ts';
import { acosh, asinh, atanh } from './inverse-hyperbolic.ts';
import { acos, asin, atan, atan2 } from './inverse-trig.ts';
import { log, log1p, log2, log10 } from './log.ts';
import { pow } from './pow.ts';
import { cbrt, hypot } from './roots.ts';
import { cos, sin, tan } from './trig.ts';

/**
 * C's float functions in the IR's primitives, for `f32` and `f64`. Each emits a call. The `f32`
 * ones use no 64-bit type, and none depends on whether `fma` is fused. Branches guard only rare
 * inputs, so that a SIMD target can skip them.
 */
export const mathLibrary: Readonly<Record<MathName, (...args: Value[]) => Value>> = {
  acos,
  acosh,
  asin,
  asinh,
  atan,
  atan2,
  atanh,
  cbrt,
  cos,
  cosh,
  erf,
  exp,
  exp2,
  expm1,
  fmod,
  hypot,
  log,
  log1p,
  log2,
  log10,
  pow,
  sin,
  sinh,
  tan,
  tanh,
};
