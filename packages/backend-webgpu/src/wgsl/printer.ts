import {
  correctFloat32,
  emulateFloat64,
  emulateInt64,
  type Func,
  type Input,
  type KernelIR,
  type Memory,
  operators,
  type Primitive,
  Printer,
  packNarrowMemory,
  type Statement,
  useMathLibrary,
  type Value,
  valueTypes,
  walk,
} from '@lazuli/codegen';
import { chooseLayout, type Layout, VectorIndices } from './layout.ts';

type Of<Kind extends Statement['kind']> = Extract<Statement, { kind: Kind }>;

/** The words before a kernel's own arguments: the group count, the grid's width, and two zeros. */
export const headerWords = 4;

const passes = [useMathLibrary, correctFloat32, emulateFloat64, emulateInt64, packNarrowMemory];

export function printWgsl(ir: KernelIR): string {
  return new WgslPrinter(passes.reduce((kernel, pass) => pass(kernel), ir)).print();
}

const builtIns: Partial<Record<Primitive, string>> = {
  rint: 'round',
  clz: 'countLeadingZeros',
  popcount: 'countOneBits',
};

/**
 * WGSL lets a compiler contract, reassociate, and assume that floats are finite. It cannot see
 * through a zero that is only known at run time.
 */
const opaqueBits = (bits: string): string => `bitcast<f32>(${bits} ^ launch.zero)`;
const opaque = (float: string): string => opaqueBits(`bitcast<u32>(${float})`);

const atomics = { add: 'atomicAdd', max: 'atomicMax' };

const components = 'xyzw';

function usesShuffles({ body }: KernelIR): boolean {
  let found = false;
  walk(body, ({ kind }) => {
    found ||= kind === 'shuffle';
  });
  return found;
}

/** WGSL does not say which threads share a subgroup, so kernels that care number them by it. */
const threadIds = {
  plain: { parameters: '@builtin(local_invocation_id) thread: vec3<u32>', id: 'thread.x' },
  bySubgroup: {
    parameters:
      '@builtin(subgroup_id) subgroup: u32, @builtin(subgroup_size) lanes: u32, @builtin(subgroup_invocation_id) lane: u32',
    id: 'subgroup * lanes + lane',
  },
};

class WgslPrinter extends Printer {
  private readonly layouts = new Map<Memory, Layout>();
  /** The results of `fma`, which is printed bare so that a matrix product pays nothing. */
  private readonly fused = new Set<Value>();
  private readonly shuffles = usesShuffles(this.kernel);
  private readonly indices = new VectorIndices(this.kernel, (value) => this.value(value));

  private readonly thread = this.shuffles ? threadIds.bySubgroup : threadIds.plain;

  protected literal({ type, literal }: Value): string {
    if (type === 'bool') return String(literal);
    if (type === 'u32') return `${literal}u`;
    const number = Number(literal);
    if (type === 'i32') return number < 0 ? `i32(${number})` : `${number}i`;
    const size = Math.abs(number);
    if (Object.is(number, 0) || (size >= 2 ** -126 && size < Infinity)) {
      // WGSL refuses a decimal past the largest float32, so these are a float64's digits.
      const digits = String(size).replace(/^\d+$/, '$&.0');
      return number < 0 ? `(-${digits}f)` : `${digits}f`;
    }
    const [bits] = new Uint32Array(Float32Array.of(number).buffer);
    return opaqueBits(`0x${(Number.isNaN(number) ? 0x7fc00000 : bits).toString(16)}u`);
  }

  protected declare(value: Value, initial: string, mutable: boolean): string {
    return `${mutable ? 'var' : 'let'} ${this.name(value)} = ${initial};`;
  }

  protected statement(statement: Exclude<Statement, Of<'if' | 'while' | 'var' | 'set'>>): string[] {
    switch (statement.kind) {
      case 'let':
        return this.primitive(statement);
      case 'call': {
        const { callee, args, results } = statement;
        const call = `${this.callee(callee)}(${this.list(args)})`;
        if (results.length === 1) return [this.declare(results[0], call, false)];
        return this.unpack(call, results, (i) => `r${i}`);
      }
      case 'input':
        return [this.declare(statement.result, this.input(statement.input), false)];
      case 'load':
        return this.load(statement);
      case 'store':
        return this.store(statement);
      case 'barrier':
        return ['workgroupBarrier();'];
      case 'shuffle':
        return [
          this.declare(statement.result, `subgroupShuffleXor(${this.list(statement.args)})`, false),
        ];
      case 'assembly':
        throw new TypeError('IR: WGSL has no assembly');
      case 'math':
        throw new TypeError(`IR: ${statement.name} was not replaced by the math library`);
    }
  }

  protected define({ parameters, results }: Func, name: string, body: string[]): string[] {
    const declared = parameters.map((value) => `${this.name(value)}: ${value.type}`).join(', ');
    const single = results.length === 1;
    const type = single ? results[0].type : `${name}_results`;
    const fields = results.map((result, i) => `r${i}: ${result.type}`).join(', ');
    return [
      ...(single ? [] : [`struct ${type} { ${fields} }`]),
      `fn ${name}(${declared}) -> ${type} {`,
      ...body,
      `  return ${single ? this.list(results) : `${type}(${this.list(results)})`};`,
      '}',
    ];
  }

  protected module(functions: string[], body: string[]): string[] {
    const { name, buffers, locals, words, groupSize } = this.kernel;
    const vectors = Math.max(Math.ceil(words / 4), 1);
    return [
      `// ${name.replace(/\W/g, '_')}`,
      ...(this.shuffles ? ['enable subgroups;'] : []),
      'struct Launch {',
      `  groups: u32, width: u32, zero: u32, @align(16) words: array<vec4<u32>, ${vectors}>`,
      '}',
      '@group(0) @binding(0) var<uniform> launch: Launch;',
      ...buffers.map((buffer, i) => {
        const space = `var<storage, ${buffer.written ? 'read_write' : 'read'}>`;
        const type = `array<${this.entryType(buffer)}>`;
        return `@group(0) @binding(${i + 1}) ${space} ${this.name(buffer)}: ${type};`;
      }),
      ...locals.map((local) => {
        const entries = Math.ceil((local.length ?? 1) / this.layout(local).width);
        return `var<workgroup> ${this.name(local)}: array<${this.entryType(local)}, ${entries}>;`;
      }),
      ...functions,
      `@compute @workgroup_size(${groupSize})`,
      `fn main(@builtin(workgroup_id) cell: vec3<u32>, ${this.thread.parameters}) {`,
      '  let group = cell.y * launch.width + cell.x;',
      '  if (group >= launch.groups) { return; }',
      ...body,
      '}',
    ];
  }

  private input(source: Input): string {
    if (source === 'localId') return this.thread.id;
    if (source === 'groupId') return 'group';
    return `launch.words[${source.word >> 2}].${components[source.word & 3]}`;
  }

  private primitive({ result, op, args }: Of<'let'>): string[] {
    // WGSL folds an expression of literals, and refuses one that overflows, divides by zero or
    // shifts too far, even in a branch that never runs. It does not fold through a `let`.
    const last = args[args.length - 1].literal;
    const folds =
      args.every((arg) => arg.literal !== undefined) ||
      ((op === 'div' || op === 'rem') && last === 0) ||
      ((op === 'shl' || op === 'shr') && Number(last) >= 32);
    if (op === 'fma') this.fused.add(result);
    const lines: string[] = [];
    const operands = args.map((arg) => {
      if (!folds) return this.value(arg);
      const name = this.name({});
      lines.push(`let ${name} = ${this.value(arg)};`);
      return name;
    });
    return [...lines, this.declare(result, this.expression(op, result, args, operands), false)];
  }

  private expression(op: Primitive, { type }: Value, args: Value[], operands: string[]): string {
    const [a, b, c] = operands;
    if (type === 'f32' && (op === 'add' || op === 'sub' || op === 'mul')) {
      // A compiler would simplify `x + 0`, `x * 0`, `x - x` and `fma(x, y, z) - z`, all wrongly.
      const exposed = (arg: Value): boolean => arg.literal === 0 || this.fused.has(arg);
      const left = exposed(args[0]) ? opaque(a) : a;
      const right = exposed(args[1]) || (op === 'sub' && a === b) ? opaque(b) : b;
      return opaque(`${left} ${operators[op]} ${right}`);
    }
    switch (op) {
      case 'neg':
        if (type === 'f32') return opaqueBits(`bitcast<u32>(${a}) ^ 0x80000000u`);
        return `0 - ${a}`;
      case 'not':
        return `${type === 'bool' ? '!' : '~'}${a}`;
      case 'select':
        return `select(${c}, ${b}, ${a})`;
      case 'convert':
        return `${type}(${a})`;
      case 'bitcast':
        return `bitcast<${type}>(${a})`;
      case 'copy':
        return a;
      default: {
        const operator = op === 'xor' && type === 'bool' ? '!=' : operators[op];
        return operator ? `${a} ${operator} ${b}` : `${builtIns[op] ?? op}(${operands.join(', ')})`;
      }
    }
  }

  private unpack(whole: string, parts: readonly Value[], field: (i: number) => string): string[] {
    const name = this.name({});
    const lines = parts.map((part, i) => this.declare(part, `${name}.${field(i)}`, false));
    return [`let ${name} = ${whole};`, ...lines];
  }

  private layout(memory: Memory): Layout {
    const layout = this.layouts.get(memory) ?? chooseLayout(this.kernel, memory);
    this.layouts.set(memory, layout);
    return layout;
  }

  private entryType(memory: Memory): string {
    const { width, atomic } = this.layout(memory);
    const type = valueTypes[memory.dtype];
    if (atomic) return `atomic<${type}>`;
    return width === 1 ? type : `vec${width}<${type}>`;
  }

  /** The references that together hold `values`, each with its share of them. */
  private places(memory: Memory, index: Value, values: Value[]): [string, Value[]][] {
    const { width } = this.layout(memory);
    const name = this.name(memory);
    const element = this.value(index);
    const plus = (base: string, i: number): string => (i === 0 ? base : `${base} + ${i}`);
    if (values.length < width) {
      const vector = `${name}[${element} >> ${Math.log2(width)}u]`;
      return values.map((value, i) => [
        `${vector}[${plus(`(${element} & ${width - 1})`, i)}]`,
        [value],
      ]);
    }
    const first = width === 1 ? element : this.indices.quotient(index, width);
    return Array.from({ length: values.length / width }, (_, i) => [
      `${name}[${plus(first, i)}]`,
      values.slice(i * width, (i + 1) * width),
    ]);
  }

  private load({ memory, index, results }: Of<'load'>): string[] {
    const { atomic } = this.layout(memory);
    return this.places(memory, index, results).flatMap(([place, values]) =>
      values.length > 1
        ? this.unpack(place, values, (i) => components[i])
        : this.declare(values[0], atomic ? `atomicLoad(&${place})` : place, false),
    );
  }

  private store({ memory, index, values, mask, atomic: join }: Of<'store'>): string[] {
    const { atomic } = this.layout(memory);
    return this.places(memory, index, values).flatMap(([place, share]) => {
      const list = this.list(share);
      if (mask) {
        return [`atomicAnd(&${place}, ~${this.value(mask)});`, `atomicOr(&${place}, ${list});`];
      }
      if (join) return `${atomics[join]}(&${place}, ${list});`;
      if (atomic) return `atomicStore(&${place}, ${list});`;
      return `${place} = ${share.length > 1 ? `vec${share.length}(${list})` : list};`;
    });
  }
}
