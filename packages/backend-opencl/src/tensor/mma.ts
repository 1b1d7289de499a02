import {
  at,
  constant,
  type Frame,
  load,
  type Memory,
  range,
  store,
  type Value,
  type Variable,
} from '@lazuli/codegen';
import { type Fragment, operandA, square } from './fragments.ts';
import type { Multiply, Place, SharedTiles, Tiling } from './pipeline.ts';
import { mma } from './ptx.ts';
import { products, type Splitter } from './split.ts';

const copies = 2;

/** Eight bytes an element: a float64, or the two parts of a float32. */
export const mmaSharedBytes = ({ columns, depth }: Tiling): number => copies * columns * depth * 8;

/**
 * A lane needs the same part of a square as the lane that fetched it, so squares lie in local
 * memory as plain lists: 16 bytes from each lane in turn, which no two lanes fetch from one bank.
 */
class SharedSquares {
  private readonly memory: Memory;
  private readonly width: number;
  private readonly perLane: number;

  constructor(
    private readonly frame: Frame,
    private readonly tiling: Tiling,
    dtype: 'uint32' | 'float64',
  ) {
    [this.width, this.perLane] = dtype === 'uint32' ? [4, 16] : [2, 8];
    this.memory = frame.local(dtype, mmaSharedBytes(tiling) / (16 / this.width));
  }

  put(copy: Value, { column, step }: Place, rows: Fragment): void {
    const first = this.start(copy).add(
      column
        .mul(this.tiling.depth / square)
        .add(step)
        .mul(32 * this.perLane),
    );
    const values = rows.flat();
    for (let i = 0; i < values.length; i += this.width) {
      store(this.memory, at(first, 32 * i), values.slice(i, i + this.width));
    }
  }

  /** The rows that `put` was given. */
  get(copy: Value, column: number, step: number): Fragment {
    const offset = (column * (this.tiling.depth / square) + step) * 32 * this.perLane;
    const first = this.start(copy);
    const values = range(this.perLane / this.width).flatMap((i) =>
      load(this.memory, at(first, offset + 32 * i * this.width), this.width),
    );
    return range(this.perLane / 4).map((row) => values.slice(4 * row, 4 * row + 4));
  }

  private start(copy: Value): Value {
    const copyLength = (this.memory.length as number) / copies;
    return copy.mul(copyLength).add(this.frame.localId.and(31).mul(this.width));
  }
}

const operandB = (row: Value[], half: number): Value[] => row.slice(2 * half, 2 * half + 2);

/** Float32 as three tf32 products, on the tensor cores of Ampere and later. */
export function tf32Unit(
  frame: Frame,
  tiling: Tiling,
  splitter: Splitter,
): [SharedTiles, Multiply] {
  const shared = new SharedSquares(frame, tiling, 'uint32');
  const put: SharedTiles['put'] = (copy, place, fragment) => {
    const { high, low } = splitter.split(fragment);
    shared.put(copy, place, [...high, ...low]);
  };
  const multiply: Multiply = (own, sums, feed) => {
    const slabs = own.map((slab) => slab.map((fragment) => splitter.split(fragment)));
    const copy = feed.acquire();
    feed.advance();
    for (const column of range(tiling.columns / square)) {
      const squares = range(tiling.depth / square).map((step) => {
        const rows = shared.get(copy, column, step);
        return { high: rows.slice(0, 2), low: rows.slice(2) };
      });
      const partials = slabs.map(() => range(2).map(() => range(4).map(() => constant('f32', 0))));
      for (const [a, b] of products) {
        for (const step of range(tiling.depth / 8)) {
          for (const [slab, partial] of partials.entries()) {
            const left = operandA(slabs[slab][step >> 1][a], step & 1);
            for (const [i, row] of squares[step >> 1][b].entries()) {
              partial[i] = mma('m16n8k8', left, operandB(row, step & 1), partial[i]);
            }
          }
        }
      }
      // Tensor cores truncate as they add, so long sums are left to ordinary rounding.
      for (const [slab, partial] of partials.entries()) {
        for (const [i, value] of partial.flat().entries()) {
          const sum = sums[slab][8 * column + i];
          sum.set(sum.add(value));
        }
      }
    }
    feed.settle();
  };
  return [{ copies, put }, multiply];
}

/** Before Hopper, float64 has only the instruction of a quarter the size. */
function narrowMma(a: Value[], b: Value[], c: readonly Value[]): Value[] {
  return range(2).flatMap((row) =>
    range(2).reduce(
      (sum, slot) => mma('m8n8k4', [a[2 * slot + row]], [b[slot]], sum),
      c.slice(2 * row, 2 * row + 2),
    ),
  );
}

/**
 * Float64 tensor cores are IEEE multiply-adds, so they need no care. `own` is by slab and square
 * along k, and `sharedAt` gives a square of the shared tile.
 */
export function multiplyFloat64(
  { depth, columns }: Tiling,
  own: Fragment[][],
  sharedAt: (column: number, step: number) => Fragment,
  sums: Variable[][],
  wide: boolean,
): void {
  for (const step of range(depth / square)) {
    for (const column of range(columns / square)) {
      const rows = sharedAt(column, step);
      for (const half of range(2)) {
        for (const [slab, fragments] of own.entries()) {
          for (const [i, row] of rows.entries()) {
            const c = sums[slab].slice(8 * column + 4 * i, 8 * column + 4 * i + 4);
            const [a, b] = [operandA(fragments[step], half), operandB(row, half)];
            const d = wide ? mma('m16n8k8', a, b, c) : narrowMma(a, b, c);
            for (const [j, sum] of c.entries()) sum.set(d[j]);
          }
        }
      }
    }
  }
}

export function float64Unit(frame: Frame, tiling: Tiling, wide: boolean): [SharedTiles, Multiply] {
  const shared = new SharedSquares(frame, tiling, 'float64');
  const put: SharedTiles['put'] = (copy, place, fragment) => shared.put(copy, place, fragment);
  const multiply: Multiply = (own, sums, feed) => {
    const copy = feed.acquire();
    feed.advance();
    multiplyFloat64(tiling, own, (column, step) => shared.get(copy, column, step), sums, wide);
    feed.settle();
  };
  return [{ copies, put }, multiply];
}
