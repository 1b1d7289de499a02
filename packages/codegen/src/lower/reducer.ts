import { type DType, integerRange, isFloat, type ReductionName } from '@lazuli/core/backend';
import { constant, type Value, valueTypes } from '../ir/index.ts';
import { extreme, lowerings } from './ops.ts';

/** A reduction as a commutative fold over states, so that a kernel may combine in any order. */
export interface Reducer {
  /** The dtype of each part of a state. The last part is the result. */
  readonly dtypes: readonly DType[];
  readonly identity: readonly Value[];
  /** Whether long runs must be combined as a tree to stay accurate. */
  readonly rounds: boolean;
  /** The state of one element, given its `i32` position among the reduced elements. */
  lift(value: Value, position: Value): Value[];
  combine(a: readonly Value[], b: readonly Value[]): Value[];
}

/** The value that loses to every other. */
function loser(dtype: DType, which: 'max' | 'min'): Value {
  const range =
    dtype === 'bool' ? [0, 1] : isFloat(dtype) ? [-Infinity, Infinity] : integerRange(dtype);
  return constant(valueTypes[dtype], range[which === 'max' ? 0 : 1]);
}

function fold(dtype: DType, identity: Value, join: (a: Value, b: Value) => Value): Reducer {
  return {
    dtypes: [dtype],
    identity: [identity],
    rounds: false,
    lift: (value) => [value],
    combine: ([a], [b]) => [join(a, b)],
  };
}

function arithmetic(dtype: DType, op: 'add' | 'mul', identity: number): Reducer {
  const join = (a: Value, b: Value): Value => lowerings[op]([a, b], dtype, dtype);
  return { ...fold(dtype, constant(valueTypes[dtype], identity), join), rounds: isFloat(dtype) };
}

function search(dtype: DType, which: 'max' | 'min'): Reducer {
  /** Both comparisons run one way round, so that a target that emulates them shares their work. */
  const beats = (a: Value, b: Value, isEarlier: Value): Value => {
    const pair = which === 'max' ? [b, a] : [a, b];
    const [strictly, weakly] = (['lt', 'le'] as const).map((op) =>
      lowerings[op](pair, 'bool', dtype),
    );
    const ordered = strictly.or(weakly.and(isEarlier));
    return isFloat(dtype) ? ordered.or(a.ne(a).and(isEarlier.or(b.ne(b).not()))) : ordered;
  };
  return {
    dtypes: [dtype, 'int32'],
    identity: [loser(dtype, which), constant('i32', 2 ** 31 - 1)],
    rounds: false,
    lift: (value, position) => [value, position],
    combine([a, atA], [b, atB]) {
      const takeB = beats(b, a, atB.lt(atA));
      return [takeB.select(b, a), takeB.select(atB, atA)];
    },
  };
}

export const reducers: Readonly<Record<ReductionName, (dtype: DType) => Reducer>> = {
  sum: (dtype) => arithmetic(dtype, 'add', 0),
  prod: (dtype) => arithmetic(dtype, 'mul', 1),
  max: (dtype) => fold(dtype, loser(dtype, 'max'), (a, b) => extreme(a, b, 'max')),
  min: (dtype) => fold(dtype, loser(dtype, 'min'), (a, b) => extreme(a, b, 'min')),
  argmax: (dtype) => search(dtype, 'max'),
  argmin: (dtype) => search(dtype, 'min'),
};
