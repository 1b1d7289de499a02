// The browser build runs on Node too, and unlike the Node build it loads no worker module.
import { type UnzipFileInfo, unzipSync, ZipPassThrough, zipSync } from 'fflate/browser';
import { FormatError, LazuliError, show } from '../errors.ts';

export type Member = readonly [name: string, bytes: Uint8Array];

/** Deflate spends at least two bits on a run of 258 bytes. */
const maxRatio = 1032;

function crc32(bytes: Uint8Array): number {
  const stream = new ZipPassThrough('');
  stream.ondata = () => {};
  stream.push(bytes, true);
  return stream.crc >>> 0;
}

/** The checksums in the archive's directory, in order. fflate neither checks nor reports them. */
function* checksums(archive: Uint8Array): Generator<number> {
  const view = new DataView(archive.buffer, archive.byteOffset, archive.length);
  const word = (at: number): number => view.getUint32(at, true);
  const half = (at: number): number => view.getUint16(at, true);
  let end = archive.length - 22;
  while (word(end) !== 0x06054b50) end--;
  const zip64 = end >= 20 && word(end - 20) === 0x07064b50;
  let entry = zip64 ? word(word(end - 12) + 48) : word(end + 16);
  while (word(entry) === 0x02014b50) {
    yield word(entry + 16);
    entry += 46 + half(entry + 28) + half(entry + 30) + half(entry + 32);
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
    if (packed > archive.length || originalSize > size * (compression ? maxRatio : 1))
      fail(`${show(name)} claims more bytes than the archive holds`);
    if (compression) inflated += originalSize;
    expected.set(name, checksum);
    return false;
  };
  const extract = (filter: (file: UnzipFileInfo) => boolean): Record<string, Uint8Array> => {
    try {
      return unzipSync(archive, { filter });
    } catch (error) {
      if (error instanceof FormatError) throw error;
      return fail(`the archive is truncated or damaged (${(error as Error).message})`);
    }
  };

  extract(survey);
  if (inflated > maxBytes)
    fail(
      `the archive inflates to ${inflated} bytes, over the limit of ${maxBytes}; raise it with { maxBytes }`,
    );
  const members = extract(({ name }) => expected.has(name));
  if (!listed.next().done) fail("the archive's directory is damaged");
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
