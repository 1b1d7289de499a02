// Kinds of fault that other array libraries have shipped.
import * as lz from '@lazuli/core';
import { expectArray, expectError, expectValues } from './support/compare.ts';
import { withDevice } from './support/devices.ts';
import { expect, topic } from './support/harness.ts';
import { digits, hostValues, ramp } from './support/inputs.ts';

type Operand = lz.NDArray | number;

/** One op on columns of operands: the last column is the right result. */
type Row = [op: (...operands: Operand[]) => lz.NDArray, dtype: lz.DType, ...columns: number[][]];

const elementwiseRows: Record<string, Row> = {
  'a constant keeps its digits': [
    lz.mul,
    'float32',
    [1],
    [1 / 3],
    [new Float32Array(Uint32Array.of(1051372203).buffer)[0]],
  ],
  'NaN is a valid constant': [
    (x, y) => lz.where(lz.gt(x, 0), 1, y),
    'float32',
    [1, -1],
    [NaN, NaN],
    [1, NaN],
  ],
  'division by zero is infinite': [lz.div, 'float32', [1], [0], [Infinity]],
  'a constant may be beyond float32': [lz.minimum, 'float32', [2], [1.7e308], [2]],
  'tanh does not overflow': [lz.tanh, 'float32', [1000, -1000, 89], [1, -1, 1]],
  'pow is right at its edges': [lz.pow, 'float32', [-2, -4, 0], [1, 1.5, 0], [-2, NaN, 1]],
  'halves round to even': [lz.round, 'float32', [0.5, 1.5, 2.5, -2.5], [0, 2, 2, -2]],
  'integer division by zero does not trap': [lz.floorDivide, 'int32', [1, 2], [0, 0], [0, 0]],
  'nor does the remainder': [lz.remainder, 'int32', [1, 2], [0, 0], [0, 0]],
  'floor division floors': [lz.floorDivide, 'int32', [-7, 7, -1], [2, -2, 3], [-4, -4, -1]],
  'integers do not pass through floats': [lz.mul, 'int32', [821892087], [2], [1643784174]],
};

const filled = (shape: number[], value: number) => hostValues('float32', shape, () => value);

topic('pitfalls', (test, backend) => {
  for (const [name, [op, dtype, ...columns]] of Object.entries(elementwiseRows)) {
    // Folding can hide a fault, so the operands come as data, as a number and as constants.
    test(name, async () => {
      const inputs = columns.slice(0, -1);
      const expected = columns[inputs.length];
      const data = inputs.map((column) => lz.array(column, { dtype }));
      await expectArray(op(...data), expected);
      for (const [i, value] of expected.entries()) {
        const [first, ...rest] = inputs.map((column) => column[i]);
        const results = [
          op(lz.array([first], { dtype }), ...rest),
          op(lz.full([1], first, { dtype }), ...rest),
        ];
        lz.evaluate(results);
        for (const result of results) await expectArray(result, [value]);
      }
    });
  }

  test('a lazy result does not see a later write', async () => {
    const x = lz.array([1, 2]);
    const result = x.add(10);
    x.slice(':1').assign(9);
    await expectArray(result, [11, 12]);
  });

  test('the kernel cache tells two graphs apart', async () => {
    const [d, e] = [lz.array([8]), lz.array([5])];
    await expectArray(d.mul(e).sub(e), [35]);
    await expectArray(d.mul(e).sub(d), [32]);
  });

  test('lazy reshapes stack', async () => {
    const x = lz.arange(6).add(1);
    await expectArray(
      x
        .reshape([2, 3])
        .reshape([3, 2])
        .add(x.reshape([3, 2])),
      [
        [2, 4],
        [6, 8],
        [10, 12],
      ],
    );
  });

  test('a long chain does not overflow the stack', async () => {
    let x = lz.array([0]);
    for (let i = 0; i < 100_000; i++) x = x.add(1);
    await expectArray(x, [100_000]);
  });

  test('many buffers fit in one expression', async () => {
    const terms = Array.from({ length: 40 }, (_, i) => lz.array([i + 1]));
    await expectArray(
      terms.reduce((sum, term) => sum.add(term)),
      [820],
    );
  });

  test('a write may overlap its operand', async () => {
    const x = lz.arange(10_000).reshape([100, 100]);
    x.addAssign(x.T);
    await expectArray(x.sum(), 99_990_000n);
  });

  test('a broadcast view refuses writes', () => {
    const x = lz.array([1]).broadcastTo([1, 1000]);
    expectError(() => x.addAssign(1), lz.LazuliError, 'broadcast');
    expectError(() => x.slice(0, 0).assign(1), lz.LazuliError, 'broadcast');
  });

  // `ones` is a constant that the planner can see through, and `data` is not.
  const sources = {
    constants: (shape: number[]) => lz.ones(shape),
    data: (shape: number[]) => lz.array(new Float32Array(shape[0] * shape[1]).fill(1), { shape }),
  };
  for (const [kind, ones] of Object.entries(sources)) {
    test(`the output of a product may be its input, with ${kind}`, async () => {
      const a = ones([99, 99]);
      await expectValues(lz.matmul(a, a, { out: a }), filled([99, 99], 99));
    });

    test(`old output does not leak in, with ${kind}`, async () => {
      const out = lz.array([
        [NaN, NaN],
        [NaN, NaN],
      ]);
      await expectValues(lz.matmul(ones([2, 2]), ones([2, 2]), { out }), filled([2, 2], 2));
    });

    test(`sizes need not be multiples of a tile, with ${kind}`, () =>
      expectValues(ones([500, 6]).matmul(ones([6, 1000])), filled([500, 1000], 6)));

    test(`a float32 sum does not stall at 2^24, with ${kind}`, (device) => {
      // Under WebGPU's default limits, a buffer holds only one such column.
      const columns = device.backend.limits.bufferBytes < 160e6 ? 1 : 2;
      return expectValues(ones([20_000_000, columns]).mean(0), filled([columns], 1));
    });
  }

  test('a view does not read as its parent', async () => {
    expect([...(await lz.arange(10).slice('::2').data())]).toEqual([0, 2, 4, 6, 8]);
  });

  test('operands may be empty', async () => {
    await expectArray(lz.dot(lz.array([]), lz.array([])), 0);
    await expectValues(lz.ones([2, 0]).matmul(lz.ones([0, 2])), filled([2, 2], 0));
    expectError(() => lz.array([]).max(), lz.ShapeError);
  });

  test('argmax does not skip NaN', () => expectArray(lz.array([3, NaN, 1, 5]).argmax(), 1));

  test('an integer mean does not truncate', () =>
    expectArray(lz.array([1, 2, 3, 4], { dtype: 'int32' }).mean(), 2.5));

  test('a launch may need over 65,535 workgroups', async () => {
    const twos = lz.ones([65535 * 256 + 1], { dtype: 'int32' }).add(1);
    await expectArray(twos.sum(), 33_553_922n);
    lz.evaluate(twos);
    await expectArray(twos.sum(), 33_553_922n);
  });

  test('a buffer over 128 MiB is whole, or refused', async (device) => {
    const x = lz.exp(lz.zeros([33_792_000]));
    const last = async () => {
      lz.evaluate(x);
      return x.slice(-1).item();
    };
    if (device.backend.limits.bufferBytes >= 4 * x.size) expect(await last()).toBe(1);
    else await expect(last).rejects.toThrow(lz.OutOfMemoryError);
    x.dispose();
  });

  test('packed stores spare their neighbours', async () => {
    const x = lz.array([1, 2, 3, 4, 5], { dtype: 'int8' });
    x.slice('1:4').assign([-1, 7, -128]);
    await expectArray(x, [1, -1, 7, -128, 5]);
  });

  if (!backend.fuses) return;

  test('a lazy loop stays bounded', () =>
    withDevice(backend.open({ memoryLimit: 2 ** 21 }), async () => {
      const c = ramp([2 ** 16])
        .mul(0)
        .sub(1);
      let z = c;
      for (let i = 0; i < 1000; i++) z = z.mul(z).add(c);
      await expectValues(z, filled([2 ** 16], -1));
    }));

  test('the factors of a product are not stored', () =>
    withDevice(backend.open({ memoryLimit: 2 ** 21 }), async () => {
      const x = lz.array(Float32Array.from({ length: 1024 }, (_, i) => i));
      // Row i has i negative factors, and the last row a zero too.
      const factors = lz.where(x.slice(':', null).gt(x), -1, x.slice(':', null).add(x).lt(2046));
      const signs = Array.from({ length: 1023 }, (_, i) => (i % 2 === 0 ? 1 : -1));
      await expectArray(factors.prod(1), [...signs, -0]);
    }));

  test('a product is not built in full', () =>
    withDevice(backend.open({ memoryLimit: 2 ** 26 }), async () => {
      const [a, b] = [1, 2].map((seed) => digits([1024, 1024], 'float32', seed));
      const product = a.slice(':', ':', null).mul(b.slice(null)).sum(1);
      await expectValues(product, {
        dtype: 'float32',
        shape: [1024, 1024],
        data: await a.matmul(b).data(),
      });
    }));
});
