import * as lz from '@lazuli/core';
import type { OpenCLBackend } from '../../packages/backend-opencl/src/opencl-backend.ts';
import { leastHalfDepth } from '../../packages/backend-opencl/src/tensor/packed-templates.ts';
import { expectAsOracle } from './support/compare.ts';
import { expect, topic } from './support/harness.ts';
import { hostValues, upload } from './support/inputs.ts';
import { product } from './support/products.ts';
import {
  distributions,
  errorOf,
  expectAsCloseAsFma,
  expectExactUnder,
  expectHazardsHandled,
  tensorCases,
  tensorProfile,
} from './support/tensor-cases.ts';

/** With the least k that each is tested at, and the compute capabilities that have it. */
const tensorTemplates = [
  ['gemm-half', 'float32', leastHalfDepth, /^9\.0/],
  ['gemm-wgmma', 'float32', 256, /^9\.0/],
  ['gemm-mma', 'float32', 256, /^([89]|\d\d)\./],
  ['gemm-double', 'float64', 256, /^9\.0/],
  ['gemm-mma', 'float64', 256, /^[89]\.0/],
] as const;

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
  for (const [name, dtype, k, capabilities] of tensorTemplates) {
    /** Runs the check on the devices that should have the template; the others must do without. */
    const testTemplate = (title: string, check: () => Promise<void>): void =>
      test(`${name}, ${dtype}, where the device has it: ${title}`, async (device) => {
        const { computeCapability = '' } = (device.backend as unknown as OpenCLBackend).info;
        if (capabilities.test(computeCapability)) return check();
        const { kernels } = lz.explain(product('NN', [64, 64, k], dtype));
        expect(kernels.map(({ template }) => template)).not.toContain(name);
      });

    for (const [i, [title, work]] of tensorCases(dtype, k).entries())
      testTemplate(title, () => expectExactUnder(work, { [name]: tensorProfile(name, i) }));
    if (dtype === 'float64') continue;
    testTemplate('whole numbers', () => expectExactUnder(() => wholeProduct(k), { [name]: {} }));
    testTemplate('hazards', () => expectHazardsHandled([72, 40, k], { [name]: {} }));
    testTemplate('accuracy', async () => {
      for (const draw of Object.values(distributions))
        await expectAsCloseAsFma(draw([128, k], 1), draw([k, 128], 2), { [name]: { splits: 1 } });
    });
  }
});
