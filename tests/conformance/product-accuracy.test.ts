import * as lz from '@lazuli/core';
import type { OpenCLBackend } from '../../packages/backend-opencl/src/opencl-backend.ts';
import { expectAsOracle } from './support/compare.ts';
import { expect, topic } from './support/harness.ts';
import { hostValues, upload } from './support/inputs.ts';
import {
  distributions,
  errorOf,
  expectExactUnder,
  expectHazardsHandled,
  tensorCases,
} from './support/tensor-cases.ts';

// What makes tensor cores a safe default. Every backend has to meet it, however it multiplies.
topic('product accuracy', (test, backend) => {
  for (const [name, draw] of Object.entries(distributions)) {
    test(`${name} data stays within the float32 bound, and as close as with plain FMA`, async () => {
      for (const k of [64, 128, 256, 1024]) {
        const [a, b] = [draw([64, k], 1), draw([k, 64], 2)];
        const usual = await errorOf(a, b, a.matmul(b));
        expect(usual.worst).toBeLessThan(1);
        if (!backend.templates) continue;
        const plain = a.matmul(b, { precision: 'ieee' });
        // A product that is not split along k, as large ones are not.
        lz.evaluate(plain, { profile: { gemm: { splits: 1 } } });
        const bound = (await errorOf(a, b, plain)).overall;
        // Two orders of the same FMAs differ by chance, over this many elements by under a tenth.
        const sameMethod = lz.explain(a.matmul(b)).kernels[0].template === 'gemm';
        expect(usual.overall, `k = ${k}`).toBeLessThanOrEqual(bound * (sameMethod ? 1.1 : 1));
      }
    });
  }

  test('whole numbers up to 2048 multiply exactly while their sums fit', () => {
    const large = (): lz.NDArray =>
      upload(hostValues('float32', [64, 256], (i) => ((i * 7919) % 4097) - 2048));
    const sparse = (): lz.NDArray =>
      upload(hostValues('float32', [256, 64], (i) => (i % 67 === 0 ? 2048 - (i % 5) : 0)));
    return expectAsOracle(() => ({ product: large().matmul(sparse()) }));
  });

  test('infinities, NaN and values near the limits', () => expectHazardsHandled([72, 40, 256]));

  if (backend.name !== 'opencl') return;
  for (const dtype of ['float32', 'float64'] as const) {
    test(`${dtype} on the tensor-core templates, exactly where the device has them`, async (device) => {
      const { templates, info } = device.backend as unknown as OpenCLBackend;
      expect(templates.length > 0).toBe(Number(info.computeCapability) >= 8);
      const hasFloat64 = ['8.0', '9.0'].includes(info.computeCapability ?? '');
      const able = templates.filter(({ name }) =>
        dtype === 'float32' ? name.startsWith('gemm') : hasFloat64 && name === 'gemm-mma',
      );
      for (const { name } of able) {
        for (const [i, [, work]] of tensorCases(dtype).entries()) {
          const shape = {
            warps: i % 2 ? 4 : 8,
            columns: [16, 48, 64][i % 3],
            swap: +(i % 4 < 2),
            splits: 1 + (i % 3),
          };
          await expectExactUnder(work, {
            [name]: { ...shape, pack: name === 'gemm-wgmma' ? (i + Math.floor(i / 3)) % 3 : 0 },
          });
        }
        if (dtype === 'float32') await expectHazardsHandled([72, 40, 256], { [name]: {} });
      }
    });
  }
});
