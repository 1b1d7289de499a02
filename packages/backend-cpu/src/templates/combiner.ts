import { type Func, func, reducers, type Value, valueTypes } from '@lazuli/codegen';
import { type DType, isFloat } from '@lazuli/core/backend';
import { formatOf } from '../simd/memory.ts';
import { constantVector, Simd, shuffle, type Vector } from '../simd/vector.ts';
import { vectorise } from '../simd/vectorise.ts';
import type { Fold } from './fold.ts';

/** Each part of a reducer's state, in every lane. */
export type State = readonly Vector[];

/**
 * Here `min` and `max` give their first operand on a tie or a NaN. So the two orders differ only in
 * the sign of a zero, or in that one is NaN, which stays NaN whatever bits are added to it.
 */
function floatExtreme(a: Value, b: Value, which: 'max' | 'min'): Value {
  const word = a.type === 'f32' ? 'u32' : 'u64';
  const [first, second] = [a[which](b), b[which](a)];
  const either = first.bitcast(word).or(second.bitcast(word)).bitcast(a.type);
  if (which === 'min') return either;
  // Two zeros differ by -0, and taking that from -0 gives +0. Equal values differ by +0.
  return either.sub(first.bitcast(word).xor(second.bitcast(word)).bitcast(a.type));
}

/** A reducer on vectors. */
export class Combiner {
  readonly dtypes: readonly DType[];
  readonly identity: State;
  private readonly anyOrder: Func;
  private readonly inOrder: Func;

  constructor({ op: name, dtype, pass }: Fold) {
    const reducer = reducers[name](dtype);
    this.dtypes = reducer.dtypes;
    const types = [...reducer.dtypes, ...reducer.dtypes].map((part) => valueTypes[part]);
    const parts = reducer.dtypes.length;
    this.anyOrder = func('combine', types, (...both) =>
      (name === 'max' || name === 'min') && isFloat(dtype)
        ? [floatExtreme(both[0], both[1], name)]
        : reducer.combine(both.slice(0, parts), both.slice(parts)),
    );
    // If nothing beats the value that loses to all, the first position is the answer.
    this.identity = reducer.identity.map(({ type, literal = 0 }, i) =>
      constantVector(type, i === 0 ? literal : 0),
    );
    this.inOrder = this.anyOrder;
    if (parts === 1 || pass === 'second' || dtype === 'bool') return;
    // A search in rising positions has no ties to settle.
    this.inOrder = func('advance', types, (a, atA, b, atB) => {
      const holds = name === 'argmax' ? b.le(a) : a.le(b);
      const keep = isFloat(dtype) ? holds.or(a.ne(a)) : holds;
      return [keep.select(a, b), keep.select(atA, atB)];
    });
  }

  combine(simd: Simd, a: State, b: State): State {
    return vectorise(simd, this.anyOrder, [...a, ...b]);
  }

  /** Combines states that are in the order of their positions. */
  advance(simd: Simd, ...states: State[]): State {
    if (states.length === 1) return states[0];
    const half = states.length >> 1;
    const a = this.advance(simd, ...states.slice(0, half));
    const b = this.advance(simd, ...states.slice(half));
    return vectorise(simd, this.inOrder, [...a, ...b]);
  }

  slots(simd: Simd, initial: State): Slots {
    const slots = this.dtypes.map((dtype, i) => simd.slot(formatOf(dtype), initial[i]));
    return {
      read: () => slots.map((slot) => slot.read()),
      write(state) {
        for (const [i, slot] of slots.entries()) slot.write(state[i]);
      },
    };
  }

  /** Combines groups of four lanes into one. */
  toFour(simd: Simd, state: State): State {
    if (simd.lanes === 4) return state;
    const half = new Simd(simd.code, simd.lanes / 2);
    const wide = widened(simd, state);
    const part = (which: number): State =>
      wide.map((vector) => {
        const count = half.count(vector.bits);
        return { ...vector, registers: vector.registers.slice(which * count, (which + 1) * count) };
      });
    return this.toFour(half, this.combine(half, part(0), part(1)));
  }

  /** Combines four lanes into the first. */
  toOne(simd: Simd, state: State): State {
    const swap = (from: State, distance: 1 | 2): State =>
      widened(simd, from).map((vector) => {
        const words = vector.bits === 64 || distance === 2 ? [2, 3, 0, 1] : [1, 0, 3, 2];
        const registers =
          vector.bits === 64 && distance === 2
            ? vector.registers.toReversed()
            : vector.registers.map((register) => simd.code.vector(shuffle(words, register)));
        return { ...vector, registers };
      });
    const pairs = this.combine(simd, state, swap(state, 2));
    return this.combine(simd, pairs, swap(pairs, 1));
  }
}

/** A mutable state. */
export interface Slots {
  read(): State;
  write(state: State): void;
}

/** In lanes of at least 32 bits, where four lanes fill whole registers. */
const widened = (simd: Simd, state: State): State =>
  state.map((vector) => simd.reformat(vector, { ...vector, bits: Math.max(vector.bits, 32) }));
