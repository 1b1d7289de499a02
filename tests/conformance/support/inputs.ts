import * as lz from '@lazuli/core';
import { dtypeInfo, isBig } from '@lazuli/core/backend';
import type { Values } from './compare.ts';

export const floats = ['float32', 'float64'] as const;

const sizeOf = (shape: readonly number[]): number => shape.reduce((a, b) => a * b, 1);

/** Numbers wrap into an integer dtype. */
export function hostValues(
  dtype: lz.DType,
  shape: readonly number[],
  at: (position: number) => number | bigint,
): Values {
  const data: Record<number, number | bigint> & ArrayLike<number | bigint> = new dtypeInfo[
    dtype
  ].array(sizeOf(shape));
  for (let i = 0; i < data.length; i++) data[i] = isBig(dtype) ? BigInt(at(i)) : at(i);
  return { dtype, shape, data };
}

/** Copies host values to the default device, which takes no kernel. */
export function upload({ dtype, shape, data }: Values): lz.NDArray {
  return lz.array(data as lz.TypedArray, { dtype, shape });
}

/** 0, 1, 2 and so on, in row-major order. */
export function ramp(shape: readonly number[], dtype: lz.DType = 'float32'): lz.NDArray {
  return upload(hostValues(dtype, shape, (i) => i));
}

/** A fixed, well-mixed number in [0, 1) for each position and seed. */
function scramble(position: number, seed: number): number {
  let bits = Math.imul(position + 1, 0x9e3779b1) ^ Math.imul(seed + 1, 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Whole numbers from -4 to 4. Their sums are exact in any order, so they need no tolerance. */
export function digits(
  shape: readonly number[],
  dtype: lz.DType = 'float32',
  seed = 0,
): lz.NDArray {
  const digit = (i: number): number => Math.floor(scramble(i, seed) * 9) - 4;
  return upload(hostValues(dtype, shape, dtype === 'bool' ? (i) => Number(digit(i) > 0) : digit));
}

/** Floats from `low` up to `high`. */
export function noise(
  shape: readonly number[],
  dtype: lz.DType = 'float32',
  seed = 0,
  [low, high] = [-1, 1],
): lz.NDArray {
  return upload(
    hostValues(dtype, shape, (i) => low + (high - low) * (1 - scramble(i, seed)) ** 1.1),
  );
}
