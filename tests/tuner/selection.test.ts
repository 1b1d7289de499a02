import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { reference } from '@lazuli/backend-cpu';
import { featureNames, parseProfiles, profileSet, profilesPath, templates } from '@lazuli/codegen';
import * as lz from '@lazuli/core';
import {
  exportProfiles,
  getProfiles,
  inspectProfile,
  loadProfiles,
  saveProfiles,
  setProfiles,
} from '@lazuli/tuner';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { firstKernel, ownCache, paper, paperDevice } from './support.ts';

const version1 = readFileSync(new URL('version-1.json', import.meta.url), 'utf8');
const flat = 'map float32 flat aligned';
const withGroupSize = (groupSize, device = paper) =>
  profileSet(device, { [flat]: [{ template: 'elementwise', profile: { groupSize } }] });
const groupSizeOn = ({ stored }, size = 4096, options = undefined) =>
  firstKernel(stored(size).neg(), options).profile.groupSize;

function store(text) {
  mkdirSync(dirname(profilesPath(paper)), { recursive: true });
  writeFileSync(profilesPath(paper), text);
}

beforeEach(() => void ownCache());

test('forced, measured, own, shipped for the device, architecture and vendor, then the default', async () => {
  const shipped = [
    withGroupSize(1, { ...paper, vendor: 'Other' }),
    withGroupSize(16, { ...paper, name: 'Paper 3', architecture: 'B' }),
    withGroupSize(32, { ...paper, name: 'Paper 2' }),
    withGroupSize(64),
  ];
  const standard = groupSizeOn(paperDevice());
  const among = (count) => groupSizeOn(paperDevice({ shipped: shipped.slice(0, count) }));
  expect([1, 2, 3, 4].map(among)).toEqual([standard, 16, 32, 64]);

  store(JSON.stringify(withGroupSize(1024)));
  const own = paperDevice({ shipped });
  expect(groupSizeOn(own)).toBe(1024);

  // Here, the more groups the faster.
  own.driver.launch = (_kernel, _buffers, _words, groups) => ({
    submit: 0,
    start: 0,
    end: 1 / groups,
  });
  await lz.evaluate(own.stored(4096).neg(), { tune: true }).done;
  expect([groupSizeOn(own), groupSizeOn(own, 4100)]).toEqual([16, 1024]);
  expect(groupSizeOn(own, 4096, { profile: { elementwise: { groupSize: 512 } } })).toBe(512);
  expect(groupSizeOn(own, 4096, { profile: { gemm: { splits: 2 } } })).toBe(16);
});

test('format version 1 opens, whatever has left or joined the templates since', () => {
  store(version1);
  const { device, stored } = paperDevice();
  const tiles = (size) => firstKernel(stored(size, size).matmul(stored(size, size))).profile;
  expect(tiles(32)).toMatchObject({ tileM: 2, tileN: 2 });
  expect(tiles(2048)).toMatchObject({ tileM: 8, tileN: 4 });
  const { space } = templates.find(({ name }) => name === 'gemm');
  expect(Object.keys(tiles(32)).sort()).toEqual(Object.keys(space).sort());
  const unroll = (size) => firstKernel(stored(size).neg()).profile.unroll;
  expect([unroll(4096), unroll(4100) === 8]).toEqual([8, false]);
  expect(JSON.parse(exportProfiles(device))).toEqual(JSON.parse(version1));
});

test('a learnt choice that does not suit the stage or the device gives way', () => {
  const bulky = ({ stored }) => firstKernel(lz.sin(lz.tan(stored(64)))).profile;
  const epilogue = ({ stored }) => {
    let x = stored(2048, 2048).matmul(stored(2048, 2048));
    for (let i = 0; i < 6; i++) x = lz.sin(x);
    return firstKernel(x).profile;
  };
  const large = ({ stored }) => firstKernel(stored(2048, 2048).matmul(stored(2048, 2048))).profile;
  const small = { target: { maxGroupSize: 64 } };
  const defaults = [bulky(paperDevice()), large(paperDevice(small))];
  store(version1);
  expect([bulky(paperDevice()), large(paperDevice(small))]).toEqual(defaults);
  expect(epilogue(paperDevice())).toMatchObject({ tileM: 2, tileN: 2 });
});

test("a vendor's template is picked only for what it accepts", () => {
  const vendor = {
    ...templates.find(({ name }) => name === 'gemm'),
    name: 'gemm-vendor',
    accepts: (stage, { dims }) =>
      stage.kind === 'matmul' && stage.precision !== 'ieee' && dims.at(-1) >= 64,
    prefers: () => false,
  };
  const entries = [
    { template: 'gemm', profile: { depth: 4 }, cost: [[0]] },
    {
      template: 'gemm-vendor',
      profile: {},
      cost: [[-0.5]],
      trees: [[featureNames.indexOf('folded'), 6, 0, -100]],
    },
  ];
  const shipped = [profileSet(paper, { 'matmul float32 NN aligned': entries })];
  const { stored } = paperDevice({ shipped, templates: [vendor] });
  const kernel = (k, options?) => firstKernel(stored(64, k).matmul(stored(k, 64), options));
  const portable = { template: 'gemm', profile: { depth: 4 } };
  expect(kernel(64).template).toBe('gemm-vendor');
  expect(kernel(32)).toMatchObject(portable);
  expect(kernel(64, { precision: 'ieee' })).toMatchObject(portable);
  // Far behind the vendor's, or on a device without it, the portable kernel is no match for a default.
  expect(kernel(1024, { precision: 'ieee' })).not.toMatchObject(portable);
  const other = paperDevice({ shipped }).stored;
  expect(firstKernel(other(64, 32).matmul(other(32, 64)))).not.toMatchObject(portable);
});

test('trees correct a cost, and an exception leaves sizes near it to the default', () => {
  const points = featureNames.indexOf('points');
  const except = [[100_000]];
  const entries = [
    { template: 'elementwise', profile: { groupSize: 16 }, cost: [[0]], except },
    {
      template: 'elementwise',
      profile: { groupSize: 32 },
      cost: [[0]],
      except,
      trees: [[points, 8, 10, -10]],
    },
  ];
  const standard = groupSizeOn(paperDevice(), 110_000);
  store(JSON.stringify(profileSet(paper, { [flat]: entries })));
  const sizes = [1000, 10_000, 110_000, 200_000];
  expect(sizes.map((size) => groupSizeOn(paperDevice(), size))).toEqual([16, 32, standard, 32]);
  const broken = profileSet(paper, { [flat]: [{ ...entries[0], trees: [[0, 1, 2]] }] });
  expect(() => parseProfiles(JSON.stringify(broken))).toThrow('must be a tree of numbers');
});

test.for(['cpu/src/models/cpu', 'opencl/src/models/h100', 'webgpu/src/models/h100'])(
  'the shipped model %s is in the stored format',
  (name) => {
    const text = readFileSync(
      new URL(`../../packages/backend-${name}.json`, import.meta.url),
      'utf8',
    );
    expect(Object.values(parseProfiles(text).portfolios).flat().length).toBeGreaterThan(5);
  },
);

const sound = withGroupSize(1024);

test.for([
  ['cut short', JSON.stringify(sound).slice(0, -9), 'not valid JSON'],
  ['of something else', '{ "name": "mine" }', "not a file of Lazuli's"],
  ['from a later release', JSON.stringify({ ...sound, version: 2 }), 'version 2'],
  [
    'of another backend',
    JSON.stringify(withGroupSize(64, { ...paper, backend: 'x' })),
    'made for x',
  ],
  [
    'with code for a number',
    JSON.stringify(withGroupSize('alert(1)')),
    'groupSize must be a number',
  ],
])('a file %s is named once and left alone', async ([, text, reason]) => {
  const standard = groupSizeOn(paperDevice());
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  store(text);
  expect([groupSizeOn(paperDevice()), groupSizeOn(paperDevice())]).toEqual([standard, standard]);
  expect(warn.mock.calls).toEqual([[expect.stringContaining(profilesPath(paper))]]);
  expect(warn.mock.calls[0][0]).toContain(reason);

  const { device } = paperDevice();
  expect(() => loadProfiles(device, text)).toThrow(lz.FormatError);
  await expect(saveProfiles(device)).rejects.toThrow(reason);
  expect(readFileSync(profilesPath(paper), 'utf8')).toBe(text);
});

test('profiles can be read, replaced, saved and inspected', async () => {
  store(version1);
  const { device, stored } = paperDevice();
  const gemm = { template: 'gemm', dtype: 'float32' };
  const tileOn = (x) => firstKernel(x.matmul(x)).profile.tileM;
  const [small, large] = getProfiles(device, gemm);
  expect([small.tileM, large.tileM, tileOn(stored(2048, 2048))]).toEqual([2, 8, 8]);
  expect(getProfiles(device, { ...gemm, dtype: 'int32' })).toEqual([]);

  setProfiles(device, gemm, [small]);
  expect([getProfiles(device, gemm), tileOn(stored(2048, 2048))]).toEqual([[small], 2]);
  setProfiles(device, gemm, [{ ...small, tileM: 1 }]);
  await saveProfiles(device);
  expect(tileOn(paperDevice().stored(33, 33).T)).toBe(1);
  expect(() => setProfiles(device, gemm, [{ tileM: 5 }])).toThrow('tileM is one of');
  expect(() => getProfiles(device, { template: 'gem' })).toThrow("no template 'gem'");
  expect(() => getProfiles(reference(), gemm)).toThrow('has no templates');

  const staged = inspectProfile(device, gemm, { ...large, stages: 1 });
  expect(staged.localBytes).toBeGreaterThanOrEqual((128 + 64) * 8 * 4);
  expect(staged.registers).toBeGreaterThan(8 * 4);
  expect(staged.registers).toBeLessThan(4 * 8 * 4);
  expect(inspectProfile(device, gemm, { stages: 0 })).toMatchObject({ valid: true, localBytes: 0 });
  expect(inspectProfile(device, gemm, { ...large, tileN: 8, stages: 2, depth: 64 })).toEqual({
    valid: false,
    reason: expect.stringContaining('local memory'),
  });
});
