import * as lz from '@lazuli/core';
import type { KernelBackend } from '@lazuli/core/backend';
import { expectArray, expectError, oracle } from './support/compare.ts';
import { altered, counted, withDevice } from './support/devices.ts';
import { expect, topic } from './support/harness.ts';

/** Long enough that a kernel is still running when the next is enqueued. */
const size = 2 ** 18;

const filled = (value: number): lz.NDArray<'float32'> =>
  lz.array(new Float32Array(size).fill(value));

async function expectFilled(x: lz.NDArray<'float32'>, value: number): Promise<void> {
  const data = await x.data();
  expect(data.find((element) => element !== value) ?? value).toBe(value);
}

topic('queues', (declare, backend) => {
  // A device of its own leaves the shared one with a single queue, and still shares its kernels.
  const test: typeof declare = (name, run) =>
    declare(name, (device, skip) => withDevice(altered(device, {}), (own) => run(own, skip)));

  for (const outOfOrder of [false, true]) {
    test(`work scattered over ${outOfOrder ? 'out-of-order' : 'in-order'} queues gives the values of one queue`, async (device) => {
      const values = [1, 2, 3, 4];
      const arrays = values.map(filled);
      // Sent before there is a second queue.
      arrays[0].addAssign(arrays[1]);
      values[0] += values[1];
      const queues = [0, 1, 2].map(() => device.createQueue({ outOfOrder }));
      const reads: Promise<void>[] = [];
      let seed = 7;
      const below = (n: number): number => {
        seed = (seed * 48271) % 2147483647;
        return seed % n;
      };
      for (let step = 0; step < 80; step++) {
        const [a, queue, kind] = [below(4), queues[below(3)], below(5)];
        const b = (a + 1 + below(3)) % 4;
        if (kind === 0) {
          reads.push(expectFilled(arrays[a], values[a]));
        } else if (kind === 1) {
          // The buffer goes to the pool while others may still read it, and comes straight back.
          arrays[a].dispose();
          [arrays[a], values[a]] = [filled(step), step];
        } else if (kind === 2) {
          const next = arrays[b].add(1);
          lz.evaluate(next, { queue });
          arrays[a].dispose();
          [arrays[a], values[a]] = [next, values[b] + 1];
        } else {
          queue.run(() => arrays[a].addAssign(arrays[b]));
          values[a] = Math.fround(values[a] + values[b]);
        }
      }
      await Promise.all([...reads, ...arrays.map((x, i) => expectFilled(x, values[i]))]);
      await Promise.all(queues.map((queue) => queue.synchronize()));
    });
  }

  test('large uploads and reads keep their order among kernels, on one queue and on two', async (device) => {
    // Past the size from which a discrete GPU moves data beside its kernels.
    const host = new Float32Array(2 ** 20 + 8);
    const reads: Promise<void>[] = [];
    await lz.evaluate(lz.array(host).add(1)).done;
    for (const count of [1, 2]) {
      const queue = count > 1 ? device.createQueue() : undefined;
      for (let round = 0; round < 4; round++) {
        const x = lz.array(host.fill(10 * count + round));
        const y = x.add(1);
        lz.evaluate(y, { queue });
        reads.push(expectFilled(y, 10 * count + round + 1));
        // The next round overwrites both buffers while this read is under way.
        x.dispose();
        y.dispose();
      }
    }
    await Promise.all(reads);
  });

  test('after orders evaluations that share no array, as their times show', async (device) => {
    const [first, second] = [device.createQueue(), device.createQueue({ outOfOrder: true })];
    const [long, short] = [filled(1), lz.array([1, 2, 3, 4])];
    await lz.evaluate([long.add(1), short.add(1)]).done;
    for (let i = 0; i < 20; i++) first.run(() => long.addAssign(1));
    const [x, y] = [long.add(1), short.add(1)];
    const earlier = lz.evaluate(x, { queue: first, timing: true });
    // An evaluation with nothing to launch passes its own dependencies on.
    const relay = lz.evaluate(short, { after: earlier });
    const later = lz.evaluate(y, { queue: second, after: [relay], timing: true });
    await Promise.all([later.done, earlier.done]);
    await expectFilled(x, 22);
    await expectArray(y, [2, 3, 4, 5]);
    if (!backend.fuses) return;
    const [a, b] = [earlier, later].map(({ kernels }) => kernels[0].timing as lz.Timing);
    expect(a.end).toBeGreaterThanOrEqual(a.start);
    expect(b.start).toBeGreaterThanOrEqual(a.end);
  });

  test('a queue or an evaluation of another device, or anything else, is refused', (device) => {
    const x = lz.array([1]).add(1);
    const elsewhere = lz.array([1], { device: oracle });
    const queue = device.createQueue();
    expectError(() => lz.evaluate(elsewhere, { queue }), lz.DeviceError, 'another device');
    expectError(() => lz.evaluate([x, elsewhere], { queue }), lz.DeviceError, 'one device');
    expectError(() => lz.evaluate(x, { after: lz.evaluate(elsewhere) }), lz.DeviceError, 'done');
    expectError(() => lz.evaluate(x, { queue: 1 as never }), lz.LazuliError, 'createQueue');
    expectError(() => lz.evaluate(x, { after: [x as never] }), lz.LazuliError, 'evaluate returns');
    expectError(() => lz.evaluate(x, { name: 1 as never }), lz.LazuliError, 'string');
    expectError(() => device.createQueue({ inOrder: 1 } as never), lz.LazuliError, 'outOfOrder');
  });

  if (!backend.fuses) return;

  test('name labels the kernels, and recompile compiles them again', async (device) => {
    const x = filled(1);
    await lz.evaluate(x.add(1)).done;
    expect((await counted(device, () => lz.evaluate(x.add(2)))).compiles).toBe(0);
    const y = x.add(3);
    const counts = await counted(device, () => {
      const { kernels } = lz.evaluate(y, { name: 'shift', recompile: true });
      expect(kernels.map(({ name }) => name)).toEqual(['shift']);
    });
    expect(counts).toEqual({ launches: 1, compiles: 1 });
    await expectFilled(y, 4);
  });

  declare('a failure on one queue spoils what another computes from it', (shared) => {
    let failing = false;
    const faulty = altered(shared, {
      prepare: (stage) => (problem) => {
        const plan = (shared.backend as KernelBackend).prepare(stage)(problem);
        if (!failing) return plan;
        const { template, profile, kernel } = plan.launches[0];
        const run = (): never => {
          throw new lz.DeviceError('the injected fault');
        };
        return { scratch: [], launches: [{ template, profile, kernel, run }] };
      },
    });
    return withDevice(faulty, async (device) => {
      const x = filled(1);
      const spoilt = x.add(1);
      failing = true;
      const failed = lz.evaluate(spoilt, { queue: device.createQueue(), name: 'first step' });
      failing = false;
      const [dependent, apart] = [spoilt.add(1), x.add(5)];
      for (const y of [dependent, apart]) lz.evaluate(y, { queue: device.createQueue() });
      await expect(failed.done).rejects.toThrow('first step: the injected fault');
      await expect(dependent.data()).rejects.toThrow('the injected fault');
      await expectFilled(apart, 6);
    });
  });
});
