import { type Device, DeviceError, type DeviceOptions } from '@lazuli/core';
import { checkOptions, createDevice } from '@lazuli/core/backend';
import {
  allDevices,
  checkVersion,
  describe,
  type OpenCLDeviceInfo,
  pickDevice,
} from './devices.ts';
import { CL, type Handle, handles, type Library, loadLibrary } from './library.ts';
import { OpenCLBackend } from './opencl-backend.ts';
import { checkHandle } from './sharing.ts';

export { type CLBufferOptions, fromCLBuffer, getCLHandles, toCLBuffer } from './sharing.ts';
export type { OpenCLDeviceInfo };

/** The options of `opencl`. */
export interface OpenCLOptions extends DeviceOptions {
  /** An index into `opencl.devices()`, or part of a name. By default the best GPU, else any device. */
  device?: number | string;
  /** The address of the caller's `cl_context`. Lazuli retains it until the device is closed. */
  context?: Handle;
  /** The address of the caller's `cl_command_queue`, which then also gives the device. */
  queue?: Handle;
  /** Emulates float64 even where the hardware has it, as is always done where it does not. */
  emulateFloat64?: boolean;
}

interface Handles {
  readonly device: Handle;
  readonly context: Handle;
  readonly queue: Handle;
}

function adoptQueue(cl: Library, queue: Handle, expected: Handle | undefined): Handles {
  const context = cl.integer('clGetCommandQueueInfo', queue, CL.QUEUE_CONTEXT);
  const device = checkVersion(cl, cl.integer('clGetCommandQueueInfo', queue, CL.QUEUE_DEVICE));
  if (expected !== undefined && BigInt(expected) !== context) {
    throw new DeviceError('opencl: the queue belongs to another context');
  }
  cl.call('clRetainContext', context);
  cl.call('clRetainCommandQueue', queue);
  return { device, context, queue };
}

function openQueue(cl: Library, options: OpenCLOptions): Handles {
  const shared = options.context;
  const device = pickDevice(
    cl,
    shared === undefined ? allDevices(cl) : cl.list('clGetContextInfo', shared, CL.CONTEXT_DEVICES),
    options.device,
  );
  if (shared !== undefined) cl.call('clRetainContext', shared);
  const context = shared ?? cl.create('clCreateContext', null, 1, handles(device), null, null);
  try {
    return {
      device,
      context,
      queue: cl.create('clCreateCommandQueue', context, device, CL.QUEUE_PROFILING),
    };
  } catch (error) {
    cl.call('clReleaseContext', context);
    throw error;
  }
}

/** Opens an OpenCL device. With no driver, it rejects with an error that says what to install. */
export async function opencl(options: OpenCLOptions = {}): Promise<Device> {
  checkOptions('opencl', options, ['device', 'context', 'queue', 'memoryLimit', 'emulateFloat64']);
  for (const name of ['context', 'queue'] as const) {
    if (options[name] !== undefined) checkHandle('opencl', name, options[name]);
  }
  if (options.queue !== undefined && options.device !== undefined) {
    throw new DeviceError('opencl: a queue already has its device; give only one of the two');
  }
  const cl = loadLibrary();
  const { device, context, queue } =
    options.queue === undefined
      ? openQueue(cl, options)
      : adoptQueue(cl, options.queue, options.context);
  const backend = new OpenCLBackend(cl, device, context, queue, options.emulateFloat64 === true);
  try {
    await backend.start();
    return createDevice(backend, options);
  } catch (error) {
    await backend.close();
    throw error;
  }
}

/** Every device of every platform. Throws when there is no OpenCL library at all. */
opencl.devices = (): OpenCLDeviceInfo[] => {
  const cl = loadLibrary();
  return allDevices(cl).map((device) => describe(cl, device));
};
