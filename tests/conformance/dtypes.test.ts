import * as lz from '@lazuli/core';
import { dtypeInfo, isFloat } from '@lazuli/core/backend';
import { expectAll, expectArray, expectAsOracle, expectError } from './support/compare.ts';
import { expect, topic } from './support/harness.ts';
import { digits, upload } from './support/inputs.ts';
import { numpy, recorded } from './support/numpy.ts';

/** NumPy's table, except that a float keeps its dtype against an integer. */
function promoted(a: lz.DType, b: lz.DType): lz.DType {
  if (isFloat(a) !== isFloat(b)) return isFloat(a) ? a : b;
  return recorded('promotion', a).split(' ')[lz.dtypes.indexOf(b)] as lz.DType;
}

function floatFor(dtype: lz.DType): lz.DType {
  if (isFloat(dtype)) return dtype;
  return dtypeInfo[dtype].bytes <= 2 ? 'float32' : 'float64';
}

const pairs = lz.dtypes.flatMap((a) => lz.dtypes.map((b) => [a, b] as const));

topic('dtypes', (test, backend) => {
  test('every pair of arrays promotes as in NumPy', () => {
    for (const [first, second] of pairs) {
      const [a, b] = [digits([1], first), digits([1], second)];
      const dtype = promoted(first, second);
      // A 0-d array counts as much as any other.
      const results = [
        a.add(b),
        a.mul(b.slice(0)),
        lz.where(true, a, b),
        a.matmul(b),
        a.div(b),
        a.lt(b),
      ];
      expect(
        results.map((x) => x.dtype),
        `${first} with ${second}`,
      ).toEqual([dtype, dtype, dtype, dtype, floatFor(dtype), 'bool']);
    }
  });

  test('mixed operands keep their values', () =>
    expectAsOracle(() => {
      const some = backend.quick ? pairs : pairs.filter((_, i) => i % 17 === 1);
      return Object.fromEntries(
        some.map(([a, b]) => [`${a} + ${b}`, digits([33], a).add(digits([33], b, 1))]),
      );
    }));

  test('signed and unsigned integers compare and add by value', async () => {
    const signed = upload(numpy`array([-1, 2**63 - 1, 5])`);
    const unsigned = upload(numpy`array([2**64 - 1, 2**63, 5], 'uint64')`);
    await expectAll(
      {
        less: signed.lt(unsigned),
        equal: signed.eq(unsigned),
        sum: lz.array(Int8Array.of(-128, 127, 1)).add(lz.array(Uint8Array.of(255, 255, 0))),
      },
      {
        less: numpy`array([-1, 2**63 - 1, 5]) < array([2**64 - 1, 2**63, 5], 'uint64')`,
        equal: numpy`array([-1, 2**63 - 1, 5]) == array([2**64 - 1, 2**63, 5], 'uint64')`,
        sum: numpy`array([-128, 127, 1], 'int8') + array([255, 255, 0], 'uint8')`,
      },
    );
  });

  test('host data has a default dtype that no value changes', () => {
    const arrays = [
      lz.array([1, 2]),
      lz.array([1.5]),
      lz.zeros([1]),
      lz.full([1], 3),
      lz.array([1n]),
      lz.full([1], 1n),
      lz.array([true]),
      lz.array(new Uint8ClampedArray(1)),
      lz.array(new Float64Array(1)),
      lz.arange(3),
    ];
    expect(arrays.map((x) => x.dtype).join(' ')).toBe(
      'float32 float32 float32 float32 int64 int64 bool uint8 float64 int32',
    );
  });

  test('whole numbers that float32 would change need a dtype', async () => {
    expectError(() => lz.array([16777217]), lz.DTypeError, '16777217', 'dtype');
    await expectArray(lz.array([16777217], { dtype: 'int32' }), [16777217]);
    await expectArray(lz.array([16777217], { dtype: 'float32' }), [16777216]);
    await expectArray(lz.array([16777217, 0.5]), [16777216, 0.5]);
  });

  test("a number takes the array's dtype", () => {
    for (const dtype of lz.dtypes) {
      const x = digits([1], dtype);
      const same = dtype === 'bool' ? 'float32' : dtype;
      const results = [x.add(2), lz.mul(2, x), lz.where(x.gt(0), x, 1), x.div(0.5)];
      expect(results.map((result) => result.dtype)).toEqual([same, same, same, floatFor(dtype)]);
    }
    expect(lz.where(lz.array([true]), 1, 2).dtype).toBe('float32');
  });

  test('a number that an integer dtype cannot hold is refused', () => {
    const pixels = digits([2], 'uint8');
    for (const value of [1.5, 256, -1, NaN, Infinity]) {
      expectError(() => pixels.mul(value), lz.DTypeError, String(value), 'uint8', 'astype');
    }
  });

  test('comparisons and true division take a list of any numbers', async () => {
    const pixels = lz.array(Uint8Array.of(0, 1, 255));
    await expectArray(pixels.gt([0.5, 0.5, 255.5]), [false, true, false]);
    await expectArray(lz.gt([-1, 300, 255], pixels), [false, true, false]);
    await expectArray(pixels.div([0.5, -2, 510]), [0, -0.5, 0.5]);
    expect(pixels.div([0.5]).dtype).toBe('float32');
    expect(lz.atan2(pixels.astype('int32'), [0.5]).dtype).toBe('float64');
    expectError(() => pixels.mul([0.5]), lz.DTypeError, '0.5', 'astype');
  });

  test('comparisons and true division take any number', async () => {
    const pixels = lz.array(Uint8Array.of(0, 1, 255));
    const wide = lz.array(Int32Array.of(16777216, 16777217, -1));
    const results = [
      pixels.gt(0.5),
      pixels.lt(256),
      pixels.eq(-1),
      pixels.ne(NaN),
      lz.ge(1.5, pixels),
      pixels.le(-Infinity),
      wide.gt(16777216.5),
      pixels.div(0.5),
    ];
    lz.evaluate(results);
    expect(await Promise.all(results.map((x) => x.toArray()))).toEqual([
      [false, true, true],
      [true, true, true],
      [false, false, false],
      [true, true, true],
      [true, true, false],
      [false, false, false],
      [false, true, false],
      [0, 2, 510],
    ]);
  });

  test('the dtypes of reductions and math functions', () => {
    for (const dtype of lz.dtypes) {
      const x = digits([2], dtype);
      const total = { bool: 'int32', signed: 'int64', unsigned: 'uint64', float: dtype }[
        dtypeInfo[dtype].kind
      ];
      expect(x.sum().dtype, dtype).toBe(total);
      if (dtype !== 'bool') expect(x.prod().dtype).toBe(total);
      expect([x.max().dtype, x.argmin().dtype]).toEqual([dtype, 'int32']);
      for (const result of [x.mean(), lz.sqrt(x), lz.norm(x)])
        expect(result.dtype).toBe(floatFor(dtype));
    }
  });
});
