import { type OpName, ops, type ReductionName, reductions } from '../op-table.ts';

// A traced stage is a list of small integers, since those hash and compare far faster than strings.

export const opNames = [
  ...(Object.keys(ops) as OpName[]),
  ...(Object.keys(reductions) as ReductionName[]),
  ...(['matmul', 'load', 'index', 'scalar', 'result'] as const),
];

export type CodedName = (typeof opNames)[number];

export const opCodes: ReadonlyMap<string, number> = new Map(opNames.map((name, i) => [name, i]));

/** Each instruction is its op's code, its dtype's code and three operands. */
export const instructionLength = 5;
