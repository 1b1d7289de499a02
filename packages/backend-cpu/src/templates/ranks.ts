// Finds the elements at a few ranks of long rows, without sorting. Each pass keeps the elements whose
// keys start as a wanted key does, and counts the values of their next digit, which settles that one.
import { func, orderKey, valueTypes } from '@lazuli/codegen';
import { type DType, dtypeInfo, type Plan, type Problem, type Profile } from '@lazuli/core/backend';
import type { Block } from '../runtime/heap.ts';
import type { Job, Machine } from '../runtime/machine.ts';
import { load, packed } from '../simd/memory.ts';
import { primitives } from '../simd/primitives.ts';
import { constantVector, fullFormat, integers, Simd, type Vector } from '../simd/vector.ts';
import { vectorise } from '../simd/vectorise.ts';
import { add, type Expression, least, less, mul, op, sub } from '../wasm/code.ts';
import { axesBetween } from './frame.ts';
import type { Records } from './radix.ts';
import { type Arguments, Routine } from './routine.ts';

const BITS = 11;
const LANES = 8;
/** A count for each digit, then one for each lane's keys that are not wanted. */
const TABLE_BYTES = 4 * (2 ** BITS + LANES);
/** Elements that one unit of work takes. They stay in the cache from one rank to the next. */
const PIECE = 2 ** 16;
/** The known digits of a wanted key, then its rank among the keys that start with them. */
const STATE_BYTES = 16;

/** In the order of a plan's. `kept` has each piece's remaining elements, and `sizes` their number. */
const buffers = { source: 0, result: 1, states: 2, tables: 3, kept: 4, sizes: 5 };
const words = ['offset', 'resultOffset', 'length', 'pieces', 'ranks', 'pass', 'shift'] as const;
type Name = keyof typeof buffers | (typeof words)[number];
const names = [...Object.keys(buffers), ...words] as Name[];

/** Past these bounds a sort is faster. */
export const selects = ({ dims: [, length], ranks }: Problem): boolean =>
  ranks !== undefined && ranks.length <= 7 && length >= 4096 * ranks.length;

/** Some neighbouring elements. */
interface Batch {
  readonly address: Expression;
  readonly values: Vector;
  /** For the keys that start with `prefix`: a mask of them, and their next digit of some `bits`. */
  match(prefix: string, bits: number): readonly [mask: Vector, digits: Vector];
}

/** One row's search. The wanted ranks, which rise, are its list of arguments. */
class Search {
  private readonly bytes: number;
  private readonly type: 'i32' | 'i64';
  private readonly simd: Simd;

  constructor(
    private readonly args: Arguments<Name>,
    private readonly dtype: DType,
    private readonly row: Expression,
  ) {
    this.bytes = dtypeInfo[dtype].bytes;
    this.type = this.bytes === 8 ? 'i64' : 'i32';
    this.simd = new Simd(args.code, LANES);
  }

  /** Drops the elements of a piece that cannot be wanted. The rest stay in order. */
  keep(piece: Expression): void {
    const { simd, bytes } = this;
    const { code, word, workspace: orders } = this.args;
    // For each choice of a register's words, the bytes that bring them to its start.
    for (const chosen of axesBetween(0, 16)) {
      const taken = axesBetween(0, 16).filter((byte) => (chosen >> (byte >> 2)) & 1);
      const order = axesBetween(0, 16).map((i) => taken[i] ?? 0);
      code.emit(
        op('v128.store', add(orders, 16 * chosen), op('v128.const i8x16', order.join(' '))),
      );
    }
    const { address } = this.elementsOf(piece, 1);
    const next = code.variable('i32', address);
    this.eachBatch(this.elementsOf(piece, less(1, word('pass'))), ({ values, match }) => {
      const wanted = simd.slot(fullFormat('bool'), constantVector('bool', false));
      this.eachOwner((_, prefix) =>
        wanted.write(primitives.or(simd, [wanted.read(), match(prefix, BITS)[0]], 'bool')),
      );
      for (const [i, mask] of simd.registers(wanted.read(), 8 * bytes).entries()) {
        const chosen = code.let(op('i32x4.bitmask', mask));
        const order = op('v128.load', add(orders, mul(chosen, 16)));
        code.emit(op('v128.store', next.get, op('i8x16.swizzle', values.registers[i], order)));
        next.set(add(next.get, mul(op('i32.popcnt', chosen), 4)));
      }
    });
    code.emit(op('i32.store', this.sizeOf(piece), op('i32.div_u', sub(next.get, address), bytes)));
  }

  count(piece: Expression): void {
    const { simd } = this;
    const { code, word } = this.args;
    this.eachOwner((owner, prefix) => {
      const table = this.tableOf(owner, piece);
      code.loop(0, TABLE_BYTES, 16, (i) =>
        code.emit(op('v128.store', add(table, i), '(v128.const i64x2 0 0)')),
      );
      this.eachBatch(this.elementsOf(piece, word('pass')), ({ match }) => {
        const unwanted = primitives.add(
          simd,
          [simd.iota(), constantVector('i32', 2 ** BITS)],
          'i32',
        );
        const digits = primitives.select(simd, [...match(prefix, BITS), unwanted], 'i32');
        for (const digit of this.lanesOf(digits)) {
          const entry = code.let(add(table, mul(digit, 4)));
          code.emit(op('i32.store', entry, add(op('i32.load', entry), 1)));
        }
      });
    });
  }

  /** Settles one more digit of each wanted key. After the last, it copies out the element. */
  narrow(): void {
    const { args, type, bytes } = this;
    const { code, word, workspace: totals } = args;
    this.eachRank((rank, prefix, owner, state) => {
      code.loop(0, word('pieces'), 1, (piece) => {
        const table = this.tableOf(owner, piece);
        const continues = code.vector(op('i32x4.splat', op('select', -1, 0, piece)));
        code.loop(0, TABLE_BYTES, 16, (i) => {
          const before = op('v128.and', op('v128.load', add(totals, i)), continues);
          const sum = op('i32x4.add', before, op('v128.load', add(table, i)));
          code.emit(op('v128.store', add(totals, i), sum));
        });
      });
      const stored = op('i32.load offset=8', state);
      const left = code.variable('i32', op('select', stored, args.item(rank), word('pass')));
      /** The first of some counts that takes in the wanted element. */
      const skip = (addressOf: (i: string) => Expression): string => {
        const i = code.variable('i32', 0);
        const count = (): string => op('i32.load', addressOf(i.get));
        code.loopWhile(
          () => op('i32.le_u', count(), left.get),
          () => {
            left.set(sub(left.get, count()));
            i.set(add(i.get, 1));
          },
        );
        return i.get;
      };
      const digit = skip((i) => add(totals, mul(i, 4)));
      const wide = (value: string): string => (bytes === 8 ? op('i64.extend_i32_u', value) : value);
      const key = op(`${type}.or`, prefix, op(`${type}.shl`, wide(digit), wide(word('shift'))));
      code.emit(op(`${type}.store`, state, key));
      code.emit(op('i32.store offset=8', state, left.get));
      // Equal keys may stand for different bits, as 0 and -0 do, so take what a stable sort would.
      code.when(op('i32.eqz', word('shift')), () => {
        const piece = skip((i) => add(this.tableOf(owner, i), mul(digit, 4)));
        const found = code.variable('i32', 0);
        this.eachBatch(this.elementsOf(piece, 1), ({ address, match }) => {
          for (const [i, mask] of this.lanesOf(match(key, 0)[0]).entries()) {
            found.set(
              op('select', found.get, add(address, i * bytes), op('i32.shr_u', left.get, 31)),
            );
            left.set(add(left.get, mask));
          }
        });
        const to = this.addressOf('result', add(word('resultOffset'), args.item(rank)));
        code.emit(op(`${type}.store`, to, op(`${type}.load`, found.get)));
      });
    });
  }

  /** Ranks whose keys start alike share the counts of the first of them, their `owner`. */
  private eachRank(
    body: (rank: string, prefix: string, owner: string, state: Expression) => void,
  ): void {
    const { type } = this;
    const { code, word, buffer } = this.args;
    const nothing = `(${type}.const 0)`;
    const [prefix, owner] = [code.variable(type, nothing), code.variable('i32', 0)];
    code.loop(0, word('ranks'), 1, (rank) => {
      const state = code.let(add(buffer('states'), mul(this.slotOf(rank), STATE_BYTES)));
      const own = code.variable(
        type,
        op('select', op(`${type}.load`, state), nothing, word('pass')),
      );
      owner.set(op('select', owner.get, rank, op(`${type}.eq`, own.get, prefix.get)));
      prefix.set(own.get);
      body(rank, prefix.get, owner.get, state);
    });
  }

  private eachOwner(body: (owner: string, prefix: string) => void): void {
    this.eachRank((rank, prefix, owner) =>
      this.args.code.when(op('i32.eq', rank, owner), () => body(owner, prefix)),
    );
  }

  private eachBatch({ address: first, count }: Records, body: (batch: Batch) => void): void {
    const { simd } = this;
    const { code, word } = this.args;
    const stored = this.bytes === 8 ? 'uint64' : 'uint32';
    const format = fullFormat(valueTypes[stored]);
    const shape = integers(format.bits);
    const keyOf = func('key', [format.type, 'u32'], (bits, flip) => [
      orderKey(this.dtype, bits, flip),
    ]);
    code.loop(0, count, LANES, (i) => {
      const address = code.let(add(first, mul(i, this.bytes)));
      const values = load(simd, packed(stored, address));
      const keys = vectorise(simd, keyOf, [values, constantVector('u32', 0)]);
      const valid = simd.make(fullFormat('i32'), () => op('i32x4.splat', sub(count, i)), true);
      const exists = primitives.lt(simd, [simd.iota(), valid], 'bool');
      const match: Batch['match'] = (prefix, bits) => {
        const difference = simd.zip(format, keys, (key) =>
          op(`${shape}.shr_u`, op('v128.xor', key, op(`${shape}.splat`, prefix)), word('shift')),
        );
        const split = func('split', [format.type, 'bool'], (rest, isReal) => [
          rest.shr(bits).eq(0).and(isReal),
          rest.convert('i32').and(2 ** bits - 1),
        ]);
        const [mask, digits] = vectorise(simd, split, [difference, exists]);
        return [mask, digits];
      };
      body({ address, values, match });
    });
  }

  private lanesOf(vector: Vector): string[] {
    const registers = this.simd.registers(vector, 32);
    return axesBetween(0, LANES).map((i) => op(`i32x4.extract_lane ${i % 4}`, registers[i >> 2]));
  }

  /** A piece's elements: all of them, or those that were kept. */
  private elementsOf(piece: Expression, wereKept: Expression): Records {
    const { code, word } = this.args;
    const start = code.let(mul(piece, PIECE));
    // Each row of kept elements has room for the lanes past its end.
    const kept = this.addressOf('kept', add(start, mul(this.row, LANES)));
    const source = this.addressOf('source', add(start, word('offset')));
    const all = least(PIECE, sub(word('length'), start));
    return {
      address: code.let(op('select', kept, source, wereKept)),
      count: code.let(op('select', op('i32.load', this.sizeOf(piece)), all, wereKept)),
    };
  }

  private addressOf(name: Name, position: Expression): Expression {
    const { word, buffer } = this.args;
    return add(buffer(name), mul(add(mul(this.row, word('length')), position), this.bytes));
  }

  private sizeOf(piece: Expression): Expression {
    const { word, buffer } = this.args;
    return add(buffer('sizes'), mul(add(mul(this.row, word('pieces')), piece), 4));
  }

  private slotOf(rank: Expression): Expression {
    return add(mul(this.row, this.args.word('ranks')), rank);
  }

  private tableOf(rank: Expression, piece: Expression): Expression {
    const { code, word, buffer } = this.args;
    const table = add(mul(this.slotOf(rank), word('pieces')), piece);
    return code.let(add(buffer('tables'), mul(table, TABLE_BYTES)));
  }
}

/** Plans a sort that `selects`, under the name and profile of the sort that it stands for. */
export function prepareRanks(
  machine: Machine,
  dtype: DType,
): (name: string, profile: Profile, problem: Problem) => Plan<Block> {
  const { bytes } = dtypeInfo[dtype];
  const bound = Object.keys(buffers).length;
  const counting = new Routine(machine, bound, names, (args, unit) => {
    const { code, word } = args;
    const row = code.let(op('i32.div_u', unit, word('pieces')));
    const piece = code.let(sub(unit, mul(row, word('pieces'))));
    const search = new Search(args, dtype, row);
    code.when(word('pass'), () => search.keep(piece));
    search.count(piece);
  });
  const narrowing = new Routine(machine, bound, names, (args, row) =>
    new Search(args, dtype, row).narrow(),
  );
  return (name, profile, { dims: [rows, length], offsets: [offset, resultOffset], ranks = [] }) => {
    const pieces = Math.ceil(length / PIECE);
    const slots = rows * ranks.length;
    const launches: Job[] = axesBetween(0, Math.ceil((8 * bytes) / BITS)).flatMap((pass) => {
      const shift = Math.max(8 * bytes - BITS * (pass + 1), 0);
      const own = { offset, resultOffset, length, pieces, ranks: ranks.length, pass, shift };
      const values = { ...buffers, ...own };
      return [
        counting.job(name, profile, values, rows * pieces, 4 * rows * length, ranks),
        narrowing.job(name, profile, values, rows, slots * (pieces + 4) * 1000, ranks),
      ];
    });
    const [tables, kept] = [slots * pieces * TABLE_BYTES, rows * (length + LANES) * bytes];
    return { scratch: [slots * STATE_BYTES, tables, kept, 4 * rows * pieces], launches };
  };
}
