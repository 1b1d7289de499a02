export type CaseDType = 'float32' | 'float64' | 'uint8';

/** Not every library has these. */
const indexingOperations = [
  'cumulativeSum',
  /** Along the last axis. */
  'sort',
  /** Stable. */
  'argsort',
  /** `a[b]` */
  'take',
  /** The sum of the `a` for each value of `b`. */
  'scatterAdd',
] as const;

export type IndexingOperation = (typeof indexingOperations)[number];

/** What each library must compute from its inputs `a` and `b`. */
export type Operation =
  /** `2a + tanh(b) a - b` */
  | 'fused'
  /** `sum((a - b)^2)` */
  | 'squaredDistance'
  | 'columnSums'
  | 'rowSums'
  | 'rowArgmin'
  /** `a + b`, broadcast */
  | 'add'
  /** `where(a > b, a - b, b - a)` */
  | 'difference'
  /** `a + b.T` */
  | 'addTransposed'
  /** `a[::2] * a[1::2]` */
  | 'pairProducts'
  /** `sum((a[:, None] - b[None])^2, axis=2)` */
  | 'distances'
  | IndexingOperation
  /** `a @ b`, with T for an operand that is stored transposed. */
  | `gemm${'N' | 'T'}${'N' | 'T'}`;

export interface Case {
  readonly name: string;
  readonly operation: Operation;
  readonly dtype: CaseDType;
  /** Of `a` and, if there is one, `b`. */
  readonly shapes: readonly (readonly number[])[];
  /** When given, `b` holds int32 indices below this power of two. */
  readonly bins?: number;
}

function make(
  name: string,
  operation: Operation,
  shapes: number[][],
  dtype: CaseDType = 'float32',
): Case {
  return { name: dtype === 'float32' ? name : `${name}, ${dtype}`, operation, dtype, shapes };
}

const pair = (...shape: number[]): number[][] => [shape, shape];

function gemm(layout: 'NN' | 'NT' | 'TN' | 'TT', [m, n, k]: number[], dtype?: CaseDType): Case {
  const shapes = [layout[0] === 'N' ? [m, k] : [k, m], layout[1] === 'N' ? [k, n] : [n, k]];
  return make(`GEMM ${m} x ${n} x ${k}, ${layout}`, `gemm${layout}`, shapes, dtype);
}

export const largeFused = make('2a + tanh(b)a - b, 2^24', 'fused', pair(2 ** 24));
export const smallFused = make('2a + tanh(b)a - b, 1024', 'fused', pair(1024));
export const squaredDistance = make('sum((a-b)^2), 2^24', 'squaredDistance', pair(2 ** 24));
export const squareGemms = (['NN', 'NT', 'TN', 'TT'] as const).map((layout) =>
  gemm(layout, [1024, 1024, 1024]),
);

/** Scans, gathers and scatters of 2 to this power elements, and sorts of a quarter as many. */
export function indexingCases(power: number): Case[] {
  const [n, fewer] = [2 ** power, 2 ** (power - 2)];
  return [
    make(`indexing: cumulativeSum, 2^${power}`, 'cumulativeSum', [[n]]),
    make(`indexing: sort, 2^${power - 2}`, 'sort', [[fewer]]),
    make(`indexing: row sorts, 2^${power - 8} x 64`, 'sort', [[fewer / 64, 64]]),
    make(`indexing: argsort, 2^${power - 2}`, 'argsort', [[fewer]]),
    { ...make(`indexing: take, 2^${power}`, 'take', pair(n)), bins: n },
    { ...make(`indexing: scatter-add, 2^${power} to 4096`, 'scatterAdd', pair(n)), bins: 4096 },
  ];
}

export const isIndexing = ({ operation }: Case): boolean =>
  indexingOperations.includes(operation as IndexingOperation);

export const cases: readonly Case[] = [
  largeFused,
  smallFused,
  squaredDistance,
  make('column sums, 4096^2', 'columnSums', [[4096, 4096]]),
  make('row sums, 4096^2', 'rowSums', [[4096, 4096]]),
  ...squareGemms,
  gemm('TN', [64, 64, 61440]),
  make('2a + tanh(b)a - b, 2^22', 'fused', pair(2 ** 22), 'float64'),
  make('sum((a-b)^2), 2^23', 'squaredDistance', pair(2 ** 23), 'float64'),
  gemm('NN', [768, 768, 768], 'float64'),
  make('a + b, 2^24', 'add', pair(2 ** 24), 'uint8'),
  make('where(a > b, a - b, b - a), 2^24', 'difference', pair(2 ** 24), 'uint8'),
  make('a + b.T, 3000 x 2000', 'addTransposed', [
    [3000, 2000],
    [2000, 3000],
  ]),
  make('a[::2] * a[1::2], 2^23', 'pairProducts', [[2 ** 23]]),
  make('matrix + row, 3000 x 2000', 'add', [[3000, 2000], [2000]]),
  make('matrix + column, 2^21 x 3', 'add', [
    [2 ** 21, 3],
    [2 ** 21, 1],
  ]),
  make('distances, 100000 x 20 x 2', 'distances', [
    [100_000, 2],
    [20, 2],
  ]),
  make('row argmin, 100000 x 20', 'rowArgmin', [[100_000, 20]]),
];

export const sizeOf = (shape: readonly number[]): number => shape.reduce((a, b) => a * b, 1);

function hash(input: number, i: number): number {
  const mixed = Math.imul(2 * i + input + 1, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
}

/** Element `i` of an input of indices. */
export const indexElement = (i: number, bins: number): number =>
  hash(1, i) >>> (Math.clz32(bins) + 1);

/** Element `i` of an input: a hash, so that every process makes the same data. See native.py. */
export function element(dtype: CaseDType, input: number, i: number): number {
  const bits = hash(input, i) >>> 16;
  return dtype === 'uint8' ? bits >>> 8 : bits / 2 ** 15 - 1;
}

const arrays = { float32: Float32Array, float64: Float64Array, uint8: Uint8Array };

export type HostArray = InstanceType<(typeof arrays)[CaseDType]> | Int32Array;

export function inputsOf({ dtype, shapes, bins }: Case): HostArray[] {
  return shapes.map((shape, input) => {
    if (bins && input === 1)
      return new Int32Array(sizeOf(shape)).map((_, i) => indexElement(i, bins));
    const data = new arrays[dtype](sizeOf(shape));
    for (let i = 0; i < data.length; i++) data[i] = element(dtype, input, i);
    return data;
  });
}

/** The lengths m, n and k of a product. */
export function gemmSizes({ operation, shapes: [a, b] }: Case): number[] {
  const [m, k] = operation[4] === 'N' ? a : a.toReversed();
  return [m, sizeOf(b) / k, k];
}
