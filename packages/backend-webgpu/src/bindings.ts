import { BoundedMap } from '@lazuli/core/backend';
import type { DeviceBuffer } from './buffer.ts';
import type { Failures } from './failures.ts';

/** The bytes of the argument ring that one launch can see. */
export const argumentBytes = 1024;

const computeStage = 4;

/** Shared by the kernels that read and write the same bindings. */
export interface Signature {
  readonly id: number;
  readonly group: GPUBindGroupLayout;
  readonly pipeline: GPUPipelineLayout;
}

/** What a layout depends on. */
export interface Bound {
  readonly buffers: readonly { readonly written: boolean }[];
}

interface Entry {
  readonly signature: Signature;
  readonly ids: readonly number[];
  readonly group: GPUBindGroup;
}

/** Layouts and cached bind groups. Binding 0 is the argument ring; the buffers follow. */
export class Bindings {
  private readonly signatures = new BoundedMap<string, Signature>(256);
  private nextId = 0;
  private readonly groups = new BoundedMap<number, Entry>(1024);

  constructor(
    private readonly gpu: GPUDevice,
    private readonly failures: Failures,
    private readonly ring: GPUBuffer,
  ) {}

  signature({ buffers }: Bound): Signature {
    const types = buffers.map(
      ({ written }): GPUBufferBindingType => (written ? 'storage' : 'read-only-storage'),
    );
    const key = types.join();
    const known = this.signatures.get(key);
    if (known) return known;
    const layouts: GPUBufferBindingLayout[] = [
      { type: 'uniform', hasDynamicOffset: true },
      ...types.map((type) => ({ type })),
    ];
    const entries = layouts.map((buffer, binding) => ({
      binding,
      visibility: computeStage,
      buffer,
    }));
    const signature = this.failures.watch(() => {
      const group = this.gpu.createBindGroupLayout({ entries });
      const pipeline = this.gpu.createPipelineLayout({ bindGroupLayouts: [group] });
      return { id: this.nextId++, group, pipeline };
    });
    this.signatures.set(key, signature);
    return signature;
  }

  group(signature: Signature, buffers: readonly DeviceBuffer[]): GPUBindGroup {
    let hash = signature.id;
    for (const buffer of buffers) {
      hash = (Math.imul(hash, 0x01000193) + buffer.id) & 0x3fffffff;
    }
    const known = this.groups.get(hash);
    if (known?.signature === signature && buffers.every(({ id }, i) => id === known.ids[i])) {
      return known.group;
    }
    const entries = [
      { binding: 0, resource: { buffer: this.ring, size: argumentBytes } },
      ...buffers.map(({ handle }, i) => ({ binding: i + 1, resource: { buffer: handle } })),
    ];
    const group = this.failures.watch(() =>
      this.gpu.createBindGroup({ layout: signature.group, entries }),
    );
    return this.groups.set(hash, { signature, ids: buffers.map(({ id }) => id), group }).group;
  }
}
