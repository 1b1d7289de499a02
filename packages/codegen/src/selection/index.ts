export type * from './catalog.ts';
export * from './cost.ts';
export * from './options.ts';
export * from './profile-set.ts';
export { Selector } from './selector.ts';
export { cacheFolder, profilesPath, transientKernels } from './store.ts';
