/**
 * The WebAssembly backend, and the reference evaluator.
 * @module lazuli/cpu
 */
export * from '@lazuli/backend-cpu';
