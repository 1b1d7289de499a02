import type { Market } from './black-scholes.ts';

// The jobs again, in float64 loops that do not use Lazuli, to check its results.

/** The element at a row-major position. */
export type Elements = (position: number) => number;

export function plainSoftmax(scores: Elements, columns: number, position: number): number {
  const first = position - (position % columns);
  let total = 0;
  for (let i = 0; i < columns; i++) total += Math.exp(scores(first + i) - scores(position));
  return 1 / total;
}

/** One cell of a square plate, a step later. */
export function plainDiffuse(plate: Elements, side: number, rate: number, at: number): number {
  const onEdge = [at % side, Math.floor(at / side)].some((i) => i === 0 || i === side - 1);
  if (onEdge) return plate(at);
  const neighbours = plate(at - side) + plate(at + side) + plate(at - 1) + plate(at + 1);
  return plate(at) + rate * (neighbours - 4 * plate(at));
}

export function plainDescend(
  features: Elements,
  labels: Elements,
  count: number,
  weights: Float64Array,
  rate: number,
): Float64Array {
  const width = weights.length;
  const next = weights.slice();
  const row = new Float64Array(width);
  for (let i = 0; i < count; i++) {
    let score = 0;
    for (let j = 0; j < width; j++) {
      row[j] = features(i * width + j);
      score += row[j] * weights[j];
    }
    const error = 1 / (1 + Math.exp(-score)) - labels(i);
    for (let j = 0; j < width; j++) next[j] -= (rate * error * row[j]) / count;
  }
  return next;
}

/** By a Taylor series, and so independent of the approximation that it checks. */
function normalCdf(x: number): number {
  if (Math.abs(x) > 8) return x > 0 ? 1 : 0;
  let sum = 0;
  for (let term = x, n = 3; sum + term !== sum; n += 2) {
    sum += term;
    term *= (x * x) / n;
  }
  return 0.5 + (sum * Math.exp((-x * x) / 2)) / Math.sqrt(2 * Math.PI);
}

export function plainPrice(
  spot: number,
  strike: number,
  years: number,
  { rate, volatility }: Market,
): [call: number, put: number] {
  const spread = volatility * Math.sqrt(years);
  const d1 = (Math.log(spot / strike) + rate * years) / spread + spread / 2;
  const discounted = strike * Math.exp(-rate * years);
  return [
    spot * normalCdf(d1) - discounted * normalCdf(d1 - spread),
    discounted * normalCdf(spread - d1) - spot * normalCdf(-d1),
  ];
}

/** The centers after one round of Lloyd's algorithm, for points in a plane. */
export function plainRecenter(
  points: Elements,
  count: number,
  centers: Float64Array,
): Float64Array {
  const sums = new Float64Array(centers.length);
  const sizes = new Float64Array(centers.length);
  for (let i = 0; i < count; i++) {
    const [x, y] = [points(2 * i), points(2 * i + 1)];
    let [nearest, least] = [0, Infinity];
    for (let at = 0; at < centers.length; at += 2) {
      const [dx, dy] = [x - centers[at], y - centers[at + 1]];
      if (dx * dx + dy * dy >= least) continue;
      least = dx * dx + dy * dy;
      nearest = at;
    }
    sums[nearest] += x;
    sums[nearest + 1] += y;
    sizes[nearest]++;
  }
  return centers.map((old, i) => (sizes[i - (i % 2)] ? sums[i] / sizes[i - (i % 2)] : old));
}
