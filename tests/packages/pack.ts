import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { root } from '../../scripts/setup.mjs';
import { folders, run, tarballIn } from './support.ts';

/** Builds and packs every package, once for all the tests. */
export default async function pack({ provide }: TestProject) {
  const scratch = mkdtempSync(join(tmpdir(), 'lazuli-packages-'));
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
  process.env.LAZULI_CACHE_DIR = join(scratch, 'cache');
  const packOne = ([name, folder]: [string, string]) =>
    run(folder, 'pnpm', 'pack', '--out', tarballIn(scratch, name));
  const { lazuli, ...scoped } = folders;
  await Promise.all([
    // Its `prepare` script builds it.
    packOne(['lazuli', lazuli]),
    run(root, 'pnpm', 'exec', 'turbo', 'run', 'build', '--filter=!lazuli').then(() =>
      Promise.all(Object.entries(scoped).map(packOne)),
    ),
  ]);
  provide('scratch', scratch);
}
