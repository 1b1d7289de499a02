import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const cwd = fileURLToPath(new URL('../..', import.meta.url));

// Each checks itself against plain loops. `npm test` runs k-means as a step of its own.
test.each(['softmax', 'heat', 'logistic', 'black-scholes', 'mandelbrot', 'n-body'])(
  'the %s example',
  (name) => {
    const program = ['--import', 'tsx', `examples/src/${name}.ts`];
    expect(execFileSync(process.execPath, program, { cwd, encoding: 'utf8' })).toMatch(/^ok /m);
  },
);
