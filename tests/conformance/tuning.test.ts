import { optionsOf } from '@lazuli/codegen';
import * as lz from '@lazuli/core';
import { selectorOf, subjectsOf } from '../../packages/tuner/src/subject.ts';
import { workloads } from '../../packages/tuner/src/workloads.ts';
import { expectAll, expectArray, oracle, read } from './support/compare.ts';
import { counted, on, withDevice } from './support/devices.ts';
import { expect, topic } from './support/harness.ts';
import { digits } from './support/inputs.ts';

topic('tuning', (test, backend) => {
  test('tune: true applies a write once, and leaves its inputs alone', () =>
    withDevice(backend.open(), async () => {
      const x = lz.array([1, 2, 3, 4]);
      x.addAssign(10);
      const doubled = x.mul(2);
      await lz.evaluate([x, doubled], { tune: true }).done;
      await expectArray(x, [11, 12, 13, 14]);
      await expectArray(doubled, [22, 24, 26, 28]);
    }));

  if (!backend.tunable) return;

  if (backend.templates) {
    test('tune: true times a problem once, frees what it used, and keeps the winner', () =>
      withDevice(backend.open(), async (device) => {
        const x = digits([40, 4096]);
        const expected = await read(on(oracle, () => digits([40, 4096]).sum(1)));
        await lz.evaluate(x).done;
        const before = device.stats().liveBytes;
        const [first, second] = [x.sum(1), x.sum(1)];
        const tuning = await counted(device, () => lz.evaluate(first, { tune: true }).done);
        expect(tuning.launches).toBeGreaterThan(10);
        expect(device.stats().liveBytes).toBe(before + 40 * 4);

        const { kernels } = lz.explain(second);
        const again = await counted(device, () => lz.evaluate(second, { tune: true }).done);
        expect(again).toEqual({ launches: kernels.length, compiles: 0 });
        await expectAll({ first, second }, { first: expected, second: expected });
      }));
  }

  // Smaller than any block, several blocks with ragged edges, and long enough to be split.
  const shapes = {
    1: [[4], [30_004]],
    2: [
      [28, 28],
      [132, 140],
      [24, 4100],
      [4100, 24],
    ],
    3: [
      [4, 8, 4],
      [132, 140, 132],
      [20, 12, 2052],
      [132, 140, 516],
    ],
  };

  for (const workload of workloads) {
    for (const [alignment, extra] of Object.entries({ aligned: 0, ragged: 1 })) {
      test(`each profile shipped for the device is right on ${workload.name}, ${alignment}`, async (device) => {
        const selector = selectorOf(device);
        const subject = subjectsOf(selector, 'float32').find((own) => own.workload === workload);
        // Not every device has row stages.
        for (const sizes of subject ? shapes[workload.rank] : []) {
          const shape = sizes.map((size) => size + extra);
          const [planner, problem] = subject.planned(shape);
          const entries = selector.sourcesOf(selector.classOf(planner.stage)).flat();
          const options = optionsOf(selector.catalog, planner, entries, problem);
          if (options.length === 0) continue;
          const inputs = () =>
            workload.inputs(shape).map((own, i) => digits([...own], 'float32', i));
          const expected = await read(on(oracle, () => workload.build(inputs(), shape)));
          const operands = inputs();
          lz.evaluate(operands);
          const results = options.map(({ template, profile }) => {
            const result = workload.build(operands, shape);
            const { kernels } = lz.evaluate(result, { profile: { [template.name]: profile } });
            expect(kernels.find((own) => own.template === template.name).profile).toEqual(profile);
            return [`${shape} ${template.name} ${JSON.stringify(profile)}`, result];
          });
          await expectAll(
            Object.fromEntries(results),
            Object.fromEntries(results.map(([name]) => [name, expected])),
          );
        }
      });
    }
  }
});
