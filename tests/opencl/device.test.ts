import { opencl } from '@lazuli/backend-opencl';
import * as lz from '@lazuli/core';
import { afterEach, expect, test, vi } from 'vitest';
import { CL, loadLibrary } from '../../packages/backend-opencl/src/library.ts';
import type { OpenCLBackend } from '../../packages/backend-opencl/src/opencl-backend.ts';
import { withDevice } from '../conformance/support/devices.ts';

afterEach(() => vi.restoreAllMocks());

test('a device is chosen by index, or by part of its name', async () => {
  const all = opencl.devices();
  const { name } = all[all.length - 1];
  for (const device of [all.length - 1, name.slice(1).toUpperCase()]) {
    await withDevice(opencl({ device }), ({ info }) => expect(info.name).toBe(name));
  }
  for (const device of [all.length, 'no such device']) {
    await expect(opencl({ device })).rejects.toThrow(`The devices are 0: ${all[0].name}`);
  }
});

test('a broken platform does not hide the devices of the others', () => {
  const { raw } = loadLibrary();
  const { clGetPlatformIDs, clGetDeviceIDs } = raw;
  const all = opencl.devices();
  // The list gains a first platform, whose handle is 0.
  vi.spyOn(raw, 'clGetPlatformIDs').mockImplementation((length, found, count) => {
    const code = clGetPlatformIDs(found ? length - 1 : 0, found?.subarray(1) ?? null, count);
    if (count) count[0]++;
    return code;
  });
  const listing = vi
    .spyOn(raw, 'clGetDeviceIDs')
    .mockImplementation((platform, ...rest) =>
      platform ? clGetDeviceIDs(platform, ...rest) : -30,
    );
  expect(opencl.devices()).toEqual(all);
  listing.mockReturnValue(-30);
  expect(() => opencl.devices()).toThrow('CL_INVALID_VALUE');
});

test('a driver older than OpenCL 1.2 is refused', async () => {
  const cl = loadLibrary();
  const text = cl.text.bind(cl);
  vi.spyOn(cl, 'text').mockImplementation((name, ...args) =>
    args[1] === CL.DEVICE_VERSION ? 'OpenCL 1.1 Mesa' : text(name, ...args),
  );
  await expect(opencl()).rejects.toThrow('older than OpenCL 1.2');
});

test('more waits than koffi allows at once take turns', async () => {
  const cl = loadLibrary();
  const calls = Array.from({ length: 300 }, () => cl.callAsync('clWaitForEvents', 0, null));
  expect(await Promise.all(calls)).toEqual(calls.map(() => -30));
});

test('emulateFloat64 gives the same bits with no double in the source', () =>
  withDevice(opencl({ emulateFloat64: true }), async () => {
    const values = Float64Array.of(0.1, 1 / 3, 1e300, -5e-324);
    const y = lz
      .array(values)
      .mul(3)
      .add(2 ** -40);
    expect(lz.explain(y).kernels[0].source).not.toMatch(/\bdouble\b/);
    expect(await y.data()).toEqual(values.map((x) => x * 3 + 2 ** -40));
  }));

test('a failed build reports the log, on this thread and on a worker, and spares the device', () =>
  withDevice(opencl(), async (device) => {
    const backend = device.backend as unknown as OpenCLBackend;
    const print = backend.print.bind(backend);
    vi.spyOn(backend, 'print').mockImplementationOnce((ir) => `unknown_type x;\n${print(ir)}`);
    const x = lz.array([1, 2]);
    await expect(x.neg().data()).rejects.toThrow(/could not build[\s\S]*unknown_type/);
    expect(() => x.neg().dataSync()).toThrow(/could not build[\s\S]*unknown_type/);
    expect(await x.add(1).toArray()).toEqual([2, 3]);
  }));

test('an awaited read leaves the event loop free during a compile', () =>
  withDevice(opencl(), async () => {
    const cl = loadLibrary();
    const callAsync = cl.callAsync.bind(cl);
    let turnsDuringBuild = 0;
    vi.spyOn(cl, 'callAsync').mockImplementation((name, ...args) => {
      const call = callAsync(name, ...args);
      if (name !== 'clBuildProgram') return call;
      const timer = setInterval(() => turnsDuringBuild++, 0);
      return call.finally(() => clearInterval(timer));
    });
    // No cache has seen this text.
    const fresh = lz.rawKernel(
      { opencl: `y = ${Math.random()} > 2 ? 0 : 7;` },
      { parameters: { y: 'out int32[]' } },
    );
    const y = lz.array(Int32Array.of(0));
    fresh({ y });
    expect(await y.item()).toBe(7);
    expect(turnsDuringBuild).toBeGreaterThan(0);
  }));

test('a wait that polls leaves the event loop free, and takes no worker thread', () =>
  withDevice(opencl(), async (device) => {
    const x = lz.array(new Float32Array(2 ** 24).fill(1), { device });
    const work = () => lz.evaluate(lz.sin(lz.sin(lz.sin(x))).sum()).done;
    await work();
    (device.backend as unknown as OpenCLBackend).queues.watchMilliseconds = 60_000;
    const waits = vi.spyOn(loadLibrary(), 'callAsync');
    let turned = false;
    setImmediate(() => (turned = true));
    await work();
    expect({ turned, waits: waits.mock.calls }).toEqual({ turned: true, waits: [] });
  }));

test('a raw kernel takes narrow and 64-bit scalars', () =>
  withDevice(opencl(), async () => {
    const kernel = lz.rawKernel(
      { opencl: 'y = a + b; z = c;' },
      { parameters: { a: 'int8', b: 'int64', c: 'float64', y: 'out int64[]', z: 'out float64[]' } },
    );
    const [y, z] = [lz.array([0n]), lz.array(Float64Array.of(0))];
    kernel({ a: -3, b: -(2n ** 60n), c: 0.1, y, z });
    expect([await y.item(), await z.item()]).toEqual([-(2n ** 60n) - 3n, 0.1]);
  }));
