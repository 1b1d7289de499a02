import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Browser, chromium } from 'playwright-core';
import { build, preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { settings } from '../conformance/support/settings.ts';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const executablePath = process.env.LAZULI_CHROMIUM ?? '/usr/bin/chromium';
const outDir = mkdtempSync(join(tmpdir(), 'lazuli-browser-'));

const config = {
  configFile: false,
  root: here('page'),
  logLevel: 'error',
  resolve: {
    tsconfigPaths: true,
    alias: [
      { find: 'vitest', replacement: here('../standalone/runner.ts') },
      { find: /^\.\.\/backends\.ts$/, replacement: here('page/backends.ts') },
      { find: /^\.\/(support\/)?settings\.ts$/, replacement: here('page/settings.ts') },
    ],
  },
  build: { outDir, minify: true },
};

let chunks = [];
let browser: Browser | undefined;

beforeAll(async () => {
  chunks = (await build(config)).output.filter(({ type }) => type === 'chunk');
});

afterAll(async () => {
  await browser?.close();
  rmSync(outDir, { recursive: true });
});

test('the bundle holds nothing of Node', () => {
  const modules = chunks.flatMap(({ moduleIds }) => moduleIds);
  expect(modules.filter((id) => id.includes('backend-webgpu'))).not.toEqual([]);
  const ofNode = /^node:|browser-external|node_modules\/(webgpu|koffi)\//;
  expect(modules.filter((id) => ofNode.test(id))).toEqual([]);
  const own = chunks.map(({ fileName }) => fileName);
  const imported = chunks.flatMap((chunk) => [...chunk.imports, ...chunk.dynamicImports]);
  expect(imported.filter((name) => !own.includes(name))).toEqual([]);
});

const isolation = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

test.for([
  { backend: 'webgpu', isolated: false },
  { backend: 'cpu', isolated: false },
  { backend: 'cpu', isolated: true },
])('Chromium runs $backend, isolated: $isolated', async ({ backend, isolated }, { skip }) => {
  if (settings.backends?.includes(backend) === false) skip('not in LAZULI_BACKENDS');
  if (!settings.ci && !existsSync(executablePath)) skip(`no Chromium at ${executablePath}`);
  browser ??= await chromium.launch({ executablePath, args: ['--enable-unsafe-webgpu'] });
  const headers = isolated ? isolation : {};
  const server = await preview({ ...config, preview: { host: 'localhost', port: 0, headers } });
  const page = await browser.newPage();
  onTestFinished(() => page.close().then(() => server.close()));
  const complaints = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => {
    if (['warning', 'error'].includes(message.type())) complaints.push(message.text());
  });

  await page.goto(`${server.resolvedUrls.local[0]}?backend=${backend}`);
  expect(complaints).toEqual([]);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(isolated);
  const { passed, failures } = await page.evaluate(() => globalThis.runSuite());
  expect(failures).toEqual([]);
  expect(await page.evaluate((name) => globalThis.loopWithoutDisposing(name), backend)).toBe(80);
  expect(complaints).toEqual([]);
  expect(passed).toBeGreaterThan(50);
});
