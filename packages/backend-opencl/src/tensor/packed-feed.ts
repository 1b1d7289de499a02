import { at, type Block, load, loop, type Value } from '@lazuli/codegen';
import { flagsStart, type Packed } from './pack.ts';
import type { Feed, Tiling } from './pipeline.ts';
import * as ptx from './ptx.ts';
import { ringFeed, roundsOf } from './ring.ts';
import type { Splitter } from './split.ts';
import { Tiles } from './tiles.ts';

/** Feeds packed tf32 tiles, the last one first. Also returns the address of the first copy. */
export function packedFeed(
  block: Block,
  tiling: Tiling,
  packed: Packed,
  splitter: Splitter,
): [Feed, Value] {
  const { frame, origin, start } = block;
  const { memory } = packed;
  const flags = flagsStart(frame, tiling, packed);
  ptx.keepLoadsInPlace(memory);
  const tiles = new Tiles(frame, tiling, 'shared');
  const first = tiles.firstOf(origin).add(start.div(tiling.depth));
  const rounds = roundsOf(block, tiling);
  const wordOf = (round: Value): Value =>
    first.add(round.eq(0).select(rounds, round)).sub(1).mul(tiles.words);
  const ring = ringFeed(block, tiling, memory, 4, [{ bytes: 4 * tiles.words, wordOf }]);
  loop(frame.localId, rounds, 32 * tiling.warps, (i) =>
    splitter.note(load(memory, at(flags.add(first).add(i)))[0]),
  );
  return ring;
}
