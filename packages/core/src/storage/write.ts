import { isScatter } from '../backend/sweeps.ts';
import { dtypeInfo } from '../dtype.ts';
import { complementOf } from '../graph/complement.ts';
import { castNode, type Edge, maxListedReaders, Node } from '../graph/node.ts';
import { active } from '../graph/recording.ts';
import { refuseTracedWrite } from '../graph/tracing.ts';
import { ops } from '../op-table.ts';
import { store, storeInto } from '../plan/schedule.ts';
import { broadcastView, mayOverlap, sameView, type View, withoutRepeats } from '../view.ts';
import type { Cell } from './handle.ts';
import { exchangeBuffers, writeUndoably } from './undo.ts';

/** About the bytes that a device could copy in the time of one launch. */
const launchBytes = 2 ** 15;

/**
 * Stores `value` in the part of a cell that `view` addresses, and leaves every unevaluated
 * expression with the values that it captured. `value` is a new node that nothing else uses, with
 * the cell's dtype and the view's shape. If this throws, the cell keeps its values.
 */
export function write(cell: Cell, view: View, value: Node): void {
  value.holds++;
  active.capture?.outputs.add(cell);
  try {
    refuseTracedWrite();
    if (view.size === 0) return;
    const { node } = cell;
    if (node.device.backend.refusalOf && node.allocation && !isPinned(node) && !active.capture)
      writeUndoably(cell, () => writeHeld(cell, view, value));
    else writeHeld(cell, view, value);
  } finally {
    value.drop();
  }
}

/** Readies a cell for a kernel that may change any of it in place: it has a buffer and no reader. */
export function prepareOverwrite(cell: Cell): void {
  const old = cell.node;
  active.capture?.outputs.add(cell);
  store(old);
  if (old.consumers === 0 || !old.allocation) return;
  const readers = (old.readers ?? []).filter((reader) => reader.view.size > 0);
  if (old.readers?.length === old.consumers && copyCost(readers) <= old.bytes + launchBytes) {
    for (const reader of readers) giveOwnCopy(reader);
  } else {
    leaveSnapshot(cell, snapshotOf(old));
  }
}

function snapshotOf(node: Node): Node {
  const copy = castNode(node);
  store(copy);
  return copy;
}

/** The cell keeps its buffer under a new version, and the old version's readers get the copy. */
function leaveSnapshot(cell: Cell, copy: Node): void {
  exchangeBuffers(cell.node, copy);
  cell.replace(copy);
}

/** Someone outside, or a recording, holds the buffer, so its cell must keep it. */
function isPinned({ allocation }: Node): boolean {
  if (!allocation) return false;
  return allocation.sharing !== 'none' || (allocation.pins > 0 && !allocation.failure);
}

function writeHeld(cell: Cell, view: View, value: Node): void {
  const old = cell.node;
  const pinned = isPinned(old);
  const whole = view.size === old.view.size;
  const replaceable = whole && !pinned;
  if (!replaceable) store(old);
  const readers = endangeredReaders(old, view, value);

  if (replaceable && (!old.allocation || old.allocation.failure || readers?.length !== 0)) {
    writeNewVersion(cell, view, value, []);
  } else if (active.capture && whole && readers?.length !== 0) {
    // The value reads the buffer itself, so replays leave out the copy unless a later step needs it.
    const copy = snapshotOf(old);
    storeInto(value, old, view, true);
    leaveSnapshot(cell, copy);
  } else if (readers && copyCost(readers) <= old.bytes + launchBytes) {
    for (const reader of readers) giveOwnCopy(reader);
    storeInto(value, old, view);
  } else if (pinned) {
    leaveSnapshot(cell, snapshotOf(old));
    storeInto(value, cell.node, view);
  } else {
    writeNewVersion(cell, view, value, partsToKeep(old, view));
  }
}

/** What to copy so that all outside `view` survives: only that, if it is worth more launches. */
function partsToKeep(old: Node, view: View): View[] {
  const parts = complementOf(view, old.view.size);
  const saved = view.size * dtypeInfo[old.dtype].bytes;
  return parts && saved > (parts.length - 1) * launchBytes ? parts : [old.view];
}

/** Moves the cell to a new buffer, which takes the `kept` parts of the old one and then the value. */
function writeNewVersion(cell: Cell, view: View, value: Node, kept: readonly View[]): void {
  const old = cell.node;
  const version = new Node(old.device, 'stored', old.dtype, old.view);
  version.markStored(old.device.memory.allocate(old.bytes, version));
  version.holds++;
  try {
    for (const part of kept) {
      const copy = castNode({ node: old, view: part });
      try {
        storeInto(copy, version, part);
      } finally {
        copy.releaseIfUnused();
      }
    }
    storeInto(value, version, view);
    cell.replace(version);
  } finally {
    version.drop();
  }
}

/** The readers that a write in place would change, or undefined when not all are listed. */
function endangeredReaders(node: Node, view: View, value: Node): Edge[] | undefined {
  const readers = node.readers ?? [];
  if (readers.length < node.consumers) return undefined;
  // Clearing a long list now keeps it complete, and keeps each write's search short.
  const all = readers.length > maxListedReaders / 2;
  return readers.filter((reader) => {
    // An elementwise op reads each element just before it overwrites it.
    if (value.op in ops && value.inputs.includes(reader) && sameView(reader.view, view)) {
      return false;
    }
    if (isScatter(value.op) && reader === value.inputs[0] && sameView(reader.view, view)) {
      return false;
    }
    return reader.view.size > 0 && (all || mayOverlap(reader.view, view));
  });
}

function copyCost(readers: readonly Edge[]): number {
  let bytes = 0;
  for (const { node, view } of readers) {
    bytes += withoutRepeats(view).size * dtypeInfo[node.dtype].bytes + launchBytes;
  }
  return bytes;
}

function giveOwnCopy(reader: Edge): void {
  const copy = castNode({ node: reader.node, view: withoutRepeats(reader.view) });
  store(copy);
  reader.redirect(copy, broadcastView(copy.view, reader.view.shape));
}
