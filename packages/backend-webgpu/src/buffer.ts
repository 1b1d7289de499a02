import { usage } from './gpu.ts';

/** What kernels and transfers need of any buffer. */
export const requiredUsage = usage.storage | usage.copySource | usage.copyTarget;

/** Any array may be handed out and drawn from. */
export const ownUsage = requiredUsage | usage.vertex | usage.index | usage.indirect | usage.uniform;

let nextId = 1;

/** A `GPUBuffer`, as core holds it. */
export class DeviceBuffer {
  /** Names it in the bind group cache. */
  readonly id = nextId++;
  /** The last batch that used it. */
  batch = -1;
  /** The answer to its allocation, where that comes late and is worth waiting for. */
  refusal: Promise<Error | undefined> | undefined = undefined;

  constructor(readonly handle: GPUBuffer) {}
}
