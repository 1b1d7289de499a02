import { cumulativeSum, type NDArray, sort } from '@lazuli/core';
import { type Reference, sumOfProducts } from './measure/reference.ts';
import { runningSums, sortedRows } from './measure/sweep-references.ts';
import type { Random } from './random.ts';

export type Shape = readonly number[];

/** A job that stands for one class of stage. A new kind of template needs only a new row. */
export interface Workload {
  readonly name: string;
  /** Its share of the budget with aligned operands, and with ragged ones. */
  readonly weights: { readonly aligned: number; readonly ragged: number };
  /** The fewest bytes in an element. Narrower dtypes run as wider ones, between conversions. */
  readonly leastBytes?: number;
  /** What its speed is counted in. */
  readonly unit: 'flops' | 'bytes';
  /** The number of sizes in an unbatched shape. */
  readonly rank: number;
  /** Sizes, not yet rounded. `side` is that of the largest cube that the device runs quickly. */
  sample(random: Random, side: number): number[];
  inputs(shape: Shape): Shape[];
  build(inputs: NDArray[]): NDArray;
  readonly reference: Reference;
}

type Family = (size: (low: number, high: number) => number, side: number) => number[];

/** As m, n and k, perhaps after a batch. */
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
  batched: (size) => [size(2, 2048), size(8, 1024), size(8, 1024), size(8, 1024)],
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

/** Work along a whole axis of one array. */
function sweep(
  name: string,
  rank: 1 | 2,
  build: (x: NDArray) => NDArray,
  reference: Reference,
): Workload {
  const weights = { aligned: 0.25, ragged: 0 };
  return { ...streaming(name, rank, one, ([a]) => build(a)), weights, leastBytes: 4, reference };
}

const totals = (axis: number) => (x: NDArray) => cumulativeSum(x, axis, { dtype: x.dtype });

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
  sweep('sort', 2, sort, sortedRows),
];

export const workloadNamed = (name: string): Workload =>
  workloads.find((workload) => workload.name === name) as Workload;
