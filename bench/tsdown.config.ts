import { defineConfig } from 'tsdown';

// Bundles the GPU benchmarks into one file, to run them on a machine with only Node, koffi and
// webgpu: `pnpm --dir bench bundle --out-dir <folder>`.
export default defineConfig({
  entry: { bench: 'src/main.ts' },
  outDir: '../out/bench',
  copy: ['src/peers/pytorch.py'],
  clean: false,
  platform: 'node',
  dts: false,
  deps: { neverBundle: ['koffi', 'webgpu'], alwaysBundle: [/./], onlyBundle: false },
  outputOptions: { codeSplitting: false },
  logLevel: 'warn',
});
