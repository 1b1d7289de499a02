import * as lz from '@lazuli/core';
import { expectArray, expectError, expectValues as same } from './support/compare.ts';
import { counted } from './support/devices.ts';
import { expect, topic } from './support/harness.ts';
import { ramp } from './support/inputs.ts';
import { numpy } from './support/numpy.ts';

topic('shaping', (test, backend) => {
  test('moving, adding and dropping axes', async () => {
    const x = ramp([2, 3, 4]);
    await same(lz.permuteDims(x, [1, 2, 0]), numpy`permute_dims(ramp(2, 3, 4), (1, 2, 0))`);
    await same(lz.moveaxis(x, [0, 1], [-1, 0]), numpy`moveaxis(ramp(2, 3, 4), (0, 1), (-1, 0))`);
    await same(lz.swapaxes(x, 0, -1), numpy`swapaxes(ramp(2, 3, 4), 0, -1)`);
    await same(lz.matrixTranspose(x), numpy`ramp(2, 3, 4).mT`);
    await same(lz.expandDims(x, [-1, 1]), numpy`expand_dims(ramp(2, 3, 4), (-1, 1))`);
    await same(lz.squeeze(ramp([1, 3, 1])), numpy`squeeze(ramp(1, 3, 1))`);
    await same(lz.squeeze(ramp([1, 3, 1]), { axis: -1 }), numpy`squeeze(ramp(1, 3, 1), -1)`);
    await same(lz.flip(x), numpy`flip(ramp(2, 3, 4))`);
    await same(lz.ravel(x.mT), numpy`ravel(ramp(2, 3, 4).mT)`);
    await same(lz.unstack(x, -1)[2], numpy`unstack(ramp(2, 3, 4), axis=-1)[2]`);
    await same(lz.split(ramp([6]), 3)[1], numpy`split(ramp(6), 3)[1]`);
    await same(lz.split(ramp([6]), [4, 2, -1])[1], numpy`split(ramp(6), [4, 2, -1])[1]`);
    await same(lz.split(ramp([6]), [4, 2, -1])[2], numpy`split(ramp(6), [4, 2, -1])[2]`);
    await same(lz.arraySplit(ramp([8]), 3)[2], numpy`array_split(ramp(8), 3)[2]`);
    await same(lz.diagonal(ramp([3, 5]), 1), numpy`diagonal(ramp(3, 5), 1)`);
    const [, row] = lz.broadcastArrays(ramp([2, 1]), ramp([3]));
    await same(row, numpy`broadcast_arrays(ramp(2, 1), ramp(3))[1]`);
    expect(lz.broadcastShapes([2, 1], 3, [4, 1, 1])).toEqual([4, 2, 3]);
  });

  test('sliding windows', async () => {
    const windows = lz.slidingWindowView(ramp([4, 5]), [2, 3]);
    await same(windows, numpy`lib.stride_tricks.sliding_window_view(ramp(4, 5), (2, 3))`);
    expectError(() => windows.slice(0, 0).assign(1), lz.ShapeError, 'read-only');
    const rows = lz.slidingWindowView(ramp([12]), 6);
    await same(
      rows.matmul(rows.T),
      numpy`(lambda w: w @ w.T)(lib.stride_tricks.sliding_window_view(ramp(12), 6))`,
    );
  });

  test('windows of a reduction that has not run leave all of it right', async () => {
    const x = ramp([4, 32]);
    const sums = x.sum(1);
    const picked = (y: lz.NDArray) => lz.slidingWindowView(y.slice(':3'), 2, 0);
    await picked(x).transpose(0, 2, 1).sub(picked(sums).slice('...', null)).data();
    await same(sums, numpy`ramp(4, 32).sum(1)`);
  });

  test('arrays like others', async () => {
    const x = ramp([2, 3]);
    await same(lz.zerosLike(x), numpy`zeros_like(ramp(2, 3))`);
    await same(lz.emptyLike(x), numpy`zeros_like(ramp(2, 3))`);
    await same(lz.onesLike(x, { shape: [4] }), numpy`ones_like(ramp(2, 3), shape=4)`);
    await same(lz.fullLike(x, 2.5), numpy`full_like(ramp(2, 3), 2.5)`);
    await same(lz.asarray([1, 2]), numpy`f32([1, 2])`);
    expect(lz.asarray(x) === x && lz.asarray(x, { copy: true }) !== x).toBe(true);
    await same(lz.meshgrid(ramp([2]), ramp([3]))[0], numpy`meshgrid(ramp(2), ramp(3))[0]`);
    await same(lz.tril(ramp([3, 4]), 1), numpy`tril(ramp(3, 4), 1)`);
    await same(lz.triu(ramp([3, 4]), { k: -1 }), numpy`triu(ramp(3, 4), -1)`);
    await same(lz.diag([1, 2, 3], -1), numpy`diag(f32([1, 2, 3]), -1)`);
  });

  test('joining', async () => {
    const [a, b] = [ramp([2, 3]), ramp([3, 3])];
    await same(lz.concat([a, b]), numpy`concat([ramp(2, 3), ramp(3, 3)])`);
    await same(lz.vstack([a, b]), numpy`concat([ramp(2, 3), ramp(3, 3)])`);
    const rows = [...lz.unstack(a), ...lz.unstack(b)];
    await same(lz.stack(rows), numpy`concat([ramp(2, 3), ramp(3, 3)])`);
    await same(lz.hstack(rows), numpy`concat([ramp(2, 3), ramp(3, 3)], None)`);
  });

  test('roll, repeat and pad', async () => {
    const x = ramp([3, 4]);
    await same(lz.roll(x, [1, -5], [0, 1]), numpy`roll(ramp(3, 4), (1, -5), (0, 1))`);
    await same(lz.repeat(x, 2), numpy`repeat(ramp(3, 4), 2)`);
    await same(
      lz.pad(x, [1, 2], { constantValues: 7 }),
      numpy`pad(ramp(3, 4), (1, 2), constant_values=7)`,
    );
  });

  if (!backend.quick) return;

  test('views write through to the original', async () => {
    const x = lz.zeros([2, 3]);
    lz.flip(x).slice(0, 0).assign(1);
    lz.split(x, 3, 1)[0].addAssign(2);
    lz.unstack(lz.moveaxis(lz.expandDims(x), 0, 2))[0].addAssign(10);
    x.mT.slice(1, 1).assign(5);
    await expectArray(x, [
      [12, 10, 10],
      [2, 5, 1],
    ]);
    lz.einsum('ii->i', x.slice(':', ':2')).assign(0);
    await expectArray(x, [
      [0, 10, 10],
      [2, 0, 1],
    ]);
    expectError(() => lz.flip(lz.diag(x)).assign(0), lz.ShapeError, 'read-only');
  });

  test('an empty array can be written, whichever axis is empty', () => {
    expect(lz.zeros([3, 0]).assign(1).shape).toEqual([3, 0]);
  });

  test('routines work inside a traced function', async () => {
    const smooth = lz.gufunc('(n)->(n)', (row) => {
      const padded = lz.concat([row.slice(':1'), ...lz.split(row.mul(2), 4), row.slice('-1:')]);
      return lz.slidingWindowView(padded, 3).sum(1);
    });
    await expectArray(smooth(ramp([2, 4])), [
      [2, 6, 12, 13],
      [22, 30, 36, 33],
    ]);
  });

  test('windows see later writes, and their results do not', async () => {
    const x = ramp([6]).add(1);
    const windows = lz.slidingWindowView(x, 3);
    const sums = windows.sum(1);
    x.slice('1:5').assign(windows.max(1));
    await expectArray(sums, [6, 9, 12, 15]);
    await expectArray(windows.slice(0), [1, 3, 4]);
  });

  test('more shapes and options', async () => {
    const x = ramp([2, 3, 4]);
    await same(lz.flip(x, 1), numpy`flip(ramp(2, 3, 4), 1)`);
    await same(
      lz.diagonal(x, -1, { axis1: 2, axis2: 0 }),
      numpy`diagonal(ramp(2, 3, 4), -1, 2, 0)`,
    );
    await same(lz.diag(ramp([2, 3]), 5), numpy`diag(ramp(2, 3), 5)`);
    await same(lz.diag(ramp([2], 'int64'), 2), numpy`diag(ramp(2, dtype='int64'), 2)`);
    await same(lz.diag(ramp([0]), 2), numpy`diag(ramp(0), 2)`);
    await same(lz.tril(x.gt(3)), numpy`tril(ramp(2, 3, 4) > 3)`);
    await same(lz.triu([1, NaN, 3]), numpy`triu(f32([1, nan, 3]))`);
    await same(
      lz.slidingWindowView(ramp([2, 5]), [2, 3], [1, 1]),
      numpy`lib.stride_tricks.sliding_window_view(ramp(2, 5), (2, 3), (1, 1))`,
    );
    const vectors = [ramp([2]), ramp([3], 'int8'), ramp([4])] as const;
    await same(
      lz.meshgrid(...vectors)[1],
      numpy`meshgrid(ramp(2), ramp(3, dtype='int8'), ramp(4))[1]`,
    );
    await same(
      lz.meshgrid(...vectors, { indexing: 'ij', sparse: true })[0],
      numpy`meshgrid(ramp(2), ramp(3), ramp(4), indexing='ij', sparse=True)[0]`,
    );
    await same(lz.fullLike(x.slice(0, 0), 2.9, { dtype: 'int8' }), numpy`full(4, 2, 'int8')`);
    await same(lz.roll(x, 5), numpy`roll(ramp(2, 3, 4), 5)`);
    await same(lz.roll(x.T, [1, 2], 0), numpy`roll(ramp(2, 3, 4).T, (1, 2), 0)`);
    await same(lz.roll(ramp([0, 2]), 1, [0, 1]), numpy`roll(ramp(0, 2), 1, (0, 1))`);
    await same(lz.repeat(x, 2, -2), numpy`repeat(ramp(2, 3, 4), 2, -2)`);
    await same(lz.repeat(x, [2, 0, 1], 1), numpy`repeat(ramp(2, 3, 4), [2, 0, 1], 1)`);
    const counts = lz.array([2, 0, 1], { dtype: 'uint8' });
    await same(await lz.repeat(x, counts, 1), numpy`repeat(ramp(2, 3, 4), [2, 0, 1], 1)`);
  });

  test('every mode of pad, wider than the array too', async () => {
    const x = ramp([2, 3], 'int16');
    const widths = [
      [1, 3],
      [7, 2],
    ];
    await same(
      lz.pad(x, widths, 'edge'),
      numpy`pad(ramp(2, 3, dtype='int16'), [[1, 3], [7, 2]], 'edge')`,
    );
    await same(
      lz.pad(x, widths, 'wrap'),
      numpy`pad(ramp(2, 3, dtype='int16'), [[1, 3], [7, 2]], 'wrap')`,
    );
    await same(
      lz.pad(x, widths, 'reflect'),
      numpy`pad(ramp(2, 3, dtype='int16'), [[1, 3], [7, 2]], 'reflect')`,
    );
    await same(
      lz.pad(x, widths, 'symmetric'),
      numpy`pad(ramp(2, 3, dtype='int16'), [[1, 3], [7, 2]], 'symmetric')`,
    );
    await same(
      lz.pad(x, 1, {
        constantValues: [
          [7, 8],
          [9, 10],
        ],
      }),
      numpy`pad(ramp(2, 3, dtype='int16'), 1, constant_values=[[7, 8], [9, 10]])`,
    );
    await same(lz.pad(ramp([0, 2]), 1), numpy`pad(ramp(0, 2), 1)`);
    await same(lz.pad(ramp([1]), 2, 'reflect'), numpy`pad(ramp(1), 2, 'reflect')`);
  });

  test('joins promote, and skip empty parts', async () => {
    const [bytes, signed] = [ramp([2, 2], 'uint8'), ramp([2, 1], 'int8')];
    await same(
      lz.concat([bytes, ramp([2, 0], 'int32'), signed], -1),
      numpy`concat([ramp(2, 2, dtype='uint8'), ramp(2, 0, dtype='int32'), ramp(2, 1, dtype='int8')], -1)`,
    );
    await same(
      lz.concat([ramp([2, 2]).T, [9]], null),
      numpy`concat([ramp(2, 2).T, f32([9])], None)`,
    );
    await same(lz.stack([ramp([3]), ramp([3]).neg()], -1), numpy`stack([ramp(3), -ramp(3)], -1)`);
    await same(lz.stack([1, 2]), numpy`f32([1, 2])`);
    await same(
      lz.concat(
        [1, 2, 3, 4, 5].map((n) => ramp([2, n], 'uint8').add(n)),
        1,
      ),
      numpy`concat([ramp(2, n, dtype='uint8') + n for n in range(1, 6)], 1)`,
    );
  });

  test('a join takes one launch for each part, or none', async (device) => {
    const x = ramp([3]);
    const parts = Array.from({ length: 600 }, (_, i) => x.add(3 * i));
    const many = await counted(device, async () => {
      expect(await lz.concat(parts).data()).toEqual(await ramp([1800]).data());
    });
    const few = await counted(device, () => lz.concat([x, x]).mul(2).data());
    if (backend.fuses) expect([many.launches, few.launches]).toEqual([600, 1]);
  });

  test('bad arguments', async () => {
    const x = ramp([2, 3]);
    expectError(() => lz.concat([]), lz.ShapeError, 'at least one');
    expectError(() => lz.concat(x as never), lz.LazuliError, 'list of arrays');
    expectError(() => lz.concat([x, x.T]), lz.ShapeError, 'array 1', '[3, 2]');
    expectError(() => lz.stack([x, x.T]), lz.ShapeError, 'stack', '[3, 2]');
    expectError(() => lz.squeeze(x, 0), lz.ShapeError, 'length 1');
    expectError(() => lz.split(x, 2, 1), lz.ShapeError, 'arraySplit');
    expectError(() => lz.moveaxis(x, [0, 1], 0), lz.ShapeError, 'differ');
    expectError(() => lz.slidingWindowView(x, 4, 1), lz.ShapeError, 'does not fit');
    expectError(
      () => lz.slidingWindowView(lz.zeros([2 ** 20]), 2 ** 19),
      lz.ShapeError,
      'too large',
    );
    expectError(() => ramp([3]).mT, lz.ShapeError, '[3]');
    expectError(() => lz.pad(x, -1), lz.ShapeError, '-1');
    expectError(() => lz.pad(x, 1, 'mean' as never), lz.LazuliError, 'reflect');
    expectError(() => lz.pad(ramp([0]), 1, 'edge'), lz.ShapeError, 'empty');
    expectError(() => lz.repeat(x, [1, 2], 1), lz.ShapeError, 'length of 3');
    expectError(() => lz.roll(x, 0.5), lz.ShapeError, '0.5');
    expectError(() => lz.flip(x, { axes: 0 } as never), lz.LazuliError, 'axes');
    expectError(() => lz.asarray(x, { dtype: 'int8', copy: false }), lz.LazuliError, 'copy');
    await expect(lz.repeat(x, lz.arange(-1, 2), 1)).rejects.toThrow('negative');
  });
});
