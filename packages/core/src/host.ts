import type { Device } from './device.ts';
import {
  type DType,
  dtypeInfo,
  type IntegerDType,
  isBig,
  isFloat,
  isScalar,
  type Scalar,
  type TypedArray,
  type TypedArrays,
} from './dtype.ts';
import { DTypeError, OutOfMemoryError, ShapeError, show } from './errors.ts';
import { castNode, type Node } from './graph/node.ts';
import { store } from './plan/schedule.ts';
import { promote } from './promote.ts';
import { type Casting, holds, toElement } from './scalar.ts';
import { checkSize, maxRank, sizeOf } from './shape.ts';
import { Handle, refuseForeign } from './storage/handle.ts';
import { upload } from './storage/transfer.ts';
import type { Shape } from './view.ts';

export type AnyTypedArray = TypedArray | Uint8ClampedArray;

/** A scalar, a typed array, or lists of those nested to an even depth. */
export type HostData = Scalar | AnyTypedArray | readonly HostData[];

/** A value, or lists of them to any depth. */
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

/** A new typed array, whose length may be past what the engine or the machine can give. */
export function hostElements<D extends DType>(dtype: D, length: number): TypedArrays[D] {
  try {
    return new dtypeInfo[dtype].array(length) as TypedArrays[D];
  } catch (cause) {
    throw new OutOfMemoryError(`The host could not allocate ${length} elements of ${dtype}`, {
      cause,
    });
  }
}

type Row = ArrayLike<unknown>;

export const isList = (value: unknown): value is Row =>
  Array.isArray(value) || typedArrayDType(value) !== undefined;

// The loops over elements are small functions, which the engine compiles for their rows alone.

/** Of numbers that are all safe integers, the last that float32 would change. */
function changedInteger(rows: readonly Row[]): number | undefined {
  let changed: number | undefined;
  for (let r = 0; r < rows.length; r++) {
    const row = rows[r];
    for (let i = 0; i < row.length; i++) {
      const value = row[i];
      if (typeof value !== 'number') continue;
      if (!Number.isSafeInteger(value)) return undefined;
      if (Math.fround(value) !== value) changed = value;
    }
  }
  return changed;
}

/** Copies rows until a value is not a number, or when `exact`, does not fit. Counts those done. */
function copyNumbers(
  rows: readonly Row[],
  flat: Float32Array | Float64Array,
  exact: boolean,
): number {
  for (let r = 0, at = 0; r < rows.length; r++) {
    const row = rows[r];
    for (let i = 0; i < row.length; i++, at++) {
      const value = row[i];
      if (typeof value !== 'number') return r;
      flat[at] = value;
      if (exact && flat[at] !== value) return r;
    }
  }
  return rows.length;
}

/** Host data whose nesting has been checked. */
export class HostArray {
  readonly shape: Shape;
  /** The promoted dtype of its typed arrays, when it is made only of those. */
  readonly ownDType: DType | undefined;
  /** The innermost lists. */
  private readonly rows: Row[];
  private collected = 0;
  private floats: Float32Array | undefined;

  constructor(data: unknown) {
    const shape: number[] = [];
    let first = data;
    for (; isList(first); first = first[0]) {
      if (shape.push(first.length) > maxRank) {
        throw new ShapeError(`The lists nest over ${maxRank} deep, or contain themselves`);
      }
    }
    this.shape = checkSize(shape);
    // A list that was made long and never filled is refused before anything is allocated for it.
    if (!isScalar(first) && !shape.includes(0)) throw this.badElement(first);
    this.rows = new Array(sizeOf(shape.slice(0, -1)));
    if (shape.length === 0) this.rows[0] = [data];
    else this.collect(data, []);
    if (this.rows.some(Array.isArray)) return;
    this.ownDType = [...new Set(this.rows.map(typedArrayDType) as DType[])].reduce(promote);
  }

  /** The dtype that its JS values suggest, and whether float32 would change whole numbers. */
  inspect(): { dtype: DType; changed: number | undefined } {
    const { rows } = this;
    if (typeof rows[0][0] === 'number') {
      // Most lists hold only numbers, and one pass can both check and copy those.
      const flat = hostElements('float32', rows.length * rows[0].length);
      if (copyNumbers(rows, flat, false) === rows.length) this.floats = flat;
    }
    const dtype = this.floats ? 'float32' : this.mixedDType();
    return { dtype, changed: changedInteger(rows) };
  }

  /** Whether an integer dtype holds each of its values exactly. */
  fits(dtype: IntegerDType): boolean {
    return this.rows.every((row) => {
      for (let i = 0; i < row.length; i++) {
        const value = row[i];
        if (!isScalar(value)) throw this.badElement(value);
        if (typeof value !== 'boolean' && !holds(dtype, value)) return false;
      }
      return true;
    });
  }

  private mixedDType(): DType {
    let numbers = false;
    let bigints = false;
    let booleans = false;
    for (const row of this.rows) {
      for (let i = 0; i < row.length; i++) {
        const value = row[i];
        if (typeof value === 'number') numbers = true;
        else if (typeof value === 'bigint') bigints = true;
        else if (typeof value === 'boolean') booleans = true;
        else throw this.badElement(value);
      }
    }
    if (numbers && bigints)
      throw new DTypeError('The data mixes numbers and bigints: give a dtype');
    return bigints ? 'int64' : booleans && !numbers ? 'bool' : 'float32';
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

  flatten(dtype: DType, casting: Casting): TypedArray {
    const { rows } = this;
    if (this.floats && dtype === 'float32') return this.floats;
    if (rows.length === 1 && typedArrayDType(rows[0]) === dtype) return rows[0] as TypedArray;
    const flat = hostElements(dtype, rows.length * rows[0].length) as Float64Array;
    const float = isFloat(dtype);
    const plain = Array.isArray(rows[0]) && dtype !== 'bool' && !isBig(dtype);
    const done = plain ? copyNumbers(rows, flat, !float) : 0;
    let at = done * rows[0].length;
    for (const row of rows.slice(done)) {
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
      this.rows[this.collected++] = list;
      return;
    }
    const width = path.length === this.shape.length - 2 ? this.shape[path.length + 1] : -1;
    for (let i = 0; i < length; i++) {
      const item = list[i];
      if (Array.isArray(item) && item.length === width) {
        this.rows[this.collected++] = item;
        continue;
      }
      path.push(i);
      this.collect(item, path);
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
    const advice = value instanceof Handle ? ' inside a list; join arrays with lz.stack' : '';
    return new DTypeError(
      `Array data is numbers, bigints or booleans, not ${show(value)}${advice}`,
    );
  }
}

/** Apart from all other lists, so that the engine keeps these numbers unboxed. */
function numberList(flat: Float64Array, at: number, length: number): number[] {
  const list = new Array<number>(length);
  for (let i = 0; i < length; i++) list[i] = flat[at + i];
  return list;
}

/** An engine ends the process, with no error to catch, when its heap or one list grows too large. */
export function checkNestable(shape: Shape): void {
  const lists = sizeOf(shape.slice(0, -1).map((length) => length || 1));
  if (lists <= 2 ** 25 && (shape.at(-1) ?? 0) <= 2 ** 26 && sizeOf(shape) <= 2 ** 28) return;
  throw new ShapeError(
    `toArray: shape ${show(shape)} is too large for nested lists; read it with data()`,
  );
}

/** Flat row-major elements as nested lists. */
export function nest(flat: TypedArray, dtype: DType, shape: Shape): Nested<Scalar> {
  const item = (i: number): Scalar => (dtype === 'bool' ? flat[i] !== 0 : flat[i]);
  const numberAxis = dtype === 'bool' || isBig(dtype) ? -1 : shape.length - 1;
  // `index` counts the lists at this depth.
  const build = (axis: number, index: number): Nested<Scalar> => {
    if (axis === shape.length) return item(index);
    const length = shape[axis];
    if (axis === numberAxis) return numberList(flat as Float64Array, index * length, length);
    const list = new Array<Nested<Scalar>>(length);
    for (let i = 0; i < length; i++) list[i] = build(axis + 1, index * length + i);
    return list;
  };
  return build(0, 0);
}
