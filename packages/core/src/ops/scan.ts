import { checkDType, type DType, dtypeInfo, isFloat } from '../dtype.ts';
import { ShapeError, show } from '../errors.ts';
import { castNode, constantNode, Edge, Node, type Source } from '../graph/node.ts';
import { planScan } from '../plan/sweeps.ts';
import { sumOf } from '../promote.ts';
import { toElement } from '../scalar.ts';
import { checkAxis, checkSize } from '../shape.ts';
import { rowMajor } from '../view.ts';
import { asType } from './operands.ts';
import { reshaped } from './views.ts';
import { factorsAlong } from './zero-factors.ts';

export interface Scan {
  /** May be left out for a vector. */
  readonly axis?: number | null;
  readonly dtype?: DType;
  /** Starts with the identity, which makes the axis one longer. */
  readonly includeInitial?: boolean;
}

/** The dtype in which a sweep handles one of under 32 bits. Wrapping later gives the same bits. */
export function wordOf(dtype: DType): DType {
  return dtypeInfo[dtype].bytes < 4 ? 'int32' : dtype;
}

/** Running totals along an axis, by default in the dtype that `sum` gives. */
export function scan(op: 'sum' | 'prod', x: Source, options: Scan = {}): Node {
  const { axis: given, dtype, includeInitial } = options;
  const type = dtype === undefined ? sumOf(x.node.dtype) : checkDType(dtype);
  if ((given ?? undefined) === undefined && x.view.shape.length > 1) {
    throw new ShapeError(
      `A running total over shape ${show(x.view.shape)} needs an axis; for all the elements, reshape(-1) first`,
    );
  }
  const source = x.view.shape.length === 0 ? reshaped(x, [1]) : x;
  const axis = checkAxis(given ?? 0, source.view.shape);
  const length = source.view.shape[axis];
  const view = rowMajor(checkSize(source.view.shape.with(axis, length + (includeInitial ? 1 : 0))));
  const { device } = x.node;
  if (source.view.size === 0) {
    x.node.releaseIfUnused();
    return constantNode(device, type, view, toElement(op === 'sum' ? 0 : 1, type, 'exact'));
  }
  const typed = asType(source, type);
  const terms =
    op === 'prod' && isFloat(type) ? factorsAlong(typed, axis) : castNode(typed, wordOf(type));
  const totals = new Node(device, `cum${op}`, terms.dtype, view, [new Edge(terms, terms.view)]);
  totals.planner = planScan;
  totals.value = axis;
  return asType(totals, type).node;
}
