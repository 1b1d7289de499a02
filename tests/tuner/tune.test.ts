import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { cpu, reference } from '@lazuli/backend-cpu';
import { profileSet } from '@lazuli/codegen';
import * as lz from '@lazuli/core';
import { getProfiles, tune } from '@lazuli/tuner';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { Rig } from '../../packages/tuner/src/measure/rig.ts';
import { selectorOf, subjectsOf } from '../../packages/tuner/src/subject.ts';
import { selectedBackends, sharedDevice } from '../conformance/support/harness.ts';
import { settings } from '../conformance/support/settings.ts';
import openFaulty, { faults, marks } from './faulty-device.ts';
import { firstKernel, ownCache, paperDevice } from './support.ts';

let cache = '';
beforeEach(() => {
  cache = ownCache();
});

test('candidates that fail in any way are dropped, and the search goes on', async () => {
  const device = openFaulty();
  onTestFinished(() => device.close());
  const template = 'cpu-reduce-across';
  const seeds = Object.keys(faults).map((steps) => ({
    template,
    profile: { ...marks, steps: +steps },
  }));
  const { classes } = await tune(device, {
    templates: [template],
    parameters: ['lanes'],
    from: JSON.stringify(profileSet(device.info, { 'reduce float32 across': seeds })),
    open: new URL('faulty-device.ts', import.meta.url),
    timeoutMs: 5000,
    budgetMs: 150_000,
    fresh: true,
    out: false,
  });
  const [{ dropped, portfolio, tried }] = classes;
  const reasons = Object.fromEntries(
    dropped.map(({ profile, reason }) => [faults[profile.steps], reason]),
  );
  expect(reasons).toEqual({
    build: 'the compiler said no',
    wrong: expect.stringContaining('it gave'),
    overrun: 'it wrote outside its buffers',
    zero: 'it timed at 0 ms',
    crash: 'it crashed (SIGKILL)',
    hang: 'it hung for 5 s',
  });
  expect(tried).toBeGreaterThan(dropped.length + 1);
  expect(portfolio.filter(({ profile }) => 'strip' in profile)).toEqual([]);
  expect(readdirSync(cache)).toEqual([]);
});

/** A CPU with a clock of its own: 4 lanes are the fastest on small problems, and 8 on large. */
function knownCpu() {
  const device = cpu({ threads: 1 });
  onTestFinished(() => device.close());
  const { catalog } = device.backend.tuning;
  const { planner } = catalog;
  catalog.planner = (stage) => {
    const own = planner(stage);
    const plan = (problem, forced) => {
      const real = own.plan(problem, forced);
      const launches = real.launches.map((launch) => {
        const [fixed, each] = { 4: [0.01, 2e-5], 8: [0.5, 5e-6], 16: [1, 3e-5] }[
          launch.profile.lanes
        ];
        const end = fixed + each * problem.dims.reduce((a, b) => a * b);
        return {
          ...launch,
          run: (buffers) => launch.run(buffers, false) ?? { submit: 0, start: 0, end },
        };
      });
      return { ...real, launches };
    };
    return { ...own, plan };
  };
  return device;
}

const lanesFor = (device, size) =>
  firstKernel(lz.array(new Float32Array(size), { device }).neg()).profile.lanes;
const quick = { templates: ['cpu-map'], parameters: ['lanes'], workers: 0, seed: 1, fresh: true };

test('it learns to pick by shape, and the next run finds what it learnt', async () => {
  const device = knownCpu();
  const { classes, path } = await tune(device, quick);
  expect(classes.map(({ name }) => name)).toContain('map float32 flat');
  for (const { heldOut, trainedOn, ofBest, adopted } of classes) {
    expect(adopted).toBe(true);
    expect(ofBest.mean).toBeGreaterThan(0.97);
    expect(heldOut.length).toBeGreaterThan(10);
    expect(heldOut.filter(({ shape }) => trainedOn.map(String).includes(`${shape}`))).toEqual([]);
  }
  expect(path.startsWith(cache) && existsSync(path)).toBe(true);
  for (const own of [device, knownCpu()]) {
    expect([lanesFor(own, 1000), lanesFor(own, 300_000)]).toEqual([4, 8]);
  }
});

test('an excluded shape is never timed, even when a search resumes', async () => {
  const shapesOf = ({ classes }) =>
    classes.flatMap(({ trainedOn, heldOut }) => [
      ...trainedOn,
      ...heldOut.map(({ shape }) => shape),
    ]);
  const exclude = shapesOf(await tune(knownCpu(), quick)).filter((_, i) => i % 3 === 0);
  const again = shapesOf(await tune(knownCpu(), { ...quick, fresh: false, exclude }));
  expect(again.length).toBeGreaterThan(exclude.length);
  const excluded = new Set(exclude.map(String));
  expect(again.filter((shape) => excluded.has(`${shape}`))).toEqual([]);
});

test('two tuners at once lose nothing', async () => {
  const dtypes = ['int16', 'float64'];
  const [{ path }] = await Promise.all(
    dtypes.map((dtype) => tune(knownCpu(), { ...quick, dtypes: [dtype] })),
  );
  const progress = JSON.parse(readFileSync(path.replace('.json', '.progress.json'), 'utf8'));
  for (const dtype of dtypes) {
    expect(getProfiles(knownCpu(), { template: 'cpu-map', dtype })).not.toEqual([]);
    expect(progress.classes).toHaveProperty([`map ${dtype} flat`]);
  }
});

test('bad options are refused before any work', async () => {
  const device = knownCpu();
  for (const [options, message] of [
    [{ budget: 5 }, "unknown option 'budget'"],
    [{ budgetMs: '2m' }, 'budgetMs must be a positive number'],
    [{ dtypes: ['float16'] }, "Unknown dtype 'float16'"],
    [{ dtypes: 'float32' }, 'dtypes must be a list'],
    [{ dtypes: ['bool'] }, 'bool cannot be tuned'],
    [{ templates: ['gemm'] }, 'only cpu-map'],
    [{ parameters: ['lane'] }, "no template has a parameter 'lane'"],
    [{ workers: 1.5 }, 'workers must be a whole number'],
    [{ exclude: [512, 512] }, 'exclude must be a list of shapes'],
    [{ from: '{' }, 'not valid JSON'],
    [{ out: `${import.meta.filename}/profiles.json` }, 'profiles.json'],
  ]) {
    await expect(tune(device, options)).rejects.toThrow(message);
  }
  await expect(tune(reference())).rejects.toThrow('has no templates');
  await expect(tune(paperDevice().device, { workers: 1 })).rejects.toThrow('need the option open');
  const open = new URL('missing.ts', import.meta.url);
  await expect(tune(device, { open, out: false })).rejects.toThrow('could not open the device');
});

const drivers = selectedBackends.filter(({ name }) => ['opencl', 'webgpu'].includes(name));

test.for(drivers)(
  'a worker builds, checks and times candidates on $name',
  async (backend, { skip }) => {
    const device = await sharedDevice(backend).catch((error) => {
      if (settings.ci) throw error;
      return skip(error.message);
    });
    const { classes } = await tune(device, {
      templates: ['reduce-full'],
      parameters: ['vector'],
      budgetMs: 150_000,
      fresh: true,
      out: false,
    });
    expect(classes).toMatchObject([{ name: 'reduce float32 full aligned', tried: 3, dropped: [] }]);
    expect(classes[0].heldOut.every(({ tunedMs, bestMs }) => tunedMs >= bestMs && bestMs > 0)).toBe(
      true,
    );
  },
);

test.for(drivers)(
  'the default kernels pass the checks of the workloads on $name',
  async (backend, { skip }) => {
    const device = await sharedDevice(backend).catch((error) => {
      if (settings.ci) throw error;
      return skip(error.message);
    });
    const rig = new Rig(device);
    onTestFinished(() => rig.stop());
    const names = ['rows', 'gather', 'scatter add', 'scatter assign'];
    const subjects = subjectsOf(selectorOf(device), 'float32');
    for (const name of names) {
      const subject = subjects.find(({ workload }) => workload.name === name);
      await rig.prepare({ ...subject.job([subject.probe], 8), rivals: [[undefined]], rounds: 1 });
      expect((await rig.measure([]))[0][0]).toBeGreaterThan(0);
    }
  },
);
