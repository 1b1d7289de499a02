import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { root } from '../../scripts/setup.mjs';
import { project, tarball } from './project.ts';

const typical = `
  const x = lz.random.normal([60_000, 64], { seed: 1 });
  const centered = x.sub(x.mean(0));
  console.log(await centered.T.matmul(centered).div(59_999).toArray());`;
const everything = 'globalThis.lz = lz;';

/** The rows of the manual's table: what a program imports its arrays and its device from. */
const rows = [
  ['@lazuli/core', '@lazuli/backend-webgpu', 'webgpu'],
  ['@lazuli/core', '@lazuli/backend-cpu', 'cpu'],
  ['lazuli', 'lazuli/webgpu', 'webgpu'],
];

const manual = readFileSync(join(root, 'docs/backends.md'), 'utf8').split('\n');

function statedSizes(core: string, backend: string): number[] {
  const row = manual.find((line) => line.startsWith(`| \`${core}\` and \`${backend}\``)) ?? '';
  return Array.from(row.matchAll(/(\d+) kB/g), ([, size]) => Number(size));
}

/** Minified and gzipped kilobytes: of the program's own file, and of those that it loads later. */
async function measure(folder: string, program: string): Promise<[number, number]> {
  const input = join(folder, 'page.js');
  writeFileSync(input, program);
  const { output } = await build({
    configFile: false,
    root: folder,
    logLevel: 'error',
    build: { write: false, minify: true, rolldownOptions: { input } },
  });
  const [first, ...later] = output.map(({ code }) => gzipSync(code).length / 1000);
  expect(output[0].imports).toEqual([]);
  return [first, later.reduce((sum, size) => sum + size, 0)];
}

test('browser bundles are no larger than the manual says', async () => {
  const names = ['lazuli', '@lazuli/core', '@lazuli/backend-cpu', '@lazuli/backend-webgpu'];
  const { folder } = await project('scoped', ...names.map(tarball));
  const table = {};
  const tooLarge = [];
  for (const [core, backend, open] of rows) {
    const start = `import * as lz from '${core}'; import { ${open} } from '${backend}';
      lz.setDefaultDevice(await ${open}());`;
    const [small, later] = await measure(folder, start + typical);
    const [whole] = await measure(folder, start + everything);
    const sizes = { 'typical program': small, 'all of lz': whole, 'loaded later': later };
    const name = `${core} and ${backend}`;
    table[name] = sizes;
    const stated = statedSizes(core, backend);
    for (const [i, [column, size]] of Object.entries(sizes).entries()) {
      const limit = stated[i] ?? 0;
      if (size > limit) tooLarge.push(`${name}, ${column}: ${size} kB, over ${limit}`);
    }
  }
  console.table(table);
  expect(tooLarge, 'against docs/backends.md').toEqual([]);
});
