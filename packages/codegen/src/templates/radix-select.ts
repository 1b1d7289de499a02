import { type DType, dtypeInfo, isFloat, type Problem, type SortStage } from '@lazuli/core/backend';
import type { Target } from '../driver.ts';
import {
  atomically,
  barrier,
  constant,
  loop,
  loopWhile,
  store,
  type Value,
  valueTypes,
  variable,
  when,
} from '../ir/index.ts';
import { orderKey } from '../lower/order.ts';
import { at, type Frame, range, read, u32 } from './frame.ts';
import type { Pass, Passes } from './passes.ts';
import { digitBits, groupScan, radix } from './radix-rank.ts';
import { ceilDiv } from './template.ts';

// Finds the floats at a few ranks of long rows, with no sort. From the greatest digit down, `tally`
// counts the elements that agree with each rank's key so far, and `narrow` picks its next digit.

export const selectKernels = ['tally', 'narrow'] as const;

const maxRanks = 7;
/** Loads that a thread has in flight. */
const unroll = 8;

/** The ranks follow these. */
const extraNames = ['parts', 'partLength', 'shift', 'ranks'] as const;
/** For each rank of each row: its parts' counts; and its key so far, with its rank among equals. */
const scratch = { tallies: 0, states: 1 };

export const selects = ({ buffers }: SortStage, { dims, ranks }: Problem): boolean =>
  ranks !== undefined &&
  ranks.length <= maxRanks &&
  dims[1] >= 2 ** 16 &&
  isFloat(buffers[0].dtype);

export function selectPasses(
  { buffers }: SortStage,
  { dims: [rows, length], ranks = [] }: Problem,
  target: Target,
  firstVariant: number,
): Passes {
  const { bytes } = dtypeInfo[buffers[0].dtype];
  // One group adds up all the parts' counts, so there are no more than fill the device.
  const wanted = ceilDiv(4 * target.computeUnits, rows);
  const partLength = ceilDiv(length, wanted * 2 * unroll * radix) * 2 * unroll * radix;
  const parts = ceilDiv(length, partLength);
  const slots = rows * ranks.length;
  const padded = range(maxRanks).map((i) => ranks[i] ?? 0);
  const passes: Pass[] = [];
  for (let shift = 8 * bytes - digitBits; shift >= 0; shift -= digitBits) {
    const extras = [parts, partLength, shift, ranks.length, ...padded];
    passes.push({ groups: rows * parts, extras, variant: firstVariant });
    passes.push({ groups: slots, extras, variant: firstVariant + 1 });
  }
  return { scratch: [4 * slots * parts * radix, 2 * slots * bytes], passes };
}

export class SelectKernels {
  private readonly dtype: DType;
  private readonly word: DType;
  private readonly bits: number;
  private readonly sign: bigint;
  private readonly ones: Value;

  constructor(private readonly frame: Frame<SortStage>) {
    this.dtype = frame.stage.buffers[0].dtype;
    this.bits = 8 * dtypeInfo[this.dtype].bytes;
    this.word = this.bits === 64 ? 'uint64' : 'uint32';
    this.sign = 1n << BigInt(this.bits - 1);
    this.ones = constant(valueTypes[this.word], -1);
  }

  tally(): void {
    const { frame } = this;
    const { localId, groupId } = frame;
    const [parts, ranks] = [this.extra('parts'), this.extra('ranks')];
    const [row, part] = [groupId.div(parts), groupId.rem(parts)];
    const known = this.knownBits();
    const states = frame.scratch(scratch.states, this.word, false);
    const slots = range(maxRanks).map((i) => row.mul(ranks).add(ranks.sub(1).min(i)));
    const prefixes = slots.map((slot) => read(states, slot.mul(2)).and(known));
    // Ranks that agree so far share the table of the first of them.
    const tableOf = (prefix: Value): Value =>
      prefixes.reduceRight((table, own, i) => own.eq(prefix).select(i, table), u32(maxRanks));

    const tables = frame.local('uint32', maxRanks * radix);
    for (const i of range(maxRanks)) store(tables, at(localId, i * radix), [u32(0)]);
    barrier();
    const start = frame.address(0, []).add(row.mul(frame.dim(1)));
    const first = part.mul(this.extra('partLength'));
    const end = first.add(this.extra('partLength')).min(frame.dim(1));
    loop(first.add(localId), end, unroll * radix, (next) => {
      const places = range(unroll).map((i) => next.add(i * radix));
      const elements = places.map((place) =>
        read(frame.memory(0, false, this.word), start.add(place.min(end.sub(1)))),
      );
      for (const [i, element] of elements.entries()) {
        const key = orderKey(this.dtype, element, u32(0));
        const table = tableOf(key.and(known));
        when(places[i].lt(end).and(table.lt(maxRanks)), () => {
          const digit = key
            .shr(this.extra('shift'))
            .convert('u32')
            .and(radix - 1);
          atomically('add', tables, at(table.mul(radix).add(digit)), u32(1));
        });
      }
    });
    barrier();
    for (const [i, slot] of slots.entries()) {
      when(ranks.gt(i), () => {
        const count = read(tables, tableOf(prefixes[i]).mul(radix).add(localId));
        const place = slot.mul(parts).add(part).mul(radix).add(localId);
        store(frame.scratch(scratch.tallies, 'uint32', true), at(place), [count]);
      });
    }
  }

  /** A group for each rank of each row, and a thread for each digit. */
  narrow(): void {
    const { frame } = this;
    const { localId, groupId } = frame;
    const [parts, shift] = [this.extra('parts'), this.extra('shift')];
    const tallies = frame.scratch(scratch.tallies, 'uint32', false);
    const states = frame.scratch(scratch.states, this.word, true);
    const which = groupId.rem(this.extra('ranks'));
    const rank = range(maxRanks)
      .map((i) => frame.extra(extraNames.length + i))
      .reduce((chosen, own, i) => which.eq(i).select(own, chosen));
    const state = groupId.mul(2);
    // The state is read once for all, since one thread is going to replace it.
    const copy = frame.local(this.word, 2);
    when(localId.lt(2), () => store(copy, at(localId), [read(states, state.add(localId))]));
    barrier();
    const prefix = read(copy, u32(0)).and(this.knownBits());
    const isFirst = shift.eq(this.bits - digitBits);
    const wanted = isFirst.select(rank, read(copy, u32(1)).convert('u32'));

    const count = variable(u32(0));
    const line = groupId.mul(parts).mul(radix).add(localId);
    loop(u32(0), parts, unroll, (next) => {
      const counts = range(unroll).map((i) => {
        const part = next.add(i);
        return part.lt(parts).select(read(tallies, line.add(part.min(parts.sub(1)).mul(radix))), 0);
      });
      count.set(counts.reduce((sum, one) => sum.add(one), count));
    });
    const scan = groupScan(frame);
    const rest = wanted.sub(scan(count).before);
    when(rest.lt(count), () => {
      const found = [prefix.or(localId.convert(prefix.type).shl(shift)), rest.convert(prefix.type)];
      for (const [i, value] of found.entries()) {
        store(states, at(state, i), [value]);
        store(copy, i, [value]);
      }
    });
    barrier();

    const key = read(copy, u32(0));
    const start = groupId.div(this.extra('ranks')).mul(frame.dim(1));
    const place = frame.address(1, []).add(start).add(rank);
    const save = (bits: Value): void => store(frame.memory(1, true, this.word), at(place), [bits]);
    const [isLast, isZero] = [shift.eq(0), key.eq(this.sign)];
    when(isLast.and(isZero.not()).and(localId.eq(0)), () => save(this.decode(key)));
    this.findZero(isLast.and(isZero), start, read(copy, u32(1)).convert('u32'), scan, save);
  }

  /**
   * 0 and -0 share a key, so this looks up the zero that a stable sort would put there: number `nth`
   * of the row at `start`. Every thread must call it, even if it is not `needed`.
   */
  private findZero(
    needed: Value,
    start: Value,
    nth: Value,
    scan: ReturnType<typeof groupScan>,
    save: (bits: Value) => void,
  ): void {
    const { frame } = this;
    const [part, left] = [variable(u32(0)), variable(nth)];
    const tallies = frame.scratch(scratch.tallies, 'uint32', false);
    // A zero's last digit is 0.
    const zerosIn = (i: Value): Value =>
      read(tallies, frame.groupId.mul(this.extra('parts')).add(i).mul(radix));
    when(needed, () =>
      loopWhile(
        () => left.ge(zerosIn(part)),
        () => {
          left.set(left.sub(zerosIn(part)));
          part.set(part.add(1));
        },
      ),
    );
    const each = this.extra('partLength').shr(digitBits);
    const first = part.mul(radix).add(frame.localId).mul(each);
    const end = needed.select(first.add(each).min(frame.dim(1)), 0);
    /** Counts the zeros in the thread's stretch of the part. */
    const walk = (visit?: (bits: Value, earlier: Value) => void): Value => {
      const count = variable(u32(0));
      loop(first, end, 1, (i) => {
        const bits = read(
          frame.memory(0, false, this.word),
          frame.address(0, []).add(start).add(i),
        );
        when(bits.shl(1).eq(0), () => {
          visit?.(bits, count);
          count.set(count.add(1));
        });
      });
      return count;
    };
    const count = walk();
    const own = left.sub(scan(count).before);
    when(own.lt(count), () => walk((bits, earlier) => when(earlier.eq(own), () => save(bits))));
  }

  private extra(name: (typeof extraNames)[number]): Value {
    return this.frame.extra(extraNames.indexOf(name));
  }

  /** The bits of a key that earlier passes have found. */
  private knownBits(): Value {
    return this.ones.shl(this.extra('shift')).shl(digitBits);
  }

  /** Undoes `orderKey`, but for the sign of a zero and the payload of a NaN. */
  private decode(key: Value): Value {
    const sign = constant(key.type, this.sign);
    return key.lt(sign).select(sign.sub(key).or(sign), key.sub(sign));
  }
}
