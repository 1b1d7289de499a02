import type { NDArray } from '../array.ts';
import { array, settings } from '../create.ts';
import { bytesOf, type DType, dtypeInfo, type TypedArray } from '../dtype.ts';
import { FormatError, show } from '../errors.ts';
import { hostElements } from '../host.ts';
import { scope } from '../scope.ts';
import { sizeOf } from '../shape.ts';
import { checkArray } from '../storage/handle.ts';
import type { CreationOptions } from '../types.ts';
import { formatHeader, type Header, parseHeader } from './npy-header.ts';

/** A file's contents: a Node `Buffer` is one. */
export type FileBytes = ArrayBufferLike | ArrayBufferView;

export function checkBytes(caller: string, bytes: unknown): Uint8Array {
  if (ArrayBuffer.isView(bytes)) return bytesOf(bytes);
  // The tag, unlike `instanceof`, holds across realms.
  if (Object.prototype.toString.call(bytes).endsWith('ArrayBuffer]'))
    return new Uint8Array(bytes as ArrayBuffer);
  throw new FormatError(
    `${caller} takes a file's contents as a Uint8Array or ArrayBuffer, not ${show(bytes)}`,
  );
}

function swapBytes(bytes: Uint8Array, itemBytes: number): Uint8Array {
  const swapped = new Uint8Array(bytes.length);
  for (let i = 0; i < bytes.length; i++) swapped[i] = bytes[i ^ (itemBytes - 1)];
  return swapped;
}

/** Shares the file's memory where it can. */
function elementsOf(
  file: Uint8Array,
  { stored, itemBytes, bigEndian, shape, offset }: Header,
): TypedArray {
  const count = sizeOf(shape);
  let bytes = file.subarray(offset, offset + count * itemBytes);
  if (bigEndian) bytes = swapBytes(bytes, itemBytes);
  else if (bytes.byteOffset % itemBytes !== 0) bytes = bytes.slice();
  if (stored === 'float16')
    return new Float32Array(new Float16Array(bytes.buffer, bytes.byteOffset, count));
  return new dtypeInfo[stored].array(bytes.buffer, bytes.byteOffset, count);
}

/** The array of a file whose header has been parsed. */
export function loadArray(
  file: Uint8Array,
  header: Header,
  { device, dtype }: CreationOptions,
): NDArray {
  const { stored, shape, fortranOrder } = header;
  return scope(() => {
    const own = array(elementsOf(file, header), {
      device,
      dtype: stored === 'float16' ? 'float32' : stored,
      shape: fortranOrder ? shape.toReversed() : shape,
    });
    const typed = dtype === undefined || dtype === own.dtype ? own : own.astype(dtype);
    return fortranOrder ? typed.T : typed;
  });
}

/** Reads the contents of a .npy file. float16 becomes float32; `dtype` casts as `astype` does. */
export function fromNpy<D extends DType = DType>(
  bytes: FileBytes,
  options?: CreationOptions<D>,
): NDArray<D> {
  const file = checkBytes('fromNpy', bytes);
  return loadArray(file, parseHeader(file, 'fromNpy'), settings('fromNpy', options)) as NDArray<D>;
}

/** The contents of a .npy file, the same bytes as `numpy.save` writes for a row-major array. */
export async function toNpy(x: NDArray): Promise<Uint8Array<ArrayBuffer>> {
  checkArray('toNpy', x);
  const header = formatHeader(x.dtype, x.shape);
  const info = dtypeInfo[x.dtype];
  const file = hostElements(
    'uint8',
    header.length + x.size * info.bytes,
  ) as Uint8Array<ArrayBuffer>;
  file.set(header);
  await x.data({ out: new info.array(file.buffer, header.length, x.size) });
  return file;
}
