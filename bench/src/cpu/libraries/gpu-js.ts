import gpuJs, { type GPUMode, type IGPUKernelSettings } from 'gpu.js';
import { type Case, gemmSizes, isIndexing, sizeOf } from '../cases.ts';
import type { Loader } from './library.ts';

/** The parts that a full sum is cut in, one for each cell of its first kernel. */
const PARTS = 4096;

/** A kernel's output, and its body in terms of the flat inputs and the cell's `x` and `y`. */
function kernelOf(problem: Case): [output: number[], body: string] {
  const { operation, shapes } = problem;
  const size = sizeOf(shapes[0]);
  const [rows, columns] = shapes[0];
  const sum = (count: number, term: string, setup = ''): string =>
    `let s = 0; for (let k = 0; k < ${count}; k++) { ${setup} s += ${term}; } return s;`;
  const squares = (count: number, difference: string): string =>
    sum(count, 'd * d', `const d = ${difference};`);
  switch (operation) {
    case 'fused':
      return [[size], 'return 2 * a[X] + Math.tanh(b[X]) * a[X] - b[X];'];
    case 'squaredDistance':
      return [
        [PARTS],
        squares(size / PARTS, `a[X * ${size / PARTS} + k] - b[X * ${size / PARTS} + k]`),
      ];
    case 'columnSums':
      return [[columns], sum(rows, `a[k * ${columns} + X]`)];
    case 'rowSums':
      return [[rows], sum(columns, `a[X * ${columns} + k]`)];
    case 'rowArgmin':
      return [
        [rows],
        `let at = 0; let best = a[X * ${columns}];
        for (let k = 1; k < ${columns}; k++) {
          const value = a[X * ${columns} + k];
          if (value < best) { best = value; at = k; }
        }
        return at;`,
      ];
    case 'add':
      if (shapes[1].length === 1) return [[columns, rows], `return a[Y * ${columns} + X] + b[X];`];
      return [[size], `return a[X] + b[Math.floor(X / ${columns})];`];
    case 'difference':
      return [[size], 'return Math.abs(a[X] - b[X]);'];
    case 'addTransposed':
      return [[columns, rows], `return a[Y * ${columns} + X] + b[X * ${rows} + Y];`];
    case 'take':
      return [[size], 'return a[b[X]];'];
    case 'pairProducts':
      return [[size / 2], 'return a[2 * X] * a[2 * X + 1];'];
    case 'distances':
      return [
        [shapes[1][0], rows],
        squares(columns, `a[Y * ${columns} + k] - b[X * ${columns} + k]`),
      ];
    default: {
      const [m, n, depth] = gemmSizes(problem);
      const left = operation[4] === 'N' ? `Y * ${depth} + k` : `k * ${m} + Y`;
      const right = operation[5] === 'N' ? `k * ${n} + X` : `X * ${depth} + k`;
      return [[n, m], sum(depth, `a[${left}] * b[${right}]`)];
    }
  }
}

export const load: Loader = async (setting) => {
  const gpu = new gpuJs.GPU({ mode: (setting === 'cpu' ? 'cpu' : 'webasm') as GPUMode });
  return (problem, inputs) => {
    // Its results are always float32.
    if (problem.dtype !== 'float32') return undefined;
    if (isIndexing(problem) && problem.operation !== 'take') return undefined;
    const [output, body] = kernelOf(problem);
    const parameters = ['a', 'b'].slice(0, inputs.length);
    const source = body.replaceAll('X', 'this.thread.x').replaceAll('Y', 'this.thread.y');
    const kernel = gpu.createKernel(
      `function (${parameters}) { ${source} }` as never,
      {
        output,
        loopMaxIterations: 2 ** 20,
        asyncMode: setting === 'threads',
      } as IGPUKernelSettings,
    );
    const compute = async (): Promise<Float32Array | Float32Array[] | number[]> => {
      const result = (await kernel(...(inputs as Float32Array[]))) as Float32Array;
      return problem.operation === 'squaredDistance' ? [result.reduce((a, b) => a + b)] : result;
    };
    return {
      run: compute,
      read: async () =>
        [...(await compute())].flatMap((row) => (typeof row === 'number' ? row : [...row])),
      dispose: () => void kernel.destroy(),
    };
  };
};
