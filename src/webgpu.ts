/**
 * The WebGPU backend, for browsers and Node.
 * @module lazuli/webgpu
 */
export * from '@lazuli/backend-webgpu';
