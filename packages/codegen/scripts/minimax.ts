import { abs, div, evaluate, fromNumber, mul, one, round, toNumber } from './fixed-point.ts';

export interface Problem {
  /** The power series to approximate, lowest power first, or a function that sums it. */
  readonly series: readonly bigint[] | ((x: bigint) => bigint);
  readonly range: readonly [number, number];
  /** How much an error in the polynomial matters at a point, given the series' value there. */
  readonly weight: (x: number, value: number) => number;
}

interface Sample {
  readonly x: bigint;
  /** The weight times each power of x. */
  readonly basis: readonly bigint[];
  /** The weighted part of the series that the settled coefficients leave over. */
  target: bigint;
}

const sampleCount = 120;
const rounds = 30;

/** Solves a positive definite system, given as rows with the right side last. */
function solve(rows: bigint[][]): bigint[] {
  for (const [i, pivot] of rows.entries()) {
    for (const row of rows) {
      if (row === pivot) continue;
      const factor = div(row[i], pivot[i]);
      for (const j of row.keys()) row[j] -= mul(factor, pivot[j]);
    }
  }
  return rows.map((row, i) => div(row[rows.length], row[i]));
}

/** Lawson's iteration: least squares, reweighted by the errors, tends to the minimax fit. */
function lawson(samples: readonly Sample[], first: number): bigint[] {
  const vectors = samples.map(({ basis, target }) => [...basis.slice(first), target]);
  const size = vectors[0].length - 1;
  let weights = samples.map(() => one);
  let terms: bigint[] = [];
  for (let turn = 0; turn < rounds; turn++) {
    const rows = Array.from({ length: size }, () => new Array<bigint>(size + 1).fill(0n));
    for (const [n, vector] of vectors.entries()) {
      for (const [i, row] of rows.entries()) {
        const weighted = mul(weights[n], vector[i]);
        for (const j of row.keys()) row[j] += mul(weighted, vector[j]);
      }
    }
    terms = solve(rows);
    const raised = samples.map(({ x, basis, target }, n) =>
      mul(weights[n], abs(mul(basis[first], evaluate(terms, x)) - target)),
    );
    const total = raised.reduce((a, b) => a + b);
    weights = raised.map((weight) => div(weight, total));
  }
  return terms;
}

/**
 * Fits `count` coefficients at Chebyshev nodes. Each is rounded in turn and the rest are fitted
 * again, so that they make up for its rounding.
 */
export function minimax(
  { series, range: [low, high], weight }: Problem,
  count: number,
  precision: number,
): { terms: number[]; error: number } {
  const samples = Array.from({ length: sampleCount }, (_, n): Sample => {
    const at = low + (high - low) * Math.sin((Math.PI * (n + 0.5)) / (2 * sampleCount)) ** 2;
    const x = fromNumber(at);
    const value = typeof series === 'function' ? series(x) : evaluate(series, x);
    const basis = [fromNumber(weight(at, toNumber(value)))];
    while (basis.length < count) basis.push(mul(basis[basis.length - 1], x));
    return { x, basis, target: mul(basis[0], value) };
  });
  const terms = Array.from({ length: count }, (_, i) => {
    const term = round(lawson(samples, i)[0], precision);
    for (const sample of samples) sample.target -= mul(term, sample.basis[i]);
    return toNumber(term);
  });
  return { terms, error: Math.max(...samples.map(({ target }) => toNumber(abs(target)))) };
}
