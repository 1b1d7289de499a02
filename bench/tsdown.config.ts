import { defineConfig, type UserConfig } from 'tsdown';

// Bundles the GPU benchmarks into one file, to run them on a machine with only Node, koffi and
// webgpu: `pnpm --dir bench bundle --out-dir <folder>`.
const shared: UserConfig = {
  outDir: '../out/bench',
  clean: false,
  platform: 'node',
  dts: false,
  shims: true,
  deps: { neverBundle: ['koffi', 'webgpu'], alwaysBundle: [/./], onlyBundle: false },
  outputOptions: { codeSplitting: false },
  logLevel: 'warn',
};

export default defineConfig([
  { ...shared, entry: { bench: 'src/main.ts' }, copy: ['src/peers/pytorch.py'] },
  // The tuner starts its workers from this file beside it.
  { ...shared, entry: ['../packages/tuner/src/tuner-worker.ts'] },
]);
