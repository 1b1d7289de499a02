import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { offerSwiftShader } from '../../scripts/drivers.mjs';

offerSwiftShader();

// These tests use the built packages as users get them, so nothing here resolves to source.
export default defineConfig({
  test: {
    root: fileURLToPath(new URL('.', import.meta.url)),
    globalSetup: 'pack.ts',
    testTimeout: 300_000,
    // The work is done by other processes.
    sequence: { concurrent: true },
    maxConcurrency: 2,
    maxWorkers: 2,
  },
});
