// One contender, in a process of its own. It answers each line of JSON with another: see Request.
import { createInterface } from 'node:readline';
import { inputsOf } from './cases.ts';
import type { Reply, Request } from './contender.ts';
import type { Loader, Prepared } from './libraries/library.ts';

const [name, setting] = process.argv[2].split('/');

const { load }: { load: Loader } = await import(`./libraries/${name}.ts`);
const library = await load(setting);
let prepared: Prepared | undefined;

async function answer(request: Request): Promise<Reply> {
  if ('problem' in request) {
    prepared?.dispose();
    prepared = undefined;
    prepared = library(request.problem, inputsOf(request.problem));
    if (!prepared) return {};
    const result = await prepared.read();
    return {
      samples: { size: result.length, values: request.positions.map((i) => Number(result[i])) },
    };
  }
  const { run } = prepared as Prepared;
  const times: number[] = [];
  const end = performance.now() + request.milliseconds;
  do {
    const start = performance.now();
    for (let i = 0; i < request.batch; i++) {
      const pending = run();
      if (pending instanceof Promise) await pending;
    }
    times.push((performance.now() - start) / request.batch);
  } while (performance.now() < end);
  return { times };
}

for await (const line of createInterface({ input: process.stdin })) {
  const reply = await answer(JSON.parse(line)).catch((error) => ({ error: String(error) }));
  process.stdout.write(`${JSON.stringify(reply)}\n`);
}
// Some peers leave their workers running.
process.exit();
