import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from 'vitest';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const vitest = here('../node_modules/vitest/vitest.mjs');
const tsdown = createRequire(import.meta.url).resolve('tsdown/run');

// The backend's own project. It has a copy of core, which the suite must not load.
const folder = mkdtempSync(join(tmpdir(), 'lazuli-outside-'));
afterAll(() => rmSync(folder, { recursive: true }));
copyFileSync(here('stage-walker.ts'), join(folder, 'stage-walker.ts'));
mkdirSync(join(folder, 'node_modules/@lazuli/core'), { recursive: true });
writeFileSync(join(folder, 'node_modules/@lazuli/core/index.js'), "throw new Error('Wrong core')");

function run(module, ...args) {
  const { LAZULI_BACKENDS: _, ...inherited } = process.env;
  const env = { ...inherited, NO_COLOR: '1', LAZULI_TEST_BACKEND: join(folder, module) };
  const options = { cwd: here('..'), env, encoding: 'utf8' } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, args, options);
  return { status, output: stdout + stderr };
}

const suite = (module, ...topics) =>
  run(module, vitest, 'run', '--project=conformance', '--reporter=verbose', ...topics);

test('a backend from outside the checkout passes its part of the suite, and runs alone', () => {
  const { status, output } = suite('stage-walker.ts', 'views', 'matmul');
  expect(status, output).toBe(0);
  const passed = output.split('\n').filter((line) => line.includes('✓'));
  expect(passed.length).toBeGreaterThan(20);
  expect(passed.filter((line) => !line.includes('> stage-walker: '))).toEqual([]);
});

test('the standalone bundle takes it in, and finds a fault in it', () => {
  writeFileSync(
    join(folder, 'forwards.ts'),
    `import { createDevice } from '@lazuli/core/backend';
    import row, { backend } from './stage-walker.ts';
    const prepare = (stage) => (problem) =>
      backend.prepare(stage)({ ...problem, strides: problem.strides.map(Math.abs) });
    export default { ...row, open: () => createDevice({ ...backend, prepare }) };`,
  );
  const bundling = run('forwards.ts', tsdown, '--out-dir', folder);
  expect(bundling.status, bundling.output).toBe(0);
  const { status, output } = run('', join(folder, 'conformance.mjs'), '--filter', ': views >');
  expect(output).toMatch(/^failed .* stage-walker: views > slices of a vector$/m);
  expect(output).toMatch(/^[1-9]\d* passed, [1-9]\d* failed, 0 skipped$/m);
  expect(status).toBe(1);
});

test('a description that would leave tests out is refused', () => {
  writeFileSync(join(folder, 'vague.ts'), "export default { name: 'vague', open() {} };");
  const { status, output } = suite('vague.ts', 'views');
  expect(output).toContain('must have fuses, a boolean');
  expect(status).toBe(1);
});
