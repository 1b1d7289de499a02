import { type LoweredProgram, lowerProgram, resolveProfile, type Tunable } from '@lazuli/codegen';
import {
  BoundedMap,
  dtypeInfo,
  type MapStage,
  type Plan,
  type PreparedStage,
} from '@lazuli/core/backend';
import type { Block } from '../runtime/heap.ts';
import {
  type CpuTarget,
  Job,
  type Machine,
  WasmKernel,
  WORKSPACE_BYTES,
} from '../runtime/machine.ts';
import { add, type Module } from '../wasm/code.ts';
import { defineCells, findCells, mayHaveCells } from './cells.ts';
import {
  countTiles,
  cyclesByAxis,
  lanesFor,
  lanesForLongJob,
  loadsOf,
  powerOfTwo,
  powersOfTwo,
  waste,
} from './costs.ts';
import { defineKernel, type Point } from './frame.ts';
import { packRows } from './pack.ts';
import { Variants } from './variants.ts';

export type MapProfile = {
  /** Elements computed together. */
  readonly lanes: number;
  /** A tile is `rows` by `columns`, and the lanes run along its rows. */
  readonly rows: number;
  readonly columns: number;
};

/** The two axes of a tile, which are the same one at rank 1. */
interface Orientation {
  readonly down: number;
  readonly along: number;
  /** How many transposed operands get a copy in the workspace. Any more are gathered in place. */
  readonly copies: number;
}

const COPIES = 4;
const LONG_ROW = 2 ** 16;
const CELLS_IN_TILE = 1024;

class Mapping {
  readonly body: LoweredProgram;
  readonly cycles: readonly number[];
  /** For a short job, and for a long one. */
  private readonly lanes: readonly [number, number];
  /** An axis other than the last along which some operand is contiguous, or -1. */
  private readonly transposed: number;

  constructor(private readonly stage: MapStage) {
    this.body = lowerProgram('body', stage.body);
    this.cycles = cyclesByAxis(stage, this.body, stage.stores);
    this.lanes = [lanesFor(stage, this.body), lanesForLongJob(stage, this.body)];
    this.transposed = this.cycles.findLastIndex(
      (_, axis) => this.transposedLoads(axis, stage.rank - 1).length > 0,
    );
  }

  orient(dims: readonly number[]): Orientation {
    const { cycles, transposed } = this;
    const last = dims.length - 1;
    const length = dims[last];
    const down = transposed < 0 ? Math.max(last - 1, 0) : transposed;
    // A few columns stay in the cache as they are, and a few rows cannot be copied any faster.
    if (length >= 16)
      return { down, along: last, copies: transposed >= 0 && dims[down] >= 16 ? COPIES : 0 };
    // Short rows waste lanes and loop overhead, so it can pay to gather along a long axis.
    let along = last;
    let least = cycles[last] * waste(length) + ((length % 4 ? 6 : 3) + 20 / dims[down]) / length;
    for (let axis = 0; axis < last; axis++) {
      const cost = cycles[axis] * waste(dims[axis]) + (3 + 20 / length) / dims[axis];
      if (cost < least) [along, least] = [axis, cost];
    }
    return { down: along === last ? down : last, along, copies: 0 };
  }

  defaults(dims: readonly number[], { down, along, copies }: Orientation): MapProfile {
    const lanes = dims[along] < 16 ? 4 : this.lanes[Number(dims[along] >= LONG_ROW)];
    if (this.body.loops && copies === 0) {
      // One element may take any time, so even a few are cut into many tiles for the threads.
      const points = powerOfTwo(countTiles(dims, undefined, 0, dims.length) / 256, 16, 1024);
      const columns = powerOfTwo(dims[along], 16, points);
      return { lanes, rows: points / columns, columns };
    }
    if (copies > 0) {
      // Each read of a transposed operand should span several cache lines.
      const isNarrow = this.stage.buffers.some(({ dtype }) => dtypeInfo[dtype].bytes < 4);
      return isNarrow ? { lanes, rows: 512, columns: 64 } : { lanes, rows: 128, columns: 128 };
    }
    // Rows that interleave in memory must stay in the cache until the last has been through.
    if (down > along || down === this.transposed) {
      return {
        lanes,
        rows: dims[along] < 16 ? 256 : 16,
        columns: powerOfTwo(dims[along], 16, 512),
      };
    }
    const columns = powerOfTwo(dims[along], 16, 4096);
    return { lanes, rows: 4096 / columns, columns };
  }

  define(module: Module, { down, along, copies }: Orientation, lanes: number): string {
    const { stage, body } = this;
    return defineKernel(module, stage, stage.rank, (frame, tile) => {
      const row = (from: Point): void =>
        frame.sweep(from, along, tile.lengths[along], lanes, (span) =>
          frame.store(span, stage.stores, frame.evaluate(span, body)),
        );
      if (down === along) return row(tile.point);
      let { point } = tile;
      for (const [i, access] of this.transposedLoads(down, along).slice(0, copies).entries()) {
        const to = frame.code.hoist('i32', add(frame.workspace, (i * WORKSPACE_BYTES) / COPIES));
        point = packRows(frame, { ...tile, point }, access, [down, along], to);
      }
      frame.code.loop(0, tile.lengths[down], 1, (i) => row(frame.move(point, down, i)));
    });
  }

  /** The loads that are contiguous down a tile's columns rather than along its rows. */
  private transposedLoads(down: number, along: number): number[] {
    return loadsOf(this.body).filter((access) => {
      const { steps } = this.stage.accesses[access];
      return steps[along] === 'any' && steps[down] === 'unit';
    });
  }
}

export const mapTemplate: Tunable<MapStage, MapProfile, CpuTarget> = {
  name: 'cpu-map',
  space: { lanes: [4, 8, 16], rows: powersOfTwo(1, 1024), columns: powersOfTwo(16, 8192) },
  invalid: ({ rows, columns }) =>
    rows * columns > 2 ** 15 ? 'a tile holds at most 32768 elements' : undefined,
  defaultProfile(stage, { dims }) {
    const mapping = new Mapping(stage);
    return mapping.defaults(dims, mapping.orient(dims));
  },
};

export function prepareMap(machine: Machine, stage: MapStage): PreparedStage<Block> {
  const mapping = new Mapping(stage);
  const variants = new Variants<[number, number, number, number]>(
    machine,
    stage,
    (module, down, along, copies, lanes) => mapping.define(module, { down, along, copies }, lanes),
  );
  const cellKernels = mayHaveCells(stage, mapping.body) && new BoundedMap<string, WasmKernel>(32);
  return (problem, forced) => {
    const { dims } = problem;
    const orientation = mapping.orient(dims);
    const { down, along, copies } = orientation;
    const profile = forced
      ? resolveProfile(mapTemplate, stage, problem, machine, forced)
      : mapping.defaults(dims, orientation);
    const cycles = mapping.body.loops ? Infinity : mapping.cycles[along];
    const work = countTiles(dims, undefined, 0, stage.rank) * cycles;
    const run = (kernel: WasmKernel, tiles: number[]): Plan<Block> => {
      const units = countTiles(dims, tiles, 0, stage.rank);
      const job = new Job(mapTemplate.name, profile, kernel, problem, tiles, units, work);
      return { scratch: [], launches: [job] };
    };
    const cells = cellKernels && findCells(stage, problem);
    if (cells) {
      const key = JSON.stringify(cells);
      const generate = (module: Module): string => defineCells(module, stage, mapping.body, cells);
      const kernel =
        cellKernels.get(key) ??
        cellKernels.set(key, new WasmKernel(machine, stage.buffers.length, generate));
      return run(kernel, [...new Array<number>(cells.axis).fill(1), CELLS_IN_TILE, ...cells.shape]);
    }
    const tiles = dims.map((_, axis) =>
      axis === along ? profile.columns : axis === down ? profile.rows : 1,
    );
    return run(variants.get(down, along, copies, profile.lanes), tiles);
  };
}
