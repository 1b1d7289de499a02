import type { DType, Loop, LoopStep, View } from '@lazuli/core/backend';
import { create, type Element, type Elements } from './elements.ts';
import { operations } from './ops.ts';

/** An input of a gather or a loop: a node's values, and the view that it is seen through. */
export interface Input {
  readonly dtype: DType;
  readonly values: Elements;
  readonly view: View;
}

/** One element's operand: a value, or a table to look values up in. */
interface Operand {
  readonly dtype: DType;
  get(indices?: readonly Element[]): Element;
}

/** Runs `prepare`'s function at each element of a node of this shape, in row-major order. */
export function eachElement(
  inputs: readonly Input[],
  shape: readonly number[],
  result: Elements,
  prepare: (operands: readonly Operand[]) => () => Element,
): void {
  const rank = shape.length;
  const point = shape.map(() => 0);
  const compute = prepare(
    inputs.map(({ dtype, values, view }) => ({
      dtype,
      get(indices = []) {
        let address = view.offset;
        for (let axis = 0; axis < rank; axis++) address += point[axis] * view.strides[axis];
        for (const [i, index] of indices.entries()) {
          const nearest = Math.min(Math.max(Number(index), 0), view.shape[rank + i] - 1);
          address += nearest * view.strides[rank + i];
        }
        return values[address];
      },
    })),
  );
  for (let i = 0; i < result.length; i++) {
    result[i] = compute();
    for (let axis = rank - 1; axis >= 0 && ++point[axis] === shape[axis]; axis--) point[axis] = 0;
  }
}

export function lookUp([table, ...indices]: readonly Operand[]): () => Element {
  return () => table.get(indices.map((index) => index.get()));
}

/** A value that is rounded or wrapped to its dtype as it is set. */
function register(dtype: DType): Operand & { set(value: Element): void } {
  const cell = create(dtype, 1);
  return {
    dtype,
    get: () => cell[0],
    set(value) {
      cell[0] = value;
    },
  };
}

function stepOf({ op, dtype, loop, output }: LoopStep, args: readonly Operand[]): () => Element {
  if (op === 'gather') return lookUp(args);
  if (op === 'loop') return iterate(loop as Loop, output, args);
  const apply = operations[op](dtype, args[args.length - 1].dtype);
  const [a, b = a, c = a] = args;
  return () => apply(a.get(), b.get(), c.get());
}

/** Gives a function that runs the loop to its end, and returns one value of its state. */
export function iterate(loop: Loop, output: number, inputs: readonly Operand[]): () => Element {
  const state = loop.dtypes.map(register);
  const values: Operand[] = [...state, ...inputs.slice(state.length)];
  const [test, body] = [loop.test, loop.body].map((steps) =>
    steps.map((step) => {
      const compute = stepOf(
        step,
        step.args.map((arg) => values[arg]),
      );
      const result = register(step.dtype);
      values.push(result);
      return () => result.set(compute());
    }),
  );
  return () => {
    let next = state.map((_, i) => inputs[i].get());
    for (;;) {
      for (const [i, value] of next.entries()) state[i].set(value);
      for (const step of test) step();
      if (!values[loop.condition].get()) return state[output].get();
      for (const step of body) step();
      next = loop.next.map((position) => values[position].get());
    }
  };
}
