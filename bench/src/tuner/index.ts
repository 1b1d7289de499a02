import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { opencl } from 'lazuli/opencl';
import { type ClassResult, tune } from 'lazuli/tuner';
import { Pool } from '../../../packages/tuner/src/measure/pool.ts';
import { summaryHeadings, summaryOf } from '../../../packages/tuner/src/node/report.ts';
import { hostFor } from '../../../packages/tuner/src/node/tune.ts';
import { Random } from '../../../packages/tuner/src/random.ts';
import { selectorOf, subjectsOf } from '../../../packages/tuner/src/subject.ts';
import { longestMsOf } from '../../../packages/tuner/src/tuning.ts';
import { figure, geometricMean, printTable } from '../measure.ts';
import { compareWithCLBlast } from './clblast.ts';
import { compareWithFixed, shortlist } from './fixed.ts';
import { labelOf, type Product, readProducts } from './products.ts';
import { compareWithSingleSearches } from './single.ts';

const folder = 'out/tuner';

function printRegret(label: string, classes: readonly ClassResult[]): void {
  const shapes = classes.flatMap(({ heldOut }) => heldOut);
  const shares = shapes.map(({ bestMs, tunedMs }) => (100 * bestMs) / tunedMs);
  const gain = geometricMean(shapes.map(({ defaultMs, tunedMs }) => defaultMs / tunedMs));
  console.log(
    `${label}: on ${shapes.length} held-out shapes, ${figure(geometricMean(shares))}% of the portfolio's best, ` +
      `worst ${figure(Math.min(...shares))}%, ${shares.filter((share) => share < 75).length} under 75%; ` +
      `${figure(gain)}x the defaults`,
  );
}

/** The tuner draws its shapes at random, so it may hit on one of a list's. */
function noteOverlap(products: Product[], classes: readonly ClassResult[]): Product[] {
  const seen = new Set(
    classes.flatMap(({ workload, trainedOn }) => trainedOn.map((shape) => `${workload} ${shape}`)),
  );
  const drawn = products.filter(({ layout, shape }) => seen.has(`matmul ${layout} ${shape}`));
  console.log(`Drawn for training by chance: ${drawn.map(labelOf).join(', ') || 'none'}`);
  return products;
}

/** Tunes the best OpenCL device from nothing, and judges the result. The profiles go to out/tuner. */
export async function run(budgetSeconds: number): Promise<void> {
  const budgetMs = 1000 * budgetSeconds;
  const device = await opencl();
  console.log(`\nTuning ${device} for ${budgetSeconds} s`);
  mkdirSync(folder, { recursive: true });
  const out = `${folder}/opencl.json`;
  for (const file of [out, `${folder}/opencl.progress.json`]) rmSync(file, { force: true });
  const result = await tune(device, { budgetMs, fresh: true, seed: 1, out });
  writeFileSync(`${folder}/opencl.result.json`, JSON.stringify(result));
  const products = result.classes.filter(({ unit }) => unit === 'flops');
  printTable(
    summaryHeadings,
    result.classes.map((own) => summaryOf(own).map(String)),
  );
  console.log(
    `It took ${figure(result.elapsedMs / 1000)} s, and left ${result.untuned.length} classes untuned`,
  );
  printRegret('All', result.classes);
  printRegret('Products', products);

  const { workers, spawn } = hostFor(device, {});
  const pool = new Pool(workers, spawn, 60_000);
  const settings = { pool, random: new Random(2), longestMs: longestMsOf(device) };
  const subjects = subjectsOf(selectorOf(device), 'float32');
  const data = process.env.LAZULI_TEST_DATA;
  const most = device.info.type === 'cpu' ? 2 ** 28 : Infinity;
  try {
    await compareWithSingleSearches(products, subjects, settings, 0.15 * budgetMs);
    if (!data)
      return console.log('LAZULI_TEST_DATA is not set, so the lists of shapes are skipped');
    const deepBench = noteOverlap(readProducts(data, 'gemm-deepbench.csv', most), products);
    const rivals = await shortlist(deepBench, products, subjects, settings);
    pool.close();
    await compareWithFixed(device, deepBench, rivals);
    await compareWithCLBlast(
      device,
      noteOverlap(readProducts(data, 'gemm-isaac.csv', most), products),
    );
  } finally {
    pool.close();
    await device.close();
  }
}
