import { dtypeInfo, type MapStage } from '@lazuli/core/backend';
import { loop, type Value, when } from '../ir/index.ts';
import { type Run, range, u32 } from './frame.ts';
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

const standard = perStage((stage: MapStage, target): ElementwiseProfile => {
  const copies = affordableCopies(stage.body, target);
  const gpu = target.type !== 'cpu';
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

    geometry({ rank }, { dims }, { vector, unroll, groupSize, groupsPerUnit, contiguous }, target) {
      const runs = runCount(dims, 0, rank, vector);
      const blockRuns = groupSize * unroll;
      const rowRuns = ceilDiv(dims[rank - 1], vector);
      const rowBlocks = ceilDiv(rowRuns, blockRuns);
      if (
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
        variant: rounds > 1 ? isLooping : 0,
      };
    },

    build(frame, { vector, unroll, groupSize }, variant) {
      const { rank, body } = frame.stage;
      const runs = frame.extra(0);
      const block = (first: Value, row: readonly Value[] = []): void => {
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
      if (variant === isLooping)
        loop(u32(0), frame.extra(3), frame.extra(2), (offset) => block(start.add(offset)));
      else block(start);
      return groupSize;
    },
  };
}

/** The two differ only in their best profiles: more axes cost a division for each run. */
export const elementwise = template('elementwise');
export const elementwiseND = template('elementwise-nd');
