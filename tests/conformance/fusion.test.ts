import * as lz from '@lazuli/core';
import { expectArray, expectAsOracle } from './support/compare.ts';
import { counted, cramped, withDevice } from './support/devices.ts';
import { expect, topic } from './support/harness.ts';
import { digits, noise, ramp } from './support/inputs.ts';
import { product } from './support/products.ts';

const fused = (a: lz.NDArray, b: lz.NDArray, factor = 2): lz.NDArray =>
  a.mul(factor).add(lz.tanh(b).mul(a)).sub(b);

const pair = (length: number): lz.NDArray[] =>
  [1, 2].map((seed) => noise([length], 'float32', seed));

topic('fusion and counts', (test, backend) => {
  test('evaluate takes any list of arrays, even with repeats and views', async () => {
    const x = ramp([2]).add(1);
    await lz.evaluate([]).done;
    await lz.evaluate([x, x, x.slice(1), ramp([0]).add(1)]).done;
    await expectArray(x, [1, 2]);
  });

  if (!backend.fuses) return;

  test('nothing runs before a read, and then a whole expression is one launch', async (device) => {
    const [a, b] = pair(5000);
    const before = device.stats().launches;
    const x = fused(a, b);
    await device.synchronize();
    expect(device.stats().launches).toBe(before);
    expect((await counted(device, () => x.data())).launches).toBe(1);
    expect((await counted(device, () => x.data())).launches).toBe(0);
  });

  test('a new scalar compiles nothing, and 1,000 sizes only a handful', () =>
    withDevice(backend.open(), async (device) => {
      const [a, b] = pair(200_000);
      expect(await counted(device, () => fused(a, b).data())).toEqual({ launches: 1, compiles: 1 });
      for (const factor of [0, 1, -1, 0.37, NaN]) {
        expect((await counted(device, () => fused(a, b, factor).data())).compiles).toBe(0);
      }
      const sizes = await counted(device, () => {
        for (let i = 0; i < 1000; i++) {
          const part = { stop: Math.ceil(200_000 ** ((i * 0.618) % 1)) };
          lz.scope(() => void lz.evaluate(fused(a.slice(part), b.slice(part))));
        }
      });
      expect(sizes.launches).toBe(1000);
      expect(sizes.compiles).toBeLessThanOrEqual(5);
    }));

  test('a reduction of an expression makes no full-size temporary', () =>
    withDevice(backend.open(), async (device) => {
      const [a, b] = pair(2 ** 20);
      const { launches } = await counted(device, () => lz.sqrt(a.sub(b).pow(2).sum()).item());
      expect(launches).toBeLessThanOrEqual(2);
      expect(device.stats().peakBytes).toBeLessThan(2.05 * 4 * 2 ** 20);
    }));

  test('a product and its epilogue are one launch', async (device) => {
    const layer = lz
      .maximum(
        product('NN', [33, 47, 29])
          .mul(2)
          .add(digits([47])),
        0,
      )
      .astype('int16');
    expect((await counted(device, () => layer.data())).launches).toBe(1);
  });

  test('views cost nothing', async (device) => {
    const x = ramp([6, 8]);
    const { launches } = await counted(device, () =>
      x.T.T.reshape([12, 4]).slice('2:5', null).data(),
    );
    expect(launches).toBe(0);
  });

  test('evaluate shares one kernel between arrays', async (device) => {
    const shared = lz.exp(ramp([100]));
    const results = [shared.add(1), shared.mul(2)];
    const { launches } = await counted(device, async () => {
      const { done, kernels } = lz.evaluate(results);
      expect(kernels.length).toBe(1);
      await done;
      await Promise.all(results.map((x) => x.data()));
    });
    expect(launches).toBe(1);
  });

  test('an unevaluated array that is used again and again is computed at most twice', () => {
    const shared = fused(...pair(1000));
    const flops = (x: lz.NDArray): number =>
      lz.evaluate(x).kernels.reduce((sum, kernel) => sum + kernel.flops, 0);
    const alone = flops(fused(...pair(1000)));
    const work = [1, 2, 3, 4, 5, 6].map((offset) => flops(shared.add(offset)));
    const perUse = flops(ramp([1000]).add(1));
    expect(alone).toBeGreaterThan(perUse);
    expect(work.reduce((a, b) => a + b) - 6 * perUse).toBeLessThanOrEqual(2 * alone);
  });

  test('a loop settles on a few kernels', async (device) => {
    let x = ramp([50]);
    const run = async (steps: number): Promise<void> => {
      for (let i = 0; i < steps; i++) x = x.mul(0.5).add(i);
      lz.evaluate(x.slice(0).add(0));
    };
    expect((await counted(device, () => run(3000))).compiles).toBeLessThanOrEqual(5);
  });

  test('small writes into a large array do not copy it', () =>
    withDevice(backend.open(), async (device) => {
      const x = ramp([2 ** 21]);
      for (let i = 1; i <= 300; i++) x.slice(i).assign(x.slice(i - 1).add(2));
      await expectArray(x.slice('299:302'), [598, 600, 301]);
      expect(device.stats().peakBytes).toBeLessThan(1.5 * 4 * 2 ** 21);
    }));

  test('explain describes the kernels and runs nothing', async (device) => {
    const [a, b] = pair(1000);
    const x = fused(a, b);
    const before = device.stats();
    const explanation = lz.explain(x);
    expect(device.stats()).toMatchObject({ launches: before.launches, compiles: before.compiles });
    expect(device.stats().liveBytes).toBeLessThanOrEqual(before.liveBytes);
    const [kernel, ...others] = explanation.kernels;
    expect(others).toEqual([]);
    expect(kernel.bytes).toBe(3 * 4 * 1000);
    expect(kernel.source.length).toBeGreaterThan(lz.explain(a.add(b)).kernels[0].source.length);
    expect(String(explanation)).toContain(kernel.template);
    expect(lz.evaluate(x).kernels).toMatchObject([
      { template: kernel.template, profile: kernel.profile, source: kernel.source },
    ]);
    expect(lz.explain(x).kernels).toEqual([]);
    expect(lz.explain(product('NN', [64, 48, 32])).kernels[0].flops).toBe(2 * 64 * 48 * 32);
  });

  test('evaluate reports times on request', async () => {
    const { done, kernels } = lz.evaluate(fused(...pair(1000)), { timing: true });
    await done;
    const { submit, start, end } = kernels[0].timing;
    expect(start).toBeGreaterThanOrEqual(submit);
    expect(end).toBeGreaterThanOrEqual(start);
  });

  test('expressions are split to fit tiny limits', (device) =>
    withDevice(cramped(device), () =>
      expectAsOracle(() => {
        const terms = [0, 1, 2, 3, 4, 5].map((seed) => digits([3, 4, 5], 'float32', seed));
        const total = (): lz.NDArray => terms.reduce((sum, term, i) => sum.add(term.mul(i)));
        return {
          total: total(),
          reduced: total().argmax(1),
          product: terms[0]
            .matmul(terms[1].transpose([0, 2, 1]))
            .add(terms[2].slice('...', ':4'))
            .mul(terms[3].slice('...', '1:')),
        };
      }),
    ));
});
