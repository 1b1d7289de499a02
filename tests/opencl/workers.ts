// A program whose workers all make the process's first OpenCL call at once.
import { Worker } from 'node:worker_threads';

const count = 4;
const source = `
  const { workerData: { url, waiting } } = require('node:worker_threads');
  import('tsx/esm/api').then((tsx) => tsx.tsImport('@lazuli/backend-opencl', url)).then(async ({ opencl }) => {
    Atomics.sub(waiting, 0, 1);
    while (Atomics.load(waiting, 0) > 0);
    console.log((await opencl()).info.backend);
  });`;

const waiting = new Int32Array(new SharedArrayBuffer(4)).fill(count);
for (let i = 0; i < count; i++) {
  new Worker(source, { eval: true, execArgv: [], workerData: { url: import.meta.url, waiting } });
}
