import { arrayOf, type NDArray } from '../array.ts';
import { type Device, deviceOption } from '../device.ts';
import type { DType, Scalar } from '../dtype.ts';
import { DeviceError, DTypeError, LazuliError, show } from '../errors.ts';
import { Edge, Node, type Source } from '../graph/node.ts';
import { HostArray } from '../host.ts';
import { asType, isSource, scalarNode, type Term, termOf } from '../ops/operands.ts';
import { checkOptions } from '../options.ts';
import { canStore } from '../promote.ts';
import { broadcastShapes, sizeOf } from '../shape.ts';
import { firstArray, Handle } from '../storage/handle.ts';
import { emptyNode } from '../storage/transfer.ts';
import type { DTypeOf, Operand } from '../types.ts';
import { broadcastView, rowMajor, type Shape } from '../view.ts';
import { loopOf } from './loop.ts';
import { Recipe } from './recipe.ts';
import { checkFunction, optional, refuseRandom, resultsOf, trace } from './trace.ts';

/** The arrays that initial values become. */
export type LoopState<T extends readonly Operand[]> = {
  -readonly [Position in keyof T]: NDArray<DTypeOf<T[Position]>>;
};

type Next<T extends readonly Operand[]> =
  { readonly [Position in keyof T]: NDArray | Scalar } | (T['length'] extends 1 ? NDArray : never);

const caller = 'whileLoop';

/** Each result reads the whole state, so planning grows with the square of this. */
const maxState = 512;

/**
 * Runs a loop for each element: while `condition` holds for its state, `body` gives the next one.
 * Returns the final state. The initial values broadcast with the arrays that the functions use.
 * `device` is for a loop whose initial values are all scalars.
 */
export function whileLoop<T extends readonly Operand[] | []>(
  condition: (...state: LoopState<T>) => NDArray,
  body: (...state: LoopState<T>) => Next<T>,
  initial: T,
  options?: { device?: Device },
): LoopState<T> {
  checkOptions(caller, options, ['device']);
  checkFunction(caller, condition);
  checkFunction(caller, body);
  return loopFor(caller, condition, body, initialState(initial, options?.device));
}

/** `whileLoop` from a checked state, with errors that name the call which the user made. */
export function loopFor<T extends readonly Operand[] = NDArray[]>(
  caller: string,
  condition: (...state: LoopState<T>) => NDArray,
  body: (...state: LoopState<T>) => Next<T>,
  start: readonly Source[],
): LoopState<T> {
  const { device } = start[0].node;
  const parameters = start.map(({ node }) => ({ dtype: node.dtype, shape: [] }));
  const recipe = trace(caller, device, parameters, (state) => {
    const test = checkCondition(condition(...(state as LoopState<T>)));
    const next = resultsOf(caller, body(...(state as LoopState<T>)));
    if (next.length !== state.length) {
      throw new LazuliError(
        `${caller}: the state has ${state.length} values, but the body returned ${next.length}`,
      );
    }
    return [test, ...next.map((value, i) => asState(value, i, state[i].dtype, device))];
  });
  try {
    refuseRandom(caller, recipe);
    return optional(finalState(caller, recipe, start)) as LoopState<T>;
  } finally {
    recipe.release();
  }
}

function initialState(initial: unknown, chosen: Device | undefined): Source[] {
  if (!Array.isArray(initial) || initial.length === 0) {
    throw new LazuliError(`${caller}: the initial state is a list of values, not ${show(initial)}`);
  }
  if (initial.length > maxState)
    throw new LazuliError(
      `${caller}: the state has at most ${maxState} values, not ${initial.length}`,
    );
  const device = deviceOption(chosen ?? firstArray(initial)?.node.device);
  return Array.from(initial, (value) => {
    const term = termOf(value, undefined, device);
    if (!isSource(term)) return scalarNode(device, term, new HostArray(term).inferDType());
    if (term.node.device === device) return term;
    throw new DeviceError(
      `${caller}: the state is on two devices, ${device} and ${term.node.device}; move one with \`await x.to(device)\``,
    );
  });
}

function checkCondition(test: unknown): Source {
  if (test instanceof Handle && test.node.dtype === 'bool') return test;
  const got = test instanceof Handle ? test.node.dtype : show(test);
  throw new DTypeError(`${caller}: the condition must be a bool array, as k.lt(n) is, not ${got}`);
}

function asState(value: Term, position: number, dtype: DType, device: Device): Source {
  if (!isSource(value)) return scalarNode(device, value, dtype);
  const own = value.node.dtype;
  if (canStore(own, dtype)) return asType(value, dtype);
  throw new DTypeError(
    `${caller}: value ${position + 1} of the state starts as ${dtype}, but the body gives ${own}; start it as ${own}, as in lz.scalar(0, '${own}'), or convert with astype`,
  );
}

function finalState(caller: string, recipe: Recipe, start: readonly Source[]): NDArray[] {
  let shape: Shape = [];
  for (const { view } of [...start, ...recipe.outputs]) {
    shape = broadcastShapes(caller, shape, view.shape);
  }
  if (sizeOf(shape) === 0) {
    return start.map(({ node }) => arrayOf(emptyNode(node.device, node.dtype, shape)));
  }
  const { loop, invariants } = loopOf(caller, recipe, shape);
  const outside = new Recipe(invariants, recipe.placeholders);
  try {
    return outside.replay([], [], (inputs) => {
      const result = rowMajor(shape);
      const nodes = start.map(({ node: { device, dtype } }, position) => {
        const edges = [
          ...start.map(({ node, view }) => new Edge(node, broadcastView(view, shape))),
          ...inputs.map(({ node, view }) => new Edge(node, view)),
        ];
        const node = new Node(device, 'loop', dtype, result, edges);
        node.loop = loop;
        node.value = position;
        return node;
      });
      return nodes.map((node) => arrayOf(node));
    });
  } finally {
    outside.release();
  }
}
