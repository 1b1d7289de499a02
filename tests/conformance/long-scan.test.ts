import * as lz from '@lazuli/core';
import { expectAsOracle } from './support/compare.ts';
import { topic } from './support/harness.ts';
import { digits } from './support/inputs.ts';

topic('long scans', (test, backend) => {
  // NVIDIA's OpenCL has a template of its own for rows of this length.
  if (backend.name !== 'opencl') return;
  test('a row far past the cache is exact', () =>
    expectAsOracle(() => ({ totals: lz.cumulativeSum(digits([2 ** 23 + 4099])) })));
});
