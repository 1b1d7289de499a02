import { mathLibrary } from '../math/index.ts';
import { createPass, type Pass } from './rewrite.ts';

/** Replaces every `math` statement by a call to the math library. */
export const useMathLibrary: Pass = createPass({
  math: (name, args) => mathLibrary[name](...args),
});
