import * as lz from '@lazuli/core';
import { arrayOf } from '../../packages/core/src/array.ts';
import { scatter } from '../../packages/core/src/ops/scatter.ts';
import { expectAsOracle } from './support/compare.ts';
import { expect, topic } from './support/harness.ts';
import { digits, hostValues, noise, ramp, upload } from './support/inputs.ts';

const special = [NaN, 0, -0, Infinity, -1, 0, -NaN, 1e-45, -Infinity, -0];

/** Every byte varies, many values repeat, and some are special. */
const mixed = (shape: number[], dtype: lz.DType = 'float32'): lz.NDArray =>
  upload(
    hostValues(dtype, shape, (i) => (i % 7 ? Math.tan(i % 5003) ** 9 : special[(i / 7) % 10])),
  );

const sorts = (x: lz.NDArray, name: string) => ({
  [`sort ${name}`]: lz.sort(x),
  [`argsort ${name}`]: lz.argsort(x, { descending: true }),
});

topic('radix sort', (test, backend) => {
  if (!backend.templates) return;

  // Tiles of 1,024 elements, so that a software driver runs what a GPU does on long rows.
  const forced = (groupsPerUnit: number) => ({
    profile: { 'sort-radix': { items: 4, groupsPerUnit } },
  });

  if (backend.name === 'webgpu-default-limits') {
    test('a device with too little local memory merges instead', () => {
      const { kernels } = lz.explain(lz.sort(ramp([2 ** 17])));
      expect([...new Set(kernels.map(({ template }) => template))]).toEqual(['sort']);
    });
    return;
  }

  test('rows of one tile, of a few parts and of many', async () => {
    expect(lz.explain(lz.sort(ramp([2049])), forced(0)).kernels[0].template).toBe('sort-radix');
    await expectAsOracle(
      () => ({
        ...sorts(mixed([3, 257]), 'short'),
        ...sorts(mixed([2, 1024]), 'whole'),
        ...sorts(mixed([2, 2049]), 'few'),
        ...sorts(mixed([66_003]).slice('3:'), 'many'),
        equal: lz.argsort(lz.full([1500], NaN).add(ramp([1500]))),
      }),
      forced(0),
    );
    await expectAsOracle(() => sorts(mixed([9, 2500]), 'looped'), forced(2));
  });

  test('64-bit keys', () =>
    expectAsOracle(() => ({ sort: lz.sort(mixed([2100], 'float64')) }), forced(0)));

  test('a few ranks of long rows are found with no sort', () =>
    expectAsOracle(() => {
      const length = 2 ** 16 + 1;
      const rows = [
        noise([length]),
        digits([length]),
        mixed([length]),
        // Zeros of both signs.
        lz.round(noise([length], 'float32', 1)),
        ramp([length]).sub(100).div(0),
      ];
      const x = lz.stack(rows);
      return {
        median: lz.median(x.slice('1:'), 1),
        // The same problem but for its ranks.
        least: lz.quantile(x, 0, 1),
        greatest: lz.quantile(x, 1, 1),
        several: lz.quantile(x, [0.001, 0.4, 0.401, 0.45, 0.6, 0.65], 1, { method: 'lower' }),
        wide: lz.median(noise([length + 1], 'float64')),
      };
    }, forced(0)));

  test('scatters sort by as many bytes as their axis needs', () =>
    expectAsOracle(
      () => {
        const updated = (adds: boolean, length: number, values: lz.NDArray): lz.NDArray => {
          // Those out of range are skipped, even where their low bytes are those of a place.
          const index = (i: number) => (((i * i) % 70_001) % (length + 9)) - (i % 11 ? 0 : 65_536);
          const indices = upload(hostValues('int32', [values.shape[0]], index));
          const base = digits([length, ...values.shape.slice(1)]);
          return arrayOf(scatter(base, { adds, axis: 0, indices, values }));
        };
        return {
          oneByte: updated(true, 255, digits([5003]).slice('2:')),
          twoBytes: updated(true, 256, digits([5001, 2])),
          threeBytes: updated(true, 69_000, digits([5001]).slice('::-1')),
        };
      },
      { profile: { scatter: { radix: 1, serial: 0, local: 0 } } },
    ));

  test('a GPU takes it for long rows, under its own profiles', (device) => {
    // A software driver would merge, and is slow to.
    const shapes =
      device.info.type === 'cpu'
        ? [[2, 2000]]
        : [[3, 2400], [5, 1024], [9, 4], [2, 5000], [2, 8192], [300_007]];
    return expectAsOracle(() =>
      Object.assign({}, ...shapes.map((shape) => sorts(noise(shape), `${shape}`))),
    );
  });
});
