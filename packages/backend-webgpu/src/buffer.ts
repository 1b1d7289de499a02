/** The `GPUBufferUsage` flags. Dawn does not install WebGPU's globals. */
export const usage = {
  mapRead: 0x1,
  copySource: 0x4,
  copyTarget: 0x8,
  index: 0x10,
  vertex: 0x20,
  uniform: 0x40,
  storage: 0x80,
  indirect: 0x100,
  queryResolve: 0x200,
} as const;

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
