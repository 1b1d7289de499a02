import { defineConfig } from 'tsdown';

// Bundles every package into `lazuli`, by the `paths` of tsconfig.json. The entries share one core.
export default defineConfig({
  entry: [{ '*': 'src/*.ts' }, { '*': 'packages/tuner/src/{cli,tuner-worker}.ts' }],
  platform: 'node',
  fixedExtension: false,
  dts: true,
  checks: { pluginTimings: false },
  logLevel: 'warn',
});
