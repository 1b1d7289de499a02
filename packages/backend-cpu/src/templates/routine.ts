import type { Profile } from '@lazuli/core/backend';
import { Job, type Machine, WasmKernel } from '../runtime/machine.ts';
import { add, type Code, type Expression, mul, op } from '../wasm/code.ts';

/** A kernel's view of its named arguments. */
export interface Arguments<Name extends string> {
  readonly code: Code;
  readonly workspace: string;
  word(name: Name): string;
  /** The address of the buffer whose place an argument gives. */
  buffer(name: Name): string;
  /** One of the list of numbers that follows the named ones. */
  item(index: Expression): string;
}

/** A kernel with no scalar program, and so no `Frame`: it takes a list of named numbers. */
export class Routine<Name extends string> {
  private readonly kernel: WasmKernel;

  /** `buffers` is how many its plans have, and `body` does one unit of work. */
  constructor(
    machine: Machine,
    buffers: number,
    private readonly names: readonly Name[],
    body: (args: Arguments<Name>, unit: string) => void,
  ) {
    this.kernel = new WasmKernel(machine, buffers, (module) =>
      module.define('entry', ['i32', 'i32', 'i32', 'i32'], (code) => {
        const [first, workspace, from, to] = code.parameters;
        const word = (name: Name): string =>
          code.hoist('i32', op(`i32.load offset=${4 * (buffers + names.indexOf(name))}`, first));
        const buffer = (name: Name): string =>
          code.hoist('i32', op('i32.load', add(first, mul(word(name), 4))));
        const item = (index: Expression): string =>
          op(`i32.load offset=${4 * (buffers + names.length)}`, add(first, mul(index, 4)));
        code.loop(from, to, 1, (unit) => body({ code, workspace, word, buffer, item }, unit));
        return [];
      }),
    );
  }

  job(
    template: string,
    profile: Profile,
    values: Readonly<Record<Name, number>>,
    units: number,
    work: number,
    list: readonly number[] = [],
  ): Job {
    const scalars = this.names.map((name) => values[name]).concat(list);
    const problem = { dims: [], offsets: [], strides: [], scalars };
    return new Job(template, profile, this.kernel, problem, [], units, work);
  }
}
