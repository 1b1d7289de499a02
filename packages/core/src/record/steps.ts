import type {
  Expression,
  ExpressionInput,
  ForcedProfiles,
  InterpreterBackend,
  Launch,
  Plan,
  PreparedStage,
} from '../backend/interface.ts';
import type { Problem, Stage } from '../backend/stage.ts';
import type { Device } from '../device.ts';
import type { Node } from '../graph/node.ts';
import { type Effects, writesAll } from '../runtime/hazards.ts';
import type { Allocation } from '../runtime/memory.ts';
import type { View } from '../view.ts';

/** The key of one random draw, as its low and high words. Each replay takes the next. */
export interface Draw {
  words: readonly [number, number];
  readonly next: () => bigint;
}

/** Finds the draw that a key was made for, if it was made in the recording. */
export type FindDraw = (low: number, high: number) => Draw | undefined;

/** Something that was sent to a device, and can be sent again with other allocations. */
export interface Step {
  readonly device: Device;
  readonly allocations: readonly Allocation[];
  readonly effects: Effects;
  run(allocations: readonly Allocation[]): void;
}

export function launchStep(
  device: Device,
  launches: readonly Launch<unknown>[],
  effects: Effects,
  allocations: readonly Allocation[],
): Step {
  const run = (own: readonly Allocation[]): void => {
    for (const launch of launches) device.queue.launch(launch, effects, own);
  };
  return { device, allocations, effects, run };
}

export function uploadStep(device: Device, allocation: Allocation, data: Uint8Array): Step {
  const frozen = new Uint8Array(data);
  return {
    device,
    allocations: [allocation],
    effects: writesAll,
    run: ([own]) => device.queue.write(own, frozen),
  };
}

/** Where a problem's scalars hold the keys of recorded draws. */
function keysOf(stage: Stage, { scalars }: Problem, find: FindDraw): [number[], Draw][] {
  const programs = 'producer' in stage ? [stage.body, stage.producer] : [stage.body];
  return programs.flatMap(({ instructions }) =>
    instructions.flatMap((instruction): [number[], Draw][] => {
      if (instruction.op !== 'randomBits') return [];
      const words = instruction.args.slice(1).map((arg) => {
        const key = instructions[arg];
        return key.op === 'scalar' ? key.word : -1;
      });
      const draw = find(scalars[words[0]], scalars[words[1]]);
      return draw ? [[words, draw]] : [];
    }),
  );
}

export interface Planned {
  readonly stage: Stage;
  readonly problem: Problem;
  readonly plan: Plan<unknown>;
  readonly prepared: PreparedStage<unknown>;
  readonly profile: ForcedProfiles | undefined;
}

/** A stage with random keys among its scalars asks the backend for its launches each time. */
export function stageStep(
  device: Device,
  { stage, problem, plan, prepared, profile }: Planned,
  allocations: readonly Allocation[],
  find: FindDraw,
): Step {
  const keys = keysOf(stage, problem, find);
  if (keys.length === 0) return launchStep(device, plan.launches, stage, allocations);
  const run = (own: readonly Allocation[]): void => {
    const scalars = [...problem.scalars];
    for (const [[low, high], draw] of keys) [scalars[low], scalars[high]] = draw.words;
    const { scratch, launches } = prepared({ ...problem, scalars }, profile);
    const all = [...own];
    try {
      for (const bytes of scratch) all.push(device.memory.allocate(bytes));
      for (const launch of launches) device.queue.launch(launch, stage, all);
    } finally {
      for (const allocation of all.slice(own.length)) device.memory.release(allocation);
    }
  };
  return { device, allocations: allocations.slice(0, stage.buffers.length), effects: stage, run };
}

type Copy = { -readonly [Key in keyof Expression]: Expression[Key] };

/** Keeps a copy of the graph, since nodes let go of their inputs once they are stored. */
export function interpretStep(
  backend: InterpreterBackend,
  value: Node,
  target: Allocation,
  view: View,
  find: FindDraw,
): Step {
  const copies = new Map<Node, Copy>();
  const stored: Copy[] = [];
  const allocations = [target];
  const keys: [Copy[], Draw][] = [];
  const copyOf = (node: Node): Copy => {
    const known = copies.get(node);
    if (known) return known;
    const inputs = node.inputs.map((edge) => ({ node: copyOf(edge.node), view: edge.view }));
    const copy = { ...node, inputs, buffer: undefined, readers: undefined };
    copies.set(node, copy);
    if (node.allocation) {
      stored.push(copy);
      allocations.push(node.allocation);
    }
    if (node.op === 'randomBits') {
      const [, low, high] = inputs.map((input) => input.node);
      const draw = find(Number(low.value), Number(high.value));
      if (draw) keys.push([[low, high], draw]);
    }
    return copy;
  };
  const root: ExpressionInput = { node: copyOf(value), view: value.view };
  copies.clear();
  return {
    device: value.device,
    allocations,
    effects: { buffers: allocations.map((_, i) => ({ written: i === 0 })) },
    run([own, ...inputs]) {
      for (const [i, copy] of stored.entries()) copy.buffer = inputs[i].buffer;
      for (const [[low, high], draw] of keys) [low.value, high.value] = draw.words;
      backend.interpret(root, own.buffer, view);
    },
  };
}
