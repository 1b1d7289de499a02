import * as lz from '@lazuli/core';
import { type Backend, createDevice, type KernelBackend } from '@lazuli/core/backend';
import { expect } from './harness.ts';

/** Runs `build` with another default device. */
export function on<T>(device: lz.Device, build: () => T): T {
  const previous = lz.defaultDevice();
  lz.setDefaultDevice(device);
  try {
    return build();
  } finally {
    lz.setDefaultDevice(previous);
  }
}

/** Runs `use` with a new device as the default, and closes the device afterwards. */
export async function withDevice(
  opening: lz.Device | Promise<lz.Device>,
  use: (device: lz.Device) => unknown,
): Promise<void> {
  const device = await opening;
  lz.setDefaultDevice(device);
  try {
    await use(device);
  } finally {
    await device.close();
  }
}

/** A second device on the same backend, with parts of it replaced. Closing it spares the first. */
export function altered(device: lz.Device, changes: Partial<Backend>): lz.Device {
  const replaced = { close() {}, ...changes };
  const backend = new Proxy(device.backend, {
    get(original, key) {
      const member = Reflect.get(key in replaced ? replaced : original, key);
      return typeof member === 'function' ? member.bind(original) : member;
    },
  });
  return createDevice(backend);
}

/** The same backend under limits so small that ordinary expressions have to be split. It enforces them. */
export function cramped(device: lz.Device): lz.Device {
  const limits = { ...device.backend.limits, buffers: 4, argumentWords: 48 };
  return altered(device, {
    limits,
    prepare(stage) {
      expect(stage.buffers.length, 'buffers of a stage').toBeLessThanOrEqual(limits.buffers);
      const prepared = (device.backend as KernelBackend).prepare(stage);
      return (problem, forced) => {
        const { dims, offsets, strides, scalars } = problem;
        const words = [dims, offsets, strides, scalars].flat().length;
        expect(words, 'argument words').toBeLessThanOrEqual(limits.argumentWords);
        return prepared(problem, forced);
      };
    },
  });
}

/** How much the device's counters grow while `work` runs. */
export async function counted(device: lz.Device, work: () => unknown) {
  const before = device.stats();
  await work();
  await device.synchronize();
  const after = device.stats();
  return { launches: after.launches - before.launches, compiles: after.compiles - before.compiles };
}
