import { defineConfig } from 'tsdown';
import shared from '../../tsdown.package.ts';

export default defineConfig({ ...shared, entry: 'src/{index,backend}.ts' });
