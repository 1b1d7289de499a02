import { ceilDiv, type Frame, range, u32, type Value, when } from '@lazuli/codegen';
import type { MatmulStage, Problem } from '@lazuli/core/backend';
import { type Fragment, FragmentLoader, square } from './fragments.ts';
import { type Place, sidesOf, type Tiling } from './pipeline.ts';
import { tileBytes } from './wgmma.ts';

// A large product uses each tile in many groups, so a first pass can lay the tiles out as they are
// read. The shared operand's come first. Tiles go by matrix, block and k.

export type Role = 'shared' | 'own';

export const packWarps = 4;

/** After a float16 tile come its scale, and padding that keeps the next tile on a whole line. */
const trailerWords = 32;

/** An operand's side (0 for m), the rows of its tiles, and the words that one takes. */
function shapeOf(tiling: Tiling, role: Role): { side: number; rows: number; words: number } {
  const { warps, slabs, columns, depth, swap, packed } = tiling;
  const shared = role === 'shared';
  const rows = shared ? columns : warps * slabs * square;
  const words = {
    halves: rows * depth + trailerWords,
    doubles: 2 * rows * depth,
    tf32: shared ? tileBytes(tiling) / 4 : rows * depth,
  };
  return { side: +(shared !== swap), rows, words: words[packed ?? 'tf32'] };
}

/** One group for each tile. */
export function packingOf(
  { dims }: Problem,
  tiling: Tiling,
  both: boolean,
): { groups: number; bytes: number } {
  const sides = dims.slice(-3);
  const matrices = dims.slice(0, -3).reduce((a, b) => a * b, 1);
  const packing = { groups: 0, bytes: 0 };
  for (const role of both ? (['shared', 'own'] as const) : (['shared'] as const)) {
    const { side, rows, words } = shapeOf(tiling, role);
    const tiles = matrices * ceilDiv(sides[side], rows) * ceilDiv(sides[2], tiling.depth);
    packing.groups += tiles;
    packing.bytes += 4 * tiles * (words + 1);
  }
  return packing;
}

/** One operand's tiles, as a kernel sees them. */
export class Tiles {
  readonly count: Value;
  readonly words: number;
  readonly rows: number;
  private readonly side: number;
  private readonly axis: number;
  private readonly blocks: Value;
  private readonly deep: Value;

  constructor(
    private readonly frame: Frame<MatmulStage>,
    private readonly tiling: Tiling,
    role: Role,
  ) {
    const { rank } = frame.stage;
    ({ side: this.side, rows: this.rows, words: this.words } = shapeOf(tiling, role));
    this.axis = rank - 3 + this.side;
    this.blocks = frame
      .dim(this.axis)
      .add(this.rows - 1)
      .div(this.rows);
    this.deep = frame
      .dim(rank - 1)
      .add(tiling.depth - 1)
      .div(tiling.depth);
    this.count = range(rank - 3).reduce(
      (count, batch) => count.mul(frame.dim(batch)),
      this.blocks.mul(this.deep),
    );
  }

  get totalWords(): Value {
    return this.count.mul(this.words);
  }

  /** The number of a block's tile at k = 0. */
  firstOf(origin: readonly Value[]): Value {
    const matrix = this.frame.ravel(origin.slice(0, -2), 0);
    return matrix.mul(this.blocks).add(origin[this.axis].div(this.rows)).mul(this.deep);
  }

  /** Fetches this thread's share of a tile from the operand itself, neighbours along k in turn. */
  fetch(tile: Value): { place: Place; fragment: Fragment }[] {
    const { frame, tiling } = this;
    const block = tile.div(this.deep);
    const batch = frame.unravel(block.div(this.blocks), 0, frame.stage.rank - 3);
    const origin = [...batch, u32(0), u32(0)].with(
      this.axis,
      block.rem(this.blocks).mul(this.rows),
    );
    const side = sidesOf(frame, tiling)[this.side];
    const across = tiling.depth / square;
    const squares = (this.rows / square) * across;
    const each = ceilDiv(squares, packWarps);
    return range(each).map((i) => {
      const position = frame.localId.shr(5).mul(each).add(i).rem(squares);
      const place = { column: position.div(across), step: position.rem(across) };
      const loader = new FragmentLoader(
        { frame, origin },
        side,
        place.column.mul(square),
        place.step.mul(square),
      );
      return { place, fragment: loader.fetch(tile.rem(this.deep).mul(tiling.depth), true) };
    });
  }
}

/** `word` is where the tile starts in the buffer. */
export type PackTile = (tiles: Tiles, tile: Value, word: Value) => void;

/** Has each group pack one tile. Returns the group size. */
export function packTiles(
  frame: Frame<MatmulStage>,
  tiling: Tiling,
  packShared: PackTile,
  packOwn: PackTile | undefined,
): number {
  const { groupId } = frame;
  const shared = new Tiles(frame, tiling, 'shared');
  const first = (): void => packShared(shared, groupId, groupId.mul(shared.words));
  if (!packOwn) first();
  else {
    when(groupId.lt(shared.count), first, () => {
      const own = new Tiles(frame, tiling, 'own');
      const tile = groupId.sub(shared.count);
      packOwn(own, tile, shared.totalWords.add(tile.mul(own.words)));
    });
  }
  return 32 * packWarps;
}
