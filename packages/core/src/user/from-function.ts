import type { NDArray } from '../array.ts';
import { settings } from '../create.ts';
import type { DType } from '../dtype.ts';
import { ShapeError, show } from '../errors.ts';
import { indexNode } from '../graph/node.ts';
import { asType, isSource, scalarNode } from '../ops/operands.ts';
import { defaultDType } from '../scalar.ts';
import { checkBroadcastsTo, checkShape, type ShapeLike } from '../shape.ts';
import type { CreationOptions } from '../types.ts';
import { broadcastView, View } from '../view.ts';
import { checkFunction, deliverAll, resultsOf, trace } from './trace.ts';
import type { Outputs, Returned } from './types.ts';

type Cast<R, D extends DType> = [D] extends [never]
  ? R
  : R extends readonly unknown[]
    ? { [Position in keyof R]: NDArray<D> }
    : NDArray<D>;

/**
 * An array whose elements are a function of their indices, or several if it returns a list. The
 * function gets one int32 array of this shape for each axis. `dtype` converts the results.
 */
export function fromFunction<R extends Returned, D extends DType = never>(
  shape: ShapeLike,
  fn: (...indices: NDArray<'int32'>[]) => R,
  options?: CreationOptions<D>,
): Outputs<Cast<R, NoInfer<D>>> {
  const caller = 'fromFunction';
  const { device, dtype } = settings(caller, options);
  const lengths = checkShape(shape);
  checkFunction(caller, fn);
  if (fn.length > lengths.length) {
    throw new ShapeError(
      `${caller}: the function takes ${fn.length} indices, but shape ${show(lengths)} has ${lengths.length} axes`,
    );
  }
  const parameters = lengths.map(() => ({ dtype: 'int32' as const, shape: lengths }));
  let several = false;
  const recipe = trace(caller, device, parameters, (indices) => {
    const returned = fn(...(indices as NDArray<'int32'>[]));
    several = Array.isArray(returned);
    return resultsOf(caller, returned).map((result) => {
      const source = isSource(result)
        ? asType(result, dtype ?? result.node.dtype)
        : scalarNode(device, result, dtype ?? defaultDType(result), 'truncate');
      checkBroadcastsTo(caller, source.view.shape, lengths);
      return { node: source.node, view: broadcastView(source.view, lengths) };
    });
  });
  const indices = lengths.map((length, axis) => {
    const strides = lengths.map((_, other) => (other === axis ? 1 : 0));
    return { node: indexNode(device, [length]), view: new View(lengths, strides, 0) };
  });
  try {
    const arrays = recipe.replay(indices, [], (outputs) => deliverAll(caller, recipe, outputs));
    return (several ? arrays : arrays[0]) as Outputs<Cast<R, D>>;
  } finally {
    recipe.release();
  }
}
