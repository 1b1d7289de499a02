// What a sorting network sorts in place of a row's elements.
import { func, orderKey } from '@lazuli/codegen';
import { type DType, dtypeInfo, isFloat } from '@lazuli/core/backend';
import { load, packed } from '../simd/memory.ts';
import { constantVector, fullFormat, interleave, Simd, shuffle } from '../simd/vector.ts';
import { vectorise } from '../simd/vectorise.ts';
import { add, type Code, type Expression, least, mul, op, sub } from '../wasm/code.ts';
import type { Order, Quads } from './network.ts';

/** A row's addresses. `length` and `flip` are the same for all rows. */
export interface Row {
  readonly source: Expression;
  readonly result: Expression;
  readonly length: string;
  readonly flip: string;
}

export interface Words extends Order, Quads {
  /** Runs once the row has been written. */
  finish?(): void;
}

const POSITION_BITS = 20;

const floatOrder =
  (shape: string): Order['exchange'] =>
  (a, b) => [op(`${shape}.pmin`, a, b), op(`${shape}.pmax`, a, b)];

/** Reads and writes four elements from a position, which may lie past the row's end. */
function accessOf(simd: Simd, { source, result, length }: Row) {
  const { code } = simd;
  const splat = (value: Expression): string => op('i32x4.splat', value);
  // A row in registers has constant positions, and so the same masks as the next.
  const at = (position: Expression, value: string): string =>
    typeof position === 'number' ? code.hoist('v128', value) : code.vector(value);
  return {
    splat: (value: Expression): string => code.hoist('v128', splat(value)),
    read(dtype: DType, position: Expression) {
      const positions = at(position, op('i32x4.add', splat(position), simd.iota().registers[0]));
      const past = at(position, op('i32x4.ge_s', positions, code.hoist('v128', splat(length))));
      const first = typeof position === 'number' ? position : least(position, length);
      const values = load(simd, packed(dtype, add(source, mul(first, dtypeInfo[dtype].bytes))));
      return { values, positions, past };
    },
    write(bytes: number, position: Expression, registers: readonly string[]): void {
      const address = code.let(add(result, mul(position, bytes)));
      for (const [i, register] of registers.entries()) {
        code.emit(op(`v128.store offset=${16 * i}`, address, register));
      }
    },
  };
}

/** A 32-bit key above its position, as the digits of a float64. No two are equal. */
export function positionWords(code: Code, dtype: DType, row: Row): Words {
  const simd = new Simd(code, 4);
  const access = accessOf(simd, row);
  const keyOf = func('key', ['u32', 'u32'], (bits, flip) => [orderKey(dtype, bits, flip)]);
  const flips = { ...fullFormat('u32'), registers: [access.splat(row.flip)], uniform: true };
  const constant = (value: number): string => simd.registers(constantVector('u32', value), 32)[0];
  return {
    bytes: 8,
    exchange: floatOrder('f64x2'),
    read(position) {
      const { values, positions, past } = access.read('uint32', position);
      const [own] = simd.registers(vectorise(simd, keyOf, [values, flips])[0], 32);
      const key = code.vector(op('v128.or', own, past));
      const low = op('v128.or', op('i32x4.shl', key, POSITION_BITS), positions);
      const high = op('v128.or', op('i32x4.shr_u', key, 32 - POSITION_BITS), constant(2 ** 30));
      return interleave(code, [code.vector(low), code.vector(high)], 4);
    },
    write(position, [a, b]) {
      const positions = op(
        'v128.and',
        shuffle([0, 2, 4, 6], a, b),
        constant(2 ** POSITION_BITS - 1),
      );
      access.write(4, position, [code.vector(positions)]);
    },
  };
}

/** The elements themselves, negated for a falling order. A NaN stands in as infinity. */
export function valueWords(code: Code, dtype: DType, row: Row): Words {
  const simd = new Simd(code, 4);
  const access = accessOf(simd, row);
  const { bytes, kind } = dtypeInfo[dtype];
  const bits = 8 * bytes;
  const [float, integer] = ['f', 'i'].map((letter) => `${letter}${bits}x${16 / bytes}`);
  const constant = (type: 'i' | 'f', value: number | bigint): string =>
    simd.registers(constantVector(`${type}${bits as 32 | 64}`, value), bits)[0];
  const sign = constant('f', -0);
  const flips = access.splat(row.flip);
  const masks = { float: op('v128.and', flips, sign), unsigned: op('v128.xor', flips, sign) };
  const mask = kind === 'float' || kind === 'unsigned' ? code.hoist('v128', masks[kind]) : flips;
  const greatest = isFloat(dtype)
    ? constant('f', Infinity)
    : constant('i', 2n ** BigInt(bits - 1) - 1n);
  const exchange: Order['exchange'] = isFloat(dtype)
    ? floatOrder(float)
    : (a, b) => {
        if (bytes === 4) return [op('i32x4.min_s', a, b), op('i32x4.max_s', a, b)];
        const swap = code.vector(op('v128.and', op('v128.xor', a, b), op('i64x2.gt_s', a, b)));
        return [op('v128.xor', a, swap), op('v128.xor', b, swap)];
      };
  /** Whether the row may hold a NaN or a -0. */
  const tied = code.variable('v128', constant('f', 0));
  return {
    bytes,
    exchange,
    read(position) {
      const { values, past } = access.read(dtype, position);
      const pasts = simd.registers(
        { ...fullFormat('bool'), registers: [past], uniform: false },
        bits,
      );
      return values.registers.map((value, i) => {
        const key = op('v128.xor', value, mask);
        if (!isFloat(dtype)) return code.vector(op('v128.bitselect', greatest, key, pasts[i]));
        const odd = op(
          'v128.or',
          op(`${float}.ne`, value, value),
          op(`${integer}.eq`, value, sign),
        );
        tied.set(op('v128.or', tied.get, op('v128.andnot', odd, pasts[i])));
        // All ones is a NaN too, and `pmin` keeps its first operand against one.
        return code.vector(op(`${float}.pmin`, greatest, op('v128.or', key, pasts[i])));
      });
    },
    write(position, registers) {
      const values = registers.map((key) => code.vector(op('v128.xor', key, mask)));
      access.write(bytes, position, values);
    },
    finish() {
      if (isFloat(dtype))
        code.when(op('v128.any_true', tied.get), () => restoreTies(code, bytes, row));
    },
  };
}

/** Zeros, and NaNs, are equal but can be told apart. Copies each to its place in a stable order. */
function restoreTies(code: Code, bytes: number, { source, result, length }: Row): void {
  const [float, integer] = ['f', 'i'].map((letter) => `${letter}${8 * bytes}`);
  const isZero = (at: Expression): string =>
    op(`${float}.eq`, op(`${float}.load`, at), `(${float}.const 0)`);
  const size = code.let(mul(length, bytes));
  const [zeros, nans] = [0, 1].map(() => code.variable('i32', add(result, size)));
  code.loop(0, size, bytes, (i) => {
    const at = code.let(add(result, i));
    zeros.set(op('select', add(at, bytes), zeros.get, isZero(at)));
  });
  code.loop(0, size, bytes, (i) => {
    const at = code.let(sub(add(source, size), add(i, bytes)));
    const value = op(`${float}.load`, at);
    for (const [end, belongs] of [
      [zeros, isZero(at)],
      [nans, op(`${float}.ne`, value, value)],
    ] as const) {
      code.when(belongs, () => {
        end.set(sub(end.get, bytes));
        code.emit(op(`${integer}.store`, end.get, op(`${integer}.load`, at)));
      });
    }
  });
}
