import * as lz from '@lazuli/core';
import { threefry } from '../../packages/backend-cpu/src/reference/threefry.ts';
import { expectAsOracle, expectError } from './support/compare.ts';
import { expect, topic } from './support/harness.ts';
import { floats } from './support/inputs.ts';

const count = 40_000;

/** Checks a sample's mean and deviation, to five standard errors. */
async function expectMoments(x: lz.NDArray, mean: number, deviation: number): Promise<number[]> {
  const values = Array.from(await x.data(), Number);
  const average = (terms: number[]): number => terms.reduce((a, b) => a + b) / terms.length;
  const slack = (5 * deviation) / Math.sqrt(values.length);
  expect(Math.abs(average(values) - mean)).toBeLessThan(slack);
  const spread = Math.sqrt(average(values.map((value) => (value - mean) ** 2)));
  expect(Math.abs(spread - deviation)).toBeLessThan(slack);
  return values;
}

topic('random arrays', (test) => {
  // Every backend is compared with the oracle below, so this vouches for them all.
  test("the oracle's Threefry gives the known answers of Random123", () => {
    const ones = 0xffffffff;
    expect(threefry([0, 0], [0, 0])).toEqual([0x6b200159, 0x99ba4efe]);
    expect(threefry([ones, ones], [ones, ones])).toEqual([0x1cb996fc, 0xbb002be7]);
    expect(threefry([0x243f6a88, 0x85a308d3], [0x13198a2e, 0x03707344])).toEqual([
      0xc4923a9c, 0x483df7a0,
    ]);
  });

  test('integers and unit uniforms have the same bits on every backend', () =>
    expectAsOracle(() => ({
      float32: lz.random.uniform([1001], { seed: 1 }),
      float64: lz.random.uniform([1001], { seed: 2 ** 40, dtype: 'float64' }),
      int32: lz.random.integers([1001], { low: -5, high: 1000, seed: 3 }),
      uint8: lz.random.integers([1001], { low: 0, high: 256, seed: 4, dtype: 'uint8' }),
      int64: lz.random.integers([1001], {
        low: -(2n ** 62n),
        high: 2n ** 62n + 9n,
        seed: 5,
        dtype: 'int64',
      }),
    })));

  for (const dtype of floats) {
    test(`${dtype} normals agree within rounding, and are normal`, async () => {
      const draw = (): lz.NDArray => lz.random.normal([count], { mean: 3, std: 2, seed: 6, dtype });
      const absolute = dtype === 'float32' ? 1e-5 : 2e-14;
      await expectAsOracle(() => ({ normal: draw() }), { tolerance: () => ({ absolute }) });
      const values = await expectMoments(draw(), 3, 2);
      // Two deviations out on either side lie 4.55% of the values.
      expect(values.filter((value) => Math.abs(value - 3) > 4).length / count).toBeCloseTo(
        0.0455,
        2,
      );
    });
  }

  test('uniforms and integers fill their range and never reach its end', async () => {
    const uniform = await expectMoments(
      lz.random.uniform([count], { low: -2, high: 4, seed: 7 }),
      1,
      Math.sqrt(3),
    );
    expect(uniform.every((value) => value >= -2 && value < 4)).toBe(true);
    // Here rounding alone would carry half of the values up to `high`.
    const narrow = await lz.random
      .uniform([count], { low: 2 ** 23, high: 2 ** 23 + 1, seed: 7 })
      .data();
    expect([...new Set(narrow)]).toEqual([2 ** 23]);
    const dice = await expectMoments(
      lz.random.integers([count], { low: 1, high: 7, seed: 8 }),
      3.5,
      Math.sqrt(35 / 12),
    );
    expect([...new Set(dice)].sort()).toEqual([1, 2, 3, 4, 5, 6]);
  });

  test('a seed repeats, and with none each call is fresh but fixed', async () => {
    const draw = (seed?: number) => lz.random.uniform([16], { seed }).toArray();
    expect(await draw(0)).toEqual(await draw(0));
    expect(await draw(0)).not.toEqual(await draw(1));
    expect(await draw()).not.toEqual(await draw());
    const x = lz.random.uniform([16]);
    expect(await x.slice('3:').mul(1).toArray()).toEqual((await x.toArray()).slice(3));
  });

  test('a generator advances with each call', async () => {
    const draws = (seed: number) => {
      const generator = lz.random.generator(seed);
      return Promise.all([1, 2].map(() => generator.uniform([16]).toArray()));
    };
    const [first, second] = await draws(9);
    expect(await draws(9)).toEqual([first, second]);
    expect(new Set([first, second, ...(await draws(10))].flat()).size).toBe(64);
  });

  test('bad parameters', () => {
    expectError(() => lz.random.integers([1], { low: 3, high: 3 }), lz.LazuliError, '3');
    expectError(
      () => lz.random.integers([1], { low: 0, high: 300, dtype: 'uint8' }),
      lz.LazuliError,
      '300',
    );
    expectError(() => lz.random.uniform([1], { dtype: 'int32' }), lz.DTypeError, 'int32');
    expectError(() => lz.random.uniform([1], { seed: 0.5 }), lz.LazuliError, 'seed');
    expectError(() => lz.random.normal([1], { std: -1 }), lz.LazuliError, 'std');
  });
});
