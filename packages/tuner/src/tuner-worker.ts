// The process behind a `ProcessWorker`.
import type { Device } from '@lazuli/core';
import { Rig } from './measure/rig.ts';
import { backends } from './node/backends.ts';
import type { Opening, Reply, Request } from './node/process-worker.ts';

let rig: Rig;

async function open({ backend, name, module }: Opening): Promise<void> {
  const device: Device = await (module
    ? (await import(module)).default()
    : backends[backend].open(name));
  if (device.info.name !== name) throw new Error(`it got ${device}`);
  rig = new Rig(device, false);
}

function serve(request: Request): Promise<unknown> {
  if ('open' in request) return open(request.open);
  if ('learn' in request) return rig.learn(request.learn);
  return 'prepare' in request ? rig.prepare(request.prepare) : rig.measure(request.measure);
}

process.on('message', async (request: Request) => {
  const reply: Reply = await serve(request).then(
    (value) => ({ value }),
    (error) => ({ error: String(error?.message ?? error) }),
  );
  process.send?.(reply);
});
// Ctrl-C reaches the whole process group, and must not look like a candidate's crash.
process.on('SIGINT', () => {});
// Exiting in the usual way would wait for a kernel that may never end.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
