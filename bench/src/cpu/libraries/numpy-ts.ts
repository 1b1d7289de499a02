import * as np from 'numpy-ts';
import { choose, type Loader, type Operations } from './library.ts';

type Result = np.NDArray | number | bigint;

let temporaries: np.NDArray[] = [];

/** Marks an array to be freed after the run: waiting for the collector would fill the heap. */
function t<T>(value: T): T {
  if (typeof value === 'object') temporaries.push(value as np.NDArray);
  return value;
}

/** Its kernels need contiguous operands, so copying first is the faster way. */
const transposed = (x: np.NDArray): np.NDArray => t(np.ascontiguousarray(t(x.T)));

const arrayOperations = {
  fused: (a, b) => t(t(a.multiply(2)).add(t(t(b.tanh()).multiply(a)))).subtract(b),
  squaredDistance(a, b) {
    const difference = t(a.subtract(b));
    return np.dot(difference, difference);
  },
  columnSums: (a) => a.sum(0),
  rowSums: (a) => a.sum(1),
  rowArgmin: (a) => a.argmin(1),
  add: (a, b) => a.add(b),
  difference: (a, b) => np.where(t(a.greater(b)), t(a.subtract(b)), t(b.subtract(a))),
  addTransposed: (a, b) => a.add(transposed(b)),
  pairProducts: (a) => t(a.slice('::2')).multiply(t(a.slice('1::2'))),
  distances: (a, b) => t(t(t(np.expand_dims(a, 1)).subtract(b)).square()).sum(2),
  cumulativeSum: (a) => np.cumsum(a),
  sort: (a) => np.sort(a),
  argsort: (a) => np.argsort(a),
  take: (a, b) => np.take(a, b),
  scatterAdd: (a, b) => np.bincount(b, a),
  gemm: (a, b, transposeA, transposeB) =>
    (transposeA ? transposed(a) : a).matmul(transposeB ? transposed(b) : b),
} satisfies Record<
  keyof Operations<np.NDArray>,
  (a: np.NDArray, b: np.NDArray, ...flags: boolean[]) => unknown
>;

export const load: Loader = async () => {
  // Past its fixed heap, numpy-ts falls back to plain JavaScript.
  np.configureWasm({ maxMemory: 2 ** 30 + 2 ** 29, scratchSize: 2 ** 28 });
  return (problem, inputs) => {
    const arrays = inputs.map((data, i) => {
      const array = np.zeros(
        [...problem.shapes[i]],
        data instanceof Int32Array ? 'int32' : problem.dtype,
      );
      (array.data as Float64Array).set(data);
      return array as np.NDArray;
    });
    const [a, b] = arrays;
    const operation = choose(arrayOperations as unknown as Operations<np.NDArray>, problem);
    const compute = <T>(use: (result: Result) => T): T => {
      const used = use(t(operation(a, b)));
      for (const array of temporaries) array.dispose();
      temporaries = [];
      return used;
    };
    const elements = (result: Result): ArrayLike<number | bigint> =>
      typeof result === 'object' ? t(np.flatten(result)).data.slice() : [result];
    return {
      run: () => compute(() => {}),
      read: async () => compute(elements),
      dispose() {
        for (const array of arrays) array.dispose();
      },
    };
  };
};
