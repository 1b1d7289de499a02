import { resolveObjectURL } from 'node:buffer';
import { Worker } from 'node:worker_threads';

/**
 * A worker class that takes a `blob:` URL, as a browser's does. Libraries that start threads only
 * in browsers can then use every core here too. `before` and `after` run around the blob's script.
 */
export function blobWorker(before: string, after: string): new (url: string) => Worker {
  const source = `${before}
    require('node:worker_threads').workerData.text().then((script) => {
      (0, eval)(script);
      ${after}
    });`;
  return class extends Worker {
    onmessage: ((event: { data: unknown }) => void) | undefined;

    constructor(url: string) {
      super(source, { eval: true, execArgv: [], workerData: resolveObjectURL(url) });
      this.on('message', (data) => this.onmessage?.({ data }));
    }
  };
}
