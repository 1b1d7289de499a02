import {
  type Device,
  DeviceError,
  type DType,
  defaultDevice,
  type NDArray,
  type ShapeLike,
} from '@lazuli/core';
import { checkOptions, exposeBuffer, wrapBuffer } from '@lazuli/core/backend';
import { DeviceBuffer, requiredUsage } from './buffer.ts';
import { WebGPUBackend } from './webgpu-backend.ts';

function backendOf(caller: string, device: Device | undefined): WebGPUBackend {
  if (device?.backend instanceof WebGPUBackend) return device.backend;
  const found = device?.backend ? `, not ${device}` : '';
  throw new DeviceError(`${caller}: this needs a device from \`await webgpu()\`${found}`);
}

/** The `GPUDevice` that a WebGPU device's buffers belong to. */
export function getGPUDevice(device: Device): GPUDevice {
  return backendOf('getGPUDevice', device).share();
}

/** How `fromGPUBuffer` reads a buffer. */
export interface GPUBufferOptions<D extends DType> {
  shape: ShapeLike;
  dtype: D;
  /** The device whose `GPUDevice` made the buffer; by default, the default device. */
  device?: Device;
}

/** What keeps a buffer from being bound and copied, if anything. */
function unfitness(buffer: GPUBuffer, gpu: GPUDevice): string | undefined {
  if (typeof buffer?.mapAsync !== 'function') return 'expected a GPUBuffer';
  if ((buffer.usage & requiredUsage) !== requiredUsage) {
    return 'the buffer needs the usages STORAGE, COPY_SRC and COPY_DST';
  }
  if (buffer.mapState !== 'unmapped') return 'unmap the buffer first';
  if (buffer.size % 4 !== 0) return `the buffer's size, ${buffer.size}, is not a multiple of 4`;
  const largest = gpu.limits.maxStorageBufferBindingSize;
  if (buffer.size <= largest) return undefined;
  return `the buffer has ${buffer.size} bytes, but the device can bind only ${largest}`;
}

/**
 * An array over the start of your buffer, row-major, with no copy. Writes to the array land in the
 * buffer, and Lazuli never destroys it.
 */
export function fromGPUBuffer<D extends DType>(
  buffer: GPUBuffer,
  options: GPUBufferOptions<D>,
): NDArray<D> {
  checkOptions('fromGPUBuffer', options ?? null, ['shape', 'dtype', 'device']);
  const device = options.device ?? defaultDevice();
  const fault = unfitness(buffer, backendOf('fromGPUBuffer', device).gpu);
  if (fault) throw new DeviceError(`fromGPUBuffer: ${fault}`);
  return wrapBuffer(device, new DeviceBuffer(buffer), buffer.size, options);
}

/**
 * The buffer that holds an array, with no copy. Commands that you submit afterwards see its values.
 * The buffer may be longer than the array, and is destroyed with it: keep the array while you use it.
 */
export function toGPUBuffer(array: NDArray): GPUBuffer {
  const backend = backendOf('toGPUBuffer', array?.device);
  const { handle } = exposeBuffer(array) as DeviceBuffer;
  backend.submit();
  return handle;
}
