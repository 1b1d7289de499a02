import * as lz from 'lazuli';
import { expect, test } from 'vitest';

test('JSON.stringify refuses an array rather than losing its values', () => {
  expect(() => JSON.stringify({ x: lz.ones([2]) })).toThrow(/toArray/);
});
