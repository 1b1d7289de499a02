// Checked by tsc and never run: the dtypes that the routines infer, and which give promises.
import * as lz from '@lazuli/core';
import { expectTypeOf } from 'vitest';

const floats = lz.array([[1, 2]]);
const pixels = lz.array(new Uint8Array(2));
const counts = lz.arange(2);

expectTypeOf(lz.zerosLike(pixels).dtype).toEqualTypeOf<'uint8'>();
expectTypeOf(lz.fullLike(pixels, 1, { dtype: 'int8' }).dtype).toEqualTypeOf<'int8'>();
expectTypeOf(lz.meshgrid(pixels, counts, { indexing: 'ij' })[1].dtype).toEqualTypeOf<'int32'>();
expectTypeOf(lz.broadcastArrays(pixels, counts)[0].dtype).toEqualTypeOf<'uint8'>();
expectTypeOf(lz.concat([pixels, pixels.astype('int8')]).dtype).toEqualTypeOf<'int16'>();
expectTypeOf(lz.concat([[1], [2], pixels]).dtype).toEqualTypeOf<'uint8'>();
expectTypeOf(lz.stack(lz.unstack(counts)).dtype).toEqualTypeOf<'int32'>();
expectTypeOf(lz.einsum('i,i,ji', pixels, counts, floats).dtype).toEqualTypeOf<'float32'>();
expectTypeOf(lz.einsum('i', pixels, { precision: 'ieee' }).dtype).toEqualTypeOf<'uint8'>();
expectTypeOf(lz.var(counts).dtype).toEqualTypeOf<'float64'>();
expectTypeOf(pixels.std(0, { ddof: 1 }).dtype).toEqualTypeOf<'float32'>();
expectTypeOf(floats.any(0).dtype).toEqualTypeOf<'bool'>();
expectTypeOf(lz.diff(pixels, { prepend: 0 }).dtype).toEqualTypeOf<'uint8'>();
expectTypeOf(lz.median(pixels).dtype).toEqualTypeOf<'float32'>();
expectTypeOf(lz.take(pixels, counts).dtype).toEqualTypeOf<'uint8'>();
expectTypeOf(lz.random.permutation(3).dtype).toEqualTypeOf<'int32'>();
expectTypeOf(lz.random.generator().permutation(pixels).dtype).toEqualTypeOf<'uint8'>();
expectTypeOf(lz.histogram(counts).counts.dtype).toEqualTypeOf<'int32'>();
expectTypeOf(lz.histogram(counts, 3, { density: true }).counts.dtype).toEqualTypeOf<'float64'>();

expectTypeOf(lz.repeat(pixels, [1, 2]).dtype).toEqualTypeOf<'uint8'>();
expectTypeOf((await lz.repeat(pixels, counts)).dtype).toEqualTypeOf<'uint8'>();
expectTypeOf(lz.bincount(counts, { length: 2, weights: floats }).dtype).toEqualTypeOf<'float32'>();
expectTypeOf(lz.bincount(counts)).toEqualTypeOf<Promise<lz.NDArray<'int32'>>>();
expectTypeOf((await lz.uniqueCounts(pixels)).values.dtype).toEqualTypeOf<'uint8'>();
