import type { KernelBackend, PreparedStage } from '../backend/interface.ts';
import type { Problem, ScalarProgram, Stage } from '../backend/stage.ts';
import { isScatter, isSweep } from '../backend/sweeps.ts';
import { BoundedMap } from '../bounded-map.ts';
import type { Node, Source } from '../graph/node.ts';
import { rowMajor, sameView, View } from '../view.ts';
import { layOutAlong } from './layout.ts';
import { withinLimits } from './split.ts';
import { type Output, Trace } from './trace.ts';

/** What a launch reads and writes, and what it computes on the way. */
export type Work = Pick<Trace, 'buffers' | 'outputs' | 'fused' | 'folds' | 'check'>;

interface Prepared {
  readonly stage: Stage;
  readonly prepared: PreparedStage<unknown>;
}

export interface Step extends Prepared {
  readonly work: Work;
  readonly problem: Problem;
}

/** By backend, or for scans by the map stage of their terms. */
const known = new WeakMap<object, BoundedMap<string, Prepared>>();

function prepare(backend: KernelBackend, owner: object, key: string, make: () => Stage): Prepared {
  const stages = known.get(owner) ?? new BoundedMap<string, Prepared>(256);
  known.set(owner, stages);
  const cached = stages.get(key);
  if (cached) return cached;
  const stage = make();
  return stages.set(key, { stage, prepared: backend.prepare(stage) });
}

/** Only a scatter can work in part of another node. Other sweeps are stored, and then copied. */
export function runsAsSweep({ value, target }: Output): boolean {
  return isSweep(value.op) && (value === target || isScatter(value.op));
}

/** Whether a scatter's base is already where its result goes. */
export function isInPlace({ value, target, view }: Output): boolean {
  const [base] = value.inputs;
  return base.node === target && sameView(base.view, view);
}

/**
 * Gives the step that computes a sweep, or the nodes that must be stored first. A sweep's node
 * carries its planner, so a bundle holds only those that its program can reach.
 */
export type SweepPlanner = (backend: KernelBackend, output: Output) => Step | Node[];

const unstored = (inputs: readonly Source[]): Node[] =>
  inputs.map(({ node }) => node).filter((node) => node.op !== 'stored' && node.plan !== 'assumed');

/** A scan's input is a node of its own, and is fused as a map's output would be. */
export function planScan(backend: KernelBackend, { value: node }: Output): Step | Node[] {
  const terms = node.inputs[0].node;
  const axis = Number(node.value);
  const { shape, strides } = node.view;
  const initial = shape[axis] > terms.view.shape[axis];
  const view = new View(terms.view.shape, strides, initial ? strides[axis] : 0);
  const trace = new Trace([{ value: terms, target: node, view }]);
  if (trace.needs.length > 0) return trace.needs;
  const unfusable = trace.contraction ?? trace.fused.find((part) => part.node.op === 'loop')?.node;
  if (unfusable) return [unfusable];
  const layout = layOutAlong(trace, axis);
  // A scan also binds the totals of its parts.
  const limits = { ...backend.limits, buffers: backend.limits.buffers - 1 };
  if (terms.op !== 'stored' && terms.plan !== 'assumed' && !withinLimits(trace, layout, limits))
    return [terms];

  const map = node.device.stages.get(backend, trace, layout).stage;
  const op = node.op === 'cumsum' ? 'sum' : 'prod';
  const make = (): Stage => ({ ...map, kind: 'scan', op, initial });
  return { work: trace, problem: layout.problem, ...prepare(backend, map, op + initial, make) };
}

const noProgram: ScalarProgram = { instructions: [], outputs: [] };

type Kind = { kind: 'sort'; positions: boolean } | { kind: 'scatter'; adds: boolean };

/** A stage with no program. Its accesses are the operands, of which it writes the last. */
function plainStep(
  backend: KernelBackend,
  output: Output,
  kind: Kind,
  operands: readonly Source[],
  dims: readonly number[],
  scalar: number,
): Step {
  const buffers = [...new Set(operands.map(({ node }) => node))];
  const places = operands.map(({ node }) => buffers.indexOf(node));
  const key = `${output.value.op} ${places} ${buffers.map(({ dtype }) => dtype)}`;
  const make = (): Stage => ({
    ...kind,
    rank: dims.length,
    buffers: buffers.map((node) => ({ dtype: node.dtype, written: node === output.target })),
    accesses: places.map((buffer) => ({ buffer, steps: dims.map(() => 'any'), aligned: false })),
    body: noProgram,
    stores: [operands.length - 1],
  });
  return {
    work: { buffers, outputs: [output], fused: [], folds: [], check: undefined },
    problem: {
      dims,
      offsets: operands.map(({ view }) => view.offset),
      strides: operands.flatMap(({ view }) => view.strides),
      scalars: [scalar],
      ranks: output.value.ranks,
    },
    ...prepare(backend, backend, key, make),
  };
}

export function planSort(backend: KernelBackend, output: Output): Step | Node[] {
  const { value: node } = output;
  const needs = unstored(node.inputs);
  if (needs.length > 0) return needs;
  const [input] = node.inputs;
  const length = node.view.shape.at(-1) as number;
  const dims = [node.view.size / length, length];
  const operands = [
    { node: input.node, view: rowMajor(dims, input.view.offset) },
    { node, view: rowMajor(dims) },
  ];
  const kind = { kind: 'sort', positions: node.op === 'argsort' } as const;
  return plainStep(backend, output, kind, operands, dims, node.value ? 2 ** 32 - 1 : 0);
}

export function planScatter(backend: KernelBackend, output: Output): Step | Node[] {
  const { value: node, target, view } = output;
  const [, indices, values] = node.inputs;
  const needs = unstored([indices, values]);
  if (needs.length > 0) return needs;
  const dims = values.view.shape;
  const operands = [
    { node: indices.node, view: new View(dims, [0, 1, 0], indices.view.offset) },
    values,
    { node: target, view },
  ];
  const kind = { kind: 'scatter', adds: node.op === 'scatterAdd' } as const;
  return plainStep(backend, output, kind, operands, dims, view.shape[1]);
}
