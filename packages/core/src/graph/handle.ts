import { DisposedError, LazuliError, show } from '../errors.ts';
import type { View } from '../view.ts';
import { keepBounded } from './bounds.ts';
import { constantNode, type Node, type Source } from './node.ts';

/** The storage that an array and its views share. Expressions capture its version, never it. */
export class Cell {
  handles = 0;

  constructor(public node: Node) {
    keepBounded(node);
    node.holds++;
  }

  /** Moves on to a new version, with the same number of elements. */
  replace(node: Node): void {
    const old = this.node;
    node.holds++;
    this.node = node;
    old.drop();
  }
}

/** The handles made in each `scope` that is running, innermost last. */
export const scopes: Set<Handle>[] = [];

const brand = Symbol.for('lazuli.array');

/** A storage cell seen through a view. */
export class Handle implements Source {
  #disposed = false;

  /** @internal */
  constructor(
    /** @internal */
    readonly cell: Cell,
    /** @internal */
    readonly view: View,
    /** @internal Views of a broadcast refuse writes, as in NumPy, even where nothing repeats. */
    readonly writable: boolean = true,
  ) {
    cell.handles++;
    if (scopes.length > 0) scopes[scopes.length - 1].add(this);
  }

  /** @internal The current version. */
  get node(): Node {
    if (this.#disposed) {
      throw new DisposedError(`This array of shape ${show(this.view.shape)} was disposed`);
    }
    const { node } = this.cell;
    node.device.checkOpen();
    return node;
  }

  /** @internal Lets another copy of core recognise an array. */
  get [brand](): boolean {
    return true;
  }

  /**
   * Ends the use of this array. Its memory is released at once, unless views of it or unevaluated
   * expressions still need it; those keep working.
   */
  dispose(): void {
    if (this.#disposed) return;
    this.#disposed = true;
    if (--this.cell.handles > 0) return;
    const { node } = this.cell;
    node.drop();
    // Its readers may be garbage, and then only this handle would keep the collector from it.
    if (node.consumers > 0) this.cell.node = constantNode(node.device, node.dtype, node.view, 0);
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}

export function refuseForeign(value: unknown): void {
  if (typeof value === 'object' && value !== null && brand in value && !(value instanceof Handle)) {
    throw new LazuliError('This array belongs to another copy of @lazuli/core; install only one');
  }
}

export function checkArray(caller: string, value: unknown): Handle {
  if (value instanceof Handle) return value;
  refuseForeign(value);
  throw new LazuliError(`${caller}: expected an array, as from lz.array(), got ${show(value)}`);
}
