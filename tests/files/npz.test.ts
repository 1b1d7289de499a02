import * as lz from '@lazuli/core';
import { expect, test } from 'vitest';
import { expectError } from '../conformance/support/compare.ts';
import { attempt, decode, device, encode, fixture } from './support.ts';

const membersOf = (arrays: Record<string, lz.NDArray>) =>
  Promise.all(Object.entries(arrays).map(async ([name, x]) => [name, encode(await lz.toNpy(x))]));

const arrays = Object.fromEntries(
  fixture.members.map(([name, file]) => [name, lz.fromNpy(decode(file))]),
);

const renamed = (archive: Uint8Array, from: string, to: string) =>
  Buffer.from(Buffer.from(archive).toString('latin1').replaceAll(from, to), 'latin1');

test.each(Object.entries(fixture.archives))(
  "NumPy's %s archive reads, and its names stay text",
  async (_, archive) => {
    const loaded = lz.fromNpz(decode(archive));
    expect(await membersOf(loaded)).toEqual(fixture.members);
    expect(loaded.constructor).toBeUndefined();
  },
);

test('we write the archives that NumPy was shown to read', async () => {
  const archives = {
    stored: encode(await lz.toNpz(arrays)),
    deflated: encode(await lz.toNpz(arrays, { compress: true })),
  };
  await expect(`${JSON.stringify(archives, null, 2)}\n`).toMatchFileSnapshot(
    'lazuli-archives.json',
  );
  for (const archive of Object.values(archives))
    expect(await membersOf(lz.fromNpz(decode(archive)))).toEqual(fixture.members);
  expect(Object.keys(lz.fromNpz(await lz.toNpz({})))).toEqual([]);
});

test('the inflated size is limited, over all members', async () => {
  const x = lz.zeros([2 ** 18]);
  const archive = await lz.toNpz({ a: x, b: x }, { compress: true });
  const total = 2 * (2 ** 20 + 128);
  expect(lz.fromNpz(archive, { maxBytes: total }).b.shape).toEqual(x.shape);
  expectError(
    () => lz.fromNpz(archive, { maxBytes: total - 1 }),
    lz.FormatError,
    `${total}`,
    'maxBytes',
  );
  expectError(() => lz.fromNpz(archive, { maxBytes: NaN }), lz.LazuliError, 'maxBytes');
});

test('a claimed size is checked before anything is inflated', async () => {
  const noise = Uint8Array.from({ length: 2 ** 21 }, (_, i) => Math.sin(i) * 1e9);
  const archive = Buffer.from(await lz.toNpz({ x: lz.array(noise) }, { compress: true }));
  const claim = (bytes: number) => {
    archive.writeUint32LE(bytes, archive.lastIndexOf('PK\x01\x02') + 24);
    return () => lz.fromNpz(archive);
  };
  expectError(claim(2 ** 30 + 1), lz.FormatError, `limit of ${2 ** 30}`);
  expectError(claim(2 ** 32 - 2), lz.FormatError, 'claims more');
  expectError(claim(1000), lz.FormatError, 'damaged');
});

test.each(Object.entries(fixture.archives))(
  'no cut or flipped byte of a %s archive gives wrong values',
  async (_, text) => {
    const archive = decode(text);
    for (let at = 0; at < archive.length; at++) {
      expectError(() => lz.fromNpz(archive.subarray(0, at)), lz.FormatError);
      const loaded = attempt(() => lz.fromNpz(archive.with(at, archive[at] ^ (1 << (at % 8)))));
      if (loaded) expect(await membersOf(loaded), `byte ${at}`).toEqual(fixture.members);
    }
  },
);

test('a bad member is named, and leaves no array behind', async () => {
  const x = lz.array([1]);
  const archive = await lz.toNpz({ first: x, other: x });
  const before = device.stats().liveBytes;
  expectError(
    () => lz.fromNpz(renamed(archive, 'other', 'first')),
    lz.FormatError,
    "two members named 'first.npy'",
  );
  expectError(
    () => lz.fromNpz(renamed(archive, '<f4', '<i4')),
    lz.FormatError,
    'first.npy',
    'checksum',
  );
  expectError(() => lz.fromNpz(decode(fixture.mixed)), lz.FormatError, 'z.npy', 'complex');
  expectError(() => lz.fromNpz(decode(fixture.saved.int8.file)), lz.FormatError, 'fromNpy');
  expect(device.stats().liveBytes).toBeLessThanOrEqual(before);
  expect(Object.keys(lz.fromNpz(renamed(archive, 'other.npy', 'other.txt')))).toEqual(['first']);
});

test('toNpz refuses what an archive cannot hold', async () => {
  const x = lz.array([1]);
  for (const name of ['a\0b', '\ud800', 'é'.repeat(2 ** 15)])
    await expect(lz.toNpz({ [name]: x })).rejects.toThrow(lz.FormatError);
  await expect(lz.toNpz({ weights: [1] as never })).rejects.toThrow('weights');
  await expect(lz.toNpz(x as never)).rejects.toThrow('{ name: x }');
});
