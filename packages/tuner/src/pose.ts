import { type DType, evaluate } from '@lazuli/core';
import {
  BoundedMap,
  createDevice,
  type KernelBackend,
  type Problem,
  type Stage,
  wrapBuffer,
} from '@lazuli/core/backend';
import type { Shape, Workload } from './workloads.ts';

/** A workload of one shape, as a backend sees it. */
export interface Posed {
  /** The same object for equal stages. */
  readonly stage: Stage;
  readonly problem: Problem;
  /** For each of the stage's buffers, which input it is, or -1 for the output. */
  readonly roles: readonly number[];
}

let heard: Posed | undefined;

/** Runs nothing. It only hears what the planner makes of an expression. */
const listener: KernelBackend<number> = {
  info: { backend: 'tuner', name: 'planner', vendor: 'Lazuli', type: 'other' },
  limits: { memory: Infinity, bufferBytes: Infinity, buffers: 8, argumentWords: 256 },
  allocate: () => -1,
  free() {},
  write() {},
  close() {},
  prepare: (stage) => (problem) => ({
    scratch: [],
    launches: [
      {
        template: '',
        profile: {},
        kernel: { source: '', built: true, build() {} },
        run(roles) {
          heard = { stage, problem, roles };
          return undefined;
        },
      },
    ],
  }),
};

const device = createDevice(listener);
const known = new BoundedMap<string, Posed>(16384);

/** Asks the real planner, so the tuner times the very stages that programs get. */
export function pose(workload: Workload, dtype: DType, shape: Shape): Posed {
  const key = `${workload.name} ${dtype} ${shape}`;
  const cached = known.get(key);
  if (cached) return cached;
  const inputs = workload
    .inputs(shape)
    .map((input, i) => wrapBuffer(device, i, 2 ** 40, { shape: [...input], dtype }));
  const output = workload.build(inputs);
  evaluate(output);
  for (const array of [output, ...inputs]) array.dispose();
  return known.set(key, heard as Posed);
}

/** One more than the highest element that an access reaches. */
export function extentOf({ dims, strides }: Problem, access: number): number {
  return dims.reduce((end, dim, axis) => end + (dim - 1) * strides[access * dims.length + axis], 1);
}
