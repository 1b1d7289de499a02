import { closeSync, existsSync, openSync } from 'node:fs';
import { DeviceError, type DeviceInfo } from '@lazuli/core';
import { show } from '@lazuli/core/backend';
import koffi from 'koffi';
import { CL, check, type Handle, type Library, noDriver } from './library.ts';

/** One entry of `opencl.devices()`. */
export interface OpenCLDeviceInfo extends DeviceInfo {
  readonly platform: string;
  readonly driver: string;
  /** Whether the hardware has it. Without, Lazuli emulates it. */
  readonly float64: boolean;
  /** In bytes. */
  readonly memory: number;
  /** On NVIDIA devices, such as `'9.0'`. */
  readonly computeCapability?: string;
}

export const deviceNumber = (cl: Library, device: Handle, key: number): number =>
  Number(cl.integer('clGetDeviceInfo', device, key));

export function describe(cl: Library, device: Handle): OpenCLDeviceInfo {
  const text = (key: number): string => cl.text('clGetDeviceInfo', device, key);
  const number = (key: number): number => deviceNumber(cl, device, key);
  const extensions = text(CL.DEVICE_EXTENSIONS).split(/\s+/);
  const type = number(CL.DEVICE_TYPE);
  const platform = cl.integer('clGetDeviceInfo', device, CL.DEVICE_PLATFORM);
  return {
    backend: 'opencl',
    platform: cl.text('clGetPlatformInfo', platform, CL.PLATFORM_NAME),
    name: text(CL.DEVICE_NAME),
    vendor: text(CL.DEVICE_VENDOR),
    driver: text(CL.DRIVER_VERSION),
    type: type & CL.DEVICE_TYPE_GPU ? 'gpu' : type & CL.DEVICE_TYPE_CPU ? 'cpu' : 'other',
    float64: extensions.includes('cl_khr_fp64'),
    memory: number(CL.DEVICE_GLOBAL_MEM_SIZE),
    ...(extensions.includes('cl_nv_device_attribute_query') && {
      computeCapability: `${number(CL.DEVICE_COMPUTE_CAPABILITY_MAJOR_NV)}.${number(CL.DEVICE_COMPUTE_CAPABILITY_MINOR_NV)}`,
    }),
  };
}

/** For the functions that list handles: asks for the count, then the list. */
function list(
  cl: Library,
  name: 'clGetPlatformIDs' | 'clGetDeviceIDs',
  ...args: Handle[]
): Handle[] {
  const count = new Uint32Array(1);
  const code = cl.raw[name](...args, 0, null, count);
  if (code === CL.PLATFORM_NOT_FOUND || code === CL.DEVICE_NOT_FOUND) return [];
  check(name, code);
  const found = new BigUint64Array(count[0]);
  if (found.length > 0) cl.call(name, ...args, found.length, found, null);
  return [...found];
}

const LOCK_EX = 2;

/**
 * Workers share no memory, so on Linux they take turns by locking the process's own directory.
 * Closing it unlocks it, as does the end of a worker.
 */
function oneThreadAtATime<T>(run: () => T): T {
  if (!existsSync('/proc/self')) return run();
  const directory = openSync('/proc/self', 'r');
  try {
    koffi.load(null).func('int flock(int, int)')(directory, LOCK_EX);
    return run();
  } finally {
    closeSync(directory);
  }
}

export function allDevices(cl: Library): Handle[] {
  // While one thread's first call sets PoCL's devices up, it hands them to others half made.
  return oneThreadAtATime(() => {
    let failure: unknown;
    const found = list(cl, 'clGetPlatformIDs').flatMap((platform) => {
      try {
        return list(cl, 'clGetDeviceIDs', platform, CL.DEVICE_TYPE_ALL);
      } catch (error) {
        // One broken driver must not hide the devices of the others.
        failure = error;
        return [];
      }
    });
    if (found.length === 0 && failure) throw failure;
    return found;
  });
}

/** The loader would jump to functions that such a driver need not have. */
const isTooOld = (cl: Library, device: Handle): boolean =>
  /^OpenCL 1\.[01]\b/.test(cl.text('clGetDeviceInfo', device, CL.DEVICE_VERSION));

export function checkVersion(cl: Library, device: Handle): Handle {
  if (!isTooOld(cl, device)) return device;
  throw noDriver(`The driver of ${describe(cl, device).name} is older than OpenCL 1.2.`);
}

/** By index, by part of the name, or else the best: a discrete GPU, any GPU, then anything. */
export function pickDevice(cl: Library, among: Handle[], wanted: unknown): Handle {
  const found = among.map((handle, index) => ({ handle, index, ...describe(cl, handle) }));
  if (found.length === 0) throw noDriver('The OpenCL loader found no device.');
  const matches = found.filter(({ index, name }) =>
    typeof wanted === 'string'
      ? name.toLowerCase().includes(wanted.toLowerCase())
      : wanted === undefined || wanted === index,
  );
  if (matches.length === 0) {
    const choices = found.map(({ index, name }) => `${index}: ${name}`).join('; ');
    throw new DeviceError(`No OpenCL device matches ${show(wanted)}. The devices are ${choices}`);
  }
  const rank = ({ handle, type }: (typeof found)[number]): number =>
    type !== 'gpu' ? 0 : deviceNumber(cl, handle, CL.DEVICE_HOST_UNIFIED_MEMORY) ? 1 : 2;
  matches.sort((a, b) => rank(b) - rank(a) || b.memory - a.memory);
  const best = matches.find(({ handle }) => !isTooOld(cl, handle)) ?? matches[0];
  return checkVersion(cl, best.handle);
}
