import { type DType, dtypeInfo, type FloatDType, isFloat } from './dtype.ts';

// Each rule is given twice, side by side: for values, and for TypeScript.

const widestFirst = [
  'float64',
  'float32',
  'int64',
  'uint64',
  'int32',
  'uint32',
  'int16',
  'uint16',
  'int8',
  'uint8',
  'bool',
] as const;

/** The narrowest dtype that holds an unsigned one and negative values too. */
const signedFor = { uint8: 'int16', uint16: 'int32', uint32: 'int64', uint64: 'float64' } as const;

type Unsigned = keyof typeof signedFor;
type Signed = 'int8' | 'int16' | 'int32' | 'int64';

/** NumPy 2's promotion, except that a float keeps its dtype against any integer. */
export function promote(a: DType, b: DType): DType {
  if (a === b) return a;
  const beside = (own: DType, other: DType): DType =>
    own in signedFor && dtypeInfo[other].kind === 'signed' ? signedFor[own as Unsigned] : own;
  const candidates = [beside(a, b), beside(b, a)];
  return widestFirst.find((dtype) => candidates.includes(dtype)) as DType;
}

type Widest<Set, Order = typeof widestFirst> = Order extends readonly [infer First, ...infer Rest]
  ? First extends Set & DType
    ? First
    : Widest<Set, Rest>
  : never;

type Beside<Own, Other> = Own extends Unsigned
  ? Other extends Signed
    ? (typeof signedFor)[Own]
    : Own
  : Own;

/** The dtype in which arrays of two dtypes combine. */
export type Promote<A extends DType, B extends DType> = A extends unknown
  ? B extends unknown
    ? Widest<Beside<A, B> | Beside<B, A>> extends infer Result extends DType
      ? Result
      : never
    : never
  : never;

/** The dtype in which an op that needs floats computes. */
export function floatOf(dtype: DType): FloatDType {
  if (isFloat(dtype)) return dtype;
  return dtypeInfo[dtype].bytes <= 2 ? 'float32' : 'float64';
}

export type FloatOf<D extends DType> = D extends 'float64' | `${'u' | ''}int${32 | 64}`
  ? 'float64'
  : 'float32';

export function sumOf(dtype: DType): DType {
  const { kind } = dtypeInfo[dtype];
  if (kind === 'float') return dtype;
  return kind === 'bool' ? 'int32' : kind === 'signed' ? 'int64' : 'uint64';
}

export type SumOf<D extends DType> = D extends FloatDType
  ? D
  : D extends 'bool'
    ? 'int32'
    : D extends Signed
      ? 'int64'
      : 'uint64';

/** Whether `{ out }` and compound assignment may store one dtype in another. */
export function canStore(from: DType, to: DType): boolean {
  return promote(from, to) === to;
}
