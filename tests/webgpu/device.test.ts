import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { fromGPUBuffer, getGPUDevice, toGPUBuffer, webgpu } from '@lazuli/backend-webgpu';
import * as lz from '@lazuli/core';
import { describe, expect, onTestFinished, vi } from 'vitest';
import { test } from './open.ts';
import { plainDevice } from './plain-device.ts';

/** A device on a `GPUDevice` of the test's own, as the default. */
async function shared() {
  const gpu = await plainDevice();
  const device = await webgpu({ device: gpu });
  lz.setDefaultDevice(device);
  onTestFinished(() => device.close().then(() => gpu.destroy()));
  return { gpu, device };
}

/** Runs a module in a process of its own, which has to exit by itself. */
async function runAlone(source, env = {}) {
  const imports =
    "import * as lz from '@lazuli/core'; import { webgpu } from '@lazuli/backend-webgpu';";
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ['--import', 'tsx', '--input-type', 'module', '--eval', imports + source],
    {
      cwd: fileURLToPath(new URL('../..', import.meta.url)),
      env: { ...process.env, ...env },
      timeout: 60_000,
    },
  );
  return stdout.trim();
}

describe('opening', () => {
  test('an adapter is picked by index or by part of its name', async () => {
    const first = await webgpu({ device: 0 });
    const named = await webgpu({ device: first.info.name.slice(1).toUpperCase() });
    expect(named.info).toEqual(first.info);
    await Promise.all([first.close(), named.close()]);
    await expect(webgpu({ device: 'no such card' })).rejects.toThrow(/no adapter matches.*0: \w/);
    await expect(webgpu({ device: 99 })).rejects.toThrow(lz.DeviceError);
  });

  test('bad options are refused', async () => {
    await expect(webgpu({ device: plainDevice() })).rejects.toThrow(/GPUDevice/);
    await expect(webgpu({ device: null })).rejects.toThrow(/GPUDevice/);
    await expect(webgpu({ memoryLimit: -1 })).rejects.toThrow(/memoryLimit/);
    await expect(webgpu({ adapter: 0 })).rejects.toThrow(/unknown option/);
  });

  test('a browser with no adapter says what to do', async () => {
    vi.stubGlobal('navigator', { gpu: { requestAdapter: async () => null } });
    onTestFinished(() => vi.unstubAllGlobals());
    await expect(webgpu()).rejects.toThrow(/hardware acceleration/);
  });

  if (process.platform === 'linux') {
    test('so does Node with no driver', async () => {
      const none = '/nonexistent.json';
      const text = await runAlone('await webgpu().catch((error) => console.log(String(error)));', {
        VK_ICD_FILENAMES: none,
        VK_DRIVER_FILES: none,
      });
      expect(text).toMatch(/^DeviceError: .*no adapter.*VK_ICD_FILENAMES/);
    });
  }

  test('an idle device leaves the event loop alone, and the process exits without close', async () => {
    const text = await runAlone(`
      const x = lz.array([1, 2], { device: await webgpu() });
      const total = await x.sum().item();
      await new Promise((resolve) => setTimeout(resolve, 50));
      console.log(String(total), String(process.getActiveResourcesInfo().includes('Immediate')));
      lz.evaluate(x.add(1));`);
    expect(text).toBe('3 false');
  });
});

describe('commands', () => {
  test('uploads, launches and reads keep their order across batches', async () => {
    const total = lz.array(new Int32Array(3));
    await total.addAssign(lz.array(new Int32Array(3))).data();
    const reads = [];
    for (let i = 1; i <= 300; i++) {
      // Disposal makes the next upload reuse the buffer that the open batch reads.
      const step = lz.array(Int32Array.of(i, -i, 1));
      total.addAssign(step);
      step.dispose();
      if (i % 100 === 0) reads.push(total.toArray());
    }
    const sums = [100, 200, 300].map((n) => [(n * (n + 1)) / 2, (-n * (n + 1)) / 2, n]);
    expect(await Promise.all(reads)).toEqual(sums);
  });

  test('many launches share a submission and a bind group, and need no read to start', async () => {
    const { gpu } = await shared();
    const x = lz.array([0, 0]);
    await x.addAssign(1).data();
    const submit = vi.spyOn(gpu.queue, 'submit');
    const createBindGroup = vi.spyOn(gpu, 'createBindGroup');
    for (let i = 0; i < 100; i++) x.addAssign(1);
    await undefined;
    expect(submit).toHaveBeenCalledTimes(2);
    expect(createBindGroup).not.toHaveBeenCalled();
    expect(await x.toArray()).toEqual([101, 101]);
  });

  test('bytes at any offset are read and written', async () => {
    const bytes = lz.array(Uint8Array.of(1, 2, 3, 4, 5, 6, 7));
    expect(await bytes.slice('3:6').toArray()).toEqual([4, 5, 6]);
    expect(await bytes.slice(6).item()).toBe(7);
  });

  for (const clock of ['timestamps', 'the host']) {
    test(`launches are timed by ${clock}`, async () => {
      const device = clock === 'timestamps' ? lz.defaultDevice() : (await shared()).device;
      const y = lz.array(new Float32Array(2 ** 16), { device }).exp();
      const { done, kernels } = lz.evaluate(y, { timing: true });
      await done;
      const { submit, start, end } = kernels[0].timing;
      expect(start).toBeGreaterThanOrEqual(submit);
      expect(end).toBeGreaterThan(start);
      expect(await y.slice(-1).item()).toBe(1);
    });
  }
});

describe('failures', () => {
  test('an array beyond the binding size is refused', async () => {
    await shared();
    const large = async () =>
      lz
        .arange(2 ** 25 + 1)
        .add(1)
        .data();
    await expect(large()).rejects.toThrow(lz.OutOfMemoryError);
  });

  test('a refused command spoils its results for good, and nothing else', async () => {
    const { gpu, device } = await shared();
    const earlier = lz.array([1, 2]);
    await device.synchronize();
    const buffer = gpu.createBuffer({ size: 8, usage: 0x8c });
    const y = fromGPUBuffer(buffer, { shape: [2], dtype: 'float32' }).add(1);
    buffer.destroy();
    const reads = await Promise.allSettled([y.data(), y.data(), device.synchronize()]);
    for (const { reason } of reads) expect(reason).toBeInstanceOf(lz.DeviceError);
    await expect(y.data()).rejects.toThrow(/destroyed/);
    expect(await earlier.add(1).toArray()).toEqual([2, 3]);
  });

  test('a lost device rejects from then on', async () => {
    const { gpu, device } = await shared();
    const x = lz.array([1, 2]);
    await device.synchronize();
    gpu.destroy();
    await expect(x.data()).rejects.toThrow(lz.DeviceError);
    await expect(lz.array([3]).add(1).data()).rejects.toThrow(/lost/);
    await expect(device.synchronize()).rejects.toThrow(/lost/);
  });

  test('a kernel that does not compile reports the log, at once or at the next wait', async () => {
    const broken = ({ backend }) =>
      backend.createKernel('fn main() { unheard_of(); }', { buffers: [] });
    const own = lz.defaultDevice();
    await expect(broken(own).buildAsync()).rejects.toThrow(/unheard_of/);
    expect(() => broken(own).build()).toThrow(/unheard_of/);
    await own.synchronize();
    const { device } = await shared();
    broken(device).build();
    await expect(device.synchronize()).rejects.toThrow(/unheard_of/);
  });
});

describe('sharing', () => {
  test("the caller's error scopes and ours do not mix, and its device outlives close", async () => {
    const { gpu, device } = await shared();
    gpu.pushErrorScope('validation');
    const y = lz.array([1, 2]).mul(2);
    lz.evaluate(y);
    gpu.createBuffer({ label: 'theirs', size: 4, usage: 0 });
    expect(await y.toArray()).toEqual([2, 4]);
    await device.close();
    expect((await gpu.popErrorScope()).message).toMatch('theirs');
    const again = await webgpu({ device: gpu });
    expect(await lz.array([5], { device: again }).item()).toBe(5);
  });

  test('a wrapped buffer is the array, whatever its size', async () => {
    const { gpu } = await shared();
    const buffer = gpu.createBuffer({ size: 20, usage: 0x8c });
    gpu.queue.writeBuffer(buffer, 0, Float32Array.of(1, 2, 3, 4, 5));
    const x = fromGPUBuffer(buffer, { shape: [5], dtype: 'float32' });
    x.assign(x.slice('::-1').mul(2));
    expect(toGPUBuffer(x)).toBe(buffer);
    x.dispose();
    const again = fromGPUBuffer(buffer, { shape: [5], dtype: 'float32' });
    expect(await again.toArray()).toEqual([10, 8, 6, 4, 2]);
    expect(await again.sum().item()).toBe(30);
  });

  test('a write to wrapped bytes stops at the end of the array', async () => {
    const { gpu } = await shared();
    const buffer = gpu.createBuffer({ size: 8, usage: 0x8c });
    gpu.queue.writeBuffer(buffer, 0, new Uint8Array(8).fill(9));
    const x = fromGPUBuffer(buffer, { shape: [5], dtype: 'uint8' });
    x.assign(Uint8Array.of(1, 2, 3, 4, 5));
    toGPUBuffer(x);
    x.dispose();
    const all = fromGPUBuffer(buffer, { shape: [8], dtype: 'uint8' });
    expect(await all.toArray()).toEqual([1, 2, 3, 4, 5, 9, 9, 9]);
  });

  test("a buffer that is handed out holds the values for the caller's next command", async () => {
    const gpu = getGPUDevice(lz.defaultDevice());
    const staging = gpu.createBuffer({ size: 12, usage: 0x9 });
    const x = lz.array([1, 2, 3]).mul(7).sub(1);
    const buffer = toGPUBuffer(x);
    const encoder = gpu.createCommandEncoder();
    encoder.copyBufferToBuffer(buffer, 0, staging, 0, 12);
    gpu.queue.submit([encoder.finish()]);
    await staging.mapAsync(1);
    expect([...new Float32Array(staging.getMappedRange())]).toEqual([6, 13, 20]);
    expect(toGPUBuffer(x.addAssign(1))).toBe(buffer);
  });

  test('unfit buffers and devices are refused', async () => {
    const { gpu } = await shared();
    const layout = { shape: [4], dtype: 'float32' };
    const wrap = (size, usage) => () => fromGPUBuffer(gpu.createBuffer({ size, usage }), layout);
    expect(wrap(16, 0x80)).toThrow(/COPY_SRC/);
    expect(wrap(8, 0x8c)).toThrow(lz.ShapeError);
    expect(wrap(18, 0x8c)).toThrow(/multiple of 4/);
    expect(wrap(2 ** 27 + 4, 0x8c)).toThrow(/bind/);
    expect(() => fromGPUBuffer({}, layout)).toThrow(/GPUBuffer/);
    expect(() => getGPUDevice(gpu)).toThrow(lz.DeviceError);
  });
});
