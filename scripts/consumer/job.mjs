// A user's program, run against the installed package. It closes no device, and must still exit.
import assert from 'node:assert/strict';
import * as lz from 'lazuli';
import { cpu, reference } from 'lazuli/cpu';
import { opencl } from 'lazuli/opencl';
import { inspectProfile } from 'lazuli/tuner';
import { webgpu } from 'lazuli/webgpu';

/**
 * Fits a linear model by gradient descent, and checks that it finds the true weights.
 * @param {lz.Device} [device]
 */
async function fit(device) {
  const truth = [2, -3, 0.5];
  const x = lz.random.normal([200_000, 3], { seed: 1, device });
  const y = x.matmul(lz.array(truth, { device }));
  const weights = lz.zeros([3], { device });
  for (let step = 0; step < 8; step++) {
    weights.subAssign(x.T.matmul(x.matmul(weights).sub(y)).div(200_000));
  }
  /** @type {Float32Array} */
  const found = await weights.data();
  assert.ok(
    truth.every((value, i) => Math.abs(found[i] - value) < 1e-4),
    `found ${found}`,
  );
  console.log(`The installed package fits a model on ${x.device}`);
}

await fit();
await fit(cpu());
await fit(reference());
await opencl().then(fit, (error) => {
  if (process.env.CI === 'true' || !(error instanceof lz.DeviceError)) throw error;
  console.log(`Skipped OpenCL: ${error.message}`);
});

// Dawn is an optional peer, which this project did not install.
await assert.rejects(webgpu(), { name: 'DeviceError', message: /npm install webgpu/ });

assert.ok(inspectProfile(cpu(), { template: 'cpu-gemm' }, { rows: 4 }).valid);

// Types follow the dtype rules.
/** @type {BigInt64Array} */
const total = await lz.arange(5).sum().data();
assert.deepEqual([...total], [10n]);
