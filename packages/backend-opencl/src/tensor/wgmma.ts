import { constant, type Frame, range, type Value, variable } from '@lazuli/codegen';
import { operandA, square } from './fragments.ts';
import type { Multiply, Place, SharedTiles, Tiling } from './pipeline.ts';
import * as ptx from './ptx.ts';
import { products, type SplitFragment, type Splitter } from './split.ts';

// Hopper's asynchronous tensor cores, which read the shared tile themselves. A tile is its high
// part, then its low part. Each is a list of chunks, and a chunk holds four words for each column.

const chunkWords = ({ columns }: Tiling): number => 4 * columns;
const partStart = (tiling: Tiling, part: keyof SplitFragment): number =>
  part === 'high' ? 0 : tiling.columns * tiling.depth;

export const tileBytes = ({ columns, depth }: Tiling): number => 2 * columns * depth * 4;

/** Gives each word of a thread's fragment its place in a tile: `first + offset`. */
export function writeSquare(
  frame: Frame,
  tiling: Tiling,
  { column, step }: Place,
  parts: SplitFragment,
  write: (first: Value, offset: number, value: Value) => void,
): void {
  const first = step
    .mul(4 * chunkWords(tiling))
    .add(column.mul(4 * square))
    .add(frame.localId.and(31));
  for (const part of ['high', 'low'] as const) {
    for (const [row, values] of parts[part].entries()) {
      for (const [chunk, value] of values.entries()) {
        write(first, partStart(tiling, part) + chunk * chunkWords(tiling) + 32 * row, value);
      }
    }
  }
}

/** One warp may still be reading a copy while another has moved on and fills the next but one. */
const copies = 3;

export const stagedBytes = (tiling: Tiling): number => copies * tileBytes(tiling);

/** Tiles that the threads store, in the `stagedBytes` from the address `tiles`. */
export function wgmmaTiles(
  frame: Frame,
  tiling: Tiling,
  splitter: Splitter,
  tiles: Value,
): SharedTiles {
  const put: SharedTiles['put'] = (copy, place, fragment) => {
    const tile = tiles.add(copy.mul(tileBytes(tiling)));
    let address: Value | undefined;
    writeSquare(frame, tiling, place, splitter.split(fragment), (first, offset, value) => {
      address ??= tile.add(first.mul(4));
      ptx.storeShared(address, 4 * offset, value);
    });
  };
  return { copies, put, publish: ptx.publishShared };
}

export function wgmmaMultiply(tiling: Tiling, tiles: Value, splitter: Splitter): Multiply {
  const partial = range(tiling.columns / 2).map(() => variable(constant('f32', 0)));
  return ([own], [sums], feed) => {
    const squares = own.map((fragment) => {
      const { high, low } = splitter.split(fragment);
      return {
        high: high.map((row) => row.map(variable)),
        low: low.map((row) => row.map(variable)),
      };
    });
    ptx.settle([
      ...squares.flatMap(({ high, low }) => [...high, ...low].flat()),
      ...splitter.state,
    ]);
    const tile = tiles.add(feed.acquire().mul(tileBytes(tiling)));
    const descriptor = ptx.uniform(ptx.matrixDescriptor(tile, 4 * chunkWords(tiling)));
    ptx.beginBatch(partial);
    for (const [i, [a, b]] of products.entries()) {
      for (const step of range(tiling.depth / 8)) {
        const offset = (partStart(tiling, b) + 2 * step * chunkWords(tiling)) / 4;
        ptx.wgmma(
          partial,
          operandA(squares[step >> 1][a], step & 1),
          descriptor.add(offset),
          i + step > 0,
        );
      }
    }
    ptx.commitBatch();
    feed.advance();
    feed.settle();
    ptx.awaitBatch(partial);
    feed.release();
    // Tensor cores truncate as they add, so long sums are left to ordinary rounding.
    for (const [i, sum] of sums.entries()) sum.set(sum.add(partial[i]));
  };
}
