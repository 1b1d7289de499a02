import * as lz from '@lazuli/core';
import type { KernelBackend } from '@lazuli/core/backend';
import { expectArray, expectError } from './support/compare.ts';
import { altered, counted, withDevice } from './support/devices.ts';
import { expect, topic } from './support/harness.ts';

topic('record and replay', (test, backend) => {
  test("a replay reads the inputs' current contents, and freezes numbers and host data", async () => {
    const x = lz.array([1, 2, 3, 4]);
    // Neither of these has a buffer yet.
    const [total, scale] = [lz.zeros([4]), lz.array([1, 1, 1, 1]).add(1)];
    const host = Float32Array.of(0, 0, 0, 100);
    let extra = 1;
    const { replay } = lz.record(() => void total.addAssign(x.mul(scale).add(extra).add(host)));
    await expectArray(total, [3, 5, 7, 109]);
    extra = 50;
    host.fill(9);
    x.assign([10, 20, 30, 40]);
    scale.assign(3);
    replay();
    await expectArray(total, [34, 66, 98, 330]);
  });

  test('a replay is a write: unevaluated readers and reads under way keep their values', async () => {
    const x = lz.array([1, 2, 3, 4]);
    const before = x.add(10);
    let inside = x;
    const { replay } = lz.record(() => {
      inside = x.add(20);
      x.assign(x.add(1).add(1));
    });
    const [between, read] = [x.add(30), x.toArray()];
    // More readers than a version lists.
    const many = Array.from({ length: 300 }, (_, i) => x.add(i));
    replay();
    const last = x.add(40);
    replay();
    await expectArray(x, [7, 8, 9, 10]);
    await expectArray(before, [11, 12, 13, 14]);
    await expectArray(inside, [21, 22, 23, 24]);
    await expectArray(between, [33, 34, 35, 36]);
    await expectArray(many[299], [302, 303, 304, 305]);
    await expectArray(last, [45, 46, 47, 48]);
    expect(await read).toEqual([3, 4, 5, 6]);
  });

  test('overlapping writes and swaps replay as they first ran', async () => {
    const [a, b] = [lz.array([1, 2, 3, 4]), lz.array([5, 6, 7, 8])];
    const { replay } = lz.record(() => {
      const old = a.copy();
      a.assign(b);
      b.assign(old);
      b.assign(b.slice('::-1'));
      a.slice('1:').assign(a.slice(':-1'));
    });
    replay();
    replay();
    await expectArray(a, [7, 7, 6, 5]);
    await expectArray(b, [2, 3, 4, 4]);
  });

  test('a product that reads its own target replays', async () => {
    const m = lz.array([1, 1, 0, 1], { shape: [2, 2] });
    const { replay } = lz.record(() => void m.assign(m.matmul(m)));
    replay();
    replay();
    await expectArray(m.reshape(4), [1, 8, 0, 1]);
  });

  test('returned and evaluated arrays are written again', async () => {
    const x = lz.array([1, 2, 3, 4]);
    let shifted = x;
    const { replay, result } = lz.record(() => {
      shifted = x.add(1);
      lz.evaluate(shifted);
      return { sum: shifted.sum() };
    });
    const earlier = result.sum.copy();
    x.assign(0);
    replay();
    await expectArray(shifted, [1, 1, 1, 1]);
    expect([await earlier.item(), await result.sum.item()]).toEqual([14, 4]);
  });

  test('random draws advance as they would in a loop', async () => {
    const [recorded, plain] = [lz.random.generator(5), lz.random.generator(5)];
    const { replay, result } = lz.record(() => recorded.uniform([8]));
    for (let i = 0; i < 3; i++) {
      if (i > 0) replay();
      await expectArray(result, await plain.uniform([8]).toArray());
    }
    await expectArray(recorded.uniform([8]), await plain.uniform([8]).toArray());
  });

  test('a replay with a disposed input, or of a disposed recording, is an error', async () => {
    const [x, y] = [lz.array([1, 2, 3, 4]), lz.array([1, 1, 1, 1])];
    const recording = lz.record(() => void x.addAssign(y.reshape(4)));
    y.dispose();
    expectError(recording.replay, lz.DisposedError, 'shape [4]');
    recording.dispose();
    expectError(recording.replay, lz.DisposedError, 'recording was disposed');
    await expectArray(x, [2, 3, 4, 5]);
  });

  test('what cannot be replayed is refused', async () => {
    let x = lz.array([1, 2, 3, 4]);
    const { replay } = lz.record(() => void x.addAssign(1));
    let read: Promise<unknown> | undefined;
    lz.record(() => {
      read = x.addAssign(1).data();
    });
    await expect(read).rejects.toThrow('a read cannot be replayed');
    expectError(() => lz.record(replay), lz.LazuliError, 'a replay cannot');
    expectError(() => lz.record(() => lz.record(() => {})), lz.LazuliError, 'another recording');
    expectError(() => lz.record(async () => {}), lz.LazuliError, 'async');
    const rebind = (): void => {
      x = x.add(1);
    };
    expectError(() => lz.record(rebind), lz.LazuliError, 'changed no array', 'assign');
    await expectArray(x, [4, 5, 6, 7]);
  });

  if (backend.quick) {
    test('random steps give the same values replayed as called', async () => {
      type Vector = lz.NDArray<'int32'>;
      const moves: ((a: Vector, b: Vector, lazy: Vector[]) => unknown)[] = [
        (a, b) => a.addAssign(b),
        (a, b) => a.assign(a.mul(3).sub(b)),
        (a, b) => a.assign(b.slice('::-1').add(a)),
        (a, b) => a.assign(a.sub(b.max())),
        (a, b) => a.slice('1:').assign(b.slice(':-1').add(1)),
        (a, b) => a.slice(2).assign(b.sum()),
        (a, b) => a.assign(lz.cumulativeSum(b).astype('int32').add(a)),
        (a, b) => a.assign(lz.take(b, lz.bitwiseAnd(a, 3))),
        (a, b, lazy) => lazy.push(a.add(b)),
        (a, _, lazy) => a.addAssign(lazy.pop() ?? 1),
        (a, b, lazy) => lazy.push(a.copy().addAssign(b)),
      ];
      let seed = 11;
      const below = (n: number): number => {
        seed = (seed * 48271) % 2147483647;
        return seed % n;
      };
      for (let program = 0; program < 40; program++) {
        const picks = Array.from({ length: 8 }, () => [below(moves.length), below(3), below(3)]);
        const outcome = (replayed: boolean): Promise<unknown> => {
          const state = [1, 5, 9].map((first) => lz.arange(first, first + 4));
          const seen = state.map((x) => x.add(1));
          const step = (): void => {
            const lazy: Vector[] = [];
            for (const [move, a, b] of picks) moves[move](state[a], state[b], lazy);
            state[0].addAssign(1);
          };
          const again = replayed ? lz.record(step).replay : step;
          if (!replayed) step();
          for (let round = 0; round < 3; round++) {
            seen.push(state[round].add(1));
            state[round].assign(state[round].slice('::-1'));
            again();
          }
          return Promise.all([...state, ...seen].map((x) => x.toArray()));
        };
        expect(await outcome(true), JSON.stringify(picks)).toEqual(await outcome(false));
      }
    });

    test('an index that was out of range in one replay is not hidden by the next', async () => {
      const [table, total] = [lz.array([10, 20, 30]), lz.zeros([2])];
      const indices = lz.array(Int32Array.of(0, 2));
      const step = (): void => void total.addAssign(lz.take(table, indices));
      for (let i = 0; i < 10; i++) step();
      const { replay } = lz.record(step);
      replay();
      await expectArray(total, [120, 360]);
      for (const last of [7, 1]) {
        indices.assign([0, last]);
        replay();
      }
      await expect(total.data()).rejects.toThrow('Index 7 is out of range');
    });
  }

  if (!backend.fuses) return;

  test('a replay plans and allocates nothing, and dispose frees its temporaries', (shared) => {
    let plans = 0;
    const counting = altered(shared, {
      prepare(stage) {
        const prepared = (shared.backend as KernelBackend).prepare(stage);
        return (problem) => {
          plans++;
          return prepared(problem);
        };
      },
    });
    return withDevice(counting, async (device) => {
      const x = lz.array([1, 2, 3, 4]);
      const recording = lz.record(() => {
        for (let i = 0; i < 3; i++) lz.scope(() => void x.assign(x.slice('::-1')));
        lz.scope(() => void x.assign(x.add(1).add(1)));
      });
      await device.synchronize();
      // The three reversals share one temporary.
      expect(device.stats().liveBytes).toBe(32);
      plans = 0;
      const queue = device.createQueue();
      const counts = await counted(device, () => queue.run(recording.replay));
      expect({ plans, ...counts }).toEqual({ plans: 0, launches: 7, compiles: 0 });
      expect(device.stats().liveBytes).toBe(32);
      recording.dispose();
      expect(device.stats().liveBytes).toBe(16);
      await expectArray(x, [5, 6, 7, 8]);
    });
  });
});
