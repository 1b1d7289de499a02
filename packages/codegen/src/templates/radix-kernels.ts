import { type DType, dtypeInfo } from '@lazuli/core/backend';
import {
  atomically,
  barrier,
  loop,
  type Memory,
  store,
  type Value,
  variable,
  when,
} from '../ir/index.ts';
import { orderKey } from '../lower/order.ts';
import { at, type Frame, range, read, u32 } from './frame.ts';
import { roles, type Sorting } from './merge-sort.ts';
import { digitBits, groupScan, radix, TileRanker } from './radix-rank.ts';

// The kernels of a radix sort, from the least digit up. `whole` sorts a row that fits one tile.
// Longer rows are cut into parts. For each digit, `counts` tallies every part, `offsets` makes
// running totals of those if the parts are many, and `move` sends the elements to their places.

export const radixKernels = ['whole', 'counts', 'offsets', 'move'] as const;

export interface RadixSorting extends Sorting {
  /** Whether keys from `ceiling` on count as equal, so that their high digits need no pass. */
  readonly capped?: boolean;
}

/** The order of a pass's extras. Those named after a buffer are its offset. */
export const radixExtras = [
  'length',
  'parts',
  'partLength',
  'flip',
  'ceiling',
  /** Of this pass's digit; for `whole`, where the digits end. */
  'shift',
  'from',
  'to',
  'positionsFrom',
  'positionsTo',
  /** Whether positions are read. Otherwise they are counted from the row's start. */
  'carries',
  'keepsElements',
  /** Where the rows' totals follow the parts' counts; 0 when `offsets` does not run. */
  'totals',
] as const;

export class RadixKernels {
  private readonly word: DType;
  private readonly tile: number;

  constructor(
    private readonly frame: Frame,
    private readonly sorting: RadixSorting,
    private readonly items: number,
  ) {
    this.word = dtypeInfo[sorting.dtype].bytes === 8 ? 'uint64' : 'uint32';
    this.tile = items * radix;
  }

  whole(): void {
    const length = this.extra('length');
    const first = this.frame.groupId.mul(length);
    const ranker = new TileRanker(this.frame, this.items);
    const { places } = ranker;
    const elements = this.elementsAt(first, places, length).map(variable);
    const positions = this.positionsAt(first, u32(0), places, length)?.map(variable);
    loop(u32(0), this.extra('shift'), digitBits, (shift) => {
      const { slots } = ranker.rank((i) => this.digitOrLast(elements[i], shift, places[i], length));
      for (const held of positions ? [elements, positions] : [elements]) {
        for (const [i, value] of ranker.exchange(held, slots, places).entries()) held[i].set(value);
      }
    });
    const targets = places.map((place) => first.add(place));
    this.saveElements(elements, targets, places, length);
    if (positions) this.savePositions(positions, targets, places, length);
  }

  counts(): void {
    const { localId } = this.frame;
    const tally = this.frame.local('uint32', radix);
    store(tally, at(localId), [u32(0)]);
    barrier();
    const { row, part } = this.place();
    const places = this.inTurns();
    this.eachTile(row, part, (first, _start, count) => {
      for (const [i, element] of this.elementsAt(first, places, count).entries()) {
        const digit = this.digit(element, this.extra('shift'));
        when(places[i].lt(count), () => atomically('add', tally, at(digit), u32(1)));
      }
    });
    barrier();
    store(this.tallies(true), at(this.lineOf(row).add(part)), [read(tally, localId)]);
  }

  /** A group for each digit of each row. */
  offsets(): void {
    const { localId, groupId } = this.frame;
    const [tallies, parts] = [this.tallies(true), this.extra('parts')];
    const scan = groupScan(this.frame);
    const each = parts.add(radix - 1).shr(digitBits);
    const line = groupId.mul(parts);
    const [first, end] = [localId, localId.add(1)].map((i) => line.add(i.mul(each).min(parts)));
    const sum = variable(u32(0));
    loop(first, end, 1, (i) => sum.set(sum.add(read(tallies, i))));
    const { before, all } = scan(sum);
    sum.set(before);
    loop(first, end, 1, (i) => {
      const count = read(tallies, i);
      store(tallies, at(i), [sum]);
      sum.set(sum.add(count));
    });
    when(localId.eq(0), () => store(tallies, at(this.extra('totals').add(groupId)), [all]));
  }

  move(): void {
    const { localId } = this.frame;
    const shift = this.extra('shift');
    const ranker = new TileRanker(this.frame, this.items);
    /** For each digit, what turns a slot of the ordered tile into a place in the buffer. */
    const leaps = this.frame.local('uint32', radix);
    const { row, part } = this.place();
    const { earlier, total } = this.countsOf(row, part);
    const next = variable(
      row.mul(this.extra('length')).add(ranker.scan(total).before).add(earlier),
    );
    const { places } = ranker;
    const wanted = this.inTurns();
    this.eachTile(row, part, (first, start, count) => {
      const elements = this.elementsAt(first, places, count);
      const ranked = ranker.rank((i) => this.digitOrLast(elements[i], shift, places[i], count));
      store(leaps, at(localId), [next.sub(ranked.start)]);
      next.set(next.add(ranked.count));
      const ordered = ranker.exchange(elements, ranked.slots, wanted);
      const positions = this.positionsAt(first, start, places, count);
      const targets = ordered.map((one, i) => read(leaps, this.digit(one, shift)).add(wanted[i]));
      this.saveElements(ordered, targets, wanted, count);
      if (positions)
        this.savePositions(
          ranker.exchange(positions, ranked.slots, wanted),
          targets,
          wanted,
          count,
        );
    });
  }

  private extra(name: (typeof radixExtras)[number]): Value {
    return this.frame.extra(radixExtras.indexOf(name));
  }

  private tallies(written: boolean): Memory {
    return this.frame.scratch(roles.splits, 'uint32', written);
  }

  /** Where the parts' counts of the thread's digit start. */
  private lineOf(row: Value): Value {
    return row.mul(radix).add(this.frame.localId).mul(this.extra('parts'));
  }

  /** How often the thread's digit occurs in the parts before this one, and in the whole row. */
  private countsOf(row: Value, part: Value): { earlier: Value; total: Value } {
    const [tallies, line, totals] = [this.tallies(false), this.lineOf(row), this.extra('totals')];
    const [earlier, total] = [variable(u32(0)), variable(u32(0))];
    when(
      totals.ne(0),
      () => {
        earlier.set(read(tallies, line.add(part)));
        total.set(read(tallies, totals.add(row.mul(radix)).add(this.frame.localId)));
      },
      () =>
        loop(u32(0), this.extra('parts'), 1, (i) => {
          earlier.set(i.eq(part).select(total, earlier));
          total.set(total.add(read(tallies, line.add(i))));
        }),
    );
    return { earlier, total };
  }

  private place(): { row: Value; part: Value } {
    const { groupId } = this.frame;
    const row = groupId.div(this.extra('parts'));
    return { row, part: groupId.sub(row.mul(this.extra('parts'))) };
  }

  /** Gives each tile's place in the buffer and in its row, and its length. */
  private eachTile(
    row: Value,
    part: Value,
    body: (first: Value, start: Value, count: Value) => void,
  ): void {
    const length = this.extra('length');
    const begin = part.mul(this.extra('partLength'));
    const end = begin.add(this.extra('partLength')).min(length);
    loop(begin, end, this.tile, (start) =>
      body(row.mul(length).add(start), start, end.sub(start).min(this.tile)),
    );
  }

  /** Neighbouring threads take neighbouring places, so that global accesses coalesce. */
  private inTurns(): Value[] {
    return range(this.items).map((i) => this.frame.localId.add(i * radix));
  }

  private digit(element: Value, shift: Value): Value {
    const { dtype, capped } = this.sorting;
    const key = capped
      ? element.min(this.extra('ceiling'))
      : orderKey(dtype, element, this.extra('flip'));
    return key
      .shr(shift)
      .convert('u32')
      .and(radix - 1);
  }

  /** Missing elements start last, and so stay last. */
  private digitOrLast(element: Value, shift: Value, place: Value, count: Value): Value {
    return place.lt(count).select(this.digit(element, shift), radix - 1);
  }

  /** Clamping, where a branch would do, lets all the loads be in flight together. */
  private fetch(memory: Memory, first: Value, places: readonly Value[], count: Value): Value[] {
    const last = count.sub(1);
    return places.map((place) => read(memory, first.add(place.min(last))));
  }

  private elementsAt(first: Value, places: readonly Value[], count: Value): Value[] {
    const source = this.frame.scratch(roles.from, this.word, false);
    return this.fetch(source, first.add(this.extra('from')), places, count);
  }

  private positionsAt(
    first: Value,
    start: Value,
    places: readonly Value[],
    count: Value,
  ): Value[] | undefined {
    if (!this.sorting.positions) return undefined;
    const positions = places.map((place) => variable(start.add(place)));
    when(this.extra('carries').ne(0), () => {
      const source = this.frame.scratch(roles.positionsFrom, 'uint32', false);
      const carried = this.fetch(source, first.add(this.extra('positionsFrom')), places, count);
      for (const [i, value] of carried.entries()) positions[i].set(value);
    });
    return positions;
  }

  private saveElements(...saved: Saved): void {
    const memory = this.frame.scratch(roles.to, this.word, true);
    when(this.extra('keepsElements').ne(0), () => save(memory, this.extra('to'), ...saved));
  }

  private savePositions(...saved: Saved): void {
    const memory = this.frame.scratch(roles.positionsTo, 'uint32', true);
    save(memory, this.extra('positionsTo'), ...saved);
  }
}

/** Values go to their targets, if their places in the tile are below the count. */
type Saved = [
  values: readonly Value[],
  targets: readonly Value[],
  places: readonly Value[],
  count: Value,
];

function save(memory: Memory, offset: Value, ...[values, targets, places, count]: Saved): void {
  for (const [i, value] of values.entries())
    when(places[i].lt(count), () => store(memory, at(offset.add(targets[i])), [value]));
}
