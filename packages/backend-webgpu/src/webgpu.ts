import { type Device, DeviceError } from '@lazuli/core';
import { checkOptions, createDevice, type DeviceOptions } from '@lazuli/core/backend';
import { requestDevice } from './gpu.ts';
import { modelsFor } from './models/index.ts';
import { WebGPUBackend } from './webgpu-backend.ts';

/** The options of `webgpu`. */
export interface WebGPUOptions extends DeviceOptions {
  /**
   * An adapter, by its index or part of its name; or your own `GPUDevice`, which stays open when
   * Lazuli's device closes. The default is the fastest adapter.
   */
  device?: GPUDevice | string | number;
}

/** Opens a WebGPU device: the browser's own, or on Node, Dawn's. */
export async function webgpu(options?: WebGPUOptions): Promise<Device> {
  checkOptions('webgpu', options, ['device', 'memoryLimit']);
  const wanted = options?.device;
  const owned = wanted === undefined || typeof wanted === 'string' || typeof wanted === 'number';
  if (!owned && typeof wanted?.createComputePipeline !== 'function') {
    throw new DeviceError(
      "webgpu: device must be an adapter's index or name, or a GPUDevice from `await adapter.requestDevice()`",
    );
  }
  const gpu = owned ? await requestDevice(wanted) : wanted;
  const backend = new WebGPUBackend(gpu, owned, await modelsFor(gpu.adapterInfo.vendor));
  try {
    return createDevice(backend, options);
  } catch (error) {
    backend.close();
    throw error;
  }
}
