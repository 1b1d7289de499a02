import { opencl } from '@lazuli/backend-opencl';
import type { Device } from '@lazuli/core';
import { vi } from 'vitest';
import { CL, loadLibrary } from '../../packages/backend-opencl/src/library.ts';

/** Opens the device as if it had memory of its own, or shared the host's. */
export async function openAs(kind: 'discrete' | 'shared'): Promise<Device> {
  const cl = loadLibrary();
  const integer = cl.integer.bind(cl);
  const spy = vi
    .spyOn(cl, 'integer')
    .mockImplementation((name, ...args) =>
      name === 'clGetDeviceInfo' && args[1] === CL.DEVICE_HOST_UNIFIED_MEMORY
        ? BigInt(kind === 'shared')
        : integer(name, ...args),
    );
  try {
    return await opencl();
  } finally {
    spy.mockRestore();
  }
}

/** Collects the calls that go through `Library.call`, until the mocks are restored. */
export function watchCalls(): (name: string) => unknown[][] {
  const spy = vi.spyOn(loadLibrary(), 'call');
  return (name) => spy.mock.calls.filter((call) => call[0] === name).map((call) => call.slice(1));
}
