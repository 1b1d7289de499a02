import { DTypeError, show } from './errors.ts';

/** The typed array that holds each dtype on the host. */
export interface TypedArrays {
  bool: Uint8Array;
  int8: Int8Array;
  uint8: Uint8Array;
  int16: Int16Array;
  uint16: Uint16Array;
  int32: Int32Array;
  uint32: Uint32Array;
  int64: BigInt64Array;
  uint64: BigUint64Array;
  float32: Float32Array;
  float64: Float64Array;
}

/** The type of an array's elements. Every backend has all eleven. */
export type DType = keyof TypedArrays;
/** A dtype of floats. */
export type FloatDType = 'float32' | 'float64';
/** A dtype of signed or unsigned integers. */
export type IntegerDType = Exclude<DType, FloatDType | 'bool'>;
/** A typed array that holds some dtype. */
export type TypedArray = TypedArrays[DType];
/** One value on the host. */
export type Scalar = number | bigint | boolean;

/** What one element of a dtype reads as. */
export type Item<D extends DType> = D extends 'bool'
  ? boolean
  : D extends 'int64' | 'uint64'
    ? bigint
    : number;

export interface DTypeInfo {
  readonly code: number;
  readonly kind: 'bool' | 'signed' | 'unsigned' | 'float';
  readonly bytes: number;
  readonly array: {
    new (length: number): TypedArray;
    new (buffer: ArrayBufferLike, byteOffset?: number, length?: number): TypedArray;
  };
}

export const dtypeInfo: Readonly<Record<DType, DTypeInfo>> = {
  bool: { code: 0, kind: 'bool', bytes: 1, array: Uint8Array },
  int8: { code: 1, kind: 'signed', bytes: 1, array: Int8Array },
  uint8: { code: 2, kind: 'unsigned', bytes: 1, array: Uint8Array },
  int16: { code: 3, kind: 'signed', bytes: 2, array: Int16Array },
  uint16: { code: 4, kind: 'unsigned', bytes: 2, array: Uint16Array },
  int32: { code: 5, kind: 'signed', bytes: 4, array: Int32Array },
  uint32: { code: 6, kind: 'unsigned', bytes: 4, array: Uint32Array },
  int64: { code: 7, kind: 'signed', bytes: 8, array: BigInt64Array },
  uint64: { code: 8, kind: 'unsigned', bytes: 8, array: BigUint64Array },
  float32: { code: 9, kind: 'float', bytes: 4, array: Float32Array },
  float64: { code: 10, kind: 'float', bytes: 8, array: Float64Array },
};

/** Every dtype, from bool to float64. */
export const dtypes = Object.freeze(Object.keys(dtypeInfo)) as readonly DType[];

export function checkDType(dtype: unknown): DType {
  if (typeof dtype === 'string' && Object.hasOwn(dtypeInfo, dtype)) return dtype as DType;
  throw new DTypeError(`Unknown dtype ${show(dtype)}; use one of ${dtypes.join(', ')}`);
}

export function isFloat(dtype: DType): dtype is FloatDType {
  return dtype === 'float32' || dtype === 'float64';
}

export function isInteger(dtype: DType): dtype is IntegerDType {
  return dtype !== 'bool' && !isFloat(dtype);
}

/** True for the dtypes whose elements are bigints on the host. */
export function isBig(dtype: DType): dtype is 'int64' | 'uint64' {
  return dtype === 'int64' || dtype === 'uint64';
}

const ranges: Record<IntegerDType, readonly [bigint, bigint]> = {
  int8: [-128n, 127n],
  uint8: [0n, 255n],
  int16: [-32768n, 32767n],
  uint16: [0n, 65535n],
  int32: [-(2n ** 31n), 2n ** 31n - 1n],
  uint32: [0n, 2n ** 32n - 1n],
  int64: [-(2n ** 63n), 2n ** 63n - 1n],
  uint64: [0n, 2n ** 64n - 1n],
};

/** The least and greatest value of an integer dtype. */
export function integerRange(dtype: IntegerDType): readonly [bigint, bigint] {
  return ranges[dtype];
}

export function isScalar(value: unknown): value is Scalar {
  return typeof value === 'number' || typeof value === 'bigint' || typeof value === 'boolean';
}

export function bytesOf(data: ArrayBufferView): Uint8Array {
  return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
}
