import type { Problem, Stage } from '@lazuli/core/backend';
import type { Spread } from './catalog.ts';

/**
 * Predicts a kernel's time as a sum of terms, such as its launch, its arithmetic and its traffic.
 * A term is a product of powers of the features, held as one exponent for each.
 */
export type Cost = readonly (readonly number[])[];

/** Stored costs depend on this order. A new feature goes last, where older costs ignore it. */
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
] as const;

/** How many leading axes the output has. */
export function keptAxes(stage: Stage): number {
  if (stage.kind === 'reduce') return stage.rank - stage.reducedRank;
  return stage.kind === 'matmul' ? stage.rank - 1 : stage.rank;
}

/** The logarithms of the features that no profile changes. */
export function sizeFeatures(stage: Stage, { dims }: Problem): number[] {
  const kept = keptAxes(stage);
  const sizes = [Math.E, 1, 1, 1, 1];
  for (let axis = 0; axis < dims.length; axis++) {
    sizes[axis >= kept ? 4 : Math.max(1, 4 - kept + axis)] *= dims[axis];
  }
  return sizes.map(Math.log);
}

/** How much longer the groups take because the last of their rounds leaves `slots` part empty. */
export function tailOf(groups: number, slots: number): number {
  return groups > slots ? Math.log((Math.ceil(groups / slots) * slots) / groups) : 0;
}

/** The logarithms of all the features. A last wave takes as long as a full one, hence `waves`. */
export function featuresOf(
  sizes: readonly number[],
  spread: Spread,
  units: number,
  resident = 1,
): number[] {
  const { groups, splits } = spread;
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
  ];
}

export function termOf(exponents: readonly number[], features: readonly number[]): number {
  const length = Math.min(exponents.length, features.length);
  let sum = 0;
  for (let i = 0; i < length; i++) sum += exponents[i] * features[i];
  return Math.exp(sum);
}

/** Roughly in milliseconds, but meant only for comparing the kernels of one portfolio. */
export function predict(cost: Cost, features: readonly number[]): number {
  let total = 0;
  for (let i = 0; i < cost.length; i++) total += termOf(cost[i], features);
  return total;
}
