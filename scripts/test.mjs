import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { installDrivers } from './drivers.mjs';
import { pnpm, runExample, setUp, step } from './setup.mjs';

/** @type {string[]} */
const notices = [];
// Shown last, also after a failure.
process.on('exit', () => {
  for (const notice of notices) console.log(`\n${notice}`);
});
if (!process.env.LAZULI_TEST_DATA) {
  notices.push("LAZULI_TEST_DATA is not set, so NumPy's accuracy vectors are skipped.");
}

// No step reads or writes the user's cache.
const cache = mkdtempSync(join(tmpdir(), 'lazuli-cache-'));
process.env.LAZULI_CACHE_DIR = cache;
process.on('exit', () => rmSync(cache, { recursive: true, force: true }));

step('Drivers', () => notices.push(...installDrivers()));
setUp();
step('Lint', () => pnpm('exec', 'biome', 'check', '--error-on-warnings'));
step('Types', () => pnpm('exec', 'tsc'));
step('API reference', () => pnpm('--dir', 'docs', 'exec', 'typedoc'));
step('Tests', () => pnpm('--dir', 'tests', 'exec', 'vitest', 'run'));
step('Example', () => runExample([]));
step('Packages', () => pnpm('run', 'test:packages'));
