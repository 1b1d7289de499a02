import {
  type Block,
  type Frame,
  loop,
  range,
  type Side,
  u32,
  type Value,
  type Variable,
  variable,
} from '@lazuli/codegen';
import type { MatmulStage } from '@lazuli/core/backend';
import { type Fragment, FragmentLoader, type Loader, square } from './fragments.ts';

/**
 * Each warp keeps its own rows of one operand in registers. The other operand's columns are shared
 * by all the warps, through shared memory.
 */
export interface Tiling {
  readonly warps: number;
  /** Squares of rows for each warp. */
  readonly slabs: number;
  readonly columns: number;
  readonly depth: number;
  /** Whether the right operand is the one in registers. */
  readonly swap: boolean;
  /** Set when both operands are packed, and read from shared memory. */
  readonly packed?: 'halves' | 'doubles';
}

/** Where a square lies in the shared tile, counted in squares. */
export interface Place {
  readonly column: Value;
  readonly step: Value;
}

/** Copies of the shared tile, laid out as one kind of tensor core needs them. */
export interface SharedTiles {
  readonly copies: number;
  put(copy: Value, place: Place, fragment: Fragment): void;
  /** Comes between the `put`s of a tile and the barrier after them. */
  publish?(): void;
}

/** Keeps shared tiles coming. Each round calls these once, in this order. */
export interface Feed {
  /** The copy that holds this round's tile. */
  acquire(): Value;
  /** Work on later tiles. `next` is where the next round's starts along k. */
  advance?(next: Value): void;
  /** Comes when every read of the tile has been issued. */
  settle?(): void;
  /** Comes when those reads are over. */
  release?(): void;
}

/**
 * One round: adds `own[slab][square along k]` times the shared tile into `sums[slab]`, which holds
 * the D operand of each eight columns in turn.
 */
export type Multiply = (
  own: Fragment[][],
  sums: Variable[][],
  feed: Record<'advance' | 'settle' | 'release', () => void> & Pick<Feed, 'acquire'>,
) => void;

/** The results that a thread holds, on the side of m and then of n. */
export function sidesOf(frame: Frame<MatmulStage>, { slabs, columns, swap }: Tiling): [Side, Side] {
  const { left, right, rank } = frame.stage;
  const lane = frame.localId.and(31);
  const own = {
    width: 2,
    first: frame.localId
      .shr(5)
      .mul(slabs * square)
      .add(lane.shr(2).mul(2)),
    offsets: range(slabs).map((i) => i * square),
  };
  const shared = {
    width: 4,
    first: lane.and(3).mul(4),
    offsets: range(columns / square).map((i) => i * square),
  };
  return [
    { access: left, axis: rank - 3, ...(swap ? shared : own) },
    { access: right, axis: rank - 2, ...(swap ? own : shared) },
  ];
}

/** A square's even columns are one D operand, and its odd ones the next. */
export function inHardwareOrder({ sums }: Block, { slabs, columns, swap }: Tiling): Variable[][] {
  return range(slabs).map((slab) =>
    range(columns / 2).map((i) => {
      const row = 2 * slab + ((i >> 1) & 1);
      const column = 4 * (i >> 3) + 2 * (i & 1) + ((i >> 2) & 1);
      return swap ? sums[column][row] : sums[row][column];
    }),
  );
}

/** A fragment that waits in registers from one round to the next. */
export class Prefetch {
  readonly fragment: Variable[][];

  constructor(
    private readonly loader: Loader,
    start: Value,
    ragged: boolean,
  ) {
    this.fragment = loader.fetch(start, ragged).map((row) => row.map(variable));
  }

  get current(): Fragment {
    return this.fragment.map((row) => row.map((value) => value.copyIfVariable()));
  }

  refill(start: Value): void {
    for (const [i, row] of this.loader.fetch(start, false).entries()) {
      for (const [j, value] of row.entries()) this.fragment[i][j].set(value);
    }
  }
}

/**
 * Only the last tile can be ragged, so it goes first, and the rest follow from the start. Fetches
 * past the last round are never used; they are clamped to `lastWhole`, so the loop needs no branch.
 * For that, k must be at least one tile long.
 */
export function tileOrder(
  { frame, start, end }: Block,
  depth: number,
): Record<'lastTile' | 'lastWhole', Value> {
  const lastTile = end.sub(1).and(-depth);
  const wholeEnd = frame.dim(frame.stage.rank - 1).and(-depth);
  return { lastTile, lastWhole: lastTile.max(start.add(depth)).min(wholeEnd).sub(depth) };
}

/** `connect` runs once the first loads are on their way. Those read the operand, or `ownLoader`. */
export function multiplyTiles(
  block: Block,
  tiling: Tiling,
  connect: () => [Feed, Multiply],
  ownLoader?: (place: Place) => Loader,
): void {
  const { slabs, depth, swap } = tiling;
  const { lastTile, lastWhole } = tileOrder(block, depth);
  const own = range(slabs).map((slab) =>
    range(depth / square).map((step) => {
      const row = block.frame.localId.shr(5).mul(slabs).add(slab);
      const loader =
        ownLoader?.({ column: row, step: u32(step) }) ??
        new FragmentLoader(block, block.sides[swap ? 1 : 0], row.mul(square), u32(step * square));
      return new Prefetch(loader, lastTile, true);
    }),
  );
  const [feed, multiply] = connect();
  const sums = inHardwareOrder(block, tiling);
  loop(block.start, block.end, depth, (next) => {
    const fragments = own.map((slab) => slab.map((prefetch) => prefetch.current));
    multiply(fragments, sums, {
      acquire() {
        for (const prefetch of own.flat()) prefetch.refill(next.min(lastWhole));
        return feed.acquire();
      },
      advance: () => feed.advance?.(next),
      settle: () => feed.settle?.(),
      release: () => feed.release?.(),
    });
  });
}
