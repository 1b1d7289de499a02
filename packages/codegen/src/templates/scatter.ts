import { dtypeInfo, type Problem, type ScatterStage } from '@lazuli/core/backend';
import type { Target } from '../driver.ts';
import { load, loopWhile, store, type Value, valueTypes, variable, when } from '../ir/index.ts';
import { at, type Frame, read, u32 } from './frame.ts';
import type { SortProfile } from './merge-sort.ts';
import { multiPass } from './passes.ts';
import type { RadixSorting } from './radix-kernels.ts';
import { buildRadix, invalidRadix, longRadix, radixPasses } from './radix-sort.ts';
import {
  accesses,
  binPasses,
  buildSerialTables,
  buildTableSums,
  buildTables,
  dtypeOf,
  type Filler,
  plainFiller,
} from './scatter-bins.ts';
import {
  buildColumns,
  buildSharedTable,
  columnShapeFor,
  columnShapes,
  sharedEntries,
  suitsSharedTable,
} from './scatter-local.ts';
import {
  buildSort,
  defaultSort,
  invalidSort,
  type Place,
  sortKernels,
  sortPasses,
  sortSpace,
} from './sort.ts';
import { ceilDiv } from './template.ts';

// A stable sort of the indices brings each target's updates together, in their order, and then one
// thread makes them all. So that a common index does not leave one thread with a long sum, a tree is
// built first: each of its blocks holds the sum of the updates that share the block's first index.

/** A negative index sorts as a huge one, and so is skipped with those past the end. */
const byIndex: RadixSorting = { dtype: 'uint32', positions: true, capped: true };

export type ScatterProfile = SortProfile & {
  /** The longest axis to which additions are made without a sort. */
  bins: number;
  /** Whether a thread fills a line of a table (1), which spares the sort for any axis shorter than the updates. */
  serial: number;
  /** Whether the sort is by radix (1), in a round for each byte of the axis's length, or by merging. */
  radix: number;
  /** Whether additions to a small target are made in local memory (1), whatever `bins` says. */
  local: number;
};

const after = sortKernels.length;
const kernels = {
  level: after,
  update: after + 1,
  tables: after + 2,
  tableSums: after + 3,
  serialTables: after + 4,
  sharedTable: after + 5,
  columns: after + 6,
  radix: after + 6 + columnShapes.length,
};
const scratch = { indices: 0, order: 1, tree: 2 };

/** Each block of the tree covers 2 to this power blocks of the level below. */
const levelBits = 4;
const fanOut = 2 ** levelBits;

/** Runs `body` in a thread for each column, and each of `count` places along the updates. */
function eachPlace(
  frame: Frame<ScatterStage>,
  groupSize: number,
  count: Value,
  body: (place: Value, column: Column) => void,
): void {
  const thread = frame.groupId.mul(groupSize).add(frame.localId);
  const line = thread.div(frame.dim(2));
  const outer = line.div(count);
  when(outer.lt(frame.dim(0)), () =>
    body(line.sub(outer.mul(count)), new Column(frame, outer, thread.sub(line.mul(frame.dim(2))))),
  );
}

/** Whether a value could go through the sort in place of its position, and so need no gather. */
const fitsOrder = (stage: ScatterStage): boolean => dtypeInfo[dtypeOf(stage)].bytes === 4;

/** The sorted updates of one line of the target. The first extra says whether the values were sorted too. */
class Column {
  constructor(
    private readonly frame: Frame<ScatterStage>,
    private readonly outer: Value,
    private readonly inner: Value,
  ) {}

  /** Past the end, the last index. */
  index(place: Value): Value {
    const { frame } = this;
    const indices = frame.scratch(scratch.indices, 'uint32', false);
    return read(indices, place.min(frame.dim(1).sub(1)));
  }

  value(place: Value): Value {
    const { frame } = this;
    const from = read(frame.scratch(scratch.order, 'uint32', false), place);
    const fetch = (): Value =>
      load(frame.memory(accesses.values), this.address(accesses.values, from))[0];
    if (!fitsOrder(frame.stage)) return fetch();
    const value = variable(from.bitcast(valueTypes[dtypeOf(frame.stage)]));
    when(frame.extra(0).eq(0), () => value.set(fetch()));
    return value.copyIfVariable();
  }

  address(access: number, along: Value): Value {
    return at(this.frame.address(access, [this.outer, along, this.inner]));
  }

  /** Where a block lies in the tree. Blocks are numbered level after level. */
  slot(block: Value): Value {
    const { frame } = this;
    return at(block.mul(frame.dim(0)).add(this.outer).mul(frame.dim(2)).add(this.inner));
  }

  block(block: Value): Value {
    const { frame } = this;
    return load(frame.scratch(scratch.tree, dtypeOf(frame.stage), false), this.slot(block))[0];
  }

  /**
   * Adds to `total` the terms from `first` on that start with `index`, up to the end of their
   * block. Each covers 2 to the power `shift` updates. Returns the sum, and the term after them.
   */
  extend(total: Value, first: Value, shift: Value, index: Value, term: (i: Value) => Value) {
    const [sum, i] = [variable(total), variable(first)];
    const last = this.frame.dim(1).sub(1).shr(shift);
    loopWhile(
      () =>
        i
          .and(fanOut - 1)
          .ne(0)
          .and(i.le(last))
          .and(this.index(i.shl(shift)).eq(index)),
      () => {
        sum.set(sum.add(term(i)));
        i.set(i.add(1));
      },
    );
    return [sum, i];
  }
}

/** The other extras are the level's blocks, the shift of those below, and where each of the two starts. */
function buildLevel(frame: Frame<ScatterStage>, groupSize: number): void {
  const [count, shift, below, own] = [1, 2, 3, 4].map((i) => frame.extra(i));
  const tree = frame.scratch(scratch.tree, dtypeOf(frame.stage), true);
  eachPlace(frame, groupSize, count, (block, column) => {
    const first = block.shl(levelBits);
    const index = column.index(first.shl(shift));
    const fold = (term: (i: Value) => Value): void => {
      const [sum] = column.extend(term(first), first.add(1), shift, index, term);
      store(tree, column.slot(own.add(block)), [sum]);
    };
    when(
      shift.eq(0),
      () => fold((i) => column.value(i)),
      () => fold((i) => column.block(below.add(i))),
    );
  });
}

/** The second extra is the number of levels in the tree. */
function buildUpdate(frame: Frame<ScatterStage>, groupSize: number): void {
  const count = frame.dim(1);
  const target = frame.memory(accesses.target, true);
  eachPlace(frame, groupSize, count, (place, column) => {
    const index = column.index(place);
    const address = column.address(accesses.target, index);
    const inRange = index.lt(frame.scalar(0, 'uint32'));
    if (!frame.stage.adds) {
      const isLast = place
        .add(1)
        .eq(count)
        .or(column.index(place.add(1)).ne(index));
      when(inRange.and(isLast), () => store(target, address, [column.value(place)]));
      return;
    }
    const isFirst = place.eq(0).or(column.index(place.sub(1)).ne(index));
    when(inRange.and(isFirst), () => {
      const own = column.value(place);
      const [sum, next] = column.extend(own, place.add(1), u32(0), index, (i) => column.value(i));
      const [level, start] = [variable(u32(1)), variable(u32(0))];
      // The updates go on into a level only if they reached the end of a block of the one below.
      loopWhile(
        () => level.le(frame.extra(1)).and(next.and(fanOut - 1).eq(0)),
        () => {
          const shift = level.mul(levelBits);
          const term = (i: Value): Value => column.block(start.add(i));
          const [more, after] = column.extend(sum, next.shr(levelBits), shift, index, term);
          sum.set(more);
          next.set(after);
          start.set(start.add(count.sub(1).shr(shift)).add(1));
          level.set(level.add(1));
        },
      );
      store(target, address, [load(target, address)[0].add(sum)]);
    });
  });
}

/** The way to make these updates with no sort, if there is one. */
function fillerFor(
  stage: ScatterStage,
  problem: Problem,
  profile: ScatterProfile,
  target: Target,
): Filler | undefined {
  const { dims, scalars } = problem;
  const values = dims[1] * dims[2];
  const byGroups = (variant: number, groupSize: number, each: number): Filler => ({
    variant,
    parts: ceilDiv(values, each),
    threads: groupSize,
    groupSize,
    each,
  });
  if (profile.local) {
    if (suitsSharedTable(stage, problem) && target.localBytes >= 4 * sharedEntries) {
      // A part must outweigh its table, and 1,024 of them fill any device.
      const each = Math.max(4 * sharedEntries, ceilDiv(values, 1024));
      return byGroups(kernels.sharedTable, profile.groupSize, each);
    }
    const shape = columnShapeFor(stage, problem, target);
    // A thread's sum is a plain chain, so it is kept short.
    const threads = columnShapes[shape]?.threads;
    if (threads) return byGroups(kernels.columns + shape, threads, 256 * threads);
  }
  if (!stage.adds || scalars[0] > Math.max(profile.bins, profile.serial * dims[1]))
    return undefined;
  return plainFiller(problem, profile, profile.serial ? kernels.serialTables : kernels.tables);
}

export const scatter = multiPass<ScatterStage, ScatterProfile>({
  name: 'scatter',
  space: { ...sortSpace, bins: [0, 4, 16, 64, 128], serial: [0, 1], radix: [0, 1], local: [0, 1] },
  compiled: ['items', 'groupSize'],
  invalid: (profile, _stage, target) =>
    invalidSort(byIndex, profile, target) ??
    (profile.radix ? invalidRadix(longRadix, target) : undefined),
  defaultProfile: (_stage, { dims }, target) => ({
    ...defaultSort(byIndex, dims[1], target),
    bins: 64,
    serial: target.type === 'cpu' ? 1 : 0,
    radix: target.type !== 'cpu' && dims[1] > 2 ** 13 && !invalidRadix(longRadix, target) ? 1 : 0,
    local: target.type === 'cpu' ? 0 : 1,
  }),

  passes(stage, problem, profile, target) {
    const { dims, offsets, strides, scalars } = problem;
    const { groupSize } = profile;
    const filler = fillerFor(stage, problem, profile, target);
    if (filler) return binPasses(stage, problem, filler, { variant: kernels.tableSums, groupSize });
    const [outer, length, inner] = dims;
    const levels: number[] = [];
    for (let terms = length; stage.adds && terms > fanOut; terms = ceilDiv(terms, fanOut))
      levels.push(ceilDiv(terms, fanOut));
    const blocks = levels.reduce((sum, count) => sum + count, 0);
    const treeBytes = blocks * outer * inner * dtypeInfo[dtypeOf(stage)].bytes;
    const sizes = [4 * length, 4 * length, Math.max(treeBytes, 8)];
    const first = stage.buffers.length;
    const placeOf = (access: number): Place => ({
      buffer: stage.accesses[access].buffer,
      offset: offsets[access],
    });
    const isDense = outer * inner === 1 && strides[accesses.values * stage.rank + 1] === 1;
    const carries = profile.radix && isDense && fitsOrder(stage) ? 1 : 0;
    const job = {
      rows: 1,
      length,
      flip: 0,
      ceiling: scalars[0],
      source: placeOf(accesses.indices),
      carried: carries ? placeOf(accesses.values) : undefined,
      elements: { buffer: first + scratch.indices, offset: 0 },
      positions: { buffer: first + scratch.order, offset: 0 },
    };
    const passes = profile.radix
      ? radixPasses(byIndex, longRadix, job, sizes, first, target).map((pass) => ({
          ...pass,
          variant: kernels.radix + pass.variant,
        }))
      : sortPasses(byIndex, profile, job, sizes, first);
    const groupsFor = (places: number): number => ceilDiv(outer * places * inner, groupSize);
    let [below, own] = [0, 0];
    for (const [i, count] of levels.entries()) {
      const extras = [carries, count, i * levelBits, below, own];
      passes.push({ groups: groupsFor(count), extras, variant: kernels.level });
      [below, own] = [own, own + count];
    }
    passes.push({
      groups: groupsFor(length),
      extras: [carries, levels.length],
      variant: kernels.update,
    });
    return { scratch: sizes, passes };
  },

  build(frame, profile, variant) {
    if (variant >= kernels.radix)
      return buildRadix(frame, byIndex, longRadix.items, variant - kernels.radix);
    if (variant >= kernels.columns)
      return buildColumns(frame, columnShapes[variant - kernels.columns]);
    if (variant === kernels.level) buildLevel(frame, profile.groupSize);
    else if (variant === kernels.update) buildUpdate(frame, profile.groupSize);
    else if (variant === kernels.tables) buildTables(frame, profile.groupSize);
    else if (variant === kernels.tableSums) buildTableSums(frame, profile.groupSize);
    else if (variant === kernels.serialTables) buildSerialTables(frame, profile.groupSize);
    else if (variant === kernels.sharedTable) buildSharedTable(frame, profile.groupSize);
    else buildSort(frame, byIndex, profile, variant);
    return profile.groupSize;
  },
});
