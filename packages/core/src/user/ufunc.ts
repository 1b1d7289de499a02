import type { NDArray } from '../array.ts';
import { ShapeError, show } from '../errors.ts';
import { isSource, type Term } from '../ops/operands.ts';
import { insertAxes } from '../ops/views.ts';
import { checkOptions } from '../options.ts';
import { broadcastShapes } from '../shape.ts';
import type { Operand } from '../types.ts';
import type { Shape } from '../view.ts';
import { type AccumulateArguments, accumulateWith } from './accumulate.ts';
import { checkStart, type FoldArguments, type FoldSettings, reduceWith } from './reduce.ts';
import type { Applicable, CallOptions, Outputs, Returned, SignatureOptions } from './types.ts';
import { type Call, UserFunction, type Version } from './user-function.ts';

/** The options of `ufunc`. */
export interface UfuncOptions<S extends string = string>
  extends SignatureOptions<S>,
    FoldSettings {}

export interface Ufunc<R = NDArray, S = never> extends Applicable<R, S> {
  /** Folds an axis (by default the first) from left to right. */
  reduce(x: Operand, ...rest: FoldArguments): Outputs<R, S>;
  /** Every partial result of `reduce`, in the place of the last element that it includes. */
  accumulate(x: Operand, ...rest: AccumulateArguments): Outputs<R, S>;
  /** Applies it to every pair. The result has the axes of `a`, then those of `b`. */
  outer(a: Operand, b: Operand, options?: CallOptions<R>): Outputs<R, S>;
}

const noAxes: Shape = [];

function checkScalars(outputs: readonly Shape[]): void {
  const shape = outputs.find(({ length }) => length > 0);
  if (!shape) return;
  throw new ShapeError(
    `ufunc: the function works on single elements, but returned shape ${show(shape)}; pass arrays as operands, or read them with at`,
  );
}

/**
 * Makes an elementwise operation of a function of single elements. The function runs once for each
 * list of dtypes, on placeholders, and what it does fuses with the expression around each call.
 */
export function ufunc<
  R extends Returned,
  const S extends string = never,
  A extends NDArray[] = NDArray[],
>(fn: (...args: A) => R, options?: UfuncOptions<S>): Ufunc<R, S> {
  checkOptions('ufunc', options, ['signatures', 'identity', 'associative']);
  checkStart('ufunc: identity', options?.identity);
  const own = new UserFunction('ufunc', fn as never, options?.signatures, checkScalars);
  const settings: FoldSettings = { ...options };
  const versionFor = (terms: readonly Term[]): Version =>
    own.version(
      terms,
      terms.map(() => noAxes),
    );

  const apply = (call: Call): NDArray | NDArray[] => {
    const { terms } = call;
    let shape = noAxes;
    for (const term of terms) {
      if (isSource(term)) shape = broadcastShapes('ufunc', shape, term.view.shape);
    }
    const version = versionFor(terms);
    // With every step at the full shape, none needs a kernel of its own.
    return own.run(version, own.convert(terms, version, shape), shape, call.options, true);
  };

  const outer = (a: unknown, b: unknown, given?: unknown): NDArray | NDArray[] => {
    const call = own.parse([a, b, given]);
    const [left, right] = call.terms;
    if (!isSource(left) || !isSource(right)) return apply(call);
    const added = right.view.shape.map((_, axis) => left.view.shape.length + axis);
    const column = { node: left.node, view: insertAxes(left.view, added) };
    return apply({ ...call, terms: call.terms.with(0, column) });
  };

  const combine = (...terms: Term[]): NDArray => apply({ terms, options: undefined }) as NDArray;
  const folder = { ...settings, combine, versionFor };
  return Object.assign((...args: unknown[]) => apply(own.parse(args)), {
    outer,
    reduce: (x: unknown, ...rest: FoldArguments) => reduceWith(folder, x, rest),
    accumulate: (x: unknown, ...rest: AccumulateArguments) => accumulateWith(folder, x, rest),
  }) as Ufunc<R, S>;
}
