import {
  at,
  type Block,
  barrier,
  load,
  loop,
  range,
  u32,
  type Value,
  variable,
  when,
} from '@lazuli/codegen';
import { flagsStart, type Packed, Tiles } from './pack.ts';
import type { Feed, Tiling } from './pipeline.ts';
import * as ptx from './ptx.ts';
import type { Splitter } from './split.ts';
import { tileBytes } from './wgmma.ts';

// The copy engine brings packed tiles into shared memory, with no work for the multiplying warps.

const copies = 4;

/**
 * The warps after those that multiply, of which one thread drives the copy engine. Two warpgroups
 * need more than an even share of the registers, and only a whole warpgroup can give its own up.
 */
export const producerWarps = ({ warps }: Tiling): number => (warps === 8 ? 4 : 1);

/** Returns the feed, and the address of the first copy. */
export function packedFeed(
  block: Block,
  tiling: Tiling,
  packed: Packed,
  splitter: Splitter,
): [Feed, Value] {
  const { frame, origin, start, end } = block;
  const { memory } = packed;
  const flags = flagsStart(frame, tiling, packed);
  ptx.keepLoadsInPlace(memory);
  const bytes = tileBytes(tiling);
  const consumers = 32 * tiling.warps;
  const first = new Tiles(frame, tiling, 'shared').firstOf(origin).add(start.div(tiling.depth));
  const rounds = end
    .sub(start)
    .add(tiling.depth - 1)
    .div(tiling.depth);

  const tiles = ptx.sharedArray(copies * (bytes + 16));
  const filled = (copy: Value): Value => tiles.add(copies * bytes).add(copy.mul(16));
  const emptied = (copy: Value): Value => filled(copy).add(8);
  const phase = (round: Value): Value => round.div(copies).and(1);
  when(frame.localId.eq(0), () => {
    for (const copy of range(copies).map(u32)) {
      ptx.initBarrier(filled(copy), 1);
      ptx.initBarrier(emptied(copy), tiling.warps);
    }
    ptx.publishShared();
  });
  barrier();

  const fill = (round: Value): void => {
    const copy = round.rem(copies);
    when(round.ge(copies), () => ptx.awaitBarrier(emptied(copy), phase(round).xor(1)));
    const tile = first.add(round.eq(0).select(rounds, round)).sub(1);
    ptx.copyToShared(tiles.add(copy.mul(bytes)), memory, tile.mul(bytes / 4), bytes, filled(copy));
  };
  const tradesRegisters = producerWarps(tiling) === 4;
  when(frame.localId.ge(consumers), () => {
    if (tradesRegisters) ptx.setRegisters('dec', 40);
    when(frame.localId.eq(consumers), () => loop(u32(0), rounds, 1, fill));
    ptx.exit();
  });
  if (tradesRegisters) ptx.setRegisters('inc', 232);

  const round = variable(u32(0));
  const feed: Feed = {
    acquire() {
      const copy = round.rem(copies);
      ptx.awaitBarrier(filled(copy), phase(round));
      return copy;
    },
    release() {
      when(frame.localId.and(31).eq(0), () => ptx.arrive(emptied(round.rem(copies))));
      round.set(round.add(1));
    },
  };
  loop(frame.localId, rounds, consumers, (i) =>
    splitter.note(load(memory, at(flags.add(first).add(i)))[0]),
  );
  return [feed, tiles];
}
