import { LazuliError, show } from './errors.ts';

/** Refuses a misspelt option, which would otherwise be ignored in silence. */
export function checkOptions(caller: string, options: unknown, known: readonly string[]): void {
  if (options === undefined) return;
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

/** True for an object literal, whichever realm made it. */
export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}
