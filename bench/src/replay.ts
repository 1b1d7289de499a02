import * as lz from 'lazuli';
import { cpu } from 'lazuli/cpu';
import { opencl } from 'lazuli/opencl';
import { webgpu } from 'lazuli/webgpu';
import type { OpenCLBackend } from '../../packages/backend-opencl/src/opencl-backend.ts';
import { figure, printTable } from './measure.ts';

/** Small arrays, so that on the CPU too the time is the host's and not the kernels'. */
function trainingStep(device: lz.Device): () => void {
  const normal = (...shape: number[]): lz.NDArray<'float32'> => {
    const values = lz.random.normal(shape, { seed: shape.length, device });
    lz.evaluate(values);
    return values;
  };
  const [x, y, weights] = [normal(32, 16), normal(32), normal(16)];
  const [mean, variance] = [lz.zeros([16], { device }), lz.zeros([16], { device })];
  return () => {
    const predicted = lz.div(1, lz.exp(x.dot(weights).neg()).add(1));
    const gradient = x.T.dot(predicted.sub(y.gt(0))).div(32);
    mean.assign(mean.mul(0.9).add(gradient.mul(0.1)));
    variance.assign(variance.mul(0.999).add(gradient.mul(gradient).mul(0.001)));
    weights.subAssign(mean.mul(0.01).div(lz.sqrt(variance).add(1e-8)));
  };
}

/** The microseconds that one call holds the thread, in batches that start on an idle device. */
async function hostTimes(device: lz.Device, steps: readonly (() => void)[]): Promise<number[]> {
  const calls = 32;
  const times = steps.map((): number[] => []);
  for (const step of steps) step();
  await device.synchronize();
  for (const end = performance.now() + 1500; performance.now() < end;) {
    for (const [i, step] of steps.entries()) {
      const start = performance.now();
      for (let call = 0; call < calls; call++) step();
      times[i].push((1000 * (performance.now() - start)) / calls);
      await device.synchronize();
    }
  }
  // The best batch leaves out the engine's warm-up, which would count against planning most.
  return times.map((all) => all.reduce((a, b) => Math.min(a, b)));
}

async function replayRow(device: lz.Device): Promise<string[]> {
  const steps = [trainingStep(device), lz.record(trainingStep(device)).replay];
  const [planned, replayed] = await hostTimes(device, steps);
  const launches = steps.map((step) => {
    const before = device.stats().launches;
    step();
    return device.stats().launches - before;
  });
  const ratio = replayed / planned;
  const verdict = ratio < 0.5 ? 'met' : 'MISSED';
  return [`${device}`, launches.join(', '), ...[planned, replayed, ratio].map(figure), verdict];
}

const spin = lz.rawKernel(
  { opencl: 'for (int k = 0; k < rounds; k++) y = y * 0.999f + 1.0f;' },
  { name: 'spin', parameters: { y: 'out float32[]', rounds: 'int32' } },
);

async function timed(evaluation: lz.Evaluation): Promise<lz.Timing> {
  await evaluation.done;
  return evaluation.kernels[0].timing as lz.Timing;
}

/** Runs each transfer beside a kernel that fills the device, and compares their device times. */
async function overlapRows(device: lz.Device): Promise<string[][]> {
  const host = new Float32Array(2 ** 25).fill(1);
  const y = lz.array(new Float32Array(2 ** 20), { device });
  const source = lz.array(host, { device });
  let rounds = 64;
  const launch = (queue?: lz.DeviceQueue): Promise<lz.Timing> =>
    timed(spin({ y, rounds }, { queue, timing: true }));
  for (let length = 0; length < 100;) {
    rounds *= 2;
    const { start, end } = await launch();
    length = end - start;
  }
  let transfer: lz.Timing | undefined;
  (device.backend as unknown as OpenCLBackend).queues.clock.onTransfer = (_, bytes, timing) => {
    if (bytes === host.byteLength) transfer = timing;
  };
  const jobs: Record<string, (queue?: lz.DeviceQueue) => Promise<lz.Timing>> = {
    upload(queue) {
      const kernel = launch(queue);
      lz.array(host, { device }).dispose();
      return kernel;
    },
    read: async (queue) => (await Promise.all([source.data({ out: host }), launch(queue)]))[1],
  };
  const rows: string[][] = [];
  for (const queues of ['one', 'several']) {
    const queue = queues === 'one' ? undefined : device.createQueue();
    for (const [name, job] of Object.entries(jobs)) {
      let kernel!: lz.Timing;
      // The first run allocates.
      for (let run = 0; run < 2; run++) {
        transfer = undefined;
        kernel = await job(queue);
        await device.synchronize();
      }
      const moved = transfer as lz.Timing | undefined;
      if (!moved) throw new Error(`The ${name} reported no times`);
      const span = ({ start, end }: lz.Timing): string =>
        `${(start - kernel.start).toFixed(1)} to ${(end - kernel.start).toFixed(1)}`;
      const shared = Math.min(kernel.end, moved.end) - Math.max(kernel.start, moved.start);
      const share = Math.max(shared, 0) / (moved.end - moved.start);
      rows.push([name, queues, span(kernel), span(moved), `${Math.round(100 * share)}%`]);
    }
  }
  return rows;
}

export async function run(filter: string): Promise<void> {
  const replays: string[][] = [];
  let overlaps: string[][] = [];
  for (const [name, open] of Object.entries({ cpu, opencl, webgpu })) {
    if (!name.includes(filter)) continue;
    let device: lz.Device;
    try {
      device = await open();
    } catch (error) {
      if (!(error instanceof lz.DeviceError)) throw error;
      console.log(`Skipped ${name}: ${error.message}`);
      continue;
    }
    replays.push(await replayRow(device));
    if (name === 'opencl' && !(device.backend as unknown as OpenCLBackend).sharesMemory) {
      overlaps = await overlapRows(device);
    }
    await device.close();
  }
  console.log('\nHost time of one Adam step of logistic regression, in microseconds\n');
  printTable(['Device', 'Launches', 'Planned', 'Replayed', 'Ratio', 'Under 0.5'], replays);
  if (overlaps.length === 0) {
    console.log('\nSkipped the overlap of transfers: it needs a discrete OpenCL device.');
    return;
  }
  console.log("\n128 MiB transfers beside a kernel, in milliseconds on the device's clock\n");
  printTable(['Transfer', 'Queues', 'Kernel', 'Transfer', 'Overlapped'], overlaps);
}
