import type { Entry, Portfolios } from '@lazuli/codegen';
import type { SearchSettings } from '../../../packages/tuner/src/learn/search.ts';
import { product } from '../../../packages/tuner/src/numbers.ts';
import { rivalOf, type Subject } from '../../../packages/tuner/src/subject.ts';
import { figure, geometricMean, printTable } from '../measure.ts';
import { race } from './race.ts';

/** Cubes, the layers of neural networks, and batches of small matrices. */
const common = [
  ...[16, 32, 64, 128, 256, 384, 512, 768, 1000, 1024, 1536, 2000, 2048, 3072, 4096, 8192].map(
    (side) => [side, side, side],
  ),
  [32, 4096, 4096],
  [4096, 32, 4096],
  [128, 768, 768],
  [512, 3072, 768],
  [512, 768, 3072],
  [2048, 4096, 1024],
  [8192, 1024, 4096],
  [4096, 4096, 64],
  [1024, 32, 32, 32],
  [32, 128, 128, 64],
  [64, 512, 512, 64],
  [16, 1024, 1024, 1024],
];

/** Anything less is within the noise. */
const isLoss = (standard: number, tuned: number): boolean => tuned > 1.02 * standard + 2e-4;

async function checked(
  subject: Subject,
  entries: readonly Entry[],
  most: number,
  settings: SearchSettings,
): Promise<{ entries: Entry[]; row: string[] }> {
  const less = subject.name.endsWith('ragged') ? 1 : 0;
  const shapes = common
    .map((shape) => shape.map((size) => size - less))
    .filter((shape) => product(shape) <= most && subject.choice(entries, shape));
  const rivals = shapes.map((shape) => {
    const chosen = subject.choice(entries, shape);
    return [undefined, chosen && rivalOf(chosen)];
  });
  const times = await race(subject, shapes, rivals, settings);
  const losses = [...shapes.keys()].filter((i) => isLoss(times[i][0], times[i][1]));
  const gains = times.map(([standard, tuned]) => standard / tuned);
  const except = losses.map((i) => subject.pose(shapes[i]).problem.dims);
  // What loses on the largest shapes is not to be trusted past them.
  const kept = shapes.filter((_, i) => !losses.includes(i)).map(product);
  const limit = losses.some((i) => product(shapes[i]) > Math.max(0, ...kept))
    ? Math.max(0, ...kept)
    : undefined;
  return {
    entries: entries.map((entry) => ({
      ...entry,
      ...(except.length > 0 && { except }),
      ...(limit !== undefined && { upTo: limit }),
    })),
    row: [
      subject.name,
      figure(geometricMean(gains)),
      `${limit ?? entries[0].upTo ?? 'any'}`,
      losses.map((i) => `${shapes[i].join('x')} (${figure(gains[i])})`).join(', '),
    ],
  };
}

/**
 * The portfolios that are fit to ship. Those are for products, as any other class also stands for
 * fused programs that tuning never ran. They leave to the defaults each common shape where they lose.
 */
export async function shippable(
  portfolios: Portfolios,
  subjects: readonly Subject[],
  most: number,
  settings: SearchSettings,
): Promise<Portfolios> {
  const products = subjects.filter(
    ({ name, workload }) => workload.unit === 'flops' && portfolios[name],
  );
  const outcomes = await Promise.allSettled(
    products.map((subject) => checked(subject, portfolios[subject.name], most, settings)),
  );
  const results = outcomes.flatMap((outcome) => {
    if (outcome.status === 'fulfilled') return outcome.value;
    console.log(`Left out: ${outcome.reason}`);
    process.exitCode = 1;
    return [];
  });
  printTable(
    ['Class', 'Gain on common shapes', 'Up to', 'Left to the defaults'],
    results.map(({ row }) => row),
  );
  return Object.fromEntries(results.map(({ row: [name], entries }) => [name, entries]));
}
