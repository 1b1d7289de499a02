import { arrayOf, deliver, type NDArray } from '../array.ts';
import type { Device } from '../device.ts';
import { onQueue } from '../device-queue.ts';
import { type DType, isScalar } from '../dtype.ts';
import { LazuliError, show } from '../errors.ts';
import { evaluate } from '../evaluate.ts';
import { castNode, Node, nextStamp, type Source } from '../graph/node.ts';
import { during, Tracing, tracing } from '../graph/tracing.ts';
import { commonDevice, scalarNode, type Term } from '../ops/operands.ts';
import { type Cell, Handle, refuseForeign, scopes } from '../storage/handle.ts';
import { rowMajor, type Shape, sameView } from '../view.ts';
import { Recipe } from './recipe.ts';

export interface Parameter {
  readonly dtype: DType;
  readonly shape: Shape;
  /** It is a mistake for the function not to use it. */
  readonly condition?: boolean;
}

export function checkFunction(caller: string, fn: unknown): void {
  if (typeof fn !== 'function')
    throw new LazuliError(`${caller} takes a function, not ${show(fn)}`);
}

/** Checks what a user's function returned: one value, or a list of them. */
export function resultsOf(caller: string, returned: unknown): Term[] {
  const results: unknown[] = Array.isArray(returned) ? returned : [returned];
  const wrong = (value: unknown): Error =>
    new LazuliError(
      `${caller}: the function must return arrays or scalars, and cannot be async; it returned ${show(value)}`,
    );
  if (results.length === 0) throw wrong(returned);
  return Array.from(results, (result) => {
    if (result instanceof Handle || isScalar(result)) return result;
    refuseForeign(result);
    throw wrong(result);
  });
}

/** Runs `build` on placeholders, and gives the graph of what it returns. */
export function trace(
  caller: string,
  device: Device,
  parameters: readonly Parameter[],
  build: (args: NDArray[]) => readonly Source[],
): Recipe {
  const run = new Tracing(caller, device);
  const placeholders = new Map<Node, number | Cell>();
  const made = new Set<Handle>();
  scopes.push(made);
  try {
    const outputs = during(run, () => {
      const args = parameters.map(({ dtype, shape, condition }, i) => {
        const node = new Node(device, 'placeholder', dtype, rowMajor(shape));
        placeholders.set(node, i);
        const array = arrayOf<DType>(node);
        if (!condition) run.unused.delete(array.cell);
        return array;
      });
      const results = build(args).map(({ node, view }) => ({ node, view }));
      commonDevice(caller, [scalarNode(device, 0, 'bool'), ...results]);
      return results;
    });
    if (run.unused.size > 0) {
      throw new LazuliError(
        `${caller}: the function has a condition that nothing uses. To JavaScript an array is always true, so if, while, ?:, &&, || and ! cannot test one: use lz.where(condition, a, b) or lz.whileLoop`,
      );
    }
    for (const [cell, node] of run.captures) placeholders.set(node, cell);
    return new Recipe(outputs, placeholders);
  } finally {
    scopes.pop();
    // Readers first, so that a long chain is not released by recursion.
    for (const handle of [...made].reverse()) handle.dispose();
  }
}

/** A function that is traced once and used many times would repeat its draws. */
export function refuseRandom(caller: string, recipe: Recipe): void {
  if (!recipe.steps.some(({ node }) => node.op === 'randomBits')) return;
  throw new LazuliError(
    `${caller}: random values that the function draws would be the same every time; draw them outside it`,
  );
}

/**
 * Makes arrays of the outputs of a replay, or stores them in `outs`. Each takes a node that
 * nothing else has, since writes change a node in place.
 */
export function deliverAll(
  caller: string,
  recipe: Recipe,
  outputs: readonly Source[],
  outs: readonly unknown[] = [],
  broadcasts = false,
): NDArray<never>[] {
  const stamp = nextStamp();
  for (const { node } of outputs) {
    node.edgesSeen = node.stamp === stamp ? node.edgesSeen + 1 : 1;
    node.stamp = stamp;
  }
  const nodes = outputs.map((output, i): Node => {
    const { node, view } = output;
    const step = recipe.steps[recipe.positionOf(recipe.outputs[i].node)];
    const made = step.given === undefined && step.node.op !== 'stored';
    const alone = node.consumers === 0 && node.edgesSeen === 1;
    return made && alone && sameView(view, node.view) ? node : castNode(output);
  });
  for (const node of nodes) node.holds++;
  try {
    return optional(nodes.map((node, i) => deliver(caller, node, outs[i], broadcasts)));
  } finally {
    for (const node of nodes) node.drop();
  }
}

/** With a user's `queue` option, computes the results there at once: a lazy one would run elsewhere. */
export function queued(
  caller: string,
  queue: unknown,
  device: Device,
  build: () => NDArray[],
): NDArray[] {
  if (queue === undefined) return build();
  return onQueue(caller, queue, device, () => {
    const results = build();
    evaluate(results);
    return results;
  });
}

/** A traced function may well need only some of several results, even if others are bool. */
export function optional<T extends Handle>(results: T[]): T[] {
  if (results.length > 1) for (const { cell } of results) tracing?.unused.delete(cell);
  return results;
}
