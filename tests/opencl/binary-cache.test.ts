import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { opencl } from '@lazuli/backend-opencl';
import { transientKernels } from '@lazuli/codegen';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BinaryCache } from '../../packages/backend-opencl/src/binary-cache.ts';
import { allDevices } from '../../packages/backend-opencl/src/devices.ts';
import { Compiler, OpenCLKernel } from '../../packages/backend-opencl/src/kernel.ts';
import { handles, loadLibrary } from '../../packages/backend-opencl/src/library.ts';
import { settings } from '../conformance/support/settings.ts';

function newFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'lazuli-binaries-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

const filesIn = (folder: string) => readdirSync(folder).map((name) => join(folder, name));
const binary = Buffer.alloc(1000, 'binary');

test('a binary comes back only for its source and identity, and only whole', async () => {
  const folder = newFolder();
  const cache = new BinaryCache(folder, ['driver 1']);
  cache.write('source', binary);
  await cache.flush();
  expect(new BinaryCache(folder, ['driver 2']).read('source')).toBeUndefined();
  expect(cache.read('other source')).toBeUndefined();
  expect(cache.read('source')).toEqual(binary);
  await cache.flush();

  const [path] = filesIn(folder);
  const file = readFileSync(path);
  for (const damaged of [file.subarray(0, 0), file.subarray(0, -1), file.with(500, 0)]) {
    writeFileSync(path, damaged);
    expect(cache.read('source')).toBeUndefined();
  }
});

test('a folder that cannot be made keeps nothing', async () => {
  const file = join(newFolder(), 'file');
  writeFileSync(file, '');
  const cache = new BinaryCache(join(file, 'below'), []);
  cache.write('source', binary);
  await cache.flush();
  expect(cache.read('source')).toBeUndefined();
});

test('a full cache drops what went unused, and no other file', async () => {
  const folder = newFolder();
  writeFileSync(join(folder, 'notes'), '');
  const cache = new BinaryCache(folder, [], 4000);
  for (let i = 0; i < 6; i++) {
    // The files age a minute each turn, whatever the resolution of the clock.
    for (const path of filesIn(folder)) utimesSync(path, 0, statSync(path).mtimeMs / 1000 - 60);
    cache.read('0');
    cache.write(`${i}`, binary);
    await cache.flush();
  }
  expect(readdirSync(folder)).toContain('notes');
  expect([...'012345'].filter((source) => cache.read(source))).toEqual(['0', '4', '5']);
  await cache.flush();
});

test('a kernel is compiled once, and again if the driver refuses its binary', async ({ skip }) => {
  if (settings.backends?.includes('opencl') === false) skip('not in LAZULI_BACKENDS');
  await opencl().then(
    (device) => device.close(),
    (error) => {
      if (settings.ci || settings.backends) throw error;
      skip(`opencl is not available: ${error.message}`);
    },
  );
  const cl = loadLibrary();
  const [device] = allDevices(cl);
  const context = cl.create('clCreateContext', null, 1, handles(device), null, null);
  const cache = new BinaryCache(newFolder(), []);
  const source = 'kernel void one(global int* x) { x[0] = 1; }';
  const create = vi.spyOn(cl, 'create');
  onTestFinished(() => {
    create.mockRestore();
    cl.call('clReleaseContext', context);
  });
  const compiles = async (isTransient = false): Promise<boolean> => {
    create.mockClear();
    const compiler = new Compiler(cl, context, device, '', cache);
    const kernel = new OpenCLKernel(compiler, source, 'one', 1, 0);
    if (isTransient) transientKernels.add(kernel);
    await compiler.buildAsync(kernel);
    expect(kernel.built).toBe(true);
    await compiler.close();
    return create.mock.calls.some(([name]) => name === 'clCreateProgramWithSource');
  };
  expect([await compiles(true), await compiles(), await compiles()]).toEqual([true, true, false]);
  cache.write(source, binary);
  await cache.flush();
  expect([await compiles(), await compiles()]).toEqual([true, false]);
});
