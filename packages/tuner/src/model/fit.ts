import { type Cost, featureNames, predict, tailOf, termOf } from '@lazuli/codegen';
import { CholeskyDecomposition, Matrix } from 'ml-matrix';

/** One timing of one kernel. */
export interface Row {
  readonly features: number[];
  readonly groups: number;
  readonly time: number;
  /** The kernel was given up, and `time` is only a lower bound. */
  readonly atLeast: boolean;
  readonly shape: ShapeEffect;
}

/** What all kernels have in common on one shape, such as fitting in the cache. */
export interface ShapeEffect {
  readonly best: number;
  /** Added to the logarithm of every prediction. No choice depends on it, so it is not kept. */
  offset: number;
}

type Exponents = Partial<Record<(typeof featureNames)[number], number>>;

/** Where each term starts, and what it is drawn back to where the timings say little. */
const priors: readonly Exponents[] = [
  {}, // The launch.
  { launches: 1 }, // Further passes.
  { folded: 1, splits: -1, doubleWaves: 1 }, // Latency.
  { folded: 1, splits: -1, waves: 1 }, // Arithmetic, in whole waves.
  { batch: 1, rows: 1, folded: 1 }, // Reading one operand,
  { batch: 1, columns: 1, folded: 1 }, // and the other.
  { batch: 1, rows: 1, columns: 1, splits: 1 }, // Writing.
  { batch: 1, rows: 1, columns: 1, folded: 1 }, // Every point.
];

const residents = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 20, 24, 32];
const tail = featureNames.indexOf('tail');
/** The features after these are sums of them, or suit only trees. */
const width = featureNames.indexOf('scratch') + 1;
const size = priors.length * width;
const prior = priors.flatMap((term) => featureNames.slice(0, width).map((name) => term[name] ?? 0));
/** The pull of the priors: the variance of a timing's error over that of an exponent. */
const ridge = 0.008;
/** Errors beyond these, in the logarithm, count only linearly. Too much hope is the worse kind. */
const outliers = { hopeful: 0.4, gloomy: 0.2 };

/** A row matters as far as it is, or is predicted to be, near the best for its shape. */
export function judge(row: Row, predicted: number): { error: number; weight: number } {
  const shifted = predicted * Math.exp(row.shape.offset);
  const error = Math.log(shifted / row.time);
  if (row.atLeast && error > 0) return { error: 0, weight: 0 };
  const nearness = Math.min(1, row.shape.best / Math.min(shifted, row.time));
  const outlier = error < 0 ? outliers.hopeful : outliers.gloomy;
  return { error, weight: nearness ** 3 * Math.min(1, outlier / Math.abs(error)) };
}

/** Fits one kernel's cost to its timings, a Levenberg-Marquardt step at a time. */
export class Fit {
  /** How many groups a compute unit runs at once, which no API tells. */
  resident: number;
  private terms: Cost;
  private damping = 0.1;

  /** With no earlier fit, each term starts just under the timings, since they are at least that long. */
  constructor(rows: readonly Row[], earlier?: { terms: Cost; resident: number }) {
    this.resident = earlier?.resident ?? 1;
    this.terms =
      earlier?.terms ??
      priors.map((_, i) => {
        const term = prior.slice(i * width, (i + 1) * width);
        const room = rows.map(({ features, time }) => time / termOf(term, features));
        room.sort((a, b) => a - b);
        return term.with(0, Math.log(0.4 * room[Math.floor(room.length / 20)]));
      });
  }

  get cost(): Cost {
    return this.terms;
  }

  /** Short enough to store: rounded, and without the terms that never count. */
  compact(rows: readonly Row[]): Cost {
    const counts = (term: readonly number[]): boolean =>
      rows.some(({ features }) => termOf(term, features) > 0.01 * predict(this.terms, features));
    return this.terms
      .filter(counts)
      .map((term) => term.map((x) => Math.round(1000 * x) / 1000 || 0));
  }

  /** Takes the number of resident groups whose part-empty rounds best explain the errors. */
  findResident(rows: readonly Row[], units: number): void {
    const judged = rows.map((row) => judge(row, predict(this.terms, row.features.with(tail, 0))));
    const explained = residents.map((resident) => {
      let [weights, errors, tails, products, squares] = [1e-9, 0, 0, 0, 0];
      for (const [i, { groups }] of rows.entries()) {
        if (groups <= units) continue;
        const { error, weight } = judged[i];
        const value = tailOf(groups, resident * units);
        weights += weight;
        errors += weight * error;
        tails += weight * value;
        products += weight * value * error;
        squares += weight * value * value;
      }
      const covariance = products - (tails * errors) / weights;
      return -covariance / Math.sqrt(squares - tails ** 2 / weights + ridge);
    });
    this.resident = residents[explained.indexOf(Math.max(...explained))] ?? 1;
    for (const row of rows) row.features[tail] = tailOf(row.groups, this.resident * units);
  }

  step(rows: readonly Row[]): void {
    const normal = Array.from({ length: size }, () => new Float64Array(size));
    const gradient = new Float64Array(size);
    const slope = new Float64Array(size);
    const weights = rows.map((row) => {
      const { features } = row;
      const parts = this.terms.map((term) => termOf(term, features));
      const total = parts.reduce((a, b) => a + b);
      const { error, weight } = judge(row, total);
      if (weight < 1e-3) return 0;
      for (let i = 0; i < size; i++) {
        const share = parts[Math.floor(i / width)] / total;
        slope[i] = share < 1e-3 ? 0 : share * features[i % width];
        if (slope[i] === 0) continue;
        const scaled = weight * slope[i];
        const line = normal[i];
        gradient[i] += scaled * error;
        for (let j = 0; j <= i; j++) line[j] += scaled * slope[j];
      }
      return weight;
    });

    const flat = this.terms.flat();
    const pull = (i: number): number => (i % width === 0 ? 0 : ridge);
    const before = this.loss(this.terms, rows, weights);
    for (let attempt = 0; attempt < 4; attempt++) {
      const matrix = normal.map((line, i) =>
        Array.from(line, (value, j) => {
          if (j !== i) return j < i ? value : normal[j][i];
          // A term's constant must follow its exponents, which multiply features of 10 or so.
          return value + pull(i) + this.damping * (i % width === 0 ? 0.05 : 1);
        }),
      );
      const downhill = flat.map((value, i) => -gradient[i] - pull(i) * (value - prior[i]));
      const solver = new CholeskyDecomposition(new Matrix(matrix));
      const move = solver.isPositiveDefinite()
        ? solver.solve(Matrix.columnVector(downhill)).to1DArray()
        : [];
      const terms = this.terms.map((term, i) => term.map((x, j) => x + move[i * width + j]));
      if (this.loss(terms, rows, weights) < before) {
        this.terms = terms;
        this.damping = Math.max(this.damping / 4, 1e-4);
        return;
      }
      this.damping = Math.min(this.damping * 6, 1e4);
    }
  }

  private loss(terms: Cost, rows: readonly Row[], weights: readonly number[]): number {
    let total = 0;
    for (const [i, row] of rows.entries()) {
      if (weights[i] > 0) total += weights[i] * judge(row, predict(terms, row.features)).error ** 2;
    }
    for (const [i, value] of terms.flat().entries()) {
      if (i % width > 0) total += ridge * (value - prior[i]) ** 2;
    }
    return total;
  }
}
