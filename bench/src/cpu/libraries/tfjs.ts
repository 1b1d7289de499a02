import { createRequire } from 'node:module';
import os, { availableParallelism } from 'node:os';
import threads from 'node:worker_threads';
import { getThreadsCount, setThreadsCount } from '@tensorflow/tfjs-backend-wasm';
import * as tf from '@tensorflow/tfjs-core';
import { operations } from '../../operations/tfjs.ts';
import { blobWorker } from './blob-worker.ts';
import { choose, type Loader } from './library.ts';

/** Only untransposed products reach its fast kernel, so copying first is the faster way. */
const gemm: typeof operations.gemm = (a, b, transposeA, transposeB) =>
  tf.matMul(transposeA ? tf.transpose(a) : a, transposeB ? tf.transpose(b) : b);

/** TensorFlow.js turns its threads off on Node, where the blobs that it starts them from fail. */
function enableThreads(): void {
  const main = createRequire(import.meta.url).resolve(
    '@tensorflow/tfjs-backend-wasm/wasm-out/tfjs-backend-wasm-threaded-simd.js',
  );
  const before = `URL.createObjectURL = () => ${JSON.stringify(main)};`;
  Object.assign(threads, { Worker: blobWorker(before, '') });
  // It takes half of the cores at most.
  const cores = os.cpus();
  Object.assign(os, { cpus: () => [...cores, ...cores] });
  tf.env().set('WASM_HAS_MULTITHREAD_SUPPORT', true);
  setThreadsCount(availableParallelism());
}

export const load: Loader = async (setting) => {
  tf.enableProdMode();
  if (setting === 'threads') enableThreads();
  if (!(await tf.setBackend('wasm'))) throw new Error('The wasm backend did not start');
  if (setting === 'threads' && getThreadsCount() < Math.min(availableParallelism(), 2)) {
    throw new Error('The wasm backend started without threads');
  }
  return (problem, inputs) => {
    if (problem.dtype !== 'float32') return undefined;
    const tensors = inputs.map((data, i) =>
      tf.tensor(data as Float32Array, [...problem.shapes[i]]),
    );
    const [a, b] = tensors;
    const operation = choose({ ...operations, gemm }, problem);
    const compute = (): tf.Tensor => tf.tidy(() => operation(a, b));
    return {
      run: () => compute().dispose(),
      async read() {
        const result = compute();
        return result.data().finally(() => result.dispose());
      },
      dispose: () => tf.dispose(tensors),
    };
  };
};
