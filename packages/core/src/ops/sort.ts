import { castNode, Edge, Node, type Source } from '../graph/node.ts';
import { planSort } from '../plan/sweeps.ts';
import { checkAxis } from '../shape.ts';
import { pickAxes, rowMajor } from '../view.ts';
import { asType } from './operands.ts';
import { wordOf } from './scan.ts';

export interface Ordering {
  /** The last by default. */
  readonly axis?: number;
  readonly descending?: boolean;
}

function order(op: 'sort' | 'argsort', x: Source, { axis = -1, descending }: Ordering): Node {
  const { shape } = x.view;
  const along = checkAxis(axis, shape);
  const axes = [...shape.keys()].filter((i) => i !== along).concat(along);
  const turned = { node: x.node, view: pickAxes(x.view, axes) };
  const word = wordOf(x.node.dtype);
  const rows = turned.view.contiguous ? asType(turned, word) : castNode(turned, word);
  const dtype = op === 'sort' ? word : 'int32';
  const view = rowMajor(turned.view.shape);
  const sorted = new Node(x.node.device, op, dtype, view, [new Edge(rows.node, rows.view)]);
  sorted.planner = planSort;
  sorted.value = descending ? 1 : 0;
  const result = op === 'sort' ? x.node.dtype : dtype;
  if (along === shape.length - 1) return asType(sorted, result).node;
  const back = shape.map((_, i) => axes.indexOf(i));
  return castNode({ node: sorted, view: pickAxes(view, back) }, result);
}

/** Stable in both directions, with -0 equal to 0 and NaN last. */
export const sort = (x: Source, options: Ordering = {}): Node => order('sort', x, options);

/** Sorted rows of floats that are right only at some positions, which a backend may find faster. */
export function sortAt(rows: Source, ranks: readonly number[]): Node {
  const sorted = sort(rows);
  sorted.ranks = [...new Set(ranks)].sort((a, b) => a - b);
  return sorted;
}

/** The int32 positions that `sort` takes its values from. */
export const argsort = (x: Source, options: Ordering = {}): Node => order('argsort', x, options);
