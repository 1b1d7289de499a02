import { dtypeInfo, type Problem, type ScatterStage } from '@lazuli/core/backend';
import type { Target } from '../driver.ts';
import {
  atomically,
  barrier,
  load,
  loop,
  store,
  type Value,
  valueTypes,
  variable,
  when,
} from '../ir/index.ts';
import { at, type Frame, range, read, u32 } from './frame.ts';
import { accesses, dtypeOf, nothing, operand } from './scatter-bins.ts';
import { overLimits } from './template.ts';

// For a small target, a group fills its part's table in local memory. Integers add up to the same in
// any order, so its threads share one table. For floats, each thread has a column of its own. The
// extras are the parts, the group's size, and the values in a part.

/** The entries of a table that is shared. */
export const sharedEntries = 4096;

/** The kernels with columns: the entries in each, and the threads. */
export const columnShapes = [
  { entries: 64, threads: 64 },
  { entries: 128, threads: 64 },
  { entries: 256, threads: 32 },
] as const;

type ColumnShape = (typeof columnShapes)[number];

/** The target's size, if the updates are one run that an index can count. */
function entriesOf({ adds }: ScatterStage, { dims, scalars }: Problem): number {
  return adds && dims[0] === 1 && dims[1] * dims[2] < 2 ** 31 ? scalars[0] * dims[2] : Infinity;
}

export function suitsSharedTable(stage: ScatterStage, problem: Problem): boolean {
  const dtype = dtypeOf(stage);
  return (dtype === 'int32' || dtype === 'uint32') && entriesOf(stage, problem) <= sharedEntries;
}

/** A place in `columnShapes`, or -1. */
export function columnShapeFor(stage: ScatterStage, problem: Problem, target: Target): number {
  const [size, { bytes }] = [entriesOf(stage, problem), dtypeInfo[dtypeOf(stage)]];
  return columnShapes.findIndex(
    ({ entries, threads }) =>
      size <= entries && !overLimits(threads, entries * threads * bytes, target),
  );
}

const sizeOf = (frame: Frame): Value => frame.scalar(0, 'uint32').mul(frame.dim(2));

/** Calls `add` for the thread's share of its group's part, in order. */
function eachUpdate(
  frame: Frame<ScatterStage>,
  groupSize: number,
  unroll: number,
  add: (entry: Value, value: Value) => void,
): void {
  const width = frame.dim(2);
  const first = frame.groupId.mul(frame.extra(2));
  const end = first.add(frame.extra(2)).min(frame.dim(1).mul(width));
  loop(first.add(frame.localId), end, unroll * groupSize, (next) => {
    const places = range(unroll).map((i) => next.add(i * groupSize));
    // Clamping, where a branch would do, lets all the loads be in flight together.
    const updates = places.map((place) => {
      const point = [u32(0), ...frame.unravel(place.min(end.sub(1)), 1, 3)];
      const bin = operand(frame, accesses.indices, point).bitcast('u32');
      return { bin, inner: point[2], value: operand(frame, accesses.values, point) };
    });
    for (const [i, { bin, inner, value }] of updates.entries()) {
      const counts = places[i].lt(end).and(bin.lt(frame.scalar(0, 'uint32')));
      when(counts, () => add(bin.mul(width).add(inner), value));
    }
  });
}

function saveTable(frame: Frame<ScatterStage>, groupSize: number, sum: (entry: Value) => Value) {
  const [size, tables] = [sizeOf(frame), frame.scratch(1, dtypeOf(frame.stage), true)];
  barrier();
  loop(frame.localId, size, groupSize, (entry) =>
    store(tables, at(frame.groupId.mul(size).add(entry)), [sum(entry)]),
  );
}

export function buildSharedTable(frame: Frame<ScatterStage>, groupSize: number): void {
  const table = frame.local('uint32', sharedEntries);
  loop(frame.localId, sizeOf(frame), groupSize, (entry) => store(table, at(entry), [u32(0)]));
  barrier();
  eachUpdate(frame, groupSize, 4, (entry, value) =>
    atomically('add', table, at(entry), value.bitcast('u32')),
  );
  const type = valueTypes[dtypeOf(frame.stage)];
  saveTable(frame, groupSize, (entry) => read(table, entry).bitcast(type));
}

export function buildColumns(
  frame: Frame<ScatterStage>,
  { entries, threads }: ColumnShape,
): number {
  const { localId } = frame;
  const table = frame.local(dtypeOf(frame.stage), entries * threads);
  const slot = (entry: Value, column: Value): Value => at(entry.mul(threads).add(column));
  loop(u32(0), sizeOf(frame), 1, (entry) => store(table, slot(entry, localId), [nothing(frame)]));
  // Few threads fit, so each keeps many loads in flight.
  eachUpdate(frame, threads, 8, (entry, value) => {
    const own = slot(entry, localId);
    store(table, own, [load(table, own)[0].add(value)]);
  });
  saveTable(frame, threads, (entry) => {
    const sum = variable(nothing(frame));
    // Each thread starts at its own column, and so in its own bank.
    loop(localId, localId.add(threads), 1, (column) =>
      sum.set(sum.add(load(table, slot(entry, column.and(threads - 1)))[0])),
    );
    return sum;
  });
  return threads;
}
