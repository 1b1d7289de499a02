// Lets a cloud of stars fall together. Each body loops over the others, so no pair is ever stored.
import * as lz from 'lazuli';
import { accelerations, advance, softening } from './jobs/n-body.ts';
import { atMost, largestError, runExample } from './program.ts';

await runExample('n-body', async () => {
  const [count, steps, interval] = [1024, 100, 0.02];
  const random = lz.random.generator(1);
  const positions = random.normal([3, count]);
  const velocities = random.normal([3, count], { std: 0.2 });
  const masses = random.uniform([count], { low: 0.5 / count, high: 1.5 / count });

  const [places, weights] = [await positions.data(), await masses.data()];
  const plainPull = (body: number): number => {
    let pull = 0;
    for (let other = 0; other < count; other++) {
      const [x, y, z] = [0, count, 2 * count].map((at) => places[at + other] - places[at + body]);
      pull += (weights[other] * x) / (x * x + y * y + z * z + softening) ** 1.5;
    }
    return pull;
  };
  const error = largestError(await accelerations(positions, masses)[0].data(), plainPull);

  const energy = (): Promise<number> => {
    const gaps = positions.slice('...', null).sub(positions.slice(':', null));
    const distances = gaps.pow(2).sum(0).add(softening).sqrt();
    const potential = lz.outer(masses, masses).div(distances).sum();
    return velocities.pow(2).mul(masses).sum().sub(potential).div(2).item();
  };
  const radius = async (): Promise<string> =>
    (await lz.norm(positions, 2, 0).mean().item()).toFixed(3);
  const [before, start] = [await energy(), await radius()];
  for (let step = 0; step < steps; step++) advance(positions, velocities, masses, interval);
  console.log(
    `Mean distance from the centre: ${start}, and ${await radius()} after ${steps} steps`,
  );

  return [
    atMost('Error in acceleration', error, 1e-5),
    atMost('Relative change in energy', Math.abs((await energy()) / before - 1), 1e-3),
  ];
});
