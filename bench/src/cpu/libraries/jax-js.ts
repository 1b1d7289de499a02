import { availableParallelism } from 'node:os';
import type { numpy } from '@jax-js/jax';
import { operationsOf } from '../../operations/jax-js.ts';
import { blobWorker } from './blob-worker.ts';
import { choose, has, type Loader } from './library.ts';

export const load: Loader = async (setting) => {
  if (setting === 'threads') {
    const port = "require('node:worker_threads').parentPort";
    const Worker = blobWorker(
      `globalThis.self = globalThis; self.postMessage = (data) => ${port}.postMessage(data);`,
      `${port}.on('message', (data) => self.onmessage({ data }));`,
    );
    Object.assign(globalThis, { Worker });
    Object.defineProperty(globalThis, 'navigator', {
      value: { hardwareConcurrency: availableParallelism() },
    });
  }
  // It looks for workers as it loads.
  const { defaultDevice, init, jit, numpy: np } = await import('@jax-js/jax');
  await init('wasm');
  defaultDevice('wasm');
  return (problem, inputs) => {
    if (problem.dtype === 'uint8' || !has(operationsOf(np), problem)) return undefined;
    const dtype = np[problem.dtype];
    const arrays = inputs.map((data, i) =>
      np.array(data as Float32Array<ArrayBuffer>, {
        dtype: data instanceof Int32Array ? np.int32 : dtype,
        shape: [...problem.shapes[i]],
      }),
    );
    const compiled = jit(
      choose(operationsOf(np), problem) as (...args: numpy.Array[]) => numpy.Array,
    );
    const compute = (): numpy.Array => compiled(...arrays.map((array) => array.ref));
    return {
      run: async () => (await compute().blockUntilReady()).dispose(),
      read: () => compute().data(),
      dispose() {
        for (const array of arrays) array.dispose();
      },
    };
  };
};
