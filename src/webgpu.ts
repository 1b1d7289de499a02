export * from '@lazuli/backend-webgpu';
