import type { Instruction, ScalarProgram } from '@lazuli/core/backend';
import { type Func, func, type Value, valueTypes } from '../ir/index.ts';
import { lowerings } from './ops.ts';

/** An instruction whose value comes from outside the program. */
export type Leaf = Exclude<Instruction, { args: unknown }>;

export interface LoweredProgram {
  /** What each parameter of `callee` stands for. */
  readonly leaves: readonly Leaf[];
  readonly callee: Func;
}

/** Emits one op of a program. `operand` gives the value of an earlier instruction. */
export function lowerStep(
  { op, dtype, args }: Exclude<Instruction, Leaf>,
  instructions: readonly Instruction[],
  operand: (position: number) => Value,
): Value {
  return lowerings[op](args.map(operand), dtype, instructions[args[args.length - 1]].dtype);
}

/** Turns a scalar program into a pure IR function from its leaves to its outputs. */
export function lowerProgram(name: string, program: ScalarProgram): LoweredProgram {
  const { instructions, outputs } = program;
  const leaves = instructions.filter((step): step is Leaf => !('args' in step));
  const types = leaves.map((leaf) => valueTypes[leaf.dtype]);
  const callee = func(name, types, (...parameters) => {
    const values: Value[] = [];
    let nextLeaf = 0;
    for (const step of instructions) {
      if ('args' in step) {
        values.push(lowerStep(step, instructions, (arg) => values[arg]));
      } else {
        values.push(parameters[nextLeaf++]);
      }
    }
    return outputs.map((output) => values[output]);
  });
  return { leaves, callee };
}
