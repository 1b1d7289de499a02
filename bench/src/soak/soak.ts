import { setImmediate } from 'node:timers/promises';
import type * as lz from 'lazuli';
import { collectGarbage } from '../../../packages/core/src/runtime/collect.ts';
import type { Loop } from './loops.ts';

const MiB = 2 ** 20;

/** The most of each kind of memory, in bytes. The host's count from the start of the loop. */
export interface Peaks {
  device: number;
  heap: number;
  resident: number;
}

export interface Outcome {
  readonly steps: number;
  readonly seconds: number;
  readonly reclaimSeconds: number;
  readonly compiles: number;
  readonly halves: readonly [Peaks, Peaks];
  /** Bytes of the JavaScript heap that the loop left behind, caches included. */
  readonly keptHeap: number;
  /** Empty when all is well. */
  readonly faults: readonly string[];
}

/** None of these grows with the number of steps. */
const allowed = {
  compiles: 16,
  device: 1024 * MiB,
  heap: 384 * MiB,
  host: 640 * MiB,
  keptHeap: 16 * MiB,
};

/** Small linked objects, which are the most work for a collector. */
export function fillHeap(bytes: number): unknown[] {
  const lists: unknown[] = [];
  collectGarbage();
  const goal = process.memoryUsage().heapUsed + bytes;
  while (process.memoryUsage().heapUsed < goal) {
    lists.push(Array.from({ length: 2 ** 16 }, (_, i) => ({ id: i, tags: [i] })));
  }
  return lists;
}

/** Lets the finalizers run that release forgotten arrays. */
async function settledHeap(): Promise<number> {
  for (let round = 0; round < 3; round++) {
    collectGarbage();
    await setImmediate();
    await setImmediate();
  }
  return process.memoryUsage().heapUsed;
}

async function watch(device: lz.Device, loop: Loop, steps: number, scale: number) {
  const base = process.memoryUsage();
  const halves: [Peaks, Peaks] = [
    { device: 0, heap: 0, resident: 0 },
    { device: 0, heap: 0, resident: 0 },
  ];
  const stepsPerSample = Math.ceil(steps / 500);
  let step = 0;
  const half = (): Peaks => halves[2 * step > steps ? 1 : 0];
  const sample = (): void => {
    const peaks = half();
    const { heapUsed, rss } = process.memoryUsage();
    peaks.heap = Math.max(peaks.heap, heapUsed - base.heapUsed);
    peaks.resident = Math.max(peaks.resident, rss - base.rss);
    // Dawn makes garbage all the while it waits, and V8 lets a large heap grow fourfold before it
    // collects. Whatever is really held survives this, and still passes the bound.
    if (heapUsed - base.heapUsed > allowed.heap / 2) collectGarbage();
  };
  // The host may be far ahead of the device, and wait long for it.
  const timer = setInterval(sample, 50).unref();
  const start = performance.now();
  const check = await loop.run(device, steps, scale, () => {
    half().device = Math.max(half().device, device.stats().liveBytes);
    if (++step % stepsPerSample === 0) sample();
  });
  await device.synchronize().finally(() => clearInterval(timer));
  const seconds = (performance.now() - start) / 1000;
  const faults = (await check()).flatMap(([found, right]) => {
    for (let i = 0; i < right.length; i++) {
      if (found[i] !== right[i]) return `element ${i} is ${found[i]}, not ${right[i]}`;
    }
    return [];
  });
  return { seconds, halves, faults };
}

/** Runs a loop on a new device. `scale` shrinks its steps, its large arrays and its limit. */
export async function soak(
  open: (options: { memoryLimit?: number }) => lz.Device | Promise<lz.Device>,
  loop: Loop,
  scale: number,
): Promise<Outcome> {
  const steps = Math.ceil(scale * loop.steps);
  const memoryLimit = loop.memoryLimit && scale * loop.memoryLimit;
  const device = await open({ memoryLimit });
  try {
    const before = await settledHeap();
    const { seconds, halves, faults } = await watch(device, loop, steps, scale);
    const keptHeap = (await settledHeap()) - before;
    const { compiles, peakBytes, liveBytes, reclaimMilliseconds } = device.stats();
    const most = (kind: keyof Peaks): number => Math.max(...halves.map((peaks) => peaks[kind]));
    const bounds: [string, number, number][] = [
      ['compiles', compiles, allowed.compiles],
      ['bytes on the device', peakBytes, memoryLimit ?? allowed.device],
      ['bytes of heap', most('heap'), allowed.heap],
      // A software driver's buffers are in the process.
      ['resident bytes', most('resident'), allowed.host + (memoryLimit ?? allowed.device)],
      ['bytes left on the device', liveBytes, 0],
      ['bytes left on the heap', keptHeap, allowed.keptHeap],
    ];
    for (const [what, found, bound] of bounds) {
      if (found > bound) faults.push(`${found} ${what}, where ${bound} are allowed`);
    }
    const reclaimSeconds = reclaimMilliseconds / 1000;
    return { steps, seconds, reclaimSeconds, compiles, halves, keptHeap, faults };
  } finally {
    await device.close();
  }
}
