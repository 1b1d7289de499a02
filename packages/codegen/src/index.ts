export type * from './driver.ts';
export * from './ir/index.ts';
export { wrap } from './lower/ops.ts';
export * from './lower/program.ts';
export * from './lower/reducer.ts';
export { mathLibrary } from './math/index.ts';
export * from './passes/index.ts';
