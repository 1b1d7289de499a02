import { cpu, reference } from '@lazuli/backend-cpu';
import { webgpu } from '@lazuli/backend-webgpu';
import type { Device } from '@lazuli/core';
import type { DeviceOptions } from '@lazuli/core/backend';
import { plainDevice } from '../webgpu/plain-device.ts';

export interface TestedBackend {
  /** What `LAZULI_BACKENDS` calls it. */
  readonly name: string;
  /** Makes a new device. Throws `DeviceError` when there is no driver. */
  open(options?: DeviceOptions): Device | Promise<Device>;
  /** Runs the planner's stages, so the tests of fusion, counts and memory apply. */
  readonly fuses: boolean;
  /** Runs the workgroup templates, so it is tested under several profiles. */
  readonly templates: boolean;
  /** A new kernel takes milliseconds, so it gets the broad sweeps. */
  readonly quick: boolean;
  readonly syncReads: boolean;
  /** Picks its kernels with codegen's `Selector`, so each profile that it ships is tested. */
  readonly tunable?: boolean;
  /** That of its raw kernels. Without one, they run as host functions. */
  readonly language?: 'opencl' | 'wgsl';
}

const gpu = { fuses: true, templates: true, quick: false, tunable: true };

/** Lazuli's own backends. */
export const backends: readonly TestedBackend[] = [
  {
    name: 'reference',
    open: reference,
    fuses: false,
    templates: false,
    quick: true,
    syncReads: true,
  },
  {
    name: 'cpu',
    open: cpu,
    fuses: true,
    templates: false,
    quick: true,
    syncReads: true,
    tunable: true,
  },
  {
    name: 'opencl',
    open: async (options) => (await import('@lazuli/backend-opencl')).opencl(options),
    ...gpu,
    syncReads: true,
    language: 'opencl',
  },
  { name: 'webgpu', open: webgpu, ...gpu, syncReads: false, language: 'wgsl' },
  {
    name: 'webgpu-default-limits',
    open: async (options) => webgpu({ ...options, device: await plainDevice() }),
    ...gpu,
    syncReads: false,
    language: 'wgsl',
  },
];
