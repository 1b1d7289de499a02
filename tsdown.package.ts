import { defineConfig } from 'tsdown';

// Builds the package in the current folder.
export default defineConfig({
  cwd: process.cwd(),
  entry: 'src/index.ts',
  platform: 'node',
  fixedExtension: false,
  dts: true,
  // Arrays work with `using`, whose types a project that targets ES2022 would otherwise lack.
  banner: { dts: '/// <reference lib="esnext.disposable" />' },
  checks: { pluginTimings: false },
  logLevel: 'warn',
});
