// Checked by tsc and never run: what TypeScript infers for traced functions.
import * as lz from '@lazuli/core';
import { expectTypeOf } from 'vitest';

const x = lz.array([1, 2]);
const doubles = lz.zeros([2], { dtype: 'float64' });

const declared = lz.ufunc((a, b) => a.add(b), { signatures: ['float32,float32->float32'] });
expectTypeOf(declared(x, 1).dtype).toEqualTypeOf<'float32'>();
expectTypeOf(declared(x, 1, { out: doubles }).dtype).toEqualTypeOf<'float64'>();
expectTypeOf(declared.reduce(x, 0).dtype).toEqualTypeOf<'float32'>();

const annotated = lz.ufunc((a: lz.NDArray<'float32'>) => [a.mul(2), a.gt(0)]);
expectTypeOf(annotated(x)[0].dtype).toEqualTypeOf<'float32'>();
expectTypeOf(annotated(x)[1].dtype).toEqualTypeOf<'bool'>();
expectTypeOf(lz.ufunc((a) => a.neg())(x).dtype).toEqualTypeOf<lz.DType>();
expectTypeOf(lz.gufunc('(n)->()', (v) => v.argmax())(x).dtype).toEqualTypeOf<'int32'>();

expectTypeOf(lz.fromFunction([2], (i) => doubles.at(i)).dtype).toEqualTypeOf<'float64'>();
expectTypeOf(lz.fromFunction([2], (i) => i, { dtype: 'uint8' }).dtype).toEqualTypeOf<'uint8'>();

const [z, steps] = lz.whileLoop(
  (own) => own.lt(100),
  (own, k) => [own.mul(2), k.add(1)],
  [x, 0n],
);
expectTypeOf(z.dtype).toEqualTypeOf<'float32'>();
expectTypeOf(steps.dtype).toEqualTypeOf<'int64'>();
