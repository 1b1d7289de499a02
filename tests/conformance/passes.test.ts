import * as lz from '@lazuli/core';
import type { KernelBackend } from '@lazuli/core/backend';
import { expectArray, expectAsOracle } from './support/compare.ts';
import { altered, cramped, withDevice } from './support/devices.ts';
import { expect, topic } from './support/harness.ts';
import { digits, noise } from './support/inputs.ts';

const keepdims = { keepdims: true };

function softmax(x: lz.NDArray, axis = -1): lz.NDArray {
  const weights = lz.exp(x.sub(x.max(axis, keepdims)));
  return weights.div(weights.sum(axis, keepdims));
}

const distances = (points: lz.NDArray, centers: lz.NDArray): lz.NDArray =>
  points.slice(':', null).sub(centers).pow(2).sum(-1);

const oneHot = (labels: lz.NDArray, count: number): lz.NDArray =>
  lz.arange(count).slice(':', null).eq(labels).astype('float32');

const close = { tolerance: () => ({ ulps: 16, absolute: 1e-6 }) };

topic('saving passes', (test, backend) => {
  test('rows of any length are normalised', () =>
    expectAsOracle(
      () => ({
        short: softmax(noise([301, 3], 'float32', 1)),
        ragged: softmax(noise([2, 5, 1001], 'float32', 2)),
        long: softmax(noise([2, 8192], 'float32', 3)),
        tooLong: softmax(noise([2, 8196], 'float32', 4)),
        vector: softmax(noise([77], 'float32', 5)),
        // Square, so that only the strides tell the axes apart.
        columns: softmax(noise([24, 24], 'float32', 6), 0),
        special: softmax(
          lz.array([
            [NaN, 1, 2],
            [-Infinity, 0, 0],
            [Infinity, 1, 2],
          ]),
        ),
      }),
      close,
    ));

  test('reductions meet the rows that they are spread over', () =>
    expectAsOracle(() => {
      const [x, y, z] = [1, 2, 3].map((seed) => digits([9, 9], 'float32', seed));
      const written = digits([9, 12]);
      written.slice(':', '1:10').assign(x.sub(written.slice(':', ':9').min(1, keepdims)));
      let chain = x;
      for (let i = 0; i < 5; i++) chain = chain.sub(chain.max(1, keepdims).mul(2));
      return {
        written,
        chain,
        reversed: y.add(y.sum(1, keepdims).slice('::-1')),
        crossed: z.slice('1:').add(z.sum(1)),
        part: z.slice('2:').add(z.sum(1, keepdims).slice('2:')),
        zero: lz.div(1, digits([2, 5]).abs().mul(-0).sum(1, keepdims).broadcastTo([2, 5])),
      };
    }));

  test('short sums inside another reduction', (device) => {
    const build = () => ({
      nearest: distances(digits([101, 3]), digits([7, 3], 'float32', 1)).argmin(1),
      bytes: digits([50, 2, 2], 'int8').prod([1, 2], { dtype: 'int8' }).max(),
      zero: lz.div(1, digits([5, 2]).abs().mul(-0).sum(1).max()),
    });
    return expectAsOracle(build).then(() =>
      backend.fuses ? withDevice(cramped(device), () => expectAsOracle(build)) : undefined,
    );
  });

  test('a value has the same bits however it is computed', async () => {
    const apart = distances(noise([500, 4], 'float32', 1), noise([6, 4], 'float32', 2));
    const least = apart.min(1);
    lz.evaluate(least);
    await expectArray(apart.eq(least.slice(':', null)).max(1).min(), true);

    const x = noise([40, 333], 'float32', 3);
    const mean = x.mean(1, keepdims);
    const centered = x.sub(mean);
    lz.evaluate(centered);
    await expectArray(centered.eq(x.sub(mean)).min(), true);
  });

  test('a write that reads its surroundings keeps all that it does not cover', () =>
    expectAsOracle(() => {
      const shifted = (shape: number[], to: string[], from: string[]): lz.NDArray => {
        const x = digits(shape);
        const source = x.slice(...from);
        x.slice(...to).assign(source.add(source).add(source));
        return x;
      };
      return {
        inside: shifted([200, 210], ['1:-1', '1:-1'], [':-2', '2:']),
        backwards: shifted([40, 41, 42], ['-2:0:-1', '2:', '-2::-1'], ['2:', ':-2', '1:']),
        stepped: shifted([300, 401], ['1:', '::2'], [':-1', '::2']),
      };
    }));

  if (!backend.fuses) return;

  test('a softmax reads and writes once, where the backend has row stages', async (device) => {
    const x = noise([64, 256], 'float32', 1);
    const live = device.stats().liveBytes;
    const result = lz.scope(() => softmax(x));
    const { length } = lz.explain(result).kernels;
    expect(lz.evaluate(result).kernels.length).toBe(length);
    expect(length === 1).toBe(device.backend.limits.rowLength !== undefined);
    result.dispose();
    expect(device.stats().liveBytes).toBeLessThanOrEqual(live);
  });

  test('a softmax in several kernels computes its exponentials once', () => {
    const x = noise([24, 24], 'float32', 1);
    const { kernels } = lz.explain(softmax(x, 0));
    // A maximum, a difference, an exponential, a sum and a quotient.
    expect(kernels.reduce((sum, { flops }) => sum + flops, 0)).toBe(5 * x.size);
  });

  test('a round of k-means stores nothing for each point and center', () =>
    withDevice(backend.open(), async (device) => {
      const [count, k] = [20_000, 64];
      const points = digits([count, 2]);
      const labels = distances(points, digits([k, 2], 'float32', 1)).argmin(1);
      const sums = oneHot(labels, k).matmul(points);
      await expectArray(sums.sum(0), await points.sum(0).toArray());
      expect(device.stats().peakBytes).toBeLessThan(count * k);
    }));

  test('a stencil in place copies only the border', async (device) => {
    const stored: number[] = [];
    const watched = altered(device, {
      prepare(stage) {
        const prepared = (device.backend as KernelBackend).prepare(stage);
        return (problem, forced) => {
          stored.push(problem.dims.reduce((a, b) => a * b));
          return prepared(problem, forced);
        };
      },
    });
    await withDevice(watched, () => {
      const u = digits([300, 300]);
      u.slice('1:-1', '1:-1').assign(u.slice(':-2', '1:-1').add(u.slice('2:', '1:-1')));
    });
    expect(stored.reduce((a, b) => a + b)).toBe(300 * 300);
  });
});
