import {
  type Expression,
  type ExpressionInput,
  isSweep,
  type OpName,
  placeholderError,
  type ReductionName,
} from '@lazuli/core/backend';
import { create, type Elements, elementsOf, gather } from './elements.ts';
import { eachElement, type Input, iterate, lookUp } from './indirect.ts';
import { operations } from './ops.ts';
import { matmul, reducers } from './reductions.ts';
import { sweeps } from './sweeps.ts';

type Node = Expression<ArrayBuffer>;

/** The values that `root` sees, computed one whole op at a time. A shared node is computed once. */
export function evaluate(root: ExpressionInput<ArrayBuffer>): Elements {
  const readers = countReaders(root.node);
  const computed = new Map<Node, Elements>();
  // Core caps the height of a graph, so this recursion is shallow.
  const read = ({ node, view }: ExpressionInput<ArrayBuffer>): Input => {
    const values = computed.get(node) ?? compute(node, node.inputs.map(read));
    const waiting = (readers.get(node) ?? 1) - 1;
    readers.set(node, waiting);
    if (waiting > 0) computed.set(node, values);
    else computed.delete(node);
    return { dtype: node.dtype, values, view };
  };
  return seen(read(root));
}

const seen = ({ dtype, values, view }: Input): Elements => gather(dtype, values, view);

function countReaders(root: Node): Map<Node, number> {
  const readers = new Map([[root, 1]]);
  // A map's iterator also visits the keys that are added on the way.
  for (const reader of readers.keys()) {
    for (const { node } of reader.inputs) readers.set(node, (readers.get(node) ?? 0) + 1);
  }
  return readers;
}

const isReduction = (op: OpName | ReductionName): op is ReductionName => op in reducers;

function compute(node: Node, given: readonly Input[]): Elements {
  const { op, dtype, inputs } = node;
  if (op === 'placeholder') throw placeholderError();
  if (op === 'stored') return elementsOf(dtype, node.buffer as ArrayBuffer);
  const { size, shape } = node.view;
  const result = create(dtype, size);
  if (op === 'gather' || op === 'loop') {
    const { loop, value } = node;
    eachElement(given, shape, result, loop ? (own) => iterate(loop, Number(value), own) : lookUp);
    return result;
  }
  const operands = given.map(seen);
  if (op === 'constant') {
    result.fill(node.value);
  } else if (op === 'index') {
    for (let i = 0; i < size; i++) result[i] = i;
  } else if (op === 'matmul') {
    matmul(dtype, operands, [...shape.slice(-2), ...inputs[0].view.shape.slice(-1)], result);
  } else if (isSweep(op)) {
    sweeps[op](node, operands, result);
  } else if (isReduction(op)) {
    const reduce = reducers[op](inputs[0].node.dtype);
    const run = inputs[0].view.size / size;
    for (let i = 0; i < size; i++) result[i] = reduce(operands[0], i * run, (i + 1) * run);
  } else {
    const apply = operations[op](dtype, inputs[inputs.length - 1].node.dtype);
    const [a, b = a, c = a] = operands;
    for (let i = 0; i < size; i++) result[i] = apply(a[i], b[i], c[i]);
  }
  return result;
}
