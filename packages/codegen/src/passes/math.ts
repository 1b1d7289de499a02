import type { MathName } from '../ir/index.ts';
import { mathLibrary } from '../math/index.ts';
import { single } from './float-format.ts';
import { createPass, type Pass } from './rewrite.ts';

/** These return a subnormal unchanged, which a GPU's float32 arithmetic may flush to zero. */
const identityNearZero: readonly MathName[] = [
  'asin',
  'asinh',
  'atan',
  'sin',
  'sinh',
  'tan',
  'tanh',
];

/** Replaces every `math` statement by a call to the math library. */
export const useMathLibrary: Pass = createPass({
  math(name, args) {
    const [x] = args;
    const result = mathLibrary[name](...args);
    if (x.type !== 'f32' || !identityNearZero.includes(name)) return result;
    return x.bitcast('u32').and(single.infinity).eq(0).select(x, result);
  },
});
