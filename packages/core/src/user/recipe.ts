import type { Loop } from '../backend/interface.ts';
import { keepBounded } from '../graph/bounds.ts';
import type { Cell } from '../graph/handle.ts';
import { castNode, Edge, Node, resultView, type Source } from '../graph/node.ts';
import { broadcastShapes, checkSize } from '../shape.ts';
import { broadcastView, compose, rowMajor, type Shape, sameShape, View } from '../view.ts';

interface Step {
  readonly node: Node;
  /** The step of each input. */
  readonly inputs: readonly number[];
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
      const missing = node.inputs.find((input) => !positions.has(input.node));
      if (missing) {
        stack.push(missing.node);
        continue;
      }
      stack.pop();
      if (positions.has(node)) continue;
      const inputs = node.inputs.map((input) => this.positionOf(input.node));
      for (const input of inputs) steps[input].lastUse = steps.length;
      positions.set(node, steps.length);
      steps.push({ node, inputs, given: placeholders.get(node), lastUse: 0 });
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
    const loops = new Map<Loop, Loop>();
    const forget = (position: number): void => {
      values[position]?.node.drop();
      values[position] = undefined;
    };
    // An argument that nothing holds could be released as its first reader is evaluated.
    for (const { node } of args) node.holds++;
    try {
      for (let i = 0; i < steps.length; i++) {
        const step = steps[i];
        const value = rebuild(step, args, values as Value[], loops);
        value.node.holds++;
        values[i] = value;
        for (const input of step.inputs) if (steps[input].lastUse === i) forget(input);
        keepBounded(value.node);
      }
      return use(
        this.outputs.map(({ node, view }) =>
          seenThrough(values[this.positionOf(node)] as Value, view, batch),
        ),
      );
    } finally {
      for (let i = steps.length - 1; i >= 0; i--) forget(i);
      for (const { node } of args) node.drop();
    }
  }
}

function rebuild(
  { node, inputs, given }: Step,
  args: readonly Source[],
  values: readonly Value[],
  loops: Map<Loop, Loop>,
): Value {
  const { shape } = node.view;
  if (typeof given === 'number') {
    const { node: real, view } = args[given];
    const batch = shape.length === 0 ? view.shape : view.shape.slice(0, -shape.length);
    return { node: real, view, batch };
  }
  if (given) return { node: given.visibleNode(), view: node.view, batch: noAxes };
  if (node.op === 'stored') return { node, view: node.view, batch: noAxes };

  let batch = noAxes;
  for (const input of inputs) batch = broadcastShapes('A batch', batch, values[input].batch);
  const edges = inputs.map((input, i) => {
    const source = seenThrough(values[input], node.inputs[i].view, batch);
    return new Edge(source.node, source.view);
  });
  let { view } = node;
  if (batch.length > 0) {
    const full = shape.length === 0 ? batch : [...batch, ...shape];
    // The terms of a matrix-vector product may outnumber an array's elements.
    if (shape.length > 0 && node.op !== 'mul') checkSize(full);
    const like = edges.find((edge) => edge.view.contiguous && sameShape(edge.view.shape, full));
    view = like ? resultView(like.view) : rowMajor(full);
  }
  const built = new Node(node.device, node.op, node.dtype, view, edges);
  built.value = node.value;
  built.precision = node.precision;
  if (node.loop) {
    built.loop = loops.get(node.loop) ?? { ...node.loop };
    loops.set(node.loop, built.loop);
  }
  return { node: built, view, batch };
}

/** A value as a traced `view` sees it, in each item of a batch that its own broadcasts to. */
function seenThrough(value: Value, view: View, batch: Shape): Source {
  const { node } = value;
  const { shape, strides, offset } = value.view;
  const rank = value.batch.length;
  if (view.shape.length === 0 && shape.length === rank) {
    return { node, view: broadcastView(value.view, batch) };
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
