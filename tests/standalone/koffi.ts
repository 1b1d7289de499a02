// A bundle's imports all load at its start. This way only a run on OpenCL needs koffi.
import { createRequire } from 'node:module';

export default createRequire(import.meta.url)('koffi');
