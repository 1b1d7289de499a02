import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Portfolios, Selector } from '@lazuli/codegen';
import type { Device } from 'lazuli';
import { type ClassResult, type TuneResult, tune } from 'lazuli/tuner';
import type { SearchSettings } from '../../../packages/tuner/src/learn/search.ts';
import { Pool } from '../../../packages/tuner/src/measure/pool.ts';
import { backends } from '../../../packages/tuner/src/node/backends.ts';
import { summaryHeadings, summaryOf } from '../../../packages/tuner/src/node/report.ts';
import { hostFor } from '../../../packages/tuner/src/node/tune.ts';
import { product, sum } from '../../../packages/tuner/src/numbers.ts';
import { Random } from '../../../packages/tuner/src/random.ts';
import { selectorOf, subjectsOf } from '../../../packages/tuner/src/subject.ts';
import { longestMsOf } from '../../../packages/tuner/src/tuning.ts';
import { openclTwin } from '../gpu/opencl.ts';
import { figure, geometricMean, printTable } from '../measure.ts';
import { compareWithCLBlast } from './clblast.ts';
import { compareWithFixed, shortlist } from './fixed.ts';
import { shippable } from './model.ts';
import { labelOf, type Product, readProducts } from './products.ts';
import { compareWithSingleSearches } from './single.ts';

interface Options {
  readonly seconds?: string;
  readonly backend?: string;
  readonly from?: string;
  readonly out: string;
}

/** The searches for single shapes end at this multiple of the budget, but get at least that share. */
const singles = { end: 1.145, least: 0.07 };

function printRegret(label: string, classes: readonly ClassResult[]): void {
  const shapes = classes.flatMap(({ name, heldOut }) =>
    heldOut.map((own) => ({ ...own, name, share: (100 * own.bestMs) / own.tunedMs })),
  );
  const shares = shapes.map(({ share }) => share);
  const poor = shapes.filter(({ share }) => share < 75);
  const gain = geometricMean(shapes.map(({ defaultMs, tunedMs }) => defaultMs / tunedMs));
  console.log(
    `${label}: on ${shapes.length} held-out shapes, ${figure(geometricMean(shares))}% of the portfolio's best, ` +
      `worst ${figure(Math.min(...shares))}%, ${poor.length} under 75%; ${figure(gain)}x the defaults`,
  );
  for (const { name, shape, tunedMs, bestMs } of poor.slice(0, 10))
    console.log(
      `  ${name}, ${shape.join(' x ')}: ${figure(1e3 * tunedMs)} us for ${figure(1e3 * bestMs)}`,
    );
}

function printResult({ classes, untuned, elapsedMs }: TuneResult): void {
  printTable(
    [...summaryHeadings, 'Trained on'],
    classes.map((own) => [...summaryOf(own), own.trainedOn.length].map(String)),
  );
  const tried = sum(classes.map((own) => own.tried));
  console.log(`It took ${figure(elapsedMs / 1000)} s, and tried ${tried} candidates`);
  for (const { name, reason } of untuned) console.log(`Not tuned: ${name}. ${reason}`);
  printRegret('All', classes);
  printRegret(
    'Products',
    classes.filter(({ unit }) => unit === 'flops'),
  );
}

/** A part that fails takes no other part's figures with it. */
async function part<T>(title: string, work: () => Promise<T>): Promise<T | undefined> {
  console.log(`\n${title} (at ${Math.round(performance.now() / 1000)} s)`);
  try {
    return await work();
  } catch (error) {
    console.log(`It failed: ${(error as Error).stack}`);
    process.exitCode = 1;
    return undefined;
  }
}

async function withPool<T>(
  device: Device,
  work: (settings: SearchSettings) => Promise<T>,
): Promise<T> {
  const host = hostFor(device, {});
  const pool = new Pool(
    host.workers,
    host.spawn,
    device.info.type === 'cpu' ? 120_000 : 10_000,
    false,
  );
  try {
    return await work({ pool, random: new Random(2), longestMs: longestMsOf(device) });
  } finally {
    pool.close();
    await host.close?.();
  }
}

/** The shapes of a list that the device runs quickly enough. Throws if it was trained on any. */
function unseen(products: readonly Product[], { classes }: TuneResult, most: number): Product[] {
  const seen = new Set(classes.flatMap(({ trainedOn }) => trainedOn.map(String)));
  const drawn = products.find(({ shape }) => seen.has(`${shape}`));
  if (drawn) throw new Error(`The tuner was trained on ${labelOf(drawn)}`);
  const kept = products.filter(({ shape }) => product(shape) <= most);
  console.log(`${kept.length} of its ${products.length} shapes, none of them trained on`);
  return kept;
}

/** Opens a device that knows no shipped or stored profiles. */
async function openBare(backend: string): Promise<Device> {
  if (!Object.hasOwn(backends, backend)) throw new Error(`There is no backend '${backend}'`);
  const device = await backends[backend].open();
  const tuning = new Selector(selectorOf(device).catalog);
  tuning.portfolios = {};
  Object.assign(device.backend, { tuning });
  return device;
}

/**
 * Tunes a device from nothing, and makes a model that is fit to ship. On OpenCL it tunes every class
 * and judges the result; on another backend it tunes only products.
 */
export async function run({
  seconds = '300',
  backend = 'opencl',
  from,
  out,
}: Options): Promise<void> {
  const start = performance.now();
  const budgetMs = 1000 * Number(seconds);
  const data = process.env.LAZULI_TEST_DATA;
  const [isaac, deepBench] = ['gemm-isaac.csv', 'gemm-deepbench.csv'].map((file) =>
    data ? readProducts(data, file) : [],
  );
  if (!data) console.log('LAZULI_TEST_DATA is not set, so the lists of shapes are skipped');
  const folder = join(out, 'tuner');
  mkdirSync(folder, { recursive: true });
  const save = (kind: string, value: unknown): void =>
    writeFileSync(join(folder, `${backend}.${kind}.json`), `${JSON.stringify(value)}\n`);

  const device = await openBare(backend);
  const isJudged = backend === 'opencl';
  const twin = backend === 'webgpu' ? await openclTwin(device) : undefined;
  const most = device.info.type === 'cpu' ? 2 ** 28 : Infinity;
  const subjects = subjectsOf(selectorOf(device), 'float32');
  const main = subjects.find(({ workload }) => workload.unit === 'flops');
  console.log(`\nTuning ${device} for ${seconds} s`);
  const result = await tune(device, {
    budgetMs,
    fresh: true,
    seed: 1,
    out: false,
    exclude: [...isaac, ...deepBench].map(({ shape }) => shape),
    templates: isJudged ? undefined : main?.able(main.probe).map(({ name }) => name),
    from: from && readFileSync(from, 'utf8'),
  });
  save('result', result);
  printResult(result);
  const products = result.classes.filter(({ unit }) => unit === 'flops');
  const hasLists = isJudged && data;

  if (hasLists)
    await part('gemm-isaac.csv', () => compareWithCLBlast(device, unseen(isaac, result, most)));
  const rivals = await withPool(device, async (settings) => {
    await part('The model to ship', async () => {
      const { profiles } = result;
      const portfolios: Portfolios = await shippable(profiles.portfolios, subjects, most, settings);
      save('model', { ...profiles, portfolios });
    });
    if (!isJudged) return undefined;
    const end = start + singles.end * budgetMs;
    const ms = Math.max(end - performance.now(), singles.least * budgetMs);
    // One is bound by the device, and the other by the compiler.
    const [listed] = await Promise.all([
      hasLists &&
        part('Fixed profiles for gemm-deepbench.csv', async () => {
          const shapes = unseen(deepBench, result, most);
          return { shapes, rivals: await shortlist(shapes, products, subjects, settings) };
        }),
      part(`Searches for single shapes, for ${Math.round(ms / 1000)} s`, () =>
        compareWithSingleSearches(products, subjects, settings, ms),
      ),
    ]);
    return listed;
  });
  if (rivals)
    await part('gemm-deepbench.csv', () => compareWithFixed(device, rivals.shapes, rivals.rivals));
  console.log(`\nDone at ${Math.round(performance.now() / 1000)} s`);
  await device.close();
  await twin?.close();
}
