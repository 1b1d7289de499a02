import {
  catalogOf,
  correctFloat32,
  type Driver,
  emulateFloat64,
  type KernelIR,
  rowLengthFor,
  Selector,
  type Target,
  templateWords,
  useMathLibrary,
  type VendorTemplate,
} from '@lazuli/codegen';
import { DeviceError, OutOfMemoryError } from '@lazuli/core';
import type { KernelBackend, Limits, Timing } from '@lazuli/core/backend';
import { chainedScan } from './chained-scan.ts';
import { describe, deviceNumber, type OpenCLDeviceInfo } from './devices.ts';
import { Compiler, OpenCLKernel } from './kernel.ts';
import { isExhaustion, LargeTransfers, largeTransferBytes } from './large-transfers.ts';
import { CL, check, type Handle, handles, type Library } from './library.ts';
import { modelsFor } from './models/index.ts';
import { OpenCLPrinter } from './printer.ts';
import type { CommandQueue } from './queue.ts';
import { Queues } from './queues.ts';
import { OpenCLRaw } from './raw.ts';
import { detectTensorFeatures } from './tensor/features.ts';
import { tensorTemplates } from './tensor/templates.ts';

export interface OpenCLBuffer {
  readonly handle: Handle;
  /** The handle again, as `clSetKernelArg` takes it. */
  readonly argument: BigUint64Array;
}

/** Below this size a failed allocation is too unlikely to be worth a command. */
const touchFromBytes = 2 ** 20;
/** Below this size a copy costs less than waiting for the driver's thread. */
const directFromBytes = 2 ** 16;
const maxBuffers = 48;

/** Takes over one reference to the context and one to the queue. */
export class OpenCLBackend
  implements KernelBackend<OpenCLBuffer>, Driver<OpenCLBuffer, OpenCLKernel>
{
  readonly info: OpenCLDeviceInfo;
  readonly limits: Limits;
  target: Target;
  /** The main queue. */
  readonly queue: CommandQueue;
  readonly queues: Queues;
  readonly raw: OpenCLRaw;
  templates: readonly VendorTemplate[] = [];
  tuning!: Selector<OpenCLBuffer>;
  readonly prepare: KernelBackend<OpenCLBuffer>['prepare'];
  private readonly compiler: Compiler;
  private readonly transfers: LargeTransfers;
  /** The device works in the host's memory. */
  readonly sharesMemory: boolean;
  private readonly borrowed = new Set<{ handle: Handle }>();
  private readonly forgotten = new FinalizationRegistry(this.giveBack.bind(this));
  private readonly floatFeatures: number;

  constructor(
    private readonly cl: Library,
    device: Handle,
    private readonly context: Handle,
    queue: Handle,
    emulatesFloat64: boolean,
  ) {
    const number = (key: number): number => deviceNumber(cl, device, key);
    this.info = describe(cl, device);
    const isNvidia = /nvidia/i.test(this.info.vendor);
    this.limits = {
      memory: this.info.memory,
      bufferBytes: number(CL.DEVICE_MAX_MEM_ALLOC_SIZE),
      buffers: maxBuffers,
      argumentWords:
        Math.floor((Math.min(number(CL.DEVICE_MAX_PARAMETER_SIZE), 4096) - 8 * maxBuffers) / 4) -
        templateWords,
      rowLength: rowLengthFor(number(CL.DEVICE_MAX_WORK_GROUP_SIZE)),
      checksIndices: true,
    };
    this.target = {
      type: this.info.type,
      computeUnits: number(CL.DEVICE_MAX_COMPUTE_UNITS),
      maxGroupSize: Math.min(
        number(CL.DEVICE_MAX_WORK_GROUP_SIZE),
        number(CL.DEVICE_MAX_WORK_ITEM_SIZES),
      ),
      // Drivers keep a little for themselves.
      localBytes: number(CL.DEVICE_LOCAL_MEM_SIZE) - 256,
      registers: isNvidia ? 255 : 128,
      emulated: emulatesFloat64 || !this.info.float64 ? ['f64'] : [],
    };
    this.floatFeatures = number(CL.DEVICE_SINGLE_FP_CONFIG);
    const options = this.dividesExactly ? '-w -cl-fp32-correctly-rounded-divide-sqrt' : '-w';
    this.compiler = new Compiler(cl, context, device, options);
    this.queues = new Queues(cl, context, device, queue);
    this.queue = this.queues.main;
    // Waking a thread takes up to 0.3 ms, which is under 1% of any longer wait. NVIDIA's own waits
    // keep a core busy too; other drivers sleep, or need the cores themselves.
    if (isNvidia) this.queues.watchMilliseconds = 30;
    this.sharesMemory = number(CL.DEVICE_HOST_UNIFIED_MEMORY) !== 0;
    this.transfers = new LargeTransfers(this.queues);
    this.raw = new OpenCLRaw(this);
    this.prepare = (stage) => this.tuning.prepare(stage);
  }

  /** Finds out which of its own templates the driver can build. It comes before any other call. */
  async start(): Promise<void> {
    const builds = async (ir: KernelIR): Promise<boolean> => {
      const kernel = this.createKernel(this.print(ir), ir);
      try {
        await (kernel.buildAsync ? kernel.buildAsync() : kernel.build());
      } catch (error) {
        if (!(error instanceof DeviceError)) throw error;
      }
      return kernel.built;
    };
    const architecture = this.info.computeCapability;
    const features = await detectTensorFeatures(architecture, builds);
    const emulated = this.target.emulated?.includes('f64');
    this.templates = tensorTemplates(emulated ? { ...features, float64: 'none' } : features);
    if (features.tf32) {
      // The driver takes inline PTX.
      this.target = { ...this.target, subgroups: { least: 32, most: 32 } };
      this.templates = [...this.templates, chainedScan];
    }
    const catalog = catalogOf(this, { ...this.info, architecture });
    this.tuning = new Selector(catalog, await modelsFor(this.info.vendor));
  }

  private get dividesExactly(): boolean {
    return (this.floatFeatures & CL.FP_CORRECTLY_ROUNDED_DIVIDE_SQRT) !== 0;
  }

  allocate(bytes: number): OpenCLBuffer {
    const flags = CL.MEM_READ_WRITE | (this.sharesMemory ? CL.MEM_ALLOC_HOST_PTR : 0);
    let handle: Handle | undefined;
    try {
      handle = this.cl.create('clCreateBuffer', this.context, flags, bytes, null);
      if (bytes >= touchFromBytes) this.touch(handle);
      return { handle, argument: handles(handle) };
    } catch (error) {
      if (handle !== undefined) this.cl.call('clReleaseMemObject', handle);
      this.transfers.trim();
      throw isExhaustion(error) ? new OutOfMemoryError((error as Error).message) : error;
    }
  }

  /** With several queues, a command on the main one could land after the buffer's first write. */
  private touch(buffer: Handle): void {
    if (this.queues.all.size === 1) this.queue.touch(buffer);
    else if (!this.sharesMemory) this.transfers.writeAside(buffer, new Uint8Array(4));
  }

  /** Holds a reference to a caller's buffer, until core forgets it or the device closes. */
  retain(buffer: OpenCLBuffer): void {
    const reference = { handle: buffer.handle };
    this.cl.call('clRetainMemObject', buffer.handle);
    this.borrowed.add(reference);
    this.forgotten.register(buffer, reference);
  }

  private giveBack(reference: { handle: Handle }): void {
    if (this.borrowed.delete(reference)) this.cl.call('clReleaseMemObject', reference.handle);
  }

  /** OpenCL keeps it until the commands that use it have run. */
  free(buffer: OpenCLBuffer): void {
    this.cl.call('clReleaseMemObject', buffer.handle);
  }

  write(buffer: OpenCLBuffer, data: Uint8Array): void {
    const { current } = this.queues;
    const large = data.length >= largeTransferBytes;
    if (!this.sharesMemory) {
      if (large && this.transfers.write(buffer.handle, data)) return;
      current.write(buffer.handle, data);
      return;
    }
    // A blocking write is one copy, straight into the memory that kernels read.
    const direct = large || (data.length >= directFromBytes && !current.occupied);
    current.write(buffer.handle, data, direct);
  }

  async read(buffer: OpenCLBuffer, byteOffset: number, into: Uint8Array): Promise<void> {
    const aside = !this.sharesMemory && into.length >= largeTransferBytes;
    await ((aside ? this.transfers.read(buffer.handle, byteOffset, into) : undefined) ??
      this.queues.current.read(buffer.handle, byteOffset, into));
    this.trimIfIdle();
  }

  readSync(buffer: OpenCLBuffer, byteOffset: number, into: Uint8Array): void {
    this.queues.current.readSync(buffer.handle, byteOffset, into);
    this.trimIfIdle();
  }

  private trimIfIdle(): void {
    if (!this.queue.occupied) this.transfers.trim();
  }

  async synchronize(): Promise<void> {
    await this.queues.synchronize();
    this.transfers.trim();
  }

  async close(): Promise<void> {
    await this.compiler.close();
    await this.transfers.close();
    await this.queues.close();
    for (const reference of this.borrowed) this.giveBack(reference);
    this.cl.call('clReleaseContext', this.context);
  }

  /** The math library stands in for the built-ins, which may be off by 16 ULP and differ by vendor. */
  print(ir: KernelIR): string {
    const float64 = !this.target.emulated?.includes('f64');
    let legal = useMathLibrary(ir);
    if (!this.dividesExactly) legal = correctFloat32(legal);
    if (!float64) legal = emulateFloat64(legal);
    return new OpenCLPrinter(legal, {
      float64,
      fma: (this.floatFeatures & CL.FP_FMA) !== 0,
    }).print();
  }

  createKernel(
    source: string,
    { name, groupSize, words }: Pick<KernelIR, 'name' | 'groupSize' | 'words'>,
  ): OpenCLKernel {
    return new OpenCLKernel(this.compiler, source, name, groupSize, words);
  }

  launch(
    kernel: OpenCLKernel,
    buffers: readonly OpenCLBuffer[],
    words: readonly number[],
    groups: number,
    timed: boolean,
  ): Promise<Timing> | undefined {
    const { clSetKernelArg } = this.cl.raw;
    for (let i = 0; i < buffers.length; i++) {
      if (kernel.bound[i] === buffers[i]) continue;
      check('clSetKernelArg', clSetKernelArg(kernel.handle, i, 8, buffers[i].argument));
      kernel.bound[i] = buffers[i];
    }
    // A loop mostly passes the words that are already set, and each call to the driver counts.
    const last = buffers.length;
    for (let i = 0; i < words.length; i++) {
      if (kernel.words[i] === words[i] >>> 0) continue;
      kernel.words[i] = words[i];
      kernel.bound[last] = undefined;
    }
    if (kernel.bound[last] !== kernel.words) {
      check(
        'clSetKernelArg',
        clSetKernelArg(kernel.handle, last, kernel.words.byteLength, kernel.words),
      );
      kernel.bound[last] = kernel.words;
    }
    return this.queues.current.launch(kernel.handle, groups, kernel.groupSize, timed);
  }
}
