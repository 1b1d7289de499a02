import { type OpName, ops, type ReductionName, reductions } from '../op-table.ts';

// A traced stage is a list of small integers, since those hash and compare far faster than strings.

/** The parts of a loop, each with its number of operands. */
export const controls = { state: 1, while: 0, do: 1, next: 2, end: 0 } as const;

export const opNames = [
  ...(Object.keys(ops) as OpName[]),
  ...(Object.keys(reductions) as ReductionName[]),
  ...(Object.keys(controls) as (keyof typeof controls)[]),
  ...(['matmul', 'gather', 'loop', 'load', 'index', 'scalar', 'result', 'live'] as const),
];

export type CodedName = (typeof opNames)[number];

export const opCodes: ReadonlyMap<string, number> = new Map(opNames.map((name, i) => [name, i]));

/** Codes below this are those of elementwise ops. */
export const elementwiseCodes = Object.keys(ops).length;

/** Each instruction is its op's code, its dtype's code and three operands. */
export const instructionLength = 5;
