// These scripts run before anything is installed, so they use only Node's own modules.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** @type {{ packageManager: string }} */
const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/**
 * Runs a program to its end. If it fails, this process exits with its status.
 * @param {string} program
 * @param {string[]} args
 * @param {{ cwd?: string, env?: Record<string, string> }} [options]
 */
export function run(program, args, { cwd = root, env } = {}) {
  const { status, signal, error } = spawnSync(program, args, {
    cwd,
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1', ...env },
    stdio: 'inherit',
    // On Windows these two are batch files.
    shell: process.platform === 'win32' && (program === 'npm' || program === 'npx'),
  });
  if (status === 0) return;
  const reason = error?.message ?? signal ?? `status ${status}`;
  console.error(`\nFailed (${reason}): ${program} ${args.join(' ')}`);
  process.exit(status ?? 1);
}

/**
 * Runs the version of pnpm that package.json pins.
 * @param {...string} args
 */
export function pnpm(...args) {
  run('npx', ['--yes', '--prefer-offline', packageManager, ...args]);
}

/**
 * @param {string} title
 * @param {() => void} work
 */
export function step(title, work) {
  console.log(`\n== ${title}`);
  const start = performance.now();
  work();
  console.log(`== ${title}: ${((performance.now() - start) / 1000).toFixed(1)} s`);
}

/** Installs the locked dependencies. */
export function install() {
  step('Install', () =>
    pnpm('install', '--frozen-lockfile', '--ignore-scripts', '--reporter=append-only'),
  );
}

/** Installs, and builds the `lazuli` package. */
export function setUp() {
  install();
  step('Build', () => pnpm('exec', 'tsdown'));
}

/**
 * Runs the main example against the built package, in the folder that npm was called from.
 * @param {string[]} args
 */
export function runExample(args) {
  const example = join(root, 'examples', 'src', 'kmeans.ts');
  run(process.execPath, ['--import', import.meta.resolve('tsx'), example, ...args], {
    cwd: process.env.INIT_CWD,
    env: { TSX_TSCONFIG_PATH: join(root, 'examples', 'tsconfig.json') },
  });
}
