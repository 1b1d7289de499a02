// Checked by tsc and never run, like inference.ts.
import * as lz from '@lazuli/core';
import { expectTypeOf } from 'vitest';

const pixels = lz.array(new Uint8Array(2));
const doubles = lz.zeros([2], { dtype: lz.float64 });

expectTypeOf(lz.clip(pixels, 1, 9).dtype).toEqualTypeOf<'uint8'>();
expectTypeOf(lz.clip(pixels, null, doubles).dtype).toEqualTypeOf<'float64'>();
expectTypeOf(lz.clip(pixels, { min: doubles }).dtype).toEqualTypeOf<'float64'>();
expectTypeOf(lz.clip(pixels.gt(0), false).dtype).toEqualTypeOf<'bool'>();
expectTypeOf(lz.bitwiseAnd(pixels, 15).dtype).toEqualTypeOf<'uint8'>();
expectTypeOf(lz.logicalAnd(pixels, doubles).dtype).toEqualTypeOf<'bool'>();
expectTypeOf(lz.softmax(pixels, -1).dtype).toEqualTypeOf<'float32'>();
expectTypeOf(lz.logsumexp(doubles, { keepdims: true }).dtype).toEqualTypeOf<'float64'>();
expectTypeOf(lz.iinfo('int64').max).toEqualTypeOf<bigint>();
expectTypeOf(lz.iinfo(pixels).max).toEqualTypeOf<number>();
expectTypeOf(lz.fromNpy(new ArrayBuffer(0), { dtype: 'int8' }).dtype).toEqualTypeOf<'int8'>();
