import * as lz from '@lazuli/core';
import { expect } from './harness.ts';
import { Model, range } from './model.ts';

/** The same array in Lazuli and in the model. */
interface Pair {
  /** Source text for the report of a failure. */
  readonly name: string;
  readonly array: lz.NDArray;
  readonly model: Model;
}

const arithmetic = {
  add: (a: number, b: number) => a + b,
  sub: (a: number, b: number) => a - b,
  mul: Math.imul,
  maximum: Math.max,
};

const startingShapes = [[4, 4], [4, 4], [16], [2, 4, 4]];

/**
 * Runs views, expressions, writes, reads and disposals on both sides. Its choices come from plain
 * numbers, taken modulo the number of options, so that any list of them is a valid program.
 */
export class Program {
  readonly #pairs: Pair[] = [];
  readonly #log: string[] = [];
  readonly #reads: Promise<() => void>[] = [];
  #choices: number[] = [];

  /** `large` adds steps that pass the caps on a graph's height and on its listed readers. */
  constructor(
    readonly dtype: 'int8' | 'int32',
    large: boolean,
  ) {
    if (large)
      this.#steps.push(
        () => this.#chain(),
        () => this.#crowd(),
      );
    for (const [seed, shape] of startingShapes.entries()) {
      const size = shape.reduce((a, b) => a * b);
      const store = dtype === 'int8' ? Int8Array : Int32Array;
      const data = store.from(range(size), (i) => ((i * 7 + seed * 3) % 23) - 9);
      this.#keep({
        name: `array([${data}], shape [${shape}])`,
        array: lz.array(data, { shape }),
        model: new Model(data, shape),
      });
    }
  }

  /** When `scoped`, each step disposes its temporaries, and the program all else at its end. */
  async run(steps: readonly (readonly number[])[], scoped: boolean): Promise<void> {
    try {
      for (const choices of steps) {
        this.#choices = [...choices];
        const step = this.#pick(this.#steps);
        if (scoped) lz.scope(step);
        else step();
        if (this.#choose(12) === 1) await this.#wait();
      }
      for (const pair of this.#pairs) this.#read(pair);
      for (const check of await Promise.all(this.#reads)) check();
      if (scoped) for (const { array } of this.#pairs) array.dispose();
    } catch (cause) {
      throw new Error(`${cause}\nin this ${this.dtype} program:\n${this.#log.join('\n')}`, {
        cause,
      });
    }
  }

  readonly #steps: (() => void)[] = [
    () => this.#keep(this.#view(this.#any())),
    () => this.#keep(this.#reshape(this.#any())),
    () => this.#keep(this.#combine(this.#any())),
    () => this.#keep(this.#combine(this.#combine(this.#view(this.#any())))),
    () => this.#keep(this.#sum(this.#any())),
    () => this.#keep(this.#matmul(this.#any())),
    () => this.#keep(this.#copy(this.#any())),
    () => this.#write(this.#any()),
    () => this.#write(this.#view(this.#any())),
    () => this.#write(this.#view(this.#any())),
    // Reads are not awaited, so later writes run while they are under way.
    () => this.#read(this.#any()),
    () => this.#evaluate([this.#any(), this.#any(), this.#any()]),
    () => this.#dispose(),
  ];

  #choose(options: number): number {
    const choice = this.#choices.shift() ?? 0;
    // Scrambled, it serves a later choice. Zero stays zero, so that failures shrink well.
    this.#choices.push(Math.imul(choice, 0x9e3779b1) >>> 7);
    return choice % options;
  }

  #pick<T>(options: readonly T[]): T {
    return options[this.#choose(options.length)];
  }

  #any(): Pair {
    return this.#pick(this.#pairs);
  }

  #label(pair: Pair): Pair {
    const name = `x${this.#log.length}`;
    this.#log.push(`${name} = ${pair.name}`);
    return { ...pair, name };
  }

  #keep(pair: Pair): void {
    lz.keep(pair.array);
    this.#pairs.push(this.#label(pair));
  }

  /** `count` elements along an axis, at a step and a start that fit. */
  #slice({ name, array, model }: Pair, axis: number, count: number): Pair {
    const length = model.shape[axis];
    const step = this.#pick(
      [1, -1, 2, -2, 3].filter((size) => (count - 1) * Math.abs(size) < length),
    );
    const span = (count - 1) * Math.abs(step);
    const start = this.#choose(length - span) + (step < 0 ? span : 0);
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

  #view(pair: Pair): Pair {
    const { name, array, model } = pair;
    const { shape } = model;
    const kind =
      shape.length === 0 ? 'transpose' : this.#pick(['slice', 'slice', 'row', 'transpose']);
    if (kind === 'transpose') {
      const transposed = model.view(shape.toReversed(), (at) => at.toReversed());
      return { name: `${name}.T`, array: array.T, model: transposed };
    }
    if (kind === 'row') {
      const row = this.#choose(shape[0]);
      const rest = model.view(shape.slice(1), (at) => [row, ...at]);
      return { name: `${name}[${row}]`, array: array.slice(row), model: rest };
    }
    const axis = this.#choose(shape.length);
    return this.#slice(pair, axis, shape[axis] - this.#choose(shape[axis]));
  }

  #reshape({ name, array, model }: Pair): Pair {
    const size = model.addresses.length;
    const rows = this.#pick(range(size + 1).filter((divisor) => size % divisor === 0));
    const shape = [rows, size / rows];
    const reshaped = {
      name: `${name}.reshape(${shape})`,
      array: array.reshape(shape),
      model: new Model(model.store, shape, model.addresses),
    };
    // Whether any other reshape is a view depends on strides, of which the model knows nothing.
    return model.contiguous ? reshaped : this.#copy(reshaped);
  }

  #copy({ name, array, model }: Pair): Pair {
    const copy = model.create(model.shape, (at) => model.at(at));
    return { name: `${name}.copy()`, array: array.copy(), model: copy };
  }

  /** A view of some array that broadcasts to `shape`. It often overlaps `near`. */
  #operand(shape: readonly number[], near: Pair): Pair {
    let pair = this.#choose(2) ? near : this.#any();
    while (pair.model.shape.length > shape.length) {
      const { name, array, model } = pair;
      const last = model.view(model.shape.slice(0, -1), (at) => [...at, 0]);
      pair = { name: `${name}[...,0]`, array: array.slice('...', 0), model: last };
    }
    const skipped = shape.length - pair.model.shape.length;
    for (const [axis, length] of pair.model.shape.entries()) {
      const wanted = shape[skipped + axis];
      pair = this.#slice(pair, axis, length >= wanted ? wanted : 1);
    }
    return pair;
  }

  /** A view of the same storage, which another of its views may overlap in any way. */
  #relative(pair: Pair): Pair {
    return this.#pick(
      this.#pairs.filter(({ model }) => model.store === pair.model.store).concat(pair),
    );
  }

  #combine(left: Pair, near: Pair = left): Pair {
    const op = this.#pick(Object.keys(arithmetic) as (keyof typeof arithmetic)[]);
    const right = this.#operand(left.model.shape, near);
    return {
      name: `${op}(${left.name}, ${right.name})`,
      array: lz[op](left.array, right.array),
      model: left.model.create(left.model.shape, (at) =>
        arithmetic[op](left.model.at(at), right.model.at(at)),
      ),
    };
  }

  #sum(pair: Pair): Pair {
    const { name, array, model } = pair;
    if (model.shape.length === 0) return this.#copy(pair);
    const axis = this.#choose(model.shape.length);
    const total = (at: number[]): number =>
      range(model.shape[axis]).reduce((sum, i) => sum + model.at(at.toSpliced(axis, 0, i)), 0);
    return {
      name: `${name}.sum(${axis})`,
      array: array.sum(axis, { dtype: this.dtype }),
      model: model.create(model.shape.toSpliced(axis, 1), total),
    };
  }

  /** A matrix times the transpose of one of the same shape. */
  #matmul(left: Pair): Pair {
    const { shape } = left.model;
    if (shape.length !== 2) return this.#sum(left);
    const right = this.#operand(shape, left);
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

  #write(target: Pair): void {
    const { array, model } = target;
    const near = this.#relative(target);
    const prepare = this.#pick([
      () => near,
      () => near,
      () => this.#combine(near),
      () => this.#sum(near),
      () => this.#matmul(near),
    ]);
    const value = this.#operand(model.shape, prepare());
    const op = this.#pick(['assign', 'fill', 'add', 'sub', 'maximum'] as const);
    this.#log.push(`${op} into ${target.name}: ${op === 'fill' ? 3 : value.name}`);
    if (op === 'fill') {
      array.assign(3);
      model.write(() => 3);
    } else if (op === 'assign') {
      array.assign(value.array);
      model.write((at) => value.model.at(at));
    } else {
      if (op === 'maximum') lz.maximum(array, value.array, { out: array });
      else array[`${op}Assign`](value.array);
      model.write((at) => arithmetic[op](model.at(at), value.model.at(at)));
    }
  }

  #chain(): void {
    const earlier = [this.#any()];
    for (let links = this.#pick([3, 3, 20, 60]); links > 0; links--) {
      const last = earlier[earlier.length - 1];
      const link = this.#combine(last, earlier[this.#choose(earlier.length)]);
      earlier.push(this.#label(link));
    }
    this.#keep(earlier[earlier.length - 1]);
  }

  #crowd(): void {
    const { name, array } = this.#any();
    const count = this.#pick([1, 130, 300]);
    this.#log.push(`${count} times, unused: ${name} + 1`);
    for (let i = 0; i < count; i++) array.add(1);
  }

  #read({ name, array, model }: Pair): void {
    const label = `read ${name} on line ${this.#log.length}`;
    this.#log.push(label);
    const { values } = model;
    expect(array.shape, label).toEqual(model.shape);
    this.#reads.push(
      array.data().then(
        (data) => () => expect([...data], label).toEqual(values),
        (error) => () => {
          throw error;
        },
      ),
    );
  }

  #evaluate(pairs: Pair[]): void {
    this.#log.push(`evaluate ${pairs.map(({ name }) => name)}`);
    lz.evaluate(pairs.map(({ array }) => array));
  }

  #dispose(): void {
    if (this.#pairs.length <= 2) return;
    const [{ name, array }] = this.#pairs.splice(this.#choose(this.#pairs.length), 1);
    this.#log.push(`dispose ${name}`);
    array.dispose();
  }

  async #wait(): Promise<void> {
    this.#log.push('await the reads');
    await Promise.all(this.#reads);
  }
}
