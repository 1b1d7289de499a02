import * as lz from '@lazuli/core';
import { Model, range } from './model.ts';

/** The same array in Lazuli and in the model. */
export interface Pair {
  /** Source text for the report of a failure. */
  readonly name: string;
  readonly array: lz.NDArray;
  readonly model: Model;
}

export const arithmetic = {
  add: (a: number, b: number) => a + b,
  sub: (a: number, b: number) => a - b,
  mul: Math.imul,
  maximum: Math.max,
};

/** Positions along an axis, as a list on the host or an array on the device. */
export interface Indices {
  readonly name: string;
  readonly operand: number[] | lz.NDArray;
  readonly positions: readonly number[];
}

/**
 * Builds views and expressions on both sides. Its choices come from plain numbers, taken modulo the
 * number of options, so that any list of them is valid.
 */
export class Expressions {
  choices: number[] = [];

  constructor(
    readonly dtype: 'int8' | 'int32',
    /** The arrays that exist. */
    private readonly pairs: readonly Pair[],
  ) {}

  choose(options: number): number {
    const choice = this.choices.shift() ?? 0;
    // Scrambled, it serves a later choice. Zero stays zero, so that failures shrink well.
    this.choices.push(Math.imul(choice, 0x9e3779b1) >>> 7);
    return choice % options;
  }

  pick<T>(options: readonly T[]): T {
    return options[this.choose(options.length)];
  }

  any(): Pair {
    return this.pick(this.pairs);
  }

  /** `count` elements along an axis, at a step and a start that fit. */
  slice({ name, array, model }: Pair, axis: number, count: number): Pair {
    const length = model.shape[axis];
    const step = this.pick(
      [1, -1, 2, -2, 3].filter((size) => (count - 1) * Math.abs(size) < length),
    );
    const span = (count - 1) * Math.abs(step);
    const start = this.choose(length - span) + (step < 0 ? span : 0);
    const stop = start + count * step;
    const index = [...range(axis).map(() => ':'), `${start}:${stop < 0 ? '' : stop}:${step}`];
    return {
      name: `${name}[${index}]`,
      array: array.slice(...index),
      model: model.view(model.shape.with(axis, count), (at) =>
        at.with(axis, start + at[axis] * step),
      ),
    };
  }

  view(pair: Pair): Pair {
    const { name, array, model } = pair;
    const { shape } = model;
    const kind =
      shape.length === 0 ? 'transpose' : this.pick(['slice', 'slice', 'row', 'transpose']);
    if (kind === 'transpose') {
      const transposed = model.view(shape.toReversed(), (at) => at.toReversed());
      return { name: `${name}.T`, array: array.T, model: transposed };
    }
    if (kind === 'row') {
      const row = this.choose(shape[0]);
      const rest = model.view(shape.slice(1), (at) => [row, ...at]);
      return { name: `${name}[${row}]`, array: array.slice(row), model: rest };
    }
    const axis = this.choose(shape.length);
    return this.slice(pair, axis, shape[axis] - this.choose(shape[axis]));
  }

  reshape({ name, array, model }: Pair): Pair {
    const size = model.addresses.length;
    const rows = this.pick(range(size + 1).filter((divisor) => size % divisor === 0));
    const shape = [rows, size / rows];
    const reshaped = {
      name: `${name}.reshape(${shape})`,
      array: array.reshape(shape),
      model: new Model(model.store, shape, model.addresses),
    };
    // Whether any other reshape is a view depends on strides, of which the model knows nothing.
    return model.contiguous ? reshaped : this.copy(reshaped);
  }

  copy({ name, array, model }: Pair): Pair {
    const copy = model.create(model.shape, (at) => model.at(at));
    return { name: `${name}.copy()`, array: array.copy(), model: copy };
  }

  /** A view of some array that broadcasts to `shape`. It often overlaps `near`. */
  operand(shape: readonly number[], near: Pair): Pair {
    let pair = this.choose(2) ? near : this.any();
    while (pair.model.shape.length > shape.length) {
      const { name, array, model } = pair;
      const last = model.view(model.shape.slice(0, -1), (at) => [...at, 0]);
      pair = { name: `${name}[...,0]`, array: array.slice('...', 0), model: last };
    }
    const skipped = shape.length - pair.model.shape.length;
    for (const [axis, length] of pair.model.shape.entries()) {
      const wanted = shape[skipped + axis];
      pair = this.slice(pair, axis, length >= wanted ? wanted : 1);
    }
    return pair;
  }

  /** A view of the same storage, which another of its views may overlap in any way. */
  relative(pair: Pair): Pair {
    return this.pick(
      this.pairs.filter(({ model }) => model.store === pair.model.store).concat(pair),
    );
  }

  combine(left: Pair, near: Pair = left): Pair {
    const op = this.pick(Object.keys(arithmetic) as (keyof typeof arithmetic)[]);
    const right = this.operand(left.model.shape, near);
    return {
      name: `${op}(${left.name}, ${right.name})`,
      array: lz[op](left.array, right.array),
      model: left.model.create(left.model.shape, (at) =>
        arithmetic[op](left.model.at(at), right.model.at(at)),
      ),
    };
  }

  sum(pair: Pair): Pair {
    const { name, array, model } = pair;
    if (model.shape.length === 0) return this.copy(pair);
    const axis = this.choose(model.shape.length);
    const total = (at: number[]): number =>
      range(model.shape[axis]).reduce((sum, i) => sum + model.at(at.toSpliced(axis, 0, i)), 0);
    return {
      name: `${name}.sum(${axis})`,
      array: array.sum(axis, { dtype: this.dtype }),
      model: model.create(model.shape.toSpliced(axis, 1), total),
    };
  }

  /** A matrix times the transpose of one of the same shape. */
  matmul(left: Pair): Pair {
    const { shape } = left.model;
    if (shape.length !== 2) return this.sum(left);
    const right = this.operand(shape, left);
    const entry = ([i, j]: number[]): number =>
      range(shape[1]).reduce(
        (sum, k) => sum + Math.imul(left.model.at([i, k]), right.model.at([j, k])),
        0,
      );
    return {
      name: `${left.name} @ ${right.name}.broadcastTo(${shape}).T`,
      array: left.array.matmul(right.array.broadcastTo(shape).T),
      model: left.model.create([shape[0], shape[0]], entry),
    };
  }

  /** Running sums or sorted values along an axis. */
  sweep(pair: Pair): Pair {
    const { name, array, model } = pair;
    if (model.shape.length === 0) return this.copy(pair);
    const axis = this.choose(model.shape.length);
    const line = (at: number[]): number[] =>
      range(model.shape[axis]).map((i) => model.at(at.with(axis, i)));
    const kind = this.pick(['cumulativeSum', 'cumulativeSum', 'sort', 'argsort'] as const);
    if (kind === 'cumulativeSum') {
      const total = (at: number[]): number =>
        line(at)
          .slice(0, at[axis] + 1)
          .reduce((a, b) => a + b);
      return {
        name: `cumulativeSum(${name}, ${axis})`,
        array: lz.cumulativeSum(array, axis, { dtype: this.dtype }),
        model: model.create(model.shape, total),
      };
    }
    const descending = this.choose(2) === 1;
    const ranked = (at: number[]): number => {
      const values = line(at);
      const order = range(values.length).sort(
        (i, j) => (descending ? -1 : 1) * (values[i] - values[j]),
      );
      return kind === 'sort' ? values[order[at[axis]]] : order[at[axis]];
    };
    return {
      name: `${kind}(${name}, ${axis}, descending ${descending})`,
      array:
        kind === 'sort'
          ? lz.sort(array, axis, { descending })
          : lz.argsort(array, axis, { descending }).astype(this.dtype),
      model: model.create(model.shape, ranked),
    };
  }

  /** Some repeat, and some count from the end. Those on the device often come from `near` itself. */
  indices(length: number, near: Pair): Indices {
    const count = 1 + this.choose(5);
    const { name, array, model } = this.operand([count], near);
    if (model.shape.length === 0 || this.choose(3) === 0) {
      const given = range(count).map(() => this.choose(2 * length) - length);
      return {
        name: `[${given}]`,
        operand: given,
        positions: given.map((i) => (i + length) % length),
      };
    }
    return {
      name: `${name} % ${length}`,
      operand: array.astype('int32').remainder(length),
      positions: model.values.map((value) => ((value % length) + length) % length),
    };
  }

  take(pair: Pair): Pair {
    const { name, array, model } = pair;
    if (model.shape.length === 0) return this.copy(pair);
    const axis = this.choose(model.shape.length);
    const { positions, ...indices } = this.indices(model.shape[axis], pair);
    return {
      name: `take(${name}, ${indices.name}, ${axis})`,
      array: lz.take(array, indices.operand, axis),
      model: model.create(model.shape.with(axis, positions.length), (at) =>
        model.at(at.with(axis, positions[at[axis]])),
      ),
    };
  }

  /** The array, with other values in place of its maxima along an axis. */
  select(pair: Pair): Pair {
    const { name, array, model } = pair;
    if (model.shape.length === 0) return this.copy(pair);
    const axis = this.choose(model.shape.length);
    const other = this.operand(model.shape, pair);
    const most = (at: number[]): number =>
      Math.max(...range(model.shape[axis]).map((i) => model.at(at.with(axis, i))));
    return {
      name: `where(${name} == ${name}.max(${axis}, keepdims), ${other.name}, ${name})`,
      array: lz.where(array.eq(array.max(axis, { keepdims: true })), other.array, array),
      model: model.create(model.shape, (at) =>
        model.at(at) === most(at) ? other.model.at(at) : model.at(at),
      ),
    };
  }

  /** The array, and after it along an axis a slice of itself. */
  extend(pair: Pair): Pair {
    const { name, array, model } = pair;
    if (model.shape.length === 0 || model.addresses.length > 64) return this.copy(pair);
    const axis = this.choose(model.shape.length);
    const length = model.shape[axis];
    const tail = this.slice(pair, axis, 1 + this.choose(length));
    return {
      name: `concat([${name}, ${tail.name}], ${axis})`,
      array: lz.concat([array, tail.array], axis),
      model: model.create(model.shape.with(axis, length + tail.model.shape[axis]), (at) =>
        at[axis] < length ? model.at(at) : tail.model.at(at.with(axis, at[axis] - length)),
      ),
    };
  }
}
