// A program whose worker moves a huge array to and from a device with memory of its own.
import { isMainThread, Worker } from 'node:worker_threads';
import { opencl } from '@lazuli/backend-opencl';
import * as lz from '@lazuli/core';
import { CL, loadLibrary } from '../../packages/backend-opencl/src/library.ts';
import { stagedTransferBytes } from '../../packages/backend-opencl/src/staging.ts';

async function transfer(): Promise<void> {
  const cl = loadLibrary();
  const integer = cl.integer.bind(cl);
  cl.integer = (name, ...args) =>
    args[1] === CL.DEVICE_HOST_UNIFIED_MEMORY ? 0n : integer(name, ...args);
  let threads = 0;
  const device = await opencl();
  process.on('worker', () => threads++);
  const data = await lz.array(new Uint8Array(stagedTransferBytes).fill(7), { device }).data();
  await device.close();
  console.log('threads', threads, 'last', data.at(-1));
}

if (isMainThread) {
  const url = JSON.stringify(import.meta.url);
  const source = `import('tsx/esm/api').then((tsx) => tsx.tsImport(${url}, ${url}))`;
  new Worker(source, { eval: true, execArgv: [] });
} else {
  await transfer();
}
