export { type CpuOptions, cpu } from './backend.ts';
export { reference } from './reference/index.ts';
export type { CpuTarget } from './runtime/machine.ts';
export { cpuTemplates } from './templates/select.ts';
