import { barrier, constant, input, load, store, valueTypes } from '@lazuli/codegen';
import * as lz from '@lazuli/core';
import { dtypeInfo, dtypes, isBig } from '@lazuli/core/backend';
import { expect } from 'vitest';
import { buffer, kernelOf, launch, whenInRange } from './kernels.ts';
import { test } from './open.ts';

const run = (...args) => launch(lz.defaultDevice().backend, ...args);

function ramp(dtype, length, step) {
  const element = (i) =>
    dtype === 'bool' ? (i * step) % 3 === 0 : (i * step * 2654435761) % 2 ** 33;
  const convert = isBig(dtype) ? BigInt : Number;
  return dtypeInfo[dtype].array.from({ length }, (_, i) => convert(element(i + 1)));
}

for (const dtype of dtypes) {
  test(`loads and stores of ${dtype} leave their neighbours alone`, async () => {
    const widths = [1, 2, 4];
    const source = buffer(dtype);
    const targets = widths.map(() => buffer(dtype, true));
    const mixed = buffer(dtype, true);
    const ir = kernelOf([source, ...targets, mixed], (i) =>
      whenInRange(i, () => {
        // Every third run of elements is stored, so threads share words.
        for (const [k, width] of widths.entries()) {
          store(targets[k], i.mul(3 * width), load(source, i.mul(width), width));
        }
        store(mixed, i.mul(8), load(source, i.mul(4), 4));
        store(mixed, i.mul(8).add(5), load(mixed, i.mul(8).add(6)));
      }),
    );
    const threads = 101;
    const values = ramp(dtype, 4 * threads, 1);
    const outputs = [...targets, mixed].map(() => ramp(dtype, 12 * threads + 1, 7));
    const expected = outputs.map((output) => output.slice());
    for (let i = 0; i < threads; i++) {
      for (const [k, width] of widths.entries()) {
        expected[k].set(values.subarray(i * width, (i + 1) * width), 3 * i * width);
      }
      expected[3].set(values.subarray(4 * i, 4 * i + 4), 8 * i);
      expected[3][8 * i + 5] = expected[3][8 * i + 6];
    }
    await run(ir, [values, ...outputs], threads);
    expect(outputs).toEqual(expected);
  });
}

test('whole words of narrow elements are plain vector accesses', () => {
  const [source, target] = [buffer('int16'), buffer('int16', true)];
  const ir = kernelOf([source, target], (i) => store(target, i.mul(4), load(source, i.mul(4), 4)));
  const text = lz.defaultDevice().backend.print(ir);
  expect(text).not.toContain('atomic');
  expect(text.match(/array<vec2<u32>>/g)).toHaveLength(2);
});

for (const dtype of ['float32', 'float64']) {
  test(`threads share the vectors of local ${dtype} memory`, async () => {
    const [source, target] = [buffer(dtype), buffer(dtype, true)];
    const tile = { space: 'local', dtype, written: true, length: 256 };
    const ir = kernelOf(
      [source, target],
      (i) => {
        const thread = input('localId').convert('i32');
        for (const [k, value] of load(source, i.mul(4), 4).entries()) {
          store(tile, thread.add(64 * k), [value]);
        }
        barrier();
        store(target, i.mul(4), load(tile, thread.mul(4), 4));
      },
      [tile],
    );
    const values = ramp(dtype, 256, 1);
    const output = ramp(dtype, 256, 0);
    const text = await run(ir, [values, output], 64);
    expect(output).toEqual(values.map((_, i) => values[4 * (i % 64) + Math.floor(i / 64)]));
    // WGSL lets a write to one component of a vector touch the others.
    expect(text).toMatch(dtype === 'float32' ? 'array<f32, 256>' : 'array<vec2<u32>, 256>');
  });
}

test('groups past one dimension of the grid run once each, and no others do', async () => {
  const groups = 65_535 + 2;
  const target = buffer('int32', true);
  const ir = {
    ...kernelOf([target], () => {
      const group = input('groupId').convert('i32');
      store(target, group, [load(target, group)[0].add(constant(valueTypes.int32, 1))]);
    }),
    groupSize: 1,
  };
  const output = new Int32Array(groups + 8);
  await run(ir, [output], 64 * groups);
  expect(output.findIndex((count) => count !== 1)).toBe(groups);
  expect(output.subarray(groups)).toEqual(new Int32Array(8));
});
