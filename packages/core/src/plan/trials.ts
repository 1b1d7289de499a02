import type { Plan, Timing, Tuning } from '../backend/interface.ts';
import type { Stage } from '../backend/stage.ts';
import type { Device } from '../device.ts';
import { OutOfMemoryError } from '../errors.ts';
import type { Node } from '../graph/node.ts';
import type { Allocation } from '../runtime/memory.ts';
import type { Step } from './sweeps.ts';

/** The first runs of a kernel are slow, so each plan runs several times and its best counts. */
const rounds = 5;

/** Enqueues a plan with stand-ins for the buffers that it writes. One that fails takes for ever. */
async function time(
  { memory, queue }: Device,
  stage: Stage,
  plan: Plan<unknown>,
  buffers: readonly Node[],
): Promise<number> {
  const temporaries: Allocation[] = [];
  const temporary = (bytes: number): Allocation => {
    temporaries.push(memory.allocate(bytes));
    return temporaries[temporaries.length - 1];
  };
  let timings: Promise<Timing | undefined>[];
  try {
    const allocations = [
      ...buffers.map((node, i) =>
        stage.buffers[i].written ? temporary(node.bytes) : (node.allocation as Allocation),
      ),
      ...plan.scratch.map(temporary),
    ];
    timings = plan.launches.map(
      (launch) => new Promise((resolve) => queue.launch(launch, stage, allocations, resolve)),
    );
  } catch (error) {
    if (error instanceof OutOfMemoryError) return Infinity;
    throw error;
  } finally {
    for (const allocation of temporaries) memory.release(allocation);
  }
  const times = await Promise.all(timings).catch(() => [undefined]);
  return times.reduce((sum, one) => sum + (one ? one.end - one.start : Infinity), 0) || Infinity;
}

/** Times every known profile on a problem, changing no array, and has the fastest remembered. */
export async function runTrials(
  tuning: Tuning,
  { stage, problem, prepared, work: { buffers } }: Step,
): Promise<void> {
  const candidates = tuning.candidates(stage, problem);
  if (candidates.length < 2) return;
  const plans = candidates.map((candidate) => prepared(problem, candidate));
  const runs = Array.from({ length: rounds }, () =>
    Promise.all(plans.map((plan) => time(buffers[0].device, stage, plan, buffers))),
  );
  const times = await Promise.all(runs);
  const best = plans.map((_, i) => Math.min(...times.map((round) => round[i])));
  const least = Math.min(...best);
  if (least < Infinity) tuning.remember(stage, problem, candidates[best.indexOf(least)]);
}
