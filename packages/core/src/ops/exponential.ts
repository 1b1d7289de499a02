// Sums and ratios of exponentials. Each shifts its exponents first, so that none overflows.

import { castNode, type Node, type Source } from '../graph/node.ts';
import { floatOf } from '../promote.ts';
import { broadcastShapes, checkAxes } from '../shape.ts';
import { pickAxes } from '../view.ts';
import { finite } from './composite.ts';
import { binary, unary, where } from './elementwise.ts';
import { fold } from './fold.ts';
import { asType, commonDevice, commonDType, isSource, scalarNode, type Term } from './operands.ts';
import type { Reduction } from './reduce.ts';

const asFloat = (x: Source): Source => asType(x, floatOf(x.node.dtype));

export const sigmoid = (x: Source): Node =>
  binary('div', 1, binary('add', unary('exp', unary('neg', asFloat(x))), 1));

export function logaddexp(a: Term, b: Term): Node {
  const dtype = floatOf(commonDType(a, b));
  const device = commonDevice('logaddexp', [a, b]);
  if (isSource(a) && isSource(b)) broadcastShapes('logaddexp', a.view.shape, b.view.shape);
  const [x, y] = [a, b].map((term) =>
    isSource(term) ? asType(term, dtype) : scalarNode(device, term, dtype),
  );
  // Equal infinities have no difference.
  const gap = where(binary('eq', x, y), 0, unary('abs', binary('sub', x, y)));
  return binary('add', binary('maximum', x, y), unary('log1p', unary('exp', unary('neg', gap))));
}

/** Where no kernel can hold a whole row, a GPU computes the weights again faster than it stores them. */
function recomputes({ node, view: { shape } }: Source, folded: readonly number[]): boolean {
  const { info, limits } = node.device.backend;
  const last = shape.length - 1;
  const isRow = folded.length === 1 && folded[0] === last && shape[last] <= (limits.rowLength ?? 0);
  return info.type === 'gpu' && node.dtype === 'float32' && !isRow;
}

/** As in SciPy, a row whose greatest value is not finite gives NaN throughout. */
export function softmax(source: Source, axis: Reduction['axis']): Node {
  const folded = checkAxes(axis, source.view.shape);
  const x = asFloat(source);
  if (x.view.size === 0) return castNode(x);
  const greatest = fold('max', x, axis, true);
  const weigh = (): Node => unary('exp', binary('sub', x, greatest));
  const weights = weigh();
  return binary('div', recomputes(x, folded) ? weigh() : weights, fold('sum', weights, axis, true));
}

export function logsumexp(source: Source, { axis, keepdims }: Reduction): Node {
  const folded = checkAxes(axis, source.view.shape);
  const x = asFloat(source);
  if (x.view.size === 0) return unary('log', fold('sum', x, axis, keepdims));
  // With a finite shift, an infinity or NaN carries through to the right result.
  const least = x.node.dtype === 'float32' ? -(2 - 2 ** -23) * 2 ** 127 : -Number.MAX_VALUE;
  const shift = fold('max', where(finite(x), x, least), axis, true);
  const total = fold('sum', unary('exp', binary('sub', x, shift)), axis, keepdims);
  const kept = [...x.view.shape.keys()].filter((i) => keepdims || !folded.includes(i));
  return binary('add', unary('log', total), { node: shift, view: pickAxes(shift.view, kept) });
}
