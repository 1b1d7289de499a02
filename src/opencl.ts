/**
 * The OpenCL backend, for Node.
 * @module lazuli/opencl
 */
export * from '@lazuli/backend-opencl';
