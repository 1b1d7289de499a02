import { exposeBuffer } from '@lazuli/core/backend';
import koffi from 'koffi';
import * as lz from 'lazuli';
import type {
  OpenCLBackend,
  OpenCLBuffer,
} from '../../../packages/backend-opencl/src/opencl-backend.ts';
import { figure, geometricMean, median, printTable } from '../measure.ts';
import { occupy } from '../occupy.ts';
import { labelOf, operandsOf, type Product } from './products.ts';

const rowMajor = 101;
const transposes: Record<string, number> = { N: 111, T: 112 };

type Call = () => void;

const [warmUpMs, batchMs, rounds] = [40, 6, 7];
/** Few enough for the host to send them all while the device is kept busy. */
const backToBack = 40;

/** Milliseconds for each call of a batch, by the host's clock. */
async function wallTime(device: lz.Device, call: Call, count: number): Promise<number> {
  const start = performance.now();
  for (let i = 0; i < count; i++) call();
  await device.synchronize();
  return (performance.now() - start) / count;
}

/** The same by the device's clock, between two markers: CLBlast gives an event only for its last kernel. */
async function deviceTime(device: lz.Device, call: Call, count: number): Promise<number> {
  const mark = async (): Promise<lz.Timing> => {
    const x = lz.random.uniform([4], { device });
    const { done, kernels } = lz.evaluate(x, { timing: true });
    x.dispose();
    await done;
    return kernels[0].timing as lz.Timing;
  };
  occupy(device);
  const first = mark();
  for (let i = 0; i < count; i++) call();
  const [{ end }, { start }] = await Promise.all([first, mark()]);
  return (start - end) / count;
}

/** The rivals take turns, with batches of the same length of time. Gives each one's two medians. */
async function timeInTurn(device: lz.Device, calls: readonly Call[]): Promise<number[][]> {
  const counts: number[] = [];
  for (const call of calls) counts.push(Math.ceil(batchMs / (await wallTime(device, call, 8))));
  const times = calls.map((): number[][] => [[], []]);
  for (let round = 0; round < rounds; round++) {
    for (const [i, call] of calls.entries()) {
      times[i][0].push(await wallTime(device, call, counts[i]));
      if (round % 2 === 1)
        times[i][1].push(await deviceTime(device, call, Math.min(counts[i], backToBack)));
    }
  }
  return times.map((own) => own.map(median));
}

/** Lazuli beside the system's CLBlast (Debian: libclblast1), on the same queue and buffers. */
export async function compareWithCLBlast(
  device: lz.Device,
  products: readonly Product[],
): Promise<void> {
  const matrix = 'uint64_t, size_t, size_t';
  const sgemm = koffi
    .load('libclblast.so.1')
    .func(
      `int CLBlastSgemm(int, int, int, size_t, size_t, size_t, float, ${matrix}, ${matrix}, float, ${matrix}, void *, void *)`,
    );
  const queue = BigUint64Array.of(
    BigInt((device.backend as unknown as OpenCLBackend).queue.handle),
  );
  // Until the engine has optimised the path of a call, that takes longer than most of these products.
  const [small, spare] = [0, 1].map((seed) => lz.random.uniform([8, 8], { seed, device }));
  for (let i = 0; i < 10_000; i++) lz.matmul(small, small, { out: spare });
  const contests = products.map((product) => {
    const [m, n, k] = product.shape;
    const { stored, a, b } = operandsOf(product, device);
    const [theirs, ours] = [lz.zeros([m, n], { device }), lz.zeros([m, n], { device })];
    const [left, right, result] = [...stored, theirs].map((x) => [
      (exposeBuffer(x) as OpenCLBuffer).handle,
      0,
      x.shape[1],
    ]);
    const turns = [...product.layout].map((letter) => transposes[letter]);
    const callPeer = (): void => {
      const status = sgemm(
        rowMajor,
        ...turns,
        m,
        n,
        k,
        1,
        ...left,
        ...right,
        0,
        ...result,
        queue,
        null,
      );
      if (status !== 0) throw new Error(`CLBlastSgemm returned ${status}`);
    };
    const calls = [callPeer, (): void => void lz.matmul(a, b, { out: ours })];
    return { product, calls, theirs, ours, stored };
  });
  // Everything is built, and both have the same time to warm up, before anything is timed.
  for (const call of contests.flatMap(({ calls }) => calls)) {
    await wallTime(device, call, 1);
    await deviceTime(device, call, 1);
    await wallTime(device, call, Math.ceil(warmUpMs / (await wallTime(device, call, 4))));
  }

  const rows: string[][] = [];
  const ratios: number[][] = [[], []];
  for (const { product, calls, theirs, ours, stored } of contests) {
    const [peer, own] = await timeInTurn(device, calls);
    const difference = await lz.norm(ours.sub(theirs)).div(lz.norm(theirs)).toNumber();
    if (!(difference < 1e-4))
      throw new Error(`${labelOf(product)}: the results differ by ${difference}`);
    for (const [clock, all] of ratios.entries()) all.push(peer[clock] / own[clock]);
    const figures = own.flatMap((time, clock) => [
      1e3 * peer[clock],
      1e3 * time,
      peer[clock] / time,
    ]);
    rows.push([labelOf(product), ...figures.map(figure)]);
    for (const x of [...stored, theirs, ours]) x.dispose();
  }
  const headings = ['Host', 'Device'].flatMap((clock) => [
    `${clock} us: CLBlast`,
    'Lazuli',
    'Ratio',
  ]);
  printTable(['Shape', ...headings], rows);
  const [host, onDevice] = ratios.map((all) => figure(geometricMean(all)));
  console.log(
    `Geometric mean on ${rows.length} shapes: ${host}x CLBlast by the host's clock, ${onDevice}x by the device's`,
  );
}
