import {
  type DType,
  dtypeInfo,
  type Problem,
  type Profile,
  type ScalarProgram,
  type Stage,
} from '@lazuli/core/backend';
import type { Target } from '../driver.ts';
import { valueTypes } from '../ir/index.ts';
import type { Reducer } from '../lower/reducer.ts';
import type { Frame } from './frame.ts';
import type { Tunable } from './tunable.ts';

/** How one problem is launched. */
export interface Geometry {
  readonly groups: number;
  /** Read in the kernel through `frame.extra`. */
  readonly extras: readonly number[];
  /** A small number for whatever else `build` depends on. */
  readonly variant: number;
  /** Set when the kernel leaves partial results for a second pass. */
  readonly partials?: Partials;
  /** Set when `buildPack` must first fill a scratch buffer, which comes after those of `partials`. */
  readonly packing?: { readonly groups: number; readonly bytes: number };
}

/** Partial results lie at `split * splitPitch + row * rowPitch + column`, one buffer a part. */
export interface Partials {
  readonly splits: number;
  readonly rowPitch: number;
  readonly splitPitch: number;
}

/** A parameterised kernel for devices with workgroups. */
export interface Template<S extends Stage = Stage, P extends Profile = Profile>
  extends Tunable<S, P, Target> {
  /** The parameters that `build` reads. The others only change the launch. */
  readonly compiled: readonly string[];
  geometry(stage: S, problem: Problem, profile: P, target: Target): Geometry;
  /** Emits the kernel's body, and returns its group size. */
  build(frame: Frame<S>, profile: P, variant: number): number;
  /** For templates that rearrange an operand first: that kernel, as `build` makes the main one. */
  buildPack?(frame: Frame<S>, profile: P, variant: number): number;
  /** For templates that split: how partial results combine. */
  reducer?(stage: S): Reducer;
}

/** A template that only some devices can run, such as a backend's own for a vendor's instructions. */
export interface VendorTemplate<S extends Stage = Stage, P extends Profile = Profile>
  extends Template<S, P> {
  /** Whether it may run this problem: it can, and it is as accurate as the portable template. */
  accepts(stage: Stage, problem: Problem, target: Target): boolean;
  /** Of what it accepts, whether it is likely to be the faster one. */
  prefers(stage: S, problem: Problem, target: Target): boolean;
}

/** The argument words that a template may add to those of its problem. */
export const templateWords = 16;

export const groupSizes = [1, 16, 32, 64, 128, 256, 512, 1024];

export const ceilDiv = (a: number, b: number): number => Math.ceil(a / b);
export const clamp = (x: number, low: number, high: number): number =>
  Math.max(low, Math.min(x, high));
export const ceilPowerOfTwo = (x: number): number =>
  x <= 1 ? 1 : 2 ** (32 - Math.clz32(Math.ceil(x) - 1));

export function product(dims: readonly number[], from: number, to: number): number {
  let size = 1;
  for (let axis = from; axis < to; axis++) size *= dims[axis];
  return size;
}

/** How many runs of `width` elements cover axes `from` to `to`. No run crosses a row's end. */
export function runCount(dims: readonly number[], from: number, to: number, width: number): number {
  return to === from ? 1 : product(dims, from, to - 1) * ceilDiv(dims[to - 1], width);
}

/** The largest usual group size, up to `wanted`, that the device allows. */
export function groupSizeFor(target: Target, wanted: number): number {
  return groupSizes.findLast((size) => size <= Math.min(wanted, target.maxGroupSize)) as number;
}

export function overLimits(
  groupSize: number,
  localBytes: number,
  target: Target,
): string | undefined {
  if (groupSize > target.maxGroupSize) {
    return `it has ${groupSize} threads in a group, and the device allows ${target.maxGroupSize}`;
  }
  if (localBytes > target.localBytes) {
    return `it takes ${localBytes} bytes of local memory, and the device has ${target.localBytes}`;
  }
  return undefined;
}

/** The dtype in which local memory and partial results hold a dtype: never under 32 bits. */
export function widened(dtype: DType): DType {
  if (dtypeInfo[dtype].bytes >= 4) return dtype;
  return dtypeInfo[dtype].kind === 'signed' ? 'int32' : 'uint32';
}

export const widenedBytes = (dtype: DType): number => dtypeInfo[widened(dtype)].bytes;

/** Whether wide runs along the axis would move whole vectors, and nothing piecemeal. */
export function suitsVectors(stage: Stage, axis: number): boolean {
  const moving = stage.accesses.filter(
    ({ buffer, steps }) => buffer >= 0 && steps[axis] !== 'zero',
  );
  return moving.every(({ aligned, steps }) => aligned && steps[axis] === 'unit');
}

const bulky = new Set([
  'acos',
  'acosh',
  'asin',
  'asinh',
  'atan',
  'atan2',
  'atanh',
  'cbrt',
  'cos',
  'cosh',
  'erf',
  'hypot',
  'log1p',
  'log10',
  'pow',
  'sin',
  'sinh',
  'tan',
  'floorDivide',
  'remainder',
  'randomBits',
]);

/** How many copies of a program a kernel can inline before compiling it gets slow. */
export function affordableCopies({ instructions }: ScalarProgram, target: Target): number {
  let size = 0;
  for (const { op, dtype } of instructions) {
    // A thread would run its copies of a loop one after another.
    if (op === 'while') return 1;
    const emulated = target.emulated?.includes(valueTypes[dtype]);
    size += (bulky.has(op) ? 16 : 1) * (emulated ? 32 : 1);
  }
  return 320 / size;
}

/** Caches what depends on a stage alone, since profiles are picked on every launch. */
export function perStage<S extends Stage, T>(
  compute: (stage: S, target: Target) => T,
): (stage: S, target: Target) => T {
  const known = new WeakMap<S, T>();
  return (stage, target) => {
    if (!known.has(stage)) known.set(stage, compute(stage, target));
    return known.get(stage) as T;
  };
}
