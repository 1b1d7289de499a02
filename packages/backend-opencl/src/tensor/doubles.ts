import { at, type Block, type Frame, type Memory, range, store, type Value } from '@lazuli/codegen';
import type { MatmulStage } from '@lazuli/core/backend';
import { type Fragment, square } from './fragments.ts';
import { multiplyFloat64 } from './mma.ts';
import { inHardwareOrder, type Tiling } from './pipeline.ts';
import * as ptx from './ptx.ts';
import { forPackedTiles } from './ring.ts';
import { type PackTile, packTiles } from './tiles.ts';

// A packed float64 tile is a list of squares, and a square is four lists of a pair from each lane.
// The pairs are the very operands of the instruction, so nothing moves between registers.

const pairs = 4;
const pairBytes = 16;
const squareBytes = pairs * 32 * pairBytes;

export function buildDoublePack(frame: Frame<MatmulStage>, tiling: Tiling, memory: Memory): number {
  const packing =
    (pairsOf: (fragment: Fragment) => Value[][]): PackTile =>
    (tiles, tile, word) => {
      const start = word.shr(1).add(frame.localId.and(31).mul(2));
      for (const { place, fragment } of tiles.fetch(tile)) {
        const position = place.column.mul(tiling.depth / square).add(place.step);
        const first = start.add(position.mul(square * square));
        for (const [i, pair] of pairsOf(fragment).entries()) store(memory, at(first, 64 * i), pair);
      }
    };
  return packTiles(
    frame,
    tiling,
    packing((rows) => rows.flatMap((row) => [row.slice(0, 2), row.slice(2)])),
    packing((rows) => range(pairs).map((step) => rows.map((row) => row[step]))),
  );
}

export function multiplyDoubles(block: Block, tiling: Tiling, memory: Memory): void {
  const { localId } = block.frame;
  const deep = tiling.depth / square;
  const lane = localId.and(31).mul(pairBytes);
  const ownRows = lane.add(localId.shr(5).mul(deep * squareBytes));
  const pairsAt = (address: Value, position: number): Value[][] =>
    range(pairs).map((i) =>
      ptx.loadSharedDoubles(address, position * squareBytes + i * 32 * pairBytes),
    );

  forPackedTiles(block, tiling, memory, (own, shared, release) => {
    const [left, right] = [own.address.add(ownRows), shared.address.add(lane)];
    const fragments = range(deep).map((step) => {
      const steps = pairsAt(left, step);
      return range(2).map((row) => steps.map((pair) => pair[row]));
    });
    const sharedAt = (column: number, step: number): Fragment => {
      const values = pairsAt(right, column * deep + step).flat();
      return [values.slice(0, 4), values.slice(4)];
    };
    multiplyFloat64(tiling, [fragments], sharedAt, inHardwareOrder(block, tiling), true);
    release();
  });
}
