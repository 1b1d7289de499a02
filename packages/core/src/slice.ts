import { IndexError, show } from './errors.ts';
import { checkKeys, isPlainObject } from './options.ts';
import { checkRank } from './shape.ts';
import { View } from './view.ts';

/** Python's `start:stop:step`. Negative bounds count from the end. */
export interface Range {
  start?: number | null;
  stop?: number | null;
  step?: number | null;
}

/** An integer, a range such as `'1:-1:2'`, `'...'` for all other axes, or `null` for a new axis. */
export type Index = number | bigint | string | Range | null;

type Parsed = number | Range | null | '...';

function parse(index: unknown): Parsed {
  if (index === null || Number.isInteger(index)) return index as number | null;
  if (typeof index === 'bigint') return Number(index);
  if (isPlainObject(index)) {
    try {
      checkKeys('slice', index, ['start', 'stop', 'step']);
    } catch (error) {
      throw new IndexError((error as Error).message);
    }
    const bad = Object.values(index).find((part) => part != null && !Number.isInteger(part));
    if (bad === undefined) return index;
    throw new IndexError(`A range is made of integers, not ${show(bad)}`);
  }
  if (typeof index === 'string') {
    if (index.trim() === '...') return '...';
    const parts = index.split(':').map((part) => part.trim());
    if (parts.length <= 3 && parts.every((part) => /^([+-]?\d+)?$/.test(part))) {
      const [start, stop, step] = parts.map((part) => (part === '' ? null : Number(part)));
      if (parts.length > 1) return { start, stop, step };
      if (start !== null) return start;
    }
  }
  const advice =
    typeof index === 'object' ? '. For many indices use take, and for a mask maskedSelect' : '';
  throw new IndexError(
    `${show(index)} is not an index: give each axis an argument of its own, which is an integer, a range such as '1:-1:2' or { start, stop, step }, '...' or null${advice}`,
  );
}

/** Python's rules: ends are clamped, and count from the end when negative. */
function resolve(range: Range, length: number): { start: number; count: number; step: number } {
  const step = range.step ?? 1;
  if (step === 0) throw new IndexError('The step of a range cannot be 0');
  const [low, high] = step > 0 ? [0, length] : [-1, length - 1];
  const clamp = (end: number): number =>
    Math.min(Math.max(end < 0 ? end + length : end, low), high);
  const start = range.start == null ? (step > 0 ? low : high) : clamp(range.start);
  const stop = range.stop == null ? (step > 0 ? high : low) : clamp(range.stop);
  const count = Math.max(0, Math.ceil((stop - start) / step));
  return { start: count > 0 ? start : 0, count, step: count > 1 ? step : 1 };
}

export function sliceView(view: View, indices: readonly Index[]): View {
  const parsed = indices.map(parse);
  const rank = view.shape.length;
  const taken = parsed.filter((index) => index !== null && index !== '...').length;
  if (taken > rank) {
    throw new IndexError(`${taken} indices are too many for shape ${show(view.shape)}`);
  }
  if (parsed.indexOf('...') !== parsed.lastIndexOf('...')) {
    throw new IndexError("'...' may appear only once");
  }
  if (!parsed.includes('...')) parsed.push('...');

  const shape: number[] = [];
  const strides: number[] = [];
  let offset = view.offset;
  let axis = 0;
  for (const index of parsed) {
    const length = view.shape[axis];
    if (index === null) {
      shape.push(1);
      strides.push(0);
    } else if (index === '...') {
      for (const end = axis + rank - taken; axis < end; axis++) {
        shape.push(view.shape[axis]);
        strides.push(view.strides[axis]);
      }
    } else if (typeof index === 'number') {
      if (index < -length || index >= length) {
        throw new IndexError(
          `Index ${index} is out of range for axis ${axis} of shape ${show(view.shape)}`,
        );
      }
      offset += (index < 0 ? index + length : index) * view.strides[axis++];
    } else {
      const { start, count, step } = resolve(index, length);
      offset += start * view.strides[axis];
      shape.push(count);
      strides.push(step * view.strides[axis++] || 0);
    }
  }
  checkRank(shape.length);
  return new View(shape, strides, offset);
}
