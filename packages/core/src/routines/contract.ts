// Products over named axes, lowered to matmul and reductions.
import type { NDArray } from '../array.ts';
import { ShapeError, show } from '../errors.ts';
import { checkOptions, isPlainObject, named } from '../options.ts';
import { checkAxes, checkAxis, sizeOf } from '../shape.ts';
import type { Common, MatmulOptions, Operand } from '../types.ts';
import { View } from '../view.ts';
import { moveaxis } from './axes.ts';
import { parseSubscripts } from './subscripts.ts';
import {
  type AxisArguments,
  axisOf,
  build,
  converted,
  integer,
  type Joined,
  jointDType,
  liftAll,
  listOf,
  type Several,
  viewOf,
} from './support.ts';

/** What `einsum` and the other contractions take. */
export type ContractionOptions = Pick<MatmulOptions, 'precision'>;

/** An array with a distinct label for each axis. */
interface Factor {
  readonly array: NDArray;
  readonly labels: readonly string[];
}

/** A view with one axis for each of `order`: of length 1 where the factor lacks the label. */
function arranged({ array, labels }: Factor, order: readonly string[]): NDArray {
  const { shape, strides, offset } = array.view;
  const axes = order.map((label) => labels.indexOf(label));
  const [lengths, steps] = [axes.map((i) => shape[i] ?? 1), axes.map((i) => strides[i] ?? 0)];
  return viewOf(array, new View(lengths, steps, offset));
}

function summedTo({ array, labels }: Factor, needed: ReadonlySet<string>): Factor {
  const axes = [...labels.keys()].filter((axis) => !needed.has(labels[axis]));
  return {
    array: axes.length > 0 ? array.sum(axes, { dtype: array.dtype }) : array,
    labels: labels.filter((label) => needed.has(label)),
  };
}

/** Multiplies two factors, and sums over their shared labels that are not needed later. */
function multiply(
  a: Factor,
  b: Factor,
  needed: ReadonlySet<string>,
  options: ContractionOptions,
): Factor {
  const shared = a.labels.filter((label) => b.labels.includes(label));
  const batch = shared.filter((label) => needed.has(label));
  const inner = shared.filter((label) => !needed.has(label));
  const [rows, columns] = [a, b].map(({ labels }) => labels.filter((own) => !shared.includes(own)));
  const labels = [...batch, ...rows, ...columns];
  if (inner.length === 0 || rows.length === 0 || columns.length === 0) {
    const all = [...labels, ...inner];
    return summedTo({ array: arranged(a, all).mul(arranged(b, all)), labels: all }, needed);
  }
  const lengths = (factor: Factor, group: readonly string[]): number[] =>
    group.map((label) => factor.array.view.shape[factor.labels.indexOf(label)]);
  const matrices = (factor: Factor, ...groups: string[][]): NDArray =>
    arranged(factor, [...batch, ...groups.flat()]).reshape([
      ...lengths(factor, batch),
      ...groups.map((group) => sizeOf(lengths(factor, group))),
    ]);
  const product = matrices(a, rows, inner).matmul(matrices(b, inner, columns), options);
  const shape = [...lengths(a, [...batch, ...rows]), ...lengths(b, columns)];
  return { array: product.reshape(shape), labels };
}

/** Takes the diagonal of a repeated label, and drops each axis that only broadcasts. */
function factorOf(array: NDArray, labels: readonly string[], lengths: Map<string, number>): Factor {
  const { shape, strides, offset } = array.view;
  const steps = new Map<string, number>();
  for (const [axis, label] of labels.entries()) {
    if (shape[axis] === lengths.get(label))
      steps.set(label, (steps.get(label) ?? 0) + strides[axis]);
  }
  const kept = [...steps.keys()];
  const view = new View(
    kept.map((label) => lengths.get(label) as number),
    [...steps.values()],
    offset,
  );
  return { array: viewOf(array, view), labels: kept };
}

function lengthsOf(arrays: readonly NDArray[], inputs: readonly string[][]): Map<string, number> {
  const lengths = new Map<string, number>();
  for (const [i, { shape }] of arrays.entries()) {
    for (const [axis, label] of inputs[i].entries()) {
      const [length, known] = [shape[axis], lengths.get(label) ?? 1];
      const square = length === shape[inputs[i].indexOf(label)];
      if (!square || (length !== known && length !== 1 && known !== 1)) {
        const name = label.startsWith('.') ? '...' : label;
        throw new ShapeError(
          `einsum: '${name}' has lengths ${known} and ${length}, in shapes ${show(arrays.map((x) => x.shape))}`,
        );
      }
      if (known === 1) lengths.set(label, length);
    }
  }
  return lengths;
}

/** Joins the factors two at a time, always the pair that leaves the fewest elements. */
function contract(
  arrays: readonly NDArray[],
  inputs: readonly string[][],
  output: readonly string[],
  options: ContractionOptions,
): NDArray {
  const lengths = lengthsOf(arrays, inputs);
  const dtype = jointDType(arrays);
  const size = (labels: readonly string[]): number =>
    sizeOf(labels.map((label) => lengths.get(label) as number));
  let factors = arrays.map((x, i) => factorOf(converted(x, dtype), inputs[i], lengths));
  const others = (...chosen: Factor[]): Factor[] => factors.filter((f) => !chosen.includes(f));
  const countUses = (): Map<string, number> => {
    const counts = new Map<string, number>();
    for (const label of [...output, ...factors.flatMap(({ labels }) => labels)])
      counts.set(label, (counts.get(label) ?? 0) + 1);
    return counts;
  };
  let uses = countUses();
  /** Of the chosen factors' labels, those that the output or another factor has too. */
  const neededBeyond = (...chosen: Factor[]): Set<string> => {
    const own = chosen.flatMap(({ labels }) => labels);
    const within = (label: string): number =>
      chosen.filter(({ labels }) => labels.includes(label)).length;
    return new Set(own.filter((label) => (uses.get(label) as number) > within(label)));
  };
  factors = factors.map((factor) => summedTo(factor, neededBeyond(factor)));

  while (factors.length > 1) {
    const pairs = factors.flatMap((a, i) =>
      factors.slice(i + 1).map((b) => {
        const all = [...new Set([...a.labels, ...b.labels])];
        const needed = neededBeyond(a, b);
        const growth = size(all.filter((l) => needed.has(l))) - a.array.size - b.array.size;
        return { a, b, needed, growth, work: size(all) };
      }),
    );
    const [{ a, b, needed }] = pairs.sort((p, q) => p.growth - q.growth || p.work - q.work);
    factors = [...others(a, b), multiply(a, b, needed, options)];
    uses = countUses();
  }
  return arranged(factors[0], output);
}

/**
 * Einstein summation, as in `einsum('bij,bjk->bik', a, b)`. One operand with nothing to sum gives a
 * view.
 */
export function einsum<T extends Operand[]>(subscripts: string, ...operands: T): NDArray<Joined<T>>;
export function einsum<T extends Operand[]>(
  subscripts: string,
  ...rest: [...T, ContractionOptions]
): NDArray<Joined<T>>;
export function einsum(subscripts: string, ...rest: unknown[]): NDArray<never> {
  const options = (isPlainObject(rest.at(-1)) ? rest.pop() : {}) as ContractionOptions;
  checkOptions('einsum', options, ['precision']);
  return build(() => {
    const arrays = liftAll('einsum', rest);
    const { inputs, output } = parseSubscripts(
      subscripts,
      arrays.map((x) => x.shape),
    );
    return contract(arrays, inputs, output, options);
  });
}

/** So many last axes of `a` with as many first axes of `b`, or the axes of each. */
export type TensorAxes = number | readonly [Several, Several];

/** Sums products over pairs of axes, by default two. The other axes of `a` come before those of `b`. */
export function tensordot<A extends Operand, B extends Operand>(
  a: A,
  b: B,
  axes?: TensorAxes | (ContractionOptions & { axes?: TensorAxes }),
  options?: ContractionOptions,
): NDArray<Common<A, B>> {
  type Options = ContractionOptions & { axes: TensorAxes };
  const { axes: given = 2, ...rest } = named<Options>(
    'tensordot',
    'axes',
    [axes, options],
    ['precision'],
  );
  return build(() => {
    const arrays = liftAll('tensordot', [a, b]);
    const [left, right] = arrays.map((x) => x.shape);
    const mismatch = (): Error =>
      new ShapeError(
        `tensordot: axes ${show(given)} do not pair equal lengths of shapes ${show(left)} and ${show(right)}`,
      );
    let sides: readonly Several[];
    if (Array.isArray(given)) sides = given;
    else {
      const count = integer('tensordot', 'axes', given, 0);
      if (count > Math.min(left.length, right.length)) throw mismatch();
      const firsts = [...right.keys()].slice(0, count);
      sides = [firsts.map((axis) => axis - count), firsts];
    }
    if (sides.length !== 2) throw mismatch();
    const [own, other] = [left, right].map((shape, i) => checkAxes(listOf(sides[i]), shape));
    if (own.length !== other.length || own.some((axis, i) => left[axis] !== right[other[i]]))
      throw mismatch();
    const inputs = [
      left.map((_, axis) => `a${axis}`),
      right.map((_, axis) => (other.includes(axis) ? `a${own[other.indexOf(axis)]}` : `b${axis}`)),
    ];
    const output = inputs.flat().filter((label) => !inputs.every((side) => side.includes(label)));
    return contract(arrays, inputs, output, rest);
  });
}

/** The dot products of the vectors along an axis, by default the last. The other axes broadcast. */
export function vecdot<A extends Operand, B extends Operand>(
  a: A,
  b: B,
  ...rest: AxisArguments<number>
): NDArray<Common<A, B>> {
  const axis = axisOf('vecdot', rest) ?? -1;
  return build(() => {
    const arrays = liftAll('vecdot', [a, b]);
    const [left, right] = arrays.map((x) => moveaxis(x, checkAxis(axis, x.shape), -1));
    if (left.shape.at(-1) !== right.shape.at(-1)) {
      throw new ShapeError(
        `vecdot: shapes ${arrays.map((x) => show(x.shape)).join(' and ')} differ along axis ${axis}`,
      );
    }
    return einsum('...i,...i', left, right);
  });
}
