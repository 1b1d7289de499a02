import * as lz from '@lazuli/core';
import { expectArray, expectError, oracle } from './support/compare.ts';
import { expect, topic } from './support/harness.ts';
import { range } from './support/model.ts';

const filled = (length: number, value: number, device?: lz.Device): lz.NDArray<'float32'> =>
  lz.array(new Float32Array(length).fill(value), { device });

topic('much at once', (test, backend) => {
  test('1,000 reads in flight each see the values at their call', async () => {
    const x = filled(4096, 0);
    const reads = range(1000).map((i) => {
      x.addAssign(1);
      if (i % 2 === 0) return x.slice(i).item();
      // Its buffer is reused long before the read ends.
      using y = x.add(0.5);
      return y.data().then((data) => data[i] - 0.5);
    });
    expect(await Promise.all(reads)).toEqual(range(1000).map((i) => i + 1));
  });

  test('several devices work side by side, and one closes among them', async (device) => {
    const [second, third] = await Promise.all([backend.open(), backend.open()]);
    const count = async (on: lz.Device, steps: number): Promise<lz.NDArray> => {
      let x = filled(4096, 0, on);
      for (let step = 1; step <= steps; step++) {
        x = x.add(1);
        expect(await x.slice(-1).item()).toBe(step);
      }
      return x;
    };
    const [a, b] = await Promise.all([
      count(device, 60),
      count(second, 50),
      count(third, 5).then(() => third.close()),
      count(oracle, 10),
    ]);
    const moving = b.to(device);
    await second.close();
    await expectArray(a.add(await moving).slice(0), 110);
  });

  test('closing settles all that is in flight, a compile included', async () => {
    const device = await backend.open();
    // Large enough for the paths of large transfers.
    const x = filled(2 ** 20 + 8, 1, device);
    const queue = device.createQueue();
    for (let i = 0; i < 10; i++) queue.run(() => x.addAssign(1));
    const [unawaited, awaited] = [lz.evaluate(x.add(1)), lz.evaluate(x.add(2), { timing: true })];
    const waits = [awaited.done, queue.synchronize(), device.synchronize()];
    const reads = [x.data(), x.add(4).data()];
    for (let i = 0; i < 10; i++) x.addAssign(1);
    await Promise.all([device.close(), ...waits]);
    expect((await Promise.all(reads)).map((data) => data.at(-1))).toEqual([11, 15]);
    for (const late of [unawaited.done, queue.synchronize(), device.synchronize(), x.data()]) {
      await expect(late).rejects.toThrow(lz.DisposedError);
    }
    expectError(() => device.createQueue(), lz.DisposedError, 'closed');
  });

  test('done rejects for an index out of range, as a read does', async () => {
    const [x, indices] = [filled(3, 1), lz.array(Int32Array.of(0, -4))];
    const bad = lz.evaluate([x, lz.take(x, indices)], { name: 'lookup' });
    const good = lz.evaluate(lz.take(x, lz.array(Int32Array.of(0, -3))));
    await expect(bad.done).rejects.toThrow(lz.IndexError);
    await expect(bad.done).rejects.toThrow('lookup: Index -4');
    await good.done;
  });

  test('disposal takes nothing from the work in flight, and refuses all that comes after', async () => {
    const [x, other] = [filled(4096, 1), filled(4096, 2)];
    const [y, view] = [x.add(1), x.slice('1:')];
    const recording = lz.record(() => other.addAssign(x));
    const { done } = lz.evaluate(y);
    const moving = y.to(oracle);
    for (const array of [x, y, view]) array.dispose();
    // These take the buffers, where they are free.
    const fresh = [filled(4096, 7), filled(4096, 8)];
    await done;
    await expectArray((await moving).slice(-1), 2);
    const uses = [
      () => lz.evaluate([other, x]),
      () => lz.explain(view),
      () => other.assign(x),
      () => other.add(1, { out: y }),
      () => lz.concat([other, x]),
      () => lz.take(x, [0]),
      () => lz.put(x, [0], 1),
      () => lz.sort(x),
      () => x.matmul(other),
      () => x.dataSync(),
      () => recording.replay(),
      () => x.to(oracle),
      () => x.format(),
      () => lz.toNpy(x),
    ];
    for (const use of uses)
      await expect(async () => use(), String(use)).rejects.toThrow(lz.DisposedError);
    expect(String(x)).toContain('disposed');
    await expectArray(other.slice(0), 3);
    await expectArray(fresh[1].slice(0), 8);
  });
});
