import { loops } from '../../bench/src/soak/loops.ts';
import { soak } from '../../bench/src/soak/soak.ts';
import { expect, topic } from '../conformance/support/harness.ts';

topic('a short soak', (test, backend) => {
  if (!backend.fuses) return;
  for (const loop of loops) {
    test(loop.name, async () => {
      const { faults } = await soak(backend.open, loop, backend.quick ? 0.1 : 0.02);
      expect(faults).toEqual([]);
    });
  }
});
