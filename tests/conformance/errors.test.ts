import * as lz from '@lazuli/core';
import { expectArray, expectError } from './support/compare.ts';
import { expect, topic } from './support/harness.ts';
import { ramp } from './support/inputs.ts';

topic('errors', (test) => {
  test('each kind extends LazuliError and sets its name', () => {
    const names = [
      'ShapeError',
      'DTypeError',
      'IndexError',
      'DisposedError',
      'DeviceError',
      'OutOfMemoryError',
      'FormatError',
    ] as const;
    for (const name of names) {
      const error = new lz[name]('');
      expect(error).toBeInstanceOf(lz.LazuliError);
      expect(error.name).toBe(name);
    }
  });

  test('shapes that do not fit are named', () => {
    const x = ramp([2, 3]);
    expectError(() => x.add(ramp([4])), lz.ShapeError, '[2, 3]', '[4]');
    expectError(() => x.matmul(ramp([4, 5])), lz.ShapeError, '[2, 3]', '[4, 5]');
    expectError(() => ramp([2, 2, 3]).matmul(ramp([5, 3, 2])), lz.ShapeError, '5');
    expectError(() => x.matmul(ramp([])), lz.ShapeError);
    expectError(() => lz.dot(ramp([3]), ramp([1])), lz.ShapeError, '[3]', '[1]');
    expectError(() => x.reshape([4, 2]), lz.ShapeError, '[2, 3]', '[4, 2]');
    expectError(() => x.reshape([-1, -1]), lz.ShapeError, '-1');
    expectError(() => x.broadcastTo([2, 5]), lz.ShapeError, '[2, 3]', '[2, 5]');
    expectError(() => x.slice(0).assign(x), lz.ShapeError, '[3]', '[2, 3]');
    expectError(() => x.slice(0).addAssign(x), lz.ShapeError, '[3]', '[2, 3]');
    expectError(() => x.sum(0, { out: ramp([2]) }), lz.ShapeError, '[2]', '[3]');
  });

  test('bad shapes and ragged data', () => {
    for (const length of [-1, 1.5, NaN])
      expectError(() => lz.zeros([2, length]), lz.ShapeError, String(length));
    expectError(() => lz.array([[1, 2], [3]]), lz.ShapeError);
    expectError(() => lz.array([1, [2]]), lz.ShapeError);
    expectError(() => lz.array([1, 2, 3], { shape: [2, 2] }), lz.ShapeError, '3', '[2, 2]');
  });

  test('more than 2^31 - 1 elements are refused at once', () => {
    expect(lz.zeros([2 ** 31 - 1], { dtype: 'uint8' }).size).toBe(2 ** 31 - 1);
    expectError(() => lz.zeros([2 ** 31]), lz.ShapeError, '2147483648');
    expectError(() => lz.zeros([65536, 1]).add(lz.zeros([65536])), lz.ShapeError, '65536');
    expectError(() => lz.zeros([65536, 2]).matmul(lz.zeros([2, 65536])), lz.ShapeError, '65536');
    expectError(() => ramp([1]).broadcastTo([2 ** 31]), lz.ShapeError);
    expectError(() => lz.tile(ramp([4]), [2 ** 30]), lz.ShapeError);
  });

  test('bad axes', () => {
    const x = ramp([2, 3]);
    for (const axis of [2, -3, 0.5]) expectError(() => x.sum(axis), lz.ShapeError, String(axis));
    expectError(() => x.sum([1, -1]), lz.ShapeError, '1');
    expectError(() => x.transpose([0, 0]), lz.ShapeError);
    expectError(() => x.transpose([0]), lz.ShapeError);
  });

  test('bad indices', () => {
    const x = ramp([2, 3]);
    for (const index of [3, -4, 1.5, 'a:b', '1:2:3:4', '0.5:']) {
      expectError(() => x.slice(0, index), lz.IndexError, String(index));
    }
    expectError(() => x.slice('::0'), lz.IndexError, 'step');
    expectError(() => x.slice(0, 0, 0), lz.IndexError);
    expectError(() => x.slice('...', '...'), lz.IndexError, '...');
    expectError(() => x.slice(undefined), lz.IndexError, 'undefined');
  });

  test('bad dtypes and values', () => {
    expectError(() => lz.zeros([1], { dtype: 'float16' }), lz.DTypeError, 'float16', 'float32');
    expectError(() => ramp([1]).astype('toString'), lz.DTypeError, 'toString');
    expectError(() => lz.array(['1']), lz.LazuliError, "'1'");
    expectError(() => lz.array([1, null]), lz.LazuliError, 'null');
    expectError(() => lz.array([300], { dtype: 'uint8' }), lz.DTypeError, '300');
    expectError(() => ramp([1]).add('2'), lz.LazuliError, "'2'");
    expectError(() => ramp([1]).add(undefined), lz.LazuliError, 'undefined');
  });

  test('a misspelt option is refused', () => {
    const x = ramp([2, 2]);
    expectError(() => x.sum(0, { keepDims: true }), lz.LazuliError, 'keepDims', 'keepdims');
    expectError(() => lz.zeros([1], { dType: 'int8' }), lz.LazuliError, 'dType');
    expectError(() => lz.matmul(x, x, { precision: 'high' }), lz.LazuliError, 'high');
    expectError(() => lz.evaluate(x, { timed: true }), lz.LazuliError, 'timed');
  });

  test("JavaScript's operators fail loudly", () => {
    const x = ramp([1]);
    expectError(() => x + x, Error, 'add');
    expectError(() => x > 0, Error);
  });

  test('a refused write changes nothing', async () => {
    const x = ramp([2], 'int32');
    expectError(() => x.addAssign(0.5), lz.DTypeError);
    expectError(() => x.assign([1, 2, 3]), lz.ShapeError);
    await expectArray(x, [0, 1]);
  });
});
