// Runs part of the conformance suite on the backend that the address names.
import * as lz from '@lazuli/core';
import { cases, runCase } from '../../standalone/runner.ts';
import { backends } from './backends.ts';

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

/** Makes ten times the limit in garbage, and yields to the event loop between steps. */
async function loopWithoutDisposing(backend: string) {
  const [{ open }] = backends.filter(({ name }) => name === backend);
  const device = await open({ memoryLimit: 2 ** 21 });
  let x = lz.array(new Float32Array(2 ** 16), { device });
  for (let i = 0; i < 80; i++) {
    x = x.add(1);
    lz.evaluate(x);
    await new Promise((resolve) => setTimeout(resolve));
  }
  return x.slice(0).item();
}

Object.assign(globalThis, { runSuite, loopWithoutDisposing });
