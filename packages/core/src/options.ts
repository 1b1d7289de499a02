import { LazuliError, show } from './errors.ts';
import type { ReduceOptions } from './types.ts';

/** Options that are true or false wherever they appear. */
const flags: ReadonlySet<string> = new Set([
  'associative',
  'compress',
  'copy',
  'density',
  'descending',
  'emulateFloat64',
  'endpoint',
  'equalNan',
  'fresh',
  'includeInitial',
  'keepdims',
  'outOfOrder',
  'recompile',
  'sparse',
  'stable',
  'timing',
  'tune',
  'wholeGroups',
]);

/** Refuses a misspelt option, or a flag such as `'false'`, which would otherwise pass in silence. */
export function checkOptions(caller: string, options: unknown, known: readonly string[]): void {
  if (options === undefined) return;
  checkKeys(caller, options, known);
  for (const key in options) {
    const value = options[key];
    if (typeof value !== 'boolean' && value !== undefined && flags.has(key))
      throw new LazuliError(`${caller}: ${key} is true or false, not ${show(value)}`);
  }
}

export function checkKeys(
  caller: string,
  options: unknown,
  known: readonly string[],
): asserts options is Record<string, unknown> {
  if (!isPlainObject(options)) {
    throw new LazuliError(
      `${caller}: expected an options object { ${known.join(', ')} }, got ${show(options)}`,
    );
  }
  for (const key in options) {
    if (!known.includes(key)) {
      throw new LazuliError(`${caller}: unknown option ${show(key)}; it takes ${known.join(', ')}`);
    }
  }
}

/** For an option that may be left out. */
export function checkType(
  caller: string,
  name: string,
  value: unknown,
  type: 'string' | 'function',
): void {
  if (value === undefined || typeof value === type) return;
  throw new LazuliError(`${caller}: ${name} is a ${type}, not ${show(value)}`);
}

/** NumPy takes further arguments by position, and ignoring one would give another result. */
export function refuseSurplus(caller: string, rest: readonly unknown[], most: number): void {
  for (let i = most; i < rest.length; i++) {
    if (rest[i] !== undefined)
      throw new LazuliError(`${caller}: too many arguments; it has no use for ${show(rest[i])}`);
  }
}

/** As `refuseSurplus`, for a function of one array. `list.map(f)` gives it an index too. */
export function refuseOptions(caller: string, surplus: readonly unknown[]): void {
  if (!Array.isArray(surplus[1])) refuseSurplus(caller, surplus, 0);
}

/** Joins an argument that may be given by position with the options, among which it is `known`. */
function joined(
  caller: string,
  name: string,
  rest: readonly unknown[],
  known: readonly string[],
): Record<string, unknown> {
  refuseSurplus(caller, rest, 2);
  const [first, second] = rest;
  const alone = second === undefined && isPlainObject(first);
  const options = (alone ? first : second) as Record<string, unknown> | undefined;
  checkOptions(caller, options, known);
  if (alone || first === undefined) return options ?? {};
  if (options?.[name] !== undefined && options[name] !== first)
    throw new LazuliError(`${caller}: ${name} was given twice, with two values`);
  return { ...options, [name]: first };
}

/** The options of a call that takes `name` by position too. */
export function named<Options extends object>(
  caller: string,
  name: keyof Options & string,
  rest: readonly unknown[],
  others: readonly (keyof Options & string)[] = [],
): Partial<Options> {
  return joined(caller, name, rest, [name, ...others]) as Partial<Options>;
}

/** The options of a call that takes its axis by position too. */
export function reduceOptions<Options extends object = ReduceOptions>(
  caller: string,
  rest: readonly unknown[],
  known: readonly string[],
): Options {
  return joined(caller, 'axis', rest, known) as Options;
}

/** True for an object literal, whichever realm made it. */
export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}
