import {
  at,
  type Block,
  ceilDiv,
  type Frame,
  load,
  type Memory,
  range,
  store,
  u32,
  type Value,
  when,
} from '@lazuli/codegen';
import type { MatmulStage, Problem } from '@lazuli/core/backend';
import { type Fragment, FragmentLoader, type Loader, square } from './fragments.ts';
import { type Place, sidesOf, type Tiling } from './pipeline.ts';
import { Splitter } from './split.ts';
import { tileBytes, writeSquare } from './wgmma.ts';

// A large product uses each tile in many groups, so a first pass can lay the tiles out as they are
// read. The buffer holds the shared operand's tiles, already split; then, if it is packed too, the
// other operand's, as each thread's fragments; then a word of flags for each shared tile. Tiles go
// by matrix, block and k.

export interface Packed {
  readonly memory: Memory;
  /** Whether the operand that goes into registers is packed too. */
  readonly both: boolean;
}

type Role = 'shared' | 'own';

const packWarps = 4;

/** An operand's side (0 for m), the rows of its tiles, and the words that one takes. */
function shapeOf(tiling: Tiling, role: Role): { side: number; rows: number; words: number } {
  const { warps, slabs, columns, depth, swap } = tiling;
  if (role === 'shared') return { side: swap ? 0 : 1, rows: columns, words: tileBytes(tiling) / 4 };
  return {
    side: swap ? 1 : 0,
    rows: warps * slabs * square,
    words: warps * slabs * square * depth,
  };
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
  private readonly side: number;
  private readonly rows: number;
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

  /** Fetches this thread's share of a tile from the operand itself. */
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
    return range(ceilDiv(squares, packWarps)).map((i) => {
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
      return { place, fragment: loader.fetch(tile.rem(this.deep).mul(tiling.depth), true) };
    });
  }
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
  const shared = new Tiles(frame, tiling, 'shared');
  const packShared = (): void => {
    const splitter = new Splitter(32 * packWarps);
    const tile = frame.groupId.mul(shared.words);
    for (const { place, fragment } of shared.fetch(frame.groupId)) {
      writeSquare(frame, tiling, place, splitter.split(fragment), (first, offset, value) =>
        store(memory, at(tile.add(first), offset), [value]),
      );
    }
    const found = splitter.flagsOfGroup(frame);
    when(frame.localId.eq(0), () =>
      store(memory, at(flagsStart(frame, tiling, packed).add(frame.groupId)), [found]),
    );
  };
  const packOwn = (): void => {
    const own = new Tiles(frame, tiling, 'own');
    const tile = frame.groupId.sub(shared.count);
    for (const { place, fragment } of own.fetch(tile)) {
      const first = shared.totalWords.add(tile.mul(own.words)).add(ownOffset(frame, tiling, place));
      for (const [i, row] of fragment.entries())
        store(
          memory,
          at(first, 128 * i),
          row.map((value) => value.bitcast('u32')),
        );
    }
  };
  if (packed.both) when(frame.groupId.lt(shared.count), packShared, packOwn);
  else packShared();
  return 32 * packWarps;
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
