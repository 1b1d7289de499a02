import { defineConfig } from 'tsdown';
import shared from '../../tsdown.package.ts';

// The collector has a file of its own, so that the manifest's `browser` field can replace it.
export default defineConfig({
  ...shared,
  entry: ['src/{index,backend}.ts', 'src/runtime/{collect,collect-browser}.ts'],
});
