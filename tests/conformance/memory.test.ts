import * as lz from '@lazuli/core';
import { expectArray, expectError } from './support/compare.ts';
import { withDevice } from './support/devices.ts';
import { expect, topic } from './support/harness.ts';
import { ramp } from './support/inputs.ts';

const MiB = 2 ** 20;

const mebibyte = (value = 0): lz.NDArray => lz.array(new Float32Array(MiB / 4).fill(value));

const expectDisposed = (x: lz.NDArray): void => expectError(() => x.add(1), lz.DisposedError);

topic('dispose and scope', (test) => {
  test('a disposed array refuses every use, but may be disposed again', async () => {
    const x = ramp([2]);
    x.dispose();
    x.dispose();
    expectDisposed(x);
    expectError(() => x.slice(0), lz.DisposedError);
    expectError(() => x.assign(1), lz.DisposedError);
    await expect(async () => x.data()).rejects.toThrow(lz.DisposedError);
  });

  test('views, expressions and reads outlive what they came from', async () => {
    const x = ramp([3]);
    const [view, sum, reading] = [x.slice('1:'), x.add(1), x.toArray()];
    x.dispose();
    await expectArray(view, [1, 2]);
    view.dispose();
    // This would take the buffer, had it been released.
    lz.array([7, 7, 7]);
    await expectArray(sum, [1, 2, 3]);
    expect(await reading).toEqual([0, 1, 2]);
  });

  test('using disposes at the end of the block', () => {
    const x = ramp([2]);
    {
      using held = x;
      expect(held.add(1).shape).toEqual([2]);
    }
    expectDisposed(x);
  });

  test('scope keeps what is returned, marked or depended on', async () => {
    const outside = ramp([2]);
    const made: lz.NDArray[] = [];
    const result = lz.scope(() => {
      const base = ramp([2]);
      made.push(
        base,
        lz.keep(base.add(5)),
        lz.scope(() => base.add(6)),
      );
      return { nested: [{ sum: base.add(outside) }], view: base.slice(1) };
    });
    expectDisposed(made[0]);
    expectDisposed(made[2]);
    await expectArray(made[1], [5, 6]);
    await expectArray(result.nested[0].sum, [0, 2]);
    await expectArray(result.view, 1);
    await expectArray(outside, [0, 1]);
  });

  test('scope cleans up after a throw, and refuses an async function', () => {
    const made: lz.NDArray[] = [];
    const fail = (): void => {
      made.push(ramp([2]));
      throw new RangeError('from inside');
    };
    expectError(() => lz.scope(fail), RangeError, 'from inside');
    expectDisposed(made[0]);
    expectError(() => lz.scope(async () => {}), lz.LazuliError, 'async');
  });
});

topic('memory', (test, backend) => {
  const limited = (name: string, use: (device: lz.Device) => unknown): void =>
    test(name, () => withDevice(backend.open({ memoryLimit: 16 * MiB }), use));

  limited('storage goes with its last handle and its last reader', async (device) => {
    const x = mebibyte();
    const [view, sum] = [x.slice('1:'), x.add(1)];
    x.dispose();
    view.dispose();
    expect(device.stats().liveBytes).toBe(MiB);
    await lz.evaluate(sum).done;
    expect(device.stats()).toMatchObject({ liveBytes: MiB, peakBytes: 2 * MiB });
    sum.dispose();
    lz.scope(() => void mebibyte());
    expect(device.stats().liveBytes).toBe(0);
  });

  limited('a synchronous loop needs no dispose', async (device) => {
    let x = mebibyte();
    for (let i = 0; i < 100; i++) {
      x = x.add(mebibyte(1));
      lz.evaluate(x);
    }
    await expectArray(x.slice(-1), 100);
    expect(device.stats().peakBytes).toBeLessThanOrEqual(16 * MiB);
  });

  limited('nor does a loop that never reads', async () => {
    let x = mebibyte();
    for (let i = 0; i < 100; i++) x = x.add(mebibyte(1));
    await expectArray(x.slice(-1), 100);
  });

  limited('nor one that writes under readers which it then drops', async () => {
    const x = mebibyte();
    for (let i = 0; i < 100; i++) {
      x.mul(2);
      x.addAssign(1);
    }
    await expectArray(x.slice(-1), 100);
  });

  limited('a disposed array holds nothing for the views that were forgotten', async () => {
    const disposed = Array.from({ length: 20 }, () => {
      using x = mebibyte();
      x.slice(0);
      return x;
    });
    expect([disposed[0].dtype, disposed[0].shape]).toEqual(['float32', [MiB / 4]]);
    expectDisposed(disposed[0]);
  });

  limited('running out is an error that the program survives', async () => {
    const held: lz.NDArray[] = [];
    const hoard = (): void => {
      for (let i = 0; i < 17; i++) held.push(mebibyte(i));
    };
    expectError(hoard, lz.OutOfMemoryError, String(16 * MiB));
    const sum = held[3].add(1);
    await expect(async () => sum.data()).rejects.toThrow(lz.OutOfMemoryError);
    await expect(async () =>
      lz
        .zeros([16 * MiB])
        .add(1)
        .data(),
    ).rejects.toThrow(lz.OutOfMemoryError);
    held[0].dispose();
    await expectArray(sum.slice(0), 4);
  });

  if (!backend.fuses) return;

  test('with no limit set, garbage is still reclaimed inside a loop', () =>
    withDevice(backend.open(), async (device) => {
      const x = lz.array(new Float32Array(2 * MiB));
      for (let i = 0; i < 24; i++) lz.evaluate(x.add(i));
      await device.synchronize();
      // It allocates 200 MiB. The garbage allowed starts at 64 MiB, and at most doubles each time.
      expect(device.stats().peakBytes).toBeLessThan(160 * MiB);
    }));
});
