import * as lz from 'lazuli';
import { cpu } from 'lazuli/cpu';
import { opencl } from 'lazuli/opencl';
import { webgpu } from 'lazuli/webgpu';
import { dtypeInfo } from '../../../packages/core/src/dtype.ts';
import { chooseBackend } from '../choose-backend.ts';
import { sizeOf } from '../cpu/cases.ts';
import { openclCopyRate, openclTwin } from '../gpu/opencl.ts';
import { figure, printTable } from '../measure.ts';
import { check } from './check.ts';
import { Floors, launching } from './floors.ts';
import { firstCalls, transfers } from './host.ts';
import { type Input, matches, type Row } from './row.ts';
import { rowsFor } from './rows.ts';
import { interleave, type Result } from './timing.ts';

const backends: Record<string, () => Promise<lz.Device>> = {
  cpu: async () => cpu(),
  opencl,
  webgpu,
};

/** Rows that take turns on the clock. */
const together = 24;

const bytesOf = (x: lz.NDArray): number => x.size * dtypeInfo[x.dtype].bytes;

/** Hands out views of two random arrays for each dtype, in turn. */
function inputsOn(device: lz.Device, length: number): Input {
  const made = new Map<string, lz.NDArray>();
  let turn = 0;
  return (shape, dtype = 'float32') => {
    const seed = turn++ % 2;
    let base = made.get(dtype + seed);
    if (!base) {
      const isFloat = dtype.startsWith('float');
      const [low, high] = isFloat ? [0.1, 0.9] : [1, 100];
      const values = lz.random.uniform([length], { low, high, seed, device });
      lz.evaluate(values);
      base = values.astype(dtype);
      lz.evaluate(base);
      made.set(dtype + seed, base);
    }
    return base.slice({ stop: sizeOf(shape) }).reshape(shape);
  };
}

/** Runs a row once, and checks its result. */
async function start(device: lz.Device, input: Input, row: Row) {
  const operands: lz.NDArray[] = [];
  const build = row.prepare((...spec) => operands[operands.push(input(...spec)) - 1], device);
  const result = await build();
  const templates = listed(lz.evaluate(result).kernels.map(({ template }) => template));
  const bytes = [...operands, result].reduce((sum, x) => sum + bytesOf(x), 0);
  const wide = operands.some(({ dtype }) => dtypeInfo[dtype].bytes === 8);
  await check(row, operands, result).finally(() => result.dispose());
  return { ...row, templates, bytes, wide, timed: launching(device, build) };
}

type Started = Awaited<ReturnType<typeof start>>;

function resultOf(row: Started, size: string, floors: Floors): Result {
  const { name, templates, bytes, arithmetic, wide, timed } = row;
  const [[bound, floor]] = floors.of(bytes, arithmetic, wide).sort((a, b) => b[1] - a[1]);
  return { name, size, milliseconds: timed.least, floor, bound, templates };
}

const ratio = ({ milliseconds, floor }: Result): number => milliseconds / floor;

const cellsOf = (r: Result): string[] => [
  figure(ratio(r)),
  r.name,
  r.size,
  figure(r.milliseconds),
  figure(r.floor),
  r.bound,
  r.templates,
];

/** Such as `3 x sort, finish`. */
function listed(templates: readonly string[]): string {
  return [...new Set(templates)]
    .map((name) => {
      const count = templates.filter((other) => other === name).length;
      return count > 1 ? `${count} x ${name}` : name;
    })
    .join(', ');
}

async function sweep(
  open: () => Promise<lz.Device>,
  filter: string,
  seconds?: string,
): Promise<void> {
  const began = performance.now();
  const device = await open();
  const isGpu = device.info.type !== 'cpu';
  const deadline = began + 1e3 * Number(seconds ?? Infinity);
  const sizes = { large: 4 ** (isGpu ? 13 : 11), tiny: 256, medium: 4 ** (isGpu ? 10 : 8) };
  const input = inputsOn(device, sizes.large + 16);
  const twin = isGpu && device.info.backend === 'webgpu' ? await openclTwin(device) : undefined;
  const driver = device.info.backend === 'opencl' ? device : twin;
  const driverRate = driver ? (await openclCopyRate(driver)) / 1e3 : 0;
  let floors: Floors | undefined;
  const results: Result[] = [];
  const missed: string[] = [];
  console.log(`\n${device}\n`);
  for (const [size, n] of Object.entries(sizes)) {
    floors = new Floors(device, input, n, floors?.copyRate ?? driverRate, floors);
    const rows = rowsFor(n).filter(({ name }) => matches(name, size, filter));
    // Short rows time JavaScript, which needs some hundreds of runs to be compiled.
    // Long ones need long batches, since the wait at the end of one can take half a millisecond.
    const [rounds, milliseconds] = isGpu && size === 'large' ? [4, 8] : [7, 2];
    if (rows.length > 0) await interleave(floors.probes, 20);
    const done: Started[] = [];
    while (rows.length > 0 && performance.now() < deadline) {
      const batch: Started[] = [];
      for (const row of rows.splice(0, together)) {
        try {
          batch.push(await start(device, input, row));
        } catch (error) {
          console.log(`Failed: ${row.name} (${size}): ${error}`);
          process.exitCode = 1;
        }
      }
      await device.synchronize();
      await interleave(
        [...floors.probes, ...batch.map(({ timed }) => timed)],
        rounds,
        milliseconds,
      );
      done.push(...batch);
      // The floors may still fall, so only the table at the end is final.
      for (const row of batch)
        console.error(
          cellsOf(resultOf(row, size, floors))
            .slice(0, 4)
            .join('\t'),
        );
    }
    if (rows.length > 0) missed.push(`${rows.length} ${size} rows, from '${rows[0].name}' on`);
    if (done.length > 0) console.log(`Floors, ${size} (${n} elements): ${floors}`);
    for (const row of done) results.push(resultOf(row, size, floors));
    // Longer lists would time the garbage collector.
    results.push(
      ...(await transfers(device, Math.min(n, 4 ** (size === 'large' ? 10 : 8)), size, filter)),
    );
  }
  const { compiles } = device.stats();
  await twin?.close();
  await device.close();

  console.log();
  printTable(
    ['Ratio', 'Operation', 'Size', 'ms', 'Floor', 'Set by', 'Templates'],
    results.toSorted((a, b) => ratio(b) - ratio(a)).map(cellsOf),
  );
  const over = results.filter((result) => ratio(result) > 3).length;
  console.log(
    `\n${over} of ${results.length} rows are over 3x their floor; ${compiles} kernels were built.`,
  );
  if (missed.length > 0) console.log(`Out of time (see --seconds) for ${missed.join('; ')}.`);
  if ('first call'.includes(filter)) {
    const [cold, cached] = (await firstCalls(open)).map(figure);
    console.log(`A first call takes ${cold} ms, and ${cached} ms on a device opened afterwards.`);
  }
  console.log(`The sweep took ${figure((performance.now() - began) / 1e3)} s.`);
}

/** Times every operation against its floor, and prints the worst ratios first. */
export async function run(options: {
  backend?: string;
  filter: string;
  seconds?: string;
}): Promise<void> {
  const { backend, filter, seconds } = options;
  for (const name of backend !== undefined ? [backend] : Object.keys(backends)) {
    try {
      await sweep(chooseBackend(backends, name), filter, seconds);
    } catch (error) {
      if (backend || !(error instanceof lz.DeviceError)) throw error;
      console.log(`\nSkipped ${name}: ${error.message}`);
    }
  }
}
