// Some devices refuse an allocation only after the call has returned. A write that needed it is
// skipped, and its array is spoilt. Once the error has reached the user, the array gets its values
// back, as if the call had thrown.
import { Node } from '../graph/node.ts';
import type { Allocation } from '../runtime/memory.ts';
import type { Cell } from './handle.ts';

/** A replaced version for each cell. With more than one, a loop could reuse no buffer. */
const replaced = new WeakMap<Cell, Node>();

/** For a cell whose version is stored. */
export function writeUndoably(cell: Cell, write: () => void): void {
  const old = cell.node;
  const { queue } = old.device;
  const kept = old.allocation as Allocation;
  let earlier: Error | undefined;
  queue.submit(() => {
    earlier = kept.failure;
  });
  old.holds++;
  let keeps = false;
  try {
    write();
    keeps = cell.node !== old && !replaced.has(cell);
  } finally {
    if (keeps) replaced.set(cell, old);
    else old.drop();
  }
  if (!keeps && cell.node !== old) return;

  // The waiting commands must not keep arrays from the collector.
  const target = new WeakRef(cell);
  const written = cell.node.allocation as Allocation;
  const end = (error?: Error): void => settle(target.deref(), written, keeps, error);
  queue.submit(() => {
    const undos = !earlier && written.failure && queue.undos.get(written.failure);
    if (undos) undos.push(end);
    else end();
  });
}

/** Takes the write back if `error` is what spoilt it, and lets go of any version that it `keeps`. */
function settle(cell: Cell | undefined, written: Allocation, keeps: boolean, error?: Error): void {
  if (!cell) return;
  const { node } = cell;
  const undoes =
    error && written.failure === error && cell.handles > 0 && node.allocation === written;
  if (keeps) {
    const old = replaced.get(cell) as Node;
    replaced.delete(cell);
    if (undoes) cell.replace(old);
    old.drop();
  } else if (undoes) {
    // Expressions from after the write must stay spoilt, so the buffer moves to a new version.
    const { device } = node;
    const restored = new Node(device, 'stored', node.dtype, node.view);
    const spoilt = device.memory.borrow(written.buffer, 0, restored);
    spoilt.failure = error;
    restored.markStored(spoilt);
    exchangeBuffers(node, restored);
    cell.replace(restored);
    device.queue.submit(() => {
      if (written.failure === error) written.failure = undefined;
    });
  }
}

export function exchangeBuffers(a: Node, b: Node): void {
  const first = a.allocation as Allocation;
  const second = b.allocation as Allocation;
  first.owner = new WeakRef(b);
  second.owner = new WeakRef(a);
  a.allocation = second;
  b.allocation = first;
  [a.guards, b.guards] = [b.guards, a.guards];
}
