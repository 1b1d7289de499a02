import type { Device } from '../device.ts';
import type { DType } from '../dtype.ts';
import { brand, DisposedError, LazuliError, show } from '../errors.ts';
import { constantNode, Node, type Source } from '../graph/node.ts';
import { active } from '../graph/recording.ts';
import { type Tracing, tracing } from '../graph/tracing.ts';
import type { View } from '../view.ts';
import { keepBounded } from './bounds.ts';

/** The storage that an array and its views share. Expressions capture its version, never it. */
export class Cell {
  handles = 0;
  /** The tracing that made it. */
  readonly tracing: Tracing | undefined = tracing;

  constructor(public node: Node) {
    keepBounded(node);
    node.holds++;
    active.capture?.made.add(this);
    if (tracing !== undefined && node.dtype === 'bool') tracing.unused.add(this);
  }

  /** Its version; or, to a traced function that it is from outside of, a placeholder for that. */
  visibleNode(): Node {
    const { node, tracing: own } = this;
    if (own?.finished) {
      throw new LazuliError(
        `This array was made while a function was traced for ${own.caller}, and has no values outside it; return it from the function`,
      );
    }
    if (this.handles === 0) throw disposed(node.view);
    own?.unused.delete(this);
    active.capture?.use(this);
    if (tracing === undefined || tracing === own) return node;
    const placeholder =
      tracing.captures.get(this) ?? new Node(node.device, 'placeholder', node.dtype, node.view);
    tracing.captures.set(this, placeholder);
    return placeholder;
  }

  /** Moves on to a new version, with the same number of elements. */
  replace(node: Node): void {
    const old = this.node;
    node.holds++;
    this.node = node;
    old.drop();
  }
}

const disposed = (view: View): Error =>
  new DisposedError(`This array of shape ${show(view.shape)} was disposed`);

const emptyCells = new WeakMap<Device, Partial<Record<DType, Cell>>>();

/** All that a disposed handle needs of its cell: the dtype and the device. */
function emptyCell({ device, dtype, view }: Node): Cell {
  let cells = emptyCells.get(device);
  if (!cells) {
    cells = {};
    emptyCells.set(device, cells);
  }
  // The constructor would tie it to the tracing or recording that is under way.
  cells[dtype] ??= Object.assign(Object.create(Cell.prototype) as Cell, {
    node: constantNode(device, dtype, view, 0),
    handles: 0,
  });
  return cells[dtype];
}

/** The handles made in each `scope` that is running, innermost last. */
export const scopes: Set<Handle>[] = [];

/** A storage cell seen through a view. */
export class Handle implements Source {
  #disposed = false;

  /** @internal */
  constructor(
    /** @internal */
    public cell: Cell,
    /** @internal */
    readonly view: View,
    /** @internal Views of a broadcast refuse writes, as in NumPy, even where nothing repeats. */
    readonly writable: boolean = true,
  ) {
    cell.handles++;
    if (scopes.length > 0) scopes[scopes.length - 1].add(this);
    active.capture?.made.add(this);
  }

  /** @internal */
  get disposed(): boolean {
    return this.#disposed;
  }

  /** @internal The current version. */
  get node(): Node {
    const { cell } = this;
    if (this.#disposed && !cell.tracing?.finished) throw disposed(this.view);
    const plain = tracing === undefined && cell.tracing === undefined;
    const node = plain ? cell.node : cell.visibleNode();
    node.device.checkOpen();
    active.capture?.useHandle(this);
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
    if (--this.cell.handles > 0) {
      // The other views may be garbage, and then only this handle would keep the collector from it.
      if (!this.cell.tracing) this.cell = emptyCell(this.cell.node);
      return;
    }
    const { node } = this.cell;
    node.drop();
    // Likewise for its readers.
    if (node.consumers > 0) this.cell.node = constantNode(node.device, node.dtype, node.view, 0);
  }

  /** As `dispose`, for `using`. */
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

/** The first array among a user's operands. It stops at a hole, since a sparse list can be vast. */
export function firstArray(operands: readonly unknown[]): Handle | undefined {
  return operands.find((value) => value === undefined || value instanceof Handle);
}
