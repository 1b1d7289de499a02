// Elementwise ops that are built from the primitives, and so need nothing of a backend.
import { dtypeInfo, integerRange, isFloat, isInteger } from '../dtype.ts';
import { DTypeError } from '../errors.ts';
import { castNode, constantNode, type Node, resultView, type Source } from '../graph/node.ts';
import { toElement } from '../scalar.ts';
import { binary, unary, where } from './elementwise.ts';
import { asType, isSource, type Term } from './operands.ts';

const truth = (x: Term): Term =>
  isSource(x) ? asType(x, 'bool') : toElement(x, 'bool', 'exact') === 1;

export const logicalAnd = (a: Term, b: Term): Node => binary('bitwiseAnd', truth(a), truth(b));
export const logicalOr = (a: Term, b: Term): Node => binary('bitwiseOr', truth(a), truth(b));
export const logicalXor = (a: Term, b: Term): Node => binary('bitwiseXor', truth(a), truth(b));
export const logicalNot = (x: Term): Node => unary('bitwiseInvert', truth(x));

export const isnan = (x: Source): Node => binary('ne', x, x);
export const isinf = (x: Source): Node => binary('eq', unary('abs', x), Infinity);
export const finite = (x: Source): Node => binary('lt', unary('abs', x), Infinity);

export const signbit = (x: Source): Node =>
  binary('lt', isFloat(x.node.dtype) ? binary('copysign', 1, x) : x, 0);

function refuseBool(caller: string, { node }: Source): void {
  if (node.dtype !== 'bool') return;
  throw new DTypeError(`${caller} does not take bool; convert it first, as in x.astype('int32')`);
}

export function sign(x: Source): Node {
  refuseBool('sign', x);
  if (dtypeInfo[x.node.dtype].kind === 'unsigned') return binary('minimum', x, 1);
  // What is left is a zero, which loses its sign, or NaN.
  return where(binary('gt', x, 0), 1, where(binary('lt', x, 0), -1, unary('abs', x)));
}

export function positive(x: Source): Node {
  refuseBool('positive', x);
  return castNode(x);
}

export const square = (x: Source): Node =>
  binary('pow', x.node.dtype === 'bool' ? castNode(x, 'int8') : x, 2);

export const reciprocal = (x: Source): Node => binary('div', 1, x);

export function imag({ node, view }: Source): Node {
  node.releaseIfUnused();
  return constantNode(node.device, node.dtype, resultView(view), toElement(0, node.dtype, 'exact'));
}

/** A bound that lies beyond an integer dtype's range, on its own side, limits nothing. */
export function clip(x: Source, min: Term | undefined, max: Term | undefined): Node {
  let result = x;
  for (const [op, bound] of [
    ['maximum', min],
    ['minimum', max],
  ] as const) {
    if (bound === undefined) continue;
    const { dtype } = result.node;
    if (isInteger(dtype) && !isSource(bound) && typeof bound !== 'boolean') {
      const [least, greatest] = integerRange(dtype);
      if (op === 'maximum' ? bound <= least : bound >= greatest) continue;
    }
    result = binary(op, result, bound);
  }
  return result === x ? castNode(x) : result.node;
}
