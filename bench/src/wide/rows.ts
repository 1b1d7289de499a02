import type { DType, NDArray } from 'lazuli';
import * as lz from 'lazuli';
import { composites } from './composites.ts';
import {
  api,
  binaryCosts,
  type Compute,
  keysOf,
  longerInFloat64,
  type Row,
  randomWord,
  reductionCosts,
  row,
  sorting,
  unaryCosts,
} from './row.ts';

function elementwise(n: number): Row[] {
  const cost = (each: number, dtype?: DType): number =>
    n * each * (dtype === 'float64' && each > 3 ? longerInFloat64 : 1);
  const unary = (op: keyof typeof unaryCosts, dtype?: DType): Row =>
    row(op, [[n]], (x) => api[op](x), cost(unaryCosts[op], dtype), dtype);
  const binary = (op: keyof typeof binaryCosts, dtype?: DType): Row =>
    row(op, [[n], [n]], (a, b) => api[op](a, b), cost(binaryCosts[op], dtype), dtype);
  const cast = (from: DType, to: DType): Row =>
    row(`astype ${to}`, [[n]], (x) => x.astype(to), n, from);
  return [
    ...(['uint8', 'int16', 'int32', 'int64', 'float64'] as const).map((d) => binary('add', d)),
    ...(['uint8', 'int32', 'int64'] as const).map((d) => binary('mul', d)),
    ...(['floorDivide', 'remainder', 'pow'] as const).map((op) => binary(op, 'int32')),
    binary('floorDivide', 'int64'),
    binary('gt', 'uint8'),
    binary('pow', 'float64'),
    ...(['exp', 'log', 'sin', 'tanh'] as const).map((op) => unary(op, 'float64')),
    row('bitwiseRightShift by 3', [[n]], (x) => lz.bitwiseRightShift(x, 3), n, 'int32'),
    ...(['bitwiseAnd', 'bitwiseOr', 'bitwiseXor', 'bitwiseLeftShift'] as const).map((op) =>
      row(op, [[n], [n]], (a, b) => api[op](a, b), n, 'int32'),
    ),
    row('bitwiseInvert', [[n]], (x) => lz.bitwiseInvert(x), n, 'int32'),
    row('clip', [[n]], (x) => lz.clip(x, 0.3, 0.7), 6 * n),
    row('where(a > b, a, b)', [[n], [n]], (a, b) => lz.where(a.gt(b), a, b), 2 * n),
    row('pow by 2', [[n]], (x) => x.pow(2), n),
    cast('uint8', 'float32'),
    cast('int64', 'float32'),
    ...(['uint8', 'int32', 'int64', 'float64'] as const).map((to) => cast('float32', to)),
    ...keysOf(binaryCosts).map((op) => binary(op)),
    ...keysOf(unaryCosts).map((op) => unary(op)),
  ];
}

function layouts(n: number): Row[] {
  const side = Math.sqrt(n);
  const square = [side, side];
  const third = Math.floor(n / 3);
  const add: Compute = (a, b) => a.add(b);
  const transpose: Compute = (x) => x.T.copy();
  return [
    row('matrix + row', [square, [side]], add),
    row('matrix + column', [square, [side, 1]], add),
    row('[n, 3] + [3]', [[third, 3], [3]], add),
    row('[n, 3] + [3]', [[third, 3], [3]], add, 0, 'uint8'),
    row(
      '[n, 3] + [n, 1]',
      [
        [third, 3],
        [third, 1],
      ],
      add,
    ),
    row('a + b.T', [square, square], (a, b) => a.add(b.T)),
    row('transpose', [square], transpose),
    row('transpose', [square], transpose, 0, 'uint8'),
    row('transpose [n, 3]', [[third, 3]], transpose),
    row('transpose [3, n]', [[3, third]], transpose),
    row('transpose [n, 4, 4]', [[n / 16, 4, 4]], (x) => x.transpose([0, 2, 1]).copy()),
    row('x[::2] + 1', [[n]], (x) => x.slice('::2').add(1)),
    row('x[::-1] + 1', [[n]], (x) => x.slice('::-1').add(1)),
    row('x[1:] - x[:-1]', [[n]], (x) => x.slice('1:').sub(x.slice(':-1'))),
    // The view keeps the result alive after it is disposed, until the collector finds both.
    row('neg, never disposed', [[n]], (x) => lz.neg(x).reshape([-1])),
    row('outer', [[side], [side]], (a, b) => lz.outer(a, b)),
    row('tile', [[side / 2, side / 2]], (x) => lz.tile(x, [2, 2])),
    row('tile [3]', [[3]], (x) => lz.tile(x, [third])),
  ];
}

function reductions(n: number): Row[] {
  const side = Math.sqrt(n);
  const third = Math.floor(n / 3);
  const whole = (op: keyof typeof reductionCosts, dtype?: DType): Row =>
    row(op, [[n]], (x) => api[op](x), n * reductionCosts[op], dtype);
  const shapes = {
    '[n, n]': [side, side],
    '[n, 3]': [third, 3],
    '[3, n]': [3, third],
    '[n, 16]': [n / 16, 16],
  };
  const alongAxes = (['sum', 'max', 'argmax'] as const).flatMap((op) =>
    Object.entries(shapes).flatMap(([label, shape]) =>
      [0, 1].map((axis) =>
        row(
          `${op} ${label} along ${axis}`,
          [shape],
          (x) => api[op](x, axis),
          n * reductionCosts[op],
        ),
      ),
    ),
  );
  return [
    ...keysOf(reductionCosts).map((op) => whole(op)),
    ...(['uint8', 'int32', 'float64'] as const).flatMap((d) => [whole('sum', d), whole('max', d)]),
    whole('argmax', 'uint8'),
    whole('mean', 'uint8'),
    row('count of a > b', [[n], [n]], (a, b) => a.gt(b).sum(), 2 * n),
    row('norm', [[n]], (x) => lz.norm(x), n),
    row('norm [n, 3] along 1', [[third, 3]], (x) => lz.norm(x, 2, 1), n + 10 * third),
    row('sum [n, 8, 8] along 1', [[n / 64, 8, 8]], (x) => x.sum(1), n),
    ...alongAxes,
  ];
}

/** Operations that need several passes, or whose elements depend on one another. */
function sweeps(n: number): Row[] {
  const side = Math.sqrt(n);
  const shapes = { '[n]': [n], '[n, n]': [side, side], '[n, 4]': [n / 4, 4] };
  const along = (
    name: string,
    compute: (x: NDArray) => NDArray,
    each: (length: number) => number,
  ): Row[] =>
    Object.entries(shapes).map(([label, shape]) =>
      row(`${name} ${label}`, [shape], compute, n * each(shape[shape.length - 1])),
    );
  const { exp } = unaryCosts;
  return [
    ...along(
      'softmax',
      (x) => lz.softmax(x, -1),
      () => exp + 6,
    ),
    ...along(
      'cumulativeSum',
      (x) => lz.cumulativeSum(x, -1),
      () => 1,
    ),
    ...along('sort', (x) => lz.sort(x), sorting),
    row('argsort [n, n]', [[side, side]], (x) => lz.argsort(x), 2 * n * sorting(side)),
    row('argsort [n]', [[n]], (x) => lz.argsort(x), 2 * n * sorting(n)),
    row('median [n]', [[n]], (x) => lz.median(x), n),
    row('logsumexp [n, n]', [[side, side]], (x) => lz.logsumexp(x, -1), n * (exp + 5)),
    row('cumulativeSum [n, n] along 0', [[side, side]], (x) => lz.cumulativeSum(x, 0), n),
    row('cumulativeProd [n]', [[n]], (x) => lz.cumulativeProd(x), n),
  ];
}

function products(n: number): Row[] {
  const side = Math.sqrt(n);
  const matmul: Compute = (a, b) => a.matmul(b);
  const batch = (d: number): Row => {
    const shape = [Math.ceil(n / 2 / d ** 2), d, d];
    return row(`[n, ${d}, ${d}] @ [n, ${d}, ${d}]`, [shape, shape], matmul, shape[0] * d ** 3);
  };
  const square = (dtype?: DType): Row => {
    const shape = [side / 4, side / 4];
    return row('[n, n] @ [n, n]', [shape, shape], matmul, (side / 4) ** 3, dtype);
  };
  const many = Math.ceil(n / 9);
  return [
    ...[2, 3, 4, 8, 16, 32].map(batch),
    row(
      '[n, 3, 3] @ [n, 3, 1]',
      [
        [many, 3, 3],
        [many, 3, 1],
      ],
      matmul,
      9 * many,
    ),
    row(
      '[3, 3] @ [n, 3, 1]',
      [
        [3, 3],
        [3 * many, 3, 1],
      ],
      matmul,
      27 * many,
    ),
    row(
      '[64, 64] @ [n, 64, 1]',
      [
        [64, 64],
        [n / 64, 64, 1],
      ],
      matmul,
      64 * n,
    ),
    row(
      '[n, 1, 64] @ [64, 64]',
      [
        [n / 64, 1, 64],
        [64, 64],
      ],
      matmul,
      64 * n,
    ),
    row(
      '[n, 4, 64] @ [64, 64]',
      [
        [n / 256, 4, 64],
        [64, 64],
      ],
      matmul,
      64 * n,
    ),
    row(
      '[n, 3] @ [3, 3]',
      [
        [3 * many, 3],
        [3, 3],
      ],
      matmul,
      27 * many,
    ),
    row(
      '[n, 3].T @ [n, 3]',
      [
        [3 * many, 3],
        [3 * many, 3],
      ],
      (a, b) => a.T.matmul(b),
      27 * many,
    ),
    row(
      '[n, 64] @ [64, 8]',
      [
        [n / 64, 64],
        [64, 8],
      ],
      matmul,
      8 * n,
    ),
    row('matrix @ vector', [[side, side], [side]], matmul, n),
    row('vector @ matrix', [[side], [side, side]], matmul, n),
    row('dot', [[n], [n]], (a, b) => lz.dot(a, b), n),
    ...([undefined, 'float64', 'int32'] as const).map(square),
  ];
}

function creation(n: number): Row[] {
  const made = (name: string, make: (device: lz.Device) => NDArray, each = 0): Row => ({
    name,
    arithmetic: each * n,
    prepare: (_, device) => () => make(device),
  });
  const { log, sqrt, cos } = unaryCosts;
  const { random } = lz;
  return [
    made('full', (device) => lz.full([n], 3, { device })),
    made('arange', (device) => lz.arange(n, { device })),
    made('linspace', (device) => lz.linspace(0, 1, n, { device }), 6),
    made('eye', (device) => lz.eye(Math.sqrt(n), { device }), 3),
    made('random.uniform', (device) => random.uniform([n], { device, seed: 1 }), randomWord),
    made(
      'random.normal',
      (device) => random.normal([n], { device, seed: 1 }),
      2 * randomWord + log + sqrt + cos,
    ),
    made(
      'random.integers',
      (device) => random.integers([n], { device, seed: 1, high: 100 }),
      2 * randomWord,
    ),
  ];
}

/** Every row, on operands of about `n` elements. `n` is a power of four, and at least 256. */
export const rowsFor = (n: number): Row[] =>
  [products, layouts, reductions, creation, sweeps, composites, elementwise].flatMap((group) =>
    group(n),
  );
