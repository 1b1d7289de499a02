import { featuresOf, predict, sizeFeatures } from '@lazuli/codegen';
import { expect, onTestFinished, test, vi } from 'vitest';
import { handover, pickPortfolio } from '../../packages/tuner/src/learn/portfolio.ts';
import { Pool } from '../../packages/tuner/src/measure/pool.ts';
import { Stopwatch } from '../../packages/tuner/src/measure/stopwatch.ts';
import { learn, packTiming } from '../../packages/tuner/src/model/lesson.ts';
import { geometricMean } from '../../packages/tuner/src/numbers.ts';
import { mergeProgress, parseProgress, printProgress } from '../../packages/tuner/src/progress.ts';
import { Random } from '../../packages/tuner/src/random.ts';
import { paper, paperDevice } from './support.ts';

test("a lesson learns a kernel's time, its occupancy and a step, through noise and outliers", async () => {
  const random = new Random(1);
  const [computeUnits, resident] = [20, 3];
  const sample = () => {
    const [m, n, k] = [0, 1, 2].map(() => Math.round(random.size(8, 2048)));
    const groups = Math.ceil(m / 64) * Math.ceil(n / 32);
    const smooth = 0.004 + 2e-5 * k * Math.ceil(groups / (computeUnits * resident)) + 1e-8 * m * n;
    const sizes = sizeFeatures({ kind: 'matmul', rank: 3 }, { dims: [m, n, k] });
    const spread = { groups, splits: 1, launches: 1, scratch: 0 };
    return {
      times: [smooth, smooth * (k % 4 === 0 ? 0.8 : 1.2)],
      features: (own) => featuresOf(sizes, spread, computeUnits, own),
    };
  };
  const shapes = Array.from({ length: 500 }, sample);
  const noise = () => random.size(0.97, 1.03) * (random.chance(0.02) ? 4 : 1);
  const kernels = [0, 1].map((kernel) => ({
    timings: new Float32Array(
      shapes.flatMap(({ times, features }, i) =>
        packTiming(i, times[kernel] * noise(), false, features(1)),
      ),
    ),
  }));
  const best = shapes.map(({ times }) => Math.min(...times));
  const learnt = await learn({ computeUnits, best, kernels, passes: 30, budgetMs: Infinity });
  expect(learnt[0].resident).toBe(resident);
  const fresh = Array.from({ length: 200 }, sample).map(({ times, features }) => ({
    times,
    predicted: learnt.map((own) => predict(own.cost, features(own.resident), own.trees)),
  }));
  const errors = fresh.map(({ times, predicted }) =>
    Math.exp(Math.abs(Math.log(predicted[0] / times[0]))),
  );
  expect(geometricMean(errors)).toBeLessThan(1.08);
  const right = fresh.filter(
    ({ times, predicted }) => times[0] < times[1] === predicted[0] < predicted[1],
  );
  expect(right.length).toBeGreaterThan(195);
});

test("the host's delays never count in a kernel's time", async () => {
  const { device, driver } = paperDevice();
  // An idle GPU stamps a launch's start when the host begins to send it.
  let [now, busyUntil, sent] = [0, 0, 0];
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const launch = (ms) => {
    const start = Math.max(now, busyUntil);
    now += ++sent % 97 === 0 ? 3 : 0.02;
    busyUntil = Math.max(start, now) + ms;
    return { submit: start, start, end: busyUntil };
  };
  driver.launch = (_kernel, _buffers, words) => launch(Math.max(...words) / 1e5);
  const plan = { scratch: [], launches: [{ run: () => launch(0.004) }] };
  const runs = Array.from({ length: 300 }, () => ({ plan, buffers: [], leastMs: 0 }));
  const times = await new Stopwatch(device.backend.tuning, () => ({})).time(runs);
  expect(Math.max(...times)).toBeCloseTo(0.004, 6);
});

test('a portfolio takes the specialists, and first of all does not lose to the defaults', () => {
  const candidates = [
    { name: 'all-rounder', times: [1.4, 1.4, 1.3] },
    { name: 'small', times: [1, 9, 9] },
    { name: 'deep', times: [9, 1, 9] },
    { name: 'large', times: [Infinity, 9, 1] },
    { name: 'slow', times: [9, 9, 9] },
  ];
  const names = (most, defaults?) =>
    pickPortfolio(candidates, 3, { most, overheadMs: 0, defaults }).map(({ name }) => name);
  expect(names(1)).toEqual(['all-rounder']);
  expect(names(6).sort()).toEqual(['deep', 'large', 'small']);
  expect([names(2)[1], names(2, [2, 2, 1])[1]]).toEqual(['small', 'large']);
});

test('the device goes first to the class that has had the least of its share', async () => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  let measuring = 0;
  const measure = async () => {
    expect(measuring++).toBe(0);
    await new Promise((resolve) => setImmediate(resolve));
    measuring--;
    now += 10;
    return [];
  };
  const pool = new Pool(6, () => ({ prepare: async () => {}, measure, stop() {} }), 10_000);
  const turns = { 1: 0, 3: 0 };
  const loops = [1, 1, 1, 3, 3, 3].map(async (share, i) => {
    const job = { workload: `${share}`, share, entry: { template: `${i}` } };
    while ((await pool.run(job, [], 2000))?.times) turns[share]++;
  });
  await Promise.all(loops);
  expect(turns[3] / turns[1]).toBeCloseTo(3, 0);
});

test('the defaults take over at the size where the gain ends, but not for one bad shape', () => {
  const shapes = (gain) =>
    Array.from({ length: 40 }, (_, i) => ({ points: 2 ** i, gain: gain(i) }));
  expect(handover(shapes((i) => (i <= 25 ? 1.5 : 0.8)))).toBe(2 ** 25);
  expect(handover(shapes((i) => (i < 39 ? 1.5 : 0.5)))).toBeUndefined();
  // A model that merely keeps up serves the sizes that it has seen, and no larger ones.
  expect(handover(shapes(() => 1)) / 2 ** 39).toBeCloseTo(1.1);
});

test("progress survives its file, and merging keeps both tuners' work", () => {
  const trial = (size, ...times) => ({ template: 'gemm', profile: { size }, times });
  const range = { least: 1, most: 8, elements: 8 };
  const state = (shapes, ...trials) => ({ range, shapes, trials, trained: false });
  const theirs = { a: state([[1], [2]], trial(1, 1, Infinity), trial(2, 2, 1), trial(3, 3, 3)) };
  expect(parseProgress(printProgress(theirs, paper), paper)).toEqual(theirs);
  expect(() => parseProgress(printProgress(theirs, paper), { ...paper, name: 'x' })).toThrow(
    'Paper 1',
  );

  const same = mergeProgress(theirs, { a: state([[1], [2]], trial(4, 1, 1)), b: theirs.a });
  expect([same.a.trials, same.b]).toEqual([[...theirs.a.trials, trial(4, 1, 1)], theirs.a]);
  const other = mergeProgress(theirs, { a: state([[3]], trial(4, 1)) });
  expect(other.a.trials).toEqual([trial(1), trial(2), trial(4, 1)]);
});
