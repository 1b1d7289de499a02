import type { Problem, ScalarProgram, Stage } from '../backend/stage.ts';
import { dtypeInfo } from '../dtype.ts';
import { ops } from '../op-table.ts';
import { sizeOf } from '../shape.ts';

const operations = ({ instructions }: ScalarProgram): number =>
  instructions.filter(({ op }) => op in ops && op !== 'cast').length;

/**
 * The least traffic and arithmetic that a stage needs. A math function counts as one operation and
 * a loop as one round. What gathers read depends on their indices, and is left out.
 */
export function costOf(stage: Stage, { dims }: Problem): { bytes: number; flops: number } {
  let bytes = 0;
  for (const { buffer, steps } of stage.accesses) {
    if (buffer < 0) continue;
    const elements = sizeOf(dims.filter((_, axis) => steps[axis] !== 'zero'));
    bytes += elements * dtypeInfo[stage.buffers[buffer].dtype].bytes;
  }
  const points = sizeOf(dims);
  if (stage.kind === 'map') return { bytes, flops: points * operations(stage.body) };
  if (stage.kind === 'scan' || stage.kind === 'sort' || stage.kind === 'scatter')
    return { bytes, flops: points * (operations(stage.body) + 1) };
  if (stage.kind === 'rows')
    return { bytes, flops: points * (operations(stage.body) + stage.folds.length) };
  const [folded, each] =
    stage.kind === 'matmul' ? [1, 2] : [stage.reducedRank, 1 + operations(stage.producer)];
  return { bytes, flops: points * each + sizeOf(dims.slice(0, -folded)) * operations(stage.body) };
}
