import type { Limits } from '../backend/interface.ts';
import { dtypeInfo } from '../dtype.ts';
import { instructionLength } from './codes.ts';
import { layOut } from './layout.ts';
import { withinLimits } from './split.ts';
import { type Output, Trace } from './trace.ts';

/** A row's length times its program's, at most: the kernel has a copy for each of a thread's elements. */
const maxRowWork = 2 ** 18;
/** Some devices emulate 64-bit types, with far longer code. */
const wideCost = 32;

/**
 * The trace of one kernel for the outputs. Where they need reductions of their own rows, as a
 * softmax does, it is a row stage if the backend has one that fits.
 */
export function traceOf(outputs: readonly Output[], limits: Limits): Trace {
  const plain = new Trace(outputs);
  if (plain.needs.length === 0) return plain;
  const length = outputs[0].view.shape.at(-1) ?? 1;
  if (length < 2 || length > (limits.rowLength ?? 0)) return plain;
  const rows = new Trace(outputs, true);
  return rows.folds.length > 0 && suits(rows, length, limits) ? rows : plain;
}

function suits(trace: Trace, length: number, limits: Limits): boolean {
  const wide = trace.fused.some(({ node }) => dtypeInfo[node.dtype].bytes === 8);
  const work = length * (trace.body.code.length / instructionLength) * (wide ? wideCost : 1);
  return (
    work <= maxRowWork &&
    // Neighbouring threads step along the row, so it must be the fast axis.
    trace.views.every(({ strides }) => Math.abs(strides[strides.length - 1]) <= 1) &&
    withinLimits(trace, layOut(trace), limits)
  );
}
