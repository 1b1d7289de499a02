import { walk } from './block.ts';
import type { Func, KernelIR, Memory, Primitive, Statement } from './types.ts';
import type { Value } from './value.ts';

type Of<Kind extends Statement['kind']> = Extract<Statement, { kind: Kind }>;

/** The primitives that C and its relatives write between two operands. */
export const operators: Partial<Record<Primitive, string>> = {
  add: '+',
  sub: '-',
  mul: '*',
  div: '/',
  rem: '%',
  and: '&',
  or: '|',
  xor: '^',
  shl: '<<',
  shr: '>>',
  lt: '<',
  le: '<=',
  eq: '==',
  ne: '!=',
};

/**
 * Prints the IR in a language with C's blocks. It owns names, order and control flow; a subclass
 * spells the rest. One instance prints one kernel, and equal kernels print as equal text.
 */
export abstract class Printer {
  private readonly names = new Map<object, string>();
  private readonly functions: string[] = [];
  private readonly widths = new Map<Memory, number>();

  constructor(protected readonly kernel: KernelIR) {
    for (const [i, buffer] of kernel.buffers.entries()) this.names.set(buffer, `buffer${i}`);
    for (const [i, local] of kernel.locals.entries()) this.names.set(local, `shared${i}`);
    walk(kernel.body, (statement) => {
      if (statement.kind !== 'load' && statement.kind !== 'store') return;
      const { length } = statement.kind === 'load' ? statement.results : statement.values;
      this.widths.set(statement.memory, Math.max(length, this.widestAccess(statement.memory)));
    });
  }

  protected abstract literal(value: Value): string;
  protected abstract declare(value: Value, initial: string, mutable: boolean): string;
  /** Spells every statement that is not control flow or assignment. */
  protected abstract statement(
    statement: Exclude<Statement, Of<'if' | 'while' | 'var' | 'set'>>,
  ): string[];
  protected abstract define(callee: Func, name: string, body: string[]): string[];
  /** The whole source, given the functions in calling order and the kernel's statements. */
  protected abstract module(functions: string[], body: string[]): string[];

  print(): string {
    const body = this.block(this.kernel.body);
    return `${this.module(this.functions, body).join('\n')}\n`;
  }

  protected value(value: Value): string {
    return value.literal === undefined ? this.name(value) : this.literal(value);
  }

  protected list(values: readonly Value[]): string {
    return values.map((value) => this.value(value)).join(', ');
  }

  /** The name of a value or memory, or a fresh name for any other object. */
  protected name(thing: object, prefix = 'v'): string {
    let name = this.names.get(thing);
    if (!name) {
      name = `${prefix}${this.names.size}`;
      this.names.set(thing, name);
    }
    return name;
  }

  /** The name of a function, which is printed on first use. */
  protected callee(callee: Func): string {
    const known = this.names.has(callee);
    const name = this.name(callee, `${callee.name}_`);
    if (!known) {
      const lines = this.define(callee, name, this.block(callee.body));
      this.functions.push(lines.join('\n'));
    }
    return name;
  }

  /** The most elements that one load or store of this memory moves. */
  protected widestAccess(memory: Memory): number {
    return this.widths.get(memory) ?? 1;
  }

  private block(statements: readonly Statement[]): string[] {
    return statements.flatMap((statement) => this.lines(statement)).map((line) => `  ${line}`);
  }

  private lines(statement: Statement): string[] {
    switch (statement.kind) {
      case 'var':
        return [this.declare(statement.variable, this.value(statement.initial), true)];
      case 'set':
        return [`${this.value(statement.variable)} = ${this.value(statement.value)};`];
      case 'if': {
        const lines = [`if (${this.value(statement.condition)}) {`, ...this.block(statement.body)];
        if (statement.otherwise.length === 0) return [...lines, '}'];
        return [...lines, '} else {', ...this.block(statement.otherwise), '}'];
      }
      case 'while':
        return [
          'for (;;) {',
          ...this.block(statement.test),
          `  if (!${this.value(statement.condition)}) { break; }`,
          ...this.block(statement.body),
          '}',
        ];
      default:
        return this.statement(statement);
    }
  }
}
