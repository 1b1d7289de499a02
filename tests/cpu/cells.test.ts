import * as lz from '@lazuli/core';
import { expect, test } from 'vitest';
import { bytesOf, open, oracle, wholeNumbers } from './support.ts';

type Work = (x: (shape: number[]) => lz.NDArray) => lz.NDArray;

/** Enough cells for a kernel of their own, and a count that no group divides. */
const n = 4099;

const workloads: Record<string, Work> = {
  'a shared row': (x) => x([n, 3]).add(x([3])),
  'a value for each cell': (x) => lz.maximum(x([n, 5]), x([n, 1])),
  'cells turned over': (x) =>
    x([n, 3, 4])
      .transpose([0, 2, 1])
      .add(x([n, 4, 3])),
  'planes into cells': (x) => x([n, 3]).add(x([3, n]).T),
  'reversed cells': (x) => x([n, 2]).add(x([n, 4]).slice('::-1', '::-2')),
  'part of long rows': (x) => x([n, 2]).gt(x([n, 21]).slice(':', '5:7')),
  'a batch of cells': (x) => x([3, n, 3]).add(x([3, 1, 3])),
  'products of cells': (x) => x([n, 3, 3]).matmul(x([n, 3, 3])),
  'squares with ragged edges': (x) => x([131, 275]).T.add(x([275, 131])),
};

test.each(Object.keys(workloads))('%s match the reference in every width', (name) => {
  const device = open();
  for (const dtype of ['bool', 'int8', 'int16', 'float32', 'int64'] as const) {
    const [own, expected] = [device, oracle].map((on) => {
      const make = wholeNumbers(on, 2);
      return bytesOf(workloads[name]((shape) => make(shape, dtype)));
    });
    expect(own.equals(expected), dtype).toBe(true);
  }
});

test('cells written in place leave their neighbours alone', () => {
  const [own, expected] = [open(), oracle].map((on) => {
    const make = wholeNumbers(on);
    const x = make([n + 2, 3], 'int8');
    x.slice('1:-1').addAssign(make([3], 'int8'));
    return bytesOf(x);
  });
  expect(own.equals(expected)).toBe(true);
});
