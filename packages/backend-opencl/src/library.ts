import { promisify } from 'node:util';
import { DeviceError, OutOfMemoryError } from '@lazuli/core';
import koffi, { type KoffiFunc } from 'koffi';

/** An OpenCL object. koffi gives a number whenever that is exact. */
export type Handle = number | bigint;

export const CL = {
  DEVICE_TYPE_CPU: 2,
  DEVICE_TYPE_GPU: 4,
  DEVICE_TYPE_ALL: 0xffffffff,
  PLATFORM_NAME: 0x0902,
  DEVICE_TYPE: 0x1000,
  DEVICE_MAX_COMPUTE_UNITS: 0x1002,
  DEVICE_MAX_WORK_GROUP_SIZE: 0x1004,
  DEVICE_MAX_WORK_ITEM_SIZES: 0x1005,
  DEVICE_MAX_MEM_ALLOC_SIZE: 0x1010,
  DEVICE_MAX_PARAMETER_SIZE: 0x1017,
  DEVICE_SINGLE_FP_CONFIG: 0x101b,
  DEVICE_GLOBAL_MEM_SIZE: 0x101f,
  DEVICE_LOCAL_MEM_SIZE: 0x1023,
  DEVICE_QUEUE_PROPERTIES: 0x102a,
  DEVICE_NAME: 0x102b,
  DEVICE_VENDOR: 0x102c,
  DRIVER_VERSION: 0x102d,
  DEVICE_VERSION: 0x102f,
  DEVICE_EXTENSIONS: 0x1030,
  DEVICE_PLATFORM: 0x1031,
  DEVICE_HOST_UNIFIED_MEMORY: 0x1035,
  DEVICE_COMPUTE_CAPABILITY_MAJOR_NV: 0x4000,
  DEVICE_COMPUTE_CAPABILITY_MINOR_NV: 0x4001,
  FP_FMA: 32,
  FP_CORRECTLY_ROUNDED_DIVIDE_SQRT: 128,
  CONTEXT_DEVICES: 0x1081,
  QUEUE_OUT_OF_ORDER: 1,
  QUEUE_PROFILING: 2,
  QUEUE_CONTEXT: 0x1090,
  QUEUE_DEVICE: 0x1091,
  QUEUE_PROPERTIES: 0x1093,
  MEM_READ_WRITE: 1,
  MEM_ALLOC_HOST_PTR: 16,
  /** Write-only or read-only, for kernels or the host; or no host access. */
  MEM_RESTRICTIONS: 2 | 4 | 128 | 256 | 512,
  MAP_READ_WRITE: 3,
  MEM_OBJECT_BUFFER: 0x10f0,
  MEM_TYPE: 0x1100,
  MEM_FLAGS: 0x1101,
  MEM_SIZE: 0x1102,
  MEM_CONTEXT: 0x1106,
  PROGRAM_DEVICES: 0x1163,
  PROGRAM_BINARY_SIZES: 0x1165,
  PROGRAM_BINARIES: 0x1166,
  PROGRAM_BUILD_LOG: 0x1183,
  EVENT_STATUS: 0x11d3,
  PROFILING_SUBMIT: 0x1281,
  PROFILING_START: 0x1282,
  PROFILING_END: 0x1283,
  DEVICE_NOT_FOUND: -1,
  PLATFORM_NOT_FOUND: -1001,
} as const;

// `h` is a handle, `p` a pointer to a typed array (or null), `P` a list of those, `u` 32 bits,
// `l` 64 bits, `z` size_t.
const types = {
  i: 'int32_t',
  u: 'uint32_t',
  l: 'uint64_t',
  z: 'size_t',
  h: 'uintptr_t',
  p: 'void *',
  P: 'void **',
  s: 'const char *',
  S: 'const char **',
};

/** The result's type, then the parameters'. Only OpenCL 1.2, which macOS stops at. */
const signatures = {
  clGetPlatformIDs: 'i upp',
  clGetPlatformInfo: 'i huzpp',
  clGetDeviceIDs: 'i hlupp',
  clGetDeviceInfo: 'i huzpp',
  clCreateContext: 'h pupppp',
  clGetContextInfo: 'i huzpp',
  clRetainContext: 'i h',
  clReleaseContext: 'i h',
  clCreateCommandQueue: 'h hhlp',
  clGetCommandQueueInfo: 'i huzpp',
  clRetainCommandQueue: 'i h',
  clReleaseCommandQueue: 'i h',
  clCreateBuffer: 'h hlzpp',
  clGetMemObjectInfo: 'i huzpp',
  clRetainMemObject: 'i h',
  clReleaseMemObject: 'i h',
  clCreateProgramWithSource: 'h huSpp',
  clCreateProgramWithBinary: 'h huppPpp',
  clGetProgramInfo: 'i huzpp',
  clBuildProgram: 'i hupspp',
  clGetProgramBuildInfo: 'i hhuzpp',
  clReleaseProgram: 'i h',
  clCreateKernel: 'h hsp',
  clSetKernelArg: 'i huzp',
  clReleaseKernel: 'i h',
  clEnqueueNDRangeKernel: 'i hhupppupp',
  clEnqueueReadBuffer: 'i hhuzzpupp',
  clEnqueueWriteBuffer: 'i hhuzzpupp',
  clEnqueueFillBuffer: 'i hhpzzzupp',
  clEnqueueCopyBuffer: 'i hhhzzzupp',
  clEnqueueMapBuffer: 'h hhulzzuppp',
  clEnqueueUnmapMemObject: 'i hhpupp',
  clEnqueueBarrierWithWaitList: 'i hupp',
  clWaitForEvents: 'i up',
  clGetEventInfo: 'i huzpp',
  clGetEventProfilingInfo: 'i huzpp',
  clRetainEvent: 'i h',
  clReleaseEvent: 'i h',
  clFlush: 'i h',
  clFinish: 'i h',
} as const;

type Name = keyof typeof signatures;
type Argument = Handle | string | string[] | ArrayBufferView | ArrayBufferView[] | null;

const errorNames: Readonly<Record<number, string>> = {
  1: 'DEVICE_NOT_FOUND',
  2: 'DEVICE_NOT_AVAILABLE',
  3: 'COMPILER_NOT_AVAILABLE',
  4: 'MEM_OBJECT_ALLOCATION_FAILURE',
  5: 'OUT_OF_RESOURCES',
  6: 'OUT_OF_HOST_MEMORY',
  7: 'PROFILING_INFO_NOT_AVAILABLE',
  11: 'BUILD_PROGRAM_FAILURE',
  14: 'EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST',
  30: 'INVALID_VALUE',
  33: 'INVALID_DEVICE',
  34: 'INVALID_CONTEXT',
  36: 'INVALID_COMMAND_QUEUE',
  38: 'INVALID_MEM_OBJECT',
  43: 'INVALID_BUILD_OPTIONS',
  46: 'INVALID_KERNEL_NAME',
  51: 'INVALID_ARG_SIZE',
  52: 'INVALID_KERNEL_ARGS',
  54: 'INVALID_WORK_GROUP_SIZE',
  55: 'INVALID_WORK_ITEM_SIZE',
  59: 'INVALID_OPERATION',
  61: 'INVALID_BUFFER_SIZE',
  63: 'INVALID_GLOBAL_WORK_SIZE',
};

/** Throws unless a call returned success. */
export function check(what: string, code: number): void {
  if (code === 0) return;
  const name = errorNames[-code] ? `CL_${errorNames[-code]}` : 'an error';
  const Failure = code === -4 || code === -6 ? OutOfMemoryError : DeviceError;
  throw new Failure(`OpenCL: ${what} failed with ${name} (${code})`);
}

/** The `CL_INVALID_...` codes. */
const isMisuse = (code: number): boolean => code <= -30 && code >= -72;

/** koffi throws at 256 asynchronous calls, those of its other users included, and each has a stack. */
const maxAsyncCalls = 32;

/** The functions of the system's OpenCL loader. */
export class Library {
  /** Each returns its error code, or a handle. */
  readonly raw = {} as Record<Name, KoffiFunc<(...args: Argument[]) => number>>;
  private readonly inFlight = new Set<Argument[]>();
  private asyncCalls = 0;
  /** Each starts a call that had to wait for its turn. */
  private readonly turns: (() => void)[] = [];
  private readonly code = new Int32Array(1);

  constructor(
    library: ReturnType<typeof koffi.load>,
    /** False when another user of koffi fixed a worker stack too small for a compiler. */
    readonly canBuildAsync: boolean,
  ) {
    for (const [name, signature] of Object.entries(signatures)) {
      const [result, , ...parameters] = [...signature].map(
        (letter) => types[letter as keyof typeof types],
      );
      this.raw[name as Name] = library.func(name, result, parameters);
    }
  }

  call(name: Name, ...args: Argument[]): void {
    const code = this.raw[name](...args);
    // A lost device refuses releases too, and those come from `dispose` and from finalizers.
    if (code !== 0 && (isMisuse(code) || !name.startsWith('clRelease'))) check(name, code);
  }

  /** Runs on a worker thread, and resolves to the error code. */
  async callAsync(name: Name, ...args: Argument[]): Promise<number> {
    if (++this.asyncCalls > maxAsyncCalls) await new Promise<void>((go) => this.turns.push(go));
    // The driver reads the arguments' memory until the call ends.
    this.inFlight.add(args);
    try {
      return await (promisify(this.raw[name].async) as (...args: Argument[]) => Promise<number>)(
        ...args,
      );
    } finally {
      this.inFlight.delete(args);
      this.asyncCalls--;
      this.turns.shift()?.();
    }
  }

  /** For functions that return a handle, and report errors through a last parameter. */
  create(name: Name, ...args: Argument[]): Handle {
    const handle = this.raw[name](...args, this.code);
    check(name, this.code[0]);
    return handle;
  }

  /** For the `clGet...Info` functions: asks for the size, then the value. */
  bytes(name: Name, ...args: Argument[]): Buffer {
    const size = new BigUint64Array(1);
    this.call(name, ...args, 0, null, size);
    // Spare zeros let any integer be read as 64 bits, and end any text.
    const value = Buffer.alloc(Number(size[0]) + 8);
    this.call(name, ...args, size[0], value, null);
    return value;
  }

  integer(name: Name, ...args: Argument[]): bigint {
    return this.bytes(name, ...args).readBigUInt64LE();
  }

  /** For a list of handles or sizes. */
  list(name: Name, ...args: Argument[]): bigint[] {
    const bytes = this.bytes(name, ...args);
    return Array.from({ length: bytes.length / 8 - 1 }, (_, i) => bytes.readBigUInt64LE(8 * i));
  }

  text(name: Name, ...args: Argument[]): string {
    return this.bytes(name, ...args)
      .toString()
      .split('\0')[0]
      .trim();
  }
}

export const handles = (...list: Handle[]): BigUint64Array => BigUint64Array.from(list, BigInt);

export const addressOf = (data: Uint8Array): bigint => koffi.address(data);

interface Host {
  readonly loaders: readonly string[];
  readonly advice: string;
}

const hosts: Partial<Record<NodeJS.Platform, Host>> = {
  darwin: {
    loaders: ['/System/Library/Frameworks/OpenCL.framework/OpenCL'],
    advice: 'macOS should include it; the WebGPU backend is an alternative.',
  },
  win32: {
    loaders: ['OpenCL.dll'],
    advice: "Install your GPU vendor's current graphics driver, which includes OpenCL.",
  },
};

const host: Host = hosts[process.platform] ?? {
  loaders: ['libOpenCL.so.1', 'libOpenCL.so'],
  advice:
    "Install the loader and your GPU vendor's driver (on Debian or Ubuntu: ocl-icd-libopencl1, with nvidia-opencl-icd, mesa-opencl-icd or intel-opencl-icd), or `sudo apt-get install pocl-opencl-icd` to run on the CPU.",
};

export const noDriver = (what: string, cause?: unknown): DeviceError =>
  new DeviceError(`${what} ${host.advice}`, { cause });

const stackBytes = 16 * 2 ** 20;
let loaded: Library | undefined;

export function loadLibrary(): Library {
  if (loaded) return loaded;
  // Lists of handles and sizes are laid out in 64 bits.
  if (koffi.sizeof('void *') !== 8) throw new DeviceError('OpenCL needs a 64-bit build of Node');
  try {
    // Compilers overflow koffi's default stacks.
    koffi.config({ sync_stack_size: stackBytes, async_stack_size: stackBytes });
  } catch {
    // The settings are fixed once any library has been loaded.
  }
  const canBuildAsync = (koffi.config().async_stack_size ?? 0) >= stackBytes / 2;
  const { LAZULI_OPENCL_LIBRARY: chosen } = process.env;
  const loaders = chosen ? [chosen] : host.loaders;
  let cause: unknown;
  for (const path of loaders) {
    try {
      loaded = new Library(koffi.load(path), canBuildAsync);
      return loaded;
    } catch (error) {
      cause = error;
    }
  }
  throw noDriver(`No OpenCL library was found (tried ${loaders.join(', ')}).`, cause);
}
