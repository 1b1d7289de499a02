// Writes src/math/constants.ts. Run it with `pnpm tsx`, then format the result with Biome.
import { writeFileSync } from 'node:fs';
import { div, ln2, ln10, mul, one, pi, round, toNumber } from './fixed-point.ts';
import { minimax, type Problem } from './minimax.ts';

const series = (term: (n: bigint) => bigint): bigint[] =>
  Array.from({ length: 60 }, (_, n) => term(BigInt(n)));
const factorial = (n: bigint): bigint => (n === 0n ? 1n : n * factorial(n - 1n));
const alternate = (terms: bigint[]): bigint[] => terms.map((term, n) => (n % 2 ? -term : term));

function quotient(top: bigint[], bottom: bigint[]): bigint[] {
  const terms: bigint[] = [];
  for (const [n, term] of top.entries()) {
    terms.push(terms.reduce((rest, known, i) => rest - mul(known, bottom[n - i]), term));
  }
  return terms;
}

// Series in z = x^2. The odd functions are divided by x.
const sinh = series((n) => one / factorial(2n * n + 1n));
const cosh = series((n) => one / factorial(2n * n));
const atanh = series((n) => one / (2n * n + 1n));
const asin = series(
  (n) => (one * factorial(2n * n)) / (4n ** n * factorial(n) ** 2n * (2n * n + 1n)),
);

/** Fits P in `1 + z P(z)` for the least relative error, where |x| is at most `limit`. */
const even = (terms: bigint[], limit: number): Problem => ({
  series: terms.slice(1),
  range: [0, limit ** 2],
  weight: (z, value) => z / (1 + z * value),
});

// Newton's method from 2, which doubles the right digits at each step.
let rootPi = 2n * one;
for (let step = 0; step < 10; step++) rootPi = (rootPi + div(pi(one), rootPi)) / 2n;

const erf = alternate(series((n) => div(2n * one, rootPi) / (factorial(n) * (2n * n + 1n))));

/** exp(x^2) erfc(x), as the sum of (-x)^n / Gamma(1 + n / 2). */
function scaledErfc(x: bigint): bigint {
  let [sum, term, next] = [0n, one, -div(2n * x, rootPi)];
  for (let n = 2n; term !== 0n; n++) {
    sum += term;
    [term, next] = [next, (2n * mul(term, mul(x, x))) / n];
  }
  return sum;
}

// Reductions round their quotient, so the ranges have some slack.
const expLimit = 0.3467;
const trigLimit = 0.787;
const logLimit = 0.1716;

/** Each polynomial's meaning, its problem, and its length in float32 and in float64. */
const polynomials: Record<string, [string, Problem, number, number]> = {
  exp: [
    'exp(x) = 1 + x + x^2 P(x), for |x| <= ln(2) / 2',
    {
      series: series((n) => one / factorial(n + 2n)),
      range: [-expLimit, expLimit],
      weight: (x) => (x * x) / Math.exp(x),
    },
    5,
    10,
  ],
  sinh: ['sinh(x) = x + x^3 P(x^2), for |x| <= 1', even(sinh, 1), 3, 7],
  tanh: [
    'tanh(x) = x + x^3 P(x^2), for |x| <= ln(2) / 4',
    even(quotient(sinh, cosh), expLimit / 2),
    2,
    6,
  ],
  log: [
    '2 atanh(x) = 2x + x^3 P(x^2), for |x| <= 3 - sqrt(8)',
    {
      series: atanh.slice(1).map((term) => 2n * term),
      range: [0, logLimit ** 2],
      weight: (z) => z / 2,
    },
    3,
    7,
  ],
  preciseLog: [
    '3 atanh(x) = 3x + x^3 + x^5 P(x^2), for |x| <= 3 - sqrt(8)',
    {
      series: atanh.slice(2).map((term) => 3n * term),
      range: [0, logLimit ** 2],
      weight: (z) => (z * z) / 3,
    },
    3,
    7,
  ],
  sin: ['sin(x) = x + x^3 P(x^2), for |x| <= pi / 4', even(alternate(sinh), trigLimit), 3, 6],
  cos: ['cos(x) = 1 + x^2 P(x^2), for |x| <= pi / 4', even(alternate(cosh), trigLimit), 4, 7],
  cot: [
    'x cot(x) = 1 + x^2 P(x^2), for |x| <= pi / 4',
    even(alternate(quotient(cosh, sinh)), trigLimit),
    4,
    9,
  ],
  asin: ['asin(x) = x + x^3 P(x^2), for |x| <= 1 / 2', even(asin, 0.5), 5, 12],
  atan: ['atan(x) = x + x^3 P(x^2), for |x| <= 1 / 2', even(alternate(atanh), 0.5), 5, 12],
  erf: [
    'erf(x) = x + x P(x^2), for |x| <= 1',
    { series: erf.with(0, erf[0] - one), range: [0, 1], weight: (_, value) => 1 / (1 + value) },
    7,
    12,
  ],
  erfc: [
    'erf(x) = 1 - exp(-x^2) P((x - 1) / (x + 3)), for 1 <= x <= 6',
    {
      series: (t) => scaledErfc(div(one + 3n * t, one - t)),
      range: [0, 5 / 9],
      weight: (t) => Math.exp(-(((1 + 3 * t) / (1 - t)) ** 2)),
    },
    6,
    13,
  ],
};

/** Parts with these many significant bits, whose sum approaches the value. */
function split(value: bigint, widths: number[]): number[] {
  let rest = value;
  return widths.map((width) => {
    const part = round(rest, width);
    rest -= part;
    return toNumber(part);
  });
}

function constants(type: 'f32' | 'f64'): string {
  const precision = type === 'f32' ? 24 : 53;
  const pair = [Math.floor(precision / 2), precision];
  const halfPi = pi(one) / 2n;
  const sums = {
    ln2: split(ln2, pair),
    log2OfE: split(div(one, ln2), [precision, precision]),
    log10Of2: split(div(ln2, ln10), pair),
    log10OfE: split(div(one, ln10), [precision, precision]),
    twoThirdsLog2OfE: split(div(2n * one, 3n * ln2), pair),
    halfPi: split(halfPi, pair),
    roundedHalfPi: split(halfPi, [precision, precision]),
    // The second float32 part ends at 2^-24, so that taking its multiples away is exact.
    halfPiSteps: split(halfPi, type === 'f32' ? [12, 7, 12, 24] : [33, 33, 53]),
  };
  const digits = type === 'f32' ? 9 : 17;
  // The shortest decimal that the type reads back as the same number.
  const shortest = (x: number): number =>
    Array.from({ length: digits }, (_, n) => Number(x.toPrecision(n + 1))).find(
      (near) => (type === 'f32' ? Math.fround(near) : near) === x,
    ) ?? x;
  const lines = Object.entries(sums).map(([name, parts]) => `${name}: [${parts}],`);
  for (const [name, [meaning, problem, short, long]] of Object.entries(polynomials)) {
    const { terms, error } = minimax(problem, type === 'f32' ? short : long, precision);
    lines.push(`/** ${meaning}. Relative error 2^${Math.log2(error).toFixed(1)}. */`);
    lines.push(`${name}: [${terms.map(shortest)}],`);
  }
  return `export const ${type}Constants = {\n${lines.join('\n')}\n};`;
}

const tableBits = 1280n;
const guarded = 1n << (tableBits + 64n);
const table = ((2n * guarded) << tableBits) / pi(guarded);

writeFileSync(
  new URL('../src/math/constants.ts', import.meta.url),
  `// Written by scripts/math-constants.ts. A named number is a list of parts that sum to it; the
// leading parts are short where products with them must be exact. Polynomials are minimax fits to
// power series in 320-bit arithmetic, lowest power first.
// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: the parts are rounded on purpose

${constants('f32')}

${constants('f64')}

/** The fraction of 2 / pi, in hexadecimal. */
export const twoOverPi = ${table
    .toString(16)
    .match(/.{80}/g)
    ?.map((row) => `'${row}'`)
    .join(' + ')};
`,
);
