import * as lz from '@lazuli/core';
import { arithmetic, Expressions, type Pair } from './expressions.ts';
import { expect } from './harness.ts';
import { Model, range } from './model.ts';

const startingShapes = [[4, 4], [4, 4], [16], [2, 4, 4]];

/** Runs views, expressions, writes, reads and disposals in Lazuli and in the model. */
export class Program {
  readonly #pairs: Pair[] = [];
  readonly #log: string[] = [];
  readonly #reads: Promise<() => void>[] = [];
  readonly #make: Expressions;
  /** An error that a step may end with, having changed no values. */
  #tolerated: Error | undefined;

  /** `large` adds steps that pass the caps on a graph's height and on its listed readers. */
  constructor(
    readonly dtype: 'int8' | 'int32',
    large: boolean,
  ) {
    this.#make = new Expressions(dtype, this.#pairs);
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

  /**
   * When `scoped`, each step disposes its temporaries, and the program all else at its end. With
   * `shortage`, one allocation in so many fails, until the last reads.
   */
  async run(steps: readonly (readonly number[])[], scoped: boolean, shortage = 0): Promise<void> {
    const relieve = shortage > 0 ? this.#starve(shortage) : undefined;
    try {
      try {
        for (const choices of steps) {
          this.#make.choices = [...choices];
          this.#attempt(scoped);
          if (this.#make.choose(12) === 1) await this.#wait();
        }
      } finally {
        relieve?.();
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
    () => this.#keep(this.#make.view(this.#make.any())),
    () => this.#keep(this.#make.reshape(this.#make.any())),
    () => this.#keep(this.#make.combine(this.#make.any())),
    () => this.#keep(this.#make.combine(this.#make.combine(this.#make.view(this.#make.any())))),
    () => this.#keep(this.#make.sum(this.#make.any())),
    () => this.#keep(this.#make.matmul(this.#make.any())),
    () => this.#keep(this.#make.copy(this.#make.any())),
    () => this.#keep(this.#make.sweep(this.#make.any())),
    () => this.#keep(this.#make.take(this.#make.any())),
    () => this.#keep(this.#make.select(this.#make.any())),
    () => this.#keep(this.#make.extend(this.#make.any())),
    () => this.#keep(lz.scope(() => this.#make.view(this.#make.combine(this.#make.any())))),
    () => this.#scatter(this.#make.any()),
    () => this.#scatter(this.#make.view(this.#make.any())),
    () => this.#write(this.#make.any()),
    () => this.#write(this.#make.view(this.#make.any())),
    () => this.#write(this.#make.view(this.#make.any())),
    // Reads are not awaited, so later writes run while they are under way.
    () => this.#read(this.#make.any()),
    () => this.#evaluate([this.#make.any(), this.#make.any(), this.#make.any()]),
    () => this.#dispose(),
  ];

  #attempt(scoped: boolean): void {
    const step = this.#make.pick(this.#steps);
    try {
      if (scoped) lz.scope(step);
      else step();
    } catch (error) {
      if (!this.#tolerated || error !== this.#tolerated) throw error;
      this.#log.push('out of memory');
    }
  }

  /** Makes allocations fail, pooled ones too, and returns a function that ends it. */
  #starve(period: number): () => void {
    const { memory } = lz.defaultDevice();
    const { allocate } = memory;
    let count = 0;
    this.#tolerated = new lz.OutOfMemoryError('the injected fault');
    memory.allocate = (...args) => {
      if (++count % period === 0) throw this.#tolerated;
      return allocate.apply(memory, args);
    };
    return () => Reflect.deleteProperty(memory, 'allocate');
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

  #write(target: Pair): void {
    const { array, model } = target;
    const near = this.#make.relative(target);
    const prepare = this.#make.pick([
      () => near,
      () => near,
      () => this.#make.combine(near),
      () => this.#make.sum(near),
      () => this.#make.matmul(near),
      () => this.#make.sweep(near),
      () => this.#make.take(near),
    ]);
    const value = this.#make.operand(model.shape, prepare());
    const op = this.#make.pick(['assign', 'fill', 'add', 'sub', 'maximum'] as const);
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

  #scatter(target: Pair): void {
    const { name, array, model } = target;
    if (model.shape.length === 0) return;
    const make = this.#make;
    const axis = make.choose(model.shape.length);
    const indices = make.indices(model.shape[axis], make.relative(target));
    const value = make.operand(
      model.shape.with(axis, indices.positions.length),
      make.relative(target),
    );
    const op = make.pick(['put', 'addAt'] as const);
    this.#log.push(`${op}(${name}, ${indices.name}, ${value.name}, ${axis})`);
    lz[op](array, indices.operand, value.array, axis);
    model.write((at) => {
      let result = model.at(at);
      for (const [i, position] of indices.positions.entries()) {
        if (position !== at[axis]) continue;
        result = (op === 'put' ? 0 : result) + value.model.at(at.with(axis, i));
      }
      return result;
    });
  }

  #chain(): void {
    const earlier = [this.#make.any()];
    for (let links = this.#make.pick([3, 3, 20, 60]); links > 0; links--) {
      const last = earlier[earlier.length - 1];
      const link = this.#make.combine(last, earlier[this.#make.choose(earlier.length)]);
      earlier.push(this.#label(link));
    }
    this.#keep(earlier[earlier.length - 1]);
  }

  #crowd(): void {
    const { name, array } = this.#make.any();
    const count = this.#make.pick([1, 130, 300]);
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
          if (error !== this.#tolerated) throw error;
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
    const [{ name, array }] = this.#pairs.splice(this.#make.choose(this.#pairs.length), 1);
    this.#log.push(`dispose ${name}`);
    array.dispose();
  }

  async #wait(): Promise<void> {
    this.#log.push('await the reads');
    await Promise.all(this.#reads);
  }
}
