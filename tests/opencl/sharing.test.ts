import { fromCLBuffer, getCLHandles, opencl, toCLBuffer } from '@lazuli/backend-opencl';
import * as lz from '@lazuli/core';
import { expect, test } from 'vitest';
import { allDevices } from '../../packages/backend-opencl/src/devices.ts';
import {
  CL,
  type Handle,
  handles,
  loadLibrary,
} from '../../packages/backend-opencl/src/library.ts';
import { oracle } from '../conformance/support/compare.ts';
import { withDevice } from '../conformance/support/devices.ts';

const MEM_READ_ONLY = 4;
const MEM_REFERENCE_COUNT = 0x1105;

/** The caller's own OpenCL program. */
function hostProgram(properties: number) {
  const cl = loadLibrary();
  const [device] = allDevices(cl);
  const context = cl.create('clCreateContext', null, 1, handles(device), null, null);
  const queue = cl.create('clCreateCommandQueue', context, device, properties);
  return {
    cl,
    context,
    queue,
    allocate: (flags: number = CL.MEM_READ_WRITE) =>
      cl.create('clCreateBuffer', context, flags, 20, null),
    write(buffer: Handle, ...values: number[]) {
      const data = Float32Array.from(values);
      cl.call('clEnqueueWriteBuffer', queue, buffer, 1, 0, data.byteLength, data, 0, null, null);
      cl.call('clFinish', queue);
    },
    read(buffer: Handle) {
      const data = new Float32Array(5);
      cl.call('clEnqueueReadBuffer', queue, buffer, 1, 0, 20, data, 0, null, null);
      return [...data];
    },
  };
}

test.each([
  ['an in-order', 0],
  ['an out-of-order', CL.QUEUE_OUT_OF_ORDER],
])("Lazuli works in the caller's buffers, on %s queue of theirs", async (_, properties) => {
  const { cl, context, queue, allocate, write, read } = hostProgram(properties);
  const buffer = allocate();
  write(buffer, 1, 2, 3, 4, 5);
  await withDevice(opencl({ context, queue }), async (device) => {
    expect(getCLHandles(device)).toEqual({ context: BigInt(context), queue: BigInt(queue) });
    const x = fromCLBuffer(buffer, { shape: [5], dtype: 'float32' });
    const before = x.add(10);
    x.assign(x.slice('::-1'));
    expect(toCLBuffer(x)).toBe(BigInt(buffer));
    expect(read(buffer)).toEqual([5, 4, 3, 2, 1]);

    // What another queue computed is ready on the main one by the time it is handed out.
    const other = device.createQueue();
    other.run(() => before.addAssign(1));
    const handed = toCLBuffer(before);
    expect(read(handed)).toEqual([12, 13, 14, 15, 16]);
    write(handed, 0, 1, 0, 1, 0);
    other.run(() => x.addAssign(before));
    await other.synchronize();
    expect(read(buffer)).toEqual([5, 5, 3, 3, 1]);
    await expect(lz.evaluate(x.add(1), { timing: true }).done).rejects.toThrow('PROFILING');
  });
  // The caller's objects outlive the device.
  expect(read(buffer)).toEqual([5, 5, 3, 3, 1]);
  await expect.poll(() => cl.integer('clGetMemObjectInfo', buffer, MEM_REFERENCE_COUNT)).toBe(1n);
});

test('handles that do not fit are refused', async () => {
  const [own, foreign] = [hostProgram(0), hostProgram(0)];
  const { context, queue } = own;
  await expect(opencl({ context, queue: foreign.queue })).rejects.toThrow('another context');
  await expect(opencl({ queue, device: 0 })).rejects.toThrow('only one');
  await expect(opencl({ context: 0 })).rejects.toThrow('address');
  await withDevice(opencl({ context }), () => {
    const wrap =
      (buffer: Handle, length = 5) =>
      () =>
        fromCLBuffer(buffer, { shape: [length], dtype: 'float32' });
    expect(wrap(foreign.allocate())).toThrow('another context');
    expect(wrap(own.allocate(MEM_READ_ONLY))).toThrow('CL_MEM_READ_WRITE');
    expect(wrap(own.allocate(), 6)).toThrow('the buffer has 20');
    expect(wrap('1' as never)).toThrow('address');
    expect(() => toCLBuffer(lz.array([1], { device: oracle }))).toThrow('await opencl()');
    expect(() => toCLBuffer(lz.array([1, 2, 3]).slice('::2'))).toThrow('copy()');
  });
});
