import { isFloatType, isSignedType, isWideType, type Type } from '@lazuli/codegen';
import { op } from '../wasm/code.ts';
import { hasRelaxedSimd } from '../wasm/relaxed.ts';
import {
  contains,
  fullFormat,
  rangeOfWidth,
  type Simd,
  shuffle,
  signOf,
  type Vector,
} from './vector.ts';

/** Applies an instruction that turns the low two 32-bit lanes into two 64-bit ones. */
function widen(simd: Simd, x: Vector, name: string): Vector {
  const registers = simd.registers(x, 32);
  const half = (i: number): string =>
    i % 2 === 0 || x.uniform ? registers[i >> 1] : shuffle([2, 3, 2, 3], registers[i >> 1]);
  return simd.make(fullFormat('f64'), (i) => op(name, half(i)), x.uniform);
}

/** Applies an instruction that turns two 64-bit lanes into the low two 32-bit ones. */
function narrow(simd: Simd, x: Vector, type: Type, name: string): Vector {
  const halves = simd.registers(x, 64).map((register) => op(name, register));
  const join = (i: number): string => shuffle([0, 1, 4, 5], halves[2 * i], halves[2 * i + 1]);
  return simd.make(fullFormat(type), join, x.uniform);
}

function integerToInteger(simd: Simd, x: Vector, type: Type): Vector {
  const full = fullFormat(type);
  if (contains(full.range, x.range) && x.bits <= full.bits) {
    return { ...x, type, wrapped: undefined };
  }
  return { ...full, registers: simd.registers(x, full.bits), uniform: x.uniform };
}

function integerToFloat(simd: Simd, x: Vector, type: Type): Vector {
  // x86 converts only signed lanes in one instruction.
  const sign = contains(rangeOfWidth(32, true), x.range) ? 's' : signOf(x.range);
  if (!contains(rangeOfWidth(32, sign === 's'), x.range)) {
    return simd.byLane(type, [x], (lane) => op(`${type}.convert_i64_${sign}`, lane));
  }
  if (type === 'f64') return widen(simd, x, `f64x2.convert_low_i32x4_${sign}`);
  return simd.zip(fullFormat(type), [x], (a) => op(`f32x4.convert_i32x4_${sign}`, a));
}

function floatToInteger(simd: Simd, x: Vector, type: Type): Vector {
  const sign = isSignedType(type) ? 's' : 'u';
  if (isWideType(type)) {
    return simd.byLane(type, [x], (lane) => op(`i64.trunc_sat_${x.type}_${sign}`, lane));
  }
  // Out of range any value will do, and the relaxed form is one instruction on x86, not eight.
  const name = sign === 's' && hasRelaxedSimd() ? 'i32x4.relaxed_trunc' : 'i32x4.trunc_sat';
  if (x.type === 'f64') return narrow(simd, x, type, `${name}_f64x2_${sign}_zero`);
  return simd.zip(fullFormat(type), [x], (a) => op(`${name}_f32x4_${sign}`, a));
}

export function convert(simd: Simd, x: Vector, type: Type): Vector {
  if (x.type === type) return x;
  if (!isFloatType(x.type)) {
    return (isFloatType(type) ? integerToFloat : integerToInteger)(simd, x, type);
  }
  if (type === 'f64') return widen(simd, x, 'f64x2.promote_low_f32x4');
  if (type === 'f32') return narrow(simd, x, type, 'f32x4.demote_f64x2_zero');
  return floatToInteger(simd, x, type);
}

export function bitcast(simd: Simd, x: Vector, type: Type): Vector {
  const full = fullFormat(type);
  return { ...full, registers: simd.registers(x, full.bits), uniform: x.uniform };
}
