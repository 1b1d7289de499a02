import { Node } from '../graph/node.ts';
import { store } from '../plan/schedule.ts';
import type { Allocation } from '../runtime/memory.ts';
import type { Cell } from '../storage/handle.ts';

/** A guard that the recorded function computed, and the places in its steps that name it. */
interface Check {
  readonly guard: Node;
  readonly cells: Cell[];
  readonly places: [allocations: Allocation[], index: number][];
}

/**
 * Carries index checks (see graph/guards.ts) through replays. Each replay computes its guards into
 * new buffers, so a later one that passes cannot hide an earlier one that failed.
 */
export class ReplayedChecks {
  readonly byAllocation = new Map<Allocation, Check>();

  /** Notes the guards of the cells, other than those from before the recording. */
  constructor(cells: Iterable<Cell>, earlier: ReadonlySet<Allocation>) {
    for (const cell of cells) {
      for (const guard of cell.node.guards ?? []) {
        if (!guard.allocation || earlier.has(guard.allocation)) continue;
        const check = this.byAllocation.get(guard.allocation) ?? { guard, cells: [], places: [] };
        check.cells.push(cell);
        this.byAllocation.set(guard.allocation, check);
      }
    }
  }

  /** Runs a replay. What it writes takes its own guards, and those of all that it reads. */
  around(replay: () => void, read: readonly Cell[], written: readonly Cell[]): void {
    if (this.byAllocation.size === 0 && !read.some(isGuarded) && !written.some(isGuarded)) {
      replay();
      return;
    }
    const inherited = read.flatMap(({ node }) => node.guards ?? []);
    const fresh = [...this.byAllocation.values()].map(({ guard, cells, places }) => {
      const node = new Node(guard.device, 'stored', guard.dtype, guard.view);
      const allocation = guard.device.memory.allocate(node.bytes, node);
      node.markStored(allocation);
      for (const [allocations, index] of places) allocations[index] = allocation;
      return { node, cells };
    });
    const held = [...inherited, ...fresh.map(({ node }) => node)];
    for (const guard of held) guard.holds++;
    try {
      replay();
      for (const cell of written) {
        const own = fresh.filter(({ cells }) => cells.includes(cell)).map(({ node }) => node);
        const { device } = cell.node;
        cell.node.setGuards([...inherited.filter((guard) => guard.device === device), ...own]);
        store(cell.node);
      }
    } finally {
      for (const guard of held) guard.drop();
    }
  }
}

const isGuarded = ({ node }: Cell): boolean => node.guards !== undefined;
