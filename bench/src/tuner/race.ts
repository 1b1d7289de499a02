import type { SearchSettings } from '../../../packages/tuner/src/learn/search.ts';
import type { Rival, Times } from '../../../packages/tuner/src/measure/job.ts';
import type { Subject } from '../../../packages/tuner/src/subject.ts';
import type { Shape } from '../../../packages/tuner/src/workloads.ts';

/** Times the rivals for each shape in turn, in one process. */
export async function race(
  subject: Subject,
  shapes: readonly Shape[],
  rivals: readonly (readonly Rival[])[],
  { pool, longestMs }: SearchSettings,
): Promise<Times> {
  const job = { ...subject.job(shapes, longestMs), rivals, rounds: 3 };
  const outcome = await pool.run(job, [], Infinity);
  if (outcome && 'times' in outcome) return outcome.times;
  throw new Error(`Timing ${subject.name} failed: ${outcome?.failure ?? pool.failure?.message}`);
}
