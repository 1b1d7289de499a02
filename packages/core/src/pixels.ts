import { arrayOf, callUnary, type NDArray } from './array.ts';
import { type Device, deviceOption } from './device.ts';
import { isFloat } from './dtype.ts';
import { DTypeError, ShapeError, show } from './errors.ts';
import { hostElements, typedArrayDType } from './host.ts';
import { sourceOf } from './ops/operands.ts';
import { checkOptions } from './options.ts';
import { checkShape } from './shape.ts';
import { upload } from './storage/transfer.ts';

/** Rows of RGBA bytes: an `ImageData`, or what an image decoder returns. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray | Uint8Array;
}

/** `ImageData`, or its fields in a project without the DOM's types. */
export type HostImageData = typeof globalThis extends { ImageData: { prototype: infer Native } }
  ? Native
  : Pixels & { readonly data: Uint8ClampedArray; readonly colorSpace: 'srgb' };

/** Copies an image into a uint8 array of shape `[height, width, 4]`. */
export function fromImageData(image: Pixels, options?: { device?: Device }): NDArray<'uint8'> {
  checkOptions('fromImageData', options, ['device']);
  if (typedArrayDType(image?.data) !== 'uint8') {
    throw new DTypeError(
      `fromImageData: expected { width, height, data } with bytes as data, got ${show(image?.data ?? image)}`,
    );
  }
  const { width, height, data } = image;
  const shape = checkShape([height, width, 4]);
  if (data.length !== 4 * width * height) {
    throw new ShapeError(
      `fromImageData: ${width} x ${height} RGBA pixels take ${4 * width * height} bytes, not ${data.length}`,
    );
  }
  return arrayOf(upload(deviceOption(options?.device), 'uint8', shape, data as Uint8Array));
}

function toBytes(x: NDArray): NDArray<'uint8'> {
  if (x.dtype === 'uint8') return x.astype('uint8');
  if (isFloat(x.dtype)) return (callUnary('round', x.mul(255)) as NDArray).astype('uint8');
  if (x.dtype === 'bool') return x.astype('uint8').mul(255);
  throw new DTypeError(
    `toImageData: pixels are uint8, bool, or floats from 0 to 1, not ${x.dtype}; convert with astype`,
  );
}

/**
 * Reads an array as an image. Its shape is `[height, width]` or `[height, width, channels]`, for
 * grey, RGB or RGBA. Floats run from 0 to 1, and are clipped to that. Where there is no `ImageData`
 * class, as on Node, the result is a plain object with the same fields.
 */
export async function toImageData(x: NDArray): Promise<HostImageData> {
  const image: NDArray = arrayOf(sourceOf(x));
  const [height, width, channels = 1] = image.shape;
  if (image.ndim < 2 || image.ndim > 3 || ![1, 3, 4].includes(channels) || image.size === 0) {
    throw new ShapeError(
      `toImageData: expected [height, width] or [height, width, 1, 3 or 4] with some pixels, got ${show(image.shape)}`,
    );
  }
  const bytes = await toBytes(image).data();
  const data = new Uint8ClampedArray(
    hostElements('uint8', 4 * width * height).buffer as ArrayBuffer,
  );
  if (channels === 4) data.set(bytes);
  else {
    const step = channels === 3 ? 1 : 0;
    for (let from = 0, to = 0; to < data.length; from += channels, to += 4) {
      data[to] = bytes[from];
      data[to + 1] = bytes[from + step];
      data[to + 2] = bytes[from + 2 * step];
      data[to + 3] = 255;
    }
  }
  if (typeof ImageData === 'function') return new ImageData(data, width, height);
  return { width, height, data, colorSpace: 'srgb' };
}
