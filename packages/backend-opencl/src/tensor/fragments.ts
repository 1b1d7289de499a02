import { at, type Block, load, range, type Side, u32, type Value } from '@lazuli/codegen';
import { keepLoadsInPlace } from './ptx.ts';

/**
 * A thread's part of a square of 16 rows by 16 steps along k, as `[row][step]`. Lane `4 * g + t`
 * holds rows `2g` and `2g + 1`, and four steps: for float32, `4t` to `4t + 3`.
 *
 * Tensor cores number rows and steps differently, but a product does not depend on the order of
 * the steps, and the order of the rows only moves the results. This order lets threads load vectors
 * straight from global memory in either layout, and leaves each with four neighbouring results.
 */
export type Fragment = Value[][];

export const square = 16;

export interface Loader {
  /** The thread's fragment of the tile at `start`. With `ragged`, steps past the end are zero. */
  fetch(start: Value, ragged: boolean): Fragment;
}

/** Fetches one square of each tile of an operand. "Row" means m or n, whichever it has. */
export class FragmentLoader implements Loader {
  private readonly rowsAsVector: boolean;
  private readonly addresses: Value[];
  private readonly firstStep: Value;
  /** From `firstStep` to each of the four. Neighbours come in runs of 16 bytes. */
  private readonly steps: number[];

  /** `row` and `step` place the square in the block's tile. */
  constructor(
    private readonly block: Pick<Block, 'frame' | 'origin'>,
    private readonly side: Side,
    row: Value,
    step: Value,
  ) {
    const { frame, origin } = block;
    const { access, axis } = side;
    keepLoadsInPlace(frame.memory(access));
    const lane = frame.localId.and(31);
    const wide = frame.stage.dtype === 'float64';
    this.firstStep = step.add(lane.and(3).mul(wide ? 2 : 4));
    this.steps = wide ? [0, 1, 8, 9] : [0, 1, 2, 3];
    this.rowsAsVector = frame.isVector(access, axis);
    // Rows past the edge repeat the last ones; their results are never stored.
    const first = origin[axis].add(row).add(lane.shr(2).mul(2)).min(frame.dim(axis).sub(1).and(-2));
    const run = { indices: origin.with(axis, first), axis, width: this.rowsAsVector ? 1 : 2 };
    this.addresses = frame.laneAddresses(access, run);
  }

  fetch(start: Value, ragged: boolean): Fragment {
    const { frame } = this.block;
    const { access } = this.side;
    const depthAxis = frame.stage.rank - 1;
    const memory = frame.memory(access);
    const stride = frame.stride(access, depthAxis);
    const first = start.add(this.firstStep);
    const inRange = (step: number): Value => first.add(step).lt(frame.dim(depthAxis));
    const index = (address: Value, step: number): Value => {
      if (ragged) return at(address.add(inRange(step).select(first.add(step), u32(0)).mul(stride)));
      if (stride.literal === 1) return at(address.add(first), step);
      return at(address.add(first.add(step).mul(stride)));
    };

    let rows: Fragment;
    if (this.rowsAsVector) {
      const pairs = this.steps.map((step) => load(memory, index(this.addresses[0], step), 2));
      rows = range(2).map((row) => pairs.map((pair) => pair[row]));
    } else {
      const run = !frame.isVector(access, depthAxis) ? 1 : this.steps[2] === 2 ? 4 : 2;
      const loaded = this.addresses.map((address) =>
        range(4 / run).flatMap((i) => load(memory, index(address, this.steps[i * run]), run)),
      );
      rows = [loaded[0], loaded[1] ?? loaded[0]];
    }
    return ragged
      ? rows.map((row) => row.map((value, step) => inRange(this.steps[step]).select(value, 0)))
      : rows;
  }
}

/** The A operand of the `half`th of the two instructions that a square takes. */
export function operandA<T>(fragment: readonly (readonly T[])[], half: number): T[] {
  return [0, 1].flatMap((slot) => fragment.map((row) => row[2 * half + slot]));
}
