import type { NDArray } from './array.ts';
import {
  checkDType,
  type DType,
  type DTypeInfo,
  dtypeInfo,
  dtypes,
  type FloatDType,
  type IntegerDType,
  type Item,
  integerRange,
  isBig,
  isFloat,
  isInteger,
  isScalar,
  type Scalar,
} from './dtype.ts';
import { DTypeError, show } from './errors.ts';
import { canStore, floatOf, promote } from './promote.ts';
import { defaultDType } from './scalar.ts';
import { Handle } from './storage/handle.ts';

const dtypeOf = (x: unknown): DType => (x instanceof Handle ? x.node.dtype : checkDType(x));

/** NumPy's "safe" casting: unlike promotion, it does not let a wide integer into float32. */
export function canCast(from: DType | NDArray, to: DType): boolean {
  const own = dtypeOf(from);
  return canStore(isFloat(checkDType(to)) ? floatOf(own) : own, to);
}

/** The dtype that arrays, dtypes and JS scalars have in common, whatever their order. */
export function resultType(...operands: (DType | NDArray | Scalar)[]): DType {
  if (operands.length === 0) throw new DTypeError('resultType needs an array, dtype or scalar');
  const own = operands.filter((x) => !isScalar(x)).map(dtypeOf);
  // Scalars count only where no numeric dtype is there for them to take.
  const all = own.every((dtype) => dtype === 'bool')
    ? [...own, ...operands.filter(isScalar).map(defaultDType)]
    : own;
  return (all.some(isFloat) ? all.filter(isFloat) : all).reduce(promote);
}

const kinds = {
  'signed integer': ['signed'],
  'unsigned integer': ['unsigned'],
  integral: ['signed', 'unsigned'],
  'real floating': ['float'],
  'complex floating': [],
  numeric: ['signed', 'unsigned', 'float'],
} satisfies Record<string, DTypeInfo['kind'][]>;

/** A dtype, or the Array API standard's name for a family of them. */
export type DTypeKind = keyof typeof kinds | DType;

/** Whether a dtype is the given one or of the given kind, or matches any in a list. */
export function isdtype(dtype: DType, kind: DTypeKind | readonly DTypeKind[]): boolean {
  const own = dtypeInfo[checkDType(dtype)].kind;
  const matches = Array.from(Array.isArray(kind) ? kind : [kind], (name) => {
    if (dtypes.includes(name)) return name === dtype;
    if (Object.keys(kinds).includes(name))
      return kinds[name as keyof typeof kinds].some((k) => k === own);
    throw new DTypeError(
      `isdtype: ${show(name)} is neither a dtype nor one of ${show(Object.keys(kinds))}`,
    );
  });
  return matches.includes(true);
}

/** What `finfo` gives. */
export interface FloatInfo {
  readonly dtype: FloatDType;
  readonly bits: number;
  /** The gap between 1 and the next float. */
  readonly eps: number;
  readonly max: number;
  /** The most negative finite value. */
  readonly min: number;
  readonly smallestNormal: number;
}

/** The precision and range of a float dtype, or of an array's. */
export function finfo(type: DType | NDArray): FloatInfo {
  const dtype = dtypeOf(type);
  if (!isFloat(dtype)) throw new DTypeError(`finfo takes a float dtype, not ${dtype}`);
  const [bits, eps, bias] = dtype === 'float32' ? [32, 2 ** -23, 127] : [64, 2 ** -52, 1023];
  const max = (2 - eps) * 2 ** bias;
  return { dtype, bits, eps, max, min: -max, smallestNormal: 2 ** (1 - bias) };
}

/** What `iinfo` gives. */
export interface IntegerInfo<D extends IntegerDType = IntegerDType> {
  readonly dtype: D;
  readonly bits: number;
  /** A bigint for 64-bit dtypes, and so is `min`. */
  readonly max: Item<D>;
  readonly min: Item<D>;
}

/** The width and range of an integer dtype, or of an array's. */
export function iinfo<D extends DType>(type: D | NDArray<D>): IntegerInfo<D & IntegerDType> {
  const dtype = dtypeOf(type);
  if (!isInteger(dtype)) throw new DTypeError(`iinfo takes an integer dtype, not ${dtype}`);
  const [min, max] = integerRange(dtype).map((bound) => (isBig(dtype) ? bound : Number(bound)));
  return { dtype, bits: 8 * dtypeInfo[dtype].bytes, max, min } as IntegerInfo<D & IntegerDType>;
}
