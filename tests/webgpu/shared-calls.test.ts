import {
  barrier,
  constant,
  input,
  load,
  loop,
  math,
  routine,
  store,
  variable,
  when,
} from '@lazuli/codegen';
import * as lz from '@lazuli/core';
import { expect } from 'vitest';
import { buffer, kernelOf, launch } from './kernels.ts';
import { test } from './open.ts';

// Each program is written twice: in the IR, and in JavaScript.
const horner = routine('horner', (x) =>
  [1, 2, 3, 4, 5, 6].reduce((sum, c) => sum.mul(x).add(c), x),
);
const hornerOnHost = (x) => [1, 2, 3, 4, 5, 6].reduce((sum, c) => sum * x + c, x);

const wander = routine('wander', (x, steps) => {
  const third = x.div(3);
  const held = variable(x);
  loop(constant('i32', 0), steps, 1, (i) =>
    when(
      held.gt(1),
      () => held.set(held.sqrt().sub(third)),
      () => held.set(horner(held.div(7)).add(i.convert('f64'))),
    ),
  );
  return [held, horner(third)];
});

function wanderOnHost(x, steps) {
  let held = x;
  for (let i = 0; i < steps; i++) {
    held = held > 1 ? Math.sqrt(held) - x / 3 : hornerOnHost(held / 7) + i;
  }
  return [held, hornerOnHost(x / 3)];
}

test('float64 calls keep their meaning in loops, branches and between barriers', async () => {
  const data = buffer('float64', true);
  const tile = { space: 'local', dtype: 'float64', written: true, length: 64 };
  const ir = kernelOf(
    [data],
    (i) => {
      const [x] = load(data, i);
      const [a, b] = wander(x, i.and(7));
      // This bound is made between the large calls, and has to stay uniform.
      const rounds = input({ word: 0 }).shr(5);
      const total = variable(a.add(wander(b.div(100), i.and(3))[0]));
      loop(constant('u32', 0), rounds, 1, () => {
        store(tile, i, [total]);
        barrier();
        total.set(
          horner(load(tile, i.xor(1))[0].div(1000))
            .sub(horner(x))
            .add(b),
        );
        barrier();
      });
      store(data, i, [total]);
    },
    [tile],
  );
  const inputs = Float64Array.from({ length: 64 }, (_, i) => i / 13 - 1);
  const first = Array.from(inputs, (x, i) => wanderOnHost(x, i & 7));
  let totals = first.map(([a, b], i) => a + wanderOnHost(b / 100, i & 3)[0]);
  for (let round = 0; round < 2; round++) {
    totals = totals.map(
      (_, i) => hornerOnHost(totals[i ^ 1] / 1000) - hornerOnHost(inputs[i]) + first[i][1],
    );
  }
  const outputs = inputs.slice();
  await launch(lz.defaultDevice().backend, ir, [outputs], 64);
  expect(totals.every(Number.isFinite)).toBe(true);
  expect([...outputs]).toEqual(totals);
});

test('a kernel holds one copy of a float64 operation, however much math it does', () => {
  const data = buffer('float64', true);
  const ir = kernelOf([data], (i) => {
    const powers = load(data, i.mul(4), 4).map((x) => math('pow', math('sin', x), math('exp', x)));
    store(data, i.mul(4), powers);
  });
  const text = lz.defaultDevice().backend.print(ir);
  expect(text.match(/= double_add_\d+\(/g)).toHaveLength(1);
  expect(text).not.toMatch(/fn pow/);
});
