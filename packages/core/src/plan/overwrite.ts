import { ops } from '../op-table.ts';
import { sameView } from '../view.ts';
import type { Trace } from './trace.ts';

/** Whether a write's kernel would read its target other than at the element that it is writing. */
export function overwritesInput(trace: Trace): boolean {
  const [{ target, view }] = trace.outputs;
  const buffer = trace.buffers.indexOf(target);
  const bodyAccesses = trace.producer?.firstAccess ?? trace.firstStore;
  for (let access = 0; access < trace.firstStore; access++) {
    if (trace.bufferOf[access] !== buffer) continue;
    if (access >= bodyAccesses || trace.folds.length > 0) return true;
    if (!sameView(trace.views[access], view)) return true;
  }
  return trace.fused.some(
    ({ node }) => !(node.op in ops) && node.inputs.some((input) => input.node === target),
  );
}
