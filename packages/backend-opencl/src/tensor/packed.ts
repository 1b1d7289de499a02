import {
  at,
  type Block,
  barrier,
  ceilDiv,
  type Frame,
  load,
  loop,
  type Memory,
  range,
  store,
  u32,
  type Value,
  variable,
  when,
} from '@lazuli/codegen';
import type { MatmulStage, Problem } from '@lazuli/core/backend';
import { FragmentLoader, square } from './fragments.ts';
import { type Feed, sidesOf, type Tiling } from './pipeline.ts';
import * as ptx from './ptx.ts';
import { Splitter } from './split.ts';
import { tileBytes, writeSquare } from './wgmma.ts';

// A large product uses each shared tile in many groups. So a first pass splits the tiles once, laid
// out as `wgmma` reads them, and the copy engine then feeds them with no work for the threads.
// The packed buffer holds the tiles by matrix, block of columns and k, then a word of flags for each.

const packWarps = 4;

export function packedTiles({ dims }: Problem, { columns, depth, swap }: Tiling): number {
  const [m, n, k] = dims.slice(-3);
  const matrices = dims.slice(0, -3).reduce((a, b) => a * b, 1);
  return matrices * ceilDiv(swap ? m : n, columns) * ceilDiv(k, depth);
}

export const packedBytes = (tiles: number, tiling: Tiling): number =>
  tiles * (tileBytes(tiling) + 4);

/** The same counts, in the kernel. */
function countsOf(
  frame: Frame<MatmulStage>,
  tiling: Tiling,
): { axis: number; blocks: Value; deep: Value; flags: Value } {
  const { rank } = frame.stage;
  const axis = rank - (tiling.swap ? 3 : 2);
  const blocks = frame
    .dim(axis)
    .add(tiling.columns - 1)
    .div(tiling.columns);
  const deep = frame
    .dim(rank - 1)
    .add(tiling.depth - 1)
    .div(tiling.depth);
  const tiles = range(rank - 3).reduce(
    (count, batch) => count.mul(frame.dim(batch)),
    blocks.mul(deep),
  );
  return { axis, blocks, deep, flags: tiles.mul(tileBytes(tiling) / 4) };
}

/** One group for each tile. */
export function buildPack(frame: Frame<MatmulStage>, tiling: Tiling, packed: Memory): number {
  const { columns, depth, swap } = tiling;
  const { axis, blocks, deep, flags } = countsOf(frame, tiling);
  const column = frame.groupId.div(deep);
  const batch = frame.unravel(column.div(blocks), 0, frame.stage.rank - 3);
  const origin = [...batch, u32(0), u32(0)].with(axis, column.rem(blocks).mul(columns));
  const side = sidesOf(frame, tiling)[swap ? 0 : 1];
  const across = depth / square;
  const squares = (columns / square) * across;

  const fetched = range(ceilDiv(squares, packWarps)).map((i) => {
    const position = frame.localId
      .shr(5)
      .add(i * packWarps)
      .rem(squares);
    const place = { column: position.div(across), step: position.rem(across) };
    const loader = new FragmentLoader(
      { frame, origin },
      side,
      place.column.mul(square),
      place.step.mul(square),
    );
    return { place, fragment: loader.fetch(frame.groupId.rem(deep).mul(depth), true) };
  });
  const splitter = new Splitter(32 * packWarps);
  const tile = frame.groupId.mul(tileBytes(tiling) / 4);
  for (const { place, fragment } of fetched) {
    writeSquare(frame, tiling, place, splitter.split(fragment), (first, offset, value) =>
      store(packed, at(tile.add(first), offset), [value]),
    );
  }
  const found = splitter.flagsOfGroup(frame);
  when(frame.localId.eq(0), () => store(packed, at(flags.add(frame.groupId)), [found]));
  return 32 * packWarps;
}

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
  packed: Memory,
  splitter: Splitter,
): [Feed, Value] {
  const { frame, origin, start, end } = block;
  const { axis, blocks, deep, flags } = countsOf(frame, tiling);
  const bytes = tileBytes(tiling);
  const consumers = 32 * tiling.warps;
  const column = frame
    .ravel(origin.slice(0, -2), 0)
    .mul(blocks)
    .add(origin[axis].div(tiling.columns));
  const first = column.mul(deep).add(start.div(tiling.depth));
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
    ptx.copyToShared(tiles.add(copy.mul(bytes)), packed, tile.mul(bytes / 4), bytes, filled(copy));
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
    splitter.note(load(packed, at(flags.add(first).add(i)))[0]),
  );
  return [feed, tiles];
}
