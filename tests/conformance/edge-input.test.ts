import * as lz from '@lazuli/core';
import { expectArray } from './support/compare.ts';
import { expect, topic } from './support/harness.ts';

topic('unusual input', (test) => {
  test('host data may be in shared or resizable memory', async () => {
    const memories = [new ArrayBuffer(16, { maxByteLength: 64 })];
    // A page has shared memory only when it is cross-origin isolated.
    if (globalThis.SharedArrayBuffer) memories.push(new SharedArrayBuffer(16));
    for (const memory of memories) {
      const host = new Float32Array(memory, 4, 3);
      host.set([1, 2, 3]);
      const x = lz.array(host);
      host.fill(0);
      expect([...(await x.data({ out: host }))]).toEqual([1, 2, 3]);
    }
  });

  test('a zero decides a product, though the factors after it overflow', async () => {
    const factors = new Array(3000).fill(1e30).with(0, 2).with(1, 0).with(1000, -1e30);
    const rows = lz.array([factors, factors.with(2000, Infinity)]);
    const totals = factors.map((_, i) => (i === 0 ? 2 : i < 1000 ? 0 : -0));
    await expectArray(lz.cumulativeProd(rows, 1), [totals, totals.slice().fill(NaN, 2000)]);
    await expectArray(rows.prod(1), [-0, NaN]);
  });
});
