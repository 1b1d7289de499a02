// The browser build runs on Node too, and unlike the Node build it loads no worker module.
import { type UnzipFileInfo, unzipSync, ZipPassThrough, zipSync } from 'fflate/browser';
import { FormatError, LazuliError, show } from '../errors.ts';

export type Member = readonly [name: string, bytes: Uint8Array];

/** Stands for a value that is in the entry's zip64 field. */
const inZip64 = 2 ** 32 - 1;
const utf8Flag = 0x800;

function crc32(bytes: Uint8Array): number {
  const stream = new ZipPassThrough('');
  stream.ondata = () => {};
  stream.push(bytes, true);
  return stream.crc >>> 0;
}

/**
 * The checksums in the archive's directory, in order, which fflate neither checks nor reports. No
 * checksum covers a name, so the list ends at one that differs from the member's own copy of it.
 */
function* checksums(archive: Uint8Array): Generator<number> {
  const view = new DataView(archive.buffer, archive.byteOffset, archive.length);
  const word = (at: number): number => view.getUint32(at, true);
  const half = (at: number): number => view.getUint16(at, true);
  let end = archive.length - 22;
  while (word(end) !== 0x06054b50) end--;
  const zip64 = end >= 20 && word(end - 20) === 0x07064b50;
  let entry = zip64 ? word(word(end - 12) + 48) : word(end + 16);
  while (word(entry) === 0x02014b50) {
    const name = archive.subarray(entry + 46, entry + 46 + half(entry + 28));
    let member = word(entry + 42);
    if (member === inZip64) {
      let field = entry + 46 + name.length;
      while (half(field) !== 1) field += 4 + half(field + 2);
      const sizes = [20, 24].filter((at) => word(entry + at) === inZip64).length;
      member = word(field + 4 + 8 * sizes);
    }
    const sameForm =
      half(member + 26) === name.length && ((half(member + 6) ^ half(entry + 8)) & utf8Flag) === 0;
    if (!sameForm || name.some((byte, i) => byte !== archive[member + 30 + i])) return;
    yield word(entry + 16);
    entry += 46 + name.length + half(entry + 30) + half(entry + 32);
  }
}

/** Sizes are checked for every member before any is inflated, and checksums afterwards. */
export function unzip(
  caller: string,
  archive: Uint8Array,
  wanted: (name: string) => boolean,
  maxBytes: number,
): Member[] {
  const fail = (problem: string): never => {
    throw new FormatError(`${caller}: ${problem}`);
  };
  const expected = new Map<string, number>();
  const listed = checksums(archive);
  let [packed, inflated] = [0, 0];
  const survey = ({ name, size, originalSize, compression }: UnzipFileInfo): boolean => {
    const checksum: number = listed.next().value ?? fail("the archive's directory is damaged");
    if (!wanted(name)) return false;
    if (expected.has(name)) fail(`the archive has two members named ${show(name)}`);
    if (compression !== 0 && compression !== 8)
      fail(
        `${show(name)} uses compression method ${compression}; only stored and deflated members are supported`,
      );
    packed += size;
    if (packed > archive.length) fail(`${show(name)} claims more bytes than the archive holds`);
    if (compression) inflated += originalSize;
    expected.set(name, checksum);
    return false;
  };
  const guarded = <T>(read: () => T): T => {
    try {
      return read();
    } catch (error) {
      if (error instanceof FormatError) throw error;
      return fail(
        `the archive is truncated, damaged, or claims more than it holds (${(error as Error).message})`,
      );
    }
  };

  guarded(() => {
    unzipSync(archive, { filter: survey });
    if (!listed.next().done) fail("the archive's directory is damaged");
  });
  if (inflated > maxBytes)
    fail(
      `the archive inflates to ${inflated} bytes, over the limit of ${maxBytes}; raise it with { maxBytes }`,
    );
  const members = guarded(() => unzipSync(archive, { filter: ({ name }) => expected.has(name) }));
  return Array.from(expected, ([name, checksum]) => {
    if (crc32(members[name]) !== checksum)
      fail(`${show(name)} is damaged or encrypted: its checksum is wrong`);
    return [name, members[name]];
  });
}

/** fflate writes no zip64, and would let these counts wrap. */
export function zip(
  caller: string,
  members: readonly Member[],
  compress: boolean,
): Uint8Array<ArrayBuffer> {
  // An upper bound: two headers and two copies of the name, and deflate's worst growth.
  const most = members.reduce(
    (sum, [name, bytes]) => sum + 100 + 6 * name.length + 1.001 * bytes.length,
    22,
  );
  if (members.length >= 2 ** 16 - 1 || most >= 2 ** 32 - 1) {
    throw new LazuliError(
      `${caller}: an archive holds under 65,535 arrays and 4 GiB; split it, or use toNpy`,
    );
  }
  // The format's earliest date, so that equal arrays give equal files.
  const mtime = new Date(1980, 0, 1);
  return zipSync(Object.fromEntries(members), { level: compress ? 6 : 0, mtime });
}
