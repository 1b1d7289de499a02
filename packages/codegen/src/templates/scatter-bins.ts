import { type DType, dtypeInfo, type Problem, type ScatterStage } from '@lazuli/core/backend';
import {
  addAtomically,
  barrier,
  constant,
  load,
  loop,
  store,
  type Value,
  valueTypes,
  variable,
  when,
} from '../ir/index.ts';
import { at, type Frame, range, u32 } from './frame.ts';
import type { Pass, Passes } from './passes.ts';
import { ceilDiv } from './template.ts';

// Additions to a short axis need no sort. For each part of the updates, a thread for each element of
// the target adds up those that are its own. Further passes then add the parts' tables together.
// On a CPU it is faster still for one thread to fill a whole line of a part's table. Integers add up
// to the same in any order, so there a group can fill one table in local memory.

export const accesses = { indices: 0, values: 1, target: 2 };

export const dtypeOf = (stage: ScatterStage): DType =>
  stage.buffers[stage.accesses[accesses.target].buffer].dtype;

/** The updates in a part, and the tables that one pass adds into one. */
const [partLength, fanIn] = [128, 32];

/** Runs `body` in a thread for each element of each table. The extras start with their counts. */
function eachEntry(
  frame: Frame<ScatterStage>,
  groupSize: number,
  body: (table: Value, entry: Value, save: (sum: Value) => void) => void,
): void {
  const thread = frame.groupId.mul(groupSize).add(frame.localId);
  const table = thread.div(frame.extra(1));
  const save = (sum: Value): void =>
    store(frame.scratch(1, dtypeOf(frame.stage), true), at(thread), [sum]);
  when(table.lt(frame.extra(0)), () => body(table, thread.sub(table.mul(frame.extra(1))), save));
}

/** An entry's indices in the target. */
function placeOf(frame: Frame<ScatterStage>, entry: Value): Value[] {
  const length = frame.scalar(0, 'uint32');
  const line = entry.div(frame.dim(2));
  const outer = line.div(length);
  return [outer, line.sub(outer.mul(length)), entry.sub(line.mul(frame.dim(2)))];
}

/** Adding -0 changes nothing, whereas +0 would turn a -0 positive. */
const nothing = ({ stage }: Frame<ScatterStage>): Value => constant(valueTypes[dtypeOf(stage)], -0);

const read = (frame: Frame, access: number, point: readonly Value[]): Value =>
  load(frame.memory(access), at(frame.address(access, point)))[0];

export function buildTables(frame: Frame<ScatterStage>, groupSize: number): void {
  eachEntry(frame, groupSize, (part, entry, save) => {
    const [outer, bin, inner] = placeOf(frame, entry);
    const sum = variable(nothing(frame));
    const first = part.mul(partLength);
    loop(first, first.add(partLength).min(frame.dim(1)), 1, (i) => {
      const point = [outer, i, inner];
      const isOwn = read(frame, accesses.indices, point).bitcast('u32').eq(bin);
      sum.set(sum.add(isOwn.select(read(frame, accesses.values, point), nothing(frame))));
    });
    save(sum);
  });
}

/** The extras are the parts, the lines in each part's table, and the updates in a part. */
export function buildSerialTables(frame: Frame<ScatterStage>, groupSize: number): void {
  const tables = frame.scratch(1, dtypeOf(frame.stage), true);
  const [length, width] = [frame.scalar(0, 'uint32'), frame.dim(2)];
  eachEntry(frame, groupSize, (part, line) => {
    const [outer, inner] = [line.div(width), line.rem(width)];
    const start = part.mul(frame.dim(0)).add(outer).mul(length);
    const slot = (bin: Value): Value => at(start.add(bin).mul(width).add(inner));
    loop(u32(0), length, 1, (bin) => store(tables, slot(bin), [nothing(frame)]));
    const first = part.mul(frame.extra(2));
    loop(first, first.add(frame.extra(2)).min(frame.dim(1)), 1, (i) => {
      const bin = read(frame, accesses.indices, [outer, i, inner]).bitcast('u32');
      when(bin.lt(length), () => {
        const value = read(frame, accesses.values, [outer, i, inner]);
        store(tables, slot(bin), [load(tables, slot(bin))[0].add(value)]);
      });
    });
  });
}

/** The entries of a table in local memory. */
export const sharedBins = 4096;

/** Whether `buildSharedTables` can make these additions. */
export function suitsSharedTables(stage: ScatterStage, { dims, scalars }: Problem): boolean {
  const dtype = dtypeOf(stage);
  const isInteger = dtype === 'int32' || dtype === 'uint32';
  return stage.adds && isInteger && dims[0] * dims[2] === 1 && scalars[0] <= sharedBins;
}

/** A group for each part. The third extra is the updates in one. */
export function buildSharedTables(frame: Frame<ScatterStage>, groupSize: number): void {
  const { localId, groupId } = frame;
  const [length, dtype] = [frame.scalar(0, 'uint32'), dtypeOf(frame.stage)];
  const table = frame.local('uint32', sharedBins);
  loop(localId, length, groupSize, (bin) => store(table, at(bin), [u32(0)]));
  barrier();
  const first = groupId.mul(frame.extra(2));
  const end = first.add(frame.extra(2)).min(frame.dim(1));
  const unroll = 4;
  loop(first.add(localId), end, unroll * groupSize, (next) => {
    const updates = range(unroll).map((i) => {
      const place = next.add(i * groupSize);
      const point = [u32(0), place.min(end.sub(1)), u32(0)];
      const [bin, value] = [accesses.indices, accesses.values].map((access) =>
        read(frame, access, point).bitcast('u32'),
      );
      return { place, bin, value };
    });
    for (const { place, bin, value } of updates)
      when(place.lt(end).and(bin.lt(length)), () => addAtomically(table, at(bin), value));
  });
  barrier();
  loop(localId, length, groupSize, (bin) => {
    const sum = load(table, at(bin))[0].bitcast(valueTypes[dtype]);
    store(frame.scratch(1, dtype, true), at(groupId.mul(length).add(bin)), [sum]);
  });
}

/** The third extra counts the tables that it reads. A single result goes into the target. */
export function buildTableSums(frame: Frame<ScatterStage>, groupSize: number): void {
  const tables = frame.scratch(0, dtypeOf(frame.stage), false);
  const target = frame.memory(accesses.target, true);
  eachEntry(frame, groupSize, (table, entry, save) => {
    const sum = variable(nothing(frame));
    const first = table.mul(fanIn);
    loop(first, first.add(fanIn).min(frame.extra(2)), 1, (i) =>
      sum.set(sum.add(load(tables, at(i.mul(frame.extra(1)).add(entry)))[0])),
    );
    const address = at(frame.address(accesses.target, placeOf(frame, entry)));
    when(
      frame.extra(0).eq(1),
      () => store(target, address, [load(target, address)[0].add(sum)]),
      () => save(sum),
    );
  });
}

export function binPasses(
  stage: ScatterStage,
  { dims: [outer, updates, inner], scalars: [length] }: Problem,
  groupSize: number,
  filler: 'tables' | 'serialTables' | 'sharedTables',
  kernels: Readonly<Record<typeof filler | 'tableSums', number>>,
): Passes {
  const size = outer * length * inner;
  // A part must outweigh the clearing and adding of its table.
  const each = {
    tables: partLength,
    serialTables: Math.min(Math.max(1024, 4 * length), updates),
    sharedTables: Math.max(4 * sharedBins, ceilDiv(updates, fanIn ** 2)),
  }[filler];
  const parts = ceilDiv(updates, each);
  const passes: Pass[] = [];
  const add = (variant: number, tables: number, threads: number, extra: number): void => {
    const to = passes.length % 2;
    const roles = [1 - to, to].map((place) => stage.buffers.length + place);
    const groups = ceilDiv(tables * threads, groupSize);
    passes.push({ groups, extras: [tables, threads, extra], variant, roles });
  };
  const threads = { tables: size, serialTables: outer * inner, sharedTables: groupSize }[filler];
  add(kernels[filler], parts, threads, each);
  for (let left = parts; left > 1 || passes.length === 1; left = ceilDiv(left, fanIn))
    add(kernels.tableSums, ceilDiv(left, fanIn), size, left);
  const bytes = size * dtypeInfo[dtypeOf(stage)].bytes;
  return { scratch: [parts * bytes, ceilDiv(parts, fanIn) * bytes], passes };
}
