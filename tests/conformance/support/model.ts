/**
 * An eager array that shares no code with Lazuli. It has no strides: a view lists the address of
 * each of its elements. Its integer store wraps values as the dtype does.
 */
export class Model {
  constructor(
    readonly store: Int8Array | Int32Array,
    readonly shape: readonly number[],
    readonly addresses: readonly number[] = Array.from(store, (_, i) => i),
  ) {}

  get values(): number[] {
    return this.addresses.map((address) => this.store[address]);
  }

  get contiguous(): boolean {
    return this.addresses.every((address, i) => address === this.addresses[0] + i);
  }

  /** Indices are matched from the last axis, and axes of length 1 repeat. */
  at(index: readonly number[]): number {
    return this.store[this.#address(index)];
  }

  /** A view whose element at each index is this array's at `source(index)`. */
  view(shape: readonly number[], source: (index: number[]) => readonly number[]): Model {
    const addresses = indices(shape).map((index) => this.#address(source(index)));
    return new Model(this.store, shape, addresses);
  }

  /** A new array of the same dtype. */
  create(shape: readonly number[], value: (index: number[]) => number): Model {
    const store = this.store instanceof Int8Array ? Int8Array : Int32Array;
    return new Model(store.from(indices(shape).map(value)), shape);
  }

  /** Computes every value before it stores any. */
  write(value: (index: number[]) => number): void {
    const values = indices(this.shape).map(value);
    for (const [i, address] of this.addresses.entries()) this.store[address] = values[i];
  }

  #address(index: readonly number[]): number {
    const skipped = index.length - this.shape.length;
    let position = 0;
    for (const [axis, length] of this.shape.entries()) {
      position = position * length + (length === 1 ? 0 : index[skipped + axis]);
    }
    return this.addresses[position];
  }
}

export const range = (length: number): number[] => Array.from({ length }, (_, i) => i);

function indices(shape: readonly number[]): number[][] {
  return shape.reduce<number[][]>(
    (prefixes, length) => prefixes.flatMap((prefix) => range(length).map((i) => [...prefix, i])),
    [[]],
  );
}
