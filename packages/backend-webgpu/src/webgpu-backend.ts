import {
  catalogOf,
  type Driver,
  type KernelIR,
  type ProfileSet,
  rowLengthFor,
  Selector,
  type Target,
  templateWords,
} from '@lazuli/codegen';
import type { DeviceInfo, KernelBackend, Limits, Timing } from '@lazuli/core/backend';
import { adapterName } from './adapters.ts';
import { Batch } from './batch.ts';
import { argumentBytes, type Bound } from './bindings.ts';
import { DeviceBuffer, ownUsage } from './buffer.ts';
import { dawn } from './dawn.ts';
import { Failures } from './failures.ts';
import { subgroupSizes } from './gpu.ts';
import { WebGPUKernel } from './kernel.ts';
import { WebGPURaw } from './raw.ts';
import { Stopwatch } from './stopwatch.ts';
import { Transfers } from './transfers.ts';
import { headerWords, printWgsl } from './wgsl/printer.ts';

/** Below this size a failed allocation is too unlikely to be worth holding commands back for. */
const awaitFromBytes = 2 ** 20;

export class WebGPUBackend
  implements KernelBackend<DeviceBuffer>, Driver<DeviceBuffer, WebGPUKernel>
{
  readonly info: DeviceInfo;
  readonly limits: Limits;
  readonly target: Target;
  readonly tuning: Selector<DeviceBuffer>;
  readonly prepare: KernelBackend<DeviceBuffer>['prepare'];
  readonly raw: WebGPURaw;
  private readonly failures: Failures;
  private readonly batch: Batch;
  private readonly transfers: Transfers;
  private readonly stopwatch: Stopwatch;

  /** A device that is not `owned` is the caller's, and outlives `close`. */
  constructor(
    readonly gpu: GPUDevice,
    private readonly owned: boolean,
    models: readonly ProfileSet[] = [],
  ) {
    const { adapterInfo, limits } = gpu;
    const type = adapterInfo.isFallbackAdapter ? 'cpu' : 'gpu';
    this.info = {
      backend: 'webgpu',
      name: adapterName(adapterInfo),
      vendor: adapterInfo.vendor,
      type,
    };
    // Words are indexed by `i32`, and some drivers count a binding's bytes in 32 bits.
    const largest = Math.min(limits.maxBufferSize, limits.maxStorageBufferBindingSize, 2 ** 32 - 1);
    this.limits = {
      // WebGPU does not tell.
      memory: Infinity,
      bufferBytes: largest - (largest % 64),
      buffers: limits.maxStorageBuffersPerShaderStage,
      argumentWords: argumentBytes / 4 - headerWords - templateWords,
      rowLength: rowLengthFor(limits.maxComputeInvocationsPerWorkgroup),
      checksIndices: true,
    };
    this.target = {
      type,
      // Nor this. Too many workgroups cost a small GPU less than too few cost a large one.
      computeUnits: type === 'cpu' ? 4 : 128,
      maxGroupSize: Math.min(
        limits.maxComputeInvocationsPerWorkgroup,
        limits.maxComputeWorkgroupSizeX,
      ),
      localBytes: limits.maxComputeWorkgroupStorageSize,
      subgroups: subgroupSizes(gpu),
      registers: adapterInfo.vendor === 'nvidia' ? 255 : 128,
      emulated: ['i64', 'u64', 'f64'],
    };
    const identity = { ...this.info, architecture: adapterInfo.architecture };
    this.tuning = new Selector(catalogOf(this, identity), models);
    this.prepare = (stage) => this.tuning.prepare(stage);
    this.raw = new WebGPURaw(this);
    this.failures = new Failures(gpu);
    if (owned && dawn?.isUsed()) this.failures.listen();
    this.batch = new Batch(gpu, this.failures);
    this.transfers = new Transfers(gpu, this.failures, this.batch);
    this.stopwatch = new Stopwatch(gpu, this.failures, this.batch, this.transfers);
  }

  allocate(bytes: number): DeviceBuffer {
    const [handle, outcome] = this.failures.attempt(() =>
      this.gpu.createBuffer({ size: bytes, usage: ownUsage }),
    );
    if (outcome instanceof Error) throw outcome;
    const buffer = new DeviceBuffer(handle);
    if (bytes >= awaitFromBytes) buffer.refusal = outcome;
    // A launch on a refused buffer fails with its whole batch, so the next read must reject.
    const harms = (): boolean => !buffer.refusal || buffer.batch >= 0;
    this.failures.report(outcome?.then((error) => (harms() ? error : undefined)));
    return buffer;
  }

  refusalOf({ refusal }: DeviceBuffer): Promise<Error | undefined> | undefined {
    return refusal;
  }

  /** The device, for a caller who will make calls and error scopes of its own. */
  share(): GPUDevice {
    this.failures.stopListening();
    return this.gpu;
  }

  free(buffer: DeviceBuffer): void {
    this.batch.submitUsesOf(buffer);
    buffer.handle.destroy();
  }

  write(buffer: DeviceBuffer, data: Uint8Array): void {
    this.transfers.write(buffer, data);
  }

  read(buffer: DeviceBuffer, byteOffset: number, into: Uint8Array): Promise<void> {
    return this.transfers.read(buffer.handle, byteOffset, into);
  }

  /** Puts the commands so far ahead of whatever the device's owner submits next. */
  submit(): void {
    this.batch.submit();
  }

  synchronize(): Promise<void> {
    this.batch.submit();
    return this.failures.check(this.gpu.queue.onSubmittedWorkDone());
  }

  close(): void {
    this.batch.close();
    this.stopwatch.close();
    this.transfers.close();
    if (this.owned) this.gpu.destroy();
  }

  print(ir: KernelIR): string {
    return printWgsl(ir);
  }

  createKernel(source: string, ir: Bound): WebGPUKernel {
    return new WebGPUKernel(this.gpu, this.failures, source, this.batch.bindings.signature(ir));
  }

  launch(
    kernel: WebGPUKernel,
    buffers: readonly DeviceBuffer[],
    words: readonly number[],
    groups: number,
    timed: boolean,
  ): Promise<Timing> | undefined {
    if (timed) {
      return this.stopwatch.time((writes) =>
        this.batch.dispatch(kernel, buffers, words, groups, writes),
      );
    }
    this.batch.dispatch(kernel, buffers, words, groups);
    return undefined;
  }
}
