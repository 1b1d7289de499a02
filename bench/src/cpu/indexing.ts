import { type Case, element, indexElement, sizeOf } from './cases.ts';
import { type Check, checkOf, checkSamples } from './expected.ts';

function valuesOf({ shapes }: Case): Float32Array {
  const values = new Float32Array(sizeOf(shapes[0]));
  for (let i = 0; i < values.length; i++) values[i] = element('float32', 0, i);
  return values;
}

const exactly = (size: number, expected: (i: number) => number): Check =>
  checkSamples(size, 256, (i) => ({ sum: expected(i), magnitude: 0 }), 0, 0);

/** A sum of random terms, and so its rounding error, grows as the root of their number. */
function sums(totals: Float64Array, terms: (i: number) => number): Check {
  const expected = (i: number) => ({ sum: totals[i], magnitude: 4 * Math.sqrt(terms(i)) });
  return checkSamples(totals.length, 256, expected, 1e-6, 1e-3);
}

/** As `checkOf`, and also for scans, sorts, gathers and scatters, whose results have no formula. */
export function checkAny(problem: Case): Check {
  const { operation, shapes, bins = 0 } = problem;
  const size = sizeOf(shapes[0]);
  switch (operation) {
    case 'cumulativeSum': {
      const totals = new Float64Array(valuesOf(problem));
      for (let i = 1; i < size; i++) totals[i] += totals[i - 1];
      return sums(totals, (i) => i + 1);
    }
    case 'sort': {
      const [values, length] = [valuesOf(problem), shapes[0].at(-1) as number];
      for (let first = 0; first < size; first += length)
        values.subarray(first, first + length).sort();
      return exactly(size, (i) => values[i]);
    }
    case 'argsort': {
      // Each value has 16 bits, so one float64 holds it and its position.
      const pairs = Float64Array.from(valuesOf(problem), (x, i) => (x + 1) * 2 ** 15 * size + i);
      pairs.sort();
      return exactly(size, (i) => pairs[i] % size);
    }
    case 'take':
      return exactly(sizeOf(shapes[1]), (i) => element('float32', 0, indexElement(i, bins)));
    case 'scatterAdd': {
      const totals = new Float64Array(bins);
      for (let i = 0; i < size; i++) totals[indexElement(i, bins)] += element('float32', 0, i);
      return sums(totals, () => size / bins);
    }
    default:
      return checkOf(problem);
  }
}
