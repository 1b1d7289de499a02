// A user's program, for process.test.ts. It never closes its device.
import { Worker } from 'node:worker_threads';
import * as lz from 'lazuli';
import { cpu } from 'lazuli/cpu';
import { control } from '../../packages/backend-cpu/src/runtime/worker.ts';

let words: Int32Array | undefined;
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (message) {
  words ??= message.words;
  postMessage.call(this, message);
};

lz.setDefaultDevice(cpu({ threads: 2 }));
const small = await lz.arange(100).sum().toNumber();
const startedEarly = words !== undefined;

let large: number;
let shared: boolean;
do {
  const x = lz.arange(2 ** 22).remainder(8);
  lz.evaluate(x);
  shared = words !== undefined && words[control.finished] > 0;
  large = await x.sum().toNumber();
} while (!shared);
console.log(JSON.stringify({ small, startedEarly, large }));
