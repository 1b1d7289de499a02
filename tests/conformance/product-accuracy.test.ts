import type * as lz from '@lazuli/core';
import type { OpenCLBackend } from '../../packages/backend-opencl/src/opencl-backend.ts';
import { leastHalfDepth } from '../../packages/backend-opencl/src/tensor/packed-templates.ts';
import { expectAsOracle } from './support/compare.ts';
import { expect, topic } from './support/harness.ts';
import { hostValues, upload } from './support/inputs.ts';
import {
  distributions,
  errorOf,
  expectAsCloseAsFma,
  expectExactUnder,
  expectHazardsHandled,
  tensorCases,
  tensorProfile,
} from './support/tensor-cases.ts';

function wholeProduct(k: number): lz.NDArray {
  const large = hostValues('float32', [64, k], (i) => ((i * 7919) % 4097) - 2048);
  const sparse = hostValues('float32', [k, 64], (i) =>
    i % (k / 4 + 3) === 0 ? 2048 - (i % 5) : 0,
  );
  return upload(large).matmul(upload(sparse));
}

// What makes tensor cores a safe default. Every backend has to meet it, however it multiplies.
topic('product accuracy', (test, backend) => {
  for (const [name, draw] of Object.entries(distributions)) {
    test(`${name} data stays within the float32 bound, and as close as with plain FMA`, async () => {
      for (const k of [64, 128, 256, 1024]) {
        const [a, b] = [draw([64, k], 1), draw([k, 64], 2)];
        if (backend.templates) await expectAsCloseAsFma(a, b);
        else expect((await errorOf(a, b, a.matmul(b))).worst).toBeLessThan(1);
      }
    });
  }

  test('whole numbers up to 2048 multiply exactly while their sums fit', () =>
    expectAsOracle(() => ({ product: wholeProduct(256) })));

  test('infinities, NaN and values near the limits', () => expectHazardsHandled([72, 40, 256]));

  if (backend.name !== 'opencl') return;
  for (const dtype of ['float32', 'float64'] as const) {
    test(`${dtype} on the tensor-core templates, exactly where the device has them`, async (device) => {
      const { templates, info } = device.backend as unknown as OpenCLBackend;
      expect(templates.length > 0).toBe(Number(info.computeCapability) >= 8);
      const hasFloat64 = ['8.0', '9.0'].includes(info.computeCapability ?? '');
      const names =
        dtype === 'float32' ? ['half', 'wgmma', 'mma'] : hasFloat64 ? ['double', 'mma'] : [];
      const able = templates.filter(({ name }) => names.includes(name.replace('gemm-', '')));
      for (const { name } of able) {
        const k = name === 'gemm-half' ? leastHalfDepth : 256;
        for (const [i, [, work]] of tensorCases(dtype, k).entries()) {
          await expectExactUnder(work, { [name]: tensorProfile(name, i) });
        }
        if (dtype === 'float64') continue;
        await expectExactUnder(() => wholeProduct(k), { [name]: {} });
        await expectHazardsHandled([72, 40, k], { [name]: {} });
        for (const draw of Object.values(distributions)) {
          await expectAsCloseAsFma(draw([128, k], 1), draw([k, 128], 2), { [name]: { splits: 1 } });
        }
      }
    });
  }
});
