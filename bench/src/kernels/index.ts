// User kernels: a ufunc beside the same built-in expression, and Mandelbrot beside gpu.js.
import gpuJs, { type GPUMode, type IGPUKernelSettings } from 'gpu.js';
import * as lz from 'lazuli';
import { escapeTimes, plainEscapeTime, wholeSet } from '../../../examples/src/jobs/mandelbrot.ts';
import { backends } from '../../../examples/src/program.ts';
import { chooseBackend } from '../choose-backend.ts';
import { figure, median, printTable } from '../measure.ts';

type Job = () => Promise<unknown>;

/** Median milliseconds of each job. They take turns, so that a busy machine slows all alike. */
async function race(jobs: readonly Job[], rounds: number): Promise<number[]> {
  const times = jobs.map((): number[] => []);
  const warmUps = Math.ceil(rounds / 4);
  for (let round = -warmUps; round < rounds; round++) {
    const order = [...jobs.keys()];
    for (const i of round % 2 ? order.reverse() : order) {
      const start = performance.now();
      await jobs[i]();
      if (round >= 0) times[i].push(performance.now() - start);
    }
  }
  return times.map(median);
}

async function compareUfunc(device: lz.Device): Promise<void> {
  const expression = (a: lz.NDArray, b: lz.NDArray): lz.NDArray => lz.sqrt(a.mul(a).add(b.mul(b)));
  const hypot = lz.ufunc(expression);
  const rows: string[][] = [];
  for (const size of [16, 2 ** 16, 2 ** 20, 2 ** 24]) {
    const [a, b] = [1, 2].map((seed) => lz.random.uniform([size], { seed }));
    lz.evaluate([a, b]);
    const calls = Math.min(Math.max(2 ** 22 / size, 1), 500);
    const job = (apply: typeof expression) => (): Promise<void> => {
      for (let i = 0; i < calls; i++) {
        const result = apply(a, b);
        lz.evaluate(result);
        result.dispose();
      }
      return device.synchronize();
    };
    const [builtIn, own] = await race([job(expression), job(hypot)], 100);
    const each = (time: number): string => figure((1000 * time) / calls);
    rows.push([size.toLocaleString('en'), each(builtIn), each(own), (own / builtIn).toFixed(2)]);
  }
  console.log('\nsqrt(a * a + b * b) in float32, microseconds a call\n');
  printTable(['Elements', 'Built-in', 'ufunc', 'ufunc / built-in'], rows);
}

const [width, height, limit] = [1024, 768, 256];
const region = wholeSet(width, height);

type Counts = () => Promise<ArrayLike<number> | Float32Array[]>;

function gpuJsMandelbrot(mode: string, asyncMode: boolean): Counts {
  const source = `function () {
    const real = this.thread.x * ${region.step} - ${-region.left};
    const imaginary = ${region.top} - this.thread.y * ${region.step};
    let x = 0; let y = 0; let rounds = 0;
    for (let k = 0; k < ${limit}; k++) {
      if (x * x + y * y > 4) break;
      const next = x * x - y * y + real;
      y = (x + x) * y + imaginary;
      x = next;
      rounds++;
    }
    return rounds;
  }`;
  const kernel = new gpuJs.GPU({ mode: mode as GPUMode }).createKernel(
    source as never,
    { output: [width, height], asyncMode } as IGPUKernelSettings,
  );
  return async () => (await kernel()) as Float32Array[];
}

async function compareMandelbrot(): Promise<void> {
  const contenders: Record<string, Counts> = {
    Lazuli: () => escapeTimes(region, limit).data(),
    'gpu.js cpu': gpuJsMandelbrot('cpu', false),
    'gpu.js webasm': gpuJsMandelbrot('webasm', false),
    'gpu.js webasm, threads': gpuJsMandelbrot('webasm', true),
  };
  const expected = Array.from({ length: width * height }, (_, i) =>
    plainEscapeTime(region, limit, i),
  );
  for (const [name, compute] of Object.entries(contenders)) {
    const counts = Array.from<number | Float32Array>(await compute()).flatMap((row) =>
      typeof row === 'number' ? row : [...row],
    );
    // gpu.js rounds otherwise, which shows at the set's chaotic edge.
    const allowed = name === 'Lazuli' ? 0 : expected.length / 100;
    const wrong = expected.filter((count, i) => count !== counts[i]).length;
    if (wrong > allowed) throw new Error(`${name} got ${wrong} pixels wrong`);
  }
  const times = await race(Object.values(contenders), 20);
  console.log(`\nMandelbrot, ${width} x ${height}, up to ${limit} rounds, read back\n`);
  printTable(
    ['Library', 'Milliseconds', "Time over Lazuli's"],
    Object.keys(contenders).map((name, i) => [name, figure(times[i]), figure(times[i] / times[0])]),
  );
}

export async function run(backend = 'cpu'): Promise<void> {
  const device = await chooseBackend(backends, backend)();
  lz.setDefaultDevice(device);
  console.log(`\nUser kernels on ${device}`);
  await compareUfunc(device);
  await compareMandelbrot();
}
