// A map over many tiny cells, such as pixels, points or 3 x 3 matrices. Its lanes run straight
// through the result, across cells, and constant shuffles bring each operand into that order.
import type { LoweredProgram } from '@lazuli/codegen';
import { dtypeInfo, type MapStage, type Problem } from '@lazuli/core/backend';
import { type Place, pick } from '../simd/pick.ts';
import { Simd, type Vector } from '../simd/vector.ts';
import { sizeOf } from '../simd/vectorise.ts';
import { add, type Expression, type Module, mul } from '../wasm/code.ts';
import { countTiles } from './costs.ts';
import { axesBetween, defineKernel, type Frame, type Point } from './frame.ts';

const MOST_ELEMENTS = 16;
/** Each shape of cell has a kernel of its own, which a small job would not repay. */
const LEAST_POINTS = 2 ** 13;
/** A longer stride leaves no two lanes in one load, and so stays an argument. */
const MOST_STRIDE = 16;

/** All that such a kernel is specialised for. */
export interface Cells {
  /** The axis that counts the cells. Those after it span one cell. */
  readonly axis: number;
  readonly shape: readonly number[];
  /** For each access, from `axis` on; `null` where it stays an argument. */
  readonly strides: readonly (readonly (number | null)[])[];
}

/** Whether a stage is light enough to be bound by its loads, and reads only from memory. */
export const mayHaveCells = ({ rank, accesses }: MapStage, body: LoweredProgram): boolean =>
  rank > 1 && accesses.every(({ buffer }) => buffer >= 0) && sizeOf(body.callee, 'all') <= 64;

export function findCells(stage: MapStage, { dims, strides }: Problem): Cells | undefined {
  const { rank, stores, accesses } = stage;
  if (dims[rank - 1] >= MOST_ELEMENTS || countTiles(dims, undefined, 0, rank) < LEAST_POINTS)
    return;
  let axis = rank - 1;
  let size = 1;
  for (; ; size *= dims[axis--]) {
    if (stores.some((store) => strides[store * rank + axis] !== size)) return;
    if (size * dims[axis] > MOST_ELEMENTS) break;
  }
  if (dims[axis] < 64) return;
  const own = (access: number): (number | null)[] =>
    strides
      .slice(access * rank + axis, (access + 1) * rank)
      .map((stride) => (Math.abs(stride) <= MOST_STRIDE ? stride : null));
  return { axis, shape: dims.slice(axis + 1), strides: accesses.map((_, access) => own(access)) };
}

/** The index along each axis of the nth element, with the number of its cell first. */
function unravel(n: number, shape: readonly number[]): number[] {
  const inner = (from: number): number => countTiles(shape, undefined, from, shape.length);
  return [
    Math.floor(n / inner(0)),
    ...shape.map((length, axis) => Math.floor(n / inner(axis + 1)) % length),
  ];
}

function placeOf(frame: Frame, cells: Cells, point: Point, access: number, n: number): Place {
  const { bytes } = dtypeInfo[frame.dtypeOf(access)];
  const { address, strides } = point[access];
  let distance: Expression = 0;
  let offset = 0;
  for (const [i, index] of unravel(n, cells.shape).entries()) {
    const stride = cells.strides[access][i];
    if (stride === null) distance = add(distance, mul(index, strides[cells.axis + i]));
    else offset += index * stride * bytes;
  }
  return { base: add(address, distance && frame.code.hoist('i32', distance)), offset };
}

export function defineCells(
  module: Module,
  stage: MapStage,
  body: LoweredProgram,
  cells: Cells,
): string {
  const { axis, shape } = cells;
  const { rank, buffers, stores } = stage;
  const size = countTiles(shape, undefined, 0, shape.length);
  const lanes = Math.max(4, ...buffers.map(({ dtype }) => 16 / dtypeInfo[dtype].bytes));
  // The fewest cells that fill whole vectors, and make a turn of the loop worth its overhead.
  let group = 1;
  while ((group * size) % lanes !== 0 || group * size < 12) group *= 2;
  return defineKernel(module, stage, axis + 1, (frame, tile) => {
    const simd = new Simd(frame.code, lanes);
    /** Computes the vector from the nth element of a group on. */
    const compute = (from: Point, n: number): void => {
      const place = (access: number, lane: number): Place =>
        placeOf(frame, cells, from, access, n + lane);
      const point = from.map((cursor, access) => {
        const { base, offset } = place(access, 0);
        return { ...cursor, address: add(base, offset) };
      });
      const load = (access: number): Vector =>
        pick(
          simd,
          frame.dtypeOf(access),
          axesBetween(0, simd.lanes).map((lane) => place(access, lane)),
        );
      const span = { simd, point, axis: rank - 1, load };
      frame.store(span, stores, frame.evaluate(span, body));
    };
    frame.steps(tile.lengths[axis], [group, 1], (i, whole) => {
      const from = frame.move(tile.point, axis, i);
      if (whole) {
        for (let n = 0; n < group * size; n += lanes) compute(from, n);
      } else {
        rest(from, axis + 1);
      }
    });
    /** A cell that no group took. */
    function rest(from: Point, along: number): void {
      const length = shape[along - axis - 1];
      if (along < rank - 1) {
        frame.code.loop(0, length, 1, (i) => rest(frame.move(from, along, i), along + 1));
        return;
      }
      frame.sweep(from, along, length, 4, (span) =>
        frame.store(span, stores, frame.evaluate(span, body)),
      );
    }
  });
}
