import { constant, type Value } from '../ir/index.ts';
import { bitsOf, type Format, formatOf } from './format.ts';

/**
 * A number to about one and a half times a float's precision. The head fills at most half of a
 * significand, so the product of two heads is exact with no help from a fused multiply-add.
 */
export interface Pair {
  readonly head: Value;
  readonly tail: Value;
  /** The sum of the two, rounded. */
  readonly value: Value;
}

function leadingHalf(x: Value): Value {
  const dropped = Math.ceil((formatOf(x).fractionBits + 1) / 2);
  return bitsOf(x)
    .and(-1n << BigInt(dropped))
    .bitcast(x.type);
}

export function split(value: Value): Pair {
  const head = leadingHalf(value);
  return { head, tail: value.sub(head), value };
}

/** The sum of terms that come in order of falling size. */
export function sum(first: Value, ...rest: Value[]): Pair {
  const add = (a: Value, b: Value): Value => a.add(b);
  const value = rest.reduce(add, first);
  const head = leadingHalf(value);
  return { head, tail: rest.reduce(add, first.sub(head)), value };
}

/** The product, as an exact leading term and a small correction. */
export function product(a: Pair, b: Pair): [Value, Value] {
  return [a.head.mul(b.head), a.tail.fma(b.value, a.head.mul(b.tail))];
}

export function constantPair({ type }: Format, [head, tail]: readonly number[]): Pair {
  return {
    head: constant(type, head),
    tail: constant(type, tail),
    value: constant(type, head + tail),
  };
}
