import type { Computation, DType, Instruction, ScalarProgram } from '@lazuli/core/backend';
import {
  type Func,
  func,
  load,
  loopWhile,
  type Memory,
  type Value,
  type Variable,
  valueTypes,
  variable,
} from '../ir/index.ts';
import { lowerings } from './ops.ts';

/** An instruction whose value comes from outside the program. */
export type Leaf = Exclude<Instruction, { args: unknown }>;

/** The memory of one of the stage's buffers, for a gather to load from. */
export type Tables = (buffer: number, dtype: DType) => Memory;

export interface LoweredProgram {
  /** What each parameter of `callee` stands for. */
  readonly leaves: readonly Leaf[];
  /** Pure, unless there are `tables`. */
  readonly callee: Func;
  /** The stage's buffer behind each memory that `callee` loads from. */
  readonly tables: ReadonlyMap<Memory, number>;
  /** Whether it has a loop, and so takes any amount of time. */
  readonly loops: boolean;
}

/** Emits one op of a program. `operand` gives the value of an earlier instruction. */
export function lowerStep(
  step: Computation,
  instructions: readonly Instruction[],
  operand: (position: number) => Value,
  tables: Tables,
): Value {
  const { dtype, args } = step;
  if (step.op === 'gather') return load(tables(step.buffer, dtype), operand(args[0]))[0];
  return lowerings[step.op](args.map(operand), dtype, instructions[args[args.length - 1]].dtype);
}

/** Emits a program where it stands, given the values of its leaves. Returns its outputs. */
export function emitProgram(
  { instructions, outputs }: ScalarProgram,
  leaves: readonly Value[],
  tables: Tables,
): Value[] {
  const values: Value[] = [];
  let position = 0;
  let nextLeaf = 0;
  /** Goes on to the end of a loop's test, which gives its condition, or of its body or the program. */
  const block = (): Value | undefined => {
    const updates: [Variable, Value][] = [];
    while (position < instructions.length) {
      const at = position++;
      const step = instructions[at];
      if (!('args' in step)) {
        values[at] = leaves[nextLeaf++];
        continue;
      }
      const [first, second] = step.args.map((arg) => values[arg]);
      switch (step.op) {
        case 'state':
          values[at] = variable(first);
          break;
        case 'while':
          loopWhile(() => block() as Value, block);
          break;
        case 'do':
          return first;
        case 'next':
          updates.push([first as Variable, second.copyIfVariable()]);
          break;
        case 'end':
          for (const [state, value] of updates) state.set(value);
          return undefined;
        default:
          values[at] = lowerStep(step, instructions, (arg) => values[arg], tables);
      }
    }
    return undefined;
  };
  block();
  return outputs.map((output) => values[output].copyIfVariable());
}

/** Turns a scalar program into an IR function from its leaves to its outputs. */
export function lowerProgram(name: string, program: ScalarProgram): LoweredProgram {
  const { instructions } = program;
  const leaves = instructions.filter((step): step is Leaf => !('args' in step));
  const types = leaves.map((leaf) => valueTypes[leaf.dtype]);
  const tables = new Map<Memory, number>();
  const callee = func(name, types, (...parameters) =>
    emitProgram(program, parameters, (buffer, dtype) => {
      const memory: Memory = { space: 'global', dtype, written: false };
      tables.set(memory, buffer);
      return memory;
    }),
  );
  return { leaves, callee, tables, loops: instructions.some(({ op }) => op === 'while') };
}
