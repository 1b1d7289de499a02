import * as lz from '@lazuli/core';
import { expectArray, expectAsOracle, expectError, expectValues } from './support/compare.ts';
import { expect, topic } from './support/harness.ts';
import { digits, hostValues, ramp } from './support/inputs.ts';
import { numpy } from './support/numpy.ts';

topic('writes', (test, backend) => {
  test('assign takes an array, a number or host data, and broadcasts it', async () => {
    const x = ramp([4, 2]);
    x.slice(0).assign(7);
    x.slice(1).assign([8, 9]);
    x.slice('2:').assign(Float32Array.of(1, 2));
    x.slice(3, 1).assign(x.slice(1, 0));
    await expectArray(x, [
      [7, 7],
      [8, 9],
      [1, 2],
      [1, 8],
    ]);
  });

  test('compound assignment', async () => {
    const x = lz.array([8, 16, 24]);
    x.addAssign(lz.array([2, 4, 6]));
    x.subAssign(2);
    x.slice('::2').mulAssign([2, 3]);
    x.divAssign(4);
    await expectArray(x, [4, 4.5, 21]);
  });

  test('assign casts as astype does, and the others refuse to narrow', async () => {
    const x = lz.zeros([3], { dtype: 'uint8' });
    x.assign(lz.array([-1, 2.9, 300]));
    await expectArray(x, [0, 2, 255]);
    const single = ramp([3]);
    const double = ramp([3], 'float64');
    expectError(() => x.addAssign(single), lz.DTypeError, 'float32', 'uint8');
    expectError(() => x.divAssign(2), lz.DTypeError, 'uint8');
    expectError(() => single.mulAssign(double), lz.DTypeError, 'float64', 'float32');
    expectError(() => lz.add(double, 1, { out: single }), lz.DTypeError, 'float64', 'float32');
    double.addAssign(single);
    await expectArray(double, [0, 2, 4]);
  });

  test('out takes the result and is returned', async () => {
    const out = ramp([2, 3]);
    const [top, bottom] = [out.slice(0), out.slice(1, '::-1')];
    expect(lz.add(ramp([3]), 10, { out: top })).toBe(top);
    expect(ramp([3, 2]).sum(1, { out: bottom })).toBe(bottom);
    await expectArray(out, [
      [10, 11, 12],
      [9, 5, 1],
    ]);
  });

  test('a write to an expression that has not run leaves its inputs alone', async () => {
    const x = ramp([3]);
    const [sum, same, cast] = [x.add(1), x.copy(), x.astype('float32')];
    const doubled = sum.mul(2);
    for (const y of [sum, same, cast]) y.slice(0).assign(-5);
    await expectArray(sum, [-5, 2, 3]);
    await expectArray(doubled, [2, 4, 6]);
    await expectArray(x, [0, 1, 2]);
  });

  test('arrays that were assigned from one another stay apart', async () => {
    const [a, b, c] = [ramp([3]), lz.zeros([3]), lz.zeros([3])];
    b.assign(a);
    a.slice(0).assign(7);
    b.slice(1).assign(8);
    await expectArray(a, [7, 1, 2]);
    await expectArray(b, [0, 8, 2]);
    await expectArray(c, [0, 0, 0]);
  });

  test('overlapping operands are read before they are written', async () => {
    const length = 50_001;
    const expectAfter = async (write: (x: lz.NDArray) => void, at: (i: number) => number) => {
      const x = ramp([length], 'int32');
      write(x);
      await expectValues(x, hostValues('int32', [length], at));
    };
    await expectAfter(
      (x) => x.slice('1:').assign(x.slice(':-1')),
      (i) => Math.max(i - 1, 0),
    );
    await expectAfter(
      (x) => x.slice(':-1').addAssign(x.slice('1:')),
      (i) => (i < length - 1 ? 2 * i + 1 : i),
    );
    await expectAfter(
      (x) => x.assign(x.slice('::-1')),
      (i) => length - 1 - i,
    );
    await expectAfter(
      (x) => x.subAssign(x.slice(5)),
      (i) => i - 5,
    );
    await expectAfter(
      (x) => x.subAssign(x.max()),
      (i) => i - length + 1,
    );
    await expectAfter(
      (x) => x.slice('1::2').assign(x.slice(':-1:2')),
      (i) => i - (i % 2),
    );
  });

  test('a reduction or a product may write over its own input', async () => {
    const x = ramp([3, 3]);
    x.sum(0, { out: x.slice(':', 1) });
    await expectArray(x, [
      [0, 9, 2],
      [3, 12, 5],
      [6, 15, 8],
    ]);
    const y = ramp([40, 40]);
    y.slice(':20').addAssign(y.slice('20:', ':2').matmul(y.slice(':2')));
    await expectValues(
      y.slice(':20', 39),
      numpy`(ramp(40, 40)[:20] + ramp(40, 40)[20:, :2] @ ramp(40, 40)[:2])[:, 39]`,
    );
  });

  test('a read sees the values at the time of the call', async () => {
    const x = ramp([3]);
    const reads = [x.toArray(), x.mul(3).toArray(), x.slice(1).item()];
    x.assign(-1);
    reads.push(x.toArray());
    x.addAssign(5);
    expect(await Promise.all(reads)).toEqual([[0, 1, 2], [0, 3, 6], 1, [-1, -1, -1]]);
  });

  test('host data may change as soon as the call returns', async () => {
    const data = Float32Array.of(1, 2, 3);
    const [made, assigned] = [lz.array(data), lz.zeros([3])];
    assigned.assign(data);
    data.fill(0);
    (await made.data()).fill(0);
    await expectArray(made, [1, 2, 3]);
    await expectArray(assigned, [1, 2, 3]);
  });

  test('a write to an empty view changes nothing', async () => {
    const x = ramp([2, 2]);
    x.slice('1:1').assign(9);
    x.slice(':', '2:').addAssign(lz.zeros([0]));
    await expectValues(x, numpy`ramp(2, 2)`);
  });

  for (const dtype of backend.quick
    ? lz.dtypes
    : (['bool', 'int16', 'float32', 'uint64'] as const)) {
    test(`a write into part of a ${dtype} array spares the rest`, () =>
      expectAsOracle(() => {
        const [row, grid] = [digits([1001], dtype), digits([37, 41], dtype)];
        row.slice('3:-3').assign(digits([995], dtype, 1));
        grid.slice('1::3', '::-2').addAssign(digits([21], dtype, 2));
        return { row, grid };
      }));
  }
});
