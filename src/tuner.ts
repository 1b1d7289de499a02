/**
 * Finds the fastest kernels for a device, and stores them.
 * @module lazuli/tuner
 */
export * from '@lazuli/tuner';
