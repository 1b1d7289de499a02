import type { MatmulStage } from '@lazuli/core/backend';
import { load, type Memory, store, type Value } from '../ir/index.ts';
import { at, type Frame, range, u32 } from './frame.ts';
import { blockM, blockN, type GemmProfile, isFetchedAlongK, pitchOf } from './gemm-profile.ts';
import { ceilDiv } from './template.ts';

/** A rectangle of an operand's tile that one thread fetches. */
interface Piece {
  /** Its corner in the tile. */
  readonly row: Value;
  readonly k: Value;
  /** At k = 0: one for each row, or just one when the rows load as a vector. */
  readonly addresses: Value[];
}

/**
 * Moves tiles of one operand from global to local memory, where they lie as `[k][row]`. "Row" means
 * m for the left operand and n for the right. Rows past the edge repeat the last one, which is
 * harmless, since their results are never stored; so the inner loop has no bounds checks.
 */
export class TileLoader {
  readonly tile: Memory;
  readonly pitch: number;
  /** The size of a piece. */
  private readonly rows: number;
  private readonly steps: number;
  private readonly rowsAsVector: boolean;
  private readonly pieces: Piece[];
  private readonly depthAxis: number;

  constructor(
    private readonly frame: Frame<MatmulStage>,
    private readonly access: number,
    private readonly profile: GemmProfile,
    /** The block's batch indices, and its first m and n. */
    origin: readonly Value[],
  ) {
    const { stage } = frame;
    const { depth, vector, blockLoad, stages } = profile;
    const threads = profile.threadsM * profile.threadsN;
    const [axis, side] =
      access === stage.left ? [stage.rank - 3, blockM(profile)] : [stage.rank - 2, blockN(profile)];
    this.depthAxis = stage.rank - 1;
    this.pitch = pitchOf(stage, access, profile);
    this.tile = frame.local(stage.dtype, stages * depth * this.pitch);

    const alongK = isFetchedAlongK(stage, access);
    const wideRows = !alongK && frame.isVector(access, axis) && (vector === 4 || !blockLoad);
    this.rows = blockLoad ? 4 : wideRows ? vector : 1;
    this.rowsAsVector = wideRows && this.rows > 1;
    // Pieces shrink rather than leave threads with nothing to fetch.
    const fitting = [4, 2].find(
      (steps) => steps <= vector && this.rows * steps * threads <= side * depth,
    );
    this.steps = alongK && frame.isVector(access, this.depthAxis) ? (fitting ?? 1) : 1;

    const [down, deep] = [side / this.rows, depth / this.steps];
    this.pieces = range(ceilDiv(down * deep, threads)).map((i) => {
      // Spare threads repeat a piece, and store the same values.
      const own = frame.localId.add(i * threads);
      const piece = (i + 1) * threads > down * deep ? own.rem(down * deep) : own;
      const row = (alongK ? piece.div(deep) : piece.rem(down)).mul(this.rows);
      const k = (alongK ? piece.rem(deep) : piece.div(down)).mul(this.steps);
      const lastStart = frame.dim(axis).sub(1).and(-this.rows);
      const indices = origin.with(axis, origin[axis].add(row).min(lastStart));
      const lanes = frame.laneAddresses(access, {
        indices,
        axis,
        width: this.rowsAsVector ? 1 : this.rows,
      });
      const addresses = this.rowsAsVector
        ? lanes
        : range(this.rows).map((lane) => lanes[lane] ?? lanes[0]);
      return { row, k, addresses };
    });
  }

  /** Loads this thread's share of the tile at `start`. With `ragged`, steps past the end are zero. */
  fetch(start: Value, ragged: boolean): Value[] {
    const { frame, access, steps } = this;
    const memory = frame.memory(access);
    const end = frame.dim(this.depthAxis);
    return this.pieces.flatMap((piece) => {
      const k = start.add(piece.k);
      const offset = (ragged ? k.lt(end).select(k, u32(0)) : k).mul(
        frame.stride(access, this.depthAxis),
      );
      const loaded = piece.addresses.map((address) =>
        load(memory, at(address.add(offset)), this.rowsAsVector ? this.rows : steps),
      );
      return range(steps).flatMap((step) => {
        const values = this.rowsAsVector ? loaded[0] : loaded.map((row) => row[step]);
        if (!ragged) return values;
        const valid = k.add(step).lt(end);
        return values.map((value) => valid.select(value, 0));
      });
    });
  }

  /** Stores what `fetch` returned in one of the local copies. */
  put(copy: Value, values: readonly Value[]): void {
    const { rows, steps, pitch } = this;
    for (const [i, { row, k }] of this.pieces.entries()) {
      const corner = copy.mul(this.profile.depth).add(k).mul(pitch).add(row);
      for (const step of range(steps)) {
        const first = (i * steps + step) * rows;
        store(this.tile, at(corner, step * pitch), values.slice(first, first + rows));
      }
    }
  }
}
