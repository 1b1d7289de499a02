import { getGPUDevice, toGPUBuffer, webgpu } from '@lazuli/backend-webgpu';
import * as lz from '@lazuli/core';
import { afterEach, describe, expect, vi } from 'vitest';
import { test } from './open.ts';

class GPUOutOfMemoryError {
  message = 'the heap is full';
}

/** Elements in 1 MiB, from which commands wait for a late answer to an allocation. */
const large = 2 ** 18;

/** Refuses some buffers as a driver does: an invalid one now, and an error to whoever listens. */
function refuse(device, wanted) {
  const { gpu } = device.backend;
  const [create, push, pop] = ['createBuffer', 'pushErrorScope', 'popErrorScope'].map((name) =>
    gpu[name].bind(gpu),
  );
  const scopes = [];
  vi.spyOn(gpu, 'pushErrorScope').mockImplementation((filter) => {
    scopes.push({ filter });
    push(filter);
  });
  vi.spyOn(gpu, 'popErrorScope').mockImplementation(() => {
    const { error } = scopes.pop();
    return pop().then((real) => error ?? real);
  });
  vi.spyOn(gpu, 'createBuffer').mockImplementation((descriptor) => {
    if (!wanted(descriptor)) return create(descriptor);
    push('validation');
    const invalid = create({ size: descriptor.size, usage: 0 });
    pop();
    const error = new GPUOutOfMemoryError();
    const scope = scopes.findLast(({ filter }) => filter === 'out-of-memory');
    if (scope) scope.error = error;
    else gpu.dispatchEvent(Object.assign(new Event('uncapturederror'), { error }));
    return invalid;
  });
}

const isStaging = ({ usage }) => (usage & 1) !== 0;
const largeArrays = (descriptor) => descriptor.size >= 4 * large && !isStaging(descriptor);
const filled = (length, value) => lz.array(new Float32Array(length).fill(value));

const devices = new Map();

/** Declares a test on a device with an empty pool, which hears of errors at once or late. */
function testOn(kind, name, run) {
  test(name, async () => {
    if (!devices.has(kind)) devices.set(kind, await webgpu());
    const device = devices.get(kind);
    if (kind === 'late') getGPUDevice(device);
    lz.setDefaultDevice(device);
    device.memory.releaseAll();
    await run(device);
  });
}

afterEach(() => vi.restoreAllMocks());

describe("Lazuli's own device on Node", () => {
  testOn(
    'prompt',
    'a failed allocation throws at the call, and changes no array',
    async (device) => {
      const square = lz.array(
        Float32Array.from({ length: large }, (_, i) => i),
        { shape: [512, 512] },
      );
      const [small, lazy] = [filled(4, 1), square.add(1)];
      small.addAssign(1);
      refuse(device, () => true);
      expect(() => filled(4, 0)).toThrow(lz.OutOfMemoryError);
      expect(() => square.assign(square.T)).toThrow(lz.OutOfMemoryError);
      await expect(lazy.data()).rejects.toThrow(lz.OutOfMemoryError);
      vi.restoreAllMocks();
      expect(await small.toArray()).toEqual([2, 2, 2, 2]);
      expect([await square.slice(0, 1).item(), await lazy.slice(0, 1).item()]).toEqual([1, 2]);
    },
  );

  testOn('prompt', 'idle buffers are freed to make room', async (device) => {
    const idle = filled(2 * large, 0);
    idle.dispose();
    const free = vi.spyOn(device.backend, 'free');
    refuse(device, () => free.mock.calls.length === 0);
    expect(await filled(large, 3).slice(-1).item()).toBe(3);
  });
});

describe('a device that reports errors late', () => {
  testOn('late', 'a refused buffer spoils only what needed it', async (device) => {
    const [before, input, target] = [filled(4, 1), filled(large, 5), filled(4, 1)];
    before.addAssign(1);
    refuse(device, largeArrays);
    const [computed, uploaded] = [input.add(1), filled(large, 1)];
    lz.evaluate(computed);
    const dependent = computed.slice(':4').add(1);
    target.addAssign(uploaded.slice(':4'));
    // The commands that wait still know that its buffer was refused.
    uploaded.dispose();
    before.addAssign(1);
    const after = before.add(1);
    expect(await after.toArray()).toEqual([4, 4, 4, 4]);
    await expect(device.synchronize()).rejects.toThrow(lz.OutOfMemoryError);
    await device.synchronize();
    expect(await target.toArray()).toEqual([1, 1, 1, 1]);
    for (const spoilt of [computed, dependent, computed]) {
      await expect(spoilt.data()).rejects.toThrow(lz.OutOfMemoryError);
    }
    expect([await before.slice(0).item(), await input.slice(0).item()]).toEqual([3, 5]);
    vi.restoreAllMocks();
    computed.dispose();
    expect(await input.add(1).slice(-1).item()).toBe(6);
  });

  const writes = {
    'to a new buffer': (x) => x.assign(x.T),
    'in place, from a refused buffer': (x) => x.addAssign(filled(large, 1).reshape([512, 512])),
  };
  for (const [name, write] of Object.entries(writes)) {
    const ramp = () =>
      lz.array(
        Float32Array.from({ length: large }, (_, i) => i),
        { shape: [512, 512] },
      );

    testOn('late', `a write ${name} is taken back once its failure is reported`, async (device) => {
      const x = ramp();
      x.addAssign(1);
      const before = x.slice(0).mul(2);
      refuse(device, largeArrays);
      write(x);
      x.addAssign(1);
      const [lazy, stored] = [x.slice(0).add(1), x.slice(0).add(2)];
      lz.evaluate(stored);
      const reads = await Promise.allSettled([x.data(), x.data()]);
      expect(reads.map(({ reason }) => reason.name)).toEqual(Array(2).fill('OutOfMemoryError'));
      vi.restoreAllMocks();
      expect([await x.slice(0, 1).item(), await before.slice(1).item()]).toEqual([2, 4]);
      // They were to be computed from values that never came to be.
      for (const y of [lazy, stored]) await expect(y.data()).rejects.toThrow(lz.OutOfMemoryError);
      write(x);
      expect(await x.slice(0, 1).item()).toBe(name === 'to a new buffer' ? 513 : 3);
    });
  }

  testOn('late', 'a loop of writes keeps one replaced version, and then none', async (device) => {
    const x = filled(large, 1).reshape([512, 512]);
    const before = device.stats().liveBytes;
    for (let i = 0; i < 20; i++) x.assign(x.T);
    expect(device.stats().liveBytes).toBeLessThanOrEqual(before + 4 * large);
    await device.synchronize();
    expect(device.stats().liveBytes).toBeLessThanOrEqual(before);
  });

  test('writes that wait for an answer keep no dropped reader alive', async () => {
    const device = await webgpu({ memoryLimit: 16 * 4 * large });
    getGPUDevice(device);
    const x = lz.array(new Float32Array(large), { device });
    for (let i = 0; i < 60; i++) {
      x.mul(2);
      x.addAssign(1);
    }
    expect(await x.slice(-1).item()).toBe(60);
    await device.close();
  });

  const unheld = {
    'a small buffer': () => filled(4, 1).add(1),
    'a buffer that is handed out at once': () => {
      const y = filled(large, 1).add(1);
      toGPUBuffer(y);
      return y;
    },
  };
  for (const [name, make] of Object.entries(unheld)) {
    testOn('late', `refusing ${name} spoils its batch, and it is not reused`, async (device) => {
      const [older, written] = [filled(4, 1), filled(4, 1)];
      await written.addAssign(1).data();
      refuse(device, (descriptor) => !isStaging(descriptor));
      const y = make();
      written.addAssign(1);
      await expect(y.data()).rejects.toThrow(lz.OutOfMemoryError);
      vi.restoreAllMocks();
      // It is right or it rejects, but the lost write never passes unseen.
      const outcome = await written
        .slice(0)
        .item()
        .catch((error) => error.name);
      expect([3, 'OutOfMemoryError']).toContain(outcome);
      y.dispose();
      expect(await older.add(1).toArray()).toEqual([2, 2, 2, 2]);
    });
  }
});

for (const kind of ['prompt', 'late']) {
  testOn(kind, `a read with no memory of its own spoils nothing (${kind})`, async (device) => {
    await filled(3000, 1).addAssign(1).slice(0).item();
    const x = filled(3000, 1);
    x.addAssign(1);
    refuse(device, isStaging);
    await expect(x.data()).rejects.toThrow(lz.OutOfMemoryError);
    vi.restoreAllMocks();
    expect((await x.data()).at(-1)).toBe(2);
  });
}
