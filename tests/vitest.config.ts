import { availableParallelism } from 'node:os';
import { configDefaults, defineConfig } from 'vitest/config';
import { offerSwiftShader } from '../scripts/drivers.mjs';

offerSwiftShader();

export default defineConfig({
  // Packages resolve to their source, so the tests need no build.
  resolve: { tsconfigPaths: true },
  test: {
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
        test: { name: 'other', exclude: [...configDefaults.exclude, 'conformance/**'] },
      },
    ],
  },
});
