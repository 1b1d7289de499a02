import type { Catalog } from '@lazuli/codegen';
import {
  addAt,
  cumulativeSum,
  type DType,
  type NDArray,
  put,
  softmax,
  sort,
  take,
  zeros,
} from '@lazuli/core';
import { dtypeInfo } from '@lazuli/core/backend';
import { gathered, scattered } from './measure/index-references.ts';
import { type Reference, sumOfProducts } from './measure/reference.ts';
import { runningSums, softmaxRows, sortedRows } from './measure/sweep-references.ts';
import type { Random } from './random.ts';

export type Shape = readonly number[];

/** A job that stands for one class of stage. A new kind of template needs only a new row. */
export interface Workload {
  readonly name: string;
  /** Its share of the budget with aligned operands, and with ragged ones. */
  readonly weights: { readonly aligned: number; readonly ragged: number };
  /** Whether a device runs it as one stage of this dtype. By default, all do. */
  readonly suits?: (dtype: DType, catalog: Catalog) => boolean;
  /** Whether a size of 1 keeps it in its class. */
  readonly hasOnes?: boolean;
  /** If input 0 holds indices, the length of the axis that they index. */
  axisLength?(shape: Shape): number;
  /** What its speed is counted in. */
  readonly unit: 'flops' | 'bytes';
  /** The number of sizes in an unbatched shape. */
  readonly rank: number;
  /** Sizes, not yet rounded. `side` is that of the largest cube that the device runs quickly. */
  sample(random: Random, side: number): number[];
  /** The same with the size of a batch first, for a workload that has batches. */
  readonly sampleBatch?: (random: Random) => number[];
  inputs(shape: Shape): Shape[];
  build(inputs: NDArray[], shape: Shape): NDArray;
  readonly reference: Reference;
}

type Family = (size: (low: number, high: number) => number, side: number) => number[];

/** As m, n and k. */
const productFamilies: Readonly<Record<string, Family>> = {
  square(size, side) {
    const middle = size(32, side);
    return [size(0.7, 1.4), size(0.7, 1.4), size(0.7, 1.4)].map((factor) => factor * middle);
  },
  large: (size, side) => [0, 1, 2].map(() => size(side / 10, 6 * side)),
  flat: (size, side) => [size(4, 256), size(128, 8 * side), size(128, 4 * side)],
  tall: (size, side) => [size(128, 8 * side), size(4, 256), size(128, 4 * side)],
  deep: (size) => [size(4, 1024), size(4, 1024), size(4096, 2 ** 19)],
  shallow: (size, side) => [size(128, 4 * side), size(128, 4 * side), size(4, 256)],
  tiny: (size) => [size(4, 160), size(4, 160), size(4, 512)],
  any: (size, side) => [0, 1, 2].map(() => size(4, 16 * side)),
};

const turned = (x: NDArray): NDArray => x.transpose(x.ndim === 2 ? [1, 0] : [0, 2, 1]);

function matmul(layout: string, aligned: number, ragged: number): Workload {
  const [leftTurned, rightTurned] = [...layout].map((letter) => letter === 'T');
  return {
    name: `matmul ${layout}`,
    weights: { aligned, ragged },
    unit: 'flops',
    rank: 3,
    sample: (random, side) =>
      random.pick(Object.values(productFamilies))((low, high) => random.size(low, high), side),
    sampleBatch: (random) => [random.size(2, 2048), ...[0, 1, 2].map(() => random.size(8, 1024))],
    inputs(shape) {
      const [batch, [m, n, k]] = [shape.slice(0, -3), shape.slice(-3)];
      return [
        [...batch, ...(leftTurned ? [k, m] : [m, k])],
        [...batch, ...(rightTurned ? [n, k] : [k, n])],
      ];
    },
    build: ([a, b]) => (leftTurned ? turned(a) : a).matmul(rightTurned ? turned(b) : b),
    reference: sumOfProducts,
  };
}

/** Work that is bound by memory, on a vector or on a matrix of any proportions. */
function streaming(
  name: string,
  rank: 1 | 2,
  inputs: Workload['inputs'],
  build: Workload['build'],
): Workload {
  return {
    name,
    // A whole vector is aligned whatever its length.
    weights: { aligned: 0.5, ragged: rank === 1 ? 0 : 0.25 },
    unit: 'bytes',
    rank,
    sample(random, side) {
      // Small arrays take the time of a launch under any profile, so a few of them are enough.
      const least = random.chance(0.25) ? 2 ** 8 : Math.min(2 ** 17, side ** rank / 64);
      const size = random.size(least, side ** rank);
      const rows = random.size(4, size / 4);
      return rank === 1 ? [size] : [rows, size / rows];
    },
    inputs,
    build,
    reference: sumOfProducts,
  };
}

const one: Workload['inputs'] = (shape) => [shape];
const multiply: Workload['build'] = ([a, b]) => a.mul(b);

/** Narrower dtypes run as wider ones, between conversions. */
const isWide = (dtype: DType): boolean => dtypeInfo[dtype].bytes >= 4;

/** Work along a whole axis of one array. */
function sweep(
  name: string,
  rank: 1 | 2,
  build: (x: NDArray) => NDArray,
  reference: Reference,
): Workload {
  const weights = { aligned: 0.25, ragged: 0 };
  return { ...streaming(name, rank, one, ([a]) => build(a)), weights, suits: isWide, reference };
}

const totals = (axis: number) => (x: NDArray) => cumulativeSum(x, axis, { dtype: x.dtype });

export const longestRow = 8192;

const softmaxOfRows: Workload = {
  ...streaming('rows', 2, one, ([a]) => softmax(a, 1)),
  weights: { aligned: 0.25, ragged: 0.25 },
  suits: (dtype, { templates }) =>
    dtypeInfo[dtype].kind === 'float' && templates.some(({ name }) => name === 'rows'),
  sample(random, side) {
    const length = random.size(4, longestRow);
    return [random.size(2 ** 10, side ** 2) / length, length];
  },
  reference: softmaxRows,
};

const sortOfRows: Workload = {
  ...sweep('sort', 2, sort, sortedRows),
  weights: { aligned: 0.5, ragged: 0 },
  hasOnes: true,
  sample(random, side) {
    // One long row takes several times as long as the same elements in a square.
    const size = random.size(2 ** 8, side ** 2 / 4);
    const rows = random.chance(0.3) ? 1 : random.size(2, size / 4);
    return [rows, size / rows];
  },
};

/** Work on rows that indices pick. A shape is the number of indices, and the width of a row. */
function indexed(
  name: string,
  axisLength: (shape: Shape) => number,
  rest: Pick<Workload, 'inputs' | 'build' | 'reference'>,
): Workload {
  return {
    name,
    weights: { aligned: 0.25, ragged: 0 },
    suits: isWide,
    hasOnes: true,
    unit: 'bytes',
    rank: 2,
    axisLength,
    sample(random, side) {
      const width = random.chance(0.5) ? 1 : random.size(4, 1024);
      // Single elements at random places take far longer than whole rows.
      return [Math.max(4, random.size(2 ** 8, side ** 2 / (width < 16 ? 16 : 1)) / width), width];
    },
    ...rest,
  };
}

/** Axes have few lengths, since each needs a buffer of indices. */
const tableLength = ([count]: Shape): number => 4 ** Math.max(1, Math.floor(Math.log2(count) / 2));

const gather = indexed('gather', tableLength, {
  inputs: (shape) => [[shape[0]], [tableLength(shape), shape[1]]],
  build: ([indices, table]) => take(table, indices, 0),
  reference: gathered,
});

function scatter(name: string, update: typeof put): Workload {
  // Anything from a few bins to a place for each update, as the shape's digits happen to fall.
  const axisLength = (shape: Shape): number =>
    4 ** (1 + (((shape[0] % 1009) + shape[1]) % Math.round(Math.log2(tableLength(shape)) / 2)));
  const workload = indexed(name, axisLength, {
    inputs: (shape) => [[shape[0]], shape],
    build([indices, values], shape) {
      const { dtype, device } = values;
      return update(zeros([axisLength(shape), shape[1]], { dtype, device }), indices, values, 0);
    },
    reference: scattered(update === addAt),
  });
  return { ...workload, weights: { aligned: 0.5, ragged: 0 } };
}

export const workloads: readonly Workload[] = [
  matmul('NN', 4, 1.5),
  matmul('NT', 4, 1.5),
  matmul('TN', 4, 1.5),
  matmul('TT', 1.5, 1),
  streaming('map flat', 1, (shape) => [shape, shape], multiply),
  streaming('map rows', 2, ([m, n]) => [[m, n], [n]], multiply),
  streaming(
    'map transposed',
    2,
    (shape) => [shape.toReversed(), shape],
    ([a, b]) => a.T.mul(b),
  ),
  streaming('reduce full', 1, one, ([a]) => a.sum()),
  streaming('reduce along', 2, one, ([a]) => a.sum(1)),
  streaming('reduce across', 2, one, ([a]) => a.sum(0)),
  sweep('scan full', 1, totals(0), runningSums),
  sweep('scan along', 2, totals(1), runningSums),
  sweep('scan across', 2, totals(0), runningSums),
  softmaxOfRows,
  sortOfRows,
  gather,
  scatter('scatter add', addAt),
  scatter('scatter assign', put),
];

export const workloadNamed = (name: string): Workload =>
  workloads.find((workload) => workload.name === name) as Workload;
