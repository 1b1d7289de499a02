import * as lz from '@lazuli/core';
import { expect, onTestFinished, test } from 'vitest';
import { Pool } from '../../packages/backend-cpu/src/runtime/pool.ts';
import { KERNEL_SLOTS } from '../../packages/backend-cpu/src/runtime/worker.ts';
import { Module } from '../../packages/backend-cpu/src/wasm/code.ts';
import { instantiate } from '../../packages/backend-cpu/src/wasm/instantiate.ts';
import { bytesOf, open, watchWorkers } from './support.ts';

test('results do not depend on the thread count', () => {
  const workersRan = watchWorkers();
  const [alone, ...others] = [1, 2, 5].map((threads) => {
    const device = open({ threads });
    const random = (shape) => lz.random.normal(shape, { seed: shape.length, device });
    const x = random([1201, 1003]);
    do lz.evaluate(lz.exp(x));
    while (threads > 1 && !workersRan());
    const tall = x.reshape([-1, 17]);
    const results = [
      lz.tanh(x).mul(x),
      x.slice(':1003').T.add(x.slice(':1003')),
      x.sum(),
      x.sum(0),
      x.sum(1),
      tall.mean(0),
      x.argmax(),
      x.slice(':301').matmul(x.slice(':407').T),
      tall.T.matmul(tall),
      lz.cumulativeSum(x.reshape([-1])),
      lz.cumulativeSum(x, 0),
      lz.argsort(x.reshape([-1])),
      lz.addAt(lz.zeros([9], { device }), x.abs().astype('int32'), x),
    ];
    return results.map(bytesOf);
  });
  for (const results of others) {
    expect(results.map((bytes, i) => bytes.equals(alone[i]))).toEqual(alone.map(() => true));
  }
});

test('a bad thread count is refused', () => {
  for (const threads of [0, 1.5, 65, '2']) {
    expect(() => open({ threads })).toThrow('threads must be a whole number from 1 to 64');
  }
});

/** A pool of the caller, whose workspace is 0, and one worker, whose workspace is 4. */
function openPool(patience?: number) {
  const memory = new WebAssembly.Memory({ initial: 1, maximum: 65536, shared: true });
  const pool = new Pool(memory, [0, 4], patience);
  onTestFinished(() => pool.close());
  const words = new Int32Array(memory.buffer);
  /** Each unit adds `amount` to its thread's workspace, then runs that thread's own code. */
  const program = (amount, inWorker = '', inCaller = '') => {
    const module = new Module(true);
    const entry = module.define('entry', ['i32', 'i32', 'i32', 'i32'], (code) => {
      const [, workspace] = code.parameters;
      code.emit(`(drop (i32.atomic.rmw.add ${workspace} (i32.const ${amount})))`);
      code.when(
        workspace,
        () => code.emit(inWorker),
        () => code.emit(`${pause} ${inCaller}`),
      );
      return [];
    });
    return instantiate(module.print(entry), memory);
  };
  /** Runs jobs of eight units until the worker has taken part in one, and sums that one. */
  const runShared = (kernel, unbounded = false) => {
    do {
      words.fill(0);
      pool.run(kernel, 0, 8, 1, unbounded);
    } while (words[1] === 0);
    return words[0] + words[1];
  };
  return { program, runShared, alone: (kernel) => pool.run(kernel, 0, 8, 1), words };
}

const wait = (nanoseconds) =>
  `(drop (memory.atomic.wait32 (i32.const 64) (i32.const 0) (i64.const ${nanoseconds})))`;
const pause = wait(200_000);

test('a kernel that fails in a worker is an error, and the pool goes on', () => {
  const { program, runShared } = openPool();
  expect(() => runShared(program(1, 'unreachable'))).toThrow(lz.DeviceError);
  expect(runShared(program(3))).toBe(24);
});

test('a kernel that fails in the caller leaves no chunk running', () => {
  const { program, runShared } = openPool();
  runShared(program(1));
  expect(() => runShared(program(1, pause, 'unreachable'))).toThrow('unreachable');
  expect(runShared(program(3))).toBe(24);
});

test('a worker that never answers is an error, and the caller goes on alone', () => {
  const { program, runShared, alone, words } = openPool(300);
  expect(() => runShared(program(1, wait(-1)))).toThrow('gave no answer');
  words.fill(0);
  alone(program(3));
  expect([words[0], words[1]]).toEqual([24, 0]);
});

test('a worker in a loop may take any time', () => {
  const { program, runShared } = openPool(50);
  expect(runShared(program(1, wait(300_000_000)), true)).toBe(8);
});

test('workers get a kernel again after they have dropped it', () => {
  const { program, runShared, alone } = openPool();
  const first = program(1000);
  expect(runShared(first)).toBe(8000);
  for (let i = 1; i < KERNEL_SLOTS; i++) alone(program(i));
  expect(runShared(program(7))).toBe(56);
  expect(runShared(first)).toBe(8000);
});
