import { readFileSync } from 'node:fs';
import { join } from 'node:path';

// All that the suite takes from its host.
const { env } = process;

function positiveNumber(name: string, usual = 1): number {
  const value = Number(env[name] || usual);
  if (!(value > 0)) throw new Error(`${name} must be a positive number, got '${env[name]}'`);
  return value;
}

export const settings = {
  /** The names of the backends to test; all when undefined. */
  backends: env.LAZULI_BACKENDS ? env.LAZULI_BACKENDS.split(',') : undefined,
  /** Multiplies the number of random programs. */
  scale: positiveNumber('LAZULI_TEST_SCALE'),
  seed: positiveNumber('LAZULI_TEST_SEED'),
  /** The length of a random program, on a backend that compiles slowly. */
  steps: Math.ceil(positiveNumber('LAZULI_TEST_STEPS', 14)),
  ci: env.CI === 'true',
};

/** A file of outside test data, or undefined when no folder of it was named. */
export function readTestData(path: string): string | undefined {
  return env.LAZULI_TEST_DATA ? readFileSync(join(env.LAZULI_TEST_DATA, path), 'utf8') : undefined;
}
