import { type DType, evaluate } from '@lazuli/core';
import {
  BoundedMap,
  createDevice,
  type KernelBackend,
  type Problem,
  type Stage,
  wrapBuffer,
} from '@lazuli/core/backend';
import { product } from './numbers.ts';
import { longestRow, type Shape, type Workload } from './workloads.ts';

interface Heard {
  /** The same object for equal stages. */
  readonly stage: Stage;
  readonly problem: Problem;
  /** For each of the stage's buffers, which input it is; -1 for the output, and less for by-products. */
  readonly roles: readonly number[];
}

/** A workload of one shape, as a backend sees it. */
export interface Posed extends Heard {
  readonly workload: Workload;
  readonly shape: Shape;
  /** The elements in each of the stage's buffers. */
  readonly sizes: readonly number[];
  /** The length of the axis that input 0 indexes, or 0 if it holds values. */
  readonly axisLength: number;
}

const heard: Heard[] = [];

/** Runs nothing. It only hears what the planner makes of an expression. */
const listener: KernelBackend<number> = {
  info: { backend: 'tuner', name: 'planner', vendor: 'Lazuli', type: 'other' },
  limits: {
    memory: Infinity,
    bufferBytes: Infinity,
    buffers: 8,
    argumentWords: 256,
    rowLength: longestRow,
  },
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
          heard.push({ stage, problem, roles });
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
  const axisLength = workload.axisLength?.(shape) ?? 0;
  const inputs = workload.inputs(shape).map((input, i) => {
    const own = i === 0 && axisLength > 0 ? 'int32' : dtype;
    return wrapBuffer(device, i, 2 ** 40, { shape: [...input], dtype: own });
  });
  heard.length = 0;
  const output = workload.build(inputs, shape);
  evaluate(output);
  // Indices are checked, and may be copied, by stages of their own.
  const last = inputs.length - 1;
  const { stage, problem, ...main } = heard.findLast(({ roles }) => roles.includes(last)) as Heard;
  const { buffer: result } = stage.accesses[stage.stores[0]];
  const roles = main.roles.map((role, i) =>
    i === result ? -1 : stage.buffers[i].written ? -2 - i : Math.max(role, 0),
  );
  // A row stage also stores each row's folds.
  const sizes = roles.map((role) =>
    role < -1 ? shape[0] : product((inputs[role] ?? output).shape),
  );
  for (const array of [output, ...inputs]) array.dispose();
  return known.set(key, { stage, problem, roles, workload, shape, sizes, axisLength });
}

export const outputSize = ({ roles, sizes }: Posed): number => sizes[roles.indexOf(-1)];
