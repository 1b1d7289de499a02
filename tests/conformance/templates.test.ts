import { type Template, templates } from '@lazuli/codegen';
import * as lz from '@lazuli/core';
import type { Profile } from '@lazuli/core/backend';
import * as fc from 'fast-check';
import { arrayOf } from '../../packages/core/src/array.ts';
import { scatter } from '../../packages/core/src/ops/scatter.ts';
import { expectArray, expectAsOracle, expectError } from './support/compare.ts';
import { expect, topic } from './support/harness.ts';
import { digits, ramp } from './support/inputs.ts';
import { layouts, product } from './support/products.ts';
import { settings } from './support/settings.ts';

type Workload = () => lz.NDArray;

const other = (shape: number[]): lz.NDArray => digits(shape, 'float32', 1);

/** A scatter that stays lazy, so that it can be given a profile. */
const unwritten = (base: lz.NDArray, indices: lz.NDArray, values: lz.NDArray): lz.NDArray =>
  arrayOf(scatter(base, { adds: true, axis: 0, indices, values }));

/** For each template, exact work that selects it: on whole vectors, and ragged. */
const workloads: Record<string, Workload[]> = {
  elementwise: [
    () =>
      digits([40_004])
        .mul(other([40_004]))
        .add(1),
    () => digits([9002], 'int8').slice('1:').mul(3),
  ],
  'elementwise-nd': [
    () => digits([131, 68]).mul(other([68])),
    () =>
      digits([5, 33, 47], 'int16')
        .slice('::-1', '1:', '2:')
        .add(other([32, 1])),
  ],
  'elementwise-tiled': [
    () => digits([132, 72]).T.add(other([72, 132])),
    () =>
      digits([3, 45, 71], 'uint8')
        .transpose([0, 2, 1])
        .add(digits([45], 'uint8')),
  ],
  'reduce-full': [
    () =>
      digits([100_004])
        .sub(other([100_004]))
        .pow(2)
        .sum()
        .add(1),
    () =>
      lz
        .arange(30_011)
        .mul(7919)
        .slice('1:')
        .add(digits([30_010], 'int32'))
        .astype('int8')
        .argmax(),
  ],
  'reduce-along': [
    () =>
      digits([37, 2052])
        .mul(other([2052]))
        .sum(1)
        .add(other([37])),
    () => digits([3, 43, 301], 'int16').slice(':', '1:').argmin(2),
  ],
  'reduce-across': [
    () =>
      digits([2051, 36])
        .mul(other([2051, 1]))
        .sum(0)
        .add(other([36])),
    () => digits([3, 301, 43], 'int16').argmin(1),
  ],
  rows: [
    () => {
      const x = digits([37, 516]);
      const lowered = x.sub(x.max(1, { keepdims: true }));
      return lowered.mul(lowered.sum(1, { keepdims: true })).add(other([516]));
    },
    () => {
      const x = digits([3, 43, 61], 'int16').slice(':', '1:');
      return x.add(x.argmin(2, { keepdims: true }));
    },
  ],
  gemm: layouts.flatMap((layout) => [
    () => product(layout, [136, 140, 100]).add(other([140])),
    () => product(layout, [131, 67, 77]),
  ]),
  scan: [
    () => lz.cumulativeSum(digits([3, 20_004]).mul(other([20_004])), 1),
    () => lz.cumulativeSum(digits([3, 301, 43], 'int16'), 1, { includeInitial: true }),
  ],
  sort: [() => lz.argsort(digits([2, 9001]))],
  scatter: [
    () => {
      const indices = Int32Array.from({ length: 5001 }, (_, i) => (i * i) % 137);
      return unwritten(digits([137, 3]), lz.array(indices), other([5001, 3]));
    },
  ],
};

/** The shape of kernel that a GPU takes by default, so that a software driver runs it too. */
const gpuProfiles: Record<string, Profile> = {
  gemm: {
    threadsM: 16,
    threadsN: 16,
    tileM: 8,
    tileN: 8,
    depth: 8,
    stages: 2,
    vector: 4,
    blockLoad: 1,
    splits: 1,
  },
  scan: { vector: 4, unroll: 4, groupSize: 256, team: 256, splits: 3 },
  scatter: { items: 7, groupSize: 256, bins: 64, serial: 0 },
};

/** Draws profiles from the template's space, and keeps those that the device takes for the work. */
async function validProfiles(
  { name, space }: Template,
  work: Workload,
  count: number,
  seed: number,
): Promise<Profile[]> {
  const parameters = Object.entries(space).map(([key, values]) => [
    key,
    fc.constantFrom(...values),
  ]);
  const x = work();
  const found: Profile[] = [];
  for (const profile of await fc.sample(fc.noBias(fc.record(Object.fromEntries(parameters))), {
    seed,
    numRuns: 100 * count,
  })) {
    try {
      lz.explain(x, { profile: { [name]: profile } });
    } catch (error) {
      if (String(error).includes('Invalid profile')) continue;
      throw error;
    }
    if (found.push({ ...profile }) === count) return found;
  }
  throw new Error(`${name} has too few valid profiles`);
}

async function expectRightUnder(name: string, work: Workload, profile: Profile): Promise<void> {
  const forced = { profile: { [name]: profile } };
  // A scatter copies its base first.
  expect(lz.explain(work(), forced).kernels[name === 'scatter' ? 1 : 0]).toMatchObject({
    template: name,
    profile,
  });
  await expectAsOracle(() => ({ [JSON.stringify(profile)]: work() }), forced);
}

topic('templates', (test, backend) => {
  test('each has a workload', () => {
    expect(Object.keys(workloads)).toEqual(templates.map(({ name }) => name));
  });

  if (!backend.templates) return;

  for (const template of templates) {
    const { name } = template;
    for (const [index, work] of workloads[name].entries()) {
      test(`${name} under several profiles, workload ${index + 1}`, async () => {
        const count = Math.ceil(
          settings.scale * (['gemm', 'sort', 'scatter'].includes(name) ? 1 : 2),
        );
        const profiles = await validProfiles(template, work, count, 1000 * settings.seed + index);
        if (name in gpuProfiles && index % 3 === 0) {
          // WebGPU's default 16 KiB of local memory holds only one stage.
          const tight = name === 'gemm' && backend.name === 'webgpu-default-limits';
          profiles.push({ ...gpuProfiles[name], ...(tight && { stages: 1 }) });
        }
        for (const profile of profiles) await expectRightUnder(name, work, profile);
      });
    }
  }

  test('bytes are stored as whole words, across the ends of rows', async () => {
    const profile = { 'elementwise-nd': { vector: 1, unroll: 4, groupSize: 16, groupsPerUnit: 1 } };
    for (const rows of [1, 2, 3, 1204]) {
      const pixels = () => digits([5, rows, 3], 'uint8').slice('::-1');
      await expectAsOracle(() => ({ [rows]: pixels().add(digits([3], 'uint8', 1)) }), { profile });
    }
  });

  test('transposed bytes are stored as whole words', () =>
    expectAsOracle(() => ({
      sum: digits([68, 37], 'uint8').T.add(digits([37, 68], 'uint8', 1)),
    })));

  test('additions to a small target are made in local memory', () =>
    expectAsOracle(
      () => {
        const added = (length: number, values: lz.NDArray): lz.NDArray => {
          // Some are out of range, and so are skipped.
          const index = (_: unknown, i: number) => ((i * 7919) % (length + 9)) - 4;
          const indices = lz.array(Int32Array.from({ length: values.shape[0] }, index));
          return unwritten(
            digits([length, ...values.shape.slice(1)], values.dtype),
            indices,
            values,
          );
        };
        return {
          wrapping: added(3, ramp([40_001], 'int32').mul(50_000)),
          shared: added(2048, digits([5000, 2], 'int32').slice('::-2')),
          columns: added(21, other([11_001, 3])),
          widest: added(256, other([9001])),
        };
      },
      { profile: { scatter: { local: 1 } } },
    ));

  test('an invalid profile is refused, and the array can still be read', async () => {
    const x = lz.array([1, 2]).add(1);
    const force = (profile: Record<string, Profile>) => () => lz.evaluate(x, { profile });
    expectError(force({ elementwise: { vector: 3 } }), lz.LazuliError, 'vector', '3');
    expectError(force({ elementwise: { vectors: 4 } }), lz.LazuliError, 'vectors');
    expectError(force({ elementWise: { vector: 4 } }), lz.LazuliError, 'elementWise');
    await expectArray(x, [2, 3]);
  });
});
