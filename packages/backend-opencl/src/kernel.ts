import { join } from 'node:path';
import { cacheFolder, transientKernels } from '@lazuli/codegen';
import { DeviceError } from '@lazuli/core';
import type { Kernel } from '@lazuli/core/backend';
import { BinaryCache } from './binary-cache.ts';
import { addressOf, CL, check, type Handle, handles, type Library } from './library.ts';
import { needsRetargeting, retarget } from './tensor/ptx.ts';

function cacheFor(cl: Library, device: Handle, options: string): BinaryCache | undefined {
  const platform = cl.integer('clGetDeviceInfo', device, CL.DEVICE_PLATFORM);
  const platformName = cl.text('clGetPlatformInfo', platform, CL.PLATFORM_NAME);
  // PoCL keeps a cache of its own, and compiles a kernel a second time when asked for its binary.
  if (platformName === 'Portable Computing Language') return undefined;
  const keys = [CL.DEVICE_VENDOR, CL.DEVICE_NAME, CL.DRIVER_VERSION];
  const identity = [
    platformName,
    options,
    ...keys.map((key) => cl.text('clGetDeviceInfo', device, key)),
  ];
  try {
    return new BinaryCache(join(cacheFolder(), 'opencl'), identity);
  } catch {
    // The user has no home folder.
    return undefined;
  }
}

/** Builds and releases the kernels of one context. */
export class Compiler {
  private readonly alive = new Set<Handle>();
  /** Kernels leave the caches by being forgotten. */
  private readonly forgotten = new FinalizationRegistry<Handle>((kernel) => this.release(kernel));
  /** Builds take turns on a few of libuv's four threads, which leaves one for waits and files. */
  private readonly lanes: Promise<unknown>[] = [
    Promise.resolve(),
    Promise.resolve(),
    Promise.resolve(),
  ];

  constructor(
    readonly cl: Library,
    private readonly context: Handle,
    private readonly device: Handle,
    private readonly options: string,
    private readonly cache: BinaryCache | undefined = cacheFor(cl, device, options),
  ) {}

  /** With `afresh`, it compiles the source even if a binary is cached. */
  build(kernel: OpenCLKernel, afresh = false): void {
    const steps = this.steps(kernel, afresh);
    for (let step = steps.next(); !step.done;) {
      step = steps.next(this.cl.raw.clBuildProgram(...this.buildArguments(step.value)));
    }
  }

  buildAsync(kernel: OpenCLKernel): Promise<void> {
    const build = (this.lanes.shift() as Promise<unknown>).then(async () => {
      const steps = this.steps(kernel);
      for (let step = steps.next(); !step.done;) {
        step = steps.next(
          await this.cl.callAsync('clBuildProgram', ...this.buildArguments(step.value)),
        );
      }
    });
    this.lanes.push(build.catch(() => {}));
    return build;
  }

  async close(): Promise<void> {
    await Promise.all(this.lanes);
    await this.cache?.flush();
    for (const kernel of this.alive) this.release(kernel);
  }

  private buildArguments(program: Handle): [Handle, number, BigUint64Array, string, null, null] {
    return [program, 1, handles(this.device), this.options, null, null];
  }

  /** Yields each program to be built, on this thread or another, and takes the error code. */
  private *steps(kernel: OpenCLKernel, afresh = false): Generator<Handle, void, number> {
    if (kernel.built) return;
    const { cl, context, cache } = this;
    const { source } = kernel;
    const cached = afresh ? undefined : cache?.read(source);
    try {
      if (cached) return yield* this.load(kernel, cached);
    } catch (error) {
      // The driver may have changed without changing its version. The source decides.
      if (!(error instanceof DeviceError)) throw error;
    }
    const program = cl.create('clCreateProgramWithSource', context, 1, [source], null);
    try {
      this.checkBuild(kernel, program, yield program);
      if (needsRetargeting(source)) yield* this.load(kernel, this.binaryOf(program));
      else this.adopt(kernel, program);
      if (!transientKernels.has(kernel)) this.keep(source, program);
    } finally {
      // A kernel holds its program.
      cl.call('clReleaseProgram', program);
    }
  }

  /** Builds a kernel from the binary that its source compiles to. */
  private *load(kernel: OpenCLKernel, binary: Buffer): Generator<Handle, void, number> {
    const program = this.fromBinary(
      needsRetargeting(kernel.source)
        ? Buffer.from(retarget(binary.toString('latin1')), 'latin1')
        : binary,
    );
    try {
      this.checkBuild(kernel, program, yield program);
      this.adopt(kernel, program);
    } finally {
      this.cl.call('clReleaseProgram', program);
    }
  }

  private adopt(kernel: OpenCLKernel, program: Handle): void {
    // A synchronous read may have built it in the meantime.
    if (kernel.built) return;
    kernel.handle = this.cl.create('clCreateKernel', program, kernel.name);
    this.alive.add(kernel.handle);
    this.forgotten.register(kernel, kernel.handle);
  }

  private keep(source: string, program: Handle): void {
    if (!this.cache) return;
    try {
      const binary = this.binaryOf(program);
      if (binary.length > 0) this.cache.write(source, binary);
    } catch (error) {
      // A driver that gives no binaries still runs its kernels.
      if (!(error instanceof DeviceError)) throw error;
    }
  }

  private checkBuild({ name }: OpenCLKernel, program: Handle, code: number): void {
    if (code === 0) return;
    const log = this.cl.text('clGetProgramBuildInfo', program, this.device, CL.PROGRAM_BUILD_LOG);
    if (log) throw new DeviceError(`OpenCL could not build the kernel ${name}:\n${log}`);
    check('clBuildProgram', code);
  }

  /** A program has a binary for each device of its context; only this device's was built. */
  private binaryOf(program: Handle): Buffer {
    const { cl } = this;
    const index = cl
      .list('clGetProgramInfo', program, CL.PROGRAM_DEVICES)
      .indexOf(BigInt(this.device));
    const sizes = cl.list('clGetProgramInfo', program, CL.PROGRAM_BINARY_SIZES);
    const binary = Buffer.allocUnsafeSlow(Number(sizes[index]));
    const targets = handles(...sizes.map((_, i) => (i === index ? addressOf(binary) : 0)));
    cl.call('clGetProgramInfo', program, CL.PROGRAM_BINARIES, targets.byteLength, targets, null);
    return binary;
  }

  private fromBinary(binary: Buffer): Handle {
    return this.cl.create(
      'clCreateProgramWithBinary',
      this.context,
      1,
      handles(this.device),
      handles(binary.length),
      // A bare address would not keep it from the collector.
      [binary],
      null,
    );
  }

  private release(kernel: Handle): void {
    if (this.alive.delete(kernel)) this.cl.call('clReleaseKernel', kernel);
  }
}

export class OpenCLKernel implements Kernel {
  handle: Handle = 0;
  /** The buffers that are already set as its arguments. */
  readonly bound: unknown[] = [];
  /** Reused for every launch; OpenCL copies arguments as they are set. */
  readonly words: Uint32Array;
  readonly buildAsync: (() => Promise<void>) | undefined;

  constructor(
    private readonly compiler: Compiler,
    readonly source: string,
    readonly name: string,
    readonly groupSize: number,
    wordCount: number,
  ) {
    this.words = new Uint32Array(wordCount);
    this.buildAsync = compiler.cl.canBuildAsync ? () => compiler.buildAsync(this) : undefined;
  }

  get built(): boolean {
    return this.handle !== 0;
  }

  build(): void {
    this.compiler.build(this);
  }

  /** The old handle is released along with this object, since its address must not be reused. */
  rebuild(): void {
    const old = this.handle;
    this.handle = 0;
    this.bound.length = 0;
    try {
      this.compiler.build(this, true);
    } finally {
      this.handle ||= old;
    }
  }
}
