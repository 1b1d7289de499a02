export { fromGPUBuffer, getGPUDevice, toGPUBuffer } from './sharing.ts';
export { type WebGPUOptions, webgpu } from './webgpu.ts';
