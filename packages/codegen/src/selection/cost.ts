import type { Problem, Stage } from '@lazuli/core/backend';
import type { Spread } from './catalog.ts';

/**
 * Predicts a kernel's time as a sum of terms, such as its launch, its arithmetic and its traffic.
 * A term is a product of powers of the features, held as one exponent for each.
 */
export type Cost = readonly (readonly number[])[];

/** A leaf, or a feature, a threshold, and the trees for values below it and for the rest. */
export type Tree = number | readonly [feature: number, threshold: number, below: Tree, rest: Tree];

/** Stored costs and trees depend on this order. A new feature goes last. */
export const featureNames = [
  'constant',
  'batch',
  'rows',
  'columns',
  'folded',
  'groups',
  'splits',
  'isSplit',
  'waves',
  'doubleWaves',
  'tail',
  'launches',
  'scratch',
  // A tree compares one feature at a time, so it needs these spelt out.
  'points',
  'outputs',
  'footprint',
  'aspect',
  'outputsPerGroup',
  'foldedPerSplit',
  'rowsRoundness',
  'columnsRoundness',
  'foldedRoundness',
  // Which of its entry's `vary` an option changes, from 1 up, to what, and the effect on its groups.
  'varied',
  'value',
  'stretch',
] as const;

/** How many leading axes the output has. */
export function keptAxes(stage: Stage): number {
  if (stage.kind === 'reduce') return stage.rank - stage.reducedRank;
  return stage.kind === 'matmul' ? stage.rank - 1 : stage.rank;
}

/** The factors of two in a size, which decide how rows fall on cache lines. */
const roundness = (size: number): number => Math.log(Math.min(size & -size || size, 1024));

/** The logarithms of the features that no profile changes. */
export function sizeFeatures(stage: Stage, { dims, scalars }: Problem): number[] {
  const kept = keptAxes(stage);
  const sizes = [Math.E, 1, 1, 1, 1];
  for (let axis = 0; axis < dims.length; axis++) {
    sizes[axis >= kept ? 4 : Math.max(1, 4 - kept + axis)] *= dims[axis];
  }
  if (stage.kind === 'scatter') sizes[4] = scalars[0];
  const [, batch, rows, columns, folded] = sizes;
  const footprint = batch * (rows * columns + (rows + columns) * folded);
  return [...[...sizes, footprint].map(Math.log), ...[rows, columns, folded].map(roundness)];
}

/** How much longer the groups take because the last of their rounds leaves `slots` part empty. */
export function tailOf(groups: number, slots: number): number {
  return groups > slots ? Math.log((Math.ceil(groups / slots) * slots) / groups) : 0;
}

export interface Variation {
  readonly parameter: number;
  readonly value: number;
  readonly stretch: number;
}

const unvaried: Variation = { parameter: 0, value: 0, stretch: 1 };

/** The logarithms of all the features. A last wave takes as long as a full one, hence `waves`. */
export function featuresOf(
  sizes: readonly number[],
  spread: Spread,
  units: number,
  resident = 1,
  variation = unvaried,
): number[] {
  const { groups, splits, launches, scratch } = spread;
  const outputs = sizes[1] + sizes[2] + sizes[3];
  return [
    sizes[0],
    sizes[1],
    sizes[2],
    sizes[3],
    sizes[4],
    Math.log(groups),
    Math.log(splits),
    splits > 1 ? 1 : 0,
    Math.log(Math.ceil(groups / units)),
    Math.log(Math.ceil(groups / (2 * units))),
    tailOf(groups, resident * units),
    Math.log(launches),
    Math.log(1 + scratch / 2 ** 16),
    outputs + sizes[4],
    outputs,
    sizes[5],
    sizes[2] - sizes[3],
    outputs - Math.log(groups / splits),
    sizes[4] - Math.log(splits),
    sizes[6],
    sizes[7],
    sizes[8],
    variation.parameter,
    Math.log(1 + variation.value),
    Math.log(variation.stretch),
  ];
}

export function termOf(exponents: readonly number[], features: readonly number[]): number {
  const length = Math.min(exponents.length, features.length);
  let sum = 0;
  for (let i = 0; i < length; i++) sum += exponents[i] * features[i];
  return Math.exp(sum);
}

export function leafOf(tree: Tree, features: readonly number[]): number {
  let node = tree;
  while (typeof node !== 'number') node = features[node[0]] < node[1] ? node[2] : node[3];
  return node;
}

const noTrees: readonly Tree[] = [];

/**
 * Roughly in milliseconds, but meant only for comparing the kernels of one portfolio. The trees'
 * leaves are added to its logarithm, in hundredths.
 */
export function predict(cost: Cost, features: readonly number[], trees = noTrees): number {
  let [total, correction] = [0, 0];
  for (let i = 0; i < cost.length; i++) total += termOf(cost[i], features);
  for (let i = 0; i < trees.length; i++) correction += leafOf(trees[i], features);
  return total * Math.exp(correction / 100);
}
