import * as lz from '@lazuli/core';
import type { ForcedProfiles } from '@lazuli/core/backend';
import { expectAsOracle } from './compare.ts';
import { expect } from './harness.ts';
import { digits, hostValues, noise, upload } from './inputs.ts';
import { layouts, product } from './products.ts';

/** Exact products that together take every path of a tensor-core template. */
export function tensorCases(dtype: 'float32' | 'float64', k = 256): [string, () => lz.NDArray][] {
  return [
    ...layouts.flatMap((layout): [string, () => lz.NDArray][] => [
      [`${layout}, aligned`, () => product(layout, [40, 36, k], dtype).add(digits([36], dtype))],
      [`${layout}, ragged`, () => product(layout, [35, 21, k + 13], dtype)],
    ]),
    [
      'a ragged k of whole vectors',
      () =>
        digits([40, k + 8], dtype)
          .slice(':', `:${k + 5}`)
          .matmul(digits([20, k + 8], dtype, 1).slice(':', `:${k + 5}`).T),
    ],
    [
      'a strided batch',
      () =>
        digits([2, 33, 2 * k + 8], dtype)
          .slice('::-1', ':', '::2')
          .matmul(digits([2, k + 4, 18], dtype, 1)),
    ],
  ];
}

/** A profile of a tensor-core template for the `i`th case. */
export function tensorProfile(template: string, i: number): Record<string, number> {
  const common = { warps: i % 2 ? 4 : 8, splits: 1 + (i % 3) };
  if (/half|double/.test(template)) return { ...common, columns: i % 4 < 2 ? 64 : 128 };
  const pack = template === 'gemm-wgmma' ? (i + Math.floor(i / 3)) % 3 : 0;
  return { ...common, columns: [16, 48, 64][i % 3], swap: +(i % 4 < 2), pack };
}

export async function expectExactUnder(
  work: () => lz.NDArray,
  profile: ForcedProfiles,
): Promise<void> {
  const planned = lz.explain(work(), { profile }).kernels.map(({ template }) => template);
  expect(planned).toContain(Object.keys(profile)[0]);
  await expectAsOracle(() => ({ [JSON.stringify(profile)]: work() }), { profile });
}

/** Values that a product split into parts would get wrong, each placed among ordinary ones. */
const hazards: Record<string, readonly [left: number, right: number]> = {
  infinity: [Infinity, 2],
  'infinity times zero': [-Infinity, 0],
  NaN: [Number.NaN, 1],
  'the largest float32': [3.4028234663852886e38, 0.5],
  overflow: [1e30, -1e30],
  'a tiny value times a large one': [1.2345678e-37, 1e17],
  'a value far under its neighbours': [2 ** -37 + 2 ** -57, 1],
  'a tiny product': [1.2345678e-19, 2.3456789e-19],
};

/** Row 1 and column 2 are zero but for the hazard, so every order of summation gives the same. */
export async function expectHazardsHandled(
  [m, n, k]: number[],
  profile?: ForcedProfiles,
): Promise<void> {
  const step = k - 3;
  const matrix = (shape: number[], at: (row: number, column: number) => number): lz.NDArray =>
    upload(hostValues('float32', shape, (i) => at(Math.floor(i / shape[1]), i % shape[1])));
  for (const [name, [left, right]] of Object.entries(hazards)) {
    const work = (): lz.NDArray => {
      const a = matrix([m, k], (i, j) => (i === 1 ? (j === step ? left : 0) : (i + j) % 3));
      const b = matrix([k, n], (i, j) =>
        j === 2 ? (i === step ? right : 0) : i === step ? 1 : 1 + ((i * j) % 2),
      );
      return a.matmul(b);
    };
    await expectAsOracle(() => ({ [name]: work() }), { profile });
  }
}

/** The error against float64: overall, and of the worst element in units of its usual bound. */
export async function errorOf(
  a: lz.NDArray,
  b: lz.NDArray,
  result: lz.NDArray,
): Promise<{ overall: number; worst: number }> {
  const [[m, k], n] = [a.shape, b.shape[1]];
  const [left, right, actual] = (await Promise.all([
    a.data(),
    b.data(),
    result.data(),
  ])) as Float32Array[];
  let [squaredError, squaredSize, worst] = [0, 0, 0];
  for (let i = 0; i < m * n; i++) {
    let [sum, size] = [0, 0];
    for (let step = 0; step < k; step++) {
      const term = left[Math.floor(i / n) * k + step] * right[step * n + (i % n)];
      sum += term;
      size += Math.abs(term);
    }
    // Each element counts in proportion to its terms, so that large ones do not hide the rest.
    squaredError += ((actual[i] - sum) / size) ** 2;
    squaredSize += (sum / size) ** 2;
    worst = Math.max(worst, Math.abs(actual[i] - sum) / (size * k * 2 ** -24));
  }
  return { overall: Math.sqrt(squaredError / squaredSize), worst };
}

/** Also checks that every element is within the usual bound. */
export async function expectAsCloseAsFma(
  a: lz.NDArray,
  b: lz.NDArray,
  profile?: ForcedProfiles,
): Promise<void> {
  const [result, plain] = [a.matmul(b), a.matmul(b, { precision: 'ieee' })];
  const { kernels } = lz.evaluate(result, { profile });
  // A product that is not split along k, as large ones are not.
  lz.evaluate(plain, { profile: { gemm: { splits: 1 } } });
  const { overall, worst } = await errorOf(a, b, result);
  expect(worst).toBeLessThan(1);
  // Two orders of the same FMAs differ by chance, over this many elements by under a tenth.
  const slack = kernels.some(({ template }) => template === 'gemm') ? 1.1 : 1;
  const bound = slack * (await errorOf(a, b, plain)).overall;
  expect(overall, `k = ${a.shape[1]}`).toBeLessThanOrEqual(bound);
}

export const distributions: Record<string, (shape: number[], seed: number) => lz.NDArray> = {
  uniform: (shape, seed) => noise(shape, 'float32', seed),
  positive: (shape, seed) => noise(shape, 'float32', seed, [0, 1]),
  'scaled by row and column': (shape, seed) =>
    noise(shape, 'float32', seed).mul(
      lz.exp(noise(seed % 2 ? [shape[0], 1] : [shape[1]], 'float32', seed + 2, [-12, 12])),
    ),
  'widely scaled': (shape, seed) =>
    noise(shape, 'float32', seed).mul(lz.exp(noise(shape, 'float32', seed + 2, [-12, 12]))),
};
