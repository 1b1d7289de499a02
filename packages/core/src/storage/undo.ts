// Some devices refuse an allocation only after the call has returned. A write that needed it is
// skipped, and its array is spoilt. Once the error has reached the user, the array gets its values
// back, as if the call had thrown.
import { Node } from '../graph/node.ts';
import type { Allocation } from '../runtime/memory.ts';
import type { Cell } from './handle.ts';

/** Cells that keep a replaced version. One each is the most, or a loop could reuse no buffer. */
const keeping = new WeakSet<Cell>();

/** For a cell whose version is stored. */
export function writeUndoably(cell: Cell, write: () => void): void {
  const old = cell.node;
  const { queue, memory } = old.device;
  const kept = old.allocation as Allocation;
  let wasSound = false;
  queue.submit(() => {
    wasSound = !kept.failure;
  });
  let held = !keeping.has(cell);
  const letGo = (): void => {
    if (held && keeping.delete(cell)) old.drop();
    held = false;
  };
  if (held) {
    keeping.add(cell);
    old.holds++;
  }
  try {
    write();
  } finally {
    if (cell.node === old) letGo();
  }

  const version = cell.node;
  const written = version.allocation as Allocation;
  const undo = (error: Error): void => {
    if (cell.handles > 0 && cell.node === version && written.failure === error) {
      if (held) cell.replace(old);
      else if (version === old) {
        // Expressions from after the write must stay spoilt, so the buffer moves to a new version.
        const restored = new Node(old.device, 'stored', old.dtype, old.view);
        const spoilt = memory.borrow(kept.buffer, 0, restored);
        spoilt.failure = error;
        restored.markStored(spoilt);
        exchangeBuffers(old, restored);
        cell.replace(restored);
        queue.submit(() => {
          if (kept.failure === error) kept.failure = undefined;
        });
      }
    }
    letGo();
  };
  queue.submit(() => {
    const undos = wasSound && written.failure && queue.undos.get(written.failure);
    if (undos) undos.push(undo);
    else letGo();
  });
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
