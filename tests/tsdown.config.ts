import { fileURLToPath } from 'node:url';
import { defineConfig, type UserConfig } from 'tsdown';
import { outsideBackend } from './outside/plugin.ts';

const standalone = (file: string) => fileURLToPath(new URL(`standalone/${file}`, import.meta.url));

// Bundles the suite and the main example into one file each, to run them on another machine:
// `pnpm --dir tests bundle --out-dir <folder>`.
const shared: UserConfig = {
  outDir: '../out/suite',
  // The folder is the caller's, and may hold other files.
  clean: false,
  platform: 'node',
  target: 'node26',
  dts: false,
  alias: { vitest: standalone('runner.ts'), koffi: standalone('koffi.ts') },
  // The native modules stay outside. gpu.js runs without its optional `gl`.
  deps: { neverBundle: ['webgpu', 'gl'], alwaysBundle: [/./], onlyBundle: false },
  outputOptions: { codeSplitting: false },
  checks: { pluginTimings: false },
  logLevel: 'warn',
};

export default defineConfig([
  {
    ...shared,
    entry: { conformance: 'standalone/main.ts' },
    plugins: outsideBackend({ bundling: true }),
  },
  {
    ...shared,
    entry: { kmeans: '../examples/src/kmeans.ts' },
    copy: '../examples/node_modules/vega-datasets/data/zipcodes.csv',
  },
]);
