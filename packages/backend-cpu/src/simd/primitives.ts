import { isFloatType, isSignedType, isWideType, type Primitive, type Type } from '@lazuli/codegen';
import { op } from '../wasm/code.ts';
import { hasRelaxedSimd } from '../wasm/relaxed.ts';
import { bitcast, convert } from './convert.ts';
import {
  constantVector,
  contains,
  type Format,
  formatFor,
  fullFormat,
  integers,
  type Range,
  rangeOfWidth,
  type Simd,
  shapeOf,
  signOf,
  union,
  type Vector,
} from './vector.ts';

type Emitter = (simd: Simd, args: readonly Vector[], type: Type) => Vector;

const widest = (args: readonly Vector[]): number => Math.max(...args.map((arg) => arg.bits));

const maskFormat = (bits: number): Format => ({ ...fullFormat('bool'), bits });

/** The format in which the operands can be told apart. */
function common([a, b]: readonly Vector[], bits = 8): Format {
  if (a.type === 'bool') return maskFormat(widest([a, b]));
  return formatFor(a.type, union(a.range, b.range), Math.max(bits, widest([a, b])));
}

function direct(simd: Simd, format: Format, name: string, args: readonly Vector[]): Vector {
  const instruction = `${shapeOf(format.type, format.bits)}.${name}`;
  return simd.zip(format, args, (...registers) => op(instruction, ...registers));
}

const plain =
  (name: string): Emitter =>
  (simd, args, type) =>
    direct(simd, fullFormat(type), name, args);

/** An instruction that wraps, and so is right in any lanes that hold its result. */
const arithmetic =
  (name: string, bound: (...ranges: Range[]) => Range, narrowest = 8): Emitter =>
  (simd, args, type) => {
    const range = bound(...args.map((arg) => arg.range));
    const needed = Math.max(narrowest, widest(args));
    return {
      ...direct(simd, formatFor(type, range, needed), name, args),
      wrapped: (bits, signed) =>
        bits < needed
          ? undefined
          : direct(simd, { type, bits, range: rangeOfWidth(bits, signed) }, name, args),
    };
  };

function productRange(a: Range, b: Range): Range {
  const corners = a.flatMap((x) => b.map((y) => x * y));
  return [Math.min(...corners), Math.max(...corners)];
}

const bitwise =
  (name: string, bound: (ranges: Range[]) => number): Emitter =>
  (simd, args, type) => {
    const range: Range = [0, bound(args.map((arg) => arg.range))];
    const format = type === 'bool' ? common(args) : formatFor(type, range, widest(args));
    return simd.zip(format, args, (a, b) => op(`v128.${name}`, a, b));
  };

const greatestUnsigned = ([low, high]: Range): number => (low < 0 ? Infinity : high);
const boundOfAnd = (ranges: Range[]): number => Math.min(...ranges.map(greatestUnsigned));
const boundOfOr = (ranges: Range[]): number => {
  const high = Math.max(...ranges.map(greatestUnsigned));
  return high < 2 ** 32 ? 2 ** (32 - Math.clz32(high)) - 1 : Infinity;
};

const compare =
  (name: string): Emitter =>
  (simd, args) => {
    const { type, bits, range } = common(args);
    const ordered = !isFloatType(type) && (name === 'lt' || name === 'le');
    const fitsSigned = bits < 64 ? contains(rangeOfWidth(bits, true), range) : range[1] < 2 ** 32;
    const sign = fitsSigned ? 's' : signOf(range);
    if (ordered && sign === 'u' && bits === 64) {
      // 64-bit lanes compare only as signed numbers.
      const top = constantVector(type, 2n ** 63n);
      const flipped = args.map((arg) =>
        bitcast(simd, primitives.xor(simd, [arg, top], type), 'i64'),
      );
      return compare(name)(simd, flipped, 'bool');
    }
    const instruction = `${shapeOf(type, bits)}.${name}${ordered ? `_${sign}` : ''}`;
    return simd.zip(maskFormat(bits), args, (a, b) => op(instruction, a, b));
  };

const select: Emitter = (simd, args) => {
  const [mask, ...branches] = args;
  const format = common(branches, mask.bits);
  const name = hasRelaxedSimd() ? `${integers(format.bits)}.relaxed_laneselect` : 'v128.bitselect';
  return simd.zip(format, args, (condition, a, b) => op(name, a, b, condition));
};

const extreme =
  (name: 'min' | 'max'): Emitter =>
  (simd, args, type) => {
    const format = common(args);
    if (isFloatType(type)) return direct(simd, format, `p${name}`, args);
    if (format.bits < 64) return direct(simd, format, `${name}_${signOf(format.range)}`, args);
    const [a, b] = args;
    const takeA = primitives.lt(simd, name === 'min' ? [a, b] : [b, a], 'bool');
    return select(simd, [takeA, a, b], type);
  };

const scalarType = (type: Type): string => (isWideType(type) ? 'i64' : 'i32');

const shift =
  (direction: 'shl' | 'shr'): Emitter =>
  (simd, [x, count], type) => {
    const name = direction === 'shl' ? 'shl' : `shr_${signOf(x.range)}`;
    if (!count.uniform) {
      const extend = (by: string): string => (isWideType(type) ? op('i64.extend_i32_u', by) : by);
      const instruction = `${scalarType(type)}.${name}`;
      return simd.byLane(type, [x, count], (a, by) => op(instruction, a, extend(by)));
    }
    let format = fullFormat(type);
    const by =
      count.literal === undefined
        ? op('i32x4.extract_lane 0', simd.registers(count, 32)[0])
        : Number(count.literal);
    if (direction === 'shr' && type === 'i32' && (by === 16 || by === 24) && x.shifted?.by === by) {
      const wrapped = x.shifted.source.wrapped?.(32 - by, true);
      if (wrapped) return wrapped;
    }
    if (direction === 'shr' && typeof by === 'number' && by < x.bits) {
      const [low, high] = x.range.map((bound) => Math.floor(bound / 2 ** by));
      format = formatFor(type, [low, high], x.bits);
    } else if (direction === 'shr') {
      format = formatFor(type, union(x.range, [0, 0]), format.bits);
    }
    const result = simd.zip(format, [x], (a) => op(`${integers(format.bits)}.${name}`, a, by));
    return direction === 'shl' && typeof by === 'number'
      ? { ...result, shifted: { source: x, by } }
      : result;
  };

/** Never traps, since lanes that are masked off or past the end may hold anything. */
const divide: Emitter = (simd, args, type) => {
  if (isFloatType(type)) return plain('div')(simd, args, type);
  if (!isWideType(type)) {
    // A rounded quotient never reaches the next whole number while the operands are this small.
    const small = args.every((arg) => contains([-(2 ** 16), 2 ** 16], arg.range));
    const float = small ? 'f32' : 'f64';
    const floats = args.map((arg) => convert(simd, arg, float));
    const quotient = convert(simd, divide(simd, floats, float), small ? 'i32' : type);
    return bitcast(simd, quotient, type);
  }
  return simd.byLane(type, args, (a, b) => {
    const one = '(i64.const 1)';
    if (!isSignedType(type)) return op('i64.div_u', a, op('select', one, b, op('i64.eqz', b)));
    // Dividing by -1 is multiplying by it.
    const unsafe = op('i64.le_u', op('i64.add', b, one), one);
    const quotient = op('i64.div_s', a, op('select', one, b, unsafe));
    return op('select', op('i64.mul', a, b), quotient, unsafe);
  });
};

/** The SIMD form of each IR primitive. */
export const primitives: Readonly<Record<Primitive, Emitter>> = {
  add: arithmetic('add', (a, b) => [a[0] + b[0], a[1] + b[1]]),
  sub: arithmetic('sub', (a, b) => [a[0] - b[1], a[1] - b[0]]),
  mul: arithmetic('mul', productRange, 16),
  neg: arithmetic('neg', (a) => [-a[1], -a[0]]),
  div: divide,
  rem(simd, [a, b], type) {
    const whole = primitives.mul(simd, [divide(simd, [a, b], type), b], type);
    return primitives.sub(simd, [a, whole], type);
  },
  fma(simd, args, type) {
    if (hasRelaxedSimd()) return plain('relaxed_madd')(simd, args, type);
    return primitives.add(simd, [primitives.mul(simd, args.slice(0, 2), type), args[2]], type);
  },
  abs(simd, args, type) {
    return isFloatType(type) || isSignedType(type) ? plain('abs')(simd, args, type) : args[0];
  },
  min: extreme('min'),
  max: extreme('max'),
  sqrt: plain('sqrt'),
  floor: plain('floor'),
  ceil: plain('ceil'),
  trunc: plain('trunc'),
  rint: plain('nearest'),
  and(simd, args, type) {
    const [x, mask] = args;
    const bits = [8, 16].find((width) => mask.literal === 2 ** width - 1);
    return (bits && x.wrapped?.(bits, false)) || bitwise('and', boundOfAnd)(simd, args, type);
  },
  or: bitwise('or', boundOfOr),
  xor: bitwise('xor', boundOfOr),
  not(simd, args, type) {
    const format = type === 'bool' ? maskFormat(args[0].bits) : fullFormat(type);
    return simd.zip(format, args, (a) => op('v128.not', a));
  },
  shl: shift('shl'),
  shr: shift('shr'),
  clz: (simd, args, type) => simd.byLane(type, args, (lane) => op('i32.clz', lane)),
  popcount: (simd, args, type) => simd.byLane(type, args, (lane) => op('i32.popcnt', lane)),
  lt: compare('lt'),
  le: compare('le'),
  eq: compare('eq'),
  ne: compare('ne'),
  select,
  convert: (simd, [x], type) => convert(simd, x, type),
  bitcast: (simd, [x], type) => bitcast(simd, x, type),
  copy: (_, [x]) => x,
};
