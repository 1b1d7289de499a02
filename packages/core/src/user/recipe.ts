import { isScatter, isSweep } from '../backend/sweeps.ts';
import { ShapeError } from '../errors.ts';
import { castNode, Edge, Node, resultView, type Source } from '../graph/node.ts';
import { active } from '../graph/recording.ts';
import { fold } from '../ops/fold.ts';
import type { WritableLoop } from '../plan/loop.ts';
import { broadcastShapes, checkSize } from '../shape.ts';
import { keepBounded } from '../storage/bounds.ts';
import type { Cell } from '../storage/handle.ts';
import { broadcastView, compose, rowMajor, type Shape, sameShape, View } from '../view.ts';

interface Step {
  readonly node: Node;
  /** The step of each input. */
  readonly inputs: readonly number[];
  /** The step of each index check that it brings in. */
  readonly guards: readonly number[];
  /** For a placeholder: the position of its argument, or the array that it captured. */
  readonly given: number | Cell | undefined;
  /** The last step that reads it. */
  lastUse: number;
}

/** A step's real values. The view has the axes of `batch`, then those of the step. */
interface Value extends Source {
  readonly batch: Shape;
}

const noAxes: Shape = [];

/** A traced graph, which can be built again on real operands. It holds its nodes until released. */
export class Recipe {
  /** Inputs come before their readers, and all that one output needs before the next one's. */
  readonly steps: Step[] = [];
  private readonly positions = new Map<Node, number>();

  constructor(
    readonly outputs: readonly Source[],
    readonly placeholders: ReadonlyMap<Node, number | Cell>,
  ) {
    const { steps, positions } = this;
    // No cap limits the height of a traced graph, so this does not recurse.
    const stack = outputs.map(({ node }) => node).reverse();
    for (let node = stack.at(-1); node; node = stack.at(-1)) {
      const needed = [...node.inputs.map((input) => input.node), ...ownGuards(node)];
      const missing = needed.find((other) => !positions.has(other));
      if (missing) {
        stack.push(missing);
        continue;
      }
      stack.pop();
      if (positions.has(node)) continue;
      const inputs = needed.map((other) => this.positionOf(other));
      for (const input of inputs) steps[input].lastUse = steps.length;
      positions.set(node, steps.length);
      const guards = inputs.splice(node.inputs.length);
      steps.push({ node, inputs, guards, given: placeholders.get(node), lastUse: 0 });
      node.holds++;
    }
    for (const { node } of outputs) steps[this.positionOf(node)].lastUse = Infinity;
  }

  positionOf(node: Node): number {
    return this.positions.get(node) as number;
  }

  release(): void {
    for (const { node } of this.steps.toReversed()) node.drop();
  }

  /**
   * Builds the graph on `args`, and hands the outputs to `use`, after which they are let go. Any
   * axes that an argument has before its placeholder's are a batch, which every step that depends
   * on it gains too. Each output comes with the axes of `batch` first.
   */
  replay<T>(args: readonly Source[], batch: Shape, use: (outputs: Source[]) => T): T {
    const { steps } = this;
    const values = new Array<Value | undefined>(steps.length);
    const loops: [traced: WritableLoop, real: WritableLoop][] = [];
    // An argument that nothing holds could be released as its first reader is evaluated.
    for (const { node } of args) node.holds++;
    try {
      for (let i = 0; i < steps.length; i++) {
        const step = steps[i];
        const value = rebuild(step, args, values as Value[], loops);
        value.node.holds++;
        values[i] = value;
        for (const input of step.inputs) if (steps[input].lastUse === i) forget(values, input);
        if (step.inputs.length > 0) keepBounded(value.node);
      }
      return use(
        this.outputs.map(({ node, view }) =>
          seenThrough(values[this.positionOf(node)] as Value, view, batch),
        ),
      );
    } finally {
      for (let i = steps.length - 1; i >= 0; i--) forget(values, i);
      for (const { node } of args) node.drop();
    }
  }
}

function forget(values: (Value | undefined)[], position: number): void {
  values[position]?.node.drop();
  values[position] = undefined;
}

function ownGuards({ guards = [], inputs }: Node): Node[] {
  return guards.filter((guard) => !inputs.some(({ node }) => node.guards?.includes(guard)));
}

function rebuild(
  { node, inputs, guards, given }: Step,
  args: readonly Source[],
  values: readonly Value[],
  loops: [traced: WritableLoop, real: WritableLoop][],
): Value {
  const { shape } = node.view;
  if (typeof given === 'number') {
    const { node: real, view } = args[given];
    const batch = shape.length === 0 ? view.shape : view.shape.slice(0, -shape.length);
    return { node: real, view, batch };
  }
  if (given) return { node: given.visibleNode(), view: node.view, batch: noAxes };
  if (node.op === 'stored') {
    active.capture?.hold(node);
    return { node, view: node.view, batch: noAxes };
  }

  let batch = noAxes;
  for (const input of inputs) batch = broadcastShapes('A batch', batch, values[input].batch);
  if (isScatter(node.op) && batch.length > 0) {
    throw new ShapeError('A function that scatters cannot be applied to operands with loop axes');
  }
  const edges = new Array<Edge>(inputs.length);
  for (let i = 0; i < inputs.length; i++) {
    const traced = node.inputs[i].view;
    let source = seenThrough(values[inputs[i]], traced, batch);
    // A sweep's kernels count on an operand that was dense being so still.
    if (!source.view.contiguous && traced.contiguous && isSweep(node.op)) source = castNode(source);
    edges[i] = new Edge(source.node, source.view);
  }
  let { view } = node;
  if (batch.length > 0) {
    const full = shape.length === 0 ? batch : [...batch, ...shape];
    // The terms of a matrix-vector product may outnumber an array's elements.
    if (shape.length > 0 && node.op !== 'mul') checkSize(full);
    const like = edges[0].view;
    view = sameShape(like.shape, full) ? resultView(like) : rowMajor(full);
  }
  const built = new Node(node.device, node.op, node.dtype, view, edges);
  const isScan = node.op === 'cumsum' || node.op === 'cumprod';
  built.value = isScan ? Number(node.value) + batch.length : node.value;
  built.precision = node.precision;
  built.planner = node.planner;
  if (node.loop) {
    built.loop = loops.find(([traced]) => traced === node.loop)?.[1] ?? { ...node.loop };
    loops.push([node.loop, built.loop]);
  }
  for (const guard of guards) if (view.size > 0) built.addGuards([overBatch(values[guard])]);
  return { node: built, view, batch };
}

/** One guard for all the items of a batch. */
function overBatch(guards: Value): Node {
  const guard = guards.batch.length > 0 ? fold('max', guards, null) : guards.node;
  guard.setGuards([]);
  return guard;
}

/** A value as a traced `view` sees it, in each item of a batch that its own broadcasts to. */
function seenThrough(value: Value, view: View, batch: Shape): Source {
  const { node } = value;
  const { shape, strides, offset } = value.view;
  const rank = value.batch.length;
  if (view.shape.length === 0 && shape.length === rank) {
    return shape === batch ? value : { node, view: broadcastView(value.view, batch) };
  }
  const item = compose(view, new View(shape.slice(rank), strides.slice(rank), offset));
  if (!item) {
    const copy = castNode(value);
    return seenThrough({ node: copy, view: copy.view, batch: value.batch }, view, batch);
  }
  if (batch.length === 0) return { node, view: item };
  const own = new View(
    [...value.batch, ...item.shape],
    [...strides.slice(0, rank), ...item.strides],
    item.offset,
  );
  return { node, view: broadcastView(own, [...batch, ...item.shape]) };
}
