import { constant, valueTypes, variable } from '@lazuli/codegen';
import * as lz from '@lazuli/core';
import { describe, expect } from 'vitest';
import { mismatches } from './kernels.ts';
import { test } from './open.ts';
import { floatPairs, integerPairs } from './samples.ts';

const check = async (dtype, inputs, cases) =>
  expect(await mismatches(lz.defaultDevice().backend, dtype, inputs, cases)).toEqual([]);

function rint(x) {
  const rounded = Math.abs(x % 1) === 0.5 ? 2 * Math.round(x / 2) : Math.round(x);
  return rounded === 0 ? 0 * x : rounded;
}

const comparisons = {
  lt: ['bool', (a, b) => a.lt(b), (a, b) => a < b],
  le: ['bool', (a, b) => a.le(b), (a, b) => a <= b],
  eq: ['bool', (a, b) => a.eq(b), (a, b) => a === b],
  ne: ['bool', (a, b) => a.ne(b), (a, b) => a !== b],
};

/** Rounds once, which `Math.fround(Number(x))` does not. */
function toFloat32(x) {
  const size = x < 0n ? -x : x;
  const odd = size >= 2n ** 53n && size % 2048n !== 0n ? (size - (size % 2048n)) | 2048n : size;
  return Math.fround(Number(x < 0n ? -odd : odd));
}

for (const dtype of ['float32', 'float64']) {
  describe(`${dtype}`, () => {
    const inputs = floatPairs(dtype);
    const type = valueTypes[dtype];
    // The hardware's own float32 operations may flush subnormals.
    const flushes = (x) => dtype === 'float32' && x !== 0 && Math.abs(x) < 2 ** -126;
    const native = (build, expected) => [
      dtype,
      build,
      (...args) => ([...args, expected(...args)].some(flushes) ? undefined : expected(...args)),
    ];

    test('arithmetic is correctly rounded', () =>
      check(dtype, inputs, {
        add: native(
          (a, b) => a.add(b),
          (a, b) => a + b,
        ),
        sub: native(
          (a, b) => a.sub(b),
          (a, b) => a - b,
        ),
        mul: native(
          (a, b) => a.mul(b),
          (a, b) => a * b,
        ),
        div: [dtype, (a, b) => a.div(b), (a, b) => a / b],
        sqrt: [dtype, (a) => a.sqrt(), Math.sqrt],
        neg: [dtype, (a) => a.neg(), (a) => -a],
        abs: [dtype, (a) => a.abs(), Math.abs],
      }));

    test('nothing is simplified away', () =>
      check(dtype, inputs, {
        plusZero: native(
          (a) => a.add(0),
          (a) => a + 0,
        ),
        timesZero: native(
          (a) => a.mul(0),
          (a) => a * 0,
        ),
        minusItself: native(
          (a) => a.sub(a),
          (a) => a - a,
        ),
        isNaN: ['bool', (a) => a.ne(a), (a) => Number.isNaN(a)],
        overflow: [dtype, () => constant(type, 2 ** 127).mul(4), () => 2 ** 129],
        overZero: [dtype, () => constant(type, -1).div(0), () => -Infinity],
        largest: [dtype, () => constant(type, 2 ** 128 - 2 ** 104), () => 2 ** 128 - 2 ** 104],
        special: [
          dtype,
          (a) => a.lt(1).select(constant(type, -0), Number.NaN),
          (a) => (a < 1 ? -0 : Number.NaN),
        ],
      }));

    test('comparisons follow IEEE 754', () => {
      const ordered = (pick) => (a, b) => (a < b || a > b ? pick(a, b) : undefined);
      return check(dtype, inputs, {
        ...comparisons,
        min: native((a, b) => a.min(b), ordered(Math.min)),
        max: native((a, b) => a.max(b), ordered(Math.max)),
      });
    });

    test('rounding to whole numbers keeps the sign of zero', () =>
      check(dtype, inputs, {
        floor: native((a) => a.floor(), Math.floor),
        ceil: native((a) => a.ceil(), Math.ceil),
        trunc: native((a) => a.trunc(), Math.trunc),
        rint: native((a) => a.rint(), rint),
      }));

    test('conversions round or truncate', () => {
      const to = (target, least, end, whole) => [
        target,
        (a) => a.convert(valueTypes[target]),
        (a) => (Math.trunc(a) >= least && a < end ? whole(Math.trunc(a)) : undefined),
      ];
      const other = dtype === 'float32' ? 'float64' : 'float32';
      return check(dtype, inputs, {
        float: [other, (a) => a.convert(valueTypes[other]), (a) => a],
        int32: to('int32', -(2 ** 31), 2 ** 31, Number),
        uint32: to('uint32', 0, 2 ** 32, Number),
        int64: to('int64', -(2 ** 63), 2 ** 63, BigInt),
        uint64: to('uint64', 0, 2 ** 64, BigInt),
      });
    });
  });
}

for (const [dtype, Integers] of [
  ['int64', BigInt64Array],
  ['uint64', BigUint64Array],
]) {
  describe(`${dtype}`, () => {
    const inputs = integerPairs(Integers);
    const same = (build, expected) => [dtype, build, expected];

    test('arithmetic wraps', () =>
      check(dtype, inputs, {
        add: same(
          (a, b) => a.add(b),
          (a, b) => a + b,
        ),
        sub: same(
          (a, b) => a.sub(b),
          (a, b) => a - b,
        ),
        mul: same(
          (a, b) => a.mul(b),
          (a, b) => a * b,
        ),
        div: same(
          (a, b) => a.div(b.eq(0).select(1, b)),
          (a, b) => a / (b || 1n),
        ),
        rem: same(
          (a, b) => a.rem(b.eq(0).select(1, b)),
          (a, b) => a % (b || 1n),
        ),
        neg: same(
          (a) => a.neg(),
          (a) => -a,
        ),
        abs: same(
          (a) => a.abs(),
          (a) => (a < 0n ? -a : a),
        ),
        min: same(
          (a, b) => a.min(b),
          (a, b) => (a - b < 0n ? a : b),
        ),
        max: same(
          (a, b) => a.max(b),
          (a, b) => (a - b < 0n ? b : a),
        ),
        ...comparisons,
      }));

    test('bits move between the words', () => {
      const count = (b) => b.convert('u32').and(63);
      const fixed = [0, 1, 31, 32, 33, 63].flatMap((by) => [
        [
          `shl ${by}`,
          same(
            (a) => a.shl(by),
            (a) => a << BigInt(by),
          ),
        ],
        [
          `shr ${by}`,
          same(
            (a) => a.shr(by),
            (a) => a >> BigInt(by),
          ),
        ],
      ]);
      return check(dtype, inputs, {
        ...Object.fromEntries(fixed),
        shl: same(
          (a, b) => a.shl(count(b)),
          (a, b) => a << (b & 63n),
        ),
        shr: same(
          (a, b) => a.shr(count(b)),
          (a, b) => a >> (b & 63n),
        ),
        logic: same(
          (a, b) => a.and(b).xor(a.not().or(5)),
          (a, b) => (a & b) ^ (~a | 5n),
        ),
      });
    });

    test('conversions round once', () =>
      check(dtype, inputs, {
        float64: ['float64', (a) => a.convert('f64'), Number],
        float32: ['float32', (a) => a.convert('f32'), toFloat32],
        ...Object.fromEntries(
          [
            ['i32', BigInt.asIntN],
            ['u32', BigInt.asUintN],
          ].flatMap(([type, wrap]) =>
            ['float32', 'float64', dtype].map((to) => [
              `${type} to ${to}`,
              [
                to,
                (a) => a.convert(type).convert(valueTypes[to]),
                (a) => (to === dtype ? wrap(32, a) : Number(wrap(32, a))),
              ],
            ]),
          ),
        ),
      }));

    test('a value read from a variable does not follow it', () =>
      check(dtype, inputs, {
        swap: same(
          (a, b) => {
            const held = variable(a);
            const before = held.bitcast('f64').bitcast(a.type).shl(0);
            held.set(b);
            return before.sub(held);
          },
          (a, b) => a - b,
        ),
      }));
  });
}

test('float32 math functions keep subnormals', async () => {
  const values = Float32Array.of(2 ** -149, -(2 ** -130), 1e-38, -95, -103);
  const x = lz.array(values);
  const names = ['asin', 'atan', 'sin', 'sinh', 'tan', 'tanh'];
  const results = [...names, 'log', 'exp'].map((name) => lz[name](x));
  lz.evaluate(results);
  const [exp, log, ...odd] = await Promise.all(results.reverse().map((result) => result.data()));
  for (const result of odd) expect(result.subarray(0, 3)).toEqual(values.subarray(0, 3));
  expect(log[0]).toBeCloseTo(Math.log(values[0]), 4);
  expect(exp.subarray(3)).toEqual(values.subarray(3).map(Math.exp));
});
