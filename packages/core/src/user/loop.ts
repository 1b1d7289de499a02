import type { LoopStep } from '../backend/interface.ts';
import { LazuliError, ShapeError } from '../errors.ts';
import type { Node, Source } from '../graph/node.ts';
import { ops } from '../op-table.ts';
import { type WritableLoop, writeLoop } from '../plan/loop.ts';
import { broadcastView, type Shape, sameView } from '../view.ts';
import type { Recipe } from './recipe.ts';

/** Whether a view only repeats its node, so that each element still meets just its own state. */
function isBroadcast({ node, view }: Source): boolean {
  const added = view.shape.length - node.view.shape.length;
  const fits = node.view.shape.every((own, axis) => own === 1 || own === view.shape[added + axis]);
  return added >= 0 && fits && sameView(view, broadcastView(node.view, view.shape));
}

/**
 * Turns a recipe, whose outputs are a condition and the next state, into a loop over `shape`. What
 * does not depend on the state is left outside, as the inputs that follow it.
 */
export function loopOf(
  caller: string,
  recipe: Recipe,
  shape: Shape,
): { loop: WritableLoop; invariants: Source[] } {
  const mixing = (what: string): Error =>
    new ShapeError(
      `${caller}: each element loops on its own, so values that change in the loop cannot go through ${what}; use elementwise operations, and at on other arrays`,
    );
  const [condition, ...next] = recipe.outputs;
  const positions = new Map<Node, number>();
  const varying: Node[] = [];
  for (const { node, given } of recipe.steps) {
    if (typeof given === 'number') positions.set(node, given);
    else if (node.inputs.some((input) => positions.has(input.node))) {
      positions.set(node, -1);
      varying.push(node);
    }
  }
  if (varying.some(({ guards }) => guards?.some((guard) => positions.has(guard))))
    throw mixing('take, or any other call that checks its indices');
  const mixer = varying.find(({ op }) => !(op in ops || op === 'gather' || op === 'loop'));
  if (mixer) throw mixing(mixer.op);
  if (!positions.has(condition.node)) {
    throw new LazuliError(
      'whileLoop: the condition does not depend on the state, so the loop could never end',
    );
  }

  const invariants: Source[] = [];
  const placesOf = new Map<Node, number[]>();
  /** Finds a value's number later, once the inputs are counted. `rank` leaves out a table's axes. */
  const reference = (source: Source, rank = source.view.shape.length): (() => number) => {
    const { node } = source;
    const indexed = source.view.shape.slice(rank);
    if (positions.has(node)) {
      if (indexed.length > 0 || !isBroadcast(source)) throw mixing('a view or be indexed');
      return () => positions.get(node) as number;
    }
    const view = broadcastView(source.view, [...shape, ...indexed]);
    const places = placesOf.get(node) ?? [];
    const known = places.find((place) => sameView(invariants[place].view, view));
    const position = known ?? invariants.push({ node, view }) - 1;
    if (known === undefined) placesOf.set(node, [...places, position]);
    return () => next.length + position;
  };
  const operands = varying.map(({ inputs, view }) =>
    inputs.map((input) => reference(input, view.shape.length)),
  );
  const results = recipe.outputs.map((output) => reference(output));
  for (const [i, node] of varying.entries()) {
    positions.set(node, next.length + invariants.length + i);
  }

  const steps = varying.map(
    ({ op, dtype, loop, value }, i): LoopStep => ({
      op: op as LoopStep['op'],
      dtype,
      args: operands[i].map((operand) => operand()),
      loop,
      output: Number(value),
    }),
  );
  const tested = varying.indexOf(condition.node) + 1;
  const [test, ...updates] = results.map((result) => result());
  const loop: WritableLoop = {
    dtypes: next.map(({ node }) => node.dtype),
    test: steps.slice(0, tested),
    condition: test,
    body: steps.slice(tested),
    next: updates,
    write: writeLoop,
  };
  return { loop, invariants };
}
