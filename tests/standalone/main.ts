// Runs the conformance suite from one bundled file, on a machine with nothing but Node.
import { randomUUID } from 'node:crypto';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { selectedBackends, sharedDevice } from '../conformance/support/harness.ts';
import { cases, runCase } from './runner.ts';

import.meta.glob('../conformance/*.test.ts', { eager: true });
import.meta.glob('../webgpu/{arithmetic,memory,shared-calls}.test.ts', { eager: true });

const { values: options } = parseArgs({
  options: {
    shard: { type: 'string', default: '1/1' },
    filter: { type: 'string', default: '' },
    verbose: { type: 'boolean', default: false },
    // A cache folder whose profiles are to be tested. The user's own is never read.
    cache: { type: 'string', default: join(tmpdir(), `lazuli-${randomUUID()}`) },
  },
});
process.env.LAZULI_CACHE_DIR = options.cache;

const [shard, shards] = options.shard.split('/').map(Number);
if (!Number.isInteger(shard) || !Number.isInteger(shards) || shard < 1 || shard > shards) {
  throw new Error(`--shard takes i/n with i from 1 to n, got '${options.shard}'`);
}
const matching = cases.filter(({ name }) => name.includes(options.filter));
if (matching.length === 0) throw new Error(`No test's name contains '${options.filter}'`);

for (const backend of selectedBackends) {
  const name = await sharedDevice(backend).then(({ info }) => info.name, String);
  console.log(`${backend.name}: ${name}`);
}

// A test that never settles lets Node exit with no summary, which must not look like success.
process.exitCode = 1;
const counts = { passed: 0, failed: 0, skipped: 0 };
for (const testCase of matching.filter((_, i) => i % shards === shard - 1)) {
  const start = performance.now();
  const { status, detail } = await runCase(testCase);
  counts[status]++;
  if (status === 'passed' && !options.verbose) continue;
  console.log(`${status} (${Math.round(performance.now() - start)} ms) ${testCase.name}`);
  if (detail) console.log(detail.replace(/^/gm, '    '));
}
console.log(`${counts.passed} passed, ${counts.failed} failed, ${counts.skipped} skipped`);
process.exitCode = counts.failed > 0 ? 1 : 0;
