import { DeviceError } from '@lazuli/core';
import type { Kernel } from '@lazuli/core/backend';
import { CL, check, type Handle, handles, type Library } from './library.ts';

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
  ) {}

  build(kernel: OpenCLKernel): void {
    const program = this.createProgram(kernel);
    this.finish(kernel, program, this.cl.raw.clBuildProgram(...this.buildArguments(program)));
  }

  buildAsync(kernel: OpenCLKernel): Promise<void> {
    const build = (this.lanes.shift() as Promise<unknown>).then(async () => {
      if (kernel.built) return;
      const program = this.createProgram(kernel);
      this.finish(
        kernel,
        program,
        await this.cl.callAsync('clBuildProgram', ...this.buildArguments(program)),
      );
    });
    this.lanes.push(build.catch(() => {}));
    return build;
  }

  async close(): Promise<void> {
    await Promise.all(this.lanes);
    for (const kernel of this.alive) this.release(kernel);
  }

  private createProgram({ source }: OpenCLKernel): Handle {
    return this.cl.create('clCreateProgramWithSource', this.context, 1, [source], null);
  }

  private buildArguments(program: Handle): [Handle, number, BigUint64Array, string, null, null] {
    return [program, 1, handles(this.device), this.options, null, null];
  }

  private finish(kernel: OpenCLKernel, program: Handle, code: number): void {
    const { cl } = this;
    try {
      if (code !== 0) {
        const log = cl.text('clGetProgramBuildInfo', program, this.device, CL.PROGRAM_BUILD_LOG);
        if (log) throw new DeviceError(`OpenCL could not build the kernel ${kernel.name}:\n${log}`);
        check('clBuildProgram', code);
      }
      // A synchronous read may have built it in the meantime.
      if (kernel.built) return;
      kernel.handle = cl.create('clCreateKernel', program, kernel.name);
      this.alive.add(kernel.handle);
      this.forgotten.register(kernel, kernel.handle);
    } finally {
      // A kernel holds its program.
      cl.call('clReleaseProgram', program);
    }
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
}
