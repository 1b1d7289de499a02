import type { Device } from 'lazuli';
import { opencl } from 'lazuli/opencl';
import type { OpenCLBackend } from '../../../packages/backend-opencl/src/opencl-backend.ts';
import { median } from '../measure.ts';
import { compare, copyBytes } from './compare.ts';

/** `clEnqueueCopyBuffer` by the device's own clock, so the ceiling has no launch cost in it. */
export async function openclCopyRate(device: Device): Promise<number> {
  const backend = device.backend as unknown as OpenCLBackend;
  const bytes = copyBytes(device);
  const [from, to] = [backend.allocate(bytes), backend.allocate(bytes)];
  backend.write(from, new Uint8Array(new Float32Array(bytes / 4).map(Math.random).buffer));
  const copies = Array.from({ length: 200 }, () =>
    backend.queue.copy(from.handle, to.handle, bytes),
  );
  const milliseconds = median((await Promise.all(copies)).map(({ start, end }) => end - start));
  backend.free(from);
  backend.free(to);
  return (2e3 * bytes) / milliseconds;
}

export async function run(filter: string): Promise<void> {
  const device = await opencl();
  await compare(device, [], await openclCopyRate(device), filter);
  await device.close();
}
