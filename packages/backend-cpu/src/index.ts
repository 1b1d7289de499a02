export { type CpuOptions, cpu } from './backend.ts';
export { reference } from './reference/index.ts';
