import * as lz from '@lazuli/core';
import { expectAsOracle } from './support/compare.ts';
import { topic } from './support/harness.ts';
import { digits } from './support/inputs.ts';

topic('long scans', (test, backend) => {
  // NVIDIA's OpenCL has a template of its own for rows of the greater length.
  const length = (backend.name === 'opencl' ? 2 ** 23 : 2 ** 18) + 4099;
  test('a row of many tiles is exact', () =>
    expectAsOracle(() => ({ totals: lz.cumulativeSum(digits([length])) })));
});
