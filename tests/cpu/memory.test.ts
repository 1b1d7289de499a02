import * as lz from '@lazuli/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Heap } from '../../packages/backend-cpu/src/runtime/heap.ts';
import { open } from './support.ts';

const GiB = 2 ** 30;

test('3 GiB of live arrays give right values, and the device outlives its limit', () => {
  const device = open();
  const length = GiB / 4;
  // Intermediates are made in a function of their own, whose frame does not outlive them.
  const stored = (make) => {
    const x = make();
    lz.evaluate(x);
    return x;
  };
  // The second straddles 2 GiB, where an address turns negative, and the third lies above it.
  const first = stored(() => lz.arange(length, { device }));
  const second = stored(() => first.slice('::-1').add(1));
  const third = stored(() => first.add(second.mul(2)));
  expect(device.stats().liveBytes).toBe(3 * GiB);
  const check = () => {
    expect([...third.slice('-2:').dataSync()]).toEqual([length + 2, length + 1]);
    expect(
      third
        .add(first)
        .eq(2 * length)
        .sum()
        .itemSync(),
    ).toBe(length);
    expect(second.argmin().itemSync()).toBe(length - 1);
    const corner = third.reshape([-1, 64]).slice('-64:').sub(length);
    lz.evaluate(corner);
    expect(corner.T.matmul(lz.eye(64, 64, { dtype: 'int32', device })).dataSync()).toEqual(
      corner.T.dataSync(),
    );
  };
  check();

  expect(() => stored(() => third.add(1))).toThrow(lz.OutOfMemoryError);
  check();
  second.dispose();
  expect(
    stored(() => third.add(1))
      .slice(0)
      .itemSync(),
  ).toBe(2 * length + 1);
});

test.for([1, 2])('arrays survive the growth of memory, on %i threads', (threads) => {
  const device = open({ threads });
  const arrays = [1, 2, 3, 4].map((i) => {
    const x = lz.full([i * 3_000_000], i, { dtype: 'int32', device });
    lz.evaluate(x);
    return x;
  });
  expect(arrays.map((x) => x.sum().itemSync())).toEqual(
    [3n, 12n, 27n, 48n].map((sum) => sum * 1_000_000n),
  );
});

test('freed memory is reused, whatever its size was', () => {
  const device = open();
  const address = (bytes) => {
    const block = device.backend.allocate(bytes) as { address: number };
    device.backend.free(block);
    return block.address;
  };
  // Without reuse, these would pass the end of memory many times over.
  const addresses = Array.from({ length: 40 }, (_, i) => address(GiB + 64 * i));
  expect(new Set(addresses).size).toBe(1);
});

test('blocks never overlap, and gaps merge back into one', async () => {
  const step = fc.record({
    lines: fc.integer({ min: 1, max: 9 }),
    frees: fc.option(fc.nat(), { freq: 2 }),
  });
  const property = fc.property(fc.array(step, { minLength: 60, maxLength: 120 }), (steps) => {
    const heap = new Heap(64, false);
    const live = [];
    for (const { lines, frees } of steps) {
      if (frees !== null && live.length > 0) heap.free(live.splice(frees % live.length, 1)[0]);
      const { address, bytes } = heap.allocate(64 * lines);
      const apart = (other) =>
        address + bytes <= other.address || other.address + other.bytes <= address;
      expect(live.every(apart)).toBe(true);
      live.push({ address, bytes });
    }
    for (const block of live) heap.free(block);
    expect(heap.allocate(2 ** 20).address).toBe(64);
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});
