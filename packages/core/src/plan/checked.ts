import type { Limits } from '../backend/interface.ts';
import { pendingCheck } from '../graph/guards.ts';
import { sameShape } from '../view.ts';
import { layOut } from './layout.ts';
import { withinLimits } from './split.ts';
import { type Output, Trace } from './trace.ts';

/**
 * The trace of a map that also makes a pending check of its indices (see graph/guards.ts), so that
 * they are read once. Undefined when the outputs have no such check, or are not one plain map.
 */
export function checkingTrace(outputs: readonly Output[], limits: Limits): Trace | undefined {
  const [{ value, target }] = outputs;
  if (!value.guards || !limits.checksIndices || value !== target) return undefined;
  for (const guard of value.guards) {
    const check = pendingCheck(guard);
    if (!check || !sameShape(check.offenders.view.shape, value.view.shape)) continue;
    const trace = new Trace(outputs, false, check);
    const isMap = trace.needs.length === 0 && !trace.contraction;
    return isMap && withinLimits(trace, layOut(trace), limits) ? trace : undefined;
  }
  return undefined;
}
