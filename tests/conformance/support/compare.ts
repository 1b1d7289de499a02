import { reference } from '@lazuli/backend-cpu';
import * as lz from '@lazuli/core';
import type { ForcedProfiles } from '@lazuli/core/backend';
import { on } from './devices.ts';
import { expect } from './harness.ts';

/** An array's contents on the host, flat and row-major. */
export interface Values {
  readonly dtype: lz.DType;
  readonly shape: readonly number[];
  readonly data: ArrayLike<number | bigint>;
}

/**
 * How far a float may be off. With neither bound it must be the very same value. NaN, the
 * infinities and the sign of zero always have to match.
 */
export interface Tolerance {
  /** Units in the last place of the expected value. */
  readonly ulps?: number;
  readonly absolute?: number;
}

export async function read(x: lz.NDArray): Promise<Values> {
  return { dtype: x.dtype, shape: [...x.shape], data: await x.data() };
}

function ulp(value: number, dtype: lz.DType): number {
  const [digits, leastExponent] = dtype === 'float32' ? [23, -126] : [52, -1022];
  return 2 ** (Math.max(Math.floor(Math.log2(Math.abs(value))), leastExponent) - digits);
}

export function isClose(
  actual: number | bigint,
  expected: number | bigint,
  dtype: lz.DType,
  { ulps = 0, absolute = 0 }: Tolerance,
): boolean {
  if (Object.is(actual, expected)) return true;
  if (!dtype.startsWith('float') || !Number.isFinite(expected)) return false;
  const error = Math.abs(Number(actual) - Number(expected));
  return error > 0 && error <= absolute + ulps * ulp(Number(expected), dtype);
}

const show = (value: number | bigint): string => (Object.is(value, -0) ? '-0' : String(value));

/** What sets `actual` apart, if anything. */
function difference(actual: Values, expected: Values, tolerance: Tolerance): string | undefined {
  const [got, wanted] = [actual, expected].map(
    ({ dtype, shape, data }) => `${dtype}[${shape}] with ${data.length} values`,
  );
  if (got !== wanted) return `got ${got}, expected ${wanted}`;
  const wrong: number[] = [];
  for (let i = 0; i < actual.data.length; i++) {
    if (!isClose(actual.data[i], expected.data[i], actual.dtype, tolerance)) wrong.push(i);
  }
  if (wrong.length === 0) return undefined;
  const first = wrong
    .slice(0, 5)
    .map((i) => `[${i}] is ${show(actual.data[i])}, expected ${show(expected.data[i])}`);
  return `${wrong.length} wrong in ${got}: ${first.join('; ')}`;
}

export type Named<T> = Record<string, T>;

export interface Comparison {
  /** By the name of the result; exact by default. */
  readonly tolerance?: (name: string) => Tolerance;
  readonly profile?: ForcedProfiles;
}

/** Evaluates the arrays together, so that they share kernels, and reports every one that is wrong. */
export async function expectAll(
  actual: Named<lz.NDArray>,
  expected: Named<Values>,
  { tolerance, profile }: Comparison = {},
): Promise<void> {
  expect(Object.keys(actual)).toEqual(Object.keys(expected));
  lz.evaluate(Object.values(actual), { profile });
  const faults: string[] = [];
  for (const [name, x] of Object.entries(actual)) {
    const fault = difference(await read(x), expected[name], tolerance?.(name) ?? {});
    if (fault) faults.push(`${name}: ${fault}`);
  }
  if (faults.length > 0) throw new Error(faults.join('\n'));
}

export async function expectValues(
  actual: lz.NDArray,
  expected: Values,
  tolerance: Tolerance = {},
): Promise<void> {
  const fault = difference(await read(actual), expected, tolerance);
  if (fault) throw new Error(fault);
}

/** Compares nested values exactly: -0 is not 0. */
export async function expectArray(actual: lz.NDArray, expected: unknown): Promise<void> {
  expect(await actual.toArray()).toEqual(expected);
}

export const oracle: lz.Device = reference();

/** Builds the same arrays on the default device and on the reference, and compares them. */
export async function expectAsOracle(
  build: () => Named<lz.NDArray>,
  comparison?: Comparison,
): Promise<void> {
  const expected: Named<Values> = {};
  for (const [name, x] of Object.entries(on(oracle, build))) expected[name] = await read(x);
  await expectAll(build(), expected, comparison);
}

/** Checks the class of the error, and that its message mentions each of `parts`. */
export function expectError(
  call: () => unknown,
  kind: new (message: string) => Error,
  ...parts: (string | RegExp)[]
): void {
  let caught: unknown;
  try {
    call();
  } catch (error) {
    caught = error;
  }
  expect(caught, String(call)).toBeInstanceOf(kind);
  for (const part of parts) expect((caught as Error).message).toMatch(part);
}
