import { type Cost, featureNames, leafOf, predict, type Tree, tailOf } from '@lazuli/codegen';
import { breathe } from '../breathe.ts';
import { Fit, judge, type Row, type ShapeEffect } from './fit.ts';
import { Grower } from './trees.ts';

/** What is known of one kernel's speed. */
export interface Learnt {
  /** Every term in full, for the next lesson to go on from. */
  readonly terms: Cost;
  readonly cost: Cost;
  readonly trees: readonly Tree[];
  readonly resident: number;
}

/** All the timings of a portfolio. It is plain data, to be sent to another process. */
export interface Lesson {
  readonly computeUnits: number;
  /** The least time on each shape. */
  readonly best: readonly number[];
  /** Each has at least one timing, laid out by `packTiming`. */
  readonly kernels: readonly { readonly timings: Float32Array; readonly learnt?: Learnt }[];
  readonly passes: number;
  /** It makes one pass, and more while it has taken less than this. */
  readonly budgetMs: number;
}

/** With `atLeast` the kernel was given up, and `time` is only a lower bound. */
export const packTiming = (
  shape: number,
  time: number,
  atLeast: boolean,
  features: readonly number[],
): number[] => [shape, time, Number(atLeast), ...features];

const stride = 3 + featureNames.length;
const [groupsAt, tailAt] = (['groups', 'tail'] as const).map((name) => featureNames.indexOf(name));
const mostTrees = 24;

function unpack(timings: Float32Array, effects: readonly ShapeEffect[], slots: number): Row[] {
  return Array.from({ length: timings.length / stride }, (_, i) => {
    const [shape, time, atLeast] = timings.subarray(i * stride);
    const features = Array.from(timings.subarray(i * stride + 3, (i + 1) * stride));
    const groups = Math.round(Math.exp(features[groupsAt]));
    features[tailAt] = tailOf(groups, slots);
    return { features, groups, time, atLeast: atLeast === 1, shape: effects[shape] };
  });
}

/** Gives each shape the part of the errors that its kernels have in common. */
function shareErrors(rows: readonly Row[][], predicted: readonly number[][]): void {
  const errors = new Map<ShapeEffect, { total: number; weight: number }>();
  for (const [kernel, own] of rows.entries()) {
    for (const [i, row] of own.entries()) {
      const { error, weight } = judge(row, predicted[kernel][i]);
      const shared = errors.get(row.shape) ?? { total: 0, weight: 0.5 };
      shared.total += weight * (error - row.shape.offset);
      shared.weight += weight;
      errors.set(row.shape, shared);
    }
  }
  for (const [effect, { total, weight }] of errors) effect.offset = -total / weight;
}

/** Fits each kernel's cost, and then grows trees on what the costs get wrong. */
export async function learn(lesson: Lesson): Promise<Learnt[]> {
  const { computeUnits, kernels, passes } = lesson;
  const end = performance.now() + lesson.budgetMs;
  const effects = lesson.best.map((best) => ({ best, offset: 0 }));
  const rows = kernels.map(({ timings, learnt }) =>
    unpack(timings, effects, computeUnits * (learnt?.resident ?? 1)),
  );
  const fits = kernels.map(({ learnt }, i) => new Fit(rows[i], learnt));
  const predictAll = (costs: readonly Cost[]): number[][] =>
    rows.map((own, i) => own.map(({ features }) => predict(costs[i], features)));
  const settle = (): void => shareErrors(rows, predictAll(fits.map(({ cost }) => cost)));

  if (kernels.some(({ learnt }) => learnt)) settle();
  for (let pass = 0; pass < passes && (pass === 0 || performance.now() < end); pass++) {
    for (const [i, fit] of fits.entries()) {
      if (pass % 4 === (kernels[i].learnt ? 0 : 3)) fit.findResident(rows[i], computeUnits);
      fit.step(rows[i]);
    }
    settle();
    await breathe();
  }

  const costs = fits.map((fit, i) => fit.compact(rows[i]));
  const predicted = predictAll(costs);
  const growers = rows.map((own) => new Grower(own.map(({ features }) => features)));
  const forests: Tree[][] = rows.map(() => []);
  for (let round = 0; round < mostTrees; round++) {
    for (const [i, own] of rows.entries()) {
      if (forests[i].length < round) continue;
      const judged = own.map((row, j) => judge(row, predicted[i][j]));
      const tree = growers[i].grow(judged.map(({ error, weight }) => ({ wanted: -error, weight })));
      if (typeof tree === 'number') continue;
      forests[i].push(tree);
      for (const [j, { features }] of own.entries())
        predicted[i][j] *= Math.exp(leafOf(tree, features) / 100);
    }
    if (round % 3 === 2) shareErrors(rows, predicted);
    await breathe();
  }
  return fits.map(({ cost, resident }, i) => ({
    terms: cost,
    cost: costs[i],
    trees: forests[i],
    resident,
  }));
}
