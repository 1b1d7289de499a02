import { type Case, type CaseDType, indexingCases, type Operation, sizeOf } from '../cpu/cases.ts';

export interface GpuCase extends Case {
  /** What it cannot do without: bytes moved when memory bounds it, or else operations. */
  readonly work: { readonly bytes: number } | { readonly flops: number } | undefined;
}

const named = (name: string, dtype: CaseDType): string =>
  dtype === 'float32' ? name : `${name}, ${dtype}`;

export function streaming(
  name: string,
  operation: Operation,
  shapes: number[][],
  outputs: number,
  dtype: CaseDType = 'float32',
): GpuCase {
  const elements = shapes.reduce((sum, shape) => sum + sizeOf(shape), outputs);
  const bytes = elements * { uint8: 1, float32: 4, float64: 8 }[dtype];
  return { name: named(name, dtype), operation, dtype, shapes, work: { bytes } };
}

export type Layout = 'NN' | 'NT' | 'TN' | 'TT';

export function gemm(
  layout: Layout,
  m: number,
  n: number,
  k: number,
  dtype: CaseDType = 'float32',
): GpuCase {
  const shapes = [layout[0] === 'N' ? [m, k] : [k, m], layout[1] === 'N' ? [k, n] : [n, k]];
  const name = named(`GEMM ${m} x ${n} x ${k}, ${layout}`, dtype);
  return { name, operation: `gemm${layout}`, dtype, shapes, work: { flops: 2 * m * n * k } };
}

/** A device that runs on the CPU gets each side cut to an eighth, so that it finishes. */
export function casesFor(full: boolean): GpuCase[] {
  const cut = (length: number): number => (full ? length : length / 8);
  const side = cut(8192);
  const n = side * side;
  const power = Math.log2(n);
  const fused = '2a + tanh(b)a - b';
  return [
    streaming(`${fused}, 2^${power}`, 'fused', [[n], [n]], n),
    { ...streaming(`${fused}, 1024`, 'fused', [[1024], [1024]], 1024), work: undefined },
    streaming(`sum((a-b)^2), 2^${power}`, 'squaredDistance', [[n], [n]], 0),
    streaming(`row sums, ${side}^2`, 'rowSums', [[side, side]], side),
    streaming(`column sums, ${side}^2`, 'columnSums', [[side, side]], side),
    streaming(`row sums, 2^${power - 2} x 4`, 'rowSums', [[n / 4, 4]], n / 4),
    streaming(
      `a + b.T, ${side}^2`,
      'addTransposed',
      [
        [side, side],
        [side, side],
      ],
      n,
    ),
    streaming(`matrix + row, ${side}^2`, 'add', [[side, side], [side]], n),
    ...(['NN', 'NT', 'TN', 'TT'] as const).map((layout) =>
      gemm(layout, cut(4096), cut(4096), cut(4096)),
    ),
    gemm('NN', cut(2560), 16, cut(2560)),
    gemm('TN', 64, 64, cut(61440)),
    gemm('TN', cut(4096), cut(4096), 32),
    streaming(`${fused}, 2^${power}`, 'fused', [[n], [n]], n, 'float64'),
    streaming(`sum((a-b)^2), 2^${power}`, 'squaredDistance', [[n], [n]], 0, 'float64'),
    gemm('NN', cut(4096), cut(4096), cut(4096), 'float64'),
    ...indexingCases(power - 2).map((problem) => ({ ...problem, work: undefined })),
  ];
}
