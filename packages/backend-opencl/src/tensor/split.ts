import {
  type Block,
  constant,
  type Frame,
  multiplyDirectly,
  u32,
  type Value,
  type Variable,
  variable,
  when,
} from '@lazuli/codegen';
import type { Fragment } from './fragments.ts';
import { anyInGroup } from './ptx.ts';

/** A float32 as the bits of two tf32 values, whose sum keeps about 23 bits of it. */
export interface SplitFragment {
  readonly high: Fragment;
  readonly low: Fragment;
}

/** The three products that make a float32 one, smallest first, so that truncation costs least. */
export const products = [
  ['low', 'high'],
  ['high', 'low'],
  ['high', 'high'],
] as const;

/** Under this size, a low part or a product may lose bits to underflow. */
const tinyExponent = -50;
const hugeFlag = 1;
const tinyFlag = 2;

/** Splits operands, and notes any that are too large or too small for that to be safe. */
export class Splitter {
  private readonly largest = variable(constant('f32', 0));
  /** The least of the doubled bits minus one, which drops the sign and turns zero into the most. */
  private readonly smallest = variable(u32(-1));
  private readonly noted = variable(u32(0));

  /** `threads` is how many of the group split operands. */
  constructor(private readonly threads: number) {}

  get state(): Variable[] {
    return [this.largest, this.smallest];
  }

  split(fragment: Fragment): SplitFragment {
    for (const value of fragment.flat()) {
      this.largest.set(this.largest.max(value.abs()));
      this.smallest.set(this.smallest.min(value.bitcast('u32').mul(2).sub(1)));
    }
    const high = fragment.map((row) =>
      row.map((value) => value.bitcast('u32').add(0x1000).and(0xffffe000)),
    );
    const low = fragment.map((row, i) =>
      row.map((value, j) => value.sub(high[i][j].bitcast('f32')).bitcast('u32')),
    );
    return { high, low };
  }

  /** Takes in flags that another pass found. */
  note(flags: Value): void {
    this.noted.set(this.noted.or(flags));
  }

  /** What any thread of the group has met. Every thread must call it. */
  flagsOfGroup(frame: Frame): Value {
    const k = frame.dim(frame.stage.rank - 1).convert('f32');
    const met: [number, Value][] = [
      [
        hugeFlag,
        this.largest
          .mul(this.largest)
          .mul(k)
          .ge(2 ** 126),
      ],
      [tinyFlag, this.smallest.lt((127 + tinyExponent) * 2 ** 24)],
    ];
    return met
      .map(([flag, own]) =>
        anyInGroup(own.or(this.noted.and(flag).ne(0)), this.threads).select(u32(flag), 0),
      )
      .reduce((a, b) => a.or(b));
  }

  /**
   * Does a thread's sums again with plain FMA, unless the tensor cores' can be trusted. They cannot
   * when a sum might overflow on the way, when one is NaN, or when underflow could show in one.
   */
  recomputeIfUnsafe(block: Block): void {
    const { frame } = block;
    const sums = block.sums.flat();
    const k = frame.dim(frame.stage.rank - 1).convert('f32');
    const flags = this.flagsOfGroup(frame);
    const [huge, tiny] = [hugeFlag, tinyFlag].map((flag) => flags.and(flag).ne(0));
    // With nothing huge, operands are under 2^63 / sqrt(k). A low part is off by at most 2^-136, so
    // a sum is off by at most sqrt(k) * 2^-73, which is far below the rounding of one over this.
    const least = tiny.select(k.mul(2 ** -48), 0);
    const sound = sums.map((sum): Value => sum.abs().ge(least)).reduce((a, b) => a.and(b));
    when(huge.or(sound.not()), () => {
      for (const sum of sums) sum.set(0);
      multiplyDirectly(block);
    });
  }
}
