import { NDArray, type Operand } from './array.ts';
import { array } from './create.ts';
import { LazuliError } from './errors.ts';
import * as functions from './functions.ts';
import { parse, type Tree } from './infix-parser.ts';
import { ops } from './op-table.ts';
import { reducers } from './ops/reduce.ts';
import { scope } from './scope.ts';

type Callable = (...args: unknown[]) => unknown;

const callables = functions as unknown as Readonly<Record<string, Callable>>;

function arities(name: string): readonly [number, number] | undefined {
  if (!Object.hasOwn(callables, name)) return undefined;
  if (Object.hasOwn(reducers, name)) return [1, 2];
  if (name === 'norm') return [1, 3];
  if (['matmul', 'dot', 'outer'].includes(name)) return [2, 2];
  if (!Object.hasOwn(ops, name)) return undefined;
  const { arity } = ops[name as keyof typeof ops];
  return [arity, arity];
}

/** Plain numbers combine in JavaScript, so that `1 / 3 * x` keeps every digit for float64. */
const onNumbers: Readonly<Record<string, (a: number, b: number) => number>> = {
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
  return (host ?? callables[tree.call])(...args);
}

const parsed = new WeakMap<TemplateStringsArray, Tree>();

/**
 * Infix arithmetic, with Python's operators and precedence: `+ - * / // % ** @`, comparisons, and
 * calls of the elementwise functions, reductions and products. It is parsed once for each call site.
 */
export function expr(strings: TemplateStringsArray, ...values: Operand[]): NDArray {
  if (!Array.isArray(strings)) throw new LazuliError('expr is a template tag: write lz.expr`...`');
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
