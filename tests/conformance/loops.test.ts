import * as lz from '@lazuli/core';
import { expectArray, expectError } from './support/compare.ts';
import { counted, cramped, withDevice } from './support/devices.ts';
import { expect, topic } from './support/harness.ts';

const ints = (values: lz.Nested<number>) => lz.array(values, { dtype: 'int32' });
const zero = () => lz.scalar(0, 'int32');
const doubling = (start: lz.NDArray, bound: number) =>
  lz.whileLoop(
    (z) => z.lt(bound),
    (z, k) => [z.mul(2), k.add(1)],
    [start, zero()],
  );

topic('fromFunction', (test, backend) => {
  test('gives each element its indices', async () => {
    const [grid, ones] = lz.fromFunction([2, 3], (i, j) => [i.mul(10).add(j), 1]);
    await expectArray(grid, [
      [0, 1, 2],
      [10, 11, 12],
    ]);
    expect([grid.dtype, ones.dtype, ones.shape]).toEqual(['int32', 'float32', [2, 3]]);
    expect(lz.fromFunction([0], (i) => lz.where(i.gt(0), i, 0), { dtype: 'int8' }).dtype).toBe(
      'int8',
    );
    expectError(() => lz.fromFunction([2], (i, j) => i.add(j)), lz.ShapeError, '2 indices');
    expectError(() => lz.fromFunction([1], (i) => i.add([1, 2])), lz.ShapeError, 'broadcast');
  });

  test('a stencil is one kernel, whose edges repeat', async (device) => {
    const x = lz.array([
      [1, 2, 4],
      [8, 16, 32],
    ]);
    const slopes = lz.fromFunction(x.shape, (i, j) => x.at(i.add(1), j).sub(x.at(i, j.sub(1))));
    const { launches } = await counted(device, () =>
      expectArray(slopes, [
        [7, 15, 30],
        [0, 8, 16],
      ]),
    );
    expect(launches).toBe(backend.fuses ? 1 : 0);
  });
});

topic('whileLoop', (test, backend) => {
  test('each element stops on its own, and one kernel gives the whole state', async (device) => {
    // Spare lanes hold zeros, which would double for ever.
    const [z, steps] = doubling(lz.array([1, 200, 3, 64, 99, 0.5, 50]), 100);
    const { launches } = await counted(device, () => lz.evaluate([z, steps]));
    expect(launches).toBe(backend.fuses ? 1 : 0);
    await expectArray(z, [128, 200, 192, 128, 198, 128, 100]);
    await expectArray(steps, [7, 0, 6, 1, 1, 8, 1]);

    const again = () => lz.evaluate(doubling(lz.array([1, 2, 3, 4, 5]), 1000));
    expect((await counted(device, again)).compiles).toBe(0);
    await expectArray(doubling(lz.array([1, 2, 3]), 4)[1].sum(), 4n);
    expect(doubling(lz.zeros([0, 2]), 1)[1].shape).toEqual([0, 2]);
  });

  test('spare lanes do not loop, whatever the profile', async () => {
    const [z] = doubling(lz.array([1, 2, 3, 4, 5]), 8);
    const ofCpu = backend.name === 'cpu' ? { 'cpu-map': { lanes: 16 } } : {};
    const profile = backend.templates ? { elementwise: { vector: 4 } } : ofCpu;
    lz.evaluate(z, { profile: profile as lz.ForcedProfiles });
    await expectArray(z, [8, 8, 12, 8, 10]);
  });

  test('has no cap', async () => {
    const ends = ints([300_000, 2, 70_000]);
    const [count] = lz.whileLoop(
      (k) => k.lt(ends),
      (k) => k.add(1),
      [zero()],
    );
    await expectArray(count, [300_000, 2, 70_000]);
  });

  test('the state changes all at once, and keeps its dtypes', async () => {
    const [a, , , byte, odd] = lz.whileLoop(
      (_a, _b, k) => k.gt(0),
      (x, y, k, wrapping, flag) => [x.add(y), x, k.sub(1), wrapping.add(100), flag.eq(false)],
      [0n, 1n, ints([0, 3, 90]), lz.scalar(0, 'uint8'), false],
    );
    lz.evaluate([a, byte, odd]);
    await expectArray(a, [0n, 2n, 2880067194370816120n]);
    await expectArray(byte, [0, 44, 40]);
    await expectArray(odd, [false, true, false]);
  });

  test('loops nest, and gather from captured arrays', async () => {
    const weights = lz.array([1, 10, 100, 1000]);
    // For each j below i, adds weights[0] to weights[j].
    const totals = lz.fromFunction([5], (i) => {
      const row = (j: lz.NDArray, total: lz.NDArray) =>
        lz.whileLoop(
          (k) => k.le(j),
          (k, sum) => [k.add(1), sum.add(weights.at(k))],
          [zero(), total],
        )[1];
      return lz.whileLoop(
        (j) => j.lt(i),
        (j, total) => [j.add(1), row(j, total)],
        [zero(), 0],
      )[1];
    });
    weights.slice(0).assign(5);
    await expectArray(totals, [0, 1, 12, 123, 1234]);
  });

  test('captured arrays broadcast, and may come from any expression', async () => {
    const x = lz.array([1, 2, 3]);
    const steps = lz.array([[1], [4]], { dtype: 'float64' });
    const [z] = lz.whileLoop(
      (own) => own.lt(x.sum()),
      (own) => own.add(steps),
      [x.astype('float64')],
    );
    await expectArray(z, [
      [6, 6, 6],
      [9, 6, 7],
    ]);
  });

  test('a loop that no kernel can hold is an error', async (device) => {
    if (!backend.fuses) return;
    await withDevice(cramped(device), () => {
      const terms = [1, 2, 3, 4, 5].map((value) => lz.array([value]));
      const step = (z: lz.NDArray) => terms.reduce((sum: lz.NDArray, term) => sum.add(term), z);
      const results = lz.whileLoop((z) => z.lt(20), step, [0]);
      expectError(() => lz.evaluate(results), lz.DeviceError, 'binds 4 arrays');
    });
  });

  test('what cannot run for each element is refused', () => {
    const x = lz.array([1, 2]);
    const loop = (body: (z: lz.NDArray) => unknown) => () =>
      lz.whileLoop((z) => z.lt(9), body as never, [x]);
    const refused: [(z: lz.NDArray) => unknown, string][] = [
      [(z) => z.add(x).sum(), 'through sum'],
      [(z) => z.add(x).slice('::-1'), 'a view'],
      [(z) => z.add(x).at(0), 'indexed'],
      [(z) => lz.take(x, z.astype('int32')), 'through take'],
      [(z) => z.astype('float64'), 'starts as float32'],
      [(z) => [z, z], 'returned 2'],
    ];
    for (const [body, message] of refused) expectError(loop(body), lz.LazuliError, message);
    const step = (z: lz.NDArray) => z.add(1);
    expectError(() => lz.whileLoop(() => x.gt(0), step, [x]), lz.LazuliError, 'never end');
    expectError(() => lz.whileLoop(step, step, [x]), lz.DTypeError, 'bool');
    const lookUp = lz.ufunc((a, b) => a.add(lz.take(x, b.astype('int32'))));
    expectError(() => lookUp.reduce([0, 1, 1]), lz.ShapeError, /^reduce: .* take.* at /);
    expectError(() => lookUp.accumulate([0, 1, 1]), lz.ShapeError, /^accumulate: .* take/);
  });
});
