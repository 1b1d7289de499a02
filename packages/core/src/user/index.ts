export { fromFunction } from './from-function.ts';
export { gufunc } from './gufunc.ts';
export type { FoldOptions } from './reduce.ts';
export type { Applicable, CallOptions, SignatureOptions } from './types.ts';
export { type Ufunc, type UfuncOptions, ufunc } from './ufunc.ts';
export { type LoopState, whileLoop } from './while-loop.ts';
