import { constant, routine, type Value, variable, when } from '../ir/index.ts';
import { twoOverPi } from './constants.ts';
import { subtractMultiple } from './exp.ts';
import { bitsOf, type Format, flipSign, floatRoutine, rounder } from './format.ts';
import { constantPair, product, sum } from './pair.ts';

/** The upper word of the product of two unsigned words. */
const multiplyHigh = routine('multiply_high', (a, b) => {
  const half = a.type === 'u32' ? 16 : 32;
  const low = (x: Value): Value => x.and(2 ** half - 1);
  const [a0, a1, b0, b1] = [low(a), a.shr(half), low(b), b.shr(half)];
  const first = a1.mul(b0).add(a0.mul(b0).shr(half));
  const second = a0.mul(b1).add(low(first));
  return a1.mul(b1).add(first.shr(half)).add(second.shr(half));
});

/** Three words of 2 / pi, from `start` bits into a table that begins with a word of zeros. */
function tableWindow({ word, width, bias, fractionBits }: Format, start: Value): Value[] {
  const digits = width / 4;
  const table = '0'.repeat(digits) + twoOverPi;
  const entry = (i: number): Value =>
    constant(word, BigInt(`0x${table.slice(i * digits, (i + 1) * digits)}`));
  const index = start.shr(Math.log2(width));
  let words = [0, 1, 2, 3].map(entry);
  for (let i = 1; i * width <= bias - fractionBits + width - 2; i++) {
    const here = index.eq(i);
    words = words.map((other, j) => here.select(entry(i + j), other));
  }
  const left = start.and(width - 1);
  // Two shifts, as one by the whole width is not defined.
  const right = left.xor(width - 1);
  return [0, 1, 2].map((j) => words[j].shl(left).or(words[j + 1].shr(1).shr(right)));
}

/**
 * Payne and Hanek's reduction. Of 2 / pi, the bits before a window give whole turns and those
 * after it are too small to matter, so x times the window is the angle in fixed point.
 */
const reduceHuge = floatRoutine('reduce_angle', (format, x) => {
  const { type, width, fractionBits, bias } = format;
  const bits = bitsOf(x);
  const significand = bits.and(2 ** fractionBits - 1).or(2 ** fractionBits);
  const exponent = bits.shr(fractionBits).convert('u32');
  const [w0, w1, w2] = tableWindow(format, exponent.sub(bias + fractionBits + 2 - width));
  const carried = multiplyHigh(significand, w2);
  const lower = significand.mul(w1).add(carried);
  const uncarried = significand.mul(w0).add(multiplyHigh(significand, w1));
  const upper = lower.lt(carried).select(uncarried.add(1), uncarried);

  // The top two bits count quadrants. Past half of one, the angle is measured back from the next.
  const signed = upper.shl(2);
  const back = signed.shr(width - 1);
  const quadrant = upper.shr(width - 2).add(back);
  const mask = constant(format.word, 0).sub(back);
  const high = upper.xor(mask).and((1n << BigInt(width - 2)) - 1n);
  const spare = (1n << BigInt(width - fractionBits)) - 1n;
  const piece = (word: Value, shift: number): Value => word.convert(type).mul(2 ** -shift);
  const fraction = sum(
    piece(high.and(~spare), width - 2),
    piece(high.and(spare), width - 2),
    piece(lower.xor(mask), 2 * width - 2),
  );
  const [head, tail] = product(fraction, constantPair(format, format.constants.halfPi));
  return [x.lt(Infinity).select(flipSign(head.add(tail), signed), NaN), quadrant];
});

/**
 * Writes x >= 0 as `quadrant * pi / 2 + angle`, with |angle| at most about pi / 4. Only the low two
 * bits of the quadrant count. With `careful`, three more operations halve the angle's error.
 */
export function reduceAngle(
  format: Format,
  x: Value,
  careful: boolean,
): { angle: Value; quadrant: Value } {
  const steps = format.constants.halfPiSteps;
  const magic = rounder(format, 0);
  const rounded = x.fma(2 / Math.PI, magic);
  const k = rounded.sub(magic);
  const [second, last] = steps.slice(-2);
  const exact = subtractMultiple(x, k, steps.slice(0, -2));
  const near = k.fma(-second, exact);
  const angle = variable(
    careful
      ? near.add(subtractMultiple(exact.sub(near), k, [second, last]))
      : subtractMultiple(near, k, [last]),
  );
  const quadrant = variable(bitsOf(rounded));
  // Up to here k fits in the bits that the steps leave free.
  when(x.gt(1.5 * 2 ** (format.type === 'f32' ? 12 : 20)), () => {
    const reduced = reduceHuge(x);
    angle.set(reduced[0]);
    quadrant.set(reduced[1]);
  });
  return { angle, quadrant };
}
