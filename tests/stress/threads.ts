// A program that uses one backend on its main thread and in three workers, which end in three ways.
import { once } from 'node:events';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import * as lz from '@lazuli/core';
import { backends } from '../conformance/backends.ts';

const { name, ending } = isMainThread ? { name: process.argv[2], ending: '' } : workerData;
const [{ open }] = backends.filter((backend) => backend.name === name);

/** Makes several times the limit in garbage, so the thread has to collect its own. */
async function count(device: lz.Device): Promise<[lz.NDArray, number]> {
  let x = lz.array(new Float32Array(2 ** 18), { device });
  for (let i = 0; i < 20; i++) {
    x = x.add(1);
    lz.evaluate(x);
  }
  return [x, await x.slice(-1).item()];
}

async function runWorker(ending: string): Promise<string> {
  const source = `import('tsx/esm/api').then((tsx) => tsx.tsImport(...Array(2).fill(${JSON.stringify(import.meta.url)})))`;
  const worker = new Worker(source, { eval: true, execArgv: [], workerData: { name, ending } });
  const exit = once(worker, 'exit');
  const [result] = await once(worker, 'message');
  if (ending === 'terminated') await worker.terminate();
  await exit;
  return `${ending} ${result}`;
}

const device = await open({ memoryLimit: 2 ** 23 });
if (isMainThread) {
  const workers = Promise.all(['closed', 'left', 'terminated'].map(runWorker));
  await count(device);
  console.log(...(await workers), 'main', String((await count(device))[1]));
} else {
  const [x, result] = await count(device);
  for (let i = 0; i < 20; i++) lz.evaluate(x.add(i));
  if (ending === 'closed') await device.close();
  parentPort?.postMessage(result);
  if (ending === 'terminated') {
    // Dawn aborts the process if a thread is terminated inside one of its calls.
    if (name === 'webgpu') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    for (;;) await x.add(1).data();
  }
}
