import type { InterpreterBackend } from '../backend/interface.ts';
import type { Device } from '../device.ts';
import type { Node } from '../graph/node.ts';
import { active } from '../graph/recording.ts';
import { store } from '../plan/schedule.ts';
import type { Allocation } from '../runtime/memory.ts';
import type { Cell, Handle } from '../storage/handle.ts';
import type { View } from '../view.ts';
import {
  type Draw,
  type FindDraw,
  interpretStep,
  type Planned,
  type Step,
  stageStep,
  uploadStep,
} from './steps.ts';

export const wordsOf = (key: bigint): [number, number] => [
  Number(key & 0xffffffffn),
  Number(key >> 32n),
];

function release(allocations: readonly Allocation[], held: readonly Node[]): void {
  for (const allocation of allocations) allocation.pins--;
  for (const node of held) {
    (node.allocation as Allocation).pins--;
    node.drop();
  }
}

/**
 * Listens while a recorded function runs. The rest of core reaches it only through `active`, so a
 * program that never records bundles none of this folder but that file.
 */
export class Capture {
  readonly steps: Step[] = [];
  readonly draws: Draw[] = [];
  /** The handles and cells that the function made. */
  readonly made = new WeakSet<Handle | Cell>();
  /** The arrays from outside that it used. */
  readonly inputs = new Set<Handle>();
  /** The cells that it wrote or evaluated. */
  readonly outputs = new Set<Cell>();
  /** The cells that keep their buffers for as long as the recording lives. */
  readonly pinned = new Map<Cell, Allocation>();

  /** The constants of traced functions, which steps read though they are no arrays. */
  readonly held = new Set<Node>();
  /** The buffers of the inputs' unread index checks. */
  readonly earlierGuards = new Set<Allocation>();

  private readonly findDraw: FindDraw = (low, high) =>
    this.draws.findLast(({ words }) => words[0] === low && words[1] === high);

  launched(device: Device, planned: Planned, allocations: readonly Allocation[]): void {
    this.steps.push(stageStep(device, planned, allocations, this.findDraw));
  }

  interpreted(backend: InterpreterBackend, value: Node, target: Allocation, view: View): void {
    this.steps.push(interpretStep(backend, value, target, view, this.findDraw));
  }

  uploaded(device: Device, allocation: Allocation, data: Uint8Array): void {
    this.steps.push(uploadStep(device, allocation, data));
  }

  useHandle(handle: Handle): void {
    if (!this.made.has(handle)) this.inputs.add(handle);
    this.use(handle.cell);
  }

  /** An array from outside is an input: it gets a buffer now, by launches that are not recorded. */
  use(cell: Cell): void {
    if (this.made.has(cell) || this.pinned.has(cell)) return;
    active.capture = undefined;
    try {
      store(cell.node);
    } finally {
      active.capture = this;
    }
    this.pin(cell);
    for (const { allocation } of cell.node.guards ?? []) {
      if (allocation) this.earlierGuards.add(allocation);
    }
  }

  /** Keeps a stored node's buffer for as long as the recording lives. */
  hold(node: Node): void {
    if (!node.allocation || this.held.has(node)) return;
    node.holds++;
    node.allocation.pins++;
    this.held.add(node);
  }

  pin(cell: Cell): void {
    const { allocation } = cell.node;
    if (!allocation) return;
    allocation.pins++;
    this.pinned.set(cell, allocation);
  }

  /** Undoes the pins and holds so far. The function keeps no step alive. */
  releaser(): () => void {
    return release.bind(undefined, [...this.pinned.values()], [...this.held]);
  }

  /** Notes a random key, and where its successors come from. */
  draw(key: bigint, next: () => bigint): void {
    this.draws.push({ words: wordsOf(key), next });
  }
}
