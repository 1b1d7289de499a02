// Faults are injected where each backend meets its driver.
import * as lz from '@lazuli/core';
import { afterEach, vi } from 'vitest';
import { loadLibrary } from '../../packages/backend-opencl/src/library.ts';
import { expectArray } from '../conformance/support/compare.ts';
import { withDevice } from '../conformance/support/devices.ts';
import { expect, topic } from '../conformance/support/harness.ts';

const [OUT_OF_MEMORY, OUT_OF_RESOURCES, NO_COMPILER] = [-4, -5, -3];

function fail(): never {
  throw new RangeError('the injected fault');
}

/** Has OpenCL functions return an error code, on this thread and on workers. */
function failCalls(code: number, names: string[]) {
  const cl = loadLibrary();
  const callAsync = cl.callAsync.bind(cl);
  for (const name of names) {
    vi.spyOn(cl.raw, name).mockImplementation((...args) => {
      if (!name.startsWith('clCreate')) return code;
      args.at(-1)[0] = code;
      return 0;
    });
  }
  vi.spyOn(cl, 'callAsync').mockImplementation(async (name, ...args) =>
    names.includes(name) ? code : callAsync(name, ...args),
  );
}

const faults = {
  cpu: {
    allocation: () => vi.spyOn(WebAssembly.Memory.prototype, 'grow').mockImplementation(fail),
    build: () => vi.spyOn(WebAssembly, 'Module').mockImplementation(fail),
    launch: ({ backend }) => {
      const run = backend.machine.run.bind(backend.machine);
      vi.spyOn(backend.machine, 'run').mockImplementation((job, buffers) => {
        vi.spyOn(job.kernel.program, 'run').mockImplementationOnce(fail);
        run(job, buffers);
      });
    },
  },
  opencl: {
    allocation: () => failCalls(OUT_OF_MEMORY, ['clCreateBuffer']),
    'first use of a buffer': () => failCalls(OUT_OF_RESOURCES, ['clEnqueueFillBuffer']),
    build: () => failCalls(NO_COMPILER, ['clBuildProgram']),
    launch: () => failCalls(OUT_OF_RESOURCES, ['clEnqueueNDRangeKernel']),
    loss: () => failCalls(OUT_OF_RESOURCES, Object.keys(loadLibrary().raw)),
  },
  // webgpu/exhaustion.test.ts has its allocations.
  webgpu: {
    build: ({ backend: { gpu } }) => {
      const create = gpu.createShaderModule.bind(gpu);
      vi.spyOn(gpu, 'createShaderModule').mockImplementation(() => create({ code: '?' }));
    },
    launch: ({ backend: { gpu } }) => {
      const create = gpu.createBindGroup.bind(gpu);
      vi.spyOn(gpu, 'createBindGroup').mockImplementationOnce(({ layout }) =>
        create({ layout, entries: [] }),
      );
    },
    loss: ({ backend }) => backend.gpu.destroy(),
  },
};

afterEach(() => vi.restoreAllMocks());

/** Larger than the memory that a CPU device has in hand, and than OpenCL allocates lazily. */
const length = 5 * 2 ** 20;

topic('a failed driver', (test, backend) => {
  const { loss, ...passing } = faults[backend.name] ?? {};

  for (const [kind, inject] of Object.entries(passing)) {
    test(`${kind}: a typed error, and earlier arrays and the device live on`, () =>
      withDevice(backend.open(), async (device) => {
        const x = lz.array(new Float32Array(length).fill(1));
        await device.synchronize();
        inject(device);
        const y = x.add(1);
        const memory = kind !== 'build' && kind !== 'launch';
        const Kind = memory ? lz.OutOfMemoryError : lz.DeviceError;
        await expect(async () => lz.evaluate(y).done).rejects.toThrow(Kind);
        await expect(y.data()).rejects.toThrow(Kind);
        if (memory) expect(() => x.assign(x.slice('::-1').add(1))).toThrow(Kind);
        vi.restoreAllMocks();
        await expectArray(x.slice(-1), 1);
        await expectArray((memory ? y : x.add(1)).slice(-1), 2);
      }));
  }

  if (!loss) return;
  test('a lost device rejects with DeviceError, and can still be disposed of and closed', async () => {
    const device = await backend.open();
    const [x, spare] = [1, 2].map((value) => lz.array([value, value], { device }));
    const queue = device.createQueue();
    await x.addAssign(1).data();
    queue.run(() => x.addAssign(1));
    const inFlight = x.data();
    loss(device);
    const uses = [
      () => inFlight,
      () => x.data(),
      () => x.addAssign(1).data(),
      () => x.neg().data(),
      () => lz.array([1], { device }).data(),
      () => lz.evaluate(x.add(1), { timing: true }).done,
      () => queue.synchronize(),
      () => device.synchronize(),
    ];
    for (const use of uses)
      await expect(async () => use(), String(use)).rejects.toThrow(lz.DeviceError);
    x.dispose();
    spare.dispose();
    await device.close();
    vi.restoreAllMocks();
    await withDevice(backend.open(), () => expectArray(lz.array([5]), [5]));
  });
});
