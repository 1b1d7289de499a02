export { reference, reference as cpu } from './reference/index.ts';
