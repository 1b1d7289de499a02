import { reference } from '@lazuli/backend-cpu';
import * as lz from '@lazuli/core';
import { describe, expect, test } from 'vitest';
import { detectTensorFeatures } from '../../packages/backend-opencl/src/tensor/features.ts';
import { leastHalfDepth } from '../../packages/backend-opencl/src/tensor/packed-templates.ts';
import { retarget } from '../../packages/backend-opencl/src/tensor/ptx.ts';
import { digits } from '../conformance/support/inputs.ts';
import { product } from '../conformance/support/products.ts';
import {
  distributions,
  errorOf,
  expectExactUnder,
  expectHazardsHandled,
  tensorCases,
  tensorProfile,
} from '../conformance/support/tensor-cases.ts';
import { tensorEmulator } from './tensor-emulator.ts';

const hopper = tensorEmulator({ tf32: true, wgmma: true, float64: 'm16n8k8' });
const ampere = tensorEmulator({ tf32: true, wgmma: false, float64: 'm8n8k4' });

const profiles = [
  { warps: 4, columns: 32, swap: 0, splits: 1 },
  { warps: 4, columns: 48, swap: 1, splits: 2 },
  { warps: 8, columns: 16, swap: 0, splits: 5 },
];

describe.each([
  ['wgmma', hopper, 'gemm-wgmma', 'float32'],
  ['tf32 mma', ampere, 'gemm-mma', 'float32'],
  ['float64 mma', hopper, 'gemm-mma', 'float64'],
  ['narrow float64 mma', ampere, 'gemm-mma', 'float64'],
] as const)('emulated %s', (_, device, template, dtype) => {
  for (const [i, [name, work]] of tensorCases(dtype).entries()) {
    // The narrow instruction shares all but a few lines with the wide one.
    if (dtype === 'float64' && i % 3 !== (device === hopper ? 0 : 1)) continue;
    test(name, () => {
      lz.setDefaultDevice(device);
      const slabs = template === 'gemm-mma' && i % 4 === 1 ? 2 : 1;
      const pack = template === 'gemm-wgmma' ? (i + Math.floor(i / 3)) % 3 : 0;
      return expectExactUnder(work, { [template]: { ...profiles[i % 3], slabs, pack } });
    });
  }
  if (dtype === 'float64') return;

  test('values near the limits give what plain FMA gives', async () => {
    lz.setDefaultDevice(device);
    for (const pack of template === 'gemm-wgmma' ? [0, 2] : [0]) {
      await expectHazardsHandled([33, 9, 256], { [template]: { pack } });
    }
  });

  test('the split keeps float32 accuracy', async () => {
    lz.setDefaultDevice(device);
    const [a, b] = [distributions.uniform([32, 256], 1), distributions.uniform([256, 16], 2)];
    const { overall, worst } = await errorOf(a, b, a.matmul(b));
    expect(overall).toBeLessThan(3e-7);
    expect(worst).toBeLessThan(1);
  });
});

describe('emulated float16 parts', () => {
  const small = { 'gemm-half': { warps: 4, columns: 64, splits: 1 } };
  for (const [i, [name, work]] of tensorCases('float32', leastHalfDepth).entries()) {
    if (i % 3 !== 0) continue;
    test(name, () => {
      lz.setDefaultDevice(hopper);
      const profile = { ...tensorProfile('gemm-half', i), splits: 1 + (i % 2) };
      return expectExactUnder(work, { 'gemm-half': profile });
    });
  }

  test('values near the limits give what plain FMA gives', () => {
    lz.setDefaultDevice(hopper);
    return expectHazardsHandled([3, 3, leastHalfDepth], small);
  });

  test.each(Object.entries(distributions))('%s data keeps float32 accuracy', async (_, draw) => {
    lz.setDefaultDevice(reference());
    const [a, b] = await Promise.all(
      [draw([32, leastHalfDepth], 1), draw([leastHalfDepth, 32], 2)].map((x) => x.to(hopper)),
    );
    const result = a.matmul(b);
    lz.evaluate(result, { profile: small });
    const { overall, worst } = await errorOf(a, b, result);
    expect(overall).toBeLessThan(2e-7);
    expect(worst).toBeLessThan(1);
  });
});

describe('emulated packed float64', () => {
  for (const [i, [name, work]] of tensorCases('float64').entries()) {
    if (i % 3 !== 0) continue;
    test(name, () => {
      lz.setDefaultDevice(hopper);
      return expectExactUnder(work, {
        'gemm-double': { ...tensorProfile('gemm-double', i), splits: 1 + (i % 2) },
      });
    });
  }
});

test('tensor cores are left alone for a short k, for ieee precision and for integers', () => {
  lz.setDefaultDevice(hopper);
  const templateOf = (x: lz.NDArray) => lz.explain(x).kernels[0].template;
  const a = lz.array(new Float32Array(256 * 256), { shape: [256, 256] });
  expect(templateOf(a.matmul(a))).toBe('gemm-wgmma');
  expect(templateOf(a.matmul(a, { precision: 'ieee' }))).toBe('gemm');
  expect(templateOf(product('NN', [256, 256, 32]))).toBe('gemm');
  expect(templateOf(product('NN', [256, 256, 256], 'int32'))).toBe('gemm');
});

test('only instructions that the driver builds are used', async () => {
  const accepting = (refused: RegExp) => async (ir: unknown) =>
    !refused.test(JSON.stringify(ir, (_, value) => (typeof value === 'bigint' ? 0 : value)));
  const none = { tf32: false, wgmma: false, float64: 'none' };
  expect(await detectTensorFeatures('9.0', accepting(/nothing/))).toEqual({
    tf32: true,
    wgmma: true,
    float64: 'm16n8k8',
  });
  expect(await detectTensorFeatures('9.0', accepting(/wgmma/))).toMatchObject({
    tf32: true,
    wgmma: false,
  });
  expect(await detectTensorFeatures('9.0', accepting(/mma/))).toEqual(none);
  expect(await detectTensorFeatures('8.6', accepting(/nothing/))).toEqual({ ...none, tf32: true });
  expect(await detectTensorFeatures('7.5', accepting(/nothing/))).toEqual(none);
  expect(await detectTensorFeatures(undefined, accepting(/nothing/))).toEqual(none);
});

test('retargeting changes the target and uncovers the hidden lines', () => {
  expect(retarget('.target sm_90, texmode_independent\n// sm_90a: wgmma;\n// other\n')).toBe(
    '.target sm_90a, texmode_independent\nwgmma;\n// other\n',
  );
});

test.each([5, 128 * 32, 128 * 70 + 3])('an emulated chained scan of %i elements', (length) => {
  lz.setDefaultDevice(hopper);
  const work = () => lz.cumulativeSum(digits([length]).add(1));
  return expectExactUnder(work, { 'scan-chained': { groupSize: 32, unroll: length > 5 ? 1 : 2 } });
});
