import type { NDArray } from '../array.ts';
import { settings } from '../create.ts';
import type { DType } from '../dtype.ts';
import { FormatError, LazuliError, show } from '../errors.ts';
import { checkOptions, isPlainObject } from '../options.ts';
import { scope } from '../scope.ts';
import { checkArray } from '../storage/handle.ts';
import type { CreationOptions } from '../types.ts';
import { checkBytes, type FileBytes, loadArray, toNpy } from './npy.ts';
import { parseHeader } from './npy-header.ts';
import { type Member, unzip, zip } from './zip.ts';

/** The options of `fromNpz`. */
export interface FromNpzOptions<D extends DType = DType> extends CreationOptions<D> {
  /** The most that the deflated members may inflate to, together. The default is 1 GiB. */
  maxBytes?: number;
}

/** The options of `toNpz`. */
export interface ToNpzOptions {
  /** Deflates the arrays, as `numpy.savez_compressed` does. */
  compress?: boolean;
}

const suffix = '.npy';

/** macOS zips each file's metadata under that file's own ending. */
const isArray = (name: string): boolean => name.endsWith(suffix) && !name.startsWith('__MACOSX/');

/** Reads the contents of a .npz file into an object with no prototype, so that any name is safe. */
export function fromNpz<D extends DType = DType>(
  bytes: FileBytes,
  options?: FromNpzOptions<D>,
): Record<string, NDArray<D>> {
  const creation = settings('fromNpz', options, ['maxBytes']);
  const maxBytes = options?.maxBytes ?? 2 ** 30;
  if (typeof maxBytes !== 'number' || !(maxBytes >= 0))
    throw new LazuliError(`fromNpz: maxBytes is a number from 0, not ${show(maxBytes)}`);
  const archive = checkBytes('fromNpz', bytes);
  const start = String.fromCharCode(...archive.subarray(0, 2));
  if (start !== 'PK') {
    const advice = start === '\x93N' ? '; read a .npy file with fromNpy' : '';
    throw new FormatError(`fromNpz: this is not a zip archive${advice}`);
  }
  const members = unzip('fromNpz', archive, isArray, maxBytes);
  const headers = members.map(([name, file]) => parseHeader(file, `fromNpz: ${show(name)}`));
  const loaded = scope(() => members.map(([, file], i) => loadArray(file, headers[i], creation)));
  const arrays: Record<string, NDArray<D>> = Object.create(null);
  for (const [i, [name]] of members.entries())
    arrays[name.slice(0, -suffix.length)] = loaded[i] as NDArray<D>;
  return arrays;
}

function memberName(name: string): string {
  const member = name + suffix;
  // Python ends a name at a NUL, and UTF-8 has no lone surrogates.
  if (
    /[\0\p{Surrogate}]/u.test(name) ||
    new TextEncoder().encode(member).length >= 2 ** 16 ||
    !isArray(member)
  ) {
    throw new FormatError(
      `toNpz: an archive cannot hold the name ${show(name)}; use well-formed text under 64 KiB, with no NUL, outside __MACOSX/`,
    );
  }
  return member;
}

/** The contents of a .npz file with the arrays under their keys. */
export async function toNpz(
  arrays: Readonly<Record<string, NDArray>>,
  options?: ToNpzOptions,
): Promise<Uint8Array<ArrayBuffer>> {
  checkOptions('toNpz', options, ['compress']);
  if (!isPlainObject(arrays))
    throw new LazuliError(`toNpz takes an object such as { name: x }, not ${show(arrays)}`);
  const members = Object.entries(arrays).map(async ([name, x]): Promise<Member> => {
    checkArray(`toNpz: ${show(name)}`, x);
    return [memberName(name), await toNpy(x)];
  });
  return zip('toNpz', await Promise.all(members), options?.compress ?? false);
}
