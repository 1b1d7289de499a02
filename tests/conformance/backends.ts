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
}

/** Every backend that the suite runs on. */
export const backends: readonly TestedBackend[] = [
  {
    name: 'reference',
    open: reference,
    fuses: false,
    templates: false,
    quick: true,
    syncReads: true,
  },
  { name: 'cpu', open: cpu, fuses: true, templates: false, quick: true, syncReads: true },
  {
    name: 'opencl',
    open: async (options) => (await import('@lazuli/backend-opencl')).opencl(options),
    fuses: true,
    templates: true,
    quick: false,
    syncReads: true,
  },
  { name: 'webgpu', open: webgpu, fuses: true, templates: true, quick: false, syncReads: false },
  {
    name: 'webgpu-default-limits',
    open: async (options) => webgpu({ ...options, device: await plainDevice() }),
    fuses: true,
    templates: true,
    quick: false,
    syncReads: false,
  },
];
