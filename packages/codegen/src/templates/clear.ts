import { type Memory, store } from '../ir/index.ts';
import type { Frame } from './frame.ts';
import type { Geometry } from './template.ts';

// The launch before a map that checks indices. The map writes its guard only if one is out of range.

/** The zero is an argument, since OpenCL C has no empty list of them. */
export const clearGeometry: Geometry = { groups: 1, extras: [0], variant: 0 };

export function buildClear(frame: Frame): number {
  for (const word of [0, 1]) store(frame.guard() as Memory, word, [frame.extra(0)]);
  return 1;
}
