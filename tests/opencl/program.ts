// A program that ends with work on several queues in flight, and never closes its device.
import { opencl } from '@lazuli/backend-opencl';
import * as lz from '@lazuli/core';

try {
  const device = await opencl();
  const x = lz.array(new Float32Array(2 ** 20), { device });
  const queues = [device.createQueue(), device.createQueue({ outOfOrder: true })];
  const step = (i: number): unknown => queues[i % 2].run(() => x.addAssign(1));
  for (let i = 0; i < 4; i++) step(i);
  console.log((await x.data())[0]);
  for (let i = 0; i < 50; i++) step(i);
} catch (error) {
  console.log(String(error));
}
