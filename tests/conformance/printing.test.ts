import * as lz from '@lazuli/core';
import { altered, withDevice } from './support/devices.ts';
import { expect, topic } from './support/harness.ts';
import { ramp } from './support/inputs.ts';
import { printed } from './support/numpy.ts';

const float64 = { dtype: 'float64' } as const;

async function expectText(x: lz.NDArray, text: string): Promise<void> {
  expect(await x.format()).toBe(text);
}

/** What `console.log` shows on Node. */
const logged = (x: lz.NDArray): string => x[Symbol.for('nodejs.util.inspect.custom')]();

topic('printing', (test, backend) => {
  test('integers and bool', async () => {
    await expectText(lz.array(Int32Array.of(1, -20, 300)), printed`array([1, -20, 300])`);
    await expectText(lz.array([2n ** 63n - 1n, 0n]), printed`array([2**63 - 1, 0])`);
    await expectText(
      lz.array([
        [true, false],
        [true, true],
      ]),
      printed`array([[True, False], [True, True]])`,
    );
  });

  test('floats take the fewest digits that tell them apart, up to eight', async () => {
    await expectText(lz.array([1, 2, 3]), printed`f32([1, 2, 3])`);
    await expectText(lz.array([0.1, -2.25, 30]), printed`f32([0.1, -2.25, 30])`);
    await expectText(lz.array([1 / 3, 2 / 3, 100 / 3]), printed`f32([1 / 3, 2 / 3, 100 / 3])`);
    await expectText(
      lz.array([1 / 3, Math.PI, 0.1 + 0.2], float64),
      printed`array([1 / 3, pi, 0.1 + 0.2])`,
    );
    await expectText(lz.array([NaN, -Infinity, 1.5, -0]), printed`f32([nan, -inf, 1.5, -0.0])`);
    await expectText(lz.array([NaN, Infinity]), printed`f32([nan, inf])`);
  });

  test('a wide range switches to exponents', async () => {
    await expectText(lz.array([1e-5, 1, 250]), printed`f32([1e-5, 1, 250])`);
    await expectText(lz.array([1, 1001.5]), printed`f32([1, 1001.5])`);
    await expectText(lz.array([1e8, -2e8, NaN], float64), printed`array([1e8, -2e8, nan])`);
    await expectText(
      lz.array([1e-200, Math.PI * 1e5, 0], float64),
      printed`array([1e-200, pi * 1e5, 0])`,
    );
  });

  test('ranks, empty arrays and long lines', async () => {
    await expectText(lz.array(2.5), printed`f32(2.5)`);
    await expectText(ramp([2, 0]), printed`ramp(2, 0)`);
    await expectText(ramp([2, 2, 3]), printed`ramp(2, 2, 3)`);
    await expectText(ramp([2, 1, 2, 2], 'int8'), printed`ramp(2, 1, 2, 2, dtype='int8')`);
    await expectText(ramp([2, 45]), printed`ramp(2, 45)`);
  });

  test('the middle of a large array is left out', async () => {
    await expectText(ramp([1001], 'int32'), printed`arange(1001)`);
    await expectText(ramp([40, 50], 'int32').T, printed`ramp(40, 50, dtype='int32').T`);
    await expectText(ramp([7, 2, 100]), printed`ramp(7, 2, 100)`);
  });

  test('only what is shown is read', async (device) => {
    let bytes = 0;
    const counting = (name: 'read' | 'readSync') => {
      const original = device.backend[name];
      return (
        original &&
        ((buffer: unknown, offset: number, into: Uint8Array) => {
          bytes += into.length;
          return original.call(device.backend, buffer, offset, into);
        })
      );
    };
    await withDevice(
      altered(device, { read: counting('read'), readSync: counting('readSync') }),
      () => expectText(ramp([500, 500], 'int32'), printed`ramp(500, 500, dtype='int32')`),
    );
    expect(bytes).toBe(6 * 6 * 4);
  });

  test('console.log shows the values, or else a summary', async (device) => {
    const x = ramp([2, 3]);
    const parts = backend.syncReads ? [await x.format()] : ['2, 3', 'float32', device.info.backend];
    for (const part of parts) expect(logged(x)).toContain(part);
    x.dispose();
    expect(logged(x)).toMatch(/disposed/i);
  });
});
