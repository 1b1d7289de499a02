import * as lz from '@lazuli/core';
import { afterEach, expect, test, vi } from 'vitest';
import { loadLibrary } from '../../packages/backend-opencl/src/library.ts';
import { withDevice } from '../conformance/support/devices.ts';
import { openAs, watchCalls } from './support.ts';

afterEach(() => vi.restoreAllMocks());

/** Over the size at which transfers go aside. */
const size = 2 ** 20 + 8;
const ramp = (first: number) => Float32Array.from({ length: size }, (_, i) => first + i);
const isRamp = (data: Float32Array, first: number) => data.every((x, i) => x === first + i);

test.each([1, 2])(
  'large transfers on a discrete device keep their order, with %i queues',
  (count) =>
    withDevice(openAs('discrete'), async (device) => {
      const queue = count > 1 ? device.createQueue() : undefined;
      // Commands would wait in core for kernels that are not yet built.
      const warm = lz.array(ramp(0)).add(1);
      lz.evaluate(warm);
      await lz.evaluate(warm.addAssign(1)).done;
      const calls = watchCalls();
      const reads: Promise<boolean>[] = [];
      const host = ramp(0);
      for (let round = 0; round < 8; round++) {
        for (let i = 0; i < size; i++) host[i] = 10 * round + i;
        const x = lz.array(host);
        const y = x.add(1);
        lz.evaluate(y, { queue });
        reads.push(
          y
            .slice('4:')
            .data()
            .then((data) => isRamp(data, 10 * round + 5)),
        );
        // Both buffers are overwritten while the read is under way.
        y.addAssign(1);
        x.dispose();
        y.dispose();
      }
      // A copy for each read; with one queue, also for each upload that is behind a kernel.
      expect(calls('clEnqueueCopyBuffer').length).toBeGreaterThanOrEqual(count > 1 ? 8 : 15);
      await device.close();
      expect(await Promise.all(reads)).toEqual(reads.map(() => true));
    }),
);

test('huge transfers go through pinned memory, whether or not kernels are running', () =>
  withDevice(openAs('discrete'), async (device) => {
    // Three chunks, the last of them ragged, from the middle of a buffer.
    const host = new Uint32Array(2 ** 23 + 1004).subarray(1);
    const fill = (first: number) => {
      for (let i = 0; i < host.length; i++) host[i] = first + i;
      return host;
    };
    const holds = (data: Uint32Array, first: number) =>
      Buffer.from(data.buffer).equals(Buffer.from(fill(first).buffer, 4));
    const create = vi.spyOn(loadLibrary(), 'create');
    const maps = () => create.mock.calls.filter(([name]) => name === 'clEnqueueMapBuffer').length;
    // Until the copying threads have started, the driver does the work.
    await vi.waitUntil(
      () => {
        lz.array(host).dispose();
        return maps() > 0;
      },
      { timeout: 20_000 },
    );
    await lz.evaluate(lz.array(host).add(1)).done;

    const calls = watchCalls();
    const idle = lz.array(fill(7));
    const sum = idle.add(1);
    lz.evaluate(sum);
    const reads = [sum.data(), lz.array(fill(70)).data()];
    sum.addAssign(1);
    reads.push(lz.array(fill(700)).data());
    const results = await Promise.all(reads);
    expect([8, 70, 700].map((first, i) => holds(results[i], first))).toEqual([true, true, true]);
    for (const name of ['clEnqueueWriteBuffer', 'clEnqueueReadBuffer'])
      expect(calls(name).length, name).toBe(9);
    await device.close();
    expect(maps()).toBe(2);
  }));

test('a large read goes ahead when there is no room for its snapshot', () =>
  withDevice(openAs('discrete'), async () => {
    const x = lz.array(ramp(3));
    const create = vi.spyOn(loadLibrary(), 'create').mockImplementationOnce(() => {
      throw new lz.OutOfMemoryError('no room');
    });
    expect(isRamp(await x.data(), 3)).toBe(true);
    expect(create).toHaveBeenCalledOnce();
  }));

test("with shared memory, the driver copies straight from and to the caller's array", () =>
  withDevice(openAs('shared'), async () => {
    const calls = watchCalls();
    const [host, out] = [ramp(0), new Float32Array(size)];
    await lz.array(host).data({ out });
    const hostMemory = (name: string) => calls(name).map((args) => (args[5] as Uint8Array).buffer);
    expect(hostMemory('clEnqueueWriteBuffer')[0] === host.buffer).toBe(true);
    expect(hostMemory('clEnqueueReadBuffer')[0] === out.buffer).toBe(true);
    expect(calls('clEnqueueCopyBuffer')).toEqual([]);
    expect(isRamp(out, 0)).toBe(true);
  }));

test('one queue makes no events for launches, and several release all that they make', () =>
  withDevice(openAs('shared'), async (device) => {
    const x = lz.array([1, 2, 3, 4]);
    await x.addAssign(1).data();
    const launches = vi.spyOn(loadLibrary().raw, 'clEnqueueNDRangeKernel');
    x.addAssign(1);
    expect(launches.mock.calls.map((args) => args[8])).toEqual([null]);

    const calls = watchCalls();
    const queues = [device.createQueue(), device.createQueue({ outOfOrder: true })];
    for (let i = 0; i < 20; i++) queues[i % 2].run(() => x.addAssign(1));
    await lz.evaluate(x.add(1), { queue: queues[1], timing: true }).done;
    expect(await x.toArray()).toEqual([23, 24, 25, 26]);
    await device.close();
    const made = ['NDRangeKernel', 'BarrierWithWaitList', 'ReadBuffer', 'WriteBuffer']
      .flatMap((command) => calls(`clEnqueue${command}`))
      .filter((args) => args.at(-1) !== null);
    expect(made.length).toBeGreaterThan(20);
    expect(calls('clReleaseEvent').length).toBe(made.length + calls('clRetainEvent').length);
  }));
