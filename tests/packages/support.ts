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
  // pnpm's NODE_PATH would let the program reach this checkout's modules.
  const env = {
    ...process.env,
    NODE_PATH: undefined,
    NODE_ENV: undefined,
    TURBO_TELEMETRY_DISABLED: '1',
  };
  return new Promise((resolve, reject) => {
    execFile(program, args, { cwd, env, timeout: 280_000 }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    );
  });
}
