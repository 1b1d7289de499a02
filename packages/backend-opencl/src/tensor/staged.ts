import { type Block, barrier, ceilDiv, range, u32, variable } from '@lazuli/codegen';
import { FragmentLoader, square } from './fragments.ts';
import { type Feed, Prefetch, type SharedTiles, type Tiling, tileOrder } from './pipeline.ts';

/** The group's own threads fetch each shared tile, a round ahead of storing it. */
export function stagedFeed(block: Block, tiling: Tiling, tiles: SharedTiles): Feed {
  const { frame, start } = block;
  const { warps, columns, depth, swap } = tiling;
  const { lastTile, lastWhole } = tileOrder(block, depth);
  const deep = depth / square;
  const squares = (columns / square) * deep;
  const each = ceilDiv(squares, warps);
  const copy = variable(u32(0));

  const shares = range(each).map((i) => {
    // Spare warps repeat a square, and store the same values.
    const position = frame.localId.shr(5).mul(each).add(i).rem(squares);
    const place = { column: position.div(deep), step: position.rem(deep) };
    const loader = new FragmentLoader(
      block,
      block.sides[swap ? 0 : 1],
      place.column.mul(square),
      place.step.mul(square),
    );
    return {
      place,
      first: loader.fetch(lastTile, true),
      prefetch: new Prefetch(loader, start.min(lastWhole), false),
    };
  });
  for (const { place, first } of shares) tiles.put(copy, place, first);
  tiles.publish?.();
  barrier();

  return {
    acquire: () => copy.copyIfVariable(),
    advance(next) {
      copy.set(copy.eq(tiles.copies - 1).select(0, copy.add(1)));
      for (const { place, prefetch } of shares) tiles.put(copy, place, prefetch.current);
      // The fence would wait for any loads before it.
      tiles.publish?.();
      for (const { prefetch } of shares) prefetch.refill(next.add(depth).min(lastWhole));
    },
    settle: barrier,
  };
}
