import { arrayOf, deliver, type NDArray } from '../array.ts';
import { checkDType, type DType, isScalar, type Scalar } from '../dtype.ts';
import { DTypeError, LazuliError, ShapeError, show } from '../errors.ts';
import { castNode, indexNode, type Source } from '../graph/node.ts';
import { where } from '../ops/elementwise.ts';
import { gather } from '../ops/gather.ts';
import { asType, scalarNode, sourceOf, type Term } from '../ops/operands.ts';
import type { Axes } from '../ops/reduce.ts';
import { reduceOptions } from '../options.ts';
import { canStore } from '../promote.ts';
import { scope } from '../scope.ts';
import { checkAxes, sizeOf } from '../shape.ts';
import { Handle } from '../storage/handle.ts';
import type { ReduceOptions } from '../types.ts';
import { broadcastView, rowMajor } from '../view.ts';
import type { Version } from './user-function.ts';
import { loopFor } from './while-loop.ts';

export interface FoldSettings {
  /** What `reduce` gives over no elements. */
  identity?: Scalar;
  /** Lets `reduce` and `accumulate` fold runs of neighbours in parallel, then their results. Order is kept. */
  associative?: boolean;
}

/** The options of a ufunc's `reduce`. */
export interface FoldOptions extends ReduceOptions {
  /** A value to start from, before the first element. */
  initial?: Scalar;
}

export type FoldArguments =
  [options?: FoldOptions] | [axis: Axes | undefined, options?: FoldOptions];

/** What `reduce` and `accumulate` need of a ufunc. */
export interface Folder extends FoldSettings {
  combine(a: Term, b: Term): NDArray;
  versionFor(terms: readonly Term[]): Version;
}

/** The elements that one thread folds, when the function is associative. */
const runLength = 64;

const known = ['axis', 'keepdims', 'dtype', 'out', 'initial'];

export function checkStart(name: string, value: unknown): void {
  if (value === undefined || isScalar(value)) return;
  throw new DTypeError(`${name} is a number, bigint or boolean, not ${show(value)}`);
}

export function reduceWith(folder: Folder, operand: unknown, rest: FoldArguments): NDArray {
  const options: FoldOptions = reduceOptions('reduce', rest, known);
  const { axis = 0, keepdims, initial, out } = options;
  checkStart('reduce: initial', initial);
  return scope(() => {
    const x = (operand instanceof Handle ? operand : arrayOf(sourceOf(operand))) as NDArray;
    const { shape, device } = x;
    const folded = checkAxes(axis, shape).sort((a, b) => a - b);
    const kept = [...shape.keys()].filter((i) => !folded.includes(i));
    const length = sizeOf(folded.map((i) => shape[i]));
    const dtype = accumulatorOf('reduce', folder, x, options.dtype);
    const outer = kept.map((i) => shape[i]);
    const final = keepdims ? shape.map((own, i) => (folded.includes(i) ? 1 : own)) : outer;

    if (length === 0) {
      const value = initial ?? folder.identity;
      if (value === undefined) {
        throw new ShapeError(
          `reduce has no value over an empty axis of shape ${show(shape)}; give initial, or the ufunc an identity`,
        );
      }
      const node = scalarNode(device, value, dtype);
      return deliver('reduce', castNode({ node, view: broadcastView(node.view, final) }), out);
    }
    const start = initial === undefined ? undefined : scalarNode(device, initial, dtype);
    const run = folder.associative ? runLength : length;
    let rows = x.transpose([...kept, ...folded]).reshape([...outer, length]);
    rows = foldRuns(folder, rows, run, dtype, start && arrayOf(start));
    while (rows.size > sizeOf(outer)) rows = foldRuns(folder, rows, run, dtype);
    return deliver('reduce', castNode({ node: rows.node, view: rowMajor(final) }), out);
  });
}

/** The dtype that the function both takes and gives. */
export function accumulatorOf(
  caller: string,
  folder: Folder,
  x: NDArray,
  given: DType | undefined,
): DType {
  const resultOf = (dtype: DType): DType => {
    const term = scalarNode(x.device, 0, dtype);
    const { recipe, several } = folder.versionFor([term, term]);
    if (several) throw new LazuliError(`${caller}: the function must return one value, not a list`);
    return recipe.outputs[0].node.dtype;
  };
  const dtype = given === undefined ? resultOf(x.dtype) : checkDType(given);
  const closed = resultOf(dtype) === dtype;
  if (closed && (given !== undefined || canStore(x.dtype, dtype))) return dtype;
  const from = closed ? x.dtype : dtype;
  throw new DTypeError(
    `${caller}: the function must give the dtype that it takes, but gives ${resultOf(from)} for ${from}`,
  );
}

/** Folds each run of `run` elements along the last axis, from left to right. */
function foldRuns(
  { combine }: Folder,
  rows: NDArray,
  run: number,
  dtype: DType,
  initial?: Source,
): NDArray {
  const { shape, device } = rows;
  const length = shape[shape.length - 1];
  const count = Math.ceil(length / run);
  const table = rows.slice('...', null, ':');
  const element = (index: NDArray): NDArray =>
    arrayOf(asType(gather('reduce', table, [index]), dtype));
  const start = arrayOf<'int32'>(indexNode(device, [count]))
    .broadcastTo([...shape.slice(0, -1), count])
    .mul(run);
  const end = start.neg().add(length).minimum(run).add(start);
  let first = element(start);
  if (initial) first = arrayOf(where(start.eq(0), combine(initial, first), first));
  return loopFor(
    'reduce',
    (_, index) => index.lt(end),
    (total, index) => [combine(total, element(index)), index.add(1)],
    [first, start.add(1)],
  )[0];
}
