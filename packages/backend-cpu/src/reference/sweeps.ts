import { type Expression, isFloat, type SweepName } from '@lazuli/core/backend';
import { create, type Element, type Elements } from './elements.ts';
import { operations } from './ops.ts';

type Sweep = (node: Expression, operands: readonly Elements[], result: Elements) => void;

/** Floats accumulate in float64, and integers wrap at every step. */
const totalsOf = ({ dtype }: Expression, length: number): Elements =>
  create(isFloat(dtype) ? 'float64' : dtype, length);

const product = (lengths: readonly number[]): number => lengths.reduce((a, b) => a * b, 1);

const scan =
  (op: 'add' | 'mul'): Sweep =>
  (node, [terms], result) => {
    const axis = Number(node.value);
    const { shape } = node.inputs[0].view;
    const [outer, length] = [product(shape.slice(0, axis)), shape[axis]];
    const inner = product(shape.slice(axis + 1));
    const added = node.view.shape[axis] - length;
    const join = operations[op](node.dtype, node.dtype);
    const total = totalsOf(node, 1);
    if (op === 'mul') result.fill(typeof terms[0] === 'bigint' ? 1n : 1);
    for (let a = 0; a < outer; a++) {
      for (let b = 0; b < inner; b++) {
        for (let i = 0; i < length; i++) {
          const term = terms[(a * length + i) * inner + b];
          total[0] = i === 0 ? term : join(total[0], term, 0);
          result[(a * (length + added) + added + i) * inner + b] = total[0];
        }
      }
    }
  };

const sort: Sweep = (node, [values], result) => {
  const length = node.view.shape.at(-1) as number;
  const sign = node.value ? -1 : 1;
  const compare = (a: Element, b: Element): number =>
    a < b ? -sign : a > b ? sign : Number(Number.isNaN(a)) - Number(Number.isNaN(b));
  for (let start = 0; start < result.length; start += length) {
    const order = Array.from({ length }, (_, i) => i);
    order.sort((i, j) => compare(values[start + i], values[start + j]));
    for (const [i, from] of order.entries())
      result[start + i] = node.op === 'sort' ? values[start + from] : from;
  }
};

const scatter: Sweep = (node, [base, indices, values], result) => {
  const [outer, length, inner] = node.view.shape;
  const adds = node.op === 'scatterAdd';
  const add = operations.add(node.dtype, node.dtype);
  const totals = adds ? totalsOf(node, result.length) : result;
  totals.set(base, 0);
  for (let a = 0; a < outer; a++) {
    for (let i = 0; i < indices.length; i++) {
      const index = indices[i] as number;
      if (index < 0 || index >= length) continue;
      for (let b = 0; b < inner; b++) {
        const at = (a * length + index) * inner + b;
        const value = values[(a * indices.length + i) * inner + b];
        totals[at] = adds ? add(totals[at], value, 0) : value;
      }
    }
  }
  result.set(totals, 0);
};

export const sweeps: Readonly<Record<SweepName, Sweep>> = {
  cumsum: scan('add'),
  cumprod: scan('mul'),
  sort,
  argsort: sort,
  scatter,
  scatterAdd: scatter,
};
