import { checkDType, isFloat } from '../dtype.ts';
import { DTypeError, LazuliError, show } from '../errors.ts';
import type { Node, Source } from '../graph/node.ts';
import { floatOf } from '../promote.ts';
import { checkAxes, sizeOf } from '../shape.ts';
import { View } from '../view.ts';
import { binary, unary } from './elementwise.ts';
import { fold } from './fold.ts';
import { asType } from './operands.ts';
import { type Reduction, reducers } from './reduce.ts';

export interface Correction {
  /** Taken from the number of elements to give the divisor: 1 for a sample's variance. */
  readonly correction?: number;
  /** NumPy's older name for `correction`. */
  readonly ddof?: number;
}

function variance(caller: string, x: Source, options: Reduction & Correction): Node {
  const { axis, keepdims, correction = options.ddof ?? 0 } = options;
  if (options.correction !== undefined && options.ddof !== undefined)
    throw new LazuliError(`${caller}: give correction or ddof, not both`);
  if (!Number.isFinite(correction))
    throw new LazuliError(`${caller}: the correction is a number, not ${show(correction)}`);
  const dtype = options.dtype === undefined ? floatOf(x.node.dtype) : checkDType(options.dtype);
  if (!isFloat(dtype))
    throw new DTypeError(`${caller}: the dtype must be a float one, not ${dtype}`);
  const { shape, strides, offset } = x.view;
  const axes = checkAxes(axis, shape);
  const count = sizeOf(axes.map((i) => shape[i]));

  // A large mean cannot be held to the precision of a small spread, but its distance from the first
  // element can. Each pass has its own copy of the subtraction, so that neither stores it.
  const firsts = shape.map((length, i) => (axes.includes(i) ? Math.min(length, 1) : length));
  const first = { node: x.node, view: new View(firsts, strides, offset) };
  const shifted = (): Node => binary('sub', asType(x, dtype), asType(first, dtype));
  const deviations = binary('sub', shifted(), reducers.mean(shifted(), { axis, keepdims: true }));
  const squares = fold('sum', binary('mul', deviations, deviations), axis, keepdims);
  return binary('div', squares, Math.max(0, count - correction));
}

const spread = ['axis', 'keepdims', 'dtype', 'out', 'correction', 'ddof'];
const plain = ['axis', 'keepdims', 'out'];

/** Reductions that are built from the primitive ones, with the options that each takes. */
export const statistics = {
  var: { options: spread, reduce: (x, options) => variance('var', x, options) },
  std: { options: spread, reduce: (x, options) => unary('sqrt', variance('std', x, options)) },
  all: { options: plain, reduce: (x, options) => reducers.prod(x, { ...options, dtype: 'bool' }) },
  any: { options: plain, reduce: (x, options) => reducers.sum(x, { ...options, dtype: 'bool' }) },
  countNonzero: {
    options: plain,
    reduce: (x, options) => reducers.sum(asType(x, 'bool'), options),
  },
} satisfies Record<
  string,
  { options: string[]; reduce: (x: Source, options: Reduction & Correction) => Node }
>;
