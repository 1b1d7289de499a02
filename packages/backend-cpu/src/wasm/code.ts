export type WasmType = 'i32' | 'i64' | 'f32' | 'f64' | 'v128';

/** WebAssembly text that leaves one value on the stack, or an `i32` constant. */
export type Expression = string | number;

export interface Local {
  /** Reads what the local holds where this text is used. */
  readonly get: string;
  set(value: Expression): void;
}

const text = (value: Expression): string =>
  typeof value === 'number' ? `(i32.const ${value})` : value;

/** One instruction, folded over its operands. */
export function op(name: string, ...operands: Expression[]): string {
  return `(${name} ${operands.map(text).join(' ')})`;
}

type Arithmetic = (a: Expression, b: Expression) => Expression;

// Sizes and addresses are unsigned. Strides may be negative, and wrap to the right address.
export const add: Arithmetic = (a, b) => {
  if (typeof a === 'number' && typeof b === 'number') return a + b;
  return a === 0 ? b : b === 0 ? a : op('i32.add', a, b);
};
export const sub: Arithmetic = (a, b) => (b === 0 ? a : op('i32.sub', a, b));
export const less: Arithmetic = (a, b) => op('i32.lt_u', a, b);
export const least: Arithmetic = (a, b) => op('select', a, b, less(a, b));
export const ceilDivide: Arithmetic = (a, b) => op('i32.div_u', sub(add(a, b), 1), b);
export const mul: Arithmetic = (a, b) => {
  if (typeof a === 'number' && typeof b === 'number') return a * b;
  if (a === 0 || b === 0) return 0;
  return a === 1 ? b : b === 1 ? a : op('i32.mul', a, b);
};

/** The text of one function, built a statement at a time. */
export class Code {
  readonly parameters: readonly string[];
  private readonly locals: WasmType[] = [];
  private readonly prologue: string[] = [];
  private readonly lines: string[] = [];
  private readonly hoisted = new Map<string, string>();
  private indent = '    ';

  constructor(
    readonly module: Module,
    private readonly parameterTypes: readonly WasmType[],
  ) {
    this.parameters = parameterTypes.map((_, i) => `(local.get ${i})`);
  }

  emit(line: string): void {
    this.lines.push(this.indent + line);
  }

  /** With no initial value, takes the one on top of the stack. */
  variable(type: WasmType, initial: Expression = ''): Local {
    const index = this.declare(type);
    const set = (value: Expression): void => this.emit(`(local.set ${index} ${text(value)})`);
    set(initial);
    return { get: `(local.get ${index})`, set };
  }

  /** Computes an `i32` here, once. */
  let(value: Expression): Expression {
    return typeof value === 'number' ? value : this.variable('i32', value).get;
  }

  vector(value: string): string {
    return this.variable('v128', value).get;
  }

  /** Computes a value on entry to the function, however often it is asked for. */
  hoist(type: WasmType, value: Expression): string {
    let local = this.hoisted.get(text(value));
    if (!local) {
      const index = this.declare(type);
      this.prologue.push(`    (local.set ${index} ${text(value)})`);
      local = `(local.get ${index})`;
      this.hoisted.set(text(value), local);
    }
    return local;
  }

  when(condition: Expression, body: () => void, otherwise?: () => void): void {
    this.block(`${text(condition)} if`, body);
    if (otherwise) this.block('else', otherwise);
    this.emit('end');
  }

  /** Runs `body` until the condition that it returns fails. */
  repeat(body: () => Expression): void {
    this.block('loop', () => this.emit(op('br_if 0', body())));
    this.emit('end');
  }

  /** Runs `test`, then `body` if the condition holds, and so on. */
  loopWhile(test: () => Expression, body: () => void): void {
    this.block('loop', () =>
      this.when(test(), () => {
        body();
        this.emit('(br 1)');
      }),
    );
    this.emit('end');
  }

  /** Counts up to `end`, testing at the bottom: V8 only hoists out of a body that always runs. */
  loop(start: Expression, end: Expression, step: Expression, body: (i: string) => void): void {
    const limit = this.let(end);
    const counter = this.variable('i32', start);
    this.when(less(counter.get, limit), () =>
      this.repeat(() => {
        body(counter.get);
        counter.set(add(counter.get, step));
        return less(counter.get, limit);
      }),
    );
  }

  print(name: string, results: readonly string[]): string {
    const list = (kind: string, types: readonly string[]): string =>
      types.length > 0 ? ` (${kind} ${types.join(' ')})` : '';
    const returned = results.map(() => 'v128');
    return [
      `  (func ${name}${list('param', this.parameterTypes)}${list('result', returned)}`,
      `   ${list('local', this.locals)}`,
      ...this.prologue,
      ...this.lines,
      `    ${results.join(' ')})`,
    ].join('\n');
  }

  private declare(type: WasmType): number {
    return this.parameterTypes.length + this.locals.push(type) - 1;
  }

  private block(opening: string, body: () => void): void {
    const outer = this.indent;
    this.emit(opening);
    this.indent += '  ';
    body();
    this.indent = outer;
  }
}

/** The text of a module that imports its memory. */
export class Module {
  private readonly constants = new Map<string, number>();
  private readonly names = new Map<unknown, string>();
  private readonly functions: string[] = [];

  constructor(private readonly shared: boolean) {}

  /**
   * Reads a vector constant from a mutable global. V8 rebuilds a `v128.const` from integer
   * registers wherever it likes, inner loops included, but leaves a load where it was put.
   */
  constant(value: string): string {
    if (!this.constants.has(value)) this.constants.set(value, this.constants.size);
    return `(global.get ${this.constants.get(value)})`;
  }

  /** The name of a function that returns vectors. It is built once for each `key`. */
  define(key: unknown, parameters: readonly WasmType[], build: (code: Code) => string[]): string {
    let name = this.names.get(key);
    if (!name) {
      name = `$f${this.names.size}`;
      this.names.set(key, name);
      const code = new Code(this, parameters);
      this.functions.push(code.print(name, build(code)));
    }
    return name;
  }

  print(entry: string): string {
    return [
      '(module',
      `  (import "host" "memory" (memory 1 65536${this.shared ? ' shared' : ''}))`,
      ...[...this.constants.keys()].map((value) => `  (global (mut v128) ${value})`),
      ...this.functions,
      `  (export "run" (func ${entry})))\n`,
    ].join('\n');
  }
}
