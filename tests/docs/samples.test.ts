// Type-checks each code sample of the manual, and runs it as a program of its own.
import { execFile, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { DeviceError } from '@lazuli/core';
import { build } from 'tsdown';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { backends } from '../conformance/backends.ts';
import { settings } from '../conformance/support/settings.ts';
import { samplesOf } from './extract.ts';
import { pages, read, root } from './pages.ts';

// Inside the tests' package, so that the native modules resolve.
mkdirSync(join(root, 'tests/out'), { recursive: true });
const folder = mkdtempSync(join(root, 'tests/out/samples-'));
afterAll(() => rmSync(folder, { recursive: true }));

const faulty = `
\`\`\`ts
const total: string = await lz.ones([2]).sum().item();
console.log(total); // => 3
\`\`\``;

const [control, ...samples] = [
  ...samplesOf('control', faulty),
  ...pages.flatMap((page) => samplesOf(page, read(page))),
].map((sample) => {
  const file = join(folder, `${sample.place.replace(/\W/g, '-')}.ts`);
  // The tuner takes as long as it is given.
  writeFileSync(file, sample.code.replace(/budgetMs: [\d_ *]+\b/g, 'budgetMs: 4000'));
  return { ...sample, file };
});

let diagnostics: string[];

beforeAll(async () => {
  const files = [control, ...samples].map(({ file }) => file);
  const tsconfig = join(root, 'tsconfig.json');
  const project = { extends: tsconfig, include: [], files };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(project));
  const tsc = [join(root, 'node_modules/typescript/bin/tsc'), '--pretty', 'false'];
  const { stdout } = spawnSync(process.execPath, tsc, { cwd: folder, encoding: 'utf8' });
  diagnostics = stdout.split('\n');
  // A bundle starts several times sooner than the source does.
  await build({
    config: false,
    entry: [
      ...files.map((file) => ({ [basename(file, '.ts')]: file })),
      { 'tuner-worker': join(root, 'packages/tuner/src/tuner-worker.ts') },
    ],
    tsconfig,
    outDir: join(folder, 'built'),
    target: 'node26',
    fixedExtension: false,
    shims: true,
    deps: { neverBundle: ['koffi', 'webgpu'], alwaysBundle: [/./], onlyBundle: false },
    checks: { pluginTimings: false },
    logLevel: 'error',
  });
});

const typeErrors = ({ file }): string[] =>
  diagnostics.filter((line) => line.startsWith(`${basename(file)}(`));

/** Each sample gets a new folder to work in, and for its profiles. */
async function printed({ file }): Promise<string[]> {
  const cwd = mkdtempSync(join(folder, 'run-'));
  const built = join(folder, 'built', `${basename(file, '.ts')}.js`);
  const env = { ...process.env, LAZULI_CACHE_DIR: cwd, FORCE_COLOR: '0' };
  const { stdout } = await promisify(execFile)(process.execPath, [built], { cwd, env });
  return stdout.trimEnd().split('\n');
}

/** Why a sample cannot run here, if it names a backend that is missing. */
async function obstacle({ code }): Promise<string | undefined> {
  for (const { name, open } of backends) {
    if (!['opencl', 'webgpu'].includes(name) || !code.includes(`${name}';`)) continue;
    if (settings.backends?.includes(name) === false) return `${name} is not in LAZULI_BACKENDS`;
    if (settings.ci || settings.backends) continue;
    try {
      await (await open()).close();
    } catch (error) {
      if (!(error instanceof DeviceError)) throw error;
      return `${name} is not available: ${error.message}`;
    }
  }
}

test('a sample with a wrong type or output is caught', async () => {
  expect(typeErrors(control)).toEqual([expect.stringMatching(/\(3,\d+\): .*'string'/)]);
  expect([control.output, await printed(control)]).toEqual([['3'], ['2']]);
  expect(samples.length).toBeGreaterThan(20);
});

for (const sample of samples) {
  test(`the sample at ${sample.place}`, async ({ skip }) => {
    expect(typeErrors(sample)).toEqual([]);
    const reason = await obstacle(sample);
    if (reason) skip(reason);
    const lines = await printed(sample);
    if (sample.output.length > 0) expect(lines).toEqual(sample.output);
  });
}
