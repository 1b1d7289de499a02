import * as lz from '@lazuli/core';
import { expectArray, expectError } from './support/compare.ts';
import { expect, topic } from './support/harness.ts';

const axpy = lz.rawKernel(
  {
    // Patterns that a replacement or a template would expand must reach the compiler as they are.
    opencl: 'y = a * x + y; // $& $1 `x` */',
    wgsl: 'y = a * x + y; // $& $1 `x` */',
    host: (e) => {
      e.y = e.a * e.x + e.y;
    },
  },
  { name: 'axpy', parameters: { a: 'float32', x: 'float32[]', y: 'out float32[]' } },
);

const twiceAt =
  'y[y_offset + i * y_stride0 + j * y_stride1] = twice(x[x_offset + i * x_stride0 + j * x_stride1]) + k;';

const twice = lz.rawKernel(
  {
    opencl: { helpers: 'int twice(int v) { return 2 * v; }', body: twiceAt },
    wgsl: { helpers: 'fn twice(v: i32) -> i32 { return 2 * v; }', body: twiceAt },
    host({ x, y, k }, i, j) {
      const at = ({ offset, strides }: lz.HostView): number =>
        offset + i * strides[0] + j * strides[1];
      y.data[at(y)] = 2 * x.data[at(x)] + k;
    },
  },
  { mode: 'views', parameters: { x: 'int32[]', y: 'out int32[]', k: 'int32' } },
);

topic('raw kernels', (test, backend) => {
  const { language } = backend;

  test('single elements: lazy inputs, broadcasting, strided and empty outputs', async () => {
    const y = lz.array([1, 2, 3, 4, 5, 6]);
    const before = y.add(1);
    const { done, kernels } = axpy({ a: 0.5, x: lz.full([6], 4), y }, { timing: true });
    await done;
    expect(kernels.map(({ name, template }) => [name, template])).toEqual([['axpy', 'raw']]);
    expect(kernels[0].timing?.end).toBeGreaterThanOrEqual(kernels[0].timing?.start as number);
    if (language) expect(kernels[0].source).toContain('// $& $1 `x` */');
    await expectArray(before, [2, 3, 4, 5, 6, 7]);
    axpy({ a: 10, x: lz.array([1, 2]), y: y.reshape(2, 3).slice(':', '::-2') });
    await expectArray(y, [23, 4, 15, 26, 7, 18]);
    await axpy({ a: 1, x: lz.zeros([0]), y: y.slice('0:0') }).done;
  });

  test('an input that overlaps the output is read as it was', async () => {
    const y = lz.array(Float32Array.from({ length: 1000 }, (_, i) => i));
    axpy({ a: 1, x: y.slice(':-1'), y: y.slice('1:') });
    await expectArray(
      y,
      Array.from({ length: 1000 }, (_, i) => Math.max(2 * i - 1, 0)),
    );
  });

  test('views: offsets and strides, under the default geometry and others', async () => {
    const [rows, columns] = [37, 150];
    const data = Int32Array.from({ length: rows * columns }, (_, i) => i);
    const x = lz.array(data, { shape: [columns, rows] }).T.slice('::-1');
    const cases = [{}, { groupSize: [16, 8] }, { threads: [2, 3] }] as const;
    for (const options of cases) {
      const y = lz.array(new Int32Array(data.length), { shape: [rows, columns] });
      twice({ x, y, k: -3 }, options);
      const expected = data.map((_, at) => {
        const [i, j] = [Math.floor(at / columns), at % columns];
        if ('threads' in options && (i >= 2 || j >= 3)) return 0;
        return 2 * (j * rows + rows - 1 - i) - 3;
      });
      expect(await y.data()).toEqual(expected);
    }
  });

  test('a raw kernel can be recorded', async () => {
    const [x, y] = [lz.array([1, 2, 3, 4]), lz.array([0, 0, 0, 0])];
    const { replay } = lz.record(() => void axpy({ a: 2, x: x.add(1), y }));
    x.assign(0);
    replay();
    await expectArray(y, [6, 8, 10, 12]);
  });

  test('bad definitions and arguments are refused', () => {
    const [x, y] = [lz.array([1, 2, 3]), lz.array([1, 2])];
    const define = (parameters: object) => () => lz.rawKernel({}, { parameters } as never);
    expectError(define({ 'y; evil': 'out float32[]' }), lz.LazuliError, 'cannot name');
    expectError(define({ y: 'out float32' }), lz.DTypeError, "'out float32'");
    expectError(define({ y: 'float32[]' }), lz.LazuliError, 'must be written');
    expectError(() => axpy({ a: 1, x, y }), lz.ShapeError, '[3]', '[2]');
    expectError(
      () => axpy({ a: 1, x, y: y.slice('0:1').broadcastTo([3]) }),
      lz.ShapeError,
      'broadcast',
    );
    expectError(() => axpy({ a: 1, x: lz.arange(2) as never, y }), lz.DTypeError, 'astype');
    expectError(() => axpy({ x: y, y } as never), lz.LazuliError, 'a is a number');
    expectError(() => axpy({ a: 1, x: y, y }, { groupSize: 0 }), lz.ShapeError, 'groupSize');
    const bare = lz.rawKernel({}, { parameters: { y: 'out float32[]' } });
    expectError(() => bare({ y }), lz.DeviceError, language ? `no ${language}` : 'no host');
  });

  if (!language) return;

  test('whole groups can share local memory across a barrier', async () => {
    const reverse = (barrier: string): string =>
      `tile[local_id] = i;\n${barrier}\nif (i < count) { y[y_offset + i] = tile[3 - local_id]; }`;
    const kernel = lz.rawKernel(
      {
        opencl: `__local int tile[4];\n${reverse('barrier(CLK_LOCAL_MEM_FENCE);')}`,
        wgsl: {
          helpers: 'var<workgroup> tile: array<i32, 4>;',
          body: reverse('workgroupBarrier();'),
        },
      },
      { mode: 'views', groupSize: 4, wholeGroups: true, parameters: { y: 'out int32[]' } },
    );
    const y = lz.array(new Int32Array(6));
    kernel({ y });
    await expectArray(y, [3, 2, 1, 0, 7, 6]);
  });

  test("a compile error shows the log and the user's own line", async () => {
    const body = 'y = 1.0f;\ny = y + missing_name;\n';
    const broken = lz.rawKernel(
      { opencl: body, wgsl: body },
      { name: 'broken', parameters: { y: 'out float32[]' } },
    );
    const y = lz.array([1, 2]);
    broken({ y });
    const error = await y.data().catch((cause) => cause);
    expect(error).toBeInstanceOf(lz.DeviceError);
    const [place, log] = error.message.split('\n\n');
    expect(place).toBe(
      `rawKernel broken did not compile, at line 2 of the ${language} source:\ny = y + missing_name;`,
    );
    expect(log).toContain('missing_name');
    await expectArray(lz.array([1, 2]), [1, 2]);
  });
});
