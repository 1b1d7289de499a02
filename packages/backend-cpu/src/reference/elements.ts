import { type DType, dtypeInfo, type View } from '@lazuli/core/backend';

/** A bigint for 64-bit integers, else a number; 0 or 1 for bool. */
export type Element = number | bigint;

/** Any typed array. Storing into one rounds a float and wraps an integer to its dtype. */
export interface Elements {
  [index: number]: Element;
  readonly length: number;
  readonly buffer: ArrayBufferLike;
  fill(value: Element): Elements;
  set(values: ArrayLike<Element>, offset: number): void;
  slice(): Elements;
  subarray(start: number, end: number): Elements;
}

export function create(dtype: DType, length: number): Elements {
  return new dtypeInfo[dtype].array(length);
}

export function elementsOf(dtype: DType, buffer: ArrayBuffer): Elements {
  return new dtypeInfo[dtype].array(buffer);
}

/** Visits a view in row-major order, giving each element's position and its address. */
function walk(view: View, visit: (position: number, address: number) => void): void {
  const { shape, strides } = view;
  let position = 0;
  const walkAxis = (axis: number, start: number): void => {
    const length = shape[axis];
    const stride = strides[axis];
    if (axis === shape.length - 1) {
      for (let i = 0; i < length; i++) visit(position++, start + i * stride);
    } else {
      for (let i = 0; i < length; i++) walkAxis(axis + 1, start + i * stride);
    }
  };
  if (shape.length === 0) visit(0, view.offset);
  else if (view.size > 0) walkAxis(0, view.offset);
}

/** The elements that a view sees, in row-major order. They may share memory with `source`. */
export function gather(dtype: DType, source: Elements, view: View): Elements {
  if (view.contiguous) return source.subarray(view.offset, view.offset + view.size);
  const result = create(dtype, view.size);
  if (source.length === 1) return result.fill(source[0]);
  walk(view, (position, address) => {
    result[position] = source[address];
  });
  return result;
}

export function scatter(values: Elements, target: Elements, view: View): void {
  if (view.contiguous) {
    target.set(values, view.offset);
    return;
  }
  const unshared = values.buffer === target.buffer ? values.slice() : values;
  walk(view, (position, address) => {
    target[address] = unshared[position];
  });
}
