import { provideWebGPU } from './drivers.mjs';
import { runExample, setUp } from './setup.mjs';

setUp();
console.log();
const args = process.argv.slice(2);
if (args.some((arg) => /^(--backend=)?webgpu$/.test(arg))) provideWebGPU();
runExample(args);
