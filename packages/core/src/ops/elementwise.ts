import { type DType, dtypeInfo, type IntegerDType, isFloat } from '../dtype.ts';
import { DTypeError } from '../errors.ts';
import { castNode, constantNode, type Node, resultView, type Source } from '../graph/node.ts';
import { type OpName, ops } from '../op-table.ts';
import { floatOf } from '../promote.ts';
import { type Element, holds } from '../scalar.ts';
import {
  apply,
  asComparable,
  asFloats,
  asType,
  commonDType,
  isSource,
  type ListRule,
  type Term,
} from './operands.ts';

type WithArity<N> = {
  [Name in OpName]: (typeof ops)[Name] extends { arity: N }
    ? (typeof ops)[Name]['rule'] extends 'explicit'
      ? never
      : Name
    : never;
}[OpName];

export type UnaryName = WithArity<1>;
export type BinaryName = WithArity<2>;

function computeDType(op: OpName, dtype: DType, rule = ops[op].rule): DType {
  if (rule === 'float') return floatOf(dtype);
  if (rule === 'widenBool' && dtype === 'bool') return 'int8';
  const refused =
    dtype === 'bool'
      ? rule === 'numeric' || rule === 'integer'
      : isFloat(dtype) && (rule === 'integer' || rule === 'bits');
  if (refused) {
    throw new DTypeError(`${op} does not take ${dtype}; convert it first, as in x.astype('int32')`);
  }
  return dtype;
}

/** Comparisons, and ops that compute in floats, take a list of any numbers beside integers. */
export function listRuleOf(op: BinaryName): ListRule | undefined {
  const { rule } = ops[op];
  return rule === 'compare' ? asComparable : rule === 'float' ? asFloats : undefined;
}

export function unary(op: UnaryName, x: Term): Node {
  return apply(op, computeDType(op, commonDType(x, x)), [x]);
}

export function binary(op: BinaryName, a: Term, b: Term): Node {
  const { rule } = ops[op];
  const dtype = computeDType(op, commonDType(a, b), rule);
  if (rule === 'compare') return compare(op as Comparison, a, b, dtype);
  if (op === 'pow' && !isSource(b)) return power(a, Number(b), dtype) ?? apply(op, dtype, [a, b]);
  return apply(op, dtype, [a, b]);
}

export function where(condition: Term, a: Term, b: Term): Node {
  return apply('where', commonDType(a, b), [condition, a, b]);
}

/** Small whole exponents become products. */
function power(base: Term, exponent: number, dtype: DType): Node | undefined {
  if (exponent <= -1 && Number.isInteger(exponent) && !isFloat(dtype)) {
    throw new DTypeError(
      `pow: ${dtype} has no negative powers; convert it first, as in x.astype('float32')`,
    );
  }
  if (!isSource(base) || ![-1, 1, 2, 3, 4].includes(exponent)) return undefined;
  const x = asType(base, dtype);
  if (exponent === -1) return binary('div', 1, x);
  if (exponent === 1) return castNode(x);
  const square = binary('mul', x, x);
  return exponent === 2 ? square : binary('mul', square, exponent === 3 ? x : square);
}

type Comparison = 'gt' | 'ge' | 'lt' | 'le' | 'eq' | 'ne';

const mirrored = { gt: 'lt', ge: 'le', lt: 'gt', le: 'ge', eq: 'eq', ne: 'ne' } as const;
const holdsIfLess = (op: Comparison): boolean => op === 'lt' || op === 'le' || op === 'ne';

/** Integers compare exactly, even with values that their dtype cannot hold. */
function compare(op: Comparison, a: Term, b: Term, dtype: DType): Node {
  if (!isSource(a))
    return isSource(b) ? compare(mirrored[op], b, a, dtype) : apply(op, 'bool', [a, b], dtype);
  const own = a.node.dtype;
  if (!isSource(b)) {
    if (typeof b === 'boolean' || isFloat(own)) return apply(op, 'bool', [a, b], dtype);
    return own === 'bool'
      ? compareWithNumber(op, castNode(a, 'uint8'), b)
      : compareWithNumber(op, a, b);
  }
  if (own === 'uint64' && dtypeInfo[b.node.dtype].kind === 'signed')
    return compare(mirrored[op], b, a, dtype);
  if (dtypeInfo[own].kind !== 'signed' || b.node.dtype !== 'uint64')
    return apply(op, 'bool', [a, b], dtype);
  const unsigned = apply(op, 'bool', [a, b], 'uint64');
  return where(binary('lt', a, 0), holdsIfLess(op), unsigned);
}

function compareWithNumber(op: Comparison, x: Source, value: Element): Node {
  const { device, dtype } = x.node;
  // Against integers, `> 1.5` is `> 1` and `>= 1.5` is `>= 2`.
  const round = op === 'gt' || op === 'le' ? Math.floor : Math.ceil;
  const ordering = op !== 'eq' && op !== 'ne';
  const bound = ordering && typeof value === 'number' ? round(value) : value;
  if (holds(dtype as IntegerDType, bound)) return apply(op, 'bool', [x, bound], dtype);
  const result = Number.isNaN(value) ? op === 'ne' : holdsIfLess(bound > 0 ? op : mirrored[op]);
  const constant = constantNode(device, 'bool', resultView(x.view), result ? 1 : 0);
  constant.addGuards(x.node.guards ?? []);
  x.node.releaseIfUnused();
  return constant;
}
