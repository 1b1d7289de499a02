// Lets heat spread over a cold square plate from its top edge.
import * as lz from 'lazuli';
import { diffuse } from './jobs/heat.ts';
import { plainDiffuse } from './jobs/plain.ts';
import { atMost, largestError, runExample } from './program.ts';

await runExample('heat', async () => {
  const [side, steps, rate] = [200, 100, 0.2];
  const plate = lz.zeros([side, side]);
  plate.slice(0).assign(100);
  let expected = Float64Array.from(await plate.data());

  for (let step = 0; step < steps; step++) diffuse(plate, rate);
  console.log(
    `Down the middle after ${steps} steps: ${await plate.slice(':20:4', side / 2).format()}`,
  );

  for (let step = 0; step < steps; step++) {
    const before = expected;
    const cell = (i: number): number => before[i];
    expected = before.map((_, at) => plainDiffuse(cell, side, rate, at));
  }
  return [
    atMost(
      'Error in degrees',
      largestError(await plate.data(), (at) => expected[at]),
      1e-4,
    ),
  ];
});
