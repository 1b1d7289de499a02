// Runs part of the conformance suite on the backend that the address names.
import { cases, runCase } from '../../standalone/runner.ts';

import.meta.glob(
  '../../conformance/{casts,creation,devices,elementwise,gather,infix,loops,matmul,pitfalls,pixels,queues,raw-kernels,reductions,replay,user-functions,views,writes}.test.ts',
  { eager: true },
);

// The first needs a collection inside a synchronous loop, which no browser can do. The second takes
// SwiftShader a quarter of a minute, and tests only the planner.
const leftOut = /a lazy loop stays bounded|a product is not built in full/;

async function runSuite() {
  const failures: string[] = [];
  let passed = 0;
  for (const testCase of cases.filter(({ name }) => !leftOut.test(name))) {
    const { status, detail } = await runCase(testCase);
    if (status === 'passed') passed++;
    else failures.push(`${testCase.name}: ${detail}`);
  }
  return { passed, failures };
}

Object.assign(globalThis, { runSuite });
