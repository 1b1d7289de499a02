import type { Limits } from '../backend/interface.ts';
import { layOut } from './layout.ts';
import { withinLimits } from './split.ts';
import { Trace } from './trace.ts';

/** Fewer indices are read again from the cache, and a map spreads them over more of the device. */
const leastSize = 2 ** 16;

/**
 * Given the trace of a map, that of one kernel which also makes a pending check of its indices (see
 * graph/guards.ts), so that they are read once. Where there is none, the map's own.
 */
export function withIndexCheck(map: Trace, limits: Limits): Trace {
  const { outputs } = map;
  const [{ value, target }] = outputs;
  if (!value.guards || !limits.sideStores || value !== target || value.view.size < leastSize)
    return map;
  if (map.contraction || map.folds.length > 0 || !map.body.indirect) return map;
  for (const guard of value.guards) {
    if (guard.inputs.length === 0 || guard.plan === 'assumed') continue;
    const both = new Trace([{ value: guard, target: guard, view: guard.view }], false, outputs);
    if (both.sideStores.length === 0 || both.needs.length > 0) continue;
    const layout = layOut(both);
    const { dims, strides } = layout.problem;
    // A map has tiles for operands that disagree on their fast axis, and a reduction has not.
    const coalesces = strides.every(
      (stride, i) => (i + 1) % dims.length > 0 || Math.abs(stride) < 2,
    );
    if (coalesces && withinLimits(both, layout, limits)) return both;
  }
  return map;
}
