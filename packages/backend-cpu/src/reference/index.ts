import { type Device, OutOfMemoryError } from '@lazuli/core';
import {
  checkOptions,
  createDevice,
  type DeviceOptions,
  type InterpreterBackend,
} from '@lazuli/core/backend';
import { elementsOf, scatter } from './elements.ts';
import { evaluate } from './evaluate.ts';

const backend: InterpreterBackend<ArrayBuffer> = {
  info: { backend: 'reference', name: 'Reference evaluator', vendor: 'Lazuli', type: 'cpu' },
  limits: {
    memory: Number.MAX_SAFE_INTEGER,
    // As much as the WebAssembly device can address.
    bufferBytes: 2 ** 32,
    buffers: Infinity,
    argumentWords: Infinity,
  },
  allocate(bytes) {
    try {
      return new ArrayBuffer(bytes);
    } catch (cause) {
      throw new OutOfMemoryError(`The host could not allocate ${bytes} bytes`, { cause });
    }
  },
  free() {},
  write(buffer, data) {
    new Uint8Array(buffer).set(data);
  },
  readSync(buffer, byteOffset, into) {
    into.set(new Uint8Array(buffer, byteOffset, into.length));
  },
  interpret(value, target, view) {
    scatter(evaluate(value), elementsOf(value.node.dtype, target), view);
  },
  close() {},
};

/**
 * The oracle that other backends are checked against: plain JavaScript that runs one op at a time,
 * with no fusion. It rounds after each float32 op, and accumulates floats in float64.
 */
export function reference(options?: DeviceOptions): Device {
  checkOptions('reference', options, ['memoryLimit']);
  return createDevice(backend, options);
}
