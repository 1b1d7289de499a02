import { defineConfig } from 'tsdown';
import shared from '../../tsdown.package.ts';

// With a file for each module, the manifest's `browser` field can leave Dawn out of a page.
export default defineConfig({ ...shared, entry: 'src/{index,dawn-browser}.ts', unbundle: true });
