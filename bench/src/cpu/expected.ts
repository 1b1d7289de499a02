import { type Case, element, gemmSizes, sizeOf } from './cases.ts';

/** A case's result, worked out one element at a time in float64. */
interface Formula {
  readonly size: number;
  /** The terms whose sum is element `i`. */
  readonly terms: number;
  term(i: number, k: number): number;
}

function formulaOf(problem: Case): Formula {
  const { operation, dtype, shapes } = problem;
  const a = (i: number): number => element(dtype, 0, i);
  const b = (i: number): number => element(dtype, 1, i);
  const size = sizeOf(shapes[0]);
  const [rows, columns] = shapes[0];
  const each = (term: Formula['term'], count = size): Formula => ({ size: count, terms: 1, term });
  switch (operation) {
    case 'fused':
      return { size, terms: 3, term: (i, k) => [2 * a(i), Math.tanh(b(i)) * a(i), -b(i)][k] };
    case 'squaredDistance':
      return { size: 1, terms: size, term: (_, k) => (a(k) - b(k)) ** 2 };
    case 'columnSums':
      return { size: columns, terms: rows, term: (i, k) => a(k * columns + i) };
    case 'rowSums':
      return { size: rows, terms: columns, term: (i, k) => a(i * columns + k) };
    case 'rowArgmin':
      return each((i) => {
        const row = Array.from({ length: columns }, (_, k) => a(i * columns + k));
        return row.indexOf(Math.min(...row));
      }, rows);
    case 'add':
      return each((i) => {
        const sum = a(i) + b(shapes[1][1] === 1 ? Math.floor(i / columns) : i % sizeOf(shapes[1]));
        return dtype === 'uint8' ? sum % 256 : sum;
      });
    case 'difference':
      return each((i) => Math.abs(a(i) - b(i)));
    case 'addTransposed':
      return each((i) => a(i) + b((i % columns) * rows + Math.floor(i / columns)));
    case 'pairProducts':
      return each((i) => a(2 * i) * a(2 * i + 1), size / 2);
    case 'distances': {
      const [centers] = shapes[1];
      const term: Formula['term'] = (i, k) =>
        (a(Math.floor(i / centers) * columns + k) - b((i % centers) * columns + k)) ** 2;
      return { size: rows * centers, terms: columns, term };
    }
    default: {
      const [m, n, depth] = gemmSizes(problem);
      const term: Formula['term'] = (i, k) => {
        const [row, column] = [Math.floor(i / n), i % n];
        const left = operation[4] === 'N' ? row * depth + k : k * m + row;
        return a(left) * b(operation[5] === 'N' ? k * n + column : column * depth + k);
      };
      return { size: m * n, terms: depth, term };
    }
  }
}

/** Some of a result's elements, and its length. */
export interface Samples {
  readonly size: number;
  readonly values: readonly number[];
}

export interface Check {
  readonly positions: readonly number[];
  /** Says what is wrong with the samples, if anything. `strict` allows only rounding. */
  fault(samples: Samples, strict?: boolean): string | undefined;
}

/** Checks 256 elements of the result, or as few as 4 to add up no more than `maxTerms`. */
export function checkOf(problem: Case, maxTerms = Infinity): Check {
  const { size, terms, term } = formulaOf(problem);
  const exact = problem.dtype === 'float64' ? 1e-14 : 1e-6;
  // Wide enough for a plain running sum, or a short polynomial: those are inexact but not wrong.
  const rough = problem.dtype === 'float64' ? 1e-6 : terms > 2 ** 20 ? 5e-2 : 1e-5;
  const expectedAt = (i: number): Expected => {
    let sum = 0;
    // Kahan's correction: over millions of terms, a plain sum is worse than what it checks.
    let lost = 0;
    let magnitude = 0;
    for (let k = 0; k < terms; k++) {
      const value = term(i, k);
      const next = sum + (value + lost);
      lost = value + lost - (next - sum);
      sum = next;
      magnitude += Math.abs(value);
    }
    return { sum, magnitude };
  };
  const count = Math.max(4, Math.min(Math.floor(maxTerms / terms), 256));
  return checkSamples(size, count, expectedAt, exact, rough);
}

/** An element, and the size that its error is relative to. */
interface Expected {
  readonly sum: number;
  readonly magnitude: number;
}

/** Checks elements spread over a result, the first and the last among them. */
export function checkSamples(
  size: number,
  wanted: number,
  expectedAt: (position: number) => Expected,
  exact: number,
  rough: number,
): Check {
  const count = Math.min(size, wanted);
  const positions = Array.from({ length: count }, (_, i) =>
    Math.round((i * (size - 1)) / Math.max(count - 1, 1)),
  );
  const expected = positions.map(expectedAt);
  return {
    positions,
    fault(samples, strict) {
      const tolerance = strict ? exact : rough;
      if (samples.size !== size) return `${samples.size} elements instead of ${size}`;
      const at = expected.findIndex(
        ({ sum, magnitude }, i) => !(Math.abs(samples.values[i] - sum) <= tolerance * magnitude),
      );
      return at < 0
        ? undefined
        : `${samples.values[at]} instead of ${expected[at].sum} at ${positions[at]}`;
    },
  };
}
