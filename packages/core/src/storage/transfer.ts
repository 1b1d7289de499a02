import type { Device } from '../device.ts';
import { bytesOf, type DType, dtypeInfo, isBig, type TypedArray } from '../dtype.ts';
import { DeviceError } from '../errors.ts';
import { verifyGuards } from '../graph/guards.ts';
import { castNode, constantNode, Node, type Source } from '../graph/node.ts';
import { active, refuseWhileRecording } from '../graph/recording.ts';
import { store } from '../plan/schedule.ts';
import type { Allocation } from '../runtime/memory.ts';
import { rowMajor, type Shape } from '../view.ts';

/** The node of every array with no elements. It never gets a buffer. */
export function emptyNode(device: Device, dtype: DType, shape: Shape): Node {
  return constantNode(device, dtype, rowMajor(shape), isBig(dtype) ? 0n : 0);
}

export function upload(device: Device, dtype: DType, shape: Shape, data: TypedArray): Node {
  if (data.length === 0) return emptyNode(device, dtype, shape);
  const node = new Node(device, 'stored', dtype, rowMajor(shape));
  const allocation = device.memory.allocate(node.bytes, node);
  node.markStored(allocation);
  device.queue.write(allocation, bytesOf(data));
  active.capture?.uploaded(device, allocation, bytesOf(data));
  return node;
}

export function canReadSync(device: Device): boolean {
  return device.backend.readSync !== undefined;
}

/** Returns no promise when `into` is already filled. */
export function download(
  source: Source,
  into: TypedArray,
  sync: boolean,
): Promise<unknown> | undefined {
  const values = copyOut(source, into, sync);
  const { node } = source;
  if (!node.guards) return values;
  store(node);
  const checks = verifyGuards(node, sync);
  return checks ? Promise.all([values, checks]) : values;
}

function copyOut(source: Source, into: TypedArray, sync: boolean): Promise<void> | undefined {
  const { node, view } = source;
  const { device } = node;
  refuseWhileRecording('a read');
  if (sync && !canReadSync(device)) {
    throw new DeviceError(
      `${device} cannot be read synchronously: use \`await x.data()\` or \`await x.item()\``,
    );
  }
  if (view.size === 0) return;
  store(node);
  const packed = view.contiguous ? node : castNode(source);
  packed.holds++;
  try {
    store(packed);
    const allocation = packed.allocation as Allocation;
    const byteOffset = view.contiguous ? view.offset * dtypeInfo[node.dtype].bytes : 0;
    if (!sync) return device.queue.read(allocation, byteOffset, bytesOf(into));
    device.queue.readSync(allocation, byteOffset, bytesOf(into));
  } finally {
    packed.drop();
  }
}
