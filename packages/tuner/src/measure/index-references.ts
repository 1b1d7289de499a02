import type { Posed } from '../pose.ts';
import type { Reference } from './reference.ts';

/** The index at a position: scattered over an axis of `length`, with repeats. */
export function indexAt(position: number, length: number): number {
  const mixed = Math.imul(position + 1, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8) % length;
}

// Input 0 holds the indices, and input 1 the values. A shape is the indices' count and a row's width.

export const gathered: Reference = ({ shape: [, width], axisLength }, element, address) => {
  const row = indexAt(Math.floor(address / width), axisLength);
  return { value: element(1, row * width + (address % width), false), scale: 0 };
};

/** For each row its last update, and for each update the one before it to the same row. */
let updates: { posed: Posed; last: Int32Array; previous: Int32Array } | undefined;

/** What a target of zeros holds after the updates. */
export const scattered =
  (adds: boolean): Reference =>
  (posed, element, address) => {
    const [count, width] = posed.shape;
    if (updates?.posed !== posed) {
      const last = new Int32Array(posed.axisLength).fill(-1);
      const previous = new Int32Array(count).map((_, i) => {
        const row = indexAt(i, last.length);
        const before = last[row];
        last[row] = i;
        return before;
      });
      updates = { posed, last, previous };
    }
    let [value, squares] = [0, 0];
    for (let i = updates.last[Math.floor(address / width)]; i >= 0; i = updates.previous[i]) {
      const term = element(1, i * width + (address % width));
      value += term;
      squares += term * term;
      if (!adds) break;
    }
    return { value, scale: Math.sqrt(squares) };
  };
