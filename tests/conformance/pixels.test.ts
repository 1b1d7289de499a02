import * as lz from '@lazuli/core';
import { expectArray, expectError } from './support/compare.ts';
import { expect, topic } from './support/harness.ts';

const bytesOf = async (x: lz.NDArray): Promise<number[]> => [...(await lz.toImageData(x)).data];

topic('pixels', (test) => {
  test('an image becomes a uint8 array and comes back', async () => {
    const data = Uint8ClampedArray.from({ length: 24 }, (_, i) => 10 * i);
    const x = lz.fromImageData({ width: 3, height: 2, data });
    expect([x.dtype, x.shape]).toEqual(['uint8', [2, 3, 4]]);
    await expectArray(x.slice(1, 0), [120, 130, 140, 150]);
    const image = await lz.toImageData(x);
    expect([image.width, image.height, image.data]).toEqual([3, 2, data]);
    expect(image.constructor).toBe(globalThis.ImageData ?? Object);
  });

  test('grey and RGB are made opaque, and floats are clipped to 0..1', async () => {
    expect(await bytesOf(lz.array([[0.5, 2]]))).toEqual([128, 128, 128, 255, 255, 255, 255, 255]);
    expect(await bytesOf(lz.array([[[-1, Number.NaN, 0.2]]]))).toEqual([0, 0, 51, 255]);
    expect(await bytesOf(lz.array([[[true]]]))).toEqual([255, 255, 255, 255]);
    const column = lz.array(Uint8Array.of(1, 2, 3, 4), { shape: [2, 2] }).T.slice(':1');
    expect(await bytesOf(column)).toEqual([1, 1, 1, 255, 3, 3, 3, 255]);
  });

  test('other shapes and dtypes are refused', async () => {
    const data = new Uint8ClampedArray(8);
    expectError(() => lz.fromImageData({ width: 3, height: 1, data }), lz.ShapeError, '12 bytes');
    expectError(() => lz.fromImageData(undefined as never), lz.DTypeError, 'width');
    const refusal = (x: lz.NDArray) => lz.toImageData(x).catch((error) => error);
    for (const shape of [[4], [2, 2, 2], [0, 3], [1, 1, 1, 1]]) {
      expect(await refusal(lz.zeros(shape))).toBeInstanceOf(lz.ShapeError);
    }
    expect(await refusal(lz.zeros([1, 1], { dtype: 'int32' }))).toBeInstanceOf(lz.DTypeError);
  });
});
