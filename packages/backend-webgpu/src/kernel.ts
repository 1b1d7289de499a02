import { DeviceError } from '@lazuli/core';
import type { Kernel } from '@lazuli/core/backend';
import type { Signature } from './bindings.ts';
import { type Failures, messageOf } from './failures.ts';

const notCompiled = 'A WebGPU kernel did not compile';

export class WebGPUKernel implements Kernel {
  pipeline: GPUComputePipeline | undefined;
  private building: Promise<void> | undefined;

  constructor(
    private readonly gpu: GPUDevice,
    private readonly failures: Failures,
    readonly source: string,
    readonly signature: Signature,
  ) {}

  get built(): boolean {
    return this.pipeline !== undefined;
  }

  /** An error that comes late rejects the next read, and the kernel is rebuilt. */
  build(): void {
    const [pipeline, outcome] = this.failures.attempt(() =>
      this.gpu.createComputePipeline(this.describe()),
    );
    if (outcome instanceof Error) throw new DeviceError(`${notCompiled}: ${outcome.message}`);
    this.pipeline = pipeline;
    void outcome?.then((error) => {
      if (error) this.pipeline = undefined;
    });
    this.failures.report(outcome);
  }

  buildAsync(): Promise<void> {
    this.building ??= this.compile().finally(() => {
      this.building = undefined;
    });
    return this.building;
  }

  private async compile(): Promise<void> {
    // The log belongs to this build's rejection, and must not also fail an unrelated read.
    this.gpu.pushErrorScope('validation');
    const descriptor = this.describe();
    const log = this.gpu.popErrorScope().catch(() => null);
    try {
      this.pipeline = await this.gpu.createComputePipelineAsync(descriptor);
    } catch (cause) {
      const message = messageOf((await log) ?? cause);
      throw new DeviceError(`${notCompiled}: ${message}`, { cause });
    }
  }

  private describe(): GPUComputePipelineDescriptor {
    const module = this.gpu.createShaderModule({ code: this.source });
    return { layout: this.signature.pipeline, compute: { module, entryPoint: 'main' } };
  }
}
