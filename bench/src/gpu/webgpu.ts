import type { Device } from 'lazuli';
import { webgpu } from 'lazuli/webgpu';
import { usage } from '../../../packages/backend-webgpu/src/buffer.ts';
import { dawnToggles } from '../../../packages/backend-webgpu/src/dawn.ts';
import type { WebGPUBackend } from '../../../packages/backend-webgpu/src/webgpu-backend.ts';
import { compare, copyBytes, timeBatches } from './compare.ts';
import { openclCopyRate, openclTwin } from './opencl.ts';
import { installDawn, jax, tensorflow } from './peers.ts';

async function webgpuCopyRate(device: Device): Promise<number> {
  const { gpu } = device.backend as unknown as WebGPUBackend;
  const size = copyBytes(device);
  const [from, to] = [usage.copySource | usage.copyTarget, usage.copyTarget].map((flags) =>
    gpu.createBuffer({ size, usage: flags }),
  );
  gpu.queue.writeBuffer(from, 0, new Float32Array(size / 4).map(Math.random));
  const copy = (): void => {
    const encoder = gpu.createCommandEncoder();
    encoder.copyBufferToBuffer(from, 0, to, 0, size);
    gpu.queue.submit([encoder.finish()]);
  };
  const milliseconds = await timeBatches(copy, () => gpu.queue.onSubmittedWorkDone());
  from.destroy();
  to.destroy();
  return (2e3 * size) / milliseconds;
}

export async function run(filter: string): Promise<void> {
  const device = await webgpu();
  const twin = await openclTwin(device);
  const ceiling = Math.max(await webgpuCopyRate(device), twin ? await openclCopyRate(twin) : 0);
  await installDawn(dawnToggles);
  await compare(device, [await tensorflow(), await jax()], ceiling, filter);
  await twin?.close();
  await device.close();
}
