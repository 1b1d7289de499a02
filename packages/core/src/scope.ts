import { LazuliError, show } from './errors.ts';
import { Strays, watching } from './graph/strays.ts';
import { Handle, scopes } from './storage/handle.ts';

/** Every array in a value, through lists, objects, maps and sets of any depth. */
export function arraysIn(value: unknown): Handle[] {
  if (value instanceof Handle) return [value];
  const found: Handle[] = [];
  const seen = new Set<unknown>([value]);
  for (const item of seen) {
    if (item instanceof Handle) found.push(item);
    else if (typeof item === 'object' && item !== null && !ArrayBuffer.isView(item)) {
      const children = item instanceof Map || item instanceof Set ? [...item] : Object.values(item);
      for (const child of children) if (typeof child === 'object') seen.add(child);
    }
  }
  return found;
}

const asyncRefusal = (): Error =>
  new LazuliError(
    'scope cannot take an async function: return the arrays, and await their reads outside',
  );

/**
 * Runs `fn`, then disposes of the arrays that it made, except those that it returns (nested too)
 * and those given to `keep`. Whatever the survivors depend on stays valid.
 */
export function scope<T>(fn: () => T): T {
  if (typeof fn !== 'function') throw new LazuliError(`scope takes a function, not ${show(fn)}`);
  if (Object.prototype.toString.call(fn) === '[object AsyncFunction]') throw asyncRefusal();
  const made = new Set<Handle>();
  const strays = new Strays();
  const outerStrays = watching.strays;
  scopes.push(made);
  watching.strays = strays;
  try {
    const result = fn();
    if (typeof (result as PromiseLike<unknown> | undefined)?.then === 'function')
      throw asyncRefusal();
    const outer = scopes.at(-2);
    for (const handle of arraysIn(result)) if (made.delete(handle)) outer?.add(handle);
    return result;
  } finally {
    scopes.pop();
    watching.strays = outerStrays;
    for (const handle of made) handle.dispose();
    strays.release();
  }
}

/** Saves an array, or all those nested in a value, from every running `scope`. Returns its argument. */
export function keep<T>(value: T): T {
  for (const handle of arraysIn(value)) for (const made of scopes) made.delete(handle);
  return value;
}
