import {
  type Func,
  isFloatType,
  isSignedType,
  type KernelIR,
  type Memory,
  operators,
  type Primitive,
  Printer,
  type Statement,
  type Type,
  type Value,
  Variable,
} from '@lazuli/codegen';
import type { DType } from '@lazuli/core';

const typeNames: Record<Type, string> = {
  bool: 'bool',
  i32: 'int',
  u32: 'uint',
  i64: 'long',
  u64: 'ulong',
  f32: 'float',
  f64: 'double',
};

export const elementNames: Record<DType, string> = {
  bool: 'uchar',
  int8: 'char',
  uint8: 'uchar',
  int16: 'short',
  uint16: 'ushort',
  int32: 'int',
  uint32: 'uint',
  int64: 'long',
  uint64: 'ulong',
  float32: 'float',
  float64: 'double',
};

/** The constraint letters of inline PTX. */
const registerKinds: Partial<Record<Type, string>> = {
  i32: 'r',
  u32: 'r',
  u64: 'l',
  f32: 'f',
  f64: 'd',
};

/** Signed overflow is undefined in C, so these work on the unsigned bits. */
const wrapping = new Set<Primitive>(['add', 'sub', 'mul', 'shl']);

export interface Dialect {
  /** Without hardware for it, `fma` is a slow library call. */
  readonly fma: boolean;
  readonly float64: boolean;
}

export class OpenCLPrinter extends Printer {
  /** Indices of the form `base + constant`, which print as pointer steps that compilers can fold. */
  private readonly sums = new Map<Value, Value[]>();

  constructor(
    kernel: KernelIR,
    private readonly dialect: Dialect,
  ) {
    super(kernel);
  }

  protected literal({ type, literal }: Value): string {
    if (type === 'bool') return String(literal);
    if (type === 'u32' || type === 'u64') return `${literal}${type === 'u32' ? 'u' : 'ul'}`;
    if (isSignedType(type)) {
      // The least value has no literal, since a minus sign is an operator.
      const suffix = type === 'i64' ? 'l' : '';
      const value = BigInt(literal as number);
      return value < 0n ? `(${value + 1n}${suffix} - 1)` : `${value}${suffix}`;
    }
    const value = literal as number;
    if (Number.isNaN(value))
      return type === 'f32' ? 'as_float(0x7fc00000u)' : 'as_double(0x7ff8000000000000ul)';
    const size = Math.abs(value);
    const text =
      size === Infinity
        ? `(${typeNames[type]})INFINITY`
        : `${size.toExponential()}${type === 'f32' ? 'f' : ''}`;
    return value < 0 || Object.is(value, -0) ? `(-${text})` : text;
  }

  protected declare(value: Value, initial: string, mutable = false): string {
    return `${mutable ? '' : 'const '}${typeNames[value.type]} ${this.value(value)} = ${initial};`;
  }

  protected statement(
    statement: Exclude<Statement, { kind: 'if' | 'while' | 'var' | 'set' }>,
  ): string[] {
    switch (statement.kind) {
      case 'let': {
        const { result, op, args } = statement;
        if (op === 'add' && args[1].literal !== undefined && !(args[0] instanceof Variable))
          this.sums.set(result, args);
        return [this.declare(result, this.primitive(op, result.type, args))];
      }
      case 'math':
        return [this.declare(statement.result, `${statement.name}(${this.list(statement.args)})`)];
      case 'input': {
        const { input, result } = statement;
        if (typeof input === 'object')
          return [this.declare(result, `arguments.words[${input.word}]`)];
        return [this.declare(result, input === 'localId' ? 'get_local_id(0)' : 'get_group_id(0)')];
      }
      case 'call': {
        const { results, args } = statement;
        const name = this.callee(statement.callee);
        const call = `${name}(${this.list(args)})`;
        if (results.length === 1) return [this.declare(results[0], call)];
        return this.unpack(statement, `${name}_results`, call, results, 'r');
      }
      case 'load': {
        const { results, memory, index } = statement;
        const place = this.place(memory, index, results.length);
        if (results.length === 1) return [this.declare(results[0], place)];
        return this.unpack(statement, vectorName(memory, results.length), place, results, 's');
      }
      case 'store': {
        const { values, memory, index } = statement;
        if (statement.atomic)
          return [
            `atomic_${statement.atomic}(&${this.place(memory, index, 1)}, ${this.list(values)});`,
          ];
        const parts = values.map((value) => `(${elementNames[memory.dtype]})${this.value(value)}`);
        const value =
          values.length === 1
            ? parts[0]
            : `(${vectorName(memory, values.length)})(${parts.join(', ')})`;
        return [`${this.place(memory, index, values.length)} = ${value};`];
      }
      case 'shuffle': {
        // Only NVIDIA's targets have subgroups here.
        const { result, args } = statement;
        const text = 'shfl.sync.bfly.b32 %0, %1, %2, 31, -1;';
        return this.statement({ kind: 'assembly', text, results: [result], updates: [], args });
      }
      case 'assembly': {
        const { text, results, updates, args, buffer } = statement;
        const bind = (mode: string, values: Value[]): string[] =>
          values.map((value) => `"${mode}${registerKinds[value.type]}"(${this.value(value)})`);
        const written = [...bind('=', results), ...bind('+', updates)].join(', ');
        const read = [...bind('', args), ...(buffer ? [`"l"(${this.name(buffer)})`] : [])].join(
          ', ',
        );
        return [
          ...results.map((result) => `${typeNames[result.type]} ${this.value(result)};`),
          `asm volatile(${JSON.stringify(text)} : ${written} : ${read} : "memory");`,
        ];
      }
      case 'barrier':
        return ['barrier(CLK_LOCAL_MEM_FENCE);'];
    }
  }

  protected define({ parameters, results }: Func, name: string, body: string[]): string[] {
    const declared = parameters
      .map((value) => `${typeNames[value.type]} ${this.value(value)}`)
      .join(', ');
    if (results.length === 1) {
      return [
        `${typeNames[results[0].type]} ${name}(${declared}) {`,
        ...body,
        `  return ${this.list(results)};`,
        '}',
      ];
    }
    const fields = results.map(({ type }, i) => `${typeNames[type]} r${i};`).join(' ');
    return [
      `typedef struct { ${fields} } ${name}_results;`,
      `${name}_results ${name}(${declared}) {`,
      ...body,
      `  const ${name}_results results = { ${this.list(results)} };`,
      '  return results;',
      '}',
    ];
  }

  protected module(functions: string[], body: string[]): string[] {
    const { name, groupSize, buffers, locals, words } = this.kernel;
    const parameters = buffers.map(
      (buffer) =>
        `    global ${buffer.written ? '' : 'const '}${elementNames[buffer.dtype]} *restrict ${this.name(buffer)},`,
    );
    return [
      // An expression must give the same bits in every kernel that computes it.
      '#pragma OPENCL FP_CONTRACT OFF',
      ...(this.dialect.float64 ? ['#pragma OPENCL EXTENSION cl_khr_fp64 : enable'] : []),
      `typedef struct { uint words[${words}]; } Arguments;`,
      ...functions,
      `kernel __attribute__((reqd_work_group_size(${groupSize}, 1, 1))) void ${name}(`,
      ...parameters,
      '    const Arguments arguments) {',
      ...locals.map(
        (local) =>
          `  local ${elementNames[local.dtype]} ${this.name(local)}[${local.length}] __attribute__((aligned(32)));`,
      ),
      ...body,
      '}',
    ];
  }

  private unpack(
    statement: Statement,
    type: string,
    whole: string,
    parts: Value[],
    field: string,
  ): string[] {
    const name = this.name(statement);
    return [
      `const ${type} ${name} = ${whole};`,
      ...parts.map((part, i) => this.declare(part, `${name}.${field}${i}`)),
    ];
  }

  private place(memory: Memory, index: Value, count: number): string {
    const steps = (this.sums.get(index) ?? [index]).map((value) => this.value(value));
    const pointer = `(${this.name(memory)} + ${steps.join(' + ')})`;
    if (count === 1) return `*${pointer}`;
    return `*(${memory.space} ${memory.written ? '' : 'const '}${vectorName(memory, count)} *)${pointer}`;
  }

  private primitive(op: Primitive, result: Type, args: Value[]): string {
    const [a, b, c] = args.map((arg) => this.value(arg));
    const { type } = args[0];
    const name = typeNames[type];
    const signed = isSignedType(type);
    const negated = signed ? `as_${name}(-as_u${name}(${a}))` : `-${a}`;
    const operator = operators[op];
    if (operator && signed && wrapping.has(op)) {
      return `as_${name}(as_u${name}(${a}) ${operator} ${op === 'shl' ? b : `as_u${name}(${b})`})`;
    }
    if (operator) return `${a} ${operator} ${b}`;
    switch (op) {
      case 'copy':
        return a;
      case 'neg':
        return negated;
      case 'not':
        return type === 'bool' ? `!${a}` : `~${a}`;
      case 'select':
        return `${a} ? ${b} : ${c}`;
      case 'convert':
        return `(${typeNames[result]})${a}`;
      case 'bitcast':
        return `as_${typeNames[result]}(${a})`;
      case 'abs':
        return isFloatType(type) ? `fabs(${a})` : signed ? `${a} < 0 ? ${negated} : ${a}` : a;
      case 'min':
      case 'max':
        return `${isFloatType(type) ? 'f' : ''}${op}(${a}, ${b})`;
      case 'fma':
        return this.dialect.fma || type === 'f64' ? `fma(${a}, ${b}, ${c})` : `${a} * ${b} + ${c}`;
      default:
        return `${op}(${a})`;
    }
  }
}

const vectorName = (memory: Memory, count: number): string =>
  `${elementNames[memory.dtype]}${count}`;
