import type { Backend, Launch } from '../backend/interface.ts';
import { bytesOf, dtypeInfo, type TypedArray } from '../dtype.ts';
import type { View } from '../view.ts';
import type { Job } from './job.ts';

/** An array as a host function sees it: element `[i, j]` is at `offset + i * strides[0] + ...`. */
export interface HostView<Data = TypedArray> {
  readonly data: Data;
  readonly offset: number;
  readonly size: number;
  readonly shape: readonly number[];
  readonly strides: readonly number[];
}

export type HostFunction = (values: Record<string, unknown>, i: number, j: number) => void;

function addressOf({ shape, strides, offset }: View, position: number): number {
  let address = offset;
  for (let axis = shape.length - 1, rest = position; axis >= 0; axis--) {
    address += (rest % shape[axis]) * strides[axis];
    rest = Math.floor(rest / shape[axis]);
  }
  return address;
}

function runOn(job: Job, host: HostFunction, storage: readonly TypedArray[]): void {
  const { arrays, rows, columns } = job;
  const values: Record<string, unknown> = {};
  for (const { name, value } of job.scalars) values[name] = value;
  if (!job.elements) {
    for (const [k, { name, view }] of arrays.entries()) {
      const { offset, size, shape, strides } = view;
      values[name] = { data: storage[k], offset, size, shape: [...shape], strides: [...strides] };
    }
    for (let i = 0; i < rows; i++) for (let j = 0; j < columns; j++) host(values, i, j);
    return;
  }
  const addresses = arrays.map(() => 0);
  for (let i = 0; i < rows; i++) {
    for (let k = 0; k < arrays.length; k++) {
      addresses[k] = addressOf(arrays[k].view, i);
      values[arrays[k].name] = storage[k][addresses[k]];
    }
    host(values, i, 0);
    for (let k = 0; k < arrays.length; k++) {
      if (arrays[k].written) storage[k][addresses[k]] = values[arrays[k].name] as never;
    }
  }
}

/** Runs a JavaScript function over copies of the buffers, which hold `lengths` elements each. */
export function hostLaunch(
  backend: Backend,
  job: Job,
  host: HostFunction,
  lengths: readonly number[],
): Launch<unknown> {
  return {
    template: 'raw',
    profile: {},
    kernel: { source: String(host), built: true, build() {} },
    run(buffers) {
      const start = performance.now();
      const storage = job.arrays.map(({ dtype }, k) => {
        const data = new dtypeInfo[dtype].array(lengths[k]);
        backend.readSync?.(buffers[k], 0, bytesOf(data));
        return data;
      });
      runOn(job, host, storage);
      for (const [k, { written }] of job.arrays.entries()) {
        if (written) backend.write(buffers[k], bytesOf(storage[k]));
      }
      return { submit: start, start, end: performance.now() };
    },
  };
}
