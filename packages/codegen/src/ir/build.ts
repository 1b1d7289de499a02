import { collect, emit } from './block.ts';
import {
  type Atomic,
  type Func,
  type Input,
  isWideType,
  type MathName,
  type Memory,
  type Type,
  valueTypes,
} from './types.ts';
import { type Operand, typed, Value, Variable } from './value.ts';

export function variable(initial: Value): Variable {
  const result = new Variable(initial.type);
  emit({ kind: 'var', variable: result, initial });
  return result;
}

export function when(condition: Value, body: () => void, otherwise?: () => void): void {
  emit({
    kind: 'if',
    condition: typed('bool', condition),
    body: collect(body)[0],
    otherwise: otherwise ? collect(otherwise)[0] : [],
  });
}

export function loopWhile(test: () => Value, body: () => void): void {
  const [statements, condition] = collect(test);
  emit({ kind: 'while', test: statements, condition, body: collect(body)[0] });
}

/** Counts from `start` up to, but not including, `end`. Unroll with a TypeScript loop instead. */
export function loop(start: Value, end: Operand, step: Operand, body: (i: Value) => void): void {
  const counter = variable(start);
  loopWhile(
    () => counter.lt(end),
    () => {
      body(counter.copyIfVariable());
      counter.set(counter.add(step));
    },
  );
}

export function input(source: Input): Value {
  const result = new Value('u32');
  emit({ kind: 'input', result, input: source });
  return result;
}

export function load(memory: Memory, index: Operand, count = 1): Value[] {
  const results = Array.from({ length: count }, () => new Value(valueTypes[memory.dtype]));
  emit({ kind: 'load', results, memory, index: typed('i32', index) });
  return results;
}

export function store(memory: Memory, index: Operand, values: readonly Value[]): void {
  const checked = values.map((value) => typed(valueTypes[memory.dtype], value));
  emit({ kind: 'store', values: checked, memory, index: typed('i32', index) });
}

/** For `uint32` memory. */
export function atomically(atomic: Atomic, memory: Memory, index: Value, value: Value): void {
  const values = [typed('u32', value)];
  emit({ kind: 'store', values, memory, index: typed('i32', index), atomic });
}

export function barrier(): void {
  emit({ kind: 'barrier' });
}

/** Swaps a numeric value between threads of a subgroup: see the `shuffle` statement. */
export function shuffleXor(value: Value, bits: Value): Value {
  const word = (own: Value): Value => {
    const result = new Value('u32');
    emit({ kind: 'shuffle', result, args: [own, bits] });
    return result;
  };
  if (!isWideType(value.type)) return word(value.bitcast('u32')).bitcast(value.type);
  const whole = value.bitcast('u64');
  const [low, high] = [whole, whole.shr(32)].map((half) =>
    word(half.convert('u32')).convert('u64'),
  );
  return high.shl(32).or(low).bitcast(value.type);
}

export function math(name: MathName, ...args: Value[]): Value {
  const result = new Value(args[0].type);
  emit({ kind: 'math', result, name, args });
  return result;
}

export function func(
  name: string,
  types: readonly Type[],
  build: (...parameters: Value[]) => readonly Value[],
): Func {
  const parameters = types.map((type) => new Value(type));
  const [body, results] = collect(() => build(...parameters));
  return { name, parameters, body, results };
}

export function call(callee: Func, args: readonly Operand[]): Value[] {
  const results = callee.results.map((result) => new Value(result.type));
  const checked = callee.parameters.map((parameter, i) => typed(parameter.type, args[i]));
  emit({ kind: 'call', results, callee, args: checked });
  return results;
}

/**
 * Turns a builder into one that emits a call. The function is built on first use, once for each
 * list of argument types, and printed once in each kernel that calls it.
 */
export function routine<Result extends Value | Value[]>(
  name: string,
  build: (...parameters: Value[]) => Result,
): (...args: Value[]) => Result {
  const built = new Map<string, Func>();
  let single = false;
  return (...args) => {
    const types = args.map((arg) => arg.type);
    let callee = built.get(types.join());
    if (!callee) {
      callee = func(name, types, (...parameters) => {
        const result: Value | Value[] = build(...parameters);
        single = result instanceof Value;
        return result instanceof Value ? [result] : result;
      });
      built.set(types.join(), callee);
    }
    const results = call(callee, args);
    return (single ? results[0] : results) as Result;
  };
}
