import { vi } from 'vitest';
import { withDevice } from '../conformance/support/devices.ts';
import { expect, topic } from '../conformance/support/harness.ts';

const MiB = 2 ** 20;

topic('a host that runs ahead', (test, backend) => {
  if (backend.quick) return;
  test('frees a bounded amount between waits, though its sizes keep changing', () =>
    withDevice(backend.open({ memoryLimit: 32 * MiB }), (device) => {
      const { memory, queue, backend: driver } = device;
      const free = queue.free.bind(queue);
      let [lingering, most] = [0, 0];
      vi.spyOn(queue, 'free').mockImplementation((buffer, bytes) => {
        lingering += bytes;
        most = Math.max(most, lingering);
        free(buffer, bytes);
      });
      if (driver.queues) {
        const catchUp = driver.queues.catchUp.bind(driver.queues);
        vi.spyOn(driver.queues, 'catchUp').mockImplementation(() => {
          catchUp();
          lingering = 0;
        });
      }
      // 1.2 GiB in all, in more sizes than the pool can hold.
      for (let i = 0; i < 200; i++) memory.release(memory.allocate((4 + (i % 8) / 2) * MiB));
      expect(most).toBeGreaterThan(32 * MiB);
      expect(most).toBeLessThan(192 * MiB);
    }));
});
