import { type DType, dtypeInfo, type Problem, type ScatterStage } from '@lazuli/core/backend';
import {
  constant,
  load,
  loop,
  store,
  type Value,
  valueTypes,
  variable,
  when,
} from '../ir/index.ts';
import { at, type Frame, read, u32 } from './frame.ts';
import type { Pass, Passes } from './passes.ts';
import { ceilDiv } from './template.ts';

// Additions to a short axis need no sort. For each part of the updates, a thread for each element of
// the target adds up those that are its own. Further passes then add the parts' tables together.
// On a CPU it is faster still for one thread to fill a whole line of a part's table.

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
export const nothing = ({ stage }: Frame<ScatterStage>): Value =>
  constant(valueTypes[dtypeOf(stage)], -0);

export const operand = (frame: Frame, access: number, point: readonly Value[]): Value =>
  read(frame.memory(access), frame.address(access, point));

export function buildTables(frame: Frame<ScatterStage>, groupSize: number): void {
  eachEntry(frame, groupSize, (part, entry, save) => {
    const [outer, bin, inner] = placeOf(frame, entry);
    const sum = variable(nothing(frame));
    const first = part.mul(partLength);
    loop(first, first.add(partLength).min(frame.dim(1)), 1, (i) => {
      const point = [outer, i, inner];
      const isOwn = operand(frame, accesses.indices, point).bitcast('u32').eq(bin);
      sum.set(sum.add(isOwn.select(operand(frame, accesses.values, point), nothing(frame))));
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
      const bin = operand(frame, accesses.indices, [outer, i, inner]).bitcast('u32');
      when(bin.lt(length), () => {
        const value = operand(frame, accesses.values, [outer, i, inner]);
        store(tables, slot(bin), [load(tables, slot(bin))[0].add(value)]);
      });
    });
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
      sum.set(sum.add(read(tables, i.mul(frame.extra(1)).add(entry)))),
    );
    const address = at(frame.address(accesses.target, placeOf(frame, entry)));
    when(
      frame.extra(0).eq(1),
      () => store(target, address, [load(target, address)[0].add(sum)]),
      () => save(sum),
    );
  });
}

/** The kernel that fills the parts' tables. */
export interface Filler {
  readonly variant: number;
  readonly parts: number;
  /** For each part. */
  readonly threads: number;
  readonly groupSize: number;
  /** The length of a part. */
  readonly each: number;
}

/** One that fills them in global memory. */
export function plainFiller(
  { dims: [outer, updates, inner], scalars: [length] }: Problem,
  { groupSize, serial }: { groupSize: number; serial: number },
  variant: number,
): Filler {
  // A serial part must outweigh the clearing and adding of its table.
  const each = serial ? Math.min(Math.max(1024, 4 * length), updates) : partLength;
  const threads = outer * inner * (serial ? 1 : length);
  return { variant, parts: ceilDiv(updates, each), threads, groupSize, each };
}

export function binPasses(
  stage: ScatterStage,
  { dims: [outer, , inner], scalars: [length] }: Problem,
  filler: Filler,
  sums: { variant: number; groupSize: number },
): Passes {
  const size = outer * length * inner;
  const { parts } = filler;
  const passes: Pass[] = [];
  const add = (
    { variant, groupSize }: typeof sums,
    tables: number,
    threads: number,
    extra: number,
  ): void => {
    const to = passes.length % 2;
    const roles = [1 - to, to].map((place) => stage.buffers.length + place);
    const groups = ceilDiv(tables * threads, groupSize);
    passes.push({ groups, extras: [tables, threads, extra], variant, roles });
  };
  add(filler, parts, filler.threads, filler.each);
  for (let left = parts; left > 1 || passes.length === 1; left = ceilDiv(left, fanIn))
    add(sums, ceilDiv(left, fanIn), size, left);
  const bytes = size * dtypeInfo[dtypeOf(stage)].bytes;
  return { scratch: [parts * bytes, ceilDiv(parts, fanIn) * bytes], passes };
}
