import { access, constants, mkdir, readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { FormatError, LazuliError } from '@lazuli/core';
import { lock } from 'proper-lockfile';
import writeFileAtomic from 'write-file-atomic';

/** Undefined if there is no such file. One that cannot be parsed is named, and never replaced. */
export async function readIfThere<T>(
  path: string,
  parse: (text: string) => T,
): Promise<T | undefined> {
  try {
    return parse(await readFile(path, 'utf8'));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    const why = (error as Error).message;
    throw new FormatError(`Cannot add to ${path}: ${why}. Move it away, or save elsewhere.`, {
      cause: error,
    });
  }
}

/** Makes the file's folder, and fails now rather than after minutes of tuning. */
export async function checkWritable(path: string): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await access(dirname(path), constants.W_OK);
  } catch (cause) {
    throw new LazuliError(`Cannot write ${path}: ${(cause as Error).message}`, { cause });
  }
}

/** Reads, changes and replaces a file, with no other process coming in between. */
export async function update<T>(
  path: string,
  parse: (text: string) => T,
  change: (old: T | undefined) => string,
): Promise<void> {
  await checkWritable(path);
  // Long enough to outlast the lock of a process that was killed, which goes stale in 10 s.
  const retries = { retries: 80, minTimeout: 20, maxTimeout: 250, randomize: true };
  const release = await lock(path, { realpath: false, retries });
  try {
    await writeFileAtomic(path, change(await readIfThere(path, parse)));
  } finally {
    await release();
  }
}
