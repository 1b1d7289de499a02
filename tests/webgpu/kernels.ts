// Runs hand-built IR on a WebGPU device, with no planner or template in between.
import { collect, input, load, store, when } from '@lazuli/codegen';
import { bytesOf, dtypeInfo } from '@lazuli/core/backend';

const groupSize = 64;

export function kernelOf(buffers, build, locals = []) {
  const [body] = collect(() => {
    build(input('groupId').mul(groupSize).add(input('localId')).convert('i32'));
  });
  return { name: 'test', groupSize, buffers, locals, words: 1, body };
}

export const buffer = (dtype, written = false) => ({ space: 'global', dtype, written });

/** Runs `threads` threads, rounded up to whole groups, and reads the written arrays back. */
export async function launch(backend, ir, arrays, threads) {
  const kernel = backend.createKernel(backend.print(ir), ir);
  await kernel.buildAsync();
  const buffers = arrays.map((array) => {
    const allocated = backend.allocate(Math.ceil(array.byteLength / 64) * 64);
    backend.write(allocated, bytesOf(array));
    return allocated;
  });
  backend.launch(kernel, buffers, [threads], Math.ceil(threads / groupSize), false);
  for (const [i, array] of arrays.entries()) {
    if (ir.buffers[i].written) await backend.read(buffers[i], 0, bytesOf(array));
    backend.free(buffers[i]);
  }
  return kernel.source;
}

export const whenInRange = (i, body) => when(i.lt(input({ word: 0 }).convert('i32')), body);

const show = (value) => (Object.is(value, -0) ? '-0' : String(value));

/**
 * Applies each case, `[dtype, build, expected]`, to the elements of `inputs`, and describes the
 * first results that differ. An expected `undefined` stands for any value.
 */
export async function mismatches(backend, dtype, inputs, cases) {
  const { length } = inputs[0];
  const found = [];
  const entries = Object.entries(cases);
  while (entries.length > 0) {
    const group = entries.splice(0, 5);
    const sources = inputs.map(() => buffer(dtype));
    const targets = group.map(([, [to]]) => buffer(to, true));
    const ir = kernelOf([...sources, ...targets], (i) =>
      whenInRange(i, () => {
        const args = sources.flatMap((source) => load(source, i));
        for (const [k, [, [, build]]] of group.entries()) store(targets[k], i, [build(...args)]);
      }),
    );
    const outputs = targets.map((target) => new dtypeInfo[target.dtype].array(length));
    await launch(backend, ir, [...inputs, ...outputs], length);
    for (const [k, [name, [to, , expected]]] of group.entries()) {
      const right = new dtypeInfo[to].array(1);
      for (let i = 0, shown = 0; i < length && shown < 3; i++) {
        const args = inputs.map((values) => values[i]);
        const value = expected(...args);
        if (value === undefined) continue;
        right[0] = value;
        if (Object.is(outputs[k][i], right[0])) continue;
        shown++;
        found.push(`${name}(${args.map(show)}) = ${show(outputs[k][i])}, not ${show(right[0])}`);
      }
    }
  }
  return found;
}
