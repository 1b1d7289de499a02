import * as lz from '@lazuli/core';
import { isFloat } from '@lazuli/core/backend';
import { expectAll, expectArray, expectAsOracle, expectValues } from './support/compare.ts';
import { topic } from './support/harness.ts';
import { hostValues, upload } from './support/inputs.ts';
import { numpy, parseValues, recorded } from './support/numpy.ts';

/** Floats at and around the bounds of every integer dtype. */
const awkwardFloats = [7, 8, 15, 16, 31, 32, 63, 64, 127, 200]
  .flatMap((bits) => [
    2 ** bits,
    2 ** bits - 1,
    2 ** bits - 0.5,
    2 ** bits * (1 - 2 ** -24),
    2 ** bits + 1,
  ])
  .concat(0, 0.5, 0.99, 1.5, 1e-30, Infinity, NaN)
  .flatMap((value) => [value, -value]);

function awkward(dtype: lz.DType): lz.NDArray {
  if (!isFloat(dtype)) return upload(parseValues(recorded('operations', `b ${dtype}`)));
  return upload(hostValues(dtype, [awkwardFloats.length], (i) => awkwardFloats[i]));
}

topic('casts', (test) => {
  for (const from of lz.dtypes) {
    test(`from ${from} to every dtype`, () =>
      expectAsOracle(() => {
        const x = awkward(from);
        return Object.fromEntries(lz.dtypes.map((to) => [to, x.astype(to)]));
      }));
  }

  test('floats truncate and saturate into integers, and NaN gives 0', async () => {
    const x = lz.array([-1e30, -2.7, -0.5, NaN, 2.7, 300, Infinity]);
    const results = (['int8', 'uint8', 'int32', 'int64', 'uint64', 'bool'] as const).map((to) =>
      x.astype(to),
    );
    lz.evaluate(results);
    await expectArray(results[0], [-128, -2, 0, 0, 2, 127, 127]);
    await expectArray(results[1], [0, 0, 0, 0, 2, 255, 255]);
    await expectArray(results[2], [-(2 ** 31), -2, 0, 0, 2, 300, 2 ** 31 - 1]);
    await expectArray(results[3], [-(2n ** 63n), -2n, 0n, 0n, 2n, 300n, 2n ** 63n - 1n]);
    await expectArray(results[4], [0n, 0n, 0n, 0n, 2n, 300n, 2n ** 64n - 1n]);
    await expectArray(results[5], [true, true, true, true, true, true, true]);
  });

  test('integers wrap, and reach float32 with one rounding', async () => {
    // Through float64, the first two would land on a tie and then round the wrong way.
    const x = upload(
      numpy`array([2**60 + 2**36 + 1, -(2**60 + 2**36 + 1), 2**53 + 1, -129, 2**32])`,
    );
    await expectAll(
      {
        float32: x.astype('float32'),
        float64: x.astype('float64'),
        int8: x.astype('int8'),
        uint32: x.astype('uint32'),
        bool: x.astype('bool'),
      },
      {
        float32: numpy`f32([2.0**60 + 2**37, -(2.0**60 + 2**37), 2**53, -129, 2**32])`,
        float64: numpy`array([2**60 + 2**36 + 1, -(2**60 + 2**36 + 1), 2**53 + 1, -129, 2**32]).astype('float64')`,
        int8: numpy`array([1, -1, 1, -129, 2**32]).astype('int8')`,
        uint32: numpy`array([1, -1, 1, -129, 2**32]).astype('uint32')`,
        bool: numpy`ones(5, 'bool')`,
      },
    );
  });

  test('a chain of casts is not folded away', async () => {
    const x = lz.array([1.5, -2.5, 300.7, 1 + 2 ** -30], { dtype: 'float64' });
    await expectValues(
      x.astype('float32').astype('int32').astype('uint8').astype('float64'),
      numpy`array([1, 254, 44, 1], 'float64')`,
    );
  });
});
