import * as lz from '@lazuli/core';
import { expectArray, expectError, oracle } from './support/compare.ts';
import { counted } from './support/devices.ts';
import { expect, topic } from './support/harness.ts';

const ints = (values: lz.Nested<number>) => lz.array(values, { dtype: 'int32' });
const counting = (...shape: number[]) => {
  const length = shape.reduce((a, b) => a * b);
  return lz.array(
    Float32Array.from({ length }, (_, i) => i),
    { shape },
  );
};
const hypot = lz.ufunc((a, b) => lz.sqrt(a.mul(a).add(b.mul(b))), {
  signatures: ['float32,float32->float32', 'float64,float64->float64'],
});
const minus = lz.ufunc((a, b) => a.sub(b));

topic('ufunc', (test, backend) => {
  const planned = backend.fuses;

  test('broadcasts arrays, scalars and host data, in one kernel', async (device) => {
    const x = lz.array([[3], [0]]);
    const { launches } = await counted(device, () =>
      expectArray(hypot(x, [4, 0]).add(hypot(3, 4).size), [
        [6, 4],
        [5, 1],
      ]),
    );
    expect(launches).toBe(planned ? 1 : 0);
    await expectArray(hypot(x, 4), [[5], [4]]);
    await expectArray(minus.outer([10, 20], [1, 2, 3]), [
      [9, 8, 7],
      [19, 18, 17],
    ]);
    expect(hypot(lz.zeros([0, 1]), [1, 2]).shape).toEqual([0, 2]);
  });

  test('makes the very kernel of the same expression', () => {
    const [x, y] = [counting(8), counting(8)];
    const sources = (z: lz.NDArray) => lz.explain(z.sum()).kernels.map(({ source }) => source);
    expect(sources(hypot(x, y))).toEqual(sources(lz.sqrt(x.mul(x).add(y.mul(y)))));
  });

  test('is traced once for each list of dtypes, and compiled once', async (device) => {
    let traces = 0;
    const scale = lz.ufunc((a, b) => {
      traces++;
      return a.mul(b);
    });
    await expectArray(scale(counting(4), 2), [0, 2, 4, 6]);
    const again = () => expectArray(scale(counting(2, 2).reshape(4), 3), [0, 3, 6, 9]);
    expect((await counted(device, again)).compiles).toBe(0);
    expect(scale(counting(3, 5), counting(5)).dtype).toBe('float32');
    expect(traces).toBe(1);
    expect(scale(ints([1]), 2).dtype).toBe('int32');
    expect(traces).toBe(2);
  });

  test('signatures resolve by safe casting', () => {
    const of = (dtype: lz.DType) => hypot(lz.ones([1], { dtype }), 1).dtype;
    expect((['uint8', 'int16', 'int32', 'float64'] as const).map(of)).toEqual([
      'float32',
      'float32',
      'float64',
      'float64',
    ]);
    const narrow = lz.ufunc((a) => a, { signatures: ['int16->int32', 'uint8->uint8'] });
    expect(narrow(lz.ones([1], { dtype: 'uint8' })).dtype).toBe('uint8');
    expect(narrow(lz.ones([1], { dtype: 'int8' })).dtype).toBe('int32');
    expectError(() => narrow(counting(2)), lz.DTypeError, 'int16->int32', 'uint8->uint8');
    expectError(() => narrow(0.5), lz.DTypeError, '0.5');
    expectError(() => lz.ufunc((a) => a, { signatures: ['f->f'] }), lz.FormatError, 'f->f');
    expectError(() => hypot(1), lz.LazuliError, '2 operands');
    expectError(() => hypot(counting(2), counting(3)), lz.ShapeError, 'broadcast');
  });

  test('several outputs are separate arrays, and out may be an operand', async () => {
    const spread = lz.ufunc((a, b) => {
      const sum = a.add(b);
      return [sum, sum.mul(a), sum, b, 7];
    });
    const [x, y] = [lz.array([1, 2]), lz.array([10, 20])];
    const results = spread(x, y);
    lz.evaluate(results);
    results[0].slice(0).assign(0);
    results[3].slice(0).assign(0);
    await expectArray(results[2], [11, 22]);
    await expectArray(results[4], [7, 7]);
    const stored = spread(x, y, { out: [x, y, undefined, undefined, undefined] });
    expect(stored[0]).toBe(x);
    await expectArray(x, [11, 22]);
    await expectArray(y, [11, 44]);
    await expectArray(stored[3], [10, 20]);
    expectError(() => spread(x, y, { out: [x] }), lz.LazuliError, '5 arrays');
    expectError(() => hypot(x, y, { out: ints([1, 2]) }), lz.DTypeError, 'narrow');
  });

  test('with a queue, the result is computed there at once', async (device) => {
    const [x, queue] = [lz.array([3, 5]), device.createQueue()];
    const y = hypot(x, [4, 12], { queue });
    const { launches } = await counted(device, () => expectArray(y, [5, 13]));
    expect(launches).toBe(0);
    await expectArray(minus(y, x, { out: x, queue }), [2, 8]);
    expectError(() => minus(x, x, { queue: oracle.createQueue() }), lz.DeviceError, 'queue');
  });

  test('each call reads a captured array as it is then', async () => {
    const table = lz.array([10, 20, 30]);
    const lookUp = lz.ufunc((i) => table.slice('::-1').at(i));
    const before = lookUp(ints([0, 2]));
    table.assign([-1, 20, 30]);
    await expectArray(lookUp(ints([0, 2])), [30, -1]);
    await expectArray(before, [30, 10]);
    table.dispose();
    expectError(() => lookUp(ints([0])), lz.DisposedError);
  });

  test("runs on its operands' device, and may call others", async () => {
    const twice = lz.ufunc((a) => hypot(a, lz.scalar(4)).mul(lz.sqrt(4)));
    await expectArray(twice(lz.array([3], { device: oracle })), [10]);
    await expectArray(twice(lz.array([3])), [10]);
  });

  test('a function may be far longer than the caps on a graph', async () => {
    const long = lz.ufunc((a) => {
      let sum = a;
      for (let i = 0; i < 20_000; i++) sum = sum.add(1);
      return sum;
    });
    await expectArray(long(lz.array([5])), [20_005]);
  });

  test('reduce goes from left to right, in one launch', async (device) => {
    const x = counting(3, 4);
    const { launches } = await counted(device, () =>
      expectArray(minus.reduce(x), [-12, -13, -14, -15]),
    );
    expect(launches).toBe(planned ? 1 : 0);
    await expectArray(minus.reduce(x, -1, { keepdims: true }), [[-6], [-14], [-22]]);
    await expectArray(minus.reduce(x, { axis: null, initial: 100 }), 34);
    await expectArray(hypot.reduce([3, 4, 12]), 13);
    await expectArray(minus.reduce([7]), 7);
    await expectArray(minus.reduce(lz.zeros([0, 2]), { initial: 1 }), [1, 1]);
    expectError(() => minus.reduce(lz.zeros([0])), lz.ShapeError, 'identity');
    expectError(() => lz.ufunc((a, b) => a.gt(b)).reduce(x), lz.DTypeError, 'bool for float32');
  });

  test('an associative reduce keeps the order, in few launches', async (device) => {
    const lastSet = lz.ufunc((a, b) => lz.where(b.eq(0), a, b), { associative: true, identity: 0 });
    const data = new Int32Array(10_000);
    for (const at of [3, 700, 8191, 8193]) data[at] = at;
    const { launches } = await counted(device, () =>
      expectArray(lastSet.reduce(lz.array(data)), 8193),
    );
    expect(launches).toBeLessThanOrEqual(3);
    const sum = lz.ufunc((a, b) => a.add(b), { associative: true });
    await expectArray(sum.reduce(lz.arange(4097), { initial: 5 }), 2048 * 4097 + 5);
    await expectArray(lastSet.reduce(ints([])), 0);
  });
});

topic('gufunc', (test) => {
  const apply = lz.gufunc('(m,n),(n)->(m)', (matrix, vector) => matrix.mul(vector).sum(1));

  test('loop axes broadcast, and launches do not grow with them', async (device) => {
    const vectors = lz.array([
      [[1, 0, 0]], //
      [[1, 1, 1]],
    ]);
    await expectArray(apply(counting(2, 2, 3), vectors), [
      [
        [0, 3],
        [6, 9],
      ],
      [
        [3, 12],
        [21, 30],
      ],
    ]);
    const launches = async (count: number) => {
      const [a, b] = [counting(count, 8, 8), counting(8)];
      return (await counted(device, () => apply(a, b).data())).launches;
    };
    expect(await launches(500)).toBe(await launches(2));
    expect(apply(lz.zeros([0, 2, 3]), counting(3)).shape).toEqual([0, 2]);
  });

  test('the body may use views and products, on operands of any strides', async () => {
    const body = (a: lz.NDArray, b: lz.NDArray) =>
      a.reshape(-1).slice('::-1').reshape(a.shape).matmul(b).T;
    const product = lz.gufunc('(m,n),(n,p)->(p,m)', body);
    const [a, b] = [counting(3, 2, 4).T, counting(3, 5)];
    const out = lz.zeros([4, 5, 2]);
    expect(product(a, b, { out })).toBe(out);
    const [own, other] = [await a.to(oracle), await b.to(oracle)];
    const items = [0, 1, 2, 3].map((i) => body(own.slice(i), other).toArray());
    await expectArray(out, await Promise.all(items));
  });

  test('scalars, several outputs, and loops over an operand', async () => {
    const search = lz.gufunc('(n),()->(),(n)', (sorted, value) => {
      const [low] = lz.whileLoop(
        (from, to) => from.lt(to),
        (from, to) => {
          const middle = from.add(to).floorDivide(2);
          const below = sorted.at(middle).lt(value);
          return [lz.where(below, middle.add(1), from), lz.where(below, to, middle)];
        },
        [lz.scalar(0, 'int32'), lz.scalar(sorted.size, 'int32')],
      );
      return [low, sorted.sub(value)];
    });
    const [places, distances] = search(counting(3, 4), 5.5);
    await expectArray(places, [4, 2, 0]);
    await expectArray(distances.slice(1), [-1.5, -0.5, 0.5, 1.5]);
  });

  test('the body may sort, take and keep running totals', async () => {
    const picked = lz.gufunc('(n),(k)->(k)', (row, places) =>
      lz.take(lz.cumulativeSum(lz.sort(row)), places),
    );
    const rows = lz.array([
      [3, 30],
      [1, 20],
      [2, 10],
    ]).T;
    await expectArray(picked(rows, ints([[1], [-1]])), [[3], [60]]);
    await expect(picked(rows, ints([[1], [3]])).data()).rejects.toThrow('Index 3');
  });

  test('core dimensions are checked', () => {
    const x = counting(2, 3);
    expectError(() => apply(x, counting(2)), lz.ShapeError, 'operand 2', 'must be 3, not 2');
    expectError(() => apply(counting(3), counting(3)), lz.ShapeError, 'operand 1', '(m,n)');
    expectError(() => apply(counting(2, 2, 3), counting(3, 3)), lz.ShapeError, 'loop axes');
    expectError(() => apply(x, counting(3), { out: lz.zeros([1, 2]) }), lz.ShapeError, 'out');
    expectError(() => lz.gufunc('(n)->()', (v) => v)(x), lz.ShapeError, 'result 1');
    expectError(() => lz.gufunc('(2)->(2)', (v) => v)(x), lz.ShapeError, 'must be 2');
    expectError(() => lz.gufunc('n->n', (v) => v), lz.FormatError, 'n->n');
  });
});

topic('tracing', (test) => {
  const call = (fn: (a: lz.NDArray) => unknown) => () => lz.ufunc(fn as never)(lz.array([1, -1]));

  test('JavaScript cannot branch on a placeholder', () => {
    const absolute = (a: lz.NDArray) => (a.gt(0) ? a : a.neg());
    expectError(call(absolute), lz.LazuliError, 'lz.where');
    expectError(() => lz.fromFunction([2], absolute), lz.LazuliError, 'lz.where');
    expectError(() => lz.gufunc('(n)->(n)', absolute)([1]), lz.LazuliError, 'lz.where');
    const both = (k: lz.NDArray) => k.gt(0) && k.lt(9);
    expectError(() => lz.whileLoop(both, (k) => k.add(1), [1]), lz.LazuliError, 'lz.where');
    const choose = lz.ufunc((flag, a) => (flag ? a : a.neg()));
    expectError(() => choose(false, 1), lz.LazuliError, 'lz.where');
    const compare = call((a) => (+a > 0 ? a : 0));
    expectError(compare, lz.LazuliError, 'not a JavaScript value');
  });

  test('a placeholder cannot be evaluated, written or kept', async () => {
    const outside = lz.array([1]);
    let leaked = outside as lz.NDArray;
    const refused: [(a: lz.NDArray) => unknown, string][] = [
      [(a) => lz.evaluate(a.add(1)), 'cannot read'],
      [(a) => a.addAssign(1), 'cannot write'],
      [(a) => outside.assign(a), 'cannot write'],
      [async (a) => a, 'async'],
      [(a) => a.add(outside), 'single elements'],
      [(a) => a.add(lz.random.uniform([])), 'draw them outside'],
    ];
    for (const [fn, message] of refused) expectError(call(fn), lz.LazuliError, message);
    call((a) => {
      leaked = a.add(1);
      return a;
    })();
    expectError(() => leaked.add(1), lz.LazuliError, 'no values outside');
    await expectArray(outside.add(1), [2]);
  });

  test('tracing holds no memory afterwards', async (device) => {
    await device.synchronize();
    const before = device.stats().liveBytes;
    lz.scope(() => {
      const x = counting(100);
      lz.evaluate([minus.reduce(x), lz.fromFunction([2], (i) => x.at(i).add([1, 2]))]);
    });
    expect(device.stats().liveBytes).toBeLessThanOrEqual(before);
  });
});
