import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { ownCache } from './support.ts';

const cli = fileURLToPath(new URL('../../packages/tuner/src/cli.ts', import.meta.url));

function lazuli(args, env = {}) {
  const child = spawn(process.execPath, ['--import', 'tsx', cli, ...args], {
    env: { ...process.env, ...env },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].on('data', (data) => {
      output[stream] += data;
    });
  }
  return Object.assign(
    once(child, 'close').then(([code]) => ({ code, ...output })),
    { child },
  );
}

let cache = '';
beforeEach(() => {
  cache = ownCache();
});

test('devices lists what it finds, and says how to install the rest', async () => {
  const { code, stdout } = await lazuli(['devices', '--json'], { OCL_ICD_VENDORS: cache });
  const found = Object.fromEntries(JSON.parse(stdout).map((own) => [own.backend, own]));
  expect(code).toBe(0);
  expect(found.cpu.devices).toMatchObject([{ type: 'cpu' }]);
  expect(found.opencl).toMatchObject({ devices: [], problem: expect.stringMatching(/install/i) });
});

test.for([
  [['tune', '--help'], 0, '--budget'],
  [['tune', '--budget', '90'], 2, 'with its unit'],
  [['tune', '--backend', 'cuda'], 2, 'opencl, webgpu, cpu'],
  [['tune', '--backend', 'cpu', '--template', 'gem'], 2, 'cpu-gemm'],
  [['tune', '--backend', 'opencl', '--device', 'no such name'], 3, 'OpenCL'],
])('%j', async ([args, code, text]) => {
  const result = await lazuli(args);
  expect(result.stdout + result.stderr).toContain(text);
  expect(result.code).toBe(code);
});

test('it does not overwrite a file that is not its own', async () => {
  const out = join(cache, 'notes.json');
  writeFileSync(out, '[1]');
  const { code, stderr } = await lazuli(['tune', '--backend', 'cpu', '--out', out]);
  expect([code, readFileSync(out, 'utf8')]).toEqual([1, '[1]']);
  expect(stderr).toContain(out);
});

test('Ctrl-C saves the progress, and the next run goes on from it', async () => {
  const out = join(cache, 'own.json');
  const args = [
    'tune',
    '--backend=cpu',
    '--device=1',
    '--template=cpu-gemm',
    '--json',
    `--out=${out}`,
  ];
  const progress = join(cache, 'own.progress.json');
  const trials = () =>
    JSON.parse(readFileSync(progress, 'utf8')).classes['matmul float32 NN']?.trials ?? [];
  const runUntil = async (condition) => {
    const running = lazuli([...args, '--budget=1h']);
    await vi.waitUntil(() => existsSync(progress) && condition(), {
      timeout: 80_000,
      interval: 100,
    });
    running.child.kill('SIGINT');
    const { code, stdout } = await running;
    expect([code, JSON.parse(stdout).interrupted]).toEqual([130, true]);
    return trials();
  };
  const first = await runUntil(() => trials().length > 1);
  const second = await runUntil(() => trials().length > first.length);
  // The same timings, so none was tried again.
  expect(second.slice(0, first.length)).toEqual(first);
});
