export * from './common.ts';
export { renderReport } from './node/report.ts';
export { type SavedResult, saveProfiles, type TuneOptions, tune } from './node/tune.ts';
