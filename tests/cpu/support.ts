import { Worker } from 'node:worker_threads';
import { cpu, reference } from '@lazuli/backend-cpu';
import * as lz from '@lazuli/core';
import { onTestFinished, vi } from 'vitest';
import { control } from '../../packages/backend-cpu/src/runtime/worker.ts';

export const oracle = reference();

/** A device that is closed after the test. */
export function open(options = {}): lz.Device {
  const device = cpu(options);
  onTestFinished(() => device.close());
  return device;
}

/** Makes stored arrays of whole numbers, so that every order of summing them gives one result. */
export function wholeNumbers(device: lz.Device, limit = 7) {
  let state = 1;
  return (shape: number[], dtype: lz.DType = 'float32'): lz.NDArray => {
    const values = new Int32Array(shape.reduce((a, b) => a * b, 1));
    for (let i = 0; i < values.length; i++) {
      state = (state * 48271) % 2147483647;
      values[i] = (state % (2 * limit + 1)) - limit;
    }
    const array = lz.array(values, { shape, device }).astype(dtype);
    lz.evaluate(array);
    return array;
  };
}

export const bytesOf = (x: lz.NDArray): Buffer => Buffer.from(x.dataSync().buffer);

/** Tells whether workers ran any of the latest shared job, on devices that start them from now on. */
export function watchWorkers(): () => boolean {
  const spy = vi.spyOn(Worker.prototype, 'postMessage');
  onTestFinished(() => spy.mockRestore());
  return () => spy.mock.calls.some(([message]) => message.words?.[control.finished] > 0);
}
