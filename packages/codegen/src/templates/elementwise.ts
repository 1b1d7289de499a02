import { dtypeInfo, type MapStage, type Problem } from '@lazuli/core/backend';
import { loop, store, type Value, when } from '../ir/index.ts';
import { at, type Frame, type Run, range, u32 } from './frame.ts';
import {
  affordableCopies,
  ceilDiv,
  clamp,
  groupSizeFor,
  groupSizes,
  overLimits,
  perStage,
  product,
  runCount,
  suitsVectors,
  type Template,
} from './template.ts';

export type ElementwiseProfile = {
  /** Neighbouring elements that a thread moves at once. */
  vector: number;
  /** Vectors that a thread loads before it uses any. */
  unroll: number;
  groupSize: number;
  /** Groups for each compute unit, which then loop over the blocks; 0 gives each block a group. */
  groupsPerUnit: number;
  /** Whether a looping group takes neighbouring blocks (1) or every nth (0). */
  contiguous: number;
};

const isLooping = 1;
/** Each group keeps to one row, and so finds its place with one division for all its runs. */
const isByRow = 2;

/** A thread takes neighbouring bytes, across the ends of rows, and stores them as whole words. */
const isByWord = 4;

/** Whether the stage stores only bytes, each output densely from the start of a word. */
function storesWords({ stores, accesses, buffers, rank }: MapStage, problem: Problem): boolean {
  const { dims, offsets, strides } = problem;
  return stores.every(
    (access) =>
      dtypeInfo[buffers[accesses[access].buffer].dtype].bytes === 1 &&
      offsets[access] % 4 === 0 &&
      dims.every((_, axis) => strides[access * rank + axis] === product(dims, axis + 1, rank)),
  );
}

/** The next point in row-major order. Past the last, it is some other point that exists. */
function nextPoint(frame: Frame, indices: readonly Value[]): Value[] {
  let carry = u32(1);
  const next: Value[] = [];
  for (let axis = indices.length - 1; axis >= 0; axis--) {
    const index = indices[axis].add(carry);
    const wraps = index.eq(frame.dim(axis));
    next.unshift(wraps.select(0, index));
    carry = wraps.select(u32(1), 0);
  }
  return next;
}

/** Computes the four elements from `first` on, of `count` in all. */
function storeWord(frame: Frame<MapStage>, first: Value, count: Value): void {
  const { body, rank, stores } = frame.stage;
  const points = [frame.unravel(first.min(count.sub(1)), 0, rank)];
  while (points.length < 4) points.push(nextPoint(frame, points[points.length - 1]));
  const lanes = points
    .map((indices) => frame.gather(body, { indices, axis: rank - 1, width: 1 }))
    .map((leaves) => frame.compute(body, leaves));
  for (const [output, access] of stores.entries()) {
    const [memory, start] = [frame.memory(access, true), frame.address(access, []).add(first)];
    const values = lanes.map((lane) => lane[output][0]);
    when(
      first.add(3).lt(count),
      () => store(memory, at(start), values),
      () => {
        for (const i of range(3))
          when(first.add(i).lt(count), () => store(memory, at(start, i), [values[i]]));
      },
    );
  }
}

const standard = perStage((stage: MapStage, target): ElementwiseProfile => {
  const copies = affordableCopies(stage.body, target);
  const gpu = target.type !== 'cpu';
  // Measured: a checked gather of single elements is faster in small groups, and without vectors.
  if (gpu && stage.guard !== undefined && stage.rank === 1 && copies >= 4) {
    const groupSize = groupSizeFor(target, 128);
    return { vector: 1, unroll: 4, groupSize, groupsPerUnit: 0, contiguous: 0 };
  }
  const vector = copies >= (gpu ? 2 : 4) && suitsVectors(stage, stage.rank - 1) ? 4 : 1;
  // Sixteen bytes in flight for each thread and operand are enough to keep the memory busy.
  const widest = Math.max(...stage.buffers.map(({ dtype }) => dtypeInfo[dtype].bytes));
  const wanted = clamp(16 / (vector * widest), 1, 4);
  const unroll = gpu && copies >= vector * wanted ? wanted : 1;
  return {
    vector,
    unroll,
    groupSize: groupSizeFor(target, 256),
    groupsPerUnit: 0,
    contiguous: gpu ? 0 : 1,
  };
});

/** Threads take the runs in row-major order, so short or ragged rows waste none of them. */
function template(name: string): Template<MapStage, ElementwiseProfile> {
  return {
    name,
    space: {
      vector: [1, 2, 4],
      unroll: [1, 2, 4, 8],
      groupSize: groupSizes,
      groupsPerUnit: [0, 1, 2, 4, 8, 16, 32],
      contiguous: [0, 1],
    },
    compiled: ['vector', 'unroll', 'groupSize'],
    invalid: ({ groupSize }, _stage, target) => overLimits(groupSize, 0, target),
    defaultProfile: (stage, _problem, target) => standard(stage, target),

    geometry(stage, problem, { vector, unroll, groupSize, groupsPerUnit, contiguous }, target) {
      const [{ rank }, { dims }] = [stage, problem];
      const byWord =
        vector === 1 && unroll >= 4 && stage.guard === undefined && storesWords(stage, problem);
      const runs = runCount(dims, 0, rank, vector);
      const blockRuns = groupSize * unroll;
      const rowRuns = ceilDiv(dims[rank - 1], vector);
      const rowBlocks = ceilDiv(rowRuns, blockRuns);
      if (
        !byWord &&
        rank > 1 &&
        unroll > 1 &&
        groupsPerUnit === 0 &&
        rowBlocks * blockRuns <= 1.125 * rowRuns
      ) {
        const groups = product(dims, 0, rank - 1) * rowBlocks;
        return { groups, extras: [rowRuns, rowBlocks], variant: isByRow };
      }
      const blocks = ceilDiv(runs, blockRuns);
      const rounds = groupsPerUnit === 0 ? 1 : ceilDiv(blocks, groupsPerUnit * target.computeUnits);
      const groups = ceilDiv(blocks, rounds);
      const [spacing, step] = contiguous
        ? [rounds * blockRuns, blockRuns]
        : [blockRuns, groups * blockRuns];
      return {
        groups,
        extras: [runs, spacing, step, (rounds - 1) * step + 1],
        variant: (rounds > 1 ? isLooping : 0) | (byWord ? isByWord : 0),
      };
    },

    build(frame, { vector, unroll, groupSize }, variant) {
      const { rank, body } = frame.stage;
      const runs = frame.extra(0);
      const block = (first: Value, row: readonly Value[] = []): void => {
        if (variant & isByWord) {
          const own = first.add(frame.localId.mul(3));
          for (const i of range(unroll / 4)) storeWord(frame, own.add(4 * i * groupSize), runs);
          return;
        }
        const items = range(unroll).map((i) => first.add(i * groupSize));
        // Clamping, where a branch would do, lets all the loads be in flight together.
        const loaded = items.map((item) => {
          const indices = [
            ...row,
            ...frame.unravel(item.min(runs.sub(1)), row.length, rank, vector),
          ];
          const run: Run = { indices, axis: rank - 1, width: vector };
          return { run, leaves: frame.gather(body, run) };
        });
        for (const [i, { run, leaves }] of loaded.entries()) {
          when(items[i].lt(runs), () => frame.finishRun(run, leaves));
        }
      };
      if (variant === isByRow) {
        const row = frame.groupId.div(frame.extra(1));
        const inRow = frame.groupId.sub(row.mul(frame.extra(1)));
        block(inRow.mul(groupSize * unroll).add(frame.localId), frame.unravel(row, 0, rank - 1));
        return groupSize;
      }
      const start = frame.groupId.mul(frame.extra(1)).add(frame.localId);
      if (variant & isLooping)
        loop(u32(0), frame.extra(3), frame.extra(2), (offset) => block(start.add(offset)));
      else block(start);
      return groupSize;
    },
  };
}

/** The two differ only in their best profiles: more axes cost a division for each run. */
export const elementwise = template('elementwise');
export const elementwiseND = template('elementwise-nd');
