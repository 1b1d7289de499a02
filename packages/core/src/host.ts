import type { Device } from './device.ts';
import {
  type DType,
  dtypeInfo,
  isBig,
  isFloat,
  isScalar,
  type Scalar,
  type TypedArray,
} from './dtype.ts';
import { DTypeError, ShapeError, show } from './errors.ts';
import { Handle, refuseForeign } from './graph/handle.ts';
import { castNode, type Node } from './graph/node.ts';
import { upload } from './graph/transfer.ts';
import { store } from './plan/schedule.ts';
import { promote } from './promote.ts';
import { type Casting, toElement } from './scalar.ts';
import { checkSize, maxRank } from './shape.ts';
import type { Shape } from './view.ts';

export type AnyTypedArray = TypedArray | Uint8ClampedArray;

/** A scalar, a typed array, or lists of those nested to an even depth. */
export type HostData = Scalar | AnyTypedArray | readonly HostData[];

export type Nested<T> = T | Nested<T>[];

const typedArrayDTypes: Readonly<Record<string, DType>> = {
  Int8Array: 'int8',
  Uint8Array: 'uint8',
  Uint8ClampedArray: 'uint8',
  Int16Array: 'int16',
  Uint16Array: 'uint16',
  Int32Array: 'int32',
  Uint32Array: 'uint32',
  BigInt64Array: 'int64',
  BigUint64Array: 'uint64',
  Float32Array: 'float32',
  Float64Array: 'float64',
};

/** Goes by the tag, since `instanceof` fails on arrays from another realm. */
export function typedArrayDType(value: unknown): DType | undefined {
  if (!ArrayBuffer.isView(value)) return undefined;
  return typedArrayDTypes[(value as TypedArray)[Symbol.toStringTag]];
}

type Row = ArrayLike<unknown>;

const isList = (value: unknown): value is Row =>
  Array.isArray(value) || typedArrayDType(value) !== undefined;

/** Host data whose nesting has been checked. */
export class HostArray {
  readonly shape: Shape;
  /** The promoted dtype of its typed arrays, when it is made only of those. */
  readonly ownDType: DType | undefined;
  /** The innermost lists. */
  private readonly rows: Row[] = [];

  constructor(data: unknown) {
    const shape: number[] = [];
    for (let first = data; isList(first); first = first[0]) {
      if (shape.push(first.length) > maxRank) {
        throw new ShapeError(`The lists nest over ${maxRank} deep, or contain themselves`);
      }
    }
    this.shape = checkSize(shape);
    if (shape.length === 0) this.rows.push([data]);
    else this.collect(data, []);
    const own = new Set(this.rows.map(typedArrayDType));
    this.ownDType = own.has(undefined) ? undefined : [...(own as Set<DType>)].reduce(promote);
  }

  /** The dtype that its JS values suggest, and whether float32 would change whole numbers. */
  inspect(): { dtype: DType; changed: number | undefined } {
    let numbers = false;
    let bigints = false;
    let booleans = false;
    let allWhole = true;
    let changed: number | undefined;
    for (const row of this.rows) {
      for (let i = 0; i < row.length; i++) {
        const value = row[i];
        if (typeof value === 'number') {
          numbers = true;
          if (!Number.isSafeInteger(value)) allWhole = false;
          else if (Math.fround(value) !== value) changed = value;
        } else if (typeof value === 'bigint') bigints = true;
        else if (typeof value === 'boolean') booleans = true;
        else throw this.badElement(value);
      }
    }
    if (numbers && bigints)
      throw new DTypeError('The data mixes numbers and bigints: give a dtype');
    const dtype = bigints ? 'int64' : booleans && !numbers ? 'bool' : 'float32';
    return { dtype, changed: allWhole ? changed : undefined };
  }

  /** The dtype to use when none was asked for. */
  inferDType(): DType {
    if (this.ownDType) return this.ownDType;
    const { dtype, changed } = this.inspect();
    if (changed === undefined) return dtype;
    throw new DTypeError(
      `The default dtype, float32, would change ${changed} to ${Math.fround(changed)}: give a dtype, such as { dtype: 'int64' } or { dtype: 'float64' }`,
    );
  }

  /** `casting` is for JS values. Typed arrays convert as `astype` does. */
  upload(device: Device, dtype: DType, casting: Casting, shape: Shape = this.shape): Node {
    const { ownDType } = this;
    if (!ownDType || ownDType === dtype || (isFloat(dtype) && !isBig(ownDType))) {
      return upload(device, dtype, shape, this.flatten(dtype, casting));
    }
    const own = upload(device, ownDType, shape, this.flatten(ownDType, casting));
    const converted = castNode(own, dtype);
    store(converted);
    return converted;
  }

  private flatten(dtype: DType, casting: Casting): TypedArray {
    const { rows } = this;
    if (rows.length === 1 && typedArrayDType(rows[0]) === dtype) return rows[0] as TypedArray;
    const flat = new dtypeInfo[dtype].array(rows.length * rows[0].length) as Float64Array;
    const float = isFloat(dtype);
    let at = 0;
    for (const row of rows) {
      const own = typedArrayDType(row);
      if (own && (own === dtype || (float && !isBig(own)))) {
        flat.set(row as Float64Array, at);
        at += row.length;
        continue;
      }
      for (let i = 0; i < row.length; i++) {
        const value = row[i];
        if (float && typeof value === 'number') flat[at++] = value;
        else if (isScalar(value)) flat[at++] = toElement(value, dtype, casting) as number;
        else throw this.badElement(value);
      }
    }
    return flat;
  }

  private collect(list: unknown, path: number[]): void {
    const length = this.shape[path.length];
    if (!isList(list) || list.length !== length) {
      const found = isList(list) ? `has length ${list.length}` : `is ${show(list)}`;
      throw new ShapeError(
        `The lists are ragged: the item at ${show(path)} ${found}, where a list of ${length} was expected`,
      );
    }
    if (path.length === this.shape.length - 1) {
      this.rows.push(list);
      return;
    }
    for (let i = 0; i < length; i++) {
      path.push(i);
      this.collect(list[i], path);
      path.pop();
    }
  }

  private badElement(value: unknown): Error {
    if (isList(value)) {
      return new ShapeError(
        `The lists are ragged: one nests deeper than shape ${show(this.shape)}`,
      );
    }
    refuseForeign(value);
    const found = value instanceof Handle ? 'a Lazuli array inside a list' : show(value);
    return new DTypeError(`Array data is numbers, bigints or booleans, not ${found}`);
  }
}

/** Flat row-major elements as nested lists. */
export function nest(flat: TypedArray, dtype: DType, shape: Shape): Nested<Scalar> {
  let at = 0;
  const build = (axis: number): Nested<Scalar> => {
    const list = new Array<Nested<Scalar>>(shape[axis]);
    if (axis < shape.length - 1) for (let i = 0; i < list.length; i++) list[i] = build(axis + 1);
    else if (dtype === 'bool') for (let i = 0; i < list.length; i++) list[i] = flat[at++] !== 0;
    else for (let i = 0; i < list.length; i++) list[i] = flat[at++];
    return list;
  };
  if (shape.length > 0) return build(0);
  return dtype === 'bool' ? flat[0] !== 0 : flat[0];
}
