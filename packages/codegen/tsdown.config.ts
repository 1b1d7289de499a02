import { defineConfig } from 'tsdown';
import shared from '../../tsdown.package.ts';

// With a file for each module, a page that uses only the CPU leaves out the GPU's templates.
export default defineConfig({
  ...shared,
  entry: ['src/index.ts', 'src/selection/user-profiles-browser.ts'],
  unbundle: true,
});
