import { requestAdapter } from '../../packages/backend-webgpu/src/gpu.ts';

/** A `GPUDevice` as a page would get it: the specification's default limits, and no features. */
export async function plainDevice(): Promise<GPUDevice> {
  return (await requestAdapter()).requestDevice();
}
