import { type LoweredProgram, lowerProgram } from '@lazuli/codegen';
import type { MapStage, PreparedStage } from '@lazuli/core/backend';
import type { Block } from '../runtime/heap.ts';
import { Job, type Machine, WORKSPACE_BYTES } from '../runtime/machine.ts';
import { add, type Module } from '../wasm/code.ts';
import { countTiles, cyclesByAxis, lanesFor, powerOfTwo, powersOfTwo, waste } from './costs.ts';
import { defineKernel, type Point } from './frame.ts';
import { packRows } from './pack.ts';
import { resolveProfile, type Tunable } from './tunable.ts';
import { Variants } from './variants.ts';

export type MapProfile = {
  /** Elements computed together. */
  readonly lanes: number;
  /** A tile is `rows` by `columns`, and the lanes run along its rows. */
  readonly rows: number;
  readonly columns: number;
};

/** How many transposed operands get a copy in the workspace. Any more are gathered in place. */
const COPIES = 4;

export const mapTemplate: Tunable<MapProfile> = {
  name: 'cpu-map',
  space: { lanes: [4, 8, 16], rows: powersOfTwo(1, 1024), columns: powersOfTwo(16, 8192) },
};

const invalid = ({ rows, columns }: MapProfile): string | undefined =>
  rows * columns > 2 ** 15 ? 'a tile holds at most 32768 elements' : undefined;

/** The loads that are contiguous down a tile's columns rather than along its rows. */
function transposedLoads(
  stage: MapStage,
  body: LoweredProgram,
  down: number,
  along: number,
): number[] {
  const loads = body.leaves.flatMap((leaf) => (leaf.op === 'load' ? [leaf.access] : []));
  return loads.filter((access) => {
    const { steps } = stage.accesses[access];
    return steps[along] === 'any' && steps[down] === 'unit';
  });
}

function defineMap(
  module: Module,
  stage: MapStage,
  body: LoweredProgram,
  [down, along, lanes, copies]: readonly number[],
): string {
  return defineKernel(module, stage, stage.rank, (frame, tile) => {
    const row = (from: Point): void =>
      frame.sweep(from, along, tile.lengths[along], lanes, (span) =>
        frame.store(span, stage.stores, frame.evaluate(span, body)),
      );
    if (down === along) return row(tile.point);
    let { point } = tile;
    for (const [i, access] of transposedLoads(stage, body, down, along)
      .slice(0, copies)
      .entries()) {
      const to = frame.code.hoist('i32', add(frame.workspace, (i * WORKSPACE_BYTES) / COPIES));
      point = packRows(frame, { ...tile, point }, access, [down, along], to);
    }
    frame.code.loop(0, tile.lengths[down], 1, (i) => row(frame.move(point, down, i)));
  });
}

export function prepareMap(machine: Machine, stage: MapStage): PreparedStage<Block> {
  const body = lowerProgram('body', stage.body);
  const cycles = cyclesByAxis(stage, body, stage.stores);
  const widest = lanesFor(stage, body);
  const variants = new Variants(machine, stage, (module, ...choices: number[]) =>
    defineMap(module, stage, body, choices),
  );
  const last = stage.rank - 1;
  const transposed = cycles.findLastIndex(
    (_, axis) => transposedLoads(stage, body, axis, last).length > 0,
  );

  /** Short rows waste lanes and loop overhead, so it can pay to gather along a long axis. */
  const laneAxis = (dims: readonly number[], rows: number): number => {
    const length = dims[last];
    if (length >= 16) return last;
    let best = last;
    let least = cycles[last] * waste(length) + (length % 4 ? 6 : 3) / length + 20 / (length * rows);
    for (let axis = 0; axis < last; axis++) {
      const cost = cycles[axis] * waste(dims[axis]) + (3 + 20 / length) / dims[axis];
      if (cost < least) [best, least] = [axis, cost];
    }
    return best;
  };

  return (problem, forced) => {
    const { dims } = problem;
    let down = transposed < 0 ? Math.max(last - 1, 0) : transposed;
    const along = laneAxis(dims, dims[down]);
    if (along !== last) down = last;
    // A few columns fit in the cache as they are, and a few rows cannot be copied any faster.
    const copies = down === transposed && dims[down] >= 16 && dims[along] >= 16;
    const columns = powerOfTwo(dims[along], 16, copies ? 128 : along === last ? 4096 : 512);
    const fallback = {
      lanes: dims[along] < 16 ? 4 : widest,
      rows: copies ? 128 : along === last ? 4096 / columns : 16,
      columns,
    };
    const profile = resolveProfile(mapTemplate, fallback, forced, invalid);
    const tiles = dims.map((_, axis) =>
      axis === along ? profile.columns : axis === down ? profile.rows : 1,
    );
    const kernel = variants.get(down, along, profile.lanes, copies ? COPIES : 0);
    const units = countTiles(dims, tiles, 0, stage.rank);
    const work = countTiles(dims, undefined, 0, stage.rank) * cycles[along];
    const job = new Job(machine, mapTemplate.name, profile, kernel, problem, tiles, units, work);
    return { scratch: [], launches: [job] };
  };
}
