import { checkPackage } from './check-package.mjs';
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

step('Drivers', () => notices.push(...installDrivers()));
setUp();
step('Lint', () => pnpm('exec', 'biome', 'check', '--error-on-warnings'));
step('Types', () => pnpm('exec', 'tsc'));
step('Build each package', () =>
  pnpm('exec', 'turbo', 'run', 'build', '--output-logs=errors-only'),
);
step('Tests', () => pnpm('--dir', 'tests', 'exec', 'vitest', 'run'));
step('Example', () => runExample([]));
step('Install from a git URL', checkPackage);
