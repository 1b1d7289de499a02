import { type Device, deviceOption } from '../device.ts';
import { type DType, isInteger, isScalar, type Scalar } from '../dtype.ts';
import { DeviceError } from '../errors.ts';
import {
  castNode,
  constantNode,
  Edge,
  Node,
  type NodeOp,
  resultView,
  type Source,
} from '../graph/node.ts';
import { HostArray } from '../host.ts';
import { floatOf, promote } from '../promote.ts';
import { type Casting, defaultDType, dtypeBeside, toElement } from '../scalar.ts';
import { broadcastShapes } from '../shape.ts';
import { Handle } from '../storage/handle.ts';
import { broadcastView, rowMajor, sameShape, type View } from '../view.ts';

/** What ops are built from. A scalar has no dtype until it meets a source. */
export type Term = Source | Scalar;

const scalarView = rowMajor([]);

export const isSource = (term: unknown): term is Source => typeof term === 'object';

/** Chooses the dtype for a list of JS values, beside an array of a numeric one. */
export type ListRule = (list: HostArray, dtype: DType) => DType;

/** Checks a user's operand. By default, lists of JS values take the dtype of an array beside them. */
export function termOf(value: unknown, beside?: unknown, fallback?: Device, rule?: ListRule): Term {
  if (value instanceof Handle || isScalar(value)) return value;
  const host = new HostArray(value);
  if (!(beside instanceof Handle))
    return host.upload(deviceOption(fallback), host.inferDType(), 'exact');
  const { device, dtype } = beside.node;
  const taken =
    host.ownDType ?? (dtype === 'bool' ? host.inspect().dtype : (rule?.(host, dtype) ?? dtype));
  return host.upload(device, taken, 'exact');
}

/** For an op that computes in floats, and so takes any number. */
export const asFloats: ListRule = (_, dtype) => floatOf(dtype);

/** For an op whose result is bool whatever this says, so that it may depend on the values. */
export const asComparable: ListRule = (list, dtype) =>
  isInteger(dtype)
    ? (([dtype, 'int64', 'uint64'] as const).find((wide) => list.fits(wide)) ?? 'float64')
    : dtype;

/** Checks a user's operand that must have a shape and a dtype. */
export function sourceOf(value: unknown, beside?: unknown): Source {
  const term = termOf(value, beside);
  if (isSource(term)) return term;
  if (!(beside instanceof Handle))
    return scalarNode(deviceOption(undefined), term, defaultDType(term));
  return scalarNode(beside.node.device, term, dtypeBeside(term, beside.node.dtype));
}

export function scalarNode(
  device: Device,
  value: Scalar,
  dtype: DType,
  casting: Casting = 'exact',
): Node {
  return constantNode(device, dtype, scalarView, toElement(value, dtype, casting));
}

export function commonDType(a: Term, b: Term): DType {
  if (isSource(a)) {
    return isSource(b) ? promote(a.node.dtype, b.node.dtype) : dtypeBeside(b, a.node.dtype);
  }
  return isSource(b) ? dtypeBeside(a, b.node.dtype) : promote(defaultDType(a), defaultDType(b));
}

export function commonDevice(caller: string, terms: readonly Term[]): Device {
  let device: Device | undefined;
  for (const term of terms) {
    if (!isSource(term)) continue;
    const own = term.node.device;
    device ??= own;
    if (own !== device) {
      throw new DeviceError(
        `${caller}: the operands are on two devices, ${device} and ${own}; move one with \`await x.to(device)\``,
      );
    }
  }
  return device ?? deviceOption(undefined);
}

/** The source itself if it has the dtype already. */
export function asType(source: Source, dtype: DType): Source {
  return source.node.dtype === dtype ? source : castNode(source, dtype);
}

/**
 * An elementwise node over broadcast terms. They are first converted to `operands`, except that a
 * `where` takes its condition as bool.
 */
export function apply(
  op: NodeOp,
  dtype: DType,
  terms: readonly Term[],
  operands: DType = dtype,
): Node {
  const device = commonDevice(op, terms);
  const view = broadcastResult(op, terms);
  // Scalars can be refused, so they come first: an edge must not be left without its node.
  const sources = new Array<Source>(terms.length);
  for (let i = 0; i < terms.length; i++) {
    const term = terms[i];
    if (!isSource(term))
      sources[i] = scalarNode(device, term, op === 'where' && i === 0 ? 'bool' : operands);
  }
  const inputs = new Array<Edge>(terms.length);
  for (let i = 0; i < terms.length; i++) {
    const source =
      sources[i] ?? asType(terms[i] as Source, op === 'where' && i === 0 ? 'bool' : operands);
    inputs[i] = new Edge(source.node, broadcastView(source.view, view.shape));
  }
  return new Node(device, op, dtype, view, inputs);
}

function broadcastResult(caller: string, terms: readonly Term[]): View {
  let result = scalarView;
  for (const term of terms) {
    if (!isSource(term)) continue;
    const shape = broadcastShapes(caller, result.shape, term.view.shape);
    if (shape === result.shape) continue;
    result = sameShape(shape, term.view.shape) ? resultView(term.view) : rowMajor(shape);
  }
  return result;
}
