import type { Loop } from '../backend/interface.ts';
import type { Indirect, Operand } from './indirect.ts';

/** A loop carries its writer, so a program that makes none does not bundle this file. */
export interface WritableLoop extends Loop {
  readonly write: typeof writeLoop;
}

/**
 * Writes a loop into a program, and gives its final state. `live` keeps a kernel's spare lanes, whose
 * values are arbitrary, from looping for ever.
 */
export function writeLoop(
  indirect: Indirect,
  loop: Loop,
  inputs: readonly Operand[],
  live?: number,
): number[] {
  const { program } = indirect;
  const state = loop.dtypes.map((dtype, i) => program.emit('state', dtype, inputs[i] as number));
  const values = [...state, ...inputs.slice(state.length)];
  const inner = new Map<Loop, number[]>();
  const run = (steps: Loop['test']): void => {
    for (const { op, dtype, args, loop: nested, output } of steps) {
      const operands = args.map((arg) => values[arg]);
      if (op === 'gather') values.push(indirect.gather(dtype, operands));
      else if (!nested) values.push(program.emit(op, dtype, ...(operands as number[])));
      else {
        const results = inner.get(nested) ?? writeLoop(indirect, nested, operands);
        inner.set(nested, results);
        values.push(results[output]);
      }
    }
  };
  program.emit('while', 'bool');
  run(loop.test);
  const own = values[loop.condition] as number;
  program.emit('do', 'bool', live === undefined ? own : program.emit('mul', 'bool', own, live));
  run(loop.body);
  for (const [i, next] of loop.next.entries()) {
    program.emit('next', loop.dtypes[i], state[i], values[next] as number);
  }
  program.emit('end', 'bool');
  return state;
}
