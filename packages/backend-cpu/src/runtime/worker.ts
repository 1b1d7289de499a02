import { builtin } from '../node.ts';

/**
 * The words that threads share, a cache line apart where they are written often. Chunks have
 * tickets that count on from job to job, so a thread that wins a ticket knows that the job which it
 * read a moment before is still the current one.
 *
 * A ticket is good for one chunk. The chunks are dealt into a range for each thread, which takes
 * from its own while that lasts, and so comes back to the data in its own cache.
 */
export const control = {
  /** The next ticket to claim. */
  next: 0,
  /** One past the job's last ticket. Storing it publishes the job. */
  end: 16,
  first: 17,
  kernel: 18,
  units: 19,
  unitsPerChunk: 20,
  arguments: 21,
  ranges: 22,
  /** Chunks that workers have finished. */
  finished: 32,
  failed: 33,
  /** For each range, a line apart: how many chunks have been asked of it. */
  asked: 48,
  line: 16,
} as const;

/** How many kernels a worker keeps. */
export const KERNEL_SLOTS = 256;

/** Polls before sleeping, for some tens of microseconds: waking takes longer than a small job. */
export const SPINS = 30_000;

export type Message =
  | { memory: WebAssembly.Memory; words: Int32Array; workspace: number; thread: number }
  | { id: number; module: WebAssembly.Module };

// This is text because bundlers and minifiers rewrite functions, and lose track of files.
const source = `
const kernels = [];
let setup;

function receive(message) {
  if (message.memory) {
    setup = message;
  } else {
    const { exports } = new WebAssembly.Instance(message.module, { host: setup });
    kernels[message.id % ${KERNEL_SLOTS}] = { id: message.id, run: exports.run };
  }
  serve(setup);
}

// As the pool's own.
function claim(words, thread, chunks) {
  const ranges = words[${control.ranges}];
  for (let range = thread % ranges; ; range = (range + 1) % ranges) {
    const start = Math.floor((range * chunks) / ranges);
    const size = Math.floor(((range + 1) * chunks) / ranges) - start;
    const at = ${control.asked} + ${control.line} * range;
    const nth = words[at] < size ? Atomics.add(words, at, 1) : size;
    if (nth < size) return start + nth;
  }
}

// Returns when the job needs a kernel that is still in the message queue.
function serve({ words, workspace, thread }) {
  for (let idle = 0; ; ) {
    const ticket = Atomics.load(words, ${control.next});
    const end = Atomics.load(words, ${control.end});
    if (((end - ticket) | 0) <= 0) {
      if (++idle > ${SPINS}) Atomics.wait(words, ${control.end}, end);
      continue;
    }
    idle = 0;
    const id = Atomics.load(words, ${control.kernel});
    const kernel = kernels[id % ${KERNEL_SLOTS}];
    if (kernel?.id !== id) return;
    if (Atomics.compareExchange(words, ${control.next}, ticket, ticket + 1) !== ticket) continue;
    const chunk = claim(words, thread, (end - words[${control.first}]) | 0);
    const from = chunk * words[${control.unitsPerChunk}];
    const to = Math.min(from + words[${control.unitsPerChunk}], words[${control.units}]);
    try {
      kernel.run(words[${control.arguments}], workspace, from, to);
    } catch {
      Atomics.store(words, ${control.failed}, 1);
    }
    Atomics.add(words, ${control.finished}, 1);
    Atomics.notify(words, ${control.finished});
  }
}
`;

export interface Thread {
  postMessage(message: Message): void;
  terminate(): unknown;
}

let url: string | undefined;

/** Starts a worker that does not keep the process alive. One that dies just claims no more work. */
export function startThread(): Thread {
  if (builtin) {
    const listen = "require('node:worker_threads').parentPort.on('message', receive);";
    // The host's loaders and flags are of no use here, and some would break an evaluated script.
    const options = { eval: true, execArgv: [], env: {} };
    const worker = new (builtin('node:worker_threads').Worker)(source + listen, options);
    worker.on('error', (error: Error) => process.emitWarning(error)).unref();
    return worker;
  }
  const listen = 'onmessage = (event) => receive(event.data);';
  url ??= URL.createObjectURL(new Blob([source, listen], { type: 'text/javascript' }));
  return new Worker(url);
}
