import * as lz from '@lazuli/core';
import type { KernelBackend, Launch } from '@lazuli/core/backend';
import { expectArray, expectError, expectValues, oracle, read } from './support/compare.ts';
import { altered, withDevice } from './support/devices.ts';
import { expect, topic } from './support/harness.ts';
import { digits, ramp } from './support/inputs.ts';

/** The same backend, except that `fault` replaces part of every launch that computes a `neg`. */
function faulty(device: lz.Device, fault: Partial<Launch<unknown>>): lz.Device {
  return altered(device, {
    prepare(stage) {
      const prepared = (device.backend as KernelBackend).prepare(stage);
      if (!stage.body.instructions.some(({ op }) => op === 'neg')) return prepared;
      return (problem, forced) => {
        const { scratch, launches } = prepared(problem, forced);
        return {
          scratch,
          launches: launches.map((launch) => ({
            template: launch.template,
            profile: launch.profile,
            kernel: launch.kernel,
            run: launch.run.bind(launch),
            ...fault,
          })),
        };
      };
    },
  });
}

function fail(): never {
  throw new lz.DeviceError('the injected fault');
}

const faults: Record<string, Partial<Launch<unknown>>> = {
  launch: { run: fail },
  build: { kernel: { source: '', built: false, build: fail } },
  'background build': {
    kernel: { source: '', built: false, build: fail, buildAsync: async () => fail() },
  },
};

topic('devices', (test, backend) => {
  test('info and the default device', (device) => {
    expect(lz.defaultDevice()).toBe(device);
    expect(backend.name).toContain(device.info.backend);
    expect(device.info.name).not.toBe('');
    expectError(() => lz.setDefaultDevice(Promise.resolve(device)), lz.DeviceError, 'await');
  });

  test('bad options', async () => {
    await expect(async () => backend.open({ memoryLimit: -1 })).rejects.toThrow('memoryLimit');
    await expect(async () => backend.open({ memorylimit: 1 })).rejects.toThrow('memorylimit');
  });

  test('an operation runs where its operands live', async (device) => {
    const there = { device: oracle };
    const made = [
      lz.array([1], there),
      lz.zeros([1], there),
      lz.ones([1], there),
      lz.empty([1], there),
      lz.full([1], 2, there),
      lz.eye(1, 1, there),
      lz.arange(0, 1, 1, there),
      lz.linspace(0, 1, 2, there),
      lz.random.normal([1], there),
    ];
    for (const x of made) expect(lz.mul(2, x).sum().device).toBe(oracle);
    const [here, away] = [ramp([1]), made[0]];
    const names = [device.info.name, oracle.info.name];
    expectError(() => here.add(away), lz.DeviceError, ...names);
    expectError(() => here.matmul(away), lz.DeviceError, ...names);
    expectError(() => here.assign(away), lz.DeviceError, ...names);
    expectError(() => lz.neg(here, { out: away }), lz.DeviceError, ...names);
  });

  test('to moves values, as they were at the call', async (device) => {
    const x = digits([3, 5], 'int64');
    const expected = await read(x.T);
    const moving = x.T.to(oracle);
    x.assign(0);
    const moved = await moving;
    const back = await moved.to(device);
    expect([moved.device === oracle, back.device === device]).toEqual([true, true]);
    await expectValues(moved, expected);
    await expectValues(back, expected);
  });

  test('close finishes the reads in flight, then refuses all use', async () => {
    const device = await backend.open();
    const x = lz.array([1, 2], { device });
    const reading = x.add(1).toArray();
    await device.close();
    await device.close();
    expect(await reading).toEqual([2, 3]);
    expect(device.stats().liveBytes).toBe(0);
    expectError(() => x.add(1), lz.DisposedError, 'closed');
    expectError(() => lz.zeros([1], { device }), lz.DisposedError, 'closed');
    x.dispose();
  });

  if (!backend.fuses) return;

  for (const [kind, fault] of Object.entries(faults)) {
    test(`a failed ${kind} spoils its arrays and those that depend on them, and no others`, (device) =>
      withDevice(faulty(device, fault), async () => {
        const [x, target] = [ramp([3]), ramp([3])];
        const spoilt = lz.neg(x);
        await expect(lz.evaluate(spoilt).done).rejects.toThrow('the injected fault');
        target.slice('1:').assign(spoilt.slice('1:'));
        for (const array of [spoilt, spoilt, spoilt.add(1), target]) {
          await expect(array.data()).rejects.toThrow('the injected fault');
        }
        await expectArray(x.add(1), [1, 2, 3]);
        // A whole write leaves nothing of the failure.
        target.assign(x);
        await expectArray(target, [0, 1, 2]);
      }));
  }
});
