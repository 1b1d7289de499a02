import { func, orderKey, valueTypes } from '@lazuli/codegen';
import { type DType, dtypeInfo } from '@lazuli/core/backend';
import { load, packed } from '../simd/memory.ts';
import { fullFormat, integers, Simd, shuffle } from '../simd/vector.ts';
import { vectorise } from '../simd/vectorise.ts';
import { add, type Code, type Expression, less, mul, op } from '../wasm/code.ts';
import { axesBetween } from './frame.ts';

/** Some neighbouring records. */
export interface Records {
  readonly address: Expression;
  readonly count: Expression;
}

/** `size` values of the key, from bit `shift` up. */
export interface Digit {
  readonly shift: Expression;
  readonly size: Expression;
}

/**
 * The steps of a radix sort. It moves records: a key, then as many bytes that hold the result, which
 * is the element's own bits or its position.
 */
export class Radix {
  /** Those of a key. */
  readonly bytes: number;
  readonly resultBytes: number;
  private readonly type: 'i32' | 'i64';

  constructor(
    private readonly code: Code,
    private readonly dtype: DType,
    private readonly positions: boolean,
  ) {
    this.bytes = dtypeInfo[dtype].bytes;
    this.resultBytes = positions ? 4 : this.bytes;
    this.type = this.bytes === 8 ? 'i64' : 'i32';
  }

  /** Makes records of the elements at `from`, four at a time: it may write three too many. */
  encode(from: Expression, to: Records, firstPosition: Expression, flip: string): void {
    const { code, bytes } = this;
    const simd = new Simd(code, 4);
    const word = bytes === 8 ? 'uint64' : 'uint32';
    const keyOf = func('key', [valueTypes[word], 'u32'], (bits, mask) => [
      orderKey(this.dtype, bits, mask),
    ]);
    const flips = simd.make(fullFormat('u32'), () => op('i32x4.splat', flip), true);
    code.loop(0, to.count, 4, (i) => {
      const bits = load(simd, packed(word, add(from, mul(i, bytes))));
      const position = (): string =>
        op('i32x4.add', op('i32x4.splat', add(firstPosition, i)), simd.iota().registers[0]);
      const result = this.positions ? simd.make(fullFormat('u32'), position) : bits;
      const [keys, results] = [vectorise(simd, keyOf, [bits, flips])[0], result].map((vector) =>
        simd.registers(vector, 8 * bytes),
      );
      const low = bytes === 8 ? [0, 1, 4, 5] : [0, 4, 1, 5];
      const first = code.let(add(to.address, mul(i, 2 * bytes)));
      for (const [j, key] of keys.entries()) {
        for (const half of [0, 1]) {
          const words = low.map((index) => index + 2 * half);
          const pair = shuffle(words, key, results[j]);
          code.emit(op(`v128.store offset=${32 * j + 16 * half}`, first, pair));
        }
      }
    });
  }

  /** Fills `table` with how many records have each value of the digit. */
  count(records: Records, digit: Digit, table: Expression): void {
    const { code } = this;
    code.emit(op('memory.fill', table, 0, mul(digit.size, 4)));
    this.eachEntry(records, digit, table, (_, entry) =>
      code.emit(op('i32.store', entry, add(op('i32.load', entry), 1))),
    );
  }

  /** Moves each record, or its result, to the address in `table` for its digit, and advances that. */
  move(records: Records, digit: Digit, table: Expression, what: 'record' | 'result'): void {
    const { code, bytes } = this;
    this.eachEntry(records, digit, table, (record, entry) => {
      const to = code.let(op('i32.load', entry));
      code.emit(op('i32.store', entry, add(to, what === 'record' ? 2 * bytes : this.resultBytes)));
      const whole = bytes === 8 ? 'v128' : 'i64';
      if (what === 'record') code.emit(op(`${whole}.store`, to, op(`${whole}.load`, record)));
      else this.storeResult(to, record);
    });
  }

  /**
   * Sorts a few records by counting those that go before each, which takes no branches. It needs
   * room for their keys, and a register more, at `keys`.
   */
  rank({ address, count }: Records, keys: Expression, to: Expression): void {
    const { code, type, bytes } = this;
    const lanes = axesBetween(0, 16 / bytes);
    const shape = integers(8 * bytes);
    const constant = (lane: (i: number) => bigint | number): string =>
      new Simd(code, 4).constant(`(v128.const ${shape} ${lanes.map(lane).join(' ')})`);
    // Only signed lanes compare in one instruction. The last register is filled up with losers.
    const sign = 1n << BigInt(8 * bytes - 1);
    const size = code.let(mul(count, bytes));
    code.loop(0, size, bytes, (at) => {
      const key = op(`${type}.load`, add(address, mul(at, 2)));
      const signed = op(`${type}.xor`, key, `(${type}.const ${-sign})`);
      code.emit(op(`${type}.store`, add(keys, at), signed));
    });
    code.emit(
      op(
        'v128.store',
        add(keys, size),
        constant(() => sign - 1n),
      ),
    );

    code.loop(0, size, 16, (first) => {
      const own = code.vector(op('v128.load', add(keys, first)));
      const earlier = code.variable(
        'v128',
        constant(() => 0),
      );
      // A comparison that holds gives -1.
      const tally = (at: Expression, isEarlier: (other: string, lane: number) => string): void => {
        const start = code.let(add(keys, at));
        const others = lanes.map((i) =>
          op(`v128.load${8 * bytes}_splat offset=${i * bytes}`, start),
        );
        const sum = others.map(isEarlier).reduce((a, b) => op(`${shape}.add`, a, b));
        earlier.set(op(`${shape}.sub`, earlier.get, sum));
      };
      const atMost = (other: string): string => op(`${shape}.le_s`, other, own);
      const below = (other: string): string => op(`${shape}.lt_s`, other, own);
      code.loop(0, first, 16, (at) => tally(at, atMost));
      tally(first, (other, lane) =>
        op(
          'v128.bitselect',
          atMost(other),
          below(other),
          constant((i) => (i > lane ? -1 : 0)),
        ),
      );
      code.loop(add(first, 16), size, 16, (at) => tally(at, below));
      for (const lane of lanes) {
        const at = code.let(add(first, lane * bytes));
        const place = op(`i32x4.extract_lane ${(lane * bytes) / 4}`, earlier.get);
        code.when(less(at, size), () =>
          this.storeResult(add(to, mul(place, this.resultBytes)), add(address, mul(at, 2))),
        );
      }
    });
  }

  private storeResult(to: Expression, record: Expression): void {
    const type = this.resultBytes === 8 ? 'i64' : 'i32';
    this.code.emit(op(`${type}.store`, to, op(`${type}.load offset=${this.bytes}`, record)));
  }

  private eachEntry(
    { address, count }: Records,
    { shift, size }: Digit,
    table: Expression,
    body: (record: string, entry: Expression) => void,
  ): void {
    const { code, bytes } = this;
    const mask = code.let(op('i32.sub', size, 1));
    const digitOf = (record: string): string =>
      bytes === 4
        ? op('i32.shr_u', op('i32.load', record), shift)
        : op(
            'i32.wrap_i64',
            op('i64.shr_u', op('i64.load', record), op('i64.extend_i32_u', shift)),
          );
    const visit = (record: string): void =>
      body(record, code.let(add(table, mul(op('i32.and', digitOf(record), mask), 4))));
    const whole = code.let(add(address, mul(op('i32.and', count, -4), 2 * bytes)));
    code.loop(address, whole, 8 * bytes, (first) => {
      for (let i = 0; i < 4; i++) visit(code.let(add(first, 2 * bytes * i)) as string);
    });
    code.loop(whole, add(address, mul(count, 2 * bytes)), 2 * bytes, visit);
  }
}
