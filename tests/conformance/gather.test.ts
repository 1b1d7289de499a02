import * as lz from '@lazuli/core';
import { expectArray, expectAsOracle, expectError } from './support/compare.ts';
import { counted } from './support/devices.ts';
import { expect, topic } from './support/harness.ts';

const ints = (values: lz.Nested<number>) => lz.array(values, { dtype: 'int32' });
const stored = (length: number) => lz.array(Float32Array.from({ length }, (_, i) => i));

topic('gathers', (test, backend) => {
  test('an index outside its axis reads the nearest end of the view', async () => {
    const x = stored(20).slice('5:10');
    const places = ints([0, 4, 2, -1, 5, -(2 ** 31), 2 ** 31 - 1]);
    await expectArray(x.at(places), [5, 9, 7, 5, 9, 5, 9]);
    await expectArray(x.slice('::-2').at(places), [9, 5, 5, 9, 5, 9, 5]);
    await expectArray(x.at(lz.array([2n ** 32n + 1n, -(2n ** 32n) + 1n, 1n])), [9, 5, 6]);
  });

  test('indices broadcast, and each is clamped to its own axis', async () => {
    const x = stored(12).reshape(3, 4).T;
    await expectArray(x.at(ints([[1], [9]]), [-1, 1, 3]), [
      [1, 5, 9],
      [3, 7, 11],
    ]);
    await expectArray(x.at(3, 1), 7);
    expect(x.at(ints([]), 0).shape).toEqual([0]);
  });

  test('every dtype can be gathered', async () => {
    await expectAsOracle(() => {
      const places = ints([6, 0, 3, 3, 1, 5, 2, 9, 4]);
      const values = [0, 1, 2, 127, 0, 5, 100];
      return Object.fromEntries(
        lz.dtypes.map((dtype) => [dtype, lz.array(values, { dtype }).at(places)]),
      );
    });
  });

  test('a gather fuses with its indices and with what reads it', async (device) => {
    const x = stored(1000);
    const total = x.at(lz.arange(1000).mul(3)).add(1).sum();
    const { launches } = await counted(device, () => expectArray(total, 333 * 167 * 3 + 666_334));
    if (backend.fuses) expect(launches).toBe(1);
    await expectAsOracle(() => {
      const rows = stored(50).at(lz.arange(120).reshape(3, 40).remainder(53));
      return { centred: rows.sub(rows.max(1, { keepdims: true })) };
    });
  });

  test('a gather sees its operand as it was, whatever is written', async () => {
    const length = 50_000;
    const x = stored(length);
    x.assign(x.at(lz.arange(length - 1, -1, -1)));
    expect(await x.data()).toEqual(Float32Array.from({ length }, (_, i) => length - 1 - i));

    // A small reader of a large array is given its own copy, with other strides.
    const y = stored(length);
    const early = y.slice('100:70:-10').at([2, 0, 1, 7]);
    y.slice(90).assign(-1);
    await expectArray(early, [80, 100, 90, 80]);

    const z = stored(6);
    z.slice('3:').assign(z.slice(':3').at([2, 9, 0]));
    await expectArray(z, [0, 1, 2, 2, 2, 0]);
  });

  test('bad indices are refused at the call', () => {
    const x = stored(6).reshape(2, 3);
    expectError(() => x.at(0), lz.IndexError, '2 indices');
    expectError(() => x.at(0, 3), lz.IndexError, 'axis 1');
    expectError(() => x.at(-1, 0), lz.IndexError, 'slice');
    expectError(() => x.at(0, stored(2)), lz.DTypeError, 'astype');
    expectError(() => x.at(0, [true]), lz.DTypeError, 'bool');
    expectError(() => x.at([0, 1], [0, 1, 2]), lz.ShapeError, 'broadcast');
    expectError(() => lz.zeros([0]).at([0]), lz.IndexError, 'no elements');
  });
});
