import {
  type DType,
  dtypeInfo,
  type IntegerDType,
  integerRange,
  isBig,
  type Scalar,
} from './dtype.ts';
import { DTypeError, show } from './errors.ts';

/** A value of some dtype: a bigint for 64-bit integers, else a number. */
export type Element = number | bigint;

/**
 * What to do with a number that an integer dtype cannot hold: refuse it; truncate a fraction but
 * refuse the rest; or cast as `astype` does.
 */
export type Casting = 'exact' | 'truncate' | 'astype';

export function toElement(value: Scalar, dtype: DType, casting: Casting): Element {
  if (dtype === 'float32')
    return typeof value === 'bigint' ? bigToFloat32(value) : Math.fround(+value);
  if (dtype === 'float64') return Number(value);
  if (dtype === 'bool') return value || Number.isNaN(value) ? 1 : 0;
  const given = typeof value === 'boolean' ? +value : value;
  const whole = typeof given === 'number' && casting !== 'exact' ? Math.trunc(given) : given;
  const held = holds(dtype, whole) ? whole : misfit(given, dtype, casting);
  return isBig(dtype) ? BigInt(held) : Number(held) || 0;
}

export function holds(dtype: IntegerDType, value: Element): boolean {
  // Comparing a number with a bigint is slow, and most scalars fit every dtype of 32 bits or more.
  if (typeof value === 'number' && value >= 0 && value < 2 ** 31 && dtypeInfo[dtype].bytes >= 4)
    return value % 1 === 0;
  const range = integerRange(dtype);
  return value >= range[0] && value <= range[1] && (typeof value === 'bigint' || value % 1 === 0);
}

function misfit(value: Element, dtype: IntegerDType, casting: Casting): bigint {
  const [least, greatest] = integerRange(dtype);
  if (casting !== 'astype') {
    const advice =
      casting === 'exact' ? `; convert the array first, as in x.astype('${roomFor(value)}')` : '';
    throw new DTypeError(`${dtype} cannot hold ${show(value)}${advice}`);
  }
  if (typeof value === 'number') return Number.isNaN(value) ? 0n : value < 0 ? least : greatest;
  const span = greatest - least + 1n;
  return ((((value - least) % span) + span) % span) + least;
}

function roomFor(value: Element): DType {
  const wide = (['int32', 'int64', 'uint64'] as const).find((dtype) => holds(dtype, value));
  return wide ?? (typeof value === 'bigint' || Number.isInteger(value) ? 'float64' : 'float32');
}

/** Going through a double would round twice. A sticky bit stands for all that a double drops. */
function bigToFloat32(value: bigint): number {
  const magnitude = value < 0n ? -value : value;
  const dropped = BigInt(Math.max(0, magnitude.toString(2).length - 50));
  const sticky = magnitude % (1n << dropped) === 0n ? 0n : 1n;
  const rounded = Math.fround(Number(((magnitude >> dropped) | sticky) << dropped));
  return value < 0n ? -rounded : rounded;
}

/** The dtype of a JS scalar that has no array beside it. */
export function defaultDType(value: Scalar): DType {
  return typeof value === 'number' ? 'float32' : typeof value === 'bigint' ? 'int64' : 'bool';
}

/** The dtype that a JS scalar takes beside an array. */
export function dtypeBeside(value: Scalar, dtype: DType): DType {
  return dtype === 'bool' ? defaultDType(value) : dtype;
}
