export { correctFloat32 } from './float32.ts';
export { emulateFloat64 } from './float64.ts';
export { emulateInt64 } from './int64.ts';
export { useMathLibrary } from './math.ts';
export { packNarrowMemory } from './pack.ts';
export type { Pass } from './rewrite.ts';
export { mentions } from './statements.ts';
