import type { Expression } from '../backend/interface.ts';
import type { Device } from '../device.ts';
import { type DType, dtypeInfo } from '../dtype.ts';
import type { WritableLoop } from '../plan/loop.ts';
import type { SweepPlanner } from '../plan/sweeps.ts';
import { ballastFor } from '../runtime/ballast.ts';
import { canCollect } from '../runtime/collect.ts';
import type { Allocation } from '../runtime/memory.ts';
import { rowMajor, type Shape, type View } from '../view.ts';
import { watching } from './strays.ts';

export type NodeOp = Expression['op'];

/** Values seen through a view: an array, a node, or an input of one. */
export interface Source {
  readonly node: Node;
  readonly view: View;
}

/** Beyond this many readers a node only counts them, so that dead ones cannot pile up. */
export const maxListedReaders = 256;

/**
 * One input of an unevaluated node. It does not point at that node, so a version can list its
 * readers, and redirect them before a write, without keeping them alive.
 */
export class Edge implements Source {
  /** Its place in `node.readers`, or -1. */
  private slot = -1;

  constructor(
    public node: Node,
    public view: View,
  ) {
    this.attach();
  }

  redirect(node: Node, view: View): void {
    this.detach();
    this.node = node;
    this.view = view;
    this.attach();
  }

  detach(): void {
    const { node } = this;
    if (this.slot >= 0) {
      const readers = node.readers as Edge[];
      const last = readers.pop() as Edge;
      if (last !== this) readers[this.slot] = last;
      last.slot = this.slot;
      this.slot = -1;
    }
    node.consumers--;
    node.releaseIfUnused();
  }

  private attach(): void {
    const { node } = this;
    node.consumers++;
    if (node.readers === undefined) {
      node.readers = [this];
      this.slot = 0;
    } else if (node.readers.length < maxListedReaders) {
      this.slot = node.readers.push(this) - 1;
    }
  }
}

const noInputs: readonly Edge[] = [];

/**
 * One version of an array's values: an unevaluated expression, or a buffer. It never changes in a
 * way that one of its readers could see.
 */
export class Node implements Expression, Source {
  allocation: Allocation | undefined = undefined;
  value: number | bigint = 0;
  precision: 'default' | 'ieee' = 'default';
  loop: WritableLoop | undefined = undefined;
  /** Every sweep has one. */
  planner: SweepPlanner | undefined = undefined;
  /** For a sort, as in `Problem`. */
  ranks: readonly number[] | undefined = undefined;

  /** Storage cells, and calls in progress, that need it. */
  holds = 0;
  /** Edges that point here. `readers` lists them, up to a bound. */
  consumers = 0;
  readers: Edge[] | undefined = undefined;

  // Upper bounds on the unevaluated graph below, which keep kernels and held memory in check.
  height = 0;
  count = 0;
  buffersBelow = 0;
  bytesBelow = 0;

  /** How many kernels have computed it without storing it. */
  uses = 0;
  /** A reduction whose terms a kernel wrote out. All must then do so, to round in the same order. */
  unrolled = false;
  /** The scheduler is going to store it, or in a dry run pretends that it has. */
  plan: 'none' | 'wanted' | 'assumed' = 'none';

  // Scratch for the walk whose number is in `stamp`; cheaper than a map for each walk.
  stamp = 0;
  slot = 0;
  seenAs: View | undefined = undefined;
  edgesSeen = 0;

  /** The index checks that its values depend on; see guards.ts. It holds each of them. */
  guards: readonly Node[] | undefined = undefined;

  private ballast: ArrayBuffer | undefined = undefined;

  constructor(
    readonly device: Device,
    public op: NodeOp,
    readonly dtype: DType,
    /** Row-major from 0. */
    readonly view: View,
    public inputs: readonly Edge[] = noInputs,
  ) {
    this.measure();
    for (let i = 0; i < inputs.length; i++) {
      const { guards } = inputs[i].node;
      if (guards) this.addGuards(guards);
    }
    watching.strays?.add(this);
  }

  get node(): Node {
    return this;
  }

  get buffer(): unknown {
    return this.allocation?.buffer;
  }

  get bytes(): number {
    return this.view.size * dtypeInfo[this.dtype].bytes;
  }

  /** Sets the bounds from those of the inputs. Nodes shared below them count more than once. */
  measure(): void {
    const { inputs } = this;
    this.height = 0;
    this.count = 1;
    this.buffersBelow = 0;
    this.bytesBelow = 0;
    for (let i = 0; i < inputs.length; i++) {
      const { node } = inputs[i];
      if (i > 0 && node === inputs[i - 1].node) continue;
      if (node.height >= this.height) this.height = node.height + 1;
      this.count += node.count;
      this.buffersBelow += node.buffersBelow;
      this.bytesBelow += node.bytesBelow;
    }
  }

  /** Its values are now in `allocation`, so it lets go of its inputs. */
  markStored(allocation: Allocation): void {
    this.allocation = allocation;
    this.op = 'stored';
    this.plan = 'none';
    this.dropInputs();
    this.height = 0;
    this.count = 1;
    this.buffersBelow = 1;
    this.bytesBelow = allocation.bytes;
    if (!canCollect) this.ballast ??= ballastFor(allocation.bytes, this.device.memory.limit);
  }

  /** A node with no elements has nothing to compute. */
  markEmpty(): void {
    this.op = 'constant';
    this.dropInputs();
    this.measure();
  }

  /** Leaves out repeats, and guards that have passed. */
  setGuards(guards: readonly Node[]): void {
    const old = this.guards;
    const open = [...new Set(guards)].filter((guard) => guard.op !== 'constant');
    for (const guard of open) guard.holds++;
    this.guards = open.length > 0 ? open : undefined;
    if (old) for (const guard of old) guard.drop();
  }

  addGuards(guards: readonly Node[]): void {
    this.setGuards([...(this.guards ?? []), ...guards]);
  }

  /** Ends a hold. */
  drop(): void {
    this.holds--;
    this.releaseIfUnused();
  }

  /** Recursion is safe here and in every walk: heights are capped as arrays are made. */
  releaseIfUnused(): void {
    if (this.holds > 0 || this.consumers > 0) return;
    if (this.allocation) this.device.memory.release(this.allocation);
    this.ballast = undefined;
    if (this.guards) this.setGuards([]);
    this.dropInputs();
  }

  private dropInputs(): void {
    const { inputs } = this;
    this.inputs = noInputs;
    for (let i = 0; i < inputs.length; i++) inputs[i].detach();
  }
}

let lastStamp = 0;

/** A number for a new walk over nodes, greater than all before it. */
export function nextStamp(): number {
  return ++lastStamp;
}

/** The view of a new node with this shape. Sharing one lets the planner compare by identity. */
export function resultView(view: View): View {
  return view.contiguous && view.offset === 0 ? view : rowMajor(view.shape);
}

/** `value` is already a value of the dtype. */
export function constantNode(
  device: Device,
  dtype: DType,
  view: View,
  value: number | bigint,
): Node {
  const node = new Node(device, 'constant', dtype, view);
  node.value = value;
  return node;
}

/** Counts up from 0 in int32. */
export function indexNode(device: Device, shape: Shape): Node {
  return new Node(device, 'index', 'int32', rowMajor(shape));
}

/** A new node with the source's values, in row-major order. */
export function castNode({ node, view }: Source, dtype: DType = node.dtype): Node {
  return new Node(node.device, 'cast', dtype, resultView(view), [new Edge(node, view)]);
}
