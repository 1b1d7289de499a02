import * as lz from '@lazuli/core';
import { GPU } from 'gpu.js';
import { expectValues, type Values } from './support/compare.ts';
import { topic } from './support/harness.ts';
import { noise } from './support/inputs.ts';

/** Runs a gpu.js kernel with one thread for each element of a row-major result. */
async function outside(source: string, shape: number[], inputs: lz.NDArray[]): Promise<Values> {
  const gpu = new GPU({ mode: 'cpu' });
  const kernel = gpu.createKernel(source, { output: shape.toReversed() });
  const result = kernel(...(await Promise.all(inputs.map((x) => x.toArray()))));
  await gpu.destroy();
  const rows = (shape.length === 1 ? [result] : result) as Float32Array[];
  return { dtype: 'float32', shape, data: rows.flatMap((row) => [...row]) };
}

// gpu.js rounds only its results to float32, so each bound allows for our rounding on the way.
topic('against gpu.js', (test) => {
  test('a fused expression', async () => {
    const [a, b] = [1, 2].map((seed) => noise([1000], 'float32', seed));
    const source = `function (a, b) {
      const i = this.thread.x;
      return 2 * a[i] + Math.tanh(b[i]) * a[i] - b[i];
    }`;
    const actual = a.mul(2).add(lz.tanh(b).mul(a)).sub(b);
    await expectValues(actual, await outside(source, [1000], [a, b]), { absolute: 1e-6 });
  });

  test('squared distances by row', async () => {
    const [a, b] = [1, 2].map((seed) => noise([40, 300], 'float32', seed));
    const source = `function (a, b) {
      let sum = 0;
      for (let k = 0; k < 300; k++) sum += Math.pow(a[this.thread.x][k] - b[this.thread.x][k], 2);
      return sum;
    }`;
    await expectValues(a.sub(b).pow(2).sum(1), await outside(source, [40], [a, b]), { ulps: 8 });
  });

  test('a matrix product', async () => {
    const [a, b] = [noise([36, 64], 'float32', 1), noise([64, 48], 'float32', 2)];
    const source = `function (a, b) {
      let sum = 0;
      for (let k = 0; k < 64; k++) sum += a[this.thread.y][k] * b[k][this.thread.x];
      return sum;
    }`;
    await expectValues(a.matmul(b), await outside(source, [36, 48], [a, b]), { absolute: 1e-5 });
  });
});
