import type { DType } from '../dtype.ts';
import { isScalar } from '../dtype.ts';
import { DTypeError, LazuliError, ShapeError, show } from '../errors.ts';
import { checkWritable } from '../ops/assign.ts';
import { checkKeys } from '../options.ts';
import { toElement } from '../scalar.ts';
import { broadcastShapes } from '../shape.ts';
import { checkArray, type Handle } from '../storage/handle.ts';
import { broadcastView, type Shape, sameShape, View } from '../view.ts';
import type { Parameter } from './parameters.ts';

/** A length for 1-D work, or rows and columns. */
export type Extent = number | readonly [rows: number, columns: number];

export interface ArrayArgument {
  readonly name: string;
  readonly dtype: DType;
  readonly written: boolean;
  readonly view: View;
}

export interface ScalarArgument {
  readonly name: string;
  readonly dtype: DType;
  readonly value: number | bigint;
}

/** One call of a raw kernel, without its buffers. */
export interface Job {
  /** The code sees single elements. All views then have one shape, and `columns` is 1. */
  readonly elements: boolean;
  readonly arrays: readonly ArrayArgument[];
  readonly scalars: readonly ScalarArgument[];
  readonly rows: number;
  readonly columns: number;
}

export function checkExtent(name: string, extent: unknown, least: number): [number, number] {
  const pair: unknown[] = Array.isArray(extent) ? extent : [extent, 1];
  const [rows, columns] = pair as number[];
  const whole = [rows, columns].every((length) => Number.isInteger(length) && length >= least);
  if (pair.length === 2 && whole && rows * columns < 2 ** 31) return [rows, columns];
  throw new ShapeError(
    `rawKernel: ${name} is a whole number from ${least}, or two, with a product below 2^31; not ${show(extent)}`,
  );
}

/** Checks a call's arguments. The handles are in the order of the job's arrays. */
export function jobOf(
  caller: string,
  parameters: readonly Parameter[],
  given: Readonly<Record<string, unknown>>,
  elements: boolean,
  threads: Extent | undefined,
): [Job, Handle[]] {
  checkKeys(
    caller,
    given,
    parameters.map(({ name }) => name),
  );
  const handles: Handle[] = [];
  const arrays: ArrayArgument[] = [];
  const scalars: ScalarArgument[] = [];
  for (const { name, dtype, array, written } of parameters) {
    const value = given[name];
    if (!array) {
      if (!isScalar(value))
        throw new LazuliError(`${caller}: ${name} is a number, not ${show(value)}`);
      scalars.push({ name, dtype, value: toElement(value, dtype, 'exact') });
      continue;
    }
    const handle = checkArray(`${caller}: ${name}`, value);
    if (handle.node.dtype !== dtype) {
      throw new DTypeError(
        `${caller}: ${name} is declared as ${dtype}, but the array is ${handle.node.dtype}; convert it with astype`,
      );
    }
    if (written) checkWritable(caller, handle, handle);
    if (written && handles.some(({ cell }, i) => cell === handle.cell && arrays[i].written)) {
      throw new LazuliError(`${caller}: ${name} shares its storage with another written array`);
    }
    handles.push(handle);
    arrays.push({ name, dtype, written, view: handle.view });
  }
  const { shape, size } = (arrays.find(({ written }) => written) as ArrayArgument).view;
  if (!elements) {
    const [rows, columns] = checkExtent(
      'threads',
      threads ?? (shape.length === 2 ? shape : size),
      0,
    );
    return [{ elements, arrays, scalars, rows, columns }, handles];
  }
  if (threads !== undefined) {
    throw new LazuliError(`${caller}: threads needs mode: 'views'; here each element has one`);
  }
  for (const { name, written, view } of arrays) {
    if (sameShape(written ? view.shape : broadcastShapes(caller, shape, view.shape), shape))
      continue;
    throw new ShapeError(
      `${caller}: ${name} has shape ${show(view.shape)}, but the output has ${show(shape)}`,
    );
  }
  return [{ elements, arrays, scalars, rows: size, columns: 1 }, handles];
}

/** Gives the views of an elementwise job one shape: a flat one where they allow it. */
export function aligned(arrays: readonly ArrayArgument[], shape: Shape): ArrayArgument[] {
  const views = arrays.map(({ view }) => broadcastView(view, shape));
  const flat = views.every(({ contiguous }) => contiguous);
  return views.map((view, i) => ({
    ...arrays[i],
    view: flat ? new View([view.size], [1], view.offset) : view,
  }));
}
