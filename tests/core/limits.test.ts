// Each limit of docs/limits.md that does not depend on a device: input at it works, and past it fails.
import * as lz from 'lazuli';
import { expect, test } from 'vitest';

const many = (count: number, make) => Array.from({ length: count }, (_, i) => make(i));
const nested = (depth: number) => (depth === 0 ? 1 : [nested(depth - 1)]);

const limits = {
  axes: [32, (n) => lz.ones(many(n, () => 1))],
  'nested lists': [32, (n) => lz.array(nested(n))],
  'axes after expandDims': [
    32,
    (n) =>
      lz.expandDims(
        1,
        many(n, (i) => i),
      ),
  ],
  elements: [2 ** 31 - 1, (n) => lz.zeros([n])],
  'an axis beside an empty one': [2 ** 31 - 1, (n) => lz.zeros([0, n])],
  'einsum operands': [64, (n) => lz.einsum(many(n, () => 'i').join(), ...many(n, () => [1, 2]))],
  // The end counts as a token.
  'expr tokens': [1999, (n) => lz.expr(['-'.repeat(n - 1), ''], lz.ones([]))],
  'values in a loop': [
    512,
    (n) =>
      lz.whileLoop(
        (a) => a.lt(1),
        (...all) => all,
        many(n, () => 1),
      ),
  ],
};

test.each(Object.entries(limits))('%s', (_, [most, call]) => {
  lz.scope(() => void call(most));
  expect(() => call(most + 1)).toThrow(lz.LazuliError);
});

test('what would exhaust the JavaScript heap is refused', async () => {
  const long = lz.zeros([2 ** 22 + 1]);
  expect(() => lz.unstack(long)).toThrow('2^22');
  expect(() => lz.arraySplit([1], long.size)).toThrow('2^22');
  for (const shape of [[2 ** 26 + 1], [2 ** 25 + 1, 0], [2 ** 14, 2 ** 14 + 1]])
    await expect(lz.zeros(shape).toArray()).rejects.toThrow('data()');
});

test('routines work on 32 axes', async () => {
  const x = lz.array([1, 2], { shape: many(32, (i) => (i === 0 ? 2 : 1)) });
  const results = [lz.repeat(x, 2, 0), lz.tile(x, 2), lz.sort(x.T), lz.concat([x, x], 31)];
  const values = await Promise.all(results.map(async (y) => (await y.data()).join('')));
  expect(values).toEqual(['1122', '1122', '12', '1122']);
});

test('long lists of arrays need no deep stack', async () => {
  const parts = lz.unstack(lz.arange(20_000));
  expect(await lz.stack(parts).sum().toNumber()).toBe(199_990_000);
});
