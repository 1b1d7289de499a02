import type { Device } from './device.ts';
import { type DType, dtypeInfo, type Item, type TypedArray, type TypedArrays } from './dtype.ts';
import { DTypeError, LazuliError, ShapeError, show } from './errors.ts';
import { formatArray, shownView } from './format.ts';
import { checkNestable, hostElements, type Nested, nest, typedArrayDType } from './host.ts';
import { checkOptions } from './options.ts';
import { Handle } from './storage/handle.ts';
import { canReadSync, download } from './storage/transfer.ts';

/** The part of `NDArray` that describes it and brings its values to the host. */
export class Readable<out D extends DType> extends Handle {
  /** The length of each axis. */
  get shape(): readonly number[] {
    return [...this.view.shape];
  }
  /** The number of axes. */
  get ndim(): number {
    return this.view.shape.length;
  }
  /** The number of elements. */
  get size(): number {
    return this.view.size;
  }
  /** The type of the elements. */
  get dtype(): D {
    return this.cell.node.dtype as D;
  }
  /** Where the array lives, and operations on it run. */
  get device(): Device {
    return this.cell.node.device;
  }

  /** The elements as they are at this call, flat and row-major, in a new typed array or in `out`. */
  async data(options?: { out?: TypedArrays[D] }): Promise<TypedArrays[D]> {
    const into = this.destination(options);
    const pending = download(this, into, false);
    if (pending) await pending;
    return into as TypedArrays[D];
  }
  /** As `data`, on the devices that can be waited for: not WebGPU. */
  dataSync(options?: { out?: TypedArrays[D] }): TypedArrays[D] {
    const into = this.destination(options);
    download(this, into, true);
    return into as TypedArrays[D];
  }
  /** The elements as nested lists. */
  async toArray(): Promise<Nested<Item<D>>> {
    checkNestable(this.view.shape);
    return nest(await this.data(), this.dtype, this.view.shape) as Nested<Item<D>>;
  }
  /** The only element. */
  async item(): Promise<Item<D>> {
    return nest(await this.single().data(), this.dtype, []) as Item<D>;
  }
  /** As `item`, on the devices that can be waited for: not WebGPU. */
  itemSync(): Item<D> {
    return nest(this.single().dataSync(), this.dtype, []) as Item<D>;
  }
  /** The only element as a `number`. Throws if a number cannot hold it exactly. */
  async toNumber(): Promise<number> {
    const item = await this.item();
    if (typeof item === 'bigint' && BigInt(Number(item)) !== item) {
      throw new DTypeError(`A number cannot hold ${item} exactly; use item() for the bigint`);
    }
    return Number(item);
  }

  /** The text that NumPy would print. Reads only the elements that it shows. */
  async format(): Promise<string> {
    const view = shownView(this.view);
    const shown = new dtypeInfo[this.dtype].array(view.size);
    await download({ node: this.node, view }, shown, false);
    return formatArray(this.view, this.dtype, shown);
  }
  /** As `format` where reads can be synchronous; else the shape, dtype and device. */
  override toString(): string {
    const summary = `NDArray(shape ${show(this.view.shape)}, ${this.dtype}, on ${this.device})`;
    const view = shownView(this.view);
    const shown = new dtypeInfo[this.dtype].array(view.size);
    try {
      const { node } = this;
      if (!canReadSync(node.device)) return summary;
      download({ node, view }, shown, true);
    } catch (error) {
      // Logging an array must not throw; it is how people look into a failure.
      return `${summary}: ${error}`;
    }
    return formatArray(this.view, this.dtype, shown);
  }
  [Symbol.for('nodejs.util.inspect.custom')](): string {
    return this.toString();
  }
  /** Throws, since JSON of the object would hold its internals and none of its values. */
  toJSON(): never {
    throw new LazuliError('An array has no JSON form of its own: use `await x.toArray()`');
  }
  override valueOf(): never {
    throw new LazuliError(
      'An array is not a JavaScript value: write a.add(b) or lz.expr`...` for arithmetic, and `await a.item()` to read it',
    );
  }

  private single(): this {
    if (this.size === 1) return this;
    throw new ShapeError(
      `Only an array of one element has an item; this one has shape ${show(this.view.shape)}`,
    );
  }

  private destination(options: { out?: unknown } | undefined): TypedArray {
    checkOptions('data', options, ['out']);
    const { dtype } = this.node;
    const out = options?.out;
    if (out === undefined) return hostElements(dtype, this.size);
    if (typedArrayDType(out) !== (dtype === 'bool' ? 'uint8' : dtype)) {
      throw new DTypeError(
        `data: out must be a ${dtypeInfo[dtype].array.name} for ${dtype}, not ${show(out)}`,
      );
    }
    const { length } = out as TypedArray;
    if (length !== this.size)
      throw new ShapeError(`data: out has ${length} elements, but the array has ${this.size}`);
    return out as TypedArray;
  }
}
