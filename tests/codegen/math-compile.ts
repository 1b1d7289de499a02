import type { Func, Primitive, Statement, Type, Value } from '@lazuli/codegen';

/** The freedoms that the IR leaves to a target. */
export interface Target {
  readonly fused: boolean;
  /** Whether arithmetic reads and writes float32 subnormals as zero. */
  readonly flushes?: boolean;
}

const buffer = new ArrayBuffer(8);

function halves(x: number) {
  const scaled = x * (2 ** 27 + 1);
  const high = scaled - (scaled - x);
  return [high, x - high];
}

const runtime = {
  f32: new Float32Array(buffer),
  f64: new Float64Array(buffer),
  u32: new Uint32Array(buffer),
  i32: new Int32Array(buffer),
  u64: new BigUint64Array(buffer),
  i64: new BigInt64Array(buffer),
  flush: (x: number) => (Math.abs(x) < 2 ** -126 ? x * 0 : x),
  rint: (x: number) => (Math.abs(x % 1) === 0.5 ? 2 * Math.round(x / 2) : Math.round(x)),
  /** Adds back what the product and the sum lost, which is one rounding in all but near ties. */
  fma(a: number, b: number, c: number) {
    const [[a1, a0], [b1, b0]] = [halves(a), halves(b)];
    const product = a * b;
    const sum = product + c;
    const part = sum - product;
    const productLost = a1 * b1 - product + a1 * b0 + a0 * b1 + a0 * b0;
    const lost = product - (sum - part) + (c - part) + productLost;
    return lost ? sum + lost : sum;
  },
};

const infix: Partial<Record<Primitive, string>> = {
  add: '+',
  sub: '-',
  mul: '*',
  div: '/',
  and: '&',
  or: '|',
  xor: '^',
  lt: '<',
  le: '<=',
  eq: '===',
  ne: '!==',
};

/** Turns IR into JavaScript. `effect` spells the statements that a pure function cannot hold. */
export function translator(
  { fused, flushes }: Target,
  effect?: (statement: Statement, list: (values: readonly Value[]) => string) => string,
) {
  const names = new Map<object, string>();
  const functions: string[] = [];

  function name(thing: object) {
    if (!names.has(thing)) names.set(thing, `v${names.size}`);
    return names.get(thing) as string;
  }

  function spell(value: Value) {
    const { literal } = value;
    if (literal === undefined) return name(value);
    if (typeof literal === 'bigint') return `(${literal}n)`;
    return Object.is(literal, -0) ? '(-0)' : `(${literal})`;
  }

  const list = (values: readonly Value[]) => values.map(spell).join();
  const flush = (type: Type, code: string) => (flushes && type === 'f32' ? `flush(${code})` : code);
  const narrow = (type: Type, code: string) =>
    ({
      bool: `!!(${code})`,
      i32: `(${code}) | 0`,
      u32: `(${code}) >>> 0`,
      i64: `BigInt.asIntN(64, ${code})`,
      u64: `BigInt.asUintN(64, ${code})`,
      f32: flush(type, `Math.fround(${code})`),
      f64: code,
    })[type];

  function arithmetic(op: Primitive, type: Type, args: Value[]) {
    const [a, b, c] = args.map((arg) => flush(arg.type, spell(arg)));
    const big = type === 'i64' || type === 'u64';
    const count = big ? `BigInt(${b})` : b;
    if (op === 'mul' && (type === 'i32' || type === 'u32')) return `Math.imul(${a}, ${b})`;
    if (infix[op]) return `${a} ${infix[op]} ${b}`;
    switch (op) {
      case 'fma':
        if (!fused) return `${narrow(type, `${a} * ${b}`)} + ${c}`;
        return type === 'f32' ? `${a} * ${b} + ${c}` : `fma(${a}, ${b}, ${c})`;
      case 'not':
        return type === 'bool' ? `!${a}` : `~${a}`;
      case 'shl':
        return `${a} << ${count}`;
      case 'shr':
        return `${a} ${type === 'u32' ? '>>>' : '>>'} ${count}`;
      case 'convert':
        return big ? `BigInt(${a})` : `Number(${a})`;
      case 'rem':
        return `${a} % ${b}`;
      case 'min':
      case 'max':
        // C's fmin and fmax pass over a NaN.
        return `${b} !== ${b} ? ${a} : Math.${op}(${a}, ${b})`;
      case 'rint':
        return `rint(${a})`;
      case 'sqrt':
      case 'floor':
        return `Math.${op}(${a})`;
      default:
        throw new Error(`No JavaScript for ${op}`);
    }
  }

  function expression(op: Primitive, type: Type, args: Value[]) {
    const [a, b, c] = args.map(spell);
    if (op === 'copy') return a;
    if (op === 'neg') return `-${a}`;
    if (op === 'abs') return `Math.abs(${a})`;
    if (op === 'select') return `${a} ? ${b} : ${c}`;
    if (op === 'bitcast') return `(${args[0].type}[0] = ${a}, ${type}[0])`;
    return narrow(type, arithmetic(op, type, args));
  }

  function line(s: Statement): string {
    switch (s.kind) {
      case 'let':
        return `const ${name(s.result)} = ${expression(s.op, s.result.type, s.args)};`;
      case 'var':
        return `let ${name(s.variable)} = ${spell(s.initial)};`;
      case 'set':
        return `${name(s.variable)} = ${spell(s.value)};`;
      case 'call':
        return `const [${list(s.results)}] = ${define(s.callee)}(${list(s.args)});`;
      case 'if':
        return `if (${spell(s.condition)}) { ${block(s.body)} } else { ${block(s.otherwise)} }`;
      case 'while':
        return `for (;;) { ${block(s.test)} if (!${spell(s.condition)}) break; ${block(s.body)} }`;
      default:
        if (effect) return effect(s, list);
        throw new Error(`No JavaScript for ${s.kind}`);
    }
  }

  const block = (statements: readonly Statement[]) => statements.map(line).join('\n');

  function define(callee: Func) {
    if (!names.has(callee)) {
      const head = `function ${name(callee)}(${list(callee.parameters)})`;
      functions.push(`${head} { ${block(callee.body)} return [${list(callee.results)}]; }`);
    }
    return name(callee);
  }

  /** The value of an expression that was built with `block` and `define`. */
  const evaluate = (code: string) =>
    new Function(...Object.keys(runtime), `${functions.join('\n')}\nreturn ${code};`)(
      ...Object.values(runtime),
    );

  return { block, define, evaluate };
}

/** Compiles a function of the math library to JavaScript, and gives its first result. */
export function compile(root: Func, target: Target): (...args: number[]) => number {
  const { define, evaluate } = translator(target);
  return evaluate(`(...args) => ${define(root)}(...args)[0]`);
}
