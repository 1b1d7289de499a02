import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { configDefaults, defineConfig } from 'vitest/config';
import { offerSwiftShader } from '../scripts/drivers.mjs';
import { outsideBackend } from './outside/plugin.ts';

offerSwiftShader();

// No test reads or writes the user's cache, or depends on profiles that are there.
const cache = mkdtempSync(join(tmpdir(), 'lazuli-cache-'));
process.env.LAZULI_CACHE_DIR = cache;
process.on('exit', () => rmSync(cache, { recursive: true, force: true }));

export default defineConfig({
  // Packages resolve to their source, so the tests need no build.
  resolve: { tsconfigPaths: true },
  plugins: outsideBackend({ bundling: false }),
  test: {
    // The cache would keep the outside backend of an earlier run in the suite's imports.
    fsModuleCache: false,
    // Software drivers take most of a second to compile each kernel.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: Math.min(availableParallelism(), 8),
    projects: [
      // Without isolation, the files share their devices and so their compiled kernels.
      {
        extends: true,
        test: { name: 'conformance', include: ['conformance/*.test.ts'], isolate: false },
      },
      {
        extends: true,
        test: {
          name: 'other',
          exclude: [...configDefaults.exclude, 'conformance/**', 'packages/**'],
        },
      },
    ],
  },
});
