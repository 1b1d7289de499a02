// A program that ends copying threads at every stage of their start, and exits during the last.
import { setTimeout } from 'node:timers/promises';
import { Copiers } from '../../packages/backend-opencl/src/copiers.ts';

const began = performance.now();
const first = new Copiers();
while (!first.ready) await setTimeout(1);
const start = performance.now() - began;
await first.close();

for (let step = 20; step < 50; step++) {
  const copiers = new Copiers();
  await setTimeout((start * step) / 50);
  if (step < 49) await copiers.close();
}
console.log('ended');
