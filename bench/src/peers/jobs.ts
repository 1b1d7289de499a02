import type * as lz from 'lazuli';
import { price } from '../../../examples/src/jobs/black-scholes.ts';
import { diffuse } from '../../../examples/src/jobs/heat.ts';
import { distances, recenter, withOnes } from '../../../examples/src/jobs/kmeans.ts';
import { descend } from '../../../examples/src/jobs/logistic.ts';
import {
  type Elements,
  plainDescend,
  plainDiffuse,
  plainPrice,
  plainRecenter,
  plainSoftmax,
} from '../../../examples/src/jobs/plain.ts';
import { softmax } from '../../../examples/src/jobs/softmax.ts';
import { element } from '../cpu/cases.ts';
import { type Check, checkSamples } from '../cpu/expected.ts';
import type { Row } from './row.ts';

// pytorch.py has the same constants.
const market = { rate: 0.02, volatility: 0.3 };
const heatRate = 0.2;
const learningRate = 1;

/** Samples of a result must be within `tolerance` of the expected values. */
export function checkValues(size: number, tolerance: number, expected: Elements): Check {
  return checkSamples(size, 256, (i) => ({ sum: expected(i), magnitude: 1 }), tolerance, tolerance);
}

interface Job extends Pick<Row, 'name' | 'operation' | 'shapes' | 'setUp' | 'compute'> {
  readonly scales: NonNullable<Row['scales']>;
  check(...inputs: Elements[]): Check;
}

function rowOf(job: Job): Row {
  const inputs = job.scales.map(
    ([factor, offset], input): Elements =>
      (i) =>
        element('float32', input, i) * factor + offset,
  );
  return { ...job, section: 'jobs', dtype: 'float32', check: () => job.check(...inputs) };
}

const first = (values: Elements, length: number): Float64Array =>
  Float64Array.from({ length }, (_, i) => values(i));

function kmeansRow(count: number, clusters: number): Row {
  type Floats = lz.NDArray<'float32'>;
  return rowOf({
    name: `k-means round, ${count} x 2, ${clusters} clusters`,
    operation: 'kmeans',
    shapes: [
      [count, 2],
      [clusters, 2],
    ],
    scales: [
      [1, 0],
      [1, 0],
    ],
    setUp: (points, centers) => [points, centers, withOnes(points as Floats)],
    compute: (points: Floats, centers: Floats, rows: Floats) => [
      recenter(rows, distances(points, centers).argmin(1), centers),
    ],
    check(points, centers) {
      const expected = plainRecenter(points, count, first(centers, 2 * clusters));
      // Rounding can tip a point on a border either way.
      return checkValues(expected.length, 1e-4, (i) => expected[i]);
    },
  });
}

/** The examples' jobs, with about `side` squared elements of work each. */
export function jobRows(side: number): Row[] {
  const size = side * side;
  const [width, columns, options] = [256, side / 2, size / 2];
  return [
    kmeansRow(size / 16, 32),
    rowOf({
      name: `logistic regression step, ${size / width} x ${width}`,
      operation: 'logistic',
      shapes: [[size / width, width], [size / width], [width]],
      scales: [
        [1, 0],
        [0.5, 0.5],
        [0.125, 0],
      ],
      compute: (features, labels, weights) => [descend(features, labels, weights, learningRate)],
      check(features, labels, weights) {
        const next = plainDescend(
          features,
          labels,
          size / width,
          first(weights, width),
          learningRate,
        );
        return checkValues(width, 1e-6, (i) => next[i]);
      },
    }),
    rowOf({
      name: `row softmax, ${size / columns} x ${columns}`,
      operation: 'softmax',
      shapes: [[size / columns, columns]],
      scales: [[2, 100]],
      compute: (scores) => [softmax(scores)],
      check: (scores) => checkValues(size, 1e-5 / columns, (i) => plainSoftmax(scores, columns, i)),
    }),
    rowOf({
      name: `heat stencil step, ${side}^2`,
      operation: 'heat',
      shapes: [[side, side]],
      scales: [[1, 0]],
      compute(plate) {
        diffuse(plate, heatRate);
        return [plate.slice('...')];
      },
      check: (plate) => checkValues(size, 1e-6, (i) => plainDiffuse(plate, side, heatRate, i)),
    }),
    rowOf({
      name: `Black-Scholes, ${options} options`,
      operation: 'blackScholes',
      shapes: [[options], [options], [options]],
      scales: [
        [32, 96],
        [32, 96],
        [1, 1.5],
      ],
      compute: (spot, strike, years) => price(spot, strike, years, market),
      // A put is worked out from its call, so this checks both.
      check: (spot, strike, years) =>
        checkValues(options, 2e-4, (i) => plainPrice(spot(i), strike(i), years(i), market)[1]),
    }),
  ];
}
