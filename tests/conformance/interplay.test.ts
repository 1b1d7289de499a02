// Where two features meet. The logic under test is core's, so few backends need to run each case.
import * as lz from '@lazuli/core';
import { expectArray, expectError } from './support/compare.ts';
import { withDevice } from './support/devices.ts';
import { expect, topic } from './support/harness.ts';

const ints = (values: number[]): lz.NDArray<'int32'> => lz.array(values, { dtype: 'int32' });

topic('features together', (test, backend) => {
  if (backend.name === 'webgpu') {
    test('replays that wait for a compiler each keep their own index check', () =>
      withDevice(backend.open(), async () => {
        const [table, index] = [ints([1, 2]), ints([0])];
        const step = lz.record(() => lz.take(table, index));
        index.assign([7]);
        step.replay();
        const bad = step.result.copy();
        index.assign([1]);
        step.replay();
        await expect(async () => bad.data()).rejects.toThrow('axis of length 2');
        await expectArray(step.result, [2]);
      }));
  }

  if (!backend.quick) return;

  test('a scope releases what a call that threw had taken', () =>
    withDevice(backend.open(), async (device) => {
      const calls = [
        () => ints([1, 2, 3]).add([1, 2]),
        () => lz.sum([1, 2, 3], 4),
        () => lz.where(ints([1, 0, 1]), [1, 2], 0),
        () => lz.ufunc((a, b) => a.add(b))(ints([1, 2, 3]), [1, 2]),
      ];
      for (const call of calls) expectError(() => lz.scope(call), lz.ShapeError);
      expect(device.stats().liveBytes).toBe(0);
    }));

  test('a write with no memory for its index check changes nothing', () =>
    withDevice(backend.open({ memoryLimit: 2 ** 14 }), async () => {
      const [x, indices, one] = [ints([1, 2, 3]), ints([0, 0]), ints([1])];
      const hoard: lz.NDArray[] = [];
      expectError(() => {
        for (;;) hoard.push(ints([0]));
      }, lz.OutOfMemoryError);
      for (let done = false; !done;) {
        try {
          lz.addAt(x, indices, one);
          done = true;
        } catch (error) {
          if (!(error instanceof lz.OutOfMemoryError) || hoard.length === 0) throw error;
          hoard.pop()?.dispose();
        }
      }
      for (const held of hoard) held.dispose();
      await expectArray(x, [3, 2, 3]);
    }));

  test('a recorded write checks the indices that it overwrites', async () => {
    const [good, bad, table] = [ints([0, 2]), ints([0, 7]), ints([1, 20, 30])];
    lz.record(() => good.assign(lz.take(table, good)));
    await expectArray(good, [1, 30]);
    lz.record(() => bad.assign(lz.take(table, bad).mul(0)));
    await expect(async () => bad.data()).rejects.toThrow(lz.IndexError);
  });

  test('an unread loop of lookups holds bounded memory, and remembers a bad index', () =>
    withDevice(backend.open(), async (device) => {
      const order = ints([1, 0]);
      let x = lz.take(order, ints([0, 5]));
      for (let i = 0; i < 400; i++) {
        const last = x;
        x = lz.take(last, order);
        last.dispose();
      }
      expect(device.stats().liveBytes).toBeLessThan(1000);
      await expect(async () => x.data()).rejects.toThrow('Index 5');
    }));

  test('a comparison that needs no values still reports a bad index', async () => {
    const never = lz.take(ints([1]), ints([3])).gt(1e20);
    await expect(async () => never.data()).rejects.toThrow(lz.IndexError);
  });

  test('a function traced earlier brings its constants into a recording', async () => {
    const scale = lz.gufunc('(n)->(n)', (row) => row.mul([1, 2]));
    const x = ints([1, 1]);
    scale(x);
    const step = lz.record(() => scale(x));
    x.assign([3, 4]);
    step.replay();
    await expectArray(step.result, [3, 8]);
  });

  test('a bad index from before a recording lasts until its array is assigned', async () => {
    const [x, index] = [lz.take(ints([1]), ints([9])), ints([0])];
    const step = lz.record(() => {
      for (let i = 0; i < 10; i++) lz.addAt(x, index, 1);
    });
    step.replay();
    await expect(async () => x.data()).rejects.toThrow('Index 9');
    x.assign(0);
    step.replay();
    await expectArray(x, [10]);
  });

  test('missing arguments are named', () => {
    expectError(() => lz.repeat([1], undefined as never), lz.ShapeError, 'a count');
    expectError(() => lz.expr([1] as never), lz.LazuliError, 'template tag');
  });
});
