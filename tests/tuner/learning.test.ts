import { featuresOf, predict } from '@lazuli/codegen';
import { expect, test } from 'vitest';
import { Fit } from '../../packages/tuner/src/learn/fit.ts';
import { handover, pickPortfolio } from '../../packages/tuner/src/learn/portfolio.ts';
import { geometricMean } from '../../packages/tuner/src/numbers.ts';
import { mergeProgress, parseProgress, printProgress } from '../../packages/tuner/src/progress.ts';
import { Random } from '../../packages/tuner/src/random.ts';
import { paper } from './support.ts';

test("a cost learns a kernel's time and its occupancy, through noise and outliers", () => {
  const random = new Random(1);
  const [units, resident] = [20, 3];
  const sample = () => {
    const [m, n, k] = [0, 1, 2].map(() => Math.round(random.size(8, 2048)));
    const groups = Math.ceil(m / 64) * Math.ceil(n / 32);
    const time = 0.004 + 2e-5 * k * Math.ceil(groups / (units * resident)) + 1e-8 * m * n;
    const sizes = [Math.E, 1, m, n, k].map(Math.log);
    return {
      groups,
      time,
      features: (own) => featuresOf(sizes, { groups, splits: 1 }, units, own),
    };
  };
  const rows = Array.from({ length: 500 }, sample).map(({ groups, time, features }) => {
    const seen = time * random.size(0.97, 1.03) * (random.chance(0.02) ? 4 : 1);
    const shape = { best: seen, offset: 0 };
    return { groups, time: seen, features: features(1), atLeast: false, shape };
  });
  const fit = new Fit(rows);
  for (let step = 1; step <= 30; step++) {
    if (step % 4 === 0) fit.findResident(rows, units);
    fit.step(rows);
  }
  expect(fit.resident).toBe(resident);
  const errors = Array.from({ length: 200 }, sample).map(({ time, features }) => {
    const ratio = predict(fit.compact(rows), features(resident)) / time;
    return Math.max(ratio, 1 / ratio);
  });
  expect(geometricMean(errors)).toBeLessThan(1.05);
});

test('a portfolio takes the specialists, and a portable kernel to fall back on', () => {
  const candidates = [
    { name: 'all-rounder', template: 'gemm', times: [1.4, 1.4, 5] },
    { name: 'small', template: 'gemm', times: [1, 9, 9] },
    { name: 'deep', template: 'gemm', times: [9, 1, 9] },
    { name: 'large', template: 'gemm', times: [9, 9, 3] },
    { name: 'vendor', template: 'vendor', times: [Infinity, 9, 1] },
    { name: 'slow', template: 'gemm', times: [9, 9, 9] },
  ];
  const names = (most) =>
    pickPortfolio(candidates, ['gemm', 'gemm', 'gemm'], { most, overheadMs: 0 }).map(
      ({ name }) => name,
    );
  expect(names(1)).toEqual(['all-rounder']);
  expect(names(6).sort()).toEqual(['deep', 'large', 'small', 'vendor']);
});

test('the defaults take over at the size where the gain ends, but not for one bad shape', () => {
  const shapes = (gain) =>
    Array.from({ length: 40 }, (_, i) => ({ points: 2 ** i, gain: gain(i) }));
  expect(handover(shapes((i) => (i <= 25 ? 1.5 : 0.8)))).toBe(2 ** 25);
  expect(handover(shapes((i) => (i < 39 ? 1.5 : 0.5)))).toBeUndefined();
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
