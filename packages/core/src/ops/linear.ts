import { LazuliError, ShapeError, show } from '../errors.ts';
import { castNode, constantNode, Edge, Node, type Source } from '../graph/node.ts';
import { fewTimes, hasFewTerms, isOuter } from '../plan/inline.ts';
import { promote } from '../promote.ts';
import { toElement } from '../scalar.ts';
import { broadcastShapes, checkShape, checkSize, sizeOf } from '../shape.ts';
import { broadcastView, pickAxes, rowMajor, type Shape, View } from '../view.ts';
import { binary } from './elementwise.ts';
import { fold } from './fold.ts';
import { asType, commonDevice } from './operands.ts';
import { insertAxes, reshaped } from './views.ts';

export type Precision = 'default' | 'ieee';

export function matmul(
  a: Source,
  b: Source,
  precision: unknown = 'default',
  caller = 'matmul',
): Node {
  if (precision !== 'default' && precision !== 'ieee') {
    throw new LazuliError(`${caller}: precision is 'default' or 'ieee', not ${show(precision)}`);
  }
  const device = commonDevice(caller, [a, b]);
  const [shapeA, shapeB] = [a.view.shape, b.view.shape];
  const mismatch = (why: string): Error =>
    new ShapeError(`${caller}: cannot multiply shapes ${show(shapeA)} and ${show(shapeB)}: ${why}`);
  if (shapeA.length === 0 || shapeB.length === 0) throw mismatch('use mul for a scalar');
  const k = shapeA[shapeA.length - 1];
  const rows = shapeB[Math.max(0, shapeB.length - 2)];
  if (k !== rows) throw mismatch(`the inner lengths are ${k} and ${rows}`);
  const batch = broadcastShapes(`${caller} (batch axes)`, shapeA.slice(0, -2), shapeB.slice(0, -2));
  // A vector has no m or no n, and the result lacks that axis too.
  const ownM = shapeA.slice(-2, -1);
  const ownN = shapeB.length > 1 ? shapeB.slice(-1) : [];
  const shape = checkSize([...batch, ...ownM, ...ownN]);
  const dtype = promote(a.node.dtype, b.node.dtype);
  if (k === 0) return constantNode(device, dtype, rowMajor(shape), toElement(0, dtype, 'exact'));

  const type = dtype === 'bool' ? 'int32' : dtype;
  const [m = 1] = ownM;
  const [n = 1] = ownN;
  const left = asMatrices(asType(a, type), ownM.length > 0 ? [] : [0], [...batch, m, k]);
  const right = asMatrices(asType(b, type), ownN.length > 0 ? [] : [1], [...batch, k, n]);
  let product: Node;
  const hasVector = ownM.length === 0 || ownN.length === 0;
  if (hasVector || ('prepare' in device.backend && suitsReduction(left, right, device.info.type))) {
    product = matrixVector(left, right, shape);
    // Written out, a few terms are elementwise work, which is best at short rows but slow to plan.
    if (product.view.size >= 8 * many && hasFewTerms(product)) product.unrolled = true;
  } else {
    const inputs = [new Edge(left.node, left.view), new Edge(right.node, right.view)];
    product = new Node(device, 'matmul', type, rowMajor(shape), inputs);
    product.precision = precision;
  }
  return asType(product, dtype).node;
}

/** From this many outputs or steps on, idle parts of a product's tiles cost more than its launch. */
const many = 1024;

/** The rows or columns that one operand meets in the other: its own, and any batch that shares it. */
function reuse({ view }: Source, other: number): number {
  const shared = view.shape.slice(0, -2).filter((_, axis) => view.strides[axis] === 0);
  return other * sizeOf(shared);
}

/** Whether a product runs faster as a sum of terms than in tiles. */
function suitsReduction(left: Source, right: Source, type: string): boolean {
  const [m, k] = left.view.shape.slice(-2);
  const n = right.view.shape.at(-1) as number;
  // A reduction fuses its operands, which pays when it need recompute them only a few times.
  if ((n <= fewTimes && isOuter(left.node)) || (m <= fewTimes && isOuter(right.node))) return true;
  const [rows, columns] = [reuse(right, m), reuse(left, n)];
  const narrow = Math.min(rows, columns) <= fewTimes;
  if (m === 1 || n === 1) return narrow;
  const steps = left.view.size / m;
  if (narrow && k <= fewTimes) return (steps / k) * m * n >= many;
  // A GPU gives a whole workgroup to each tile.
  return type !== 'cpu' && steps >= many && rows * columns <= 64;
}

function asMatrices({ node, view }: Source, newAxes: number[], shape: Shape): Source {
  return { node, view: broadcastView(insertAxes(view, newAxes), shape) };
}

/** The product as a reduction, which fuses the operands' expressions. */
function matrixVector(left: Source, right: Source, shape: Shape): Node {
  const rank = left.view.shape.length;
  const axes = left.view.shape.map((_, axis) => axis);
  const columns = pickAxes(right.view, [...axes.slice(0, -2), rank - 1, rank - 2]);
  const full = [...left.view.shape.slice(0, -1), columns.shape[rank - 2], columns.shape[rank - 1]];
  const inputs = [
    new Edge(left.node, broadcastView(insertAxes(left.view, [rank - 1]), full)),
    new Edge(right.node, broadcastView(insertAxes(columns, [rank - 2]), full)),
  ];
  const terms = new Node(left.node.device, 'mul', left.node.dtype, rowMajor(full), inputs);
  return fold('sum', { node: terms, view: rowMajor([...shape, full[rank]]) }, -1);
}

export function dot(a: Source, b: Source, precision?: unknown): Node {
  if (a.view.shape.length === 0 || b.view.shape.length === 0) return binary('mul', a, b);
  if (a.view.shape.length > 1 && b.view.shape.length > 2) {
    throw new ShapeError(
      `dot: takes vectors and matrices, not shapes ${show(a.view.shape)} and ${show(b.view.shape)}; use matmul for batches`,
    );
  }
  return matmul(a, b, precision, 'dot');
}

/** Flattens both operands, as NumPy does. */
export function outer(a: Source, b: Source): Node {
  commonDevice('outer', [a, b]);
  checkSize([a.view.size, b.view.size]);
  return binary('mul', reshaped(a, [a.view.size, 1]), reshaped(b, [b.view.size]));
}

/** The result's shape, and a node with its values. */
export function tile({ node, view }: Source, repetitions: unknown): Source {
  const counts = checkShape(repetitions);
  const rank = Math.max(counts.length, view.shape.length);
  const pad = (list: readonly number[], fill: number): number[] => [
    ...new Array<number>(rank - list.length).fill(fill),
    ...list,
  ];
  const [times, lengths, strides] = [pad(counts, 1), pad(view.shape, 1), pad(view.strides, 0)];
  const shape = checkSize(lengths.map((length, axis) => length * times[axis]));
  const repeated = new View(
    lengths.flatMap((length, axis) => [times[axis], length]),
    strides.flatMap((stride) => [0, stride]),
    view.offset,
  );
  return { node: castNode({ node, view: repeated }), view: rowMajor(shape) };
}
