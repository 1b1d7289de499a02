/** `device` is Lazuli by the device's clock; `cublas` is too. The rest are wall time. */
export type Column = 'lazuli' | 'device' | 'cublas' | 'eager' | 'compiled' | 'copy';

export const columnNames: Readonly<Record<Column, string>> = {
  lazuli: 'Lazuli',
  device: 'Lazuli on the device',
  cublas: 'cuBLAS',
  eager: 'PyTorch',
  compiled: 'torch.compile',
  copy: "the driver's copy",
};

/** The least speed, as a multiple of a peer's, of every row or of their geometric mean. */
export interface Target {
  readonly of: 'each' | 'mean';
  readonly against: Column;
  readonly ratio: number;
}

export interface Section {
  readonly title: string;
  readonly columns: readonly Column[];
  readonly targets: readonly Target[];
  /** How long a timed batch lasts. Long lists take short ones, to keep the whole run short. */
  readonly milliseconds: number;
}

const each = (against: Column, ratio: number): Target => ({ of: 'each', against, ratio });
const mean = (against: Column, ratio: number): Target => ({ of: 'mean', against, ratio });

function products(title: string, milliseconds: number, ...targets: Target[]): Section {
  return { title, columns: ['device', 'cublas', 'lazuli', 'eager'], targets, milliseconds };
}

function expressions(title: string, ...targets: Target[]): Section {
  return { title, columns: ['lazuli', 'eager', 'compiled'], targets, milliseconds: 20 };
}

export const sections = {
  square: products('float32 GEMM, each layout', 10, each('cublas', 2.5)),
  ragged: products('Large ragged GEMM', 10, each('cublas', 2)),
  isaac: products('The ISAAC shapes', 3, mean('cublas', 1.5), each('cublas', 0.9)),
  deepbench: products('The DeepBench shapes', 2, mean('cublas', 1.5)),
  double: products('float64 GEMM', 10, each('cublas', 0.85)),
  streaming: expressions('Elementwise work, reductions and GEMV', each('copy', 0.9)),
  awkward: expressions('Transposed, narrow and uint8 operands', each('copy', 0.75)),
  launch: {
    ...expressions('A small expression, built and launched', each('eager', 3)),
    milliseconds: 100,
  },
  transfers: {
    ...expressions('Transfers from and to pageable memory', each('eager', 1)),
    columns: ['lazuli', 'eager'],
  },
  indexing: {
    ...expressions('Running totals and gathers', each('eager', 1)),
    columns: ['lazuli', 'eager'],
  },
  indexingSorts: { ...expressions('Sorts', each('eager', 0.5)), columns: ['lazuli', 'eager'] },
  jobs: expressions('Whole jobs', mean('eager', 2), mean('compiled', 1)),
} as const satisfies Record<string, Section>;

export type SectionName = keyof typeof sections;
