export type { Entry, ProfileSet } from '@lazuli/codegen';
export type { ClassResult } from './campaign.ts';
export * from './profiles.ts';
export type { TuneResult, TuneStatus } from './tuning.ts';
