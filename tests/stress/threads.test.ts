import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, topic } from '../conformance/support/harness.ts';

topic('worker threads', (test, backend) => {
  if (!['cpu', 'opencl', 'webgpu'].includes(backend.name)) return;
  test('each has its own device, and may end with work in flight', async () => {
    const { stdout } = await promisify(execFile)(
      process.execPath,
      ['--import', 'tsx', fileURLToPath(new URL('threads.ts', import.meta.url)), backend.name],
      { cwd: fileURLToPath(new URL('../..', import.meta.url)), timeout: 150_000 },
    );
    expect(stdout.trim()).toBe('closed 20 left 20 terminated 20 main 20');
  });
});
