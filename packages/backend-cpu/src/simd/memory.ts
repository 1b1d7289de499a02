import { valueTypes } from '@lazuli/codegen';
import { type DType, dtypeInfo, isInteger } from '@lazuli/core/backend';
import { add, type Code, type Expression, least, less, mul, op, sub } from '../wasm/code.ts';
import { primitives } from './primitives.ts';
import {
  constantVector,
  type Format,
  fullFormat,
  rangeOfWidth,
  type Simd,
  type Vector,
} from './vector.ts';

/** Where the lanes of a vector lie in memory. */
export interface Lanes {
  readonly dtype: DType;
  readonly address: Expression;
  /** Constant bytes past `address`, never negative. */
  readonly offset?: number;
  /** Bytes from each lane to the next. */
  readonly stride: Expression;
  /** How many lanes exist, when that may be fewer than all; at least one. */
  readonly valid?: Expression;
  /** One element that never changes, and so is read on entry to the kernel. */
  readonly constant?: boolean;
}

/** The format with lanes as wide as a dtype's elements. */
export function formatOf(dtype: DType): Format {
  const { bytes, kind } = dtypeInfo[dtype];
  const full = fullFormat(valueTypes[dtype]);
  const bits = 8 * bytes;
  return {
    ...full,
    bits,
    range: isInteger(dtype) ? rangeOfWidth(bits, kind === 'signed') : full.range,
  };
}

/** Neighbouring elements. */
export function packed(dtype: DType, address: Expression, offset = 0): Lanes {
  return { dtype, address, offset, stride: dtypeInfo[dtype].bytes };
}

/** A memory instruction, with its constant offset and its lane. */
function access(name: string, offset: number, lane?: number): string {
  return `v128.${name}${offset ? ` offset=${offset}` : ''}${lane === undefined ? '' : ` ${lane}`}`;
}

/** Gives each lane's address in turn. Stepping takes one register, where multiples take many. */
function addresses(code: Code, first: Expression, stride: Expression): () => Expression {
  let last: Expression | undefined;
  return () => {
    last = code.let(last === undefined ? first : add(last, stride));
    return last;
  };
}

/** Makes a vector of elements in their stored form, a register at a time. */
export function loaded(
  simd: Simd,
  from: Lanes,
  register: (i: number, bits: number) => string,
): Vector {
  const isBool = from.dtype === 'bool';
  const format = formatOf(isBool ? 'uint8' : from.dtype);
  const vector = simd.make(format, (i) => register(i, format.bits), from.stride === 0);
  return isBool ? primitives.ne(simd, [vector, constantVector('u32', 0)], 'bool') : vector;
}

/** Reads a lane at a time. Lanes that do not exist repeat the last one that does. */
export function gather(simd: Simd, from: Lanes): Vector {
  const { address, stride, valid } = from;
  const next = addresses(simd.code, address, stride);
  const addressOf = (lane: number): Expression =>
    valid && lane > 0 ? add(address, mul(least(lane, sub(valid, 1)), stride)) : next();
  return loadLanes(simd, from, addressOf);
}

/** Reads the element at each lane's index, an `i32` that counts from the address `base`. */
export function lookUp(simd: Simd, dtype: DType, base: Expression, index: Vector): Vector {
  const { bytes } = dtypeInfo[dtype];
  const registers = simd.registers(index, 32);
  const addressOf = (lane: number): Expression => {
    // Leaving a register is slow, so indices do it in pairs.
    const pair = op(`i64x2.extract_lane ${(lane >> 1) % 2}`, registers[lane >> 2]);
    const own = lane % 2 === 0 ? pair : op('i64.shr_u', pair, '(i64.const 32)');
    return add(base, mul(op('i32.wrap_i64', own), bytes));
  };
  const first = packed(dtype, addressOf(0));
  if (index.counts) return load(simd, { ...first, address: simd.code.let(first.address) });
  return index.uniform ? load(simd, { ...first, stride: 0 }) : loadLanes(simd, first, addressOf);
}

function loadLanes(simd: Simd, from: Lanes, addressOf: (lane: number) => Expression): Vector {
  const { offset = 0 } = from;
  return loaded(simd, from, (i, bits) => {
    const each = 128 / bits;
    let register = op(access(`load${bits}_splat`, offset), addressOf(i * each));
    for (let lane = 1; lane < each && i * each + lane < simd.lanes; lane++) {
      register = op(access(`load${bits}_lane`, offset, lane), addressOf(i * each + lane), register);
    }
    return register;
  });
}

/** Neighbouring elements are read past the valid lanes, which the heap's padding allows. */
export function load(simd: Simd, from: Lanes): Vector {
  const { dtype, address, offset = 0, stride } = from;
  if (stride === 0) {
    return loaded(simd, from, (_, bits) => {
      const splat = op(access(`load${bits}_splat`, offset), address);
      return from.constant ? simd.code.hoist('v128', splat) : splat;
    });
  }
  if (stride !== dtypeInfo[dtype].bytes) return gather(simd, from);
  return loaded(simd, from, (i, bits) => {
    const size = simd.lanes * bits;
    return op(access(size > 64 ? 'load' : `load${size}_zero`, offset + 16 * i), address);
  });
}

/** Writes the valid lanes and no others. */
export function store(simd: Simd, to: Lanes, value: Vector): void {
  const { code } = simd;
  const { dtype, address, offset = 0, stride, valid } = to;
  const format = formatOf(dtype);
  const { bits } = format;
  let { registers } = simd.reformat(value, format);
  if (dtype === 'bool') registers = registers.map((mask) => code.vector(op('i8x16.abs', mask)));
  const each = Math.min(128 / bits, simd.lanes);
  const storeLane = (lane: number, at: Expression): void => {
    const name = access(`store${bits}_lane`, offset, lane % each);
    code.emit(op(name, at, registers[Math.floor(lane / each)]));
  };
  const whole = (): void => {
    if (stride !== bits / 8) {
      const next = addresses(code, address, stride);
      for (let lane = 0; lane < simd.lanes; lane++) storeLane(lane, next());
      return;
    }
    const size = each * bits;
    for (const [i, register] of registers.entries()) {
      const at = offset + 16 * i;
      const name = size === 128 ? access('store', at) : access(`store${size}_lane`, at, 0);
      code.emit(op(name, address, register));
    }
  };
  const part = (count: Expression): void => {
    storeLane(0, address);
    for (let lane = 1; lane < simd.lanes - 1; lane++) {
      code.when(less(lane, count), () => storeLane(lane, add(address, mul(lane, stride))));
    }
  };
  if (valid === undefined) whole();
  else if (valid === 1) storeLane(0, address);
  else code.when(less(valid, simd.lanes), () => part(valid), whole);
}
