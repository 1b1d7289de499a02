import {
  type Func,
  func,
  type MathName,
  type Memory,
  mathLibrary,
  mentions,
  type Primitive,
  type Statement,
  type Type,
  type Value,
  walk,
} from '@lazuli/codegen';
import { type Expression, op } from '../wasm/code.ts';
import { lookUp } from './memory.ts';
import { primitives } from './primitives.ts';
import { constantVector, fullFormat, Simd, type Slot, type Vector } from './vector.ts';

/** The statements that a function may inline. Past this, compiling would outlast the work. */
const INLINE_LIMIT = 1500;

const mathFunctions = new Map<string, Func>();

function mathFunction(name: MathName, types: readonly Type[]): Func {
  const key = `${name} ${types[0]}`;
  let callee = mathFunctions.get(key);
  if (!callee) {
    callee = func(name, types, (...args) => [mathLibrary[name](...args)]);
    mathFunctions.set(key, callee);
  }
  return callee;
}

function calleeOf(statement: Extract<Statement, { kind: 'call' | 'math' }>): Func {
  if (statement.kind === 'call') return statement.callee;
  const types = statement.args.map((arg) => arg.type);
  return mathFunction(statement.name, types);
}

/** Counts statements, those of callees too: all of them, or only those that always run. */
export function sizeOf(callee: Func, which: 'all' | 'usual'): number {
  let size = 0;
  const visit = (statement: Statement): void => {
    const calls = statement.kind === 'call' || statement.kind === 'math';
    size += calls ? sizeOf(calleeOf(statement), which) : 1;
  };
  if (which === 'all') walk(callee.body, visit);
  else callee.body.forEach(visit);
  return size;
}

export const inlines = (callee: Func, lanes: number): boolean =>
  (sizeOf(callee, 'all') * lanes) / 4 <= INLINE_LIMIT;

/**
 * Where a loop sets variables that are declared beside it and that only it uses. A lane that has left
 * the loop never needs them again, so these take no mask.
 */
function maskFreeSets({ body, results }: Func): Set<Statement> {
  const sets = new Set<Statement>();
  const search = (block: readonly Statement[]): void => {
    for (const loop of block) {
      if (loop.kind !== 'while') continue;
      const [everywhere, inside] = [[...mentions(body), ...results], mentions([loop])];
      for (const set of loop.body) {
        if (set.kind !== 'set') continue;
        const count = (values: Value[]): number => values.filter((v) => v === set.variable).length;
        const declared = block.some((one) => one.kind === 'var' && one.variable === set.variable);
        if (declared && count(everywhere) === count(inside) + 1) sets.add(set);
      }
      search(loop.body);
    }
  };
  search(body);
  return sets;
}

/** Follows an address to its gather, which may then be a plain load. */
function keepsCounting(name: Primitive, [a, b]: readonly Vector[]): boolean | undefined {
  if (name === 'add') return (a.counts && b.uniform) || (a.uniform && b.counts);
  return (name === 'bitcast' || name === 'copy') && a.counts;
}

/** The address of a memory that a function gathers from. */
type Bases = (memory: Memory) => Expression;

/** One run of a function's body. `active` masks the lanes that are in the current branch. */
class Activation {
  private readonly values = new Map<Value, Vector>();
  private readonly variables = new Map<Value, { slot: Slot; declaredUnder?: Vector }>();
  private unmasked = new Set<Statement>();

  constructor(
    private readonly inlines: boolean,
    private readonly bases?: Bases,
  ) {}

  run(simd: Simd, callee: Func, args: readonly Vector[], active?: Vector): Vector[] {
    for (const [i, parameter] of callee.parameters.entries()) this.values.set(parameter, args[i]);
    this.unmasked = maskFreeSets(callee);
    this.block(simd, callee.body, active);
    return callee.results.map((result) => this.read(result));
  }

  private read(value: Value): Vector {
    if (value.literal !== undefined) return constantVector(value.type, value.literal);
    return this.variables.get(value)?.slot.read() ?? (this.values.get(value) as Vector);
  }

  private block(simd: Simd, statements: readonly Statement[], active?: Vector): void {
    for (const statement of statements) this.statement(simd, statement, active);
  }

  private statement(simd: Simd, statement: Statement, active?: Vector): void {
    const { code } = simd;
    const within = (condition: Vector, outer = active): Vector =>
      outer ? primitives.and(simd, [outer, condition], 'bool') : condition;
    switch (statement.kind) {
      case 'let': {
        const args = statement.args.map((arg) => this.read(arg));
        const { result } = statement;
        const vector = primitives[statement.op](simd, args, result.type);
        this.values.set(
          result,
          keepsCounting(statement.op, args) ? { ...vector, counts: true } : vector,
        );
        return;
      }
      case 'math':
      case 'call': {
        const callee = calleeOf(statement);
        const args = statement.args.map((arg) => this.read(arg));
        const vectors =
          this.inlines || active
            ? new Activation(true).run(simd, callee, args, active)
            : callOutlined(simd, callee, args);
        const results = statement.kind === 'call' ? statement.results : [statement.result];
        for (const [i, result] of results.entries()) this.values.set(result, vectors[i]);
        return;
      }
      case 'load': {
        const { memory, index, results } = statement;
        const base = (this.bases as Bases)(memory);
        this.values.set(results[0], lookUp(simd, memory.dtype, base, this.read(index)));
        return;
      }
      case 'var': {
        const slot = simd.slot(fullFormat(statement.variable.type), this.read(statement.initial));
        this.variables.set(statement.variable, { slot, declaredUnder: active });
        return;
      }
      case 'set': {
        const { slot, declaredUnder } = this.variables.get(statement.variable) as {
          slot: Slot;
          declaredUnder?: Vector;
        };
        const value = this.read(statement.value);
        const masked = active && active !== declaredUnder && !this.unmasked.has(statement);
        slot.write(
          masked ? primitives.select(simd, [active, value, slot.read()], value.type) : value,
        );
        return;
      }
      case 'if': {
        const condition = this.read(statement.condition);
        const branch = (body: readonly Statement[], taken: Vector): void =>
          code.when(simd.any(taken), () => this.block(simd.rarely, body, taken));
        branch(statement.body, within(condition));
        if (statement.otherwise.length > 0) {
          branch(statement.otherwise, within(primitives.not(simd, [condition], 'bool')));
        }
        return;
      }
      case 'while': {
        const looping = simd.slot(fullFormat('bool'), active ?? constantVector('bool', true));
        code.loopWhile(
          () => {
            const before = looping.read();
            this.block(simd, statement.test, before);
            looping.write(within(this.read(statement.condition), before));
            return simd.any(looping.read());
          },
          () => this.block(simd, statement.body, looping.read()),
        );
        return;
      }
      default:
        throw new Error(`A function cannot hold a ${statement.kind} statement`);
    }
  }
}

/** Calls a four-lane copy of a function, once for each four lanes. */
function callOutlined(simd: Simd, callee: Func, args: readonly Vector[]): Vector[] {
  const { code } = simd;
  const widthOf = (value: { type: Type }): number => fullFormat(value.type).bits / 32;
  const types = callee.parameters.flatMap((value) => new Array(widthOf(value)).fill('v128'));
  const name = code.module.define(callee, types, (inner) => {
    const four = new Simd(inner, 4);
    const rest = [...inner.parameters];
    const parameters = callee.parameters.map((value) => ({
      ...fullFormat(value.type),
      registers: rest.splice(0, widthOf(value)),
      uniform: false,
    }));
    const results = new Activation(true).run(four, callee, parameters);
    return results.flatMap((result) => four.registers(result, 32 * widthOf(result)));
  });
  const lists = args.map((arg) => [...simd.registers(arg, 32 * widthOf(arg))]);
  const results = callee.results.map((): string[] => []);
  for (let lane = 0; lane < simd.lanes; lane += 4) {
    code.emit(op(`call ${name}`, ...lists.flatMap((list, i) => list.splice(0, widthOf(args[i])))));
    const count = callee.results.reduce((total, value) => total + widthOf(value), 0);
    const popped = Array.from({ length: count }, () => code.variable('v128').get).reverse();
    for (const [i, value] of callee.results.entries()) {
      results[i].push(...popped.splice(0, widthOf(value)));
    }
  }
  return callee.results.map(({ type }, i) => ({
    ...fullFormat(type),
    registers: results[i],
    uniform: false,
  }));
}

/**
 * Emits an IR function on every lane at once. Branches become masks, so a lane's result never
 * depends on its neighbours. Calls are inlined where they fit, since V8 may not do it.
 */
export function vectorise(
  simd: Simd,
  callee: Func,
  args: readonly Vector[],
  bases?: Bases,
): Vector[] {
  return new Activation(inlines(callee, simd.lanes), bases).run(simd, callee, args);
}
