import { dtypeInfo, type MapStage, type Problem } from '@lazuli/core/backend';
import type { Target } from '../driver.ts';
import { barrier, type Memory, store, type Value, when } from '../ir/index.ts';
import type { Leaf } from '../lower/program.ts';
import { at, fromWide, type Run, range, read, toWide } from './frame.ts';
import {
  affordableCopies,
  ceilDiv,
  overLimits,
  perStage,
  product,
  type Template,
  widenedBytes,
} from './template.ts';

export type TiledProfile = {
  /** The side of the square that a group handles. */
  tile: number;
  /** Rows of threads in a group. Each thread handles `tile / rows` elements. */
  rows: number;
};

/** The axis along which some loads are fast while the stores are not, and those loads. */
function crossing(stage: MapStage): { axis: number; accesses: number[] } | undefined {
  const crosses = (access: number, axis: number): boolean => {
    const { buffer, steps } = stage.accesses[access];
    return (
      buffer >= 0 &&
      !stage.stores.includes(access) &&
      steps[axis] === 'unit' &&
      steps[stage.rank - 1] === 'any'
    );
  };
  return range(stage.rank - 1)
    .map((axis) => ({
      axis,
      accesses: range(stage.accesses.length).filter((access) => crosses(access, axis)),
    }))
    .findLast(({ accesses }) => accesses.length > 0);
}

const dtypeOf = (stage: MapStage, access: number) =>
  stage.buffers[stage.accesses[access].buffer].dtype;

function invalid(
  { tile, rows }: TiledProfile,
  stage: MapStage,
  target: Target,
): string | undefined {
  if (rows > tile) return 'rows cannot exceed tile';
  const bytes = (crossing(stage)?.accesses ?? []).reduce(
    (sum, access) => sum + widenedBytes(dtypeOf(stage, access)),
    0,
  );
  return overLimits(tile * rows, tile * (tile + 1) * bytes, target);
}

const candidates: TiledProfile[] = [
  { tile: 32, rows: 8 },
  { tile: 16, rows: 16 },
  { tile: 8, rows: 8 },
];

const plan = perStage((stage: MapStage, target) => {
  const copies = Math.max(1, affordableCopies(stage.body, target));
  const profile = candidates.find((p) => p.tile / p.rows <= copies && !invalid(p, stage, target));
  const crossed = crossing(stage);
  return profile && crossed && { axis: crossed.axis, profile };
});

/** Tiles pay only when both of their sides are mostly full. */
export function suitsTiles(stage: MapStage, { dims }: Problem, target: Target): boolean {
  const axis = plan(stage, target)?.axis;
  return axis !== undefined && dims[axis] >= 24 && dims[stage.rank - 1] >= 24;
}

/** Turns transposed operands round in local memory, so that loads and stores both coalesce. */
export const elementwiseTiled: Template<MapStage, TiledProfile> = {
  name: 'elementwise-tiled',
  space: { tile: [8, 16, 32, 64], rows: [1, 2, 4, 8, 16, 32] },
  compiled: ['tile', 'rows'],
  invalid,
  defaultProfile: (stage, _problem, target) => plan(stage, target)?.profile as TiledProfile,

  geometry(stage, { dims }, { tile }, target) {
    const [height, width] = [dims[plan(stage, target)?.axis as number], dims[stage.rank - 1]];
    const planes = product(dims, 0, stage.rank) / (height * width);
    return {
      groups: planes * ceilDiv(height, tile) * ceilDiv(width, tile),
      extras: [],
      variant: 0,
    };
  },

  build(frame, { tile, rows }) {
    const { stage } = frame;
    const { axis, accesses } = crossing(stage) as { axis: number; accesses: number[] };
    const last = stage.rank - 1;
    const origin: Value[] = [];
    let rest = frame.groupId;
    for (let i = last; i >= 0; i--) {
      const step = i === axis || i === last ? tile : 1;
      const count = frame
        .dim(i)
        .add(step - 1)
        .div(step);
      origin[i] = rest.rem(count).mul(step);
      rest = rest.div(count);
    }
    const x = frame.localId.rem(tile);
    const y = frame.localId.div(tile);
    const clamped = (i: number, offset: Value): Value =>
      origin[i].add(offset).min(frame.dim(i).sub(1));
    const point = (down: Value, across: Value): Run => ({
      indices: origin.with(axis, clamped(axis, down)).with(last, clamped(last, across)),
      axis: last,
      width: 1,
    });
    const steps = range(tile / rows).map((i) => i * rows);

    // The odd row length puts the elements of a column in different banks.
    const pitch = tile + 1;
    const tiles = new Map<number, Memory>();
    for (const access of accesses) {
      const memory = frame.local(dtypeOf(stage, access), tile * pitch);
      tiles.set(access, memory);
      const values = steps.map((step) => toWide(frame.read(access, point(x, y.add(step)))[0]));
      const corner = y.mul(pitch).add(x);
      for (const [i, step] of steps.entries()) store(memory, at(corner, step * pitch), [values[i]]);
    }
    barrier();

    // A thread stores neighbouring bytes as one word, which spares WebGPU its atomics.
    const isBytes = (access: number): boolean =>
      dtypeInfo[dtypeOf(stage, access)].bytes === 1 && frame.isVector(access, last);
    const width = tile / rows >= 4 && stage.stores.every(isBytes) ? 4 : 1;
    const across = frame.localId.rem(tile / width).mul(width);
    const down = frame.localId.div(tile / width);
    const column = clamped(last, across).div(width).mul(width);
    const loaded = range(tile / rows / width).map((i) => {
      const step = i * rows * width;
      const indices = origin.with(axis, clamped(axis, down.add(step))).with(last, column);
      const run: Run = { indices, axis: last, width };
      const fromTile = (leaf: Leaf): Value[] | undefined => {
        const memory = leaf.op === 'load' ? tiles.get(leaf.access) : undefined;
        if (!memory) return undefined;
        const first = across.mul(pitch).add(down);
        return range(width).map((lane) =>
          fromWide(read(memory, first, step + lane * pitch), leaf.dtype),
        );
      };
      return { step, run, leaves: frame.gather(stage.body, run, fromTile) };
    });
    const inside = origin[last].add(across).lt(frame.dim(last));
    for (const { step, run, leaves } of loaded) {
      when(inside.and(origin[axis].add(down).add(step).lt(frame.dim(axis))), () =>
        frame.finishRun(run, leaves),
      );
    }
    return tile * rows;
  },
};
