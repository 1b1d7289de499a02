// What the routines share. Each is written with the operations that users have.
import { arrayOf, NDArray } from '../array.ts';
import type { Device } from '../device.ts';
import type { DType, Scalar } from '../dtype.ts';
import { LazuliError, ShapeError, show } from '../errors.ts';
import { indexNode } from '../graph/node.ts';
import { gather } from '../ops/gather.ts';
import { commonDevice, sourceOf } from '../ops/operands.ts';
import { named } from '../options.ts';
import { promote } from '../promote.ts';
import { keep, scope } from '../scope.ts';
import { checkRank, checkSize } from '../shape.ts';
import { firstArray, Handle } from '../storage/handle.ts';
import type { Common, DTypeOf } from '../types.ts';
import { pickAxes, type Shape, View } from '../view.ts';

/** An array with the dtype of an operand. */
export type Like<A> = NDArray<DTypeOf<A>>;

export type Several = number | readonly number[];

type Plain = Scalar | readonly Plain[];

/** The dtype that a list of operands have in common. */
export type Joined<T extends readonly unknown[]> = T extends readonly [infer A, infer B, ...infer R]
  ? Joined<[[A | B] extends [Plain] ? A | B : { dtype: Common<A, B> }, ...R]>
  : Common<T[number], T[number]>;

/** An axis by position, options, or both. */
export type AxisArguments<Axis, Options = unknown> =
  [options?: Options & { axis?: Axis }] | [axis: Axis | undefined, options?: Options];

/** Disposes of the arrays that `make` needed on its way. The caller's signature gives the dtype. */
export function build(make: () => NDArray): NDArray<never> {
  return scope(make) as NDArray<never>;
}

/**
 * For a result whose shape depends on the data. `prepare` runs at once, so it sees the values at the
 * call; the numbers in its `sizes` are then read and given to `finish`.
 */
export async function afterReading<Held extends { sizes: NDArray }, T>(
  prepare: () => Held,
  finish: (sizes: number[], held: Held) => T,
): Promise<T> {
  const held = keep(scope(prepare));
  try {
    const sizes = Array.from<number | bigint, number>(await held.sizes.data(), Number);
    return scope(() => finish(sizes, held));
  } finally {
    for (const value of Object.values(held)) if (value instanceof Handle) value.dispose();
  }
}

/** A user's operand as an array. JS values take the dtype and device of an array beside them. */
export function lift(value: unknown, beside?: unknown): NDArray {
  if (!(value instanceof NDArray)) return arrayOf(sourceOf(value, beside));
  // Throws if it was disposed.
  void value.node;
  return value;
}

export function liftAll(caller: string, values: unknown): NDArray[] {
  if (!Array.isArray(values))
    throw new LazuliError(`${caller}: expected a list of arrays, got ${show(values)}`);
  const first = firstArray(values);
  const arrays = Array.from(values, (value) => lift(value, first));
  if (arrays.length > 0) commonDevice(caller, arrays);
  return arrays;
}

export const jointDType = (arrays: readonly NDArray[]): DType =>
  arrays.map((x) => x.dtype).reduce(promote);

export const converted = (x: NDArray, dtype: DType): NDArray =>
  x.dtype === dtype ? x : x.astype(dtype);

/** Another view of the same storage. */
export function viewOf(x: NDArray, view: View, writable = true): NDArray<never> {
  checkRank(view.shape.length);
  checkSize(view.shape);
  return new NDArray(x.cell, view, writable && x.writable);
}

/** A view of `length` positions along an axis, from `start` on. */
export function part(x: NDArray, axis: number, start: number, length: number): NDArray<never> {
  const { shape, strides, offset } = x.view;
  const first = length > 0 ? offset + start * strides[axis] : offset;
  return viewOf(x, new View(shape.with(axis, length), strides, first));
}

/** Each element's position along an axis. At the full shape, arithmetic on it fuses. */
export function counter(device: Device, shape: Shape, axis: number): NDArray {
  const strides = shape.map((_, i) => (i === axis ? 1 : 0));
  return arrayOf({ node: indexNode(device, [shape[axis]]), view: new View(shape, strides, 0) });
}

/**
 * Reads `x` at the given positions along some axes, and in order along the others. The positions
 * broadcast against those others, and one that is outside its axis reads the nearest end.
 */
export function pick(x: NDArray, axes: readonly number[], positions: readonly NDArray[]): NDArray {
  if (axes.length === 0) return x.copy();
  const { shape, strides, offset } = pickAxes(x.view, [...x.view.shape.keys(), ...axes]);
  const lengths = shape.map((length, axis) => (axes.includes(axis) ? 1 : length));
  const node = gather(
    'take',
    { node: x.node, view: new View(lengths, strides, offset) },
    positions,
  );
  // A result with no elements has no inputs to inherit from.
  if (node.view.size === 0) node.addGuards(positions.flatMap((index) => index.node.guards ?? []));
  return arrayOf(node);
}

/** An axis that is the only option. */
export const axisOf = (caller: string, rest: readonly unknown[]): unknown =>
  named<{ axis: unknown }>(caller, 'axis', rest).axis;

export function integer(caller: string, name: string, value: unknown, least = -Infinity): number {
  if (Number.isSafeInteger(value) && (value as number) >= least) return (value as number) || 0;
  const range = least === -Infinity ? '' : ` from ${least}`;
  throw new ShapeError(`${caller}: ${name} is an integer${range}, not ${show(value)}`);
}

export function oneOf<T extends string>(
  caller: string,
  name: string,
  value: unknown,
  choices: readonly T[],
): T {
  if (value === undefined) return choices[0];
  if (choices.includes(value as T)) return value as T;
  throw new LazuliError(`${caller}: ${name} is one of ${show(choices)}, not ${show(value)}`);
}

export function checkRankOf(caller: string, x: NDArray, least: number, most = Infinity): void {
  if (x.ndim >= least && x.ndim <= most) return;
  const wanted =
    most === Infinity ? `${least} or more` : least === most ? least : `${least} or ${most}`;
  throw new ShapeError(`${caller}: expected rank ${wanted}, got shape ${show(x.shape)}`);
}

/** The list may have holes, which `Array.from` meets and `map` would skip. */
export const listOf = <T>(value: T | readonly T[]): readonly T[] =>
  Array.isArray(value) ? value : [value as T];
