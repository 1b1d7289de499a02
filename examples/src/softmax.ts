// Turns rows of scores, too large for a bare `exp`, into probabilities.
import * as lz from 'lazuli';
import { plainSoftmax } from './jobs/plain.ts';
import { softmax } from './jobs/softmax.ts';
import { atMost, largestError, runExample } from './program.ts';

await runExample('softmax', async () => {
  const [rows, columns] = [500, 100];
  const scores = lz.random.normal([rows, columns], { mean: 1000, std: 3, seed: 1 });
  const given = await scores.data();

  const probabilities = softmax(scores);
  console.log(await probabilities.format());

  const expected = (at: number): number => plainSoftmax((i) => given[i], columns, at);
  return [
    atMost('Error of a probability', largestError(await probabilities.data(), expected), 1e-6),
    atMost(
      "Distance of a row's sum from 1",
      largestError(await probabilities.sum(1).data(), () => 1),
      1e-6,
    ),
  ];
});
