import { type DType, dtypeInfo } from '@lazuli/core/backend';
import {
  barrier,
  constant,
  loopWhile,
  type Memory,
  store,
  type Value,
  type Variable,
  variable,
  when,
} from '../ir/index.ts';
import { orderKey } from '../lower/order.ts';
import { teamOf } from './fold.ts';
import { at, type Frame, range, read, u32 } from './frame.ts';
import { ceilDiv } from './template.ts';

// The kernels of a stable merge sort. `tiles` sorts short rows, or tiles of long ones, in local
// memory. Then each round doubles the sorted runs: `splits` finds which elements of two runs make
// each tile of their merger, and `merge` merges those.

export type SortProfile = {
  /** Elements that a thread keeps in registers. An odd number spreads threads over the banks. */
  items: number;
  groupSize: number;
};

export interface Sorting {
  readonly dtype: DType;
  /** Whether keys travel with their positions. Otherwise elements travel as their own bits. */
  readonly positions: boolean;
}

/** The order of a pass's buffers. */
export const roles = { from: 0, to: 1, positionsFrom: 2, positionsTo: 3, splits: 4 };

/** The order of a pass's extras. Those named after a buffer are its offset. */
export const extraNames = [
  'rows',
  'length',
  'tiles',
  'flip',
  'from',
  'to',
  'positionsFrom',
  'positionsTo',
  'teamLog2',
  'runTiles',
  'keepsElements',
] as const;

export function sortBytes(
  { dtype, positions }: Sorting,
  { items, groupSize }: SortProfile,
): number {
  // A merge that has used up its runs reads on, by a thread's items at most.
  const slots = 4 * ceilDiv((groupSize + 1) * items + 1, 4);
  return slots * (dtypeInfo[dtype].bytes + (positions ? 4 : 0));
}

/** What a thread holds of one element. */
interface Item {
  readonly element: Value;
  readonly position?: Value;
}

export class MergeSort {
  private readonly word: DType;
  private readonly tile: number;

  constructor(
    private readonly frame: Frame,
    private readonly sorting: Sorting,
    private readonly profile: SortProfile,
  ) {
    this.word = dtypeInfo[sorting.dtype].bytes === 8 ? 'uint64' : 'uint32';
    this.tile = profile.items * profile.groupSize;
  }

  tiles(): void {
    const { frame, sorting, tile } = this;
    const { items, groupSize } = this.profile;
    const team = teamOf(frame, groupSize, this.extra('teamLog2'), true);
    const { row: block, index } = this.place(frame.groupId);
    const firstRow = block.mul(team.count);
    const start = index.mul(tile);
    const length = this.extra('length').sub(start).min(tile);
    const count = this.extra('rows').sub(firstRow).min(team.count).mul(length);
    const first = firstRow.mul(this.extra('length')).add(start);

    const shared = this.shared();
    const source = this.buffer(roles.from, false);
    const offset = first.add(this.extra('from'));
    this.stage(shared, count, (slot) => {
      const bits = read(source, offset.add(slot));
      return { element: sorting.positions ? this.encode(bits) : bits };
    });

    const rowStart = team.index.mul(length).min(count);
    const rowEnd = rowStart.add(length).min(count);
    const own = rowStart.add(team.member.mul(items)).min(rowEnd);
    const held = this.sortOwn(shared, own, rowEnd, start.add(team.member.mul(items)));
    const width = variable(u32(1));
    loopWhile(
      () => width.lt(team.size),
      () => {
        this.share(shared, held, own, rowEnd);
        const inPair = team.member.and(width.mul(2).sub(1));
        const left = rowStart.add(team.member.sub(inPair).mul(items)).min(rowEnd);
        const middle = left.add(width.mul(items)).min(rowEnd);
        const end = middle.add(width.mul(items)).min(rowEnd);
        const merged = this.mergeOwn(shared, [left, middle, end], inPair.mul(items));
        for (const [i, { element, position }] of merged.entries()) {
          (held[i].element as Variable).set(element);
          if (position) (held[i].position as Variable).set(position);
        }
        width.set(width.shl(1));
      },
    );
    this.share(shared, held, own, rowEnd);
    this.unstage(shared, first, count);
  }

  splits(): void {
    const { frame } = this;
    const tile = frame.groupId.mul(this.profile.groupSize).add(frame.localId);
    when(tile.lt(this.extra('rows').mul(this.extra('tiles'))), () => {
      const { runs, done } = this.pairOf(tile);
      const [left, middle, end] = runs.map((place) => place.add(this.extra('from')));
      const taken = this.mergePath(this.buffer(roles.from, false), [left, middle, end], done);
      store(frame.scratch(roles.splits, 'uint32', true), at(tile), [taken]);
    });
  }

  merge(): void {
    const { frame } = this;
    const { runs, done } = this.pairOf(frame.groupId);
    const [left, middle, end] = runs;
    const rest = end.sub(left).sub(done);
    const count = rest.min(this.tile);
    const splits = frame.scratch(roles.splits, 'uint32', false);
    const taken = read(splits, frame.groupId);
    const takenAfter = count.eq(rest).select(middle.sub(left), read(splits, frame.groupId.add(1)));
    const fromLeft = takenAfter.sub(taken);
    const [leftFirst, rightFirst] = [left.add(taken), middle.add(done).sub(takenAfter)];

    const shared = this.shared();
    const source = this.buffer(roles.from, false);
    const positions = shared.positions && frame.scratch(roles.positionsFrom, 'uint32', false);
    this.stage(shared, count, (slot) => {
      const index = slot.lt(fromLeft).select(leftFirst, rightFirst).add(slot);
      return {
        element: read(source, index.add(this.extra('from'))),
        position: positions && read(positions, index.add(this.extra('positionsFrom'))),
      };
    });
    const own = frame.localId.mul(this.profile.items);
    this.share(shared, this.mergeOwn(shared, [u32(0), fromLeft, count], own), own, count);
    this.unstage(shared, left.add(done), count);
  }

  private extra(name: (typeof extraNames)[number]): Value {
    return this.frame.extra(extraNames.indexOf(name));
  }

  private buffer(role: number, written: boolean): Memory {
    return this.frame.scratch(role, this.word, written);
  }

  private shared(): Shared {
    const slots = this.tile + this.profile.items + 1;
    return {
      elements: this.frame.local(this.word, slots),
      positions: this.sorting.positions ? this.frame.local('uint32', slots) : undefined,
    };
  }

  private encode(bits: Value): Value {
    return orderKey(this.sorting.dtype, bits, this.extra('flip'));
  }

  private keyOf(element: Value): Value {
    return this.sorting.positions ? element : this.encode(element);
  }

  private place(tile: Value): { row: Value; index: Value } {
    const row = tile.div(this.extra('tiles'));
    return { row, index: tile.sub(row.mul(this.extra('tiles'))) };
  }

  /** The two runs that a tile is merged from, and how many of their elements come before it. */
  private pairOf(tile: Value): { runs: Runs; done: Value } {
    const { row, index } = this.place(tile);
    const [length, runTiles] = [this.extra('length'), this.extra('runTiles')];
    const inPair = index.and(runTiles.mul(2).sub(1));
    const left = index.sub(inPair).mul(this.tile);
    const middle = left.add(runTiles.mul(this.tile)).min(length);
    const end = middle.add(runTiles.mul(this.tile)).min(length);
    const first = row.mul(length);
    return {
      runs: [first.add(left), first.add(middle), first.add(end)],
      done: inPair.mul(this.tile),
    };
  }

  /** How many of the first `count` elements of two runs' merger come from the left one. */
  private mergePath(memory: Memory, [left, middle, end]: Runs, count: Value): Value {
    const low = variable(count.sub(count.min(end.sub(middle))));
    const high = variable(count.min(middle.sub(left)));
    const last = middle.add(count).sub(1);
    loopWhile(
      () => low.lt(high),
      () => {
        const probe = low.add(high).shr(1);
        const [a, b] = [left.add(probe), last.sub(probe)].map((i) => this.keyOf(read(memory, i)));
        const takesLeft = a.le(b);
        low.set(takesLeft.select(probe.add(1), low));
        high.set(takesLeft.select(high, probe));
      },
    );
    return low.copyIfVariable();
  }

  /** A thread's items of the merger of two runs, from its element number `first` on. */
  private mergeOwn({ elements, positions }: Shared, runs: Runs, first: Value): Item[] {
    const [left, middle, end] = runs;
    const done = first.min(end.sub(left));
    const taken = this.mergePath(elements, runs, done);
    const head = (index: Value): Value[] => {
      const element = read(elements, index);
      return [index, element, this.keyOf(element)];
    };
    const pick = (condition: Value, a: Value[], b: Value[]): Value[] =>
      a.map((part, i) => condition.select(part, b[i]));
    let [a, b] = [head(left.add(taken)), head(middle.add(done).sub(taken))];
    return range(this.profile.items).map(() => {
      const takesRight = b[0].lt(end).and(a[0].ge(middle).or(b[2].lt(a[2])));
      const [index, element] = pick(takesRight, b.slice(0, 2), a.slice(0, 2));
      const next = head(index.add(1));
      [a, b] = [pick(takesRight, a, next), pick(takesRight, next, b)];
      return { element, position: positions && read(positions, index) };
    });
  }

  /** Sorts a thread's items by swapping neighbours, which is stable. Missing ones stay last. */
  private sortOwn({ elements }: Shared, own: Value, end: Value, position: Value): Item[] {
    const { items } = this.profile;
    const { positions } = this.sorting;
    const pairs = range(items).map((i) => {
      const element = read(elements, own.add(i));
      const key = own.add(i).lt(end).select(this.keyOf(element), constant(element.type, -1));
      return [key, positions ? position.add(i) : element];
    });
    for (let round = 0; round < items; round++) {
      for (let i = round % 2; i + 1 < items; i += 2) {
        const [a, b] = [pairs[i], pairs[i + 1]];
        const swaps = b[0].lt(a[0]);
        pairs[i] = a.map((part, j) => swaps.select(b[j], part));
        pairs[i + 1] = b.map((part, j) => swaps.select(a[j], part));
      }
    }
    return pairs.map(([key, other]) =>
      positions
        ? { element: variable(key), position: variable(other) }
        : { element: variable(other) },
    );
  }

  private put({ elements, positions }: Shared, slot: Value, { element, position }: Item): void {
    store(elements, at(slot), [element]);
    if (positions && position) store(positions, at(slot), [position]);
  }

  /** Puts a thread's items in local memory, once every thread has finished reading it. */
  private share(shared: Shared, held: readonly Item[], own: Value, end: Value): void {
    barrier();
    for (const [i, item] of held.entries())
      when(own.add(i).lt(end), () => this.put(shared, own.add(i), item));
    barrier();
  }

  /** Neighbouring threads take neighbouring slots, so that global accesses coalesce. */
  private slots(): Value[] {
    const { items, groupSize } = this.profile;
    return range(items).map((i) => this.frame.localId.add(i * groupSize));
  }

  private stage(shared: Shared, count: Value, fetch: (slot: Value) => Item): void {
    const slots = this.slots();
    // Clamping, where a branch would do, lets all the loads be in flight together.
    const fetched = slots.map((slot) => fetch(slot.min(count.sub(1))));
    for (const [i, item] of fetched.entries()) this.put(shared, slots[i], item);
    barrier();
  }

  private unstage({ elements, positions }: Shared, first: Value, count: Value): void {
    const copy = (from: Memory, to: Memory, offset: Value): void => {
      const start = first.add(offset);
      for (const slot of this.slots())
        when(slot.lt(count), () => store(to, at(start.add(slot)), [read(from, slot)]));
    };
    when(this.extra('keepsElements').ne(0), () =>
      copy(elements, this.buffer(roles.to, true), this.extra('to')),
    );
    if (positions)
      copy(
        positions,
        this.frame.scratch(roles.positionsTo, 'uint32', true),
        this.extra('positionsTo'),
      );
  }
}

interface Shared {
  readonly elements: Memory;
  readonly positions: Memory | undefined;
}

/** Two sorted runs that lie side by side: where they start, meet and end. */
type Runs = readonly [Value, Value, Value];
