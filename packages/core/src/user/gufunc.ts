import type { NDArray } from '../array.ts';
import { FormatError, LazuliError, ShapeError, show } from '../errors.ts';
import { isSource } from '../ops/operands.ts';
import { checkOptions } from '../options.ts';
import { broadcastShapes, checkSize } from '../shape.ts';
import type { Shape } from '../view.ts';
import type { Applicable, Returned, SignatureOptions } from './types.ts';
import { UserFunction } from './user-function.ts';

/** The core dimensions of one operand: names, or fixed lengths. */
type Core = readonly string[];

const dimension = String.raw`\s*([\p{L}_][\p{L}\d_]*|\d+)\s*`;
const operand = String.raw`\s*\((${dimension}(,${dimension})*|\s*)\)\s*`;
const side = `${operand}(,${operand})*`;
const grammar = new RegExp(`^${side}->${side}$`, 'u');

function parse(signature: unknown): Core[][] {
  if (typeof signature !== 'string' || !grammar.test(signature)) {
    throw new FormatError(
      `gufunc: ${show(signature)} is not a signature such as '(m,n),(n,p)->(m,p)' or '(n),()->(n)'`,
    );
  }
  return signature
    .split('->')
    .map((half) =>
      [...half.matchAll(/\(([^)]*)/g)].map(([, names]) => names.match(/[^,\s]+/g) ?? []),
    );
}

/** Checks the last axes of each shape against its core, and notes the length of each new name. */
function bind(
  caller: string,
  role: string,
  cores: readonly Core[],
  shapes: readonly Shape[],
  lengths: Map<string, number>,
): void {
  for (const [i, core] of cores.entries()) {
    const shape = shapes[i];
    const misfit = (why: string): Error =>
      new ShapeError(`${caller}: ${role} ${i + 1} has shape ${show(shape)}, but ${why}`);
    const extra = shape.length - core.length;
    if (extra < 0 || (role === 'result' && extra > 0)) throw misfit(`needs the axes (${core})`);
    for (const [axis, name] of core.entries()) {
      const length = shape[extra + axis];
      const wanted = /^\d/.test(name) ? Number(name) : (lengths.get(name) ?? length);
      if (length !== wanted) throw misfit(`${name} in (${core}) must be ${wanted}, not ${length}`);
      lengths.set(name, length);
    }
  }
}

/**
 * Makes an operation of a function of vectors or matrices, whose shapes a signature such as
 * `'(m,n),(n)->(m)'` gives. Any axes before those broadcast, and all their items run together.
 */
export function gufunc<
  R extends Returned,
  const S extends string = never,
  A extends NDArray[] = NDArray[],
>(signature: string, fn: (...args: A) => R, options?: SignatureOptions<S>): Applicable<R, S> {
  checkOptions('gufunc', options, ['signatures']);
  const [inputs, outputs] = parse(signature);
  const caller = `gufunc ${signature}`;
  const own = new UserFunction(caller, fn as never, options?.signatures, (results, operands) => {
    if (results.length !== outputs.length) {
      throw new LazuliError(
        `${caller}: the function must return ${outputs.length} values, not ${results.length}`,
      );
    }
    const lengths = new Map<string, number>();
    bind(caller, 'operand', inputs, operands, lengths);
    bind(caller, 'result', outputs, results, lengths);
  });

  return ((...args: unknown[]) => {
    const { terms, options: given } = own.parse(args);
    if (terms.length !== inputs.length) {
      throw new LazuliError(`${caller}: it takes ${inputs.length} operands, not ${terms.length}`);
    }
    const shapes = terms.map((term) => (isSource(term) ? term.view.shape : []));
    bind(caller, 'operand', inputs, shapes, new Map());
    let batch: Shape = [];
    const cores = shapes.map((shape, i) => {
      const rank = shape.length - inputs[i].length;
      batch = broadcastShapes(`${caller} (loop axes)`, batch, shape.slice(0, rank));
      return shape.slice(rank);
    });
    const version = own.version(terms, cores);
    for (const { view } of version.recipe.outputs) checkSize([...batch, ...view.shape]);
    return own.run(version, own.convert(terms, version), batch, given, false);
  }) as Applicable<R, S>;
}
