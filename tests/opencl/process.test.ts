import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from 'vitest';

const empty = mkdtempSync(join(tmpdir(), 'lazuli-vendors-'));
afterAll(() => rmSync(empty, { recursive: true }));

function outputWith(variables: Record<string, string>, program = 'program.ts'): string {
  const { status, stdout } = spawnSync(
    process.execPath,
    ['--import', 'tsx', fileURLToPath(new URL(program, import.meta.url))],
    {
      cwd: fileURLToPath(new URL('../..', import.meta.url)),
      env: { ...process.env, ...variables },
      encoding: 'utf8',
      timeout: 120_000,
    },
  );
  expect(status).toBe(0);
  return stdout.trim();
}

test('a program exits with work in flight and its device open', () => {
  expect(outputWith({})).toBe('4');
});

test('workers may open their devices at the same moment', () => {
  expect(outputWith({}, 'workers.ts').split('\n')).toEqual(Array(4).fill('opencl'));
});

test('copying threads may be ended while they start', () => {
  expect(outputWith({}, 'copiers.ts')).toBe('ended');
});

test('a worker, which may be ended at any time, starts no copying threads', () => {
  expect(outputWith({}, 'worker-transfers.ts')).toBe('threads 0 last 7');
});

test('with no library, the error says what was tried and what to install', () => {
  const missing = join(empty, 'libOpenCL.so');
  const output = outputWith({ LAZULI_OPENCL_LIBRARY: missing });
  expect(output).toContain(`DeviceError: No OpenCL library was found (tried ${missing})`);
  expect(output).toContain('pocl-opencl-icd');
});

test('with a loader but no driver, the error says what to install', () => {
  const output = outputWith({ OCL_ICD_VENDORS: empty });
  expect(output).toMatch(/^DeviceError: The OpenCL loader found no device.*pocl-opencl-icd/);
});
