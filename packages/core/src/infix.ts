import { NDArray } from './array.ts';
import * as composites from './composite-functions.ts';
import { array } from './create.ts';
import { DTypeError, LazuliError } from './errors.ts';
import * as functions from './functions.ts';
import { parse, type Tree } from './infix-parser.ts';
import { ops } from './op-table.ts';
import { reducers } from './ops/reduce.ts';
import { scope } from './scope.ts';
import type { Operand } from './types.ts';

type Callable = (...args: unknown[]) => unknown;

const callableNamed = (name: string): Callable =>
  Reflect.get(Object.hasOwn(composites, name) ? composites : functions, name);

function arities(name: string): readonly [number, number] | undefined {
  if (Object.hasOwn(composites, name)) {
    if (name === 'clip') return [3, 3];
    if (name === 'softmax' || name === 'logsumexp') return [1, 2];
    return ['logicalAnd', 'logicalOr', 'logicalXor', 'logaddexp'].includes(name) ? [2, 2] : [1, 1];
  }
  if (!Object.hasOwn(functions, name)) return undefined;
  if (Object.hasOwn(reducers, name)) return [1, 2];
  if (name === 'norm') return [1, 3];
  if (['matmul', 'dot', 'outer'].includes(name)) return [2, 2];
  if (!Object.hasOwn(ops, name)) return undefined;
  const { arity } = ops[name as keyof typeof ops];
  return [arity, arity];
}

/** JavaScript's own bitwise operators would cut numbers to 32 bits. */
function whole(x: number): bigint {
  if (Number.isInteger(x)) return BigInt(x);
  throw new DTypeError(`expr: bitwise operators take whole numbers, not ${x}`);
}

function shifted(x: number, count: number, direction: 1 | -1): number {
  if (whole(count) < 0n) throw new DTypeError(`expr: cannot shift by ${count}`);
  // Past this count no float is left to tell the results apart.
  return Number(whole(x) << BigInt(direction * Math.min(count, 1024)));
}

/** Plain numbers combine in JavaScript, so that `1 / 3 * x` keeps every digit for float64. */
const onNumbers: Readonly<Record<string, (...args: number[]) => number>> = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  div: (a, b) => a / b,
  pow: (a, b) => a ** b,
  floorDivide: (a, b) => Math.floor(a / b),
  remainder: (a, b) => (a % b !== 0 && a < 0 !== b < 0 ? (a % b) + b : a % b),
  neg: (a) => -a,
  maximum: Math.max,
  minimum: Math.min,
  clip: (a, min, max) => Math.min(Math.max(a, min), max),
  square: (a) => a * a,
  reciprocal: (a) => 1 / a,
  exp2: (a) => 2 ** a,
  sigmoid: (a) => 1 / (1 + Math.exp(-a)),
  bitwiseAnd: (a, b) => Number(whole(a) & whole(b)),
  bitwiseOr: (a, b) => Number(whole(a) | whole(b)),
  bitwiseXor: (a, b) => Number(whole(a) ^ whole(b)),
  bitwiseInvert: (a) => Number(~whole(a)),
  bitwiseLeftShift: (a, b) => shifted(a, b, 1),
  bitwiseRightShift: (a, b) => shifted(a, b, -1),
};

function hostFunction(name: string): Callable | undefined {
  const mathMeansTheSame = Object.hasOwn(ops, name) && name !== 'round';
  const math = Math as unknown as Readonly<Record<string, Callable>>;
  return (onNumbers[name] as Callable | undefined) ?? (mathMeansTheSame ? math[name] : undefined);
}

function run(tree: Tree, values: readonly unknown[]): unknown {
  if ('value' in tree) return tree.value;
  if ('hole' in tree) return values[tree.hole];
  const args = tree.args.map((arg) => run(arg, values));
  const host = args.every((arg) => typeof arg === 'number') ? hostFunction(tree.call) : undefined;
  return (host ?? callableNamed(tree.call))(...args);
}

const parsed = new WeakMap<TemplateStringsArray, Tree>();

/**
 * Infix arithmetic, with Python's operators and precedence: `+ - * / // % ** @`, `& | ^ ~ << >>`,
 * comparisons, and calls of the elementwise functions, reductions and products. It is parsed once
 * for each call site.
 */
export function expr(strings: TemplateStringsArray, ...values: Operand[]): NDArray {
  if (!Array.isArray(strings) || typeof strings[0] !== 'string')
    throw new LazuliError('expr is a template tag: write lz.expr`...`');
  let tree = parsed.get(strings);
  if (!tree) {
    tree = parse(strings, arities);
    parsed.set(strings, tree);
  }
  const root = tree;
  // Nobody else can dispose of the intermediate arrays.
  return scope(() => {
    const result = run(root, values);
    return 'call' in root && result instanceof NDArray ? result : array(result as Operand);
  });
}
