import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as lz from '@lazuli/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectError, expectValues } from '../conformance/support/compare.ts';
import { upload } from '../conformance/support/inputs.ts';
import { parseValues } from '../conformance/support/numpy.ts';
import { readTestData } from '../conformance/support/settings.ts';
import { attempt, decode, encode, fixture } from './support.ts';

/** A version 1 file, with no padding. */
function fileWith(header: string, data: ArrayLike<number> = []) {
  const start = [0x93, ...Buffer.from('NUMPY'), 1, 0, header.length & 255, header.length >> 8];
  return Uint8Array.from([...start, ...Buffer.from(header, 'latin1'), ...Array.from(data)]);
}

const header = (descr: string, shape: string) =>
  `{'descr': '${descr}', 'fortran_order': False, 'shape': ${shape}}`;

test.each(Object.entries(fixture.saved))(
  "%s: we read NumPy's file and write the same bytes",
  async (_, { file, values }) => {
    await expectValues(lz.fromNpy(decode(file)), parseValues(values));
    expect(encode(await lz.toNpy(upload(parseValues(values))))).toBe(file);
  },
);

test.each(Object.entries(fixture.converted))('%s reads as in NumPy', async (_, { file, plain }) => {
  const bytes = decode(file);
  expect(encode(await lz.toNpy(lz.fromNpy(bytes)))).toBe(plain);
  expect(encode(bytes)).toBe(file);
});

test.each(Object.entries(fixture.refused))('%s: the error names the cause', (cause, file) => {
  expectError(() => lz.fromNpy(decode(file)), lz.FormatError, cause);
});

test('every float16 widens exactly', () => {
  const halves = Uint16Array.from({ length: 2 ** 16 }, (_, i) => i);
  const actual = lz
    .fromNpy(fileWith(header('<f2', '(65536,)'), new Uint8Array(halves.buffer)))
    .dataSync();
  const wrong = halves.filter((half) => {
    const [exponent, fraction] = [(half >> 10) & 31, (half & 1023) / 1024];
    const finite = exponent ? (1 + fraction) * 2 ** (exponent - 15) : fraction * 2 ** -14;
    const size = exponent < 31 ? finite : fraction ? NaN : Infinity;
    return !Object.is(actual[half], half >> 15 ? -size : size);
  });
  expect([...wrong]).toEqual([]);
});

test('the files of npyjs', async ({ skip }) => {
  const listing = readTestData('npy/expected.json') ?? skip('LAZULI_TEST_DATA is not set');
  const files = Object.entries<{ dtype: string; shape: number[]; last?: number[] }>(
    JSON.parse(listing),
  );
  expect(files.length).toBeGreaterThan(10);
  for (const [name, { dtype, shape, last }] of files) {
    const bytes = readFileSync(join(process.env.LAZULI_TEST_DATA, 'npy', name));
    if (!last) {
      expectError(() => lz.fromNpy(bytes), lz.FormatError, /complex|strings/);
      continue;
    }
    const x = lz.fromNpy(bytes);
    expect([x.dtype, x.shape], name).toEqual([dtype.replace('float16', 'float32'), shape]);
    expect([...(await x.data()).slice(-5)].map(Number), name).toEqual(last.map(Number));
  }
});

test('bytes may lie anywhere in a buffer, and are copied', async () => {
  const { file, values } = fixture.saved.float64;
  await expectValues(lz.fromNpy(decode(file).buffer), parseValues(values));
  for (const offset of [3, 8]) {
    const padded = Buffer.concat([Buffer.alloc(offset), decode(file), Buffer.alloc(5)]);
    const x = lz.fromNpy(padded.subarray(offset));
    padded.fill(0);
    await expectValues(x, parseValues(values));
  }
});

test('any byte but zero is true, and a dtype casts', async () => {
  const file = fileWith(header('|b1', '(3,)'), [0, 2, 255]);
  expect([...lz.fromNpy(file).dataSync()]).toEqual([0, 1, 1]);
  expect(await lz.fromNpy(file, { dtype: 'float64' }).data()).toEqual(Float64Array.of(0, 1, 1));
});

test('toNpy saves a view as it is at the call', async () => {
  const x = lz.array([
    [1, 2],
    [3, 4],
  ]);
  const pending = lz.toNpy(x.T);
  x.assign(0);
  expect(await lz.fromNpy(await pending).toArray()).toEqual([
    [1, 3],
    [2, 4],
  ]);
});

test('a bad file is refused with its cause', async () => {
  const good = decode(fixture.saved.int32.file);
  const cases: [unknown, string][] = [
    ['x.npy', 'contents'],
    [Buffer.from('1,2,3\n4,5,6\n7,8,9'), 'not a .npy file'],
    [Uint8Array.of(0x80, 4), 'pickle'],
    [decode(fixture.archives.stored), 'fromNpz'],
    [good.with(6, 4), 'version 4.0'],
    [good.with(6, 2), 'truncated'],
    [fileWith(header('<f8', '(2000000000,)')), '16000000'],
    [fileWith(header('<f8', '(0, 99999999999999999999)')), 'more than an array can hold'],
    [fileWith(header('<f8', `(${'1,'.repeat(33)})`)), 'axes'],
    [fileWith(header('<f8', '(-1,)')), 'expected a length'],
    [fileWith(header('<i3', '()')), "'<i3' is unknown"],
    [fileWith("{'descr': '<f4', 'shape': ()}"), 'fortran_order'],
    [fileWith("{'__proto__': 1}"), 'unknown key'],
    [fileWith(`${header('|u1', '()')} + 1`, [0]), 'follows its end'],
    ...Array.from(good, (_, length): [unknown, string] => [good.subarray(0, length), 'truncated']),
  ];
  for (const [bytes, cause] of cases)
    expectError(() => lz.fromNpy(bytes as never), lz.FormatError, cause);
  await expect(lz.toNpy([1] as never)).rejects.toThrow('toNpy');
});

/** The tokens of a valid header, in any of the styles that Python would read. */
const headers = fc
  .record({
    shape: fc.array(fc.nat(3), { maxLength: 4 }),
    fortran: fc.boolean(),
    order: fc.shuffledSubarray([0, 1, 2], { minLength: 3 }),
    quote: fc.constantFrom("'", '"'),
    long: fc.constantFrom('', 'L'),
    comma: fc.boolean(),
    space: fc.constantFrom('', ' ', '\t ', '\n'),
  })
  .map(({ shape, fortran, order, quote, long, comma, space }) => {
    const list = (items: string[][], trailing: boolean) =>
      items.flatMap((item, i) => (trailing || i < items.length - 1 ? [...item, ','] : item));
    const text = (word: string) => quote + word + quote;
    const lengths = list(
      shape.map((n) => [n + long]),
      comma || shape.length === 1,
    );
    const entries = [
      [text('descr'), ':', text('|u1')],
      [text('fortran_order'), ':', fortran ? 'True' : 'False'],
      [text('shape'), ':', '(', ...lengths, ')'],
    ];
    return {
      shape,
      fortran,
      space,
      tokens: [
        '{',
        ...list(
          order.map((i) => entries[i]),
          comma,
        ),
        '}',
      ],
    };
  });

const counting = Array.from({ length: 81 }, (_, i) => i);

test('a header parses in any style', async () => {
  const property = fc.property(headers, ({ shape, fortran, space, tokens }) => {
    const x = lz.fromNpy(fileWith(tokens.join(space), counting));
    expect(x.shape).toEqual(shape);
    expect([...(fortran ? x.T : x).dataSync()]).toEqual(counting.slice(0, x.size));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a damaged header gives a FormatError, or an array that the file holds', async () => {
  const junk = fc.oneof(
    fc.constantFrom(...'{}()[],:\'"-', '', '9999999999', '1e3', 'None', "'<f8'"),
    fc.string({ unit: 'binary-ascii', maxLength: 4 }),
  );
  let refused = 0;
  const property = fc.property(
    headers,
    fc.array(fc.tuple(fc.nat(), fc.nat(1), junk), { minLength: 1, maxLength: 3 }),
    ({ space, tokens }, edits) => {
      const edited = edits.reduce(
        (all, [at, cut, text]) => all.toSpliced(at % all.length, cut, text),
        tokens,
      );
      const x = attempt(() => lz.fromNpy(fileWith(edited.join(space), counting)));
      if (x) expect(x.dataSync().byteLength).toBeLessThanOrEqual(counting.length);
      else refused++;
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 3000 });
  expect(refused).toBeGreaterThan(2000);
});
