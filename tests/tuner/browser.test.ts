import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { renderReport } from '@lazuli/tuner';
import { chromium } from 'playwright-core';
import { build, preview } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { settings } from '../conformance/support/settings.ts';
import { ownCache } from './support.ts';

const executablePath = process.env.LAZULI_CHROMIUM ?? '/usr/bin/chromium';

test('a browser tunes, exports and loads, and shows the report', async ({ skip }) => {
  if (settings.backends?.includes('webgpu') === false) skip('not in LAZULI_BACKENDS');
  if (!settings.ci && !existsSync(executablePath)) skip(`no Chromium at ${executablePath}`);
  const config = {
    configFile: false,
    root: fileURLToPath(new URL('page', import.meta.url)),
    logLevel: 'error',
    resolve: { tsconfigPaths: true },
    build: { outDir: ownCache(), minify: true },
  };
  const modules = (await build(config)).output.flatMap(({ moduleIds }) => moduleIds ?? []);
  expect(modules.filter((id) => /^node:|browser-external/.test(id))).toEqual([]);

  const browser = await chromium.launch({ executablePath, args: ['--enable-unsafe-webgpu'] });
  const server = await preview({ ...config, preview: { host: 'localhost', port: 0 } });
  onTestFinished(() => browser.close().then(() => server.close()));
  const page = await browser.newPage();
  const complaints = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  await page.goto(server.resolvedUrls.local[0]);
  const { result, ...loaded } = await page.evaluate(() => globalThis.tuneHere());
  expect(result.classes).toMatchObject([{ name: 'reduce float32 full aligned', tried: 3 }]);
  expect(loaded).toEqual({ isSame: true, groupSize: 32, sum: 10 });

  const name = '<img src=x> & "co"';
  result.profiles.device.name = name;
  page.on('request', (request) => complaints.push(request.url()));
  await page.setContent(renderReport(result));
  expect(await page.textContent('h1')).toContain(name);
  expect(await page.locator('canvas').count()).toBe(1);
  expect(complaints).toEqual([]);
});
