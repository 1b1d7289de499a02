import * as lz from '@lazuli/core';
import { expectArray, expectError, oracle, read, expectValues as same } from './support/compare.ts';
import { counted } from './support/devices.ts';
import { expect, topic } from './support/harness.ts';
import { ramp } from './support/inputs.ts';
import { numpy } from './support/numpy.ts';

const close = { ulps: 4 };

topic('statistics', (test, backend) => {
  test('var and std stay accurate when the mean is large', async () => {
    const x = lz.array(Float32Array.from({ length: 1000 }, (_, i) => 1e7 + (i % 4)));
    await same(lz.var(x), numpy`f32(var(1e7 + arange(1000) % 4))`, close);
    await same(x.std({ correction: 1 }), numpy`f32(std(1e7 + arange(1000) % 4, ddof=1))`, close);
  });

  test('all, any, countNonzero, diff and allclose', async () => {
    const x = lz.array([1, 0, NaN, 4]);
    await same(lz.all(x), numpy`all([1, 0, nan, 4])`);
    await same(lz.any(x), numpy`any([1, 0, nan, 4])`);
    await same(lz.countNonzero(x), numpy`int32(count_nonzero([1, 0, nan, 4]))`);
    await same(lz.diff(x), numpy`diff(f32([1, 0, nan, 4]))`);
    const answers = [lz.allclose(x, x), lz.allclose(ramp([4]), ramp([4]).mul(1 + 1e-6))];
    await same(
      lz.array(await Promise.all(answers)),
      numpy`array([allclose(nan, nan), allclose(ramp(4), ramp(4) * (1 + 1e-6))])`,
    );
  });

  test('min, argmin and argmax pick as NumPy does among ties and NaN', async () => {
    const x = lz.array([3, 1, 1, 3, 2, NaN, 0, NaN]).reshape(2, 4);
    await same(lz.min(x, 1), numpy`min(f32([[3, 1, 1, 3], [2, nan, 0, nan]]), 1)`);
    await same(lz.argmin(x, 1), numpy`int32(argmin([[3, 1, 1, 3], [2, nan, 0, nan]], 1))`);
    await same(lz.argmax(x, 1), numpy`int32(argmax([[3, 1, 1, 3], [2, nan, 0, nan]], 1))`);
  });

  test('median and quantile', async () => {
    const x = lz.array([5, 1, 8, 2]);
    await same(lz.median(x), numpy`median(f32([5, 1, 8, 2]))`);
    await same(lz.quantile(x, [0.25, 1]), numpy`f32(quantile([5, 1, 8, 2], [0.25, 1]))`);
    await same(lz.percentile(x, [25, 100]), numpy`f32(percentile([5, 1, 8, 2], [25, 100]))`);
  });

  test('a permutation is the same on every backend', async () => {
    const order = [...(await lz.random.permutation(40, { seed: 3 }).data())];
    const keys = await lz.random
      .integers([40], { seed: 3, dtype: 'uint64', device: oracle })
      .data();
    expect(order).toEqual([...keys.keys()].sort((a, b) => Number(keys[a] - keys[b])));
  });

  test('accumulate keeps the order of a function that is not associative', async () => {
    await same(
      lz.ufunc((a, b) => a.sub(b)).accumulate(ramp([70])),
      numpy`subtract.accumulate(ramp(70))`,
    );
  });

  test('einsum, tensordot and vecdot', async () => {
    const [a, b] = [ramp([5, 6]), ramp([6, 7])];
    await same(lz.einsum('ij,jk', a, b), numpy`ramp(5, 6) @ ramp(6, 7)`);
    await same(lz.tensordot(a, b, 1), numpy`ramp(5, 6) @ ramp(6, 7)`);
    await same(lz.vecdot(a, a), numpy`vecdot(ramp(5, 6), ramp(5, 6))`);
  });

  if (!backend.quick) return;

  test('statistics along axes, and over nothing', async () => {
    const x = ramp([2, 3, 4]).pow(2);
    await same(
      x.var([0, 2], { keepdims: true }),
      numpy`var(ramp(2, 3, 4) ** 2, (0, 2), keepdims=True)`,
      close,
    );
    await same(lz.std(x.T, 1, { ddof: 1 }), numpy`std(ramp(2, 3, 4).T ** 2, 1, ddof=1)`, close);
    await same(lz.var(ramp([5], 'int32')), numpy`var(arange(5))`);
    await same(lz.var(ramp([0, 2]), 0), numpy`var(ramp(0, 2), 0)`);
    await same(lz.var([1, 2], { correction: 3 }), numpy`var(f32([1, 2]), ddof=3)`);
    await same(lz.var([1, Infinity]), numpy`var(f32([1, inf]))`);
    await same(x.all(1), numpy`all(ramp(2, 3, 4), 1)`);
    await same(x.gt(200).any([1, 2]), numpy`any(ramp(2, 3, 4) ** 2 > 200, (1, 2))`);
    await same(lz.all(ramp([2, 0]), 1), numpy`all(ramp(2, 0), 1)`);
    await same(lz.any(ramp([2, 0]), 1), numpy`any(ramp(2, 0), 1)`);
    await same(lz.countNonzero(x, 0), numpy`int32(count_nonzero(ramp(2, 3, 4), 0))`);
    await same(lz.diff(x, 2, { axis: 1 }), numpy`diff(ramp(2, 3, 4) ** 2, 2, 1)`);
    await same(lz.diff(x, 1e9), numpy`diff(ramp(2, 3, 4), 5)`);
    await same(lz.diff([true, true, false]), numpy`diff([True, True, False])`);
    await same(
      lz.diff(ramp([2, 2]), { prepend: 9, append: [[1], [2]] }),
      numpy`diff(ramp(2, 2), prepend=f32(9), append=f32([[1], [2]]))`,
    );
    expectError(() => x.var({ dtype: 'int32' }), lz.DTypeError, 'int32');
  });

  test('isclose', async () => {
    const [a, b] = [
      [1, 1, Infinity, 1, NaN, 0],
      [1.000001, 1.1, Infinity, Infinity, NaN, 1e-9],
    ];
    await same(
      lz.isclose(a, b),
      numpy`isclose([1, 1, inf, 1, nan, 0], [1.000001, 1.1, inf, inf, nan, 1e-9])`,
    );
    await same(
      lz.isclose(a, b, { rtol: 0.1, atol: 0, equalNan: true }),
      numpy`isclose([1, 1, inf, 1, nan, 0], [1.000001, 1.1, inf, inf, nan, 1e-9], 0.1, 0, True)`,
    );
    await same(
      lz.isclose(ramp([3], 'uint8'), 1.5, { atol: 1 }),
      numpy`isclose(arange(3), 1.5, atol=1)`,
    );
  });

  test('order statistics along axes', async () => {
    const x = ramp([3, 4, 2], 'int32').mul(7).remainder(11);
    await same(lz.median(x, 1), numpy`median(ramp(3, 4, 2, dtype=int) * 7 % 11, 1)`);
    await same(
      lz.quantile(x, [0.1, 0.7], [2, 0], { keepdims: true }),
      numpy`quantile(ramp(3, 4, 2, dtype=int) * 7 % 11, [0.1, 0.7], (2, 0), keepdims=True)`,
      close,
    );
    await same(
      lz.median(
        [
          [1, NaN, 0],
          [4, Infinity, 3],
        ],
        -1,
      ),
      numpy`median(f32([[1, nan, 0], [4, inf, 3]]), -1)`,
    );
    await same(lz.median(ramp([2, 0]), 1), numpy`f32([nan, nan])`);
    await same(lz.median(ramp([0, 2]), 1), numpy`f32([])`);
    const methods = ['lower', 'higher', 'nearest', 'midpoint'] as const;
    await same(
      lz.stack(methods.map((method) => lz.quantile([4, 1, 9], [0.25, 0.75, 0.6], { method }))),
      numpy`f32([quantile([4, 1, 9], [0.25, 0.75, 0.6], method=m) for m in ['lower', 'higher', 'nearest', 'midpoint']])`,
    );
    expectError(() => lz.quantile(x, 50), lz.LazuliError, 'from 0 to 1');
  });

  test('permutations shuffle rows, advance, and have no favourite', async () => {
    const generator = lz.random.generator(1);
    const rows = generator.permutation(ramp([6, 2]));
    await same(rows, await read(lz.take(ramp([6, 2]), lz.random.permutation(6, { seed: 1 }), 0)));
    const seen = new Map<string, number>();
    for (let i = 0; i < 600; i++) {
      const key = generator.permutation(3).dataSync().join('');
      seen.set(key, (seen.get(key) ?? 0) + 1);
    }
    expect([...seen.keys()].sort()).toEqual(['012', '021', '102', '120', '201', '210']);
    for (const count of seen.values()) expect(Math.abs(count - 100)).toBeLessThan(40);
    await expectArray(lz.random.permutation(0), []);
  });

  test('accumulate takes few launches, along any axis', async (device) => {
    for (const associative of [false, true]) {
      const add = lz.ufunc((a, b) => a.add(b), { associative });
      await same(add.accumulate(ramp([2, 19, 2]), 1), numpy`add.accumulate(ramp(2, 19, 2), 1)`);
      await same(add.accumulate(ramp([0, 2])), numpy`add.accumulate(ramp(0, 2))`);
      const { launches } = await counted(device, async () => {
        expect(
          await add
            .accumulate(lz.ones([1000]))
            .sub(1)
            .data(),
        ).toEqual(await ramp([1000]).data());
      });
      expect(launches).toBeLessThan(14);
    }
    const lastNonzero = lz.ufunc((a, b) => lz.where(b.eq(0), a, b), { associative: true });
    await expectArray(lastNonzero.accumulate([0, 2, 0, 0, 5, 0]), [0, 2, 2, 2, 5, 5]);
  });

  test('einsum notation', async () => {
    const [m, t] = [ramp([3, 3]), ramp([2, 3, 4])];
    await same(lz.einsum('ii', m), numpy`einsum('ii', ramp(3, 3))`);
    await same(lz.einsum('bA', m), numpy`einsum('bA', ramp(3, 3))`);
    await same(lz.einsum('i...j->j...', t), numpy`einsum('i...j->j...', ramp(2, 3, 4))`);
    await same(
      lz.einsum('ii,bij -> jb', m, t),
      numpy`einsum('ii,bij->jb', ramp(3, 3), ramp(2, 3, 4))`,
    );
    await same(lz.einsum('i,j', ramp([2]), ramp([3])), numpy`einsum('i,j', ramp(2), ramp(3))`);
    await same(lz.einsum(',ij', 2, m), numpy`2 * ramp(3, 3)`);
    await same(
      lz.einsum('...ij,...kj', ramp([2, 1, 2, 4]), t, { precision: 'ieee' }),
      numpy`einsum('...ij,...kj', ramp(2, 1, 2, 4), ramp(2, 3, 4))`,
    );
    await same(lz.einsum('ij,jk', ramp([2, 1]), m), numpy`einsum('ij,jk', ramp(2, 1), ramp(3, 3))`);
    await same(lz.einsum('ij,jk', ramp([2, 0]), ramp([0, 2])), numpy`zeros((2, 2), 'float32')`);
    await same(
      lz.einsum('aij,ik,bkj,i->ba', t, m, t, ramp([3])),
      numpy`einsum('aij,ik,bkj,i->ba', ramp(2, 3, 4), ramp(3, 3), ramp(2, 3, 4), ramp(3))`,
    );
    await same(
      lz.einsum('ij->i', ramp([2, 20], 'int8')),
      numpy`einsum('ij->i', ramp(2, 20, dtype='int8'))`,
    );
    await same(
      lz.einsum('ij,ij->i', m.gt(3), m.lt(6)),
      numpy`einsum('ij,ij->i', ramp(3, 3) > 3, ramp(3, 3) < 6)`,
    );
    await same(lz.tensordot(t, ramp([3, 4, 2])), numpy`tensordot(ramp(2, 3, 4), ramp(3, 4, 2))`);
    await same(
      lz.tensordot(t, t.T, [
        [2, 0],
        [0, -1],
      ]),
      numpy`tensordot(ramp(2, 3, 4), ramp(2, 3, 4).T, ([2, 0], [0, -1]))`,
    );
    await same(lz.tensordot(ramp([2]), m, 0), numpy`tensordot(ramp(2), ramp(3, 3), 0)`);
    await same(lz.vecdot(t, ramp([3, 1]), -2), numpy`vecdot(ramp(2, 3, 4), ramp(3, 1), axis=-2)`);

    expectError(() => lz.einsum('ij,jk', m), lz.FormatError, '2 operands');
    expectError(() => lz.einsum('ij->k', m), lz.FormatError, "'k'");
    expectError(() => lz.einsum('ij->ii', m), lz.FormatError, 'repeats');
    expectError(() => lz.einsum('i1', m), lz.FormatError, 'letters');
    expectError(() => lz.einsum('...i->i', m), lz.FormatError, '...');
    expectError(() => lz.einsum('i', m), lz.ShapeError, '[3, 3]');
    expectError(() => lz.einsum('ij,jkl', m, t), lz.ShapeError, "'j' has lengths 3 and 2");
    expectError(() => lz.einsum('ii', ramp([1, 3])), lz.ShapeError, "'i'");
    expectError(() => lz.tensordot(m, t, 1), lz.ShapeError, '[2, 3, 4]');
    expectError(() => lz.vecdot(m, ramp([1])), lz.ShapeError, 'vecdot');
  });

  if (!backend.fuses) return;

  test('einsum multiplies in a cheap order', () => {
    const m = ramp([200, 200]);
    const { kernels } = lz.explain(lz.einsum('ij,jk,k', m, m, ramp([200])));
    expect(kernels.reduce((sum, { flops }) => sum + flops, 0)).toBe(4 * 200 ** 2);
  });
});
