// Arrays that are made after the pattern of others.
import { NDArray } from '../array.ts';
import { array, eye, full, settings } from '../create.ts';
import type { DType, Scalar } from '../dtype.ts';
import { LazuliError } from '../errors.ts';
import { where } from '../functions.ts';
import { checkOptions, isPlainObject, named } from '../options.ts';
import { scope } from '../scope.ts';
import type { ShapeLike } from '../shape.ts';
import type { Chosen, CreationOptions, DTypeOf, Operand } from '../types.ts';
import { diagonal } from './axes.ts';
import { build, checkRankOf, counter, integer, type Like, lift, oneOf } from './support.ts';

type Made<A, D extends DType> = NDArray<NoInfer<Chosen<D, DTypeOf<A>>>>;

/** The options of `asarray`. */
export interface AsarrayOptions<D extends DType = DType> extends CreationOptions<D> {
  /** Always copy when true, and refuse to when false. */
  copy?: boolean;
}

/** An array that already has the dtype is returned as it is; anything else is copied. */
export function asarray<A extends Operand, D extends DType = never>(
  data: A,
  options?: AsarrayOptions<D>,
): Made<A, D> {
  checkOptions('asarray', options, ['dtype', 'device', 'copy']);
  const { copy, ...rest } = options ?? {};
  const fits =
    data instanceof NDArray &&
    (rest.dtype ?? data.dtype) === data.dtype &&
    (rest.device ?? data.device) === data.device;
  if (fits && !copy) return lift(data) as NDArray<never>;
  if (copy === false) throw new LazuliError('asarray: copy is false, but this needs a copy');
  return array(data, rest);
}

/** What a new array should not take from its model. */
export interface LikeOptions<D extends DType = DType> extends CreationOptions<D> {
  shape?: ShapeLike;
}

function filledLike(
  caller: string,
  x: Operand,
  value: Scalar,
  options?: LikeOptions,
): NDArray<never> {
  return build(() => {
    const model = lift(x);
    checkOptions(caller, options, ['shape', 'dtype', 'device']);
    const { device, dtype } = settings(caller, {
      dtype: options?.dtype ?? model.dtype,
      device: options?.device ?? model.device,
    });
    return full(options?.shape ?? model.shape, value, { device, dtype });
  });
}

/** Makes an array with another's shape, dtype and device. */
export type LikeFunction = <A extends Operand, D extends DType = never>(
  x: A,
  options?: LikeOptions<D>,
) => Made<A, D>;

/** Zeros with the shape, dtype and device of `x`, unless the options give others. */
export const zerosLike: LikeFunction = (x, options) => filledLike('zerosLike', x, 0, options);
/** As `zerosLike`, with ones. */
export const onesLike: LikeFunction = (x, options) => filledLike('onesLike', x, 1, options);
/** As `zerosLike`, for an array that is to be overwritten. */
export const emptyLike: LikeFunction = (x, options) => filledLike('emptyLike', x, 0, options);

/** As `zerosLike`, with any value. */
export function fullLike<A extends Operand, D extends DType = never>(
  x: A,
  value: Scalar,
  options?: LikeOptions<D>,
): Made<A, D> {
  return filledLike('fullLike', x, value, options);
}

/** The options of `meshgrid`. */
export interface MeshgridOptions {
  /** With `'xy'`, the default, the first vector runs along axis 1 and the second along axis 0. */
  indexing?: 'xy' | 'ij';
  /** Leaves the other axes at length 1, to broadcast. */
  sparse?: boolean;
}

type Grids<T> = { [K in keyof T]: Like<T[K]> };

/** Coordinate arrays from coordinate vectors. */
export function meshgrid<T extends Operand[]>(...vectors: T): Grids<T>;
export function meshgrid<T extends Operand[]>(...rest: [...T, MeshgridOptions]): Grids<T>;
export function meshgrid(...rest: unknown[]): unknown {
  const options = (isPlainObject(rest.at(-1)) ? rest.pop() : {}) as MeshgridOptions;
  checkOptions('meshgrid', options, ['indexing', 'sparse']);
  const swapped = oneOf('meshgrid', 'indexing', options.indexing, ['xy', 'ij']) === 'xy';
  const place = (i: number): number => (swapped && rest.length > 1 && i < 2 ? 1 - i : i);
  return scope(() => {
    const vectors = rest.map((vector) => lift(vector));
    const shape = vectors.map((_, axis) => vectors[place(axis)].size);
    return vectors.map((vector, i) => {
      const line = vector.reshape(shape.map((length, axis) => (axis === place(i) ? length : 1)));
      return (options.sparse ? line : line.broadcastTo(shape)).copy();
    });
  });
}

/** Which diagonal: 0 is the main one, and those above it are positive. */
type Diagonal = number | { k?: number };

const diagonalOf = (caller: string, k: Diagonal | undefined): number =>
  integer(caller, 'k', named<{ k: number }>(caller, 'k', [k]).k ?? 0);

function triangle(caller: 'tril' | 'triu', x: Operand, k: Diagonal | undefined): NDArray<never> {
  return build(() => {
    const given = lift(x);
    checkRankOf(caller, given, 1);
    const matrices = given.ndim === 1 ? given.broadcastTo([given.size, given.size]) : given;
    const { device, shape, ndim } = matrices;
    const height = counter(device, shape, ndim - 1).sub(counter(device, shape, ndim - 2));
    const kept = height[caller === 'tril' ? 'le' : 'ge'](diagonalOf(caller, k));
    return where(kept, matrices, false);
  });
}

/** Each matrix with zeros above diagonal `k`. */
export function tril<A extends Operand>(x: A, k?: Diagonal): Like<A> {
  return triangle('tril', x, k);
}

/** Each matrix with zeros below diagonal `k`. */
export function triu<A extends Operand>(x: A, k?: Diagonal): Like<A> {
  return triangle('triu', x, k);
}

/** Of a vector, the matrix that has it on diagonal `k`. Of a matrix, a read-only view of that. */
export function diag<A extends Operand>(x: A, k?: Diagonal): Like<A> {
  return build(() => {
    const given = lift(x);
    const offset = diagonalOf('diag', k);
    checkRankOf('diag', given, 1, 2);
    if (given.ndim === 2) return diagonal(given, offset);
    const { device, dtype, size } = given;
    const chosen = eye(size + Math.abs(offset), { k: offset, dtype: 'bool', device });
    if (size === 0) return chosen.astype(dtype);
    return where(chosen, given.at(counter(device, chosen.shape, offset > 0 ? 0 : 1)), false);
  });
}
