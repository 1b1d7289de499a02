import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { expect, test } from 'vitest';

test('a minified bundle starts workers only for large work, and exits without closing', async () => {
  const { output } = (await build({
    configFile: false,
    logLevel: 'error',
    resolve: { tsconfigPaths: true },
    ssr: { noExternal: true },
    build: {
      ssr: fileURLToPath(new URL('program.ts', import.meta.url)),
      minify: true,
      write: false,
      rolldownOptions: { output: { codeSplitting: false } },
    },
  })) as { output: [{ code: string }] };
  const [{ code }] = output;
  expect(code).not.toContain('startThread');

  // From standard input, the bundle has no file beside it, and a flag that a worker must not inherit.
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--input-type=module'], {
    input: code,
    encoding: 'utf8',
    timeout: 120_000,
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(JSON.parse(stdout)).toEqual({ small: 4950, startedEarly: false, large: 3.5 * 2 ** 22 });
});
