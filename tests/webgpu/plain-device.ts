import { requestAdapter } from '../../packages/backend-webgpu/src/gpu.ts';

/**
 * A `GPUDevice` as a page would get it: the specification's default limits, and no features. It
 * never admits to being software, so that SwiftShader runs the kernels that a GPU would get.
 */
export async function plainDevice(): Promise<GPUDevice> {
  const gpu = await (await requestAdapter()).requestDevice();
  const { vendor, device } = gpu.adapterInfo;
  return Object.defineProperty(gpu, 'adapterInfo', {
    value: { vendor, device, isFallbackAdapter: false },
  });
}
