import { atomically, barrier, type Memory, store, type Value } from '../ir/index.ts';
import { teamOf } from './fold.ts';
import { at, type Frame, range, read, u32 } from './frame.ts';
import { teamScan } from './scan-parts.ts';

// Orders one tile by one digit, stably. A thread of the group stands for each value of the digit.

export const digitBits = 8;
export const radix = 2 ** digitBits;

/** A team shares a row of counters. */
const teamSize = 16;
const teams = radix / teamSize;
/** Below its count, a counter sums a bit for each member who came, with room for 32 turns. */
const countShift = 22;

const sharedWords = (items: number): number => radix * Math.max(teams, items);

/** The counters, a word a digit for the caller, and one for the scan. */
export const rankBytes = (items: number): number => 4 * (sharedWords(items) + 2 * radix);

/** Gives the sum of a count over the threads before this one, and over all. */
export function groupScan(frame: Frame): (count: Value) => { before: Value; all: Value } {
  const monoid = {
    dtype: 'uint32',
    identity: u32(0),
    rounds: false,
    join: (a: Value, b: Value) => a.add(b),
  } as const;
  const scan = teamScan(frame, monoid, teamOf(frame, radix, u32(digitBits), true), 1);
  return (count) => {
    const { before, all } = scan([count]);
    return { before: before[0].copyIfVariable(), all: all[0].copyIfVariable() };
  };
}

export interface Ranked {
  /** Where each of the thread's items goes in the tile. */
  readonly slots: readonly Value[];
  /** Where the items with the thread's own digit start, and how many there are. */
  readonly start: Value;
  readonly count: Value;
}

export class TileRanker {
  /** Where each of a thread's items must come from: a team has a stretch of the tile, in turns. */
  readonly places: readonly Value[];
  readonly scan: ReturnType<typeof groupScan>;
  /** The counters, and between rankings the words on their way to other threads. */
  private readonly shared: Memory;
  private readonly member: Value;
  private readonly team: Value;

  constructor(
    private readonly frame: Frame,
    items: number,
  ) {
    this.shared = frame.local('uint32', sharedWords(items));
    this.scan = groupScan(frame);
    this.member = frame.localId.and(teamSize - 1);
    this.team = frame.localId.shr(Math.log2(teamSize));
    const first = this.team.mul(teamSize * items).add(this.member);
    this.places = range(items).map((i) => first.add(i * teamSize));
  }

  /** `digitOf` emits the digit of the item at each of `places`. */
  rank(digitOf: (item: number) => Value): Ranked {
    const { shared, member } = this;
    const { localId } = this.frame;
    barrier();
    for (const team of range(teams)) store(shared, at(localId, team * radix), [u32(0)]);
    barrier();
    const bit = u32(1).shl(member);
    const [arrival, earlierMembers] = [bit.add(2 ** countShift), bit.sub(1)];
    const row = this.team.mul(radix);
    let counter = row.add(digitOf(0));
    let before = u32(0);
    const marks = this.places.map((_, item) => {
      atomically('add', shared, at(counter), arrival);
      barrier();
      // What a turn adds to a counter tells which members share the digit.
      const peers = read(shared, counter).sub(before).and(earlierMembers);
      // To spare a register, an item's rank in its team shares a word with its counter's place.
      const mark = before.shr(countShift).add(peers.popcount()).shl(16).or(counter);
      if (item + 1 < this.places.length) {
        counter = row.add(digitOf(item + 1));
        before = read(shared, counter);
        barrier();
      }
      return mark;
    });
    const counts = range(teams).map((team) => read(shared, localId, team * radix).shr(countShift));
    const count = counts.reduce((a, b) => a.add(b));
    const start = this.scan(count).before;
    let next = start;
    // The scan's barriers have let the last turn's reads end.
    for (const [team, own] of counts.entries()) {
      store(shared, at(localId, team * radix), [next]);
      next = next.add(own);
    }
    barrier();
    const slots = marks.map((mark) => read(shared, mark.and(0xffff)).add(mark.shr(16)));
    return { slots, start, count };
  }

  /** Sends each value to its slot, and returns those that arrive at the `wanted` ones. */
  exchange(values: readonly Value[], slots: readonly Value[], wanted: readonly Value[]): Value[] {
    if (values[0].type === 'u64') {
      const [low, high] = [0, 32].map((shift) => {
        const halves = values.map((value) => value.shr(shift).convert('u32'));
        return this.exchange(halves, slots, wanted);
      });
      return low.map((half, i) => high[i].convert('u64').shl(32).or(half.convert('u64')));
    }
    barrier();
    for (const [i, value] of values.entries()) store(this.shared, at(slots[i]), [value]);
    barrier();
    return wanted.map((slot) => read(this.shared, slot));
  }
}
