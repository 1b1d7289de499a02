import * as lz from '@lazuli/core';
import { expectError, expectValues } from './support/compare.ts';
import { expect, topic } from './support/harness.ts';
import { ramp } from './support/inputs.ts';
import { numpy, recorded } from './support/numpy.ts';

const those = (holds: (dtype: lz.DType) => boolean): string => lz.dtypes.filter(holds).join(' ');

topic('dtype functions and constants', (test) => {
  test('canCast and isdtype answer as NumPy does', () => {
    for (const from of lz.dtypes) {
      expect(those((to) => lz.canCast(from, to))).toBe(recorded('dtypes', `can_cast ${from}`));
    }
    const kinds = [
      'bool',
      'int8',
      'signed integer',
      'unsigned integer',
      'integral',
      'real floating',
      'complex floating',
      'numeric',
    ] as const;
    for (const kind of kinds) {
      expect(those((dtype) => lz.isdtype(dtype, kind))).toBe(recorded('dtypes', `isdtype ${kind}`));
    }
    expect(those((dtype) => lz.isdtype(dtype, ['bool', 'real floating']))).toBe(
      'bool float32 float64',
    );
    expect(lz.canCast(ramp([2], 'int16'), lz.float32)).toBe(true);
    expectError(() => lz.isdtype('int8', ['int8', 'integer' as never]), lz.DTypeError, 'integral');
    expectError(() => lz.canCast('int8', 'float16' as never), lz.DTypeError, 'float16');
  });

  test('resultType is the dtype that an op gives, in any order', () => {
    const arrays = lz.dtypes.map((dtype) => ramp([1], dtype));
    for (const a of arrays) {
      for (const b of [...arrays, 1, 1n, true])
        expect(lz.resultType(a.dtype, b)).toBe(a.add(b).dtype);
      for (const b of lz.dtypes) {
        for (const c of lz.dtypes) expect(lz.resultType(a, b, c)).toBe(lz.resultType(c, a, b));
      }
    }
    expectError(() => lz.resultType(), lz.DTypeError);
  });

  test("finfo and iinfo give NumPy's limits", () => {
    for (const dtype of lz.dtypes) {
      if (dtype === 'bool') continue;
      const limits = recorded('dtypes', `limits ${dtype}`).split(' ');
      if (dtype === 'float32' || dtype === 'float64') {
        const [bits, min, max, eps, smallestNormal] = limits.map(Number);
        expect(lz.finfo(dtype)).toEqual({ dtype, bits, min, max, eps, smallestNormal });
      } else {
        const [min, max] = limits
          .slice(1)
          .map((word) => (dtype.endsWith('64') ? BigInt(word) : +word));
        expect(lz.iinfo(ramp([1], dtype))).toEqual({ dtype, bits: +limits[0], min, max });
      }
    }
    expectError(() => lz.finfo('int8'), lz.DTypeError, 'int8');
    expectError(() => lz.iinfo('bool'), lz.DTypeError, 'bool');
  });

  test("the constants are NumPy's", async () => {
    await expectValues(
      lz.array([lz.e, lz.pi, lz.inf, lz.nan], { dtype: lz.float64 }).slice(lz.newaxis),
      numpy`array([e, pi, inf, nan])[newaxis]`,
    );
    expect(lz.dtypes.map((dtype) => lz[dtype])).toEqual(lz.dtypes);
  });
});
