import { webgpu } from '@lazuli/backend-webgpu';
import * as lz from '@lazuli/core';
import { afterAll, beforeEach } from 'vitest';
import { settings } from '../conformance/support/settings.ts';

/** Opens one device for a file's tests, as their default. Without WebGPU they are skipped. */
export function useDevice() {
  const opened = { device: undefined };
  beforeEach(async (context) => {
    if (settings.backends?.includes('webgpu') === false) context.skip('not in LAZULI_BACKENDS');
    try {
      opened.device ??= await webgpu();
    } catch (error) {
      if (settings.ci || settings.backends || !(error instanceof lz.DeviceError)) throw error;
      context.skip(`webgpu is not available: ${error.message}`);
    }
    lz.setDefaultDevice(opened.device);
  });
  afterAll(() => opened.device?.close());
  return opened;
}
