import {
  type Device,
  DeviceError,
  type DType,
  defaultDevice,
  type NDArray,
  type ShapeLike,
} from '@lazuli/core';
import { checkOptions, exposeBuffer, wrapBuffer } from '@lazuli/core/backend';
import { CL, type Handle, handles } from './library.ts';
import { OpenCLBackend, type OpenCLBuffer } from './opencl-backend.ts';

function backendOf(caller: string, device: Device | undefined): OpenCLBackend {
  if (device?.backend instanceof OpenCLBackend) return device.backend;
  const found = device?.backend ? `, not ${device}` : '';
  throw new DeviceError(`${caller}: this needs a device from \`await opencl()\`${found}`);
}

export function checkHandle(caller: string, name: string, handle: unknown): void {
  const isAddress = typeof handle === 'bigint' || Number.isSafeInteger(handle);
  if (isAddress && (handle as Handle) > 0) return;
  throw new DeviceError(
    `${caller}: ${name} is the address of an OpenCL object, as a bigint or a number`,
  );
}

/** The addresses of a device's `cl_context` and main `cl_command_queue`, until it is closed. */
export function getCLHandles(device: Device): { context: bigint; queue: bigint } {
  const { context, main } = backendOf('getCLHandles', device).queues;
  return { context: BigInt(context), queue: BigInt(main.handle) };
}

/** How `fromCLBuffer` reads a buffer. */
export interface CLBufferOptions<D extends DType> {
  shape: ShapeLike;
  dtype: D;
  /** The device whose context made the buffer; by default, the default device. */
  device?: Device;
}

/**
 * An array over the start of your `cl_mem`, row-major, with no copy. Writes to the array land in the
 * buffer. Lazuli holds a reference of its own, so you may release yours at any time.
 */
export function fromCLBuffer<D extends DType>(
  buffer: Handle,
  options: CLBufferOptions<D>,
): NDArray<D> {
  checkOptions('fromCLBuffer', options ?? null, ['shape', 'dtype', 'device']);
  checkHandle('fromCLBuffer', 'the buffer', buffer);
  const device = options.device ?? defaultDevice();
  const backend = backendOf('fromCLBuffer', device);
  const { cl, context } = backend.queues;
  const info = (key: number): bigint => cl.integer('clGetMemObjectInfo', buffer, key);
  if (info(CL.MEM_CONTEXT) !== BigInt(context)) {
    throw new DeviceError(
      'fromCLBuffer: the buffer belongs to another context; open the device with opencl({ context })',
    );
  }
  if (
    Number(info(CL.MEM_TYPE)) !== CL.MEM_OBJECT_BUFFER ||
    Number(info(CL.MEM_FLAGS)) & CL.MEM_RESTRICTIONS
  ) {
    throw new DeviceError(
      'fromCLBuffer: this needs a buffer that is CL_MEM_READ_WRITE, with no limit on host access',
    );
  }
  const own: OpenCLBuffer = { handle: buffer, argument: handles(buffer) };
  const array = wrapBuffer(device, own, Number(info(CL.MEM_SIZE)), options);
  backend.retain(own);
  return array;
}

/**
 * The address of the `cl_mem` that holds an array, with no copy. Commands that you then enqueue on
 * the main queue see its values. It may be longer than the array, and is released with it.
 */
export function toCLBuffer(array: NDArray): bigint {
  const { main } = backendOf('toCLBuffer', array?.device).queues;
  const { handle } = exposeBuffer(array) as OpenCLBuffer;
  main.flush();
  return BigInt(handle);
}
