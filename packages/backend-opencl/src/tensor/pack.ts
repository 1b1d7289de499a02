import {
  at,
  type Block,
  type Frame,
  load,
  type Memory,
  range,
  store,
  type Value,
  when,
} from '@lazuli/codegen';
import type { MatmulStage } from '@lazuli/core/backend';
import { type Loader, square } from './fragments.ts';
import type { Place, Tiling } from './pipeline.ts';
import { Splitter } from './split.ts';
import { type PackTile, packTiles, packWarps, Tiles } from './tiles.ts';
import { writeSquare } from './wgmma.ts';

// Packing for tf32. The buffer holds the shared operand's tiles, already split; then, if it is
// packed too, the other operand's, as each thread's fragments; then a word of flags for each shared
// tile.

export interface Packed {
  readonly memory: Memory;
  /** Whether the operand that goes into registers is packed too. */
  readonly both: boolean;
}

export function flagsStart(frame: Frame<MatmulStage>, tiling: Tiling, { both }: Packed): Value {
  const { totalWords } = new Tiles(frame, tiling, 'shared');
  return both ? totalWords.add(new Tiles(frame, tiling, 'own').totalWords) : totalWords;
}

/** Where a thread's first row of a square starts in an own tile. Its second is 128 words on. */
function ownOffset(frame: Frame, { depth }: Tiling, { column, step }: Place): Value {
  const position = column.mul(depth / square).add(step);
  return position.mul(square * square).add(frame.localId.and(31).mul(4));
}

export function buildPack(frame: Frame<MatmulStage>, tiling: Tiling, packed: Packed): number {
  const { memory } = packed;
  const packShared: PackTile = (tiles, tile, word) => {
    const splitter = new Splitter(32 * packWarps);
    for (const { place, fragment } of tiles.fetch(tile)) {
      writeSquare(frame, tiling, place, splitter.split(fragment), (first, offset, value) =>
        store(memory, at(word.add(first), offset), [value]),
      );
    }
    const found = splitter.flagsOfGroup(frame);
    when(frame.localId.eq(0), () =>
      store(memory, at(flagsStart(frame, tiling, packed).add(tile)), [found]),
    );
  };
  const packOwn: PackTile = (tiles, tile, word) => {
    for (const { place, fragment } of tiles.fetch(tile)) {
      const first = word.add(ownOffset(frame, tiling, place));
      for (const [i, row] of fragment.entries())
        store(
          memory,
          at(first, 128 * i),
          row.map((value) => value.bitcast('u32')),
        );
    }
  };
  return packTiles(frame, tiling, packShared, packed.both ? packOwn : undefined);
}

/** Reads a square of each own tile back. Steps past the end were packed as zeros. */
export function packedLoader(
  { frame, origin }: Block,
  tiling: Tiling,
  memory: Memory,
  place: Place,
): Loader {
  const own = new Tiles(frame, tiling, 'own');
  const start = new Tiles(frame, tiling, 'shared').totalWords.add(
    own.firstOf(origin).mul(own.words),
  );
  const first = start.add(ownOffset(frame, tiling, place));
  return {
    fetch(k) {
      const index = first.add(k.mul(own.words / tiling.depth));
      return range(2).map((row) =>
        load(memory, at(index, 128 * row), 4).map((bits) => bits.bitcast('f32')),
      );
    },
  };
}
