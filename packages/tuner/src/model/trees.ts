import type { Tree } from '@lazuli/codegen';

/** What one timing asks of the next tree: to add `wanted` to the logarithm of its prediction. */
export interface Wish {
  readonly wanted: number;
  readonly weight: number;
}

const bins = 32;
const depth = 5;
/** The share of a leaf's mean that one tree takes. */
const rate = 0.6;
/** As if each leaf held this many more timings, all wanting nothing. */
const caution = 1.2;
/** A split must remove this much squared error, which keeps the trees small and out of the noise. */
const leastGain = (rows: number): number => 0.008 * Math.max(1, rows / 600) ** 0.25;

/** Grows regression trees on the features of one kernel's timings. */
export class Grower {
  /** Both by feature. */
  private readonly thresholds: number[][];
  private readonly binned: Uint8Array[];

  constructor(rows: readonly (readonly number[])[]) {
    const columns = rows[0].map((_, feature) => Float64Array.from(rows, (row) => row[feature]));
    this.thresholds = columns.map((column) => {
      const sorted = column.toSorted();
      const cuts = Array.from({ length: bins - 1 }, (_, i) =>
        // Just under the value, so that rounding never puts a common size on the wrong side.
        Math.floor(100 * sorted[Math.floor(((i + 1) * sorted.length) / bins)] - 0.01),
      );
      return [...new Set(cuts)].map((cut) => cut / 100);
    });
    this.binned = columns.map((column, feature) =>
      Uint8Array.from(
        column,
        (value) => this.thresholds[feature].findLastIndex((cut) => cut <= value) + 1,
      ),
    );
  }

  /** Takes one wish for each row. Leaves are in hundredths. */
  grow(wishes: readonly Wish[]): Tree {
    const weights = Float64Array.from(wishes, ({ weight }) => weight);
    const pulls = Float64Array.from(wishes, ({ weight, wanted }) => weight * wanted);
    const [binWeights, binPulls] = [new Float64Array(bins), new Float64Array(bins)];
    const score = (pull: number, weight: number): number => pull ** 2 / (weight + caution);

    const branch = (rows: readonly number[], levels: number): Tree => {
      let [pull, weight] = [0, 0];
      for (const row of rows) {
        pull += pulls[row];
        weight += weights[row];
      }
      let best = { gain: score(pull, weight) + leastGain(wishes.length), feature: -1, bin: 0 };
      for (const [feature, own] of levels > 0 ? this.binned.entries() : []) {
        binWeights.fill(0);
        binPulls.fill(0);
        for (let i = 0; i < rows.length; i++) {
          const row = rows[i];
          binWeights[own[row]] += weights[row];
          binPulls[own[row]] += pulls[row];
        }
        let [pullBelow, weightBelow] = [0, 0];
        for (let bin = 0; bin < this.thresholds[feature].length; bin++) {
          pullBelow += binPulls[bin];
          weightBelow += binWeights[bin];
          const gain =
            score(pullBelow, weightBelow) + score(pull - pullBelow, weight - weightBelow);
          if (gain > best.gain) best = { gain, feature, bin };
        }
      }
      const { feature, bin } = best;
      if (feature < 0) return Math.round((100 * rate * pull) / (weight + caution)) || 0;
      const side = (isBelow: boolean): Tree =>
        branch(
          rows.filter((row) => this.binned[feature][row] <= bin === isBelow),
          levels - 1,
        );
      return [feature, this.thresholds[feature][bin], side(true), side(false)];
    };
    return branch(
      [...wishes.keys()].filter((row) => weights[row] > 0),
      depth,
    );
  }
}
