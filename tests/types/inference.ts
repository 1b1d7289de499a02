// Checked by tsc and never run: the dtype that TypeScript infers is the one that Lazuli gives.
import * as lz from '@lazuli/core';
import { expectTypeOf } from 'vitest';

const floats = lz.array([[1, 2]]);
const pixels = lz.array(new Uint8ClampedArray(2));
const counts = lz.arange(2);
const doubles = lz.zeros([2], { dtype: 'float64' });

expectTypeOf(floats.dtype).toEqualTypeOf<'float32'>();
expectTypeOf(pixels.dtype).toEqualTypeOf<'uint8'>();
expectTypeOf(lz.array([1n]).dtype).toEqualTypeOf<'int64'>();
expectTypeOf(lz.array([true]).dtype).toEqualTypeOf<'bool'>();
expectTypeOf(lz.random.normal([2]).dtype).toEqualTypeOf<'float32'>();

expectTypeOf(pixels.add(1).dtype).toEqualTypeOf<'uint8'>();
expectTypeOf(lz.sub(1, pixels).dtype).toEqualTypeOf<'uint8'>();
expectTypeOf(pixels.add(pixels.astype('int8')).dtype).toEqualTypeOf<'int16'>();
expectTypeOf(floats.div(counts).dtype).toEqualTypeOf<'float32'>();
expectTypeOf(floats.matmul(doubles).dtype).toEqualTypeOf<'float64'>();
expectTypeOf(pixels.div(255).dtype).toEqualTypeOf<'float32'>();
expectTypeOf(lz.sqrt(counts).dtype).toEqualTypeOf<'float64'>();
expectTypeOf(lz.where(floats.gt(0), counts, 0).dtype).toEqualTypeOf<'int32'>();
expectTypeOf(lz.add(floats, 1, { out: doubles }).dtype).toEqualTypeOf<'float64'>();

expectTypeOf(pixels.sum().dtype).toEqualTypeOf<'uint64'>();
expectTypeOf(pixels.sum(0, { dtype: 'int32' }).dtype).toEqualTypeOf<'int32'>();
expectTypeOf(floats.gt(0).sum().dtype).toEqualTypeOf<'int32'>();
expectTypeOf(floats.T.slice(0).argmax().dtype).toEqualTypeOf<'int32'>();

expectTypeOf(doubles.data()).resolves.toEqualTypeOf<Float64Array>();
expectTypeOf(counts.sum().item()).resolves.toEqualTypeOf<bigint>();
expectTypeOf(counts.eq(1).item()).resolves.toEqualTypeOf<boolean>();
expectTypeOf(lz.scope(() => ({ pixels })).pixels.dtype).toEqualTypeOf<'uint8'>();
