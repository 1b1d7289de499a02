import * as lz from '@lazuli/core';
import { expectArray, expectError, expectValues as same } from './support/compare.ts';
import { counted, withDevice } from './support/devices.ts';
import { expect, topic } from './support/harness.ts';
import { ramp } from './support/inputs.ts';
import { numpy } from './support/numpy.ts';

const ints = (values: lz.HostData, dtype: lz.DType = 'int32') => lz.array(values, { dtype });

topic('indexing', (test, backend) => {
  test('take and takeAlongAxis', async () => {
    await same(lz.take(ramp([3, 4]), ints([2, -1, 0]), 1), numpy`take(ramp(3, 4), [2, -1, 0], 1)`);
    await same(
      lz.takeAlongAxis(ramp([2, 4]), [
        [3, 0],
        [-2, 1],
      ]),
      numpy`take_along_axis(ramp(2, 4), array([[3, 0], [-2, 1]]), -1)`,
    );
    await expect(lz.take(ramp([3, 4]), ints([2, 4, 0]), 1).data()).rejects.toThrow(
      'Index 4 is out of range for an axis of length 4',
    );
  });

  test('indices are checked by the kernel that gathers with them', async () => {
    const count = 5003;
    const host = Int32Array.from({ length: count }, (_, i) => ((i * 7919) % 2000) - 1000);
    const [x, indices] = [ramp([1000]), lz.array(host)];
    const expected = Array.from(host, (index) => (index < 0 ? index + 1000 : index));
    if (backend.templates) {
      const { kernels } = lz.explain(lz.take(x, indices));
      expect(kernels.map(({ template }) => template)).toEqual(['clear', 'elementwise']);
    }
    await expectArray(lz.take(x, indices), expected);

    const step = lz.record(() => {
      const taken = lz.take(x, indices);
      lz.evaluate(taken);
      x.slice(':1').assign(taken.slice(':1'));
    });
    await x.data();
    for (const [at, index] of [
      [0, 1000],
      [count - 1, -1001],
    ]) {
      const bad = lz.array(host.with(at, index));
      await expect(lz.take(x, bad).data()).rejects.toThrow(`Index ${index} is`);
    }
    // Of several, every backend names the same one; and one past the end of a view is not read.
    const several = lz.array(host.with(9, 2000).with(3000, 3000).with(4500, 1000));
    await expect(lz.take(x, several).data()).rejects.toThrow('Index 3000 is');
    await expectArray(lz.take(x, several.slice('4:9')), expected.slice(4, 9));
    indices.slice(4000).assign(1234);
    step.replay();
    await expect(x.data()).rejects.toThrow('Index 1234');
  });

  test('searchsorted', async () => {
    await same(
      lz.searchsorted([1, 2, 2, NaN], [2, 0, NaN, 9]),
      numpy`int32(searchsorted([1, 2, 2, nan], [2, 0, nan, 9]))`,
    );
  });

  test('nonzero, masks and unique', async () => {
    const x = lz.array([3, 0, 5, 3]);
    const mask = lz.array([true, false, true, true]);
    await same((await lz.nonzero(mask))[0], numpy`int32(nonzero([1, 0, 1, 1])[0])`);
    await same(await lz.argwhere(mask), numpy`int32(argwhere([1, 0, 1, 1]))`);
    await same(await lz.maskedSelect(x, mask), numpy`f32([3, 0, 5, 3])[[True, False, True, True]]`);
    await same(await lz.uniqueValues(x), numpy`unique(f32([3, 0, 5, 3]))`);
    await same(await lz.unique(x), numpy`unique(f32([3, 0, 5, 3]))`);
    await same((await lz.uniqueCounts(x)).counts, numpy`int32(unique_counts([3, 0, 5, 3]).counts)`);
    await same((await lz.uniqueAll(x)).indices, numpy`int32(unique_all([3, 0, 5, 3]).indices)`);
    const { inverseIndices } = await lz.uniqueInverse(x);
    await same(inverseIndices, numpy`int32(unique_inverse([3, 0, 5, 3]).inverse_indices)`);
    await expectArray(lz.maskedAssign(x, mask, 1), [1, 0, 1, 1]);
  });

  test('bincount and histogram', async () => {
    const bins = ints([1, 3, 1]);
    await same(lz.bincount(bins, { length: 5 }), numpy`int32(bincount([1, 3, 1], minlength=5))`);
    const { counts } = lz.histogram([0, 1, 1.5, 2, 3], 3);
    await same(counts, numpy`int32(histogram([0, 1, 1.5, 2, 3], 3)[0])`);
  });

  if (!backend.quick) return;

  test('take with indices of any shape and integer dtype', async () => {
    const x = ramp([2, 3, 4]);
    for (const dtype of lz.dtypes.filter((name) => name.includes('int'))) {
      await same(lz.take(x, ints([[2], [0]], dtype), 1), numpy`take(ramp(2, 3, 4), [[2], [0]], 1)`);
    }
    await same(lz.take(x.T, [23, -24, 5]), numpy`take(ramp(2, 3, 4).T, [23, -24, 5])`);
    await same(lz.take(x, -1, 1), numpy`take(ramp(2, 3, 4), -1, 1)`);
    await same(lz.take(x, [], 0), numpy`take(ramp(2, 3, 4), [], 0)`);
    await same(lz.take([0.5, 1.5], ints([1])), numpy`f32([1.5])`);
    await same(
      lz.takeAlongAxis(x, ints([[[1, 0, 2, 2]]]), 1),
      numpy`take_along_axis(ramp(2, 3, 4), array([[[1, 0, 2, 2]]]), 1)`,
    );
  });

  test('a bad host index throws at the call', () => {
    const x = ramp([3]);
    expectError(() => lz.take(x, [0, 3]), lz.IndexError, 'index 3', 'length 3');
    expectError(() => lz.take(x, BigInt64Array.of(-4n)), lz.IndexError, '-4');
    expectError(() => lz.take(x, [0.5]), lz.IndexError, '0.5');
    expectError(() => lz.take(x, x), lz.DTypeError, 'float32');
    expectError(() => lz.take(x, [true]), lz.DTypeError, 'maskedSelect');
    expectError(() => lz.take(ramp([0]), ints([0])), lz.IndexError, 'empty');
    expectError(() => lz.takeAlongAxis(x, [[0]]), lz.ShapeError, 'as many axes');
  });

  test('a bad device index spoils what is computed from it, and nothing else', async () => {
    const x = ramp([3]);
    const indices = ints([0, -4]);
    const bad = lz.take(x, indices);
    indices.assign(0);
    const target = lz.zeros([4]);
    const before = target.add(1);
    target.slice(':2').assign(bad);
    const spoilt = [bad, bad, bad.sum(), lz.sort(bad), target, lz.concat(Array(9).fill(bad))];
    for (const y of spoilt) await expect(y.data()).rejects.toThrow(lz.IndexError);
    expectError(() => bad.dataSync(), lz.IndexError, '-4');
    await expectArray(before, [1, 1, 1, 1]);
    await expectArray(lz.take(x, indices), [0, 0]);
    await expectArray(target.assign(2), [2, 2, 2, 2]);
    for (const huge of [ints([2 ** 32], 'int64'), ints([2 ** 32 - 1], 'uint32')])
      await expect(lz.take(x, huge).data()).rejects.toThrow('2147483647 or more');
    await expect(lz.take(ramp([0, 2]), ints([2]), 1).data()).rejects.toThrow(lz.IndexError);
  });

  test('take is lazy, and its checks stay bounded in a loop that is never read', () =>
    withDevice(backend.open(), async (device) => {
      const [x, total, good, bad] = [ramp([3]), lz.zeros([2]), ints([2, 1]), ints([3, 1])];
      expect((await counted(device, () => lz.take(x, good).dispose())).launches).toBe(0);
      for (let i = 0; i < 300; i++)
        lz.scope(() => total.addAssign(lz.take(x, i === 7 ? bad : good)));
      expect(device.stats().liveBytes).toBeLessThan(200);
      await expect(total.data()).rejects.toThrow('Index 3');
      for (const y of [x, total, good, bad]) y.dispose();
      expect(device.stats().liveBytes).toBe(0);
    }));

  test('searchsorted, for every length and side', async () => {
    for (let length = 0; length < 20; length++) {
      const sorted = Array.from({ length }, (_, i) => i >> 1);
      const values = Array.from({ length: 24 }, (_, i) => i / 2 - 1);
      const count = (below: (a: number, b: number) => boolean) =>
        values.map((value) => sorted.filter((element) => below(element, value)).length);
      await expectArray(
        lz.searchsorted(ints(sorted), values),
        count((a, b) => a < b),
      );
      await expectArray(
        lz.searchsorted(sorted, values, 'right'),
        count((a, b) => a <= b),
      );
    }
    await same(
      lz.searchsorted([NaN, 2, 1], [[NaN], [1]], { side: 'right', sorter: [2, 1, 0] }),
      numpy`int32(searchsorted([nan, 2, 1], [[nan], [1]], 'right', [2, 1, 0]))`,
    );
    await expectArray(
      lz.searchsorted(lz.arange(100_000), ints([99_999, 31_337])),
      [99_999, 31_337],
    );
  });

  test('masks over several axes', async () => {
    const x = ramp([2, 3, 2]);
    const mask = ramp([2, 3]).remainder(4).lt(2);
    await same(
      await lz.argwhere(x.remainder(5).eq(0)),
      numpy`int32(argwhere(ramp(2, 3, 2) % 5 == 0))`,
    );
    await same((await lz.nonzero([0, -0, NaN]))[0], numpy`int32(nonzero([0, -0.0, nan])[0])`);
    await same(
      await lz.argwhere(ramp([9, 99]).remainder(400).eq(7)),
      numpy`int32(argwhere(ramp(9, 99) % 400 == 7))`,
    );
    await same(await lz.argwhere(ramp([2, 0])), numpy`int32(argwhere(ramp(2, 0)))`);
    await same(await lz.maskedSelect(x, mask), numpy`ramp(2, 3, 2)[ramp(2, 3) % 4 < 2]`);
    await same(await lz.maskedSelect(x, x.lt(0)), numpy`ramp(2, 3, 2)[ramp(2, 3, 2) < 0]`);
    await same(
      lz.maskedAssign(x.copy(), mask, ramp([4, 2]).neg()),
      numpy`(lambda x: (x.__setitem__(ramp(2, 3) % 4 < 2, -ramp(4, 2)), x)[1])(ramp(2, 3, 2))`,
    );
    await same(
      lz.maskedAssign(x.copy(), mask, [8, 9]),
      numpy`where((ramp(2, 3) % 4 < 2)[..., None], f32([8, 9]), ramp(2, 3, 2))`,
    );
    for (const rows of [0, 3, 5])
      await expect(lz.maskedAssign(x.copy(), mask, ramp([rows, 2])).data()).rejects.toThrow(
        lz.ShapeError,
      );
    await expect(lz.maskedSelect(x, mask.T)).rejects.toThrow('[3, 2]');
    await expect(lz.maskedSelect(x, [0, 1])).rejects.toThrow(lz.DTypeError);
  });

  test('promised results see the values at the call', async () => {
    const x = ints([2, 0, 2]);
    const promised = [
      lz.maskedSelect(x, x.gt(0)),
      lz.unique(x),
      lz.bincount(x, { weights: x }),
      lz.repeat(x, x),
    ];
    x.assign(1);
    x.dispose();
    const lists = await Promise.all(promised.map(async (y) => (await y).toArray()));
    expect(lists).toEqual([
      [2, 2],
      [0, 2],
      [0n, 0n, 4n],
      [2, 2, 2, 2],
    ]);
  });

  test('unique and its kin', async () => {
    const x = lz.array([
      [3, NaN, 1],
      [3, NaN, 3],
    ]);
    const all = await lz.uniqueAll(x);
    await same(all.values, numpy`unique_all(f32([[3, nan, 1], [3, nan, 3]])).values`);
    await same(all.indices, numpy`int32(unique_all([[3, nan, 1], [3, nan, 3]]).indices)`);
    await same(all.counts, numpy`int32(unique_all([[3, nan, 1], [3, nan, 3]]).counts)`);
    await same(
      all.inverseIndices,
      numpy`int32(unique_all([[3, nan, 1], [3, nan, 3]]).inverse_indices)`,
    );
    await same(await lz.unique(x), numpy`unique(f32([[3, nan, 1], [3, nan, 3]]))`);
    await same(
      (await lz.uniqueCounts([true, false, true])).counts,
      numpy`int32(unique_counts([True, False, True]).counts)`,
    );
    await same(
      (await lz.uniqueInverse([5n, -1n, 5n])).inverseIndices,
      numpy`int32(unique_inverse([5, -1, 5]).inverse_indices)`,
    );
    await same((await lz.uniqueAll(ramp([3, 0]))).inverseIndices, numpy`zeros((3, 0), 'int32')`);
  });

  test('bincount without a length, and with weights', async () => {
    await same(await lz.bincount([1, 3, 1]), numpy`int32(bincount([1, 3, 1]))`);
    await same(await lz.bincount([], { minlength: 2 }), numpy`int32([0, 0])`);
    await same(
      await lz.bincount(ints([1, 3, 1], 'uint8'), { weights: [0.5, 1, 2] }),
      numpy`f32(bincount([1, 3, 1], [0.5, 1, 2]))`,
    );
    await expect(lz.bincount(ints([1, -1]))).rejects.toThrow(lz.IndexError);
    await expect(lz.bincount(ints([1, 2]), { length: 2 }).data()).rejects.toThrow('Index 2');
  });

  test('histogram', async () => {
    const x = ramp([50]).mul(7).remainder(11);
    const auto = lz.histogram(x);
    await same(auto.counts, numpy`int32(histogram(ramp(50) * 7 % 11)[0])`);
    await same(lz.histogram(x, 7).edges, numpy`histogram(ramp(50) * 7 % 11, 7)[1]`, { ulps: 1 });
    await same(
      lz.histogram(x, 3, { range: [2, 8], weights: x }).counts,
      numpy`histogram(ramp(50) * 7 % 11, 3, (2, 8), weights=ramp(50) * 7 % 11)[0]`,
    );
    await same(
      lz.histogram(x, { bins: [0, 1, 5], density: true }).counts,
      numpy`f32(histogram(ramp(50) * 7 % 11, [0, 1, 5], density=True)[0])`,
      { ulps: 2 },
    );
    await same(
      lz.histogram(ints([0, 1, 2]), [0.5, 1.5, 2.5]).counts,
      numpy`int32(histogram([0, 1, 2], [0.5, 1.5, 2.5])[0])`,
    );
    await same(
      lz.histogram(ramp([301]).mul(0.01), 30).counts,
      numpy`int32(histogram(ramp(301) * float32(0.01), 30)[0])`,
    );
    await expect(lz.histogram([1e8, 1e8 + 8]).counts.data()).rejects.toThrow('too narrow');
    await same(lz.histogram([2, 2], 2).edges, numpy`histogram(f32([2, 2]), 2)[1]`);
    await same(lz.histogram([], 2).edges, numpy`histogram(f32([]), 2)[1]`);
    await same(
      lz.histogram([1, NaN], 2, { range: [0, 1] }).counts,
      numpy`int32(histogram([1, nan], 2, (0, 1))[0])`,
    );
    await expect(lz.histogram([1, NaN]).counts.data()).rejects.toThrow('not finite');
    await expect(lz.histogram(x, [0, 2, 1]).counts.data()).rejects.toThrow('rising');
    expectError(() => lz.histogram(x, { range: [1, 0] }), lz.LazuliError, '[1, 0]');
  });
});
