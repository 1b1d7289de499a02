export * from './block.ts';
export * from './build.ts';
export * from './print.ts';
export * from './types.ts';
export * from './value.ts';
