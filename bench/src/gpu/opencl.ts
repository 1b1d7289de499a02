import type { Device } from 'lazuli';
import { opencl } from 'lazuli/opencl';
import type { OpenCLBackend } from '../../../packages/backend-opencl/src/opencl-backend.ts';
import { compare, copyBytes, timeBatches } from './compare.ts';

/** `clEnqueueCopyBuffer`, timed as the cases are. */
export async function openclCopyRate(device: Device): Promise<number> {
  const backend = device.backend as unknown as OpenCLBackend;
  const bytes = copyBytes(device);
  const [from, to] = [backend.allocate(bytes), backend.allocate(bytes)];
  backend.write(from, new Uint8Array(new Float32Array(bytes / 4).map(Math.random).buffer));
  const copy = (): void => backend.queue.copy(from.handle, 0, to.handle, bytes);
  const milliseconds = await timeBatches(copy, () => backend.synchronize());
  backend.free(from);
  backend.free(to);
  return (2e3 * bytes) / milliseconds;
}

/**
 * The same GPU through OpenCL, if it can be had. Its copy may be the faster one, and while it is
 * open NVIDIA's driver does not drop to idle clocks between cases, for any contender.
 */
export const openclTwin = (device: Device): Promise<Device | undefined> =>
  opencl({ device: device.info.name }).catch(() => undefined);

export async function run(filter: string): Promise<void> {
  const device = await opencl();
  await compare(device, [], await openclCopyRate(device), filter);
  await device.close();
}
