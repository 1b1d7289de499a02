export * from '@lazuli/backend-opencl';
