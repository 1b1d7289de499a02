import { keptAxes } from '@lazuli/codegen';
import { product } from '../numbers.ts';
import type { Posed } from '../pose.ts';

export interface Expected {
  readonly value: number;
  /** The size that rounding errors are relative to. */
  readonly scale: number;
}

/** What the output holds at one address, given each input's element at any address. */
export type Reference = (
  posed: Posed,
  element: (input: number, address: number, pastGuard?: boolean) => number,
  address: number,
) => Expected;

/** Multiplies the inputs at each point, and sums over the reduced axis, if there is one. */
export const sumOfProducts: Reference = ({ stage, problem, roles }, element, address) => {
  const { dims, strides } = problem;
  const { rank } = stage;
  const kept = dims.slice(0, keptAxes(stage));
  const indices = kept.map(
    (dim, axis) => Math.floor(address / (strides[stage.stores[0] * rank + axis] || 1)) % dim,
  );
  const loads = stage.accesses
    .map(({ buffer }, access) => ({
      input: roles[buffer],
      first: indices.reduce((at, index, axis) => at + index * strides[access * rank + axis], 0),
      step: strides[access * rank + rank - 1],
    }))
    .filter(({ input }) => input >= 0);
  const length = product(dims.slice(kept.length));
  let value = 0;
  let squares = 0;
  for (let i = 0; i < length; i++) {
    let term = 1;
    for (const { input, first, step } of loads) term *= element(input, first + i * step);
    value += term;
    squares += term * term;
  }
  return { value, scale: Math.sqrt(squares) };
};
