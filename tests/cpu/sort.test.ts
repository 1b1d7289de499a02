import { cpu } from '@lazuli/backend-cpu';
import * as lz from '@lazuli/core';
import { expect, test } from 'vitest';
import { bytesOf, oracle, wholeNumbers } from './support.ts';

const device = cpu();

/** Every size of network, whole and ragged, and rows that are left to the radix sort. */
const lengths = [1, 2, 3, 4, 5, 8, 13, 16, 17, 32, 33, 64, 100, 129, 256, 300, 1024, 2048, 4097];

test.for(['float32', 'float64', 'int32', 'uint32', 'int64', 'uint64'] as const)(
  'rows of %s sort as the reference does, at every length',
  (dtype) => {
    for (const [i, length] of lengths.entries()) {
      const [own, expected] = [device, oracle].map((on) => {
        const x = wholeNumbers(on, i % 3 ? 1e9 : 3)([Math.ceil(1100 / length), length], dtype);
        return [false, true].map((descending) =>
          Buffer.concat([lz.sort, lz.argsort].map((sort) => bytesOf(sort(x, { descending })))),
        );
      });
      expect(Buffer.concat(own).equals(Buffer.concat(expected)), `length ${length}`).toBe(true);
    }
  },
);

test.for([Float32Array, Float64Array])('zeros and NaNs keep their bits and order: %o', (Floats) => {
  const pool = [0, -0, 1, -1, Infinity, -Infinity, NaN, 2, 3, 4];
  for (const length of lengths) {
    const data = new Floats(wholeNumbers(oracle, 99)([5 * length]).dataSync());
    const words = new Uint32Array(data.buffer);
    const each = Floats.BYTES_PER_ELEMENT / 4;
    for (const [i, value] of data.entries()) {
      data[i] = pool[Math.abs(value) % pool.length];
      if (Number.isNaN(data[i])) words[each * (i + 1) - 1] ^= (i << 31) | i;
    }
    const x = lz.array(data, { shape: [5, length], device });
    for (const descending of [false, true]) {
      const order = lz.argsort(lz.array(data, { shape: [5, length], device: oracle }), {
        descending,
      });
      const positions = order.dataSync();
      const expected = words.map((_, j) => {
        const i = Math.floor(j / each);
        return words[each * (i - (i % length) + positions[i]) + (j % each)];
      });
      const sorted = bytesOf(lz.sort(x, { descending }));
      expect(sorted.equals(Buffer.from(expected.buffer)), `length ${length}`).toBe(true);
      expect(bytesOf(lz.argsort(x, { descending })).equals(bytesOf(order))).toBe(true);
    }
  }
});

test.for([Float32Array, Float64Array])(
  'quantiles of long rows are those of a sort: %o',
  (Floats) => {
    const length = 70_001;
    const rows: ((n: number, i: number) => number)[] = [
      (n) => n / 7,
      // These differ only in their last digits, or not at all.
      (n) => 1 + (n % 999) * (Floats === Float32Array ? 2 ** -23 : 2 ** -52),
      () => -3,
      (n) => [0, -0, -0, 0, 1, -1][Math.abs(n) % 6],
      (n, i) => (i === 9 ? NaN : n),
      (n) => [-Infinity, n, Infinity][Math.abs(n) % 3],
    ];
    const noise = [...wholeNumbers(device, 1e6)([length + 1]).dataSync()] as number[];
    const data = Floats.from(rows.flatMap((row) => noise.map(row)));
    const whole = lz.array(data, { shape: [rows.length, length + 1], device });
    const q = [0.5, 0, 0.499];
    // So many more ranks take a whole sort.
    const more = [...q, 0.1, 0.2, 0.3, 0.4];
    const launches = (x: lz.NDArray) => lz.explain(x).kernels.length;
    for (const x of [whole.slice('1:'), whole.slice(':', '1:'), whole.slice(':', ':30000')]) {
      const [found, sorted] = [q, more].map((shares) => lz.quantile(x, shares, 1));
      expect(launches(found)).not.toBe(launches(sorted));
      expect(found.dataSync()).toEqual(sorted.slice(':3').dataSync());
    }
    const [own, expected] = [device, oracle].map((on) =>
      lz.median(lz.array(data, { shape: whole.shape, device: on }), 1),
    );
    expect(own.dataSync()).toEqual(expected.dataSync());
  },
);
