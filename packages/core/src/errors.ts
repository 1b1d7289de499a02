// Each name is spelt out, since a minifier renames classes.

/** The base of every error that Lazuli throws. */
export class LazuliError extends Error {
  override name = 'LazuliError';
}

/** A shape or axis that is invalid, or that does not fit the other operands. */
export class ShapeError extends LazuliError {
  override name = 'ShapeError';
}

/** A dtype that is unknown, or a value or operation that a dtype cannot take. */
export class DTypeError extends LazuliError {
  override name = 'DTypeError';
}

/** An index that is malformed or out of range. */
export class IndexError extends LazuliError {
  override name = 'IndexError';
}

/** Use of a disposed array or a closed device. */
export class DisposedError extends LazuliError {
  override name = 'DisposedError';
}

/** A missing driver, a failed build or launch, or operands on two devices. */
export class DeviceError extends LazuliError {
  override name = 'DeviceError';
}

/** An allocation that the device or its `memoryLimit` cannot hold. */
export class OutOfMemoryError extends LazuliError {
  override name = 'OutOfMemoryError';
}

/** A backend had no memory for a read. Earlier commands are unharmed, so it spoils nothing. */
export class ReadRefusedError extends OutOfMemoryError {}

/** Text or bytes that do not follow their format. */
export class FormatError extends LazuliError {
  override name = 'FormatError';
}

/** What a backend threw, as one of Lazuli's errors. */
export function asDeviceError(error: unknown): LazuliError {
  if (error instanceof LazuliError) return error;
  return new DeviceError(error instanceof Error ? error.message : String(error), { cause: error });
}

/** Marks the arrays of every copy of core. */
export const brand = Symbol.for('lazuli.array');

/** A short rendering of a user's value, for error messages. */
export function show(value: unknown, depth = 0): string {
  if (typeof value === 'string')
    return `'${value.length > 60 ? `${value.slice(0, 60)}...` : value}'`;
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return `[${listed(value, depth, (item) => show(item, depth + 1))}]`;
  if (brand in value && 'shape' in value) return `a Lazuli array of shape ${show(value.shape)}`;
  if (value instanceof Promise) return 'an unawaited promise';
  const kind = value.constructor?.name ?? 'Object';
  if (kind !== 'Object') return `an instance of ${kind}`;
  const entry = ([key, item]: [string, unknown]): string => `${key}: ${show(item, depth + 1)}`;
  return `{ ${listed(Object.entries(value), depth, entry)} }`;
}

function listed<T>(items: readonly T[], depth: number, text: (item: T) => string): string {
  if (depth > 1) return '...';
  const shown = Array.from({ length: Math.min(items.length, 12) }, (_, i) => text(items[i]));
  return `${shown.join(', ')}${items.length > 12 ? ', ...' : ''}`;
}
