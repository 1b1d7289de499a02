import { beforeEach, expect, test, vi } from 'vitest';

// Each test imports a fresh copy of core, which has no default device yet.
beforeEach(() => void vi.resetModules());

test('core alone shows the two lines that set a device', async () => {
  const lz = await import('@lazuli/core');
  expect(() => lz.zeros([1])).toThrow(lz.DeviceError);
  expect(() => lz.zeros([1])).toThrow(/import .*backend-cpu.*\n.*setDefaultDevice/);
});

test('the root package needs no set-up', async () => {
  const lz = await import('lazuli');
  expect(await lz.arange(4).mean().item()).toBe(1.5);
  expect(lz.defaultDevice().info.backend).toBe('cpu');
});

test('arrays and devices of another copy of core are refused clearly', async () => {
  const first = await import('lazuli');
  vi.resetModules();
  const second = await import('lazuli');
  const foreign = first.ones([1]);
  expect(() => second.ones([1]).add(foreign)).toThrow('another copy');
  expect(() => second.ones([1], { device: foreign.device })).toThrow('another copy');
});
