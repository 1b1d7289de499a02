import { webgpu } from '@lazuli/backend-webgpu';
import * as lz from '@lazuli/core';
import { test as plainTest } from 'vitest';
import { settings } from '../conformance/support/settings.ts';

let opening: Promise<lz.Device> | undefined;

/** Declares a test with a shared WebGPU device as the default. Without WebGPU it is skipped. */
export function test(name: string, run: () => unknown): void {
  plainTest(name, async (context) => {
    if (settings.backends?.includes('webgpu') === false) context.skip('not in LAZULI_BACKENDS');
    opening ??= webgpu();
    const device = await opening.catch((error) => {
      if (settings.ci || settings.backends || !(error instanceof lz.DeviceError)) throw error;
      return context.skip(`webgpu is not available: ${error.message}`);
    });
    lz.setDefaultDevice(device);
    await run();
  });
}
