import { arrayOf, type NDArray } from './array.ts';
import { checkDevice, type Device } from './device.ts';
import { checkDType, type DType } from './dtype.ts';
import { ShapeError, show } from './errors.ts';
import { Node } from './graph/node.ts';
import { refuseWhileRecording } from './graph/recording.ts';
import { store } from './plan/schedule.ts';
import type { Allocation } from './runtime/memory.ts';
import { checkShape, type ShapeLike } from './shape.ts';
import { checkArray } from './storage/handle.ts';
import { emptyNode } from './storage/transfer.ts';
import { rowMajor } from './view.ts';

/**
 * An array over a backend buffer of `bytes` that stays the caller's: core never pools or frees it.
 * Writes to the array always land in that buffer.
 */
export function wrapBuffer<D extends DType>(
  device: Device,
  buffer: unknown,
  bytes: number,
  options: { shape: ShapeLike; dtype: D },
): NDArray<D> {
  refuseWhileRecording('wrapping a buffer');
  const view = rowMajor(checkShape(options.shape));
  const node = new Node(checkDevice(device), 'stored', checkDType(options.dtype), view);
  if (node.bytes > bytes) {
    throw new ShapeError(
      `Shape ${show(view.shape)} of ${node.dtype} takes ${node.bytes} bytes, but the buffer has ${bytes}`,
    );
  }
  if (view.size === 0) return arrayOf(emptyNode(device, node.dtype, view.shape));
  node.markStored(device.memory.borrow(buffer, bytes, node));
  return arrayOf(node);
}

/**
 * Evaluates an array and returns its backend buffer, with every command so far sent to the backend.
 * The array keeps that buffer through later writes. Core frees it when the array is released, and
 * never reuses it.
 */
export function exposeBuffer(array: NDArray): unknown {
  refuseWhileRecording('handing out a buffer');
  const { node, view } = checkArray('A buffer export', array);
  if (!view.contiguous || view.offset !== 0 || view.size === 0) {
    throw new ShapeError(
      `Only a non-empty, row-major array from the start of its storage has a buffer of its own; copy() this one, of shape ${show(view.shape)}`,
    );
  }
  store(node);
  const allocation = node.allocation as Allocation;
  node.device.queue.handOver(allocation);
  if (allocation.failure) throw allocation.failure;
  if (allocation.sharing === 'none') allocation.sharing = 'exposed';
  return allocation.buffer;
}
