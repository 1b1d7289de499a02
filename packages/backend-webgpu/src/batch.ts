import { argumentBytes, Bindings } from './bindings.ts';
import { type DeviceBuffer, usage } from './buffer.ts';
import type { Failures } from './failures.ts';
import type { WebGPUKernel } from './kernel.ts';
import { headerWords } from './wgsl/printer.ts';

/** A submission costs many dispatches' worth of host time, but the GPU idles until it is made. */
const dispatchesPerBatch = 64;

/** Gathers commands, and submits them when there are enough or the current task ends. */
export class Batch {
  readonly bindings: Bindings;
  /** Counts submissions. */
  private serial = 0;
  private encoder: GPUCommandEncoder | undefined;
  private pass: GPUComputePassEncoder | undefined;
  private pipeline: GPUComputePipeline | undefined;
  private dispatches = 0;
  private scheduled = false;
  private readonly queue: GPUQueue;
  /** Each batch fills it from the start: the queue orders that after the batch before. */
  private readonly ring: GPUBuffer;
  private readonly words = new Uint32Array((dispatchesPerBatch * argumentBytes) / 4);
  private wordCount = 0;
  private readonly alignment: number;
  private readonly gridLimit: number;

  constructor(
    private readonly gpu: GPUDevice,
    private readonly failures: Failures,
  ) {
    const size = this.words.byteLength;
    this.ring = failures.watch(() =>
      gpu.createBuffer({ size, usage: usage.uniform | usage.copyTarget }),
    );
    this.bindings = new Bindings(gpu, failures, this.ring);
    this.queue = gpu.queue;
    this.alignment = gpu.limits.minUniformBufferOffsetAlignment / 4;
    this.gridLimit = gpu.limits.maxComputeWorkgroupsPerDimension;
  }

  /** With `timestampWrites`, the dispatch gets a pass of its own. */
  dispatch(
    kernel: WebGPUKernel,
    buffers: readonly DeviceBuffer[],
    words: readonly number[],
    groups: number,
    timestampWrites?: GPUComputePassTimestampWrites,
  ): void {
    if (!kernel.pipeline) kernel.build();
    const group = this.bindings.group(kernel.signature, buffers);
    for (const buffer of buffers) buffer.batch = this.serial;

    const height = Math.ceil(groups / this.gridLimit) || 1;
    const width = Math.ceil(groups / height);
    const start = this.wordCount;
    this.words[start] = groups;
    this.words[start + 1] = width;
    this.words[start + 2] = 0;
    for (let i = 0; i < words.length; i++) this.words[start + headerWords + i] = words[i];
    this.wordCount += Math.ceil((headerWords + words.length) / this.alignment) * this.alignment;

    if (timestampWrites) this.endPass();
    this.pass ??= this.commands().beginComputePass(timestampWrites && { timestampWrites });
    if (kernel.pipeline && kernel.pipeline !== this.pipeline) {
      this.pipeline = kernel.pipeline;
      this.pass.setPipeline(this.pipeline);
    }
    this.pass.setBindGroup(0, group, [4 * start]);
    this.pass.dispatchWorkgroups(width, height);
    if (timestampWrites) this.endPass();
    if (++this.dispatches === dispatchesPerBatch) this.submit();
  }

  /** The encoder, for a command that is to follow the dispatches so far. */
  commands(): GPUCommandEncoder {
    this.endPass();
    if (!this.scheduled) {
      this.scheduled = true;
      Promise.resolve().then(() => {
        this.scheduled = false;
        this.submit();
      });
    }
    this.encoder ??= this.gpu.createCommandEncoder();
    return this.encoder;
  }

  /** Call before writing or destroying a buffer, either of which would overtake the batch. */
  submitUsesOf(buffer: DeviceBuffer): void {
    if (buffer.batch === this.serial) this.submit();
  }

  submit(): void {
    const { encoder, wordCount } = this;
    if (!encoder) return;
    this.endPass();
    this.encoder = undefined;
    this.wordCount = 0;
    this.dispatches = 0;
    this.serial++;
    // An error in any command surfaces only when the encoder finishes.
    this.failures.watch(() => {
      if (wordCount > 0) this.queue.writeBuffer(this.ring, 0, this.words, 0, wordCount);
      this.queue.submit([encoder.finish()]);
    });
  }

  close(): void {
    this.submit();
    this.ring.destroy();
  }

  private endPass(): void {
    this.pass?.end();
    this.pass = undefined;
    this.pipeline = undefined;
  }
}
