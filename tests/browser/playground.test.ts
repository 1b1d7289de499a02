import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Browser, chromium, type Page } from 'playwright-core';
import { build, type PreviewServer, preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { presets } from '../../examples/playground/presets.ts';
import { settings } from '../conformance/support/settings.ts';

const executablePath = process.env.LAZULI_CHROMIUM ?? '/usr/bin/chromium';
const outDir = mkdtempSync(join(tmpdir(), 'lazuli-playground-'));
const config = {
  configFile: fileURLToPath(new URL('../../examples/playground/vite.config.ts', import.meta.url)),
  build: { outDir },
  preview: { port: 0 },
};

let server: PreviewServer;
let browser: Browser | undefined;

beforeAll(async () => {
  await build(config);
  server = await preview(config);
});

afterAll(async () => {
  await browser?.close();
  await server.close();
  rmSync(outDir, { recursive: true });
});

const settled = (page: Page) => page.waitForSelector('form[aria-busy=false]');

async function pick(page: Page, label: string) {
  await page.getByLabel(label, { exact: true }).click();
  await settled(page);
}

async function type(page: Page, text: string) {
  await page.fill('#text', text);
  await settled(page);
}

/** The page opens paused at t = 0, as it does for a visitor who asks for less motion. */
async function visit(skip, { width = 1280, prepare = (_: Page) => {} } = {}) {
  if (!settings.ci && !existsSync(executablePath)) skip(`no Chromium at ${executablePath}`);
  browser ??= await chromium.launch({ executablePath, args: ['--enable-unsafe-webgpu'] });
  const page = await browser.newPage({ reducedMotion: 'reduce', viewport: { width, height: 800 } });
  page.setDefaultTimeout(120_000);
  const complaints = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  onTestFinished(async () => {
    await page.close();
    expect(complaints).toEqual([]);
  });
  await prepare(page);
  await page.goto(server.resolvedUrls.local[0]);
  await settled(page);
  return page;
}

/** The colours at some points of the plane. */
const coloursAt = (page: Page, ...points: number[][]) =>
  page.evaluate((points) => {
    const canvas = document.querySelector('canvas');
    return points.map(([x, y]) => {
      const [column, row] = [1 + x, 1 - y].map((side) => (side * canvas.width) / 2);
      const [r, g, b] = canvas.getContext('2d').getImageData(column, row, 1, 1).data;
      return `rgb(${r}, ${g}, ${b})`;
    });
  }, points);

const black = 'rgb(0, 0, 0)';

test('it listens on this machine only', () => {
  expect(['127.0.0.1', '::1']).toContain(server.httpServer.address().address);
});

test.for([
  { backend: 'cpu', label: 'CPU', language: '(module' },
  { backend: 'webgpu', label: 'WebGPU', language: '@compute' },
])('it draws on $label', async ({ backend, label, language }, { skip }) => {
  if (settings.backends?.includes(backend) === false) skip('not in LAZULI_BACKENDS');
  const page = await visit(skip);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
  await type(page, 'side = 1e3 * x # sharp\nwhere(y > 0, side, sqrt(y))');
  await pick(page, label);
  const { palette } = presets.Interference;
  expect(await coloursAt(page, [-0.5, 0.5], [0.5, 0.5], [0, -0.5])).toEqual([
    palette(0),
    palette(1),
    black,
  ]);
  expect(await page.textContent('#source')).toContain(language);
  expect(await page.textContent('#templates')).toMatch(/^[\w-]+$/);
  expect(await page.textContent('#time')).toMatch(/^\d+\.\d\d ms$/);

  await pick(page, 'Mandelbrot');
  const [inside, outside] = await coloursAt(page, [0.3, 0], [0.9, 0.9]);
  expect([inside === black, outside === black]).toEqual([true, false]);

  await pick(page, 'Heat');
  const [flame, beside, far] = await coloursAt(page, [0.55, 0], [0.55, 0.085], [-0.9, 0]);
  // The two ends of the inferno palette.
  expect([flame, far]).toEqual(['rgb(252, 255, 164)', 'rgb(0, 0, 4)']);
  expect([flame, far]).not.toContain(beside);
});

/** The worker's next frames, as the page gets them. */
const watch = (page: Page, count: number) =>
  page.evaluate(async (count) => {
    const seen = [];
    while (seen.length < count) {
      const { data } = await new Promise((resolve) => {
        globalThis.worker.onmessage = resolve;
      });
      const sum = data.image?.data.reduce((total, byte) => total + byte, 0);
      seen.push({ sum, state: data.error ?? [data.liveBytes, data.compiles] });
    }
    return seen;
  }, count);

test('each preset moves, with no growth in memory or kernels', async ({ skip }) => {
  const prepare = (page: Page) =>
    page.addInitScript(() => {
      globalThis.Worker = new Proxy(Worker, {
        construct: (Real, args) => (globalThis.worker = new Real(...args)),
      });
    });
  const page = await visit(skip, { prepare });
  await pick(page, 'Pause');
  const held = [];
  for (const name of [...Object.keys(presets), 'Interference']) {
    await pick(page, name);
    expect(await page.textContent('#error'), name).toBe('');
    const [first, ...rest] = await watch(page, 6);
    expect(rest.at(-1).sum, name).not.toBe(first.sum);
    for (const { state } of rest) expect(state, name).toEqual(first.state);
    held.push(first.state[0]);
  }
  expect(held.at(-1)).toBe(held[0]);
});

test('a bad expression gets an error, as text, and the picture stays', async ({ skip }) => {
  const page = await visit(skip);
  const before = await coloursAt(page, [0.1, 0.2]);
  const markup = '<img src=x onerror=alert(1)>';
  await type(page, markup);
  expect(await page.textContent('#error')).toContain(markup);
  expect(await page.locator('img').count()).toBe(0);
  expect(await coloursAt(page, [0.1, 0.2])).toEqual(before);
  await type(page, '1');
  expect(await page.isHidden('#error')).toBe(true);
  expect(await coloursAt(page, [0.1, 0.2])).toEqual([presets.Interference.palette(1)]);
});

test('without WebGPU it says so and stays on the CPU, at the width of a phone', async ({
  skip,
}) => {
  const prepare = (page: Page) =>
    page.route('**/worker-*.js', async (route) => {
      const response = await route.fetch();
      const body = `delete WorkerNavigator.prototype.gpu;${await response.text()}`;
      await route.fulfill({ response, body });
    });
  const page = await visit(skip, { width: 320, prepare });
  await pick(page, 'WebGPU');
  expect(await page.textContent('#notice')).toMatch(/^Staying on the CPU\. .*WebGPU/);
  expect(await page.getByLabel('CPU', { exact: true }).isChecked()).toBe(true);
  expect(await page.textContent('#source')).toContain('(module');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});
