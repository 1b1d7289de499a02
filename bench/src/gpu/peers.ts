import { choose, has, type Library } from '../cpu/libraries/library.ts';
import type { Contender } from './compare.ts';

/** Gives the peers a browser's globals, on a Dawn with the settings that Lazuli's own has. */
export async function installDawn(toggles: string[]): Promise<void> {
  const { create, globals } = await import('webgpu');
  Object.assign(globalThis, globals);
  Object.defineProperty(globalThis, 'navigator', {
    value: { gpu: create(toggles), userAgent: '' },
    configurable: true,
  });
}

export async function tensorflow(): Promise<Contender> {
  const tf = await import('@tensorflow/tfjs-core');
  const { WebGPUBackend } = await import('@tensorflow/tfjs-backend-webgpu');
  const { operations } = await import('../operations/tfjs.ts');
  tf.enableProdMode();
  tf.env().set('WEBGPU_CPU_FORWARD', false);
  if (!(await tf.setBackend('webgpu'))) throw new Error('TensorFlow.js did not start on WebGPU');
  const backend = tf.backend() as InstanceType<typeof WebGPUBackend>;
  const library: Library = (problem, inputs) => {
    if (problem.dtype !== 'float32') return undefined;
    const tensors = inputs.map((data, i) =>
      tf.tensor(data as Float32Array, [...problem.shapes[i]]),
    );
    const compute = () => tf.tidy(() => choose(operations, problem)(tensors[0], tensors[1]));
    return {
      run: () => compute().dispose(),
      read() {
        const result = compute();
        return result.data().finally(() => result.dispose());
      },
      dispose: () => tf.dispose(tensors),
    };
  };
  const finish = (): Promise<unknown> => {
    backend.ensureCommandEncoderReady();
    backend.endComputePassEncoder();
    backend.submitQueue();
    return backend.queue.onSubmittedWorkDone();
  };
  return { name: 'TF.js', library, finish };
}

export async function jax(): Promise<Contender> {
  const { defaultDevice, getWebGPUDevice, init, jit, numpy: np } = await import('@jax-js/jax');
  const { operationsOf } = await import('../operations/jax-js.ts');
  await init('webgpu');
  defaultDevice('webgpu');
  const library: Library = (problem, inputs) => {
    if (problem.dtype !== 'float32' || !has(operationsOf(np), problem)) return undefined;
    const arrays = inputs.map((data, i) =>
      np.array(data as Float32Array<ArrayBuffer>, { shape: [...problem.shapes[i]] }),
    );
    type JaxArray = (typeof arrays)[number];
    const compiled = jit(choose(operationsOf(np), problem) as (...args: JaxArray[]) => JaxArray);
    const compute = (): JaxArray => compiled(...arrays.map((array) => array.ref));
    return {
      // Its kernels are lazy. This submits them and releases the result, without waiting.
      run: () => compute().gpuBufferSync(),
      read: () => compute().data(),
      dispose() {
        for (const array of arrays) array.dispose();
      },
    };
  };
  const finish = (): Promise<unknown> => getWebGPUDevice().queue.onSubmittedWorkDone();
  return { name: 'jax-js', library, finish };
}
