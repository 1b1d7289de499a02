import { resolveProfile, type Tunable } from '@lazuli/codegen';
import {
  type DType,
  dtypeInfo,
  isFloat,
  type PreparedStage,
  type ScatterStage,
} from '@lazuli/core/backend';
import type { Block } from '../runtime/heap.ts';
import type { CpuTarget, Machine } from '../runtime/machine.ts';
import { add, type Code, type Expression, least, less, mul, op, sub } from '../wasm/code.ts';
import { powerOfTwo, powersOfTwo } from './costs.ts';
import { type Arguments, Routine } from './routine.ts';

// A unit of work makes every update of some columns, in order. Many additions to a small target are
// split: each part adds to a table of its own, and the tables are then added in their order.

export type ScatterProfile = {
  /** Columns that one unit of work takes. */
  readonly strip: number;
  /** The most parts to cut additions in. It never depends on the threads, and so nor do the sums. */
  readonly splits: number;
};

/** Strides and offsets count bytes. The target is dense. */
const names = [
  'indices',
  'indicesOffset',
  'values',
  'valuesOffset',
  'target',
  'targetOffset',
  'tables',
  'outerStride',
  'updateStride',
  'innerStride',
  'outer',
  'updates',
  'length',
  'inner',
  'strip',
  'strips',
  'parts',
  'partLength',
] as const;

type Name = (typeof names)[number];

/** Elements of the target that one unit adds the tables to. */
const MERGED = 1024;

/** The tables may have this many elements, even if the updates have fewer. */
const SPARE = 2 ** 20;

/** Scalar instructions on the elements of a dtype. */
function elementsOf(code: Code, dtype: DType, adds: boolean) {
  const { bytes } = dtypeInfo[dtype];
  const type = `${adds && isFloat(dtype) ? 'f' : 'i'}${bytes === 8 ? 64 : 32}`;
  const width = bytes < 4 ? 8 * bytes : '';
  const load = (address: Expression): string => op(`${type}.load${width && `${width}_u`}`, address);
  const store = (address: Expression, value: string): void =>
    code.emit(op(`${type}.store${width}`, address, value));
  return {
    bytes,
    /** Adding -0 changes nothing, whereas +0 would turn a -0 positive. */
    clear: (address: Expression) => store(address, `(${type}.const -0)`),
    update(to: Expression, from: Expression): void {
      const address = code.let(to);
      store(address, adds ? op(`${type}.add`, load(address), load(from)) : load(from));
    },
    /** Updates `size` bytes of neighbouring elements. */
    updateRun(to: Expression, from: Expression, size: Expression): void {
      const whole = code.let(op('i32.and', size, -16));
      code.loop(0, whole, 16, (i) => {
        const [old, value] = [to, from].map((start) => op('v128.load', add(start, i)));
        const sum = op(`${type}x${16 / bytes}.add`, old, value);
        code.emit(op('v128.store', add(to, i), adds ? sum : value));
      });
      code.loop(whole, size, bytes, (i) => this.update(add(to, i), add(from, i)));
    },
  };
}

function update(args: Arguments<Name>, unit: string, dtype: DType, adds: boolean, split: boolean) {
  const { code, word, buffer } = args;
  const elements = elementsOf(code, dtype, adds);
  const { bytes } = elements;
  // Each part's table has the target's shape, so slabs are numbered straight through them.
  const slab = code.let(op('i32.div_u', unit, word('strips')));
  const part = code.let(op('i32.div_u', slab, word('outer')));
  const column = code.let(mul(sub(unit, mul(slab, word('strips'))), word('strip')));
  const width = code.let(mul(least(word('strip'), sub(word('inner'), column)), bytes));
  const pitch = code.let(mul(word('inner'), bytes));
  const base = split ? buffer('tables') : add(buffer('target'), word('targetOffset'));
  const to = code.let(add(add(base, mul(mul(slab, word('length')), pitch)), mul(column, bytes)));
  const eachColumn = (row: Expression, body: (address: string) => void): void =>
    code.loop(row, add(row, width), bytes, body);
  if (split) {
    code.loop(0, word('length'), 1, (i) =>
      eachColumn(code.let(add(to, mul(i, pitch))), elements.clear),
    );
  }

  const first = code.let(mul(part, word('partLength')));
  const count = least(word('partLength'), sub(word('updates'), first));
  const indices = code.let(add(add(buffer('indices'), word('indicesOffset')), mul(first, 4)));
  const value = code.variable(
    'i32',
    [
      word('valuesOffset'),
      mul(sub(slab, mul(part, word('outer'))), word('outerStride')),
      mul(first, word('updateStride')),
      mul(column, word('innerStride')),
    ].reduce(add, buffer('values')),
  );
  const next = code.variable('i32', indices);
  const end = code.let(add(indices, mul(count, 4)));
  /** Makes the updates that are left, while there are `together` of them. */
  const eachUpdate = (together: number, stride: Expression, body: (row: Expression) => void) =>
    code.loopWhile(
      () => op('i32.le_u', add(next.get, 4 * together), end),
      () => {
        for (let i = 0; i < together; i++) {
          const index = code.let(op(`i32.load offset=${4 * i}`, next.get));
          code.when(less(index, word('length')), () => body(code.let(add(to, mul(index, stride)))));
          value.set(add(value.get, word('updateStride')));
        }
        next.set(add(next.get, 4 * together));
      },
    );
  const updateRow = (row: Expression): void => {
    const from = code.variable('i32', value.get);
    eachColumn(row, (address) => {
      elements.update(address, from.get);
      from.set(add(from.get, word('innerStride')));
    });
  };
  code.when(op('i32.eq', pitch, bytes), () =>
    eachUpdate(8, bytes, (row) => elements.update(row, value.get)),
  );
  code.when(op('i32.eq', word('innerStride'), bytes), () =>
    eachUpdate(1, pitch, (row) => elements.updateRun(row, value.get, width)),
  );
  eachUpdate(1, pitch, updateRow);
}

function merge({ code, word, buffer }: Arguments<Name>, unit: string, dtype: DType): void {
  const elements = elementsOf(code, dtype, true);
  const { bytes } = elements;
  const size = code.let(mul(mul(word('outer'), word('length')), mul(word('inner'), bytes)));
  const first = code.let(mul(unit, MERGED * bytes));
  const length = code.let(least(MERGED * bytes, sub(size, first)));
  const addTable = (to: Expression, part: Expression): void => {
    const table = add(buffer('tables'), mul(part, size));
    elements.updateRun(code.let(add(to, first)), code.let(add(table, first)), length);
  };
  // As a tree, which keeps float sums accurate.
  const gap = code.variable('i32', 1);
  code.loopWhile(
    () => less(gap.get, word('parts')),
    () => {
      code.loop(gap.get, word('parts'), mul(gap.get, 2), (part) =>
        addTable(add(buffer('tables'), mul(sub(part, gap.get), size)), part),
      );
      gap.set(mul(gap.get, 2));
    },
  );
  addTable(add(buffer('target'), word('targetOffset')), 0);
}

export const scatterTemplate: Tunable<ScatterStage, ScatterProfile, CpuTarget> = {
  name: 'cpu-scatter',
  space: { strip: powersOfTwo(16, 4096), splits: powersOfTwo(1, 4096) },
  invalid: () => undefined,
  defaultProfile(_stage, { dims: [, updates, inner], scalars: [length] }) {
    // A part must outweigh the clearing and adding of its table.
    const splits = powerOfTwo(updates / Math.max(2 ** 14, 16 * length), 1, 4096);
    return { strip: powerOfTwo(inner / 4, 64, 4096), splits };
  },
};

export function prepareScatter(machine: Machine, stage: ScatterStage): PreparedStage<Block> {
  const [indices, values, target] = stage.accesses.map(({ buffer }) => buffer);
  const tables = stage.buffers.length;
  const { dtype } = stage.buffers[target];
  const { bytes } = dtypeInfo[dtype];
  const [direct, split] = [0, 1].map(
    (scratch) =>
      new Routine(machine, tables + scratch, names, (args, unit) =>
        update(args, unit, dtype, stage.adds, scratch > 0),
      ),
  );
  const merging = new Routine(machine, tables + 1, names, (args, unit) => merge(args, unit, dtype));
  return (problem, forced) => {
    const { name } = scatterTemplate;
    const profile = resolveProfile(scatterTemplate, stage, problem, machine, forced);
    const { dims, offsets, strides, scalars } = problem;
    const [[outer, updates, inner], [length]] = [dims, scalars];
    const size = outer * length * inner;
    // A tuned profile also meets targets far larger than those that it was timed on.
    const room = Math.max(1, Math.floor(Math.max(updates / length, SPARE / size)));
    const partLength = Math.ceil(updates / (stage.adds ? Math.min(profile.splits, room) : 1));
    const [parts, strips] = [Math.ceil(updates / partLength), Math.ceil(inner / profile.strip)];
    const [outerStride, updateStride, innerStride] = strides.slice(3, 6).map((one) => one * bytes);
    const words = {
      ...{ indices, values, target, tables, outerStride, updateStride, innerStride },
      ...{ outer, updates, length, inner, strip: profile.strip, strips, parts, partLength },
      indicesOffset: offsets[0] * 4,
      valuesOffset: offsets[1] * bytes,
      targetOffset: offsets[2] * bytes,
    };
    const [units, work] = [parts * outer * strips, 3 * outer * updates * inner];
    if (parts === 1)
      return { scratch: [], launches: [direct.job(name, profile, words, units, work)] };
    return {
      scratch: [parts * size * bytes],
      launches: [
        split.job(name, profile, words, units, work),
        merging.job(name, profile, words, Math.ceil(size / MERGED), parts * size),
      ],
    };
  };
}
