// 64-bit integer arithmetic on pairs of `u32`, low word first. Operations of a few instructions
// are emitted in place, since a call would be no shorter.
import { constant, loop, routine, type Value, variable, when } from '../ir/index.ts';
import { oneIf } from './float-format.ts';
import type { Parts as Pair } from './rewrite.ts';

export const zero = constant('u32', 0);

/** All ones if the word's top bit is set. */
export const signWord = (word: Value): Value => word.bitcast('i32').shr(31).bitcast('u32');

export const select = (condition: Value, a: Pair, b: Pair): Pair =>
  a.map((word, i) => condition.select(word, b[i]));

export function bitwise(op: 'and' | 'or' | 'xor', a: Pair, b: Pair): Pair {
  return a.map((word, i) => {
    const [known, other] = word.literal === undefined ? [b[i], word] : [word, b[i]];
    if (known.literal === 0) return op === 'and' ? zero : other;
    return op === 'and' && known.literal === 0xffffffff ? other : word[op](b[i]);
  });
}

export function add([a0, a1]: Pair, [b0, b1]: Pair): Pair {
  if (a0.literal === 0) return [b0, a1.add(b1)];
  if (b0.literal === 0) return [a0, a1.add(b1)];
  const low = a0.add(b0);
  return [low, a1.add(b1).add(oneIf(low.lt(a0), 'u32'))];
}

export function subtract([a0, a1]: Pair, [b0, b1]: Pair): Pair {
  if (b0.literal === 0) return [a0, a1.sub(b1)];
  return [a0.sub(b0), a1.sub(b1).sub(oneIf(a0.lt(b0), 'u32'))];
}

export const negate = (a: Pair): Pair => subtract([zero, zero], a);

const isNegative = (a: Pair): Value => a[1].bitcast('i32').lt(0);

export const absolute = (a: Pair): Pair => select(isNegative(a), negate(a), a);

export const equal = ([a0, a1]: Pair, [b0, b1]: Pair): Value => a0.eq(b0).and(a1.eq(b1));

export function less([a0, a1]: Pair, [b0, b1]: Pair, signed: boolean): Value {
  const high = signed ? a1.bitcast('i32').lt(b1.bitcast('i32')) : a1.lt(b1);
  return b0.literal === 0 ? high : a1.eq(b1).select(a0.lt(b0), high);
}

const highProduct = routine('high_product', (a, b) => {
  const [a0, a1, b0, b1] = [a.and(0xffff), a.shr(16), b.and(0xffff), b.shr(16)];
  const first = a1.mul(b0).add(a0.mul(b0).shr(16));
  const second = a0.mul(b1).add(first.and(0xffff));
  return a1.mul(b1).add(first.shr(16)).add(second.shr(16));
});

export function multiply([a0, a1]: Pair, [b0, b1]: Pair): Pair {
  let high = highProduct(a0, b0);
  if (a1.literal !== 0) high = high.add(a1.mul(b0));
  if (b1.literal !== 0) high = high.add(a0.mul(b1));
  return [a0.mul(b0), high];
}

export function shiftLeft([low, high]: Pair, count: Value): Pair {
  if (count.literal !== undefined) {
    const by = Number(count.literal);
    if (by === 0) return [low, high];
    if (by >= 32) return [zero, low.shl(by - 32)];
    return [low.shl(by), high.shl(by).or(low.shr(32 - by))];
  }
  const by = count.and(31);
  const moved = low.shl(by);
  // Two shifts, since one by 32 would do nothing.
  const carried = low.shr(1).shr(by.xor(31));
  return select(count.lt(32), [moved, high.shl(by).or(carried)], [zero, moved]);
}

export function shiftRight([low, high]: Pair, count: Value, signed: boolean): Pair {
  const fill = signed ? signWord(high) : zero;
  const shiftHigh = (by: Value | number): Value =>
    signed ? high.bitcast('i32').shr(by).bitcast('u32') : high.shr(by);
  if (count.literal !== undefined) {
    const by = Number(count.literal);
    if (by === 0) return [low, high];
    if (by >= 32) return [by === 32 ? high : shiftHigh(by - 32), fill];
    return [low.shr(by).or(high.shl(32 - by)), shiftHigh(by)];
  }
  const by = count.and(31);
  const moved = shiftHigh(by);
  const carried = high.shl(1).shl(by.xor(31));
  return select(count.lt(32), [low.shr(by).or(carried), moved], [moved, fill]);
}

const longDivision = routine('long_division', (a0, a1, b0, b1) => {
  // The dividend leaves the quotient's words from the top as the quotient enters from below.
  const state = [a0, a1, zero, zero].map(variable);
  const set = (words: Pair): void => {
    for (const [i, word] of words.entries()) state[i].set(word);
  };
  when(
    a1.or(b1).eq(0),
    () => set([a0.div(b0), zero, a0.rem(b0), zero]),
    () =>
      loop(zero, 64, 1, () => {
        const [q0, q1, r0, r1] = state.map((word, i) =>
          i === 0 ? word.shl(1) : word.shl(1).or(state[i - 1].shr(31)),
        );
        const fits = less([r0, r1], [b0, b1], false).not();
        const remainder = select(fits, subtract([r0, r1], [b0, b1]), [r0, r1]);
        set([q0.or(oneIf(fits, 'u32')), q1, ...remainder]);
      }),
  );
  return state;
});

export function divide(op: 'div' | 'rem', a: Pair, b: Pair, signed: boolean): Pair {
  const words = longDivision(...[a, b].flatMap((pair) => (signed ? absolute(pair) : pair)));
  const result = op === 'div' ? words.slice(0, 2) : words.slice(2);
  if (!signed) return result;
  const negative = op === 'div' ? isNegative(a).ne(isNegative(b)) : isNegative(a);
  return select(negative, negate(result), result);
}
