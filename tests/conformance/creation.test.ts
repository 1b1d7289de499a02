import * as lz from '@lazuli/core';
import { dtypeInfo } from '@lazuli/core/backend';
import { expectAll, expectArray, expectError, expectValues } from './support/compare.ts';
import { expect, topic } from './support/harness.ts';
import { digits, hostValues, ramp } from './support/inputs.ts';
import { numpy } from './support/numpy.ts';

topic('creation', (test) => {
  test('from nested lists, typed arrays and scalars', async (device) => {
    const x = lz.array([
      [0, 1, 2],
      [3, 4, 5],
    ]);
    expect([x.shape, x.ndim, x.size]).toEqual([[2, 3], 2, 6]);
    expect(x.device).toBe(device);
    expect(x).toBeInstanceOf(lz.NDArray);
    await expectValues(x, numpy`ramp(2, 3)`);
    await expectValues(
      lz.array(Int8Array.of(9, 0, 1, 2, 3).subarray(1), { shape: [2, 2] }),
      numpy`ramp(2, 2, dtype='int8')`,
    );
    await expectValues(lz.array([[], []]), numpy`ramp(2, 0)`);
    await expectArray(lz.array(2.5), 2.5);
    await expectArray(lz.scalar(7n, 'uint64'), 7n);
  });

  test('zeros, ones, full and empty in every dtype', async () => {
    const each = <T>(make: (dtype: lz.DType) => T) =>
      Object.fromEntries(lz.dtypes.map((dtype) => [dtype, make(dtype)]));
    const filled = (value: number) => each((dtype) => hostValues(dtype, [3, 5], () => value));
    await expectAll(
      each((dtype) => lz.zeros([3, 5], { dtype })),
      filled(0),
    );
    await expectAll(
      each((dtype) => lz.ones([3, 5], { dtype })),
      filled(1),
    );
    await expectValues(lz.full([2, 2], -0), numpy`full((2, 2), -0.0, 'float32')`);
    const blank = lz.empty([2, 3], { dtype: 'int16' });
    blank.assign(4);
    await expectValues(blank, numpy`full((2, 3), 4, 'int16')`);
  });

  test('eye', async () => {
    await expectValues(lz.eye(3), numpy`eye(3, dtype='float32')`);
    await expectValues(lz.eye(2, 4, { dtype: 'int32' }), numpy`eye(2, 4, dtype='int32')`);
    await expectValues(lz.eye(0), numpy`eye(0, dtype='float32')`);
  });

  test('arange', async () => {
    await expectValues(lz.arange(5), numpy`arange(5, dtype='int32')`);
    await expectValues(lz.arange(10, -3, -4), numpy`arange(10, -3, -4, dtype='int32')`);
    await expectValues(lz.arange(3, 3), numpy`arange(3, 3, dtype='int32')`);
    await expectValues(lz.arange(0, 1, 0.3, { dtype: 'float64' }), numpy`arange(0, 1, 0.3)`);
    await expectValues(
      lz.arange(2 ** 40, 2 ** 40 + 3, 1, { dtype: 'int64' }),
      numpy`arange(2**40, 2**40 + 3)`,
    );
    expectError(() => lz.arange(0, 1, 0.25), lz.DTypeError, 'float');
    expectError(() => lz.arange(0, 5, 0), lz.LazuliError, 'step');
  });

  test('linspace hits both ends exactly', async () => {
    const x = lz.linspace(0.1, 0.7, 50);
    await expectValues(x, numpy`linspace(0.1, 0.7, 50, dtype='float32')`, { ulps: 2 });
    await expectArray(x.slice('::49'), [Math.fround(0.1), Math.fround(0.7)]);
    await expectValues(lz.linspace(2, 3, 1), numpy`linspace(2, 3, 1, dtype='float32')`);
  });
});

topic('reads', (test, backend) => {
  test('each dtype comes back in its own typed array', async () => {
    for (const dtype of lz.dtypes) {
      const data = await digits([7], dtype).data();
      expect(data).toBeInstanceOf(dtypeInfo[dtype].array);
      await expectValues(lz.array(data, { dtype }).slice('3:'), {
        dtype,
        shape: [4],
        data: data.slice(3),
      });
    }
  });

  test('64-bit integers read as bigint, and bool as boolean', async () => {
    await expectArray(lz.array([[true], [false]]), [[true], [false]]);
    expect(await lz.array([true]).item()).toBe(true);
    expect(await lz.array([2n ** 62n + 1n]).item()).toBe(2n ** 62n + 1n);
  });

  test('toNumber never changes a value', async () => {
    expect(await lz.array([5n]).toNumber()).toBe(5);
    expect(await lz.array(true).toNumber()).toBe(1);
    await expect(async () => lz.array([2n ** 62n + 1n]).toNumber()).rejects.toThrow(lz.DTypeError);
  });

  test('item takes exactly one element', async () => {
    expect(await ramp([1, 1]).item()).toBe(0);
    await expect(async () => ramp([2]).item()).rejects.toThrow(lz.ShapeError);
    await expect(async () => ramp([0]).item()).rejects.toThrow(lz.ShapeError);
  });

  test("data fills the caller's array, and nothing around it", async () => {
    const whole = new Float32Array(5).fill(9);
    const out = whole.subarray(1, 4);
    expect(await ramp([3]).data({ out })).toBe(out);
    expect([...whole]).toEqual([9, 0, 1, 2, 9]);
    await expect(async () => ramp([4]).data({ out })).rejects.toThrow(lz.ShapeError);
    await expect(async () => ramp([3], 'int32').data({ out })).rejects.toThrow(lz.DTypeError);
  });

  test(backend.syncReads ? 'synchronous reads' : 'synchronous reads are refused', async () => {
    const x = ramp([3]).mul(7).sub(1);
    if (!backend.syncReads) {
      expectError(() => x.dataSync(), lz.DeviceError, 'await');
      expectError(() => x.slice(0).itemSync(), lz.DeviceError, 'await');
      return;
    }
    const earlier = x.toArray();
    expect([...x.dataSync()]).toEqual([-1, 6, 13]);
    expect(x.slice(2).itemSync()).toBe(13);
    expect(await earlier).toEqual([-1, 6, 13]);
  });
});
