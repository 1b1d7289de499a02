import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/setup.mjs';

export const manifestIn = (folder: string) =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** The folder of each published package, by its name. */
export const folders: Record<string, string> = Object.fromEntries(
  [root, ...readdirSync(join(root, 'packages')).map((name) => join(root, 'packages', name))].map(
    (folder) => [manifestIn(folder).name, folder],
  ),
);

export const tarballIn = (scratch: string, name: string): string =>
  join(scratch, `${name.replace('@lazuli/', '')}.tgz`);

/** Gives what a program printed. If it fails, the error holds all of its output. */
export function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  // A user's shell has neither pnpm's settings nor its way into this checkout's modules.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle)_.*|NODE_PATH|NODE_ENV)$/.test(name),
  );
  const env = { ...Object.fromEntries(inherited), TURBO_TELEMETRY_DISABLED: '1' };
  return new Promise((resolve, reject) => {
    execFile(program, args, { cwd, env, timeout: 280_000 }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    );
  });
}
