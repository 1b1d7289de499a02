import { createHash, randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { mkdir, readdir, rename, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const checksumBytes = 32;
/** An entry, or what a killed process left of one. Nothing else in the folder is touched. */
const ownFile = /^[0-9a-f]{64}\.bin/;

const checksum = (key: string, binary: Buffer): Buffer =>
  createHash('sha256').update(key).update(binary).digest();

/** Compiled programs on disk. Whatever goes wrong with a file costs a recompile, and no more. */
export class BinaryCache {
  private pending: Promise<void> = Promise.resolve();
  /** Bytes written since the folder was last measured; a process measures on its first write. */
  private unmeasured = Infinity;

  constructor(
    private readonly folder: string,
    /** All that decides a binary beside its source: the device, the driver and the options. */
    private readonly identity: readonly string[],
    private readonly mostBytes = 2 ** 28,
  ) {}

  read(source: string): Buffer | undefined {
    const { key, path } = this.entry(source);
    let file: Buffer;
    try {
      file = readFileSync(path);
    } catch {
      return undefined;
    }
    const binary = file.subarray(checksumBytes);
    // Drivers crash on a damaged binary, so none may reach them.
    if (!checksum(key, binary).equals(file.subarray(0, checksumBytes))) return undefined;
    this.later(() => utimes(path, new Date(), new Date()));
    return binary;
  }

  /** Returns at once. Other processes see the whole file or none of it. */
  write(source: string, binary: Buffer): void {
    this.later(async () => {
      const { key, path } = this.entry(source);
      const draft = `${path}.${randomUUID()}`;
      await mkdir(this.folder, { recursive: true, mode: 0o700 });
      try {
        await writeFile(draft, [checksum(key, binary), binary]);
        await rename(draft, path);
      } finally {
        await rm(draft, { force: true });
      }
      this.unmeasured += checksumBytes + binary.length;
      if (this.unmeasured > this.mostBytes / 8) await this.trim();
    });
  }

  /** Waits for the writes so far. */
  flush(): Promise<void> {
    return this.pending;
  }

  private entry(source: string): { key: string; path: string } {
    const key = createHash('sha256')
      .update(JSON.stringify([...this.identity, source]))
      .digest('hex');
    return { key, path: join(this.folder, `${key}.bin`) };
  }

  private later(task: () => Promise<void>): void {
    this.pending = this.pending.then(task).catch(() => {});
  }

  /** Drops the entries that were used longest ago, leaving room for the writes until next time. */
  private async trim(): Promise<void> {
    const names = (await readdir(this.folder)).filter((name) => ownFile.test(name));
    const found = await Promise.allSettled(
      names.map(async (name) => {
        const path = join(this.folder, name);
        const { size, mtimeMs } = await stat(path);
        return { path, size, mtimeMs };
      }),
    );
    // Another process may be trimming too.
    const files = found.flatMap((file) => (file.status === 'fulfilled' ? [file.value] : []));
    let total = 0;
    for (const { path, size } of files.sort((a, b) => b.mtimeMs - a.mtimeMs)) {
      total += size;
      if (total > (7 / 8) * this.mostBytes) await rm(path, { force: true });
    }
    this.unmeasured = 0;
  }
}
