import { exposeBuffer } from '@lazuli/core/backend';
import koffi from 'koffi';
import * as lz from 'lazuli';
import type {
  OpenCLBackend,
  OpenCLBuffer,
} from '../../../packages/backend-opencl/src/opencl-backend.ts';
import { figure, geometricMean, median, printTable } from '../measure.ts';
import { labelOf, operandsOf, type Product } from './products.ts';

const rowMajor = 101;
const transposes: Record<string, number> = { N: 111, T: 112 };

const [warmUpMs, batchMs, rounds] = [30, 8, 7];

/**
 * Milliseconds for each call by the host's clock, as CLBlast gives an event only for the last of its
 * kernels. All get the same warm-up, and then take turns with batches of the same length of time.
 */
async function wallTimes(device: lz.Device, calls: readonly (() => void)[]): Promise<number[]> {
  const batch = async (call: () => void, count: number): Promise<number> => {
    const start = performance.now();
    for (let i = 0; i < count; i++) call();
    await device.synchronize();
    return (performance.now() - start) / count;
  };
  const counts: number[] = [];
  for (const call of calls) {
    await batch(call, 1);
    const warm = await batch(call, Math.ceil(warmUpMs / (await batch(call, 4))));
    counts.push(Math.ceil(batchMs / warm));
  }
  const times: number[][] = calls.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [i, call] of calls.entries()) times[i].push(await batch(call, counts[i]));
  }
  return times.map(median);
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
  const rows: [string, number, number][] = [];
  for (const product of products) {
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
    const [peer, own] = await wallTimes(device, [
      callPeer,
      () => void lz.matmul(a, b, { out: ours }),
    ]);
    const difference = await lz.norm(ours.sub(theirs)).div(lz.norm(theirs)).toNumber();
    if (!(difference < 1e-4))
      throw new Error(`${labelOf(product)}: the results differ by ${difference}`);
    rows.push([labelOf(product), peer, own]);
    for (const x of [...stored, theirs, ours]) x.dispose();
  }
  printTable(
    ['Shape', 'CLBlast, us', 'Lazuli, us', 'Ratio'],
    rows.map(([label, peer, own]) => [label, ...[1e3 * peer, 1e3 * own, peer / own].map(figure)]),
  );
  console.log(
    `Geometric mean: ${figure(geometricMean(rows.map(([, peer, own]) => peer / own)))}x CLBlast on ${rows.length} shapes`,
  );
}
