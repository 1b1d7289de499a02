import * as lz from 'lazuli';
import { api, matches } from './row.ts';
import { interleave, type Result, Timed } from './timing.ts';

// The floor of each transfer is the plainest JavaScript that does its host half, plus a round trip.

function flatten(lists: readonly number[][], flat: Float32Array | Int32Array): unknown {
  let at = 0;
  for (const list of lists) for (let i = 0; i < list.length; i++) flat[at++] = list[i];
  return flat;
}

function nest(flat: Float32Array, width: number): number[][] {
  const lists = new Array<number[]>(flat.length / width);
  for (let row = 0, at = 0; row < lists.length; row++) {
    const list = new Array<number>(width);
    for (let i = 0; i < width; i++) list[i] = flat[at++];
    lists[row] = list;
  }
  return lists;
}

/** Times the ways in and out of a device, on `n` elements. */
export async function transfers(
  device: lz.Device,
  n: number,
  size: string,
  filter: string,
): Promise<Result[]> {
  const flat = new Float32Array(n).map(Math.random);
  const [x, one] = [lz.array(flat, { device }), lz.array([1], { device })];
  const upload = (data: lz.HostData, dtype?: lz.DType) => () =>
    lz.array(data, { device, dtype }).dispose();
  const pairs: [string, () => unknown, () => unknown][] = [
    ['array from a typed array', upload(flat), () => flat.slice()],
    ['data', () => x.data(), () => flat.slice()],
  ];
  for (const [label, width] of [
    ['[n, n]', Math.sqrt(n)],
    ['[n, 4]', 4],
  ] as const) {
    const lists = nest(flat, width);
    const whole = lists.map((list) => list.map((value) => Math.floor(100 * value)));
    const shaped = x.reshape([-1, width]);
    pairs.push(
      [`array from lists ${label}`, upload(lists), () => flatten(lists, new Float32Array(n))],
      [
        `array from lists ${label}, int32`,
        upload(whole, 'int32'),
        () => flatten(whole, new Int32Array(n)),
      ],
      [`toArray ${label}`, () => shaped.toArray(), () => nest(flat.slice(), width)],
    );
  }
  const chosen = pairs
    .filter(([name]) => matches(name, size, filter))
    .map(([name, own, plain]) => ({
      name,
      own: new Timed(own, () => device.synchronize()),
      plain: new Timed(plain),
    }));
  const trip = new Timed(() => one.data());
  await interleave([trip, ...chosen.flatMap(({ own, plain }) => [own, plain])], 5);
  x.dispose();
  return chosen.map(({ name, own, plain }) => ({
    name,
    size,
    milliseconds: own.least,
    floor: plain.least + trip.least,
    bound: 'plain JavaScript',
    templates: '',
  }));
}

/** Milliseconds to a first result: of a kernel that no cache holds, then of the same on a new device. */
export async function firstCalls(open: () => Promise<lz.Device>): Promise<number[]> {
  const choices = ['add', 'sub', 'mul', 'maximum'] as const;
  const ops = Array.from({ length: 10 }, () => choices[Math.floor(4 * Math.random())]);
  const times: number[] = [];
  while (times.length < 2) {
    const device = await open();
    const x = lz.array(new Float32Array(1024), { device });
    const start = performance.now();
    await ops.reduce((y, op) => api[op](y, x), lz.tanh(x)).data();
    times.push(performance.now() - start);
    await device.close();
  }
  return times;
}
