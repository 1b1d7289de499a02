import { defineConfig } from 'tsdown';

// Builds the package in the current folder.
export default defineConfig({
  cwd: process.cwd(),
  entry: 'src/{index,backend}.ts',
  platform: 'node',
  fixedExtension: false,
  dts: true,
});
