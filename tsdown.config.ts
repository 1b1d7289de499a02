import { defineConfig } from 'tsdown';
import shared from './tsdown.package.ts';

// Bundles every package into `lazuli`, by the `paths` of tsconfig.json. The entries share one core.
export default defineConfig({
  ...shared,
  entry: [{ '*': 'src/*.ts' }, { '*': 'packages/tuner/src/{cli,tuner-worker}.ts' }],
});
