import * as lz from '@lazuli/core';
import { expectAll, expectArray, expectError, expectValues, read } from './support/compare.ts';
import { expect, topic } from './support/harness.ts';
import { noise, ramp } from './support/inputs.ts';
import { numpy } from './support/numpy.ts';

topic('the infix template', (test) => {
  test('gives what the methods give', async () => {
    const [x, y] = [1, 2].map((seed) => noise([9], 'float32', seed));
    await expectValues(
      lz.expr`${3} * ${x} + tanh(${y}) ** 2`,
      await read(x.mul(3).add(lz.tanh(y).pow(2))),
    );
  });

  test('has the precedence of Python', async () => {
    const x = lz.array([1, 2, 4]);
    await expectAll(
      {
        left: lz.expr`${x} - 1 - 2 * ${x} / 4 / 2`,
        power: lz.expr`-${x} ** 2`,
        brackets: lz.expr`(${x} + 1.5e1) * -(${x} - .5)`,
        calls: lz.expr`where(${x} + 1 >= 3, maximum(${x}, 3), 0)`,
      },
      {
        left: numpy`f32([1, 2, 4]) - 1 - 2 * f32([1, 2, 4]) / 4 / 2`,
        power: numpy`-f32([1, 2, 4]) ** 2`,
        brackets: numpy`(f32([1, 2, 4]) + 1.5e1) * -(f32([1, 2, 4]) - .5)`,
        calls: numpy`f32([0, 3, 4])`,
      },
    );
    await expectArray(
      lz.expr`${lz.array(Int32Array.of(2))} ** ${lz.array(Int32Array.of(3))} ** 2`,
      [512],
    );
  });

  test('one call site takes new values and dtypes', async () => {
    const scale = (factor: number, x: lz.NDArray): lz.NDArray => lz.expr`${factor} * ${x}`;
    await expectArray(scale(2, ramp([2])), [0, 2]);
    await expectArray(scale(5, ramp([3])), [0, 5, 10]);
    expect(scale(2, ramp([2], 'int8')).dtype).toBe('int8');
  });

  test('bad text is an error, and values are never parsed', () => {
    const x = ramp([2]);
    expectError(() => lz.expr`${x} +`, lz.FormatError);
    expectError(() => lz.expr`(${x} + 1`, lz.FormatError);
    expectError(() => lz.expr`${x} ${x}`, lz.FormatError);
    expectError(() => lz.expr`${x} # 1`, lz.FormatError, '#');
    expectError(() => lz.expr`constructor(${x})`, lz.FormatError, 'constructor');
    expectError(() => lz.expr`tanh(${x}, ${x})`, lz.FormatError, 'tanh');
    expectError(() => lz.expr`${x} + ${'1 + 1'}`, lz.LazuliError, '1 + 1');
  });
});
