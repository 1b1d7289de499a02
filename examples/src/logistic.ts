// Fits a logistic regression to points that a hidden plane separates.
import * as lz from 'lazuli';
import { descend } from './jobs/logistic.ts';
import { plainDescend } from './jobs/plain.ts';
import { atMost, largestError, runExample } from './program.ts';

await runExample('logistic', async () => {
  const [count, width, steps, rate] = [10_000, 16, 50, 1];
  const features = lz.random.normal([count, width], { seed: 1 });
  const plane = lz.random.normal([width], { seed: 2 });
  const labels = features.matmul(plane).gt(0).astype('float32');
  const [x, y] = [await features.data(), await labels.data()];

  let weights: lz.NDArray = lz.zeros([width]);
  for (let step = 0; step < steps; step++) weights = descend(features, labels, weights, rate);
  const wrong = await features.matmul(weights).gt(0).ne(labels).mean().toNumber();
  console.log(`Weights after ${steps} steps: ${await weights.format()}`);

  let expected: Float64Array = new Float64Array(width);
  for (let step = 0; step < steps; step++) {
    expected = plainDescend(
      (i) => x[i],
      (i) => y[i],
      count,
      expected,
      rate,
    );
  }
  return [
    atMost('Share of points classed wrongly', wrong, 0.03),
    atMost(
      'Error of a weight',
      largestError(await weights.data(), (at) => expected[at]),
      1e-5,
    ),
  ];
});
