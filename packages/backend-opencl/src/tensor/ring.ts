import {
  type Block,
  barrier,
  loop,
  type Memory,
  range,
  u32,
  type Value,
  variable,
  when,
} from '@lazuli/codegen';
import type { Feed, Tiling } from './pipeline.ts';
import * as ptx from './ptx.ts';
import { Tiles } from './tiles.ts';

// The copy engine brings packed tiles into shared memory, with no work for the multiplying warps.

/**
 * The warps after those that multiply, of which one thread drives the copy engine. Two warpgroups
 * need more than an even share of the registers, and only a whole warpgroup can give its own up.
 */
export const producerWarps = ({ warps }: Tiling): number => (warps === 8 ? 4 : 1);

export const roundsOf = ({ start, end }: Block, { depth }: Tiling): Value =>
  end
    .sub(start)
    .add(depth - 1)
    .div(depth);

/** One tile of each round. Those of a round lie one after another in a copy. */
export interface Source {
  readonly bytes: number;
  /** The word of the packed buffer where a round's tile starts. */
  wordOf(round: Value): Value;
}

/** Only the multiplying warps come back. Returns their feed, and the address of the first copy. */
export function ringFeed(
  block: Block,
  tiling: Tiling,
  memory: Memory,
  copies: number,
  sources: readonly Source[],
): [Required<Pick<Feed, 'acquire' | 'release'>>, Value] {
  const { localId } = block.frame;
  const bytes = sources.reduce((sum, source) => sum + source.bytes, 0);
  const consumers = 32 * tiling.warps;
  const tiles = ptx.sharedArray(copies * (bytes + 16));
  const filled = (copy: Value): Value => tiles.add(copies * bytes).add(copy.mul(16));
  const emptied = (copy: Value): Value => filled(copy).add(8);
  const phase = (round: Value): Value => round.div(copies).and(1);
  when(localId.eq(0), () => {
    for (const copy of range(copies).map(u32)) {
      ptx.initBarrier(filled(copy), sources.length);
      ptx.initBarrier(emptied(copy), tiling.warps);
    }
    ptx.publishShared();
  });
  barrier();

  const fill = (round: Value): void => {
    const copy = round.rem(copies);
    when(round.ge(copies), () => ptx.awaitBarrier(emptied(copy), phase(round).xor(1)));
    let to = tiles.add(copy.mul(bytes));
    for (const source of sources) {
      ptx.copyToShared(to, memory, source.wordOf(round), source.bytes, filled(copy));
      to = to.add(source.bytes);
    }
  };
  const tradesRegisters = producerWarps(tiling) === 4;
  when(localId.ge(consumers), () => {
    if (tradesRegisters) ptx.setRegisters('dec', 40);
    when(localId.eq(consumers), () => loop(u32(0), roundsOf(block, tiling), 1, fill));
    ptx.exit();
  });
  if (tradesRegisters) ptx.setRegisters('inc', 232);

  const round = variable(u32(0));
  const acquire = (): Value => {
    const copy = round.rem(copies);
    ptx.awaitBarrier(filled(copy), phase(round));
    return copy;
  };
  const release = (): void => {
    when(localId.and(31).eq(0), () => ptx.arrive(emptied(round.rem(copies))));
    round.set(round.add(1));
  };
  return [{ acquire, release }, tiles];
}

/** A packed tile in shared memory. */
export interface Arrived {
  readonly address: Value;
  readonly rows: number;
}

/**
 * Calls `round` with the tiles of both operands, for each step of the block along k. It must call
 * `release` once it has read them. Returns the address of the copies, which are then free.
 */
export function forPackedTiles(
  block: Block,
  tiling: Tiling,
  memory: Memory,
  round: (own: Arrived, shared: Arrived, release: () => void) => void,
): Value {
  const { frame, origin, start, end } = block;
  const [shared, own] = [new Tiles(frame, tiling, 'shared'), new Tiles(frame, tiling, 'own')];
  const sources = [shared, own].map((tiles): Source => {
    const first = tiles.firstOf(origin).add(start.div(tiling.depth)).mul(tiles.words);
    const word = tiles === own ? first.add(shared.totalWords) : first;
    return { bytes: 4 * tiles.words, wordOf: (i) => word.add(i.mul(tiles.words)) };
  });
  // Three copies of the largest tiles fill Hopper's shared memory.
  const [feed, copies] = ringFeed(block, tiling, memory, 3, sources);
  loop(start, end, tiling.depth, () => {
    const address = copies.add(feed.acquire().mul(4 * (shared.words + own.words)));
    round(
      { address: address.add(4 * shared.words), rows: own.rows },
      { address, rows: shared.rows },
      feed.release,
    );
  });
  return copies;
}
