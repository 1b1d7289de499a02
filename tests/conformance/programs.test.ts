import * as lz from '@lazuli/core';
import * as fc from 'fast-check';
import type { TestedBackend } from './backends.ts';
import { cramped, withDevice } from './support/devices.ts';
import { expect, topic } from './support/harness.ts';
import { Program } from './support/program.ts';
import { settings } from './support/settings.ts';

function checkPrograms(
  backend: TestedBackend,
  dtype: Program['dtype'],
  seed: number,
  starved = false,
): Promise<void> {
  const choices = fc.array(fc.noBias(fc.nat()), { minLength: 8, maxLength: 8 });
  const steps = fc.array(choices, {
    minLength: backend.quick ? 1 : settings.steps,
    maxLength: backend.quick ? 40 : settings.steps,
    size: 'max',
  });
  return fc.assert(
    fc.property(
      steps,
      fc.boolean(),
      fc.integer({ min: 2, max: 9 }),
      async (program, scoped, period) => {
        const liveBytes = (): number => lz.defaultDevice().stats().liveBytes;
        const before = liveBytes();
        await new Program(dtype, backend.quick).run(program, scoped, starved ? period : 0);
        if (scoped)
          expect(liveBytes(), 'bytes left after every dispose').toBeLessThanOrEqual(before);
      },
    ),
    {
      seed: 1000 * settings.seed + seed,
      // Nearly every step is a new kernel, and so is every try at shrinking a failure.
      numRuns: Math.ceil(settings.scale * (backend.quick ? 60 : 1)),
      includeErrorInReport: true,
      endOnFailure: !backend.quick,
    },
  );
}

topic('random programs against an eager model', (test, backend) => {
  for (const [seed, dtype] of (['int32', 'int8'] as const).entries()) {
    test(`in ${dtype}`, () => checkPrograms(backend, dtype, seed));

    if (!backend.fuses) continue;
    test(`in ${dtype}, under tiny limits`, (device) =>
      withDevice(cramped(device), () => checkPrograms(backend, dtype, 10 + seed)));
  }

  // What a failed allocation leaves behind is up to core, so the quick backends suffice.
  if (backend.quick) {
    test('with allocations that fail', () => checkPrograms(backend, 'int32', 20, true));
  }
});
