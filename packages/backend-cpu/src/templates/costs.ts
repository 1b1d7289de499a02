import type { LoweredProgram } from '@lazuli/codegen';
import { dtypeInfo } from '@lazuli/core/backend';
import { inlines, sizeOf } from '../simd/vectorise.ts';
import { axesBetween, type Layout } from './frame.ts';

const accessCycles = { zero: 0.05, unit: 0.15, any: 0.8 };

/** The accesses that a program loads from. */
export const loadsOf = ({ leaves }: LoweredProgram): number[] =>
  leaves.flatMap((leaf) => (leaf.op === 'load' ? [leaf.access] : []));

/** Rough cycles for one point of a program, by the axis that the lanes run along. */
export function cyclesByAxis(
  layout: Layout,
  program: LoweredProgram | undefined,
  stores: readonly number[],
): number[] {
  const loads = program ? loadsOf(program) : [];
  const arithmetic = 0.1 * (program ? sizeOf(program.callee, 'usual') : 0);
  return axesBetween(0, layout.rank).map((axis) => {
    const cycles = (access: number): number => accessCycles[layout.accesses[access].steps[axis]];
    const reads = loads.reduce((total, access) => total + cycles(access), 0);
    return stores.reduce((total, access) => total + 1.5 * cycles(access), 0.1 + arithmetic + reads);
  });
}

/** The lanes that run for each point, as vectors of four cover `length` points. */
export const waste = (length: number): number => (4 * Math.ceil(length / 4)) / length;

/** As many lanes as leave a program's values in registers. Bytes need 16 to fill one. */
export function lanesFor(layout: Layout, program: LoweredProgram): number {
  const size = sizeOf(program.callee, 'usual');
  const widths = layout.buffers.map(({ dtype }) => dtypeInfo[dtype].bytes);
  if (size > 300) return 4;
  if (Math.min(...widths) < 4 && size <= 40) return 16;
  const lanes = size <= 12 ? 16 : 8;
  return Math.max(...widths) === 8 ? lanes / 2 : lanes;
}

/** Long chains of arithmetic overlap better in twice the lanes, which take longer to compile. */
export function lanesForLongJob(layout: Layout, program: LoweredProgram): number {
  const lanes = lanesFor(layout, program);
  const { callee } = program;
  const isChain = sizeOf(callee, 'usual') > 8 * loadsOf(program).length + 12;
  return lanes < 16 && isChain && inlines(callee, 2 * lanes) ? 2 * lanes : lanes;
}

/** The least power of two that reaches `value`, kept within bounds that are powers of two. */
export function powerOfTwo(value: number, least: number, most: number): number {
  if (value >= most) return most;
  return value <= least ? least : 1 << (32 - Math.clz32(Math.ceil(value) - 1));
}

export const powersOfTwo = (least: number, most: number): number[] =>
  axesBetween(Math.log2(least), Math.log2(most) + 1).map((exponent) => 2 ** exponent);

/** How many tiles cover the axes from `from` up to `to`; with no tiles, how many points. */
export function countTiles(
  dims: readonly number[],
  tiles: readonly number[] | undefined,
  from: number,
  to: number,
): number {
  let count = 1;
  for (let axis = from; axis < to; axis++) {
    count *= tiles ? Math.ceil(dims[axis] / tiles[axis]) : dims[axis];
  }
  return count;
}

/** Row-major strides over the axes from `from` up to `to`, and zero along the others. */
export function denseStrides(dims: readonly number[], from: number, to: number): number[] {
  return dims.map((_, axis) =>
    axis >= from && axis < to ? countTiles(dims, undefined, axis + 1, to) : 0,
  );
}
