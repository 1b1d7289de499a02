import * as lz from '@lazuli/core';
import { expectArray, expectAsOracle, expectValues } from './support/compare.ts';
import { expect, topic } from './support/harness.ts';
import { digits, ramp } from './support/inputs.ts';
import { numpy } from './support/numpy.ts';

topic('views', (test, backend) => {
  test('slices of a vector', async () => {
    const x = ramp([7]);
    await expectValues(x.slice('1:-1:2'), numpy`ramp(7)[1:-1:2]`);
    await expectValues(x.slice('::-1'), numpy`ramp(7)[::-1]`);
    await expectValues(x.slice('5:1:-3'), numpy`ramp(7)[5:1:-3]`);
    await expectValues(x.slice('-100:100'), numpy`ramp(7)[-100:100]`);
    await expectValues(x.slice('100:-100:-2'), numpy`ramp(7)[100:-100:-2]`);
    await expectValues(x.slice('4:2'), numpy`ramp(7)[4:2]`);
    await expectValues(x.slice('-100::-1'), numpy`ramp(7)[-100::-1]`);
    await expectValues(x.slice({ start: -2, step: -2 }), numpy`ramp(7)[-2::-2]`);
    await expectValues(x.slice({ stop: 3 }), numpy`ramp(7)[:3]`);
    await expectValues(x.slice(-1), numpy`ramp(7)[-1]`);
    await expectValues(
      x.slice('::-1').slice('1::2').slice('::-1'),
      numpy`ramp(7)[::-1][1::2][::-1]`,
    );
  });

  test('integers, new axes and the ellipsis', async () => {
    const x = ramp([2, 3, 4]);
    await expectValues(x.slice(1), numpy`ramp(2, 3, 4)[1]`);
    await expectValues(x.slice('...', -2), numpy`ramp(2, 3, 4)[..., -2]`);
    await expectValues(
      x.slice(null, 0, '...', null, '1:3'),
      numpy`ramp(2, 3, 4)[None, 0, ..., None, 1:3]`,
    );
    await expectValues(x.slice(':', '::-2', 1), numpy`ramp(2, 3, 4)[:, ::-2, 1]`);
    await expectValues(x.slice(0, '...', 1, 2), numpy`ramp(2, 3, 4)[0, ..., 1, 2]`);
    await expectValues(x.slice(), numpy`ramp(2, 3, 4)[()]`);
  });

  test('transpose, reshape and broadcastTo', async () => {
    const x = ramp([2, 3, 4]);
    await expectValues(x.T, numpy`ramp(2, 3, 4).T`);
    await expectValues(x.transpose([1, -1, 0]), numpy`ramp(2, 3, 4).transpose(1, -1, 0)`);
    await expectValues(x.reshape([-1, 6]), numpy`ramp(2, 3, 4).reshape(-1, 6)`);
    await expectValues(x.T.reshape([6, 4]), numpy`ramp(2, 3, 4).T.reshape(6, 4)`);
    await expectValues(
      ramp([3, 1]).broadcastTo([2, 3, 2]),
      numpy`broadcast_to(ramp(3, 1), (2, 3, 2))`,
    );
    await expectValues(ramp([0, 3]).reshape([3, 0, 5]), numpy`ramp(0, 3).reshape(3, 0, 5)`);
  });

  test('views of an expression that has not run', async () => {
    const sum = (): lz.NDArray => ramp([4, 6]).add(ramp([6, 4]).T);
    await expectValues(
      sum().slice('::-2', '1::2').T,
      numpy`(ramp(4, 6) + ramp(6, 4).T)[::-2, 1::2].T`,
    );
    await expectValues(
      sum().reshape([3, 8]).slice(':', '2:7'),
      numpy`(ramp(4, 6) + ramp(6, 4).T).reshape(3, 8)[:, 2:7]`,
    );
    await expectValues(
      sum().sum(0).slice('::-2').mul(2),
      numpy`(ramp(4, 6) + ramp(6, 4).T).sum(0)[::-2] * 2`,
    );
  });

  test('a view shares storage with its base, and a copy does not', async () => {
    const x = ramp([2, 4]);
    const [flat, copy, repeated] = [x.reshape([8]), x.copy(), x.slice(0).broadcastTo([1, 4])];
    x.T.slice(1).assign(9);
    // These strides allow a reshape, although the view has gaps.
    x.slice(':', '::2').reshape([4]).slice(3).assign(-1);
    await expectArray(flat, [0, 9, 2, 3, 4, 9, -1, 7]);
    await expectArray(repeated, [[0, 9, 2, 3]]);
    await expectValues(copy, numpy`ramp(2, 4)`);
  });

  test('rank 0 and rank 8', async () => {
    const point = ramp([]);
    expect([point.shape, point.ndim, point.size]).toEqual([[], 0, 1]);
    await expectArray(point.slice(null).add(2), [2]);
    const x = ramp([2, 2, 2, 2, 2, 2, 2, 2]);
    expect([x.ndim, x.size]).toEqual([8, 256]);
    await expectValues(x.T.sub(x), numpy`ramp(*[2] * 8).T - ramp(*[2] * 8)`);
    await expectValues(x.sum([0, 2, 4, 6]), numpy`ramp(*[2] * 8).sum((0, 2, 4, 6))`);
  });

  for (const dtype of backend.quick ? lz.dtypes : (['uint8', 'float32'] as const)) {
    test(`ragged lengths at every alignment, in ${dtype}`, async () => {
      for (const length of [0, 1, 2, 3, 5, 63, 64, 65, 1023, 4099, 70_001]) {
        for (const start of [0, 1, 2, 3]) {
          await expectAsOracle(() => {
            const [a, b] = [1, 2].map((seed) =>
              digits([length + start], dtype, seed).slice({ start }),
            );
            return { [`${length} from ${start}`]: a.mul(b).add(a) };
          });
        }
      }
    });

    test(`operands that disagree on their layout, in ${dtype}`, () =>
      expectAsOracle(() => {
        const [a, b, cube] = [
          digits([67, 45], dtype),
          digits([45, 67], dtype, 1),
          digits([5, 7, 9], dtype),
        ];
        return {
          transposed: a.add(b.T),
          reversed: a.slice('::-1', '::-2').mul(a.slice(':', '::2')),
          permuted: cube.transpose([2, 0, 1]).add(cube.slice(':', ':', 0)),
        };
      }));
  }
});
