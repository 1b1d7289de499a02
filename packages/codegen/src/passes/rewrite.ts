import {
  collect,
  emit,
  type Func,
  type KernelIR,
  type MathName,
  type Memory,
  type Primitive,
  type Statement,
  type Type,
  Value,
  type Variable,
  variable,
} from '../ir/index.ts';

/** The values that stand for one value of the input. */
export type Parts = readonly Value[];

export type Load = Extract<Statement, { kind: 'load' }>;
export type Store = Extract<Statement, { kind: 'store' }>;

/**
 * What a pass changes. A rule emits the replacement of a statement, which is not rewritten again,
 * and returns its results. To keep the statement, it returns `undefined` and emits nothing.
 */
export interface Rules {
  /** The types of the parts of a value. */
  types?(type: Type): readonly Type[] | undefined;
  /** The parts of a constant whose type is changed. */
  constant?(value: Value): Parts;
  memory?(memory: Memory): Memory;
  /** `from` is the last operand's type, and `to` the result's, both as in the input. */
  primitive?(op: Primitive, args: readonly Parts[], from: Type, to: Type): Parts | undefined;
  math?(name: MathName, args: Value[]): Value;
  /** Gives the parts of every element, in order. Called only where `memory` made a change. */
  load?(statement: Load, memory: Memory, index: Value): Value[];
  store?(statement: Store, memory: Memory, index: Value, parts: Value[]): void;
}

export type Pass = (kernel: KernelIR) => KernelIR;

export function createPass(rules: Rules): Pass {
  // Shared by all kernels, so that a library function is rewritten once.
  const functions = new WeakMap<Func, Func>();
  return (kernel) => {
    const rewriter = new Rewriter(rules, functions);
    return {
      ...kernel,
      buffers: kernel.buffers.map((memory) => rewriter.memory(memory)),
      locals: kernel.locals.map((memory) => rewriter.memory(memory)),
      body: rewriter.block(kernel.body),
    };
  };
}

/** Rewrites the body of one kernel or function. */
class Rewriter {
  private readonly values = new Map<Value, Parts>();
  private readonly memories = new Map<Memory, Memory>();

  constructor(
    private readonly rules: Rules,
    private readonly functions: WeakMap<Func, Func>,
  ) {}

  memory(memory: Memory): Memory {
    const replacement = this.memories.get(memory) ?? this.rules.memory?.(memory) ?? memory;
    this.memories.set(memory, replacement);
    return replacement;
  }

  block(statements: readonly Statement[]): Statement[] {
    return collect(() => {
      for (const statement of statements) this.statement(statement);
    })[0];
  }

  private func(original: Func): Func {
    let rewritten = this.functions.get(original);
    if (!rewritten) {
      const inner = new Rewriter(this.rules, this.functions);
      const parameters = inner.declare(original.parameters);
      const body = inner.block(original.body);
      rewritten = { name: original.name, parameters, body, results: inner.all(original.results) };
      this.functions.set(original, rewritten);
    }
    return rewritten;
  }

  private parts(value: Value): Parts {
    const changed = value.literal !== undefined && this.rules.types?.(value.type);
    return (changed ? this.rules.constant?.(value) : this.values.get(value)) ?? [value];
  }

  private one(value: Value): Value {
    return this.parts(value)[0];
  }

  private all(values: readonly Value[]): Value[] {
    return values.flatMap((value) => this.parts(value));
  }

  /** Makes the parts of values that a kept statement defines. */
  private declare(values: readonly Value[]): Value[] {
    for (const value of values) {
      const parts = this.rules.types?.(value.type)?.map((type) => new Value(type));
      if (parts) this.values.set(value, parts);
    }
    return this.all(values);
  }

  /** Shares `parts` evenly between the results of a replaced statement. */
  private bind(results: readonly Value[], parts: Parts): void {
    const each = parts.length / results.length;
    // A rule may hand back an operand, and a variable could change before the result is used.
    const settled = parts.map((part) => part.copyIfVariable());
    for (const [i, result] of results.entries()) {
      this.values.set(result, settled.slice(i * each, (i + 1) * each));
    }
  }

  private statement(statement: Statement): void {
    const { rules } = this;
    switch (statement.kind) {
      case 'let': {
        const { op, args, result } = statement;
        const operands = args.map((arg) => this.parts(arg));
        const parts = rules.primitive?.(op, operands, args[args.length - 1].type, result.type);
        if (parts) this.bind([result], parts);
        else emit({ ...statement, args: operands.flat(), result: this.declare([result])[0] });
        break;
      }
      case 'math': {
        const args = this.all(statement.args);
        if (rules.math) this.bind([statement.result], [rules.math(statement.name, args)]);
        else emit({ ...statement, args });
        break;
      }
      case 'call':
        emit({
          kind: 'call',
          callee: this.func(statement.callee),
          args: this.all(statement.args),
          results: this.declare(statement.results),
        });
        break;
      case 'var':
        this.values.set(statement.variable, this.parts(statement.initial).map(variable));
        break;
      case 'set':
        for (const [i, part] of this.parts(statement.value).entries()) {
          (this.parts(statement.variable)[i] as Variable).set(part);
        }
        break;
      case 'load': {
        const memory = this.memory(statement.memory);
        const index = this.one(statement.index);
        if (rules.load && memory !== statement.memory) {
          this.bind(statement.results, rules.load(statement, memory, index));
        } else emit({ ...statement, memory, index, results: this.declare(statement.results) });
        break;
      }
      case 'store': {
        const memory = this.memory(statement.memory);
        const index = this.one(statement.index);
        const values = this.all(statement.values);
        const mask = statement.mask && this.one(statement.mask);
        if (rules.store && memory !== statement.memory) {
          rules.store(statement, memory, index, values);
        } else emit({ ...statement, memory, index, values, mask });
        break;
      }
      case 'if':
        emit({
          kind: 'if',
          condition: this.one(statement.condition),
          body: this.block(statement.body),
          otherwise: this.block(statement.otherwise),
        });
        break;
      case 'while':
        emit({
          kind: 'while',
          test: this.block(statement.test),
          condition: this.one(statement.condition),
          body: this.block(statement.body),
        });
        break;
      case 'shuffle':
        emit({ ...statement, args: this.all(statement.args) });
        break;
      case 'assembly':
        emit({
          ...statement,
          args: this.all(statement.args),
          buffer: statement.buffer && this.memory(statement.buffer),
          updates: this.all(statement.updates),
          results: this.declare(statement.results),
        });
        break;
      case 'input':
      case 'barrier':
        emit(statement);
        break;
      default:
        statement satisfies never;
    }
  }
}
