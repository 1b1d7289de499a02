// A guard is a 0-d uint64 node that is zero unless some device index was out of range. Then it has
// the axis's length in its high word, and the index in its low one. Nodes inherit the guards of
// their inputs, and a read of one also reads those of its guards that have not yet passed.
import { bytesOf } from '../dtype.ts';
import { IndexError, LazuliError, ShapeError } from '../errors.ts';
import type { Allocation } from '../runtime/memory.ts';
import { Edge, Node, type Source } from './node.ts';

/** A stored node keeps at most this many, so that a loop which is never read stays bounded. */
const maxGuards = 8;

/** What else only the device can find. Its guard has a negative length. */
const faults = {
  maskCount: () =>
    new ShapeError('maskedAssign: the number of values was not the number that the mask chose'),
  histogramRange: () =>
    new LazuliError('histogram: the range was not finite, or too narrow for so many bins'),
  histogramEdges: () => new LazuliError('histogram: the edges were not in rising order'),
};

export type Fault = keyof typeof faults;

export function faultCode(fault: Fault): bigint {
  return BigInt.asUintN(64, (BigInt(~Object.keys(faults).indexOf(fault)) << 32n) + 1n);
}

/** A guard that is yet to be computed, in the form that a map can compute on its way. */
export interface IndexCheck {
  readonly guard: Node;
  /** uint32: each index that is out of range, and 0 for the others. */
  readonly offenders: Source;
  readonly length: number;
}

/** For the guards of indices: the node of the greatest offender, and the axis's length. */
export const indexGuards = new WeakMap<Node, { worst: Node; length: number }>();

export function pendingCheck(guard: Node): IndexCheck | undefined {
  const known = indexGuards.get(guard);
  // A node lets go of its inputs once it is stored, or nothing needs it.
  const offenders = known?.worst.inputs.at(0);
  return known && offenders && guard.plan === 'none'
    ? { guard, offenders, length: known.length }
    : undefined;
}

const isOpen = (guard: Node): boolean => guard.op !== 'constant';

/** Computes a node's guards along with it, so that they too let go of their inputs. */
export function storeGuards(node: Node, store: (guard: Node) => void, dry: boolean): void {
  let guards = node.guards?.filter(isOpen) ?? [];
  for (const guard of guards) store(guard);
  if (dry) return;
  while (guards.length > maxGuards) {
    const merged = guards.slice(0, maxGuards).reduce(either);
    store(merged);
    guards = [...guards.slice(maxGuards), merged];
    node.setGuards(guards);
  }
}

function either(a: Node, b: Node): Node {
  const inputs = [new Edge(a, a.view), new Edge(b, b.view)];
  return new Node(a.device, 'maximum', a.dtype, a.view, inputs);
}

/** Reads a node's stored guards. Returns no promise when all are already known to have passed. */
export function verifyGuards(node: Node, sync: boolean): Promise<unknown> | undefined {
  const { queue, backend } = node.device;
  const pending: Promise<void>[] = [];
  for (const guard of node.guards?.filter(isOpen) ?? []) {
    const allocation = guard.allocation as Allocation;
    const words = new Int32Array(2);
    const judge = (): void => {
      if (words[1] < 0) throw Object.values(faults)[~words[1]]();
      if (words[0] !== 0) throw outOfRange(words[0], words[1]);
      // A replay may compute it again, from other indices.
      if (allocation.pins > 0) return;
      node.device.memory.release(allocation);
      guard.allocation = undefined;
      guard.markEmpty();
    };
    if (sync || !backend.read) {
      queue.readSync(allocation, 0, bytesOf(words));
      judge();
    } else {
      pending.push(Promise.resolve(queue.read(allocation, 0, bytesOf(words))).then(judge));
    }
  }
  return pending.length > 0 ? Promise.all(pending) : undefined;
}

function outOfRange(index: number, length: number): IndexError {
  // Wider indices saturate.
  const beyond = index === 2 ** 31 - 1 ? ' or more' : index === -(2 ** 31) ? ' or less' : '';
  return new IndexError(
    `Index ${index}${beyond} is out of range for an axis of length ${length}; it was in an array of indices that these values were computed with`,
  );
}
