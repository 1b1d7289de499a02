// A backend in plain JavaScript, written against the public interface alone. It runs maps, reductions
// and products of a few ops, which is enough for the suite's `views` and `matmul` topics.
import { type Device, DeviceError } from '@lazuli/core';
import {
  checkOptions,
  createDevice,
  type DeviceOptions,
  type DType,
  dtypeInfo,
  isBig,
  isFloat,
  type KernelBackend,
  type Problem,
  type ScalarProgram,
  type Stage,
} from '@lazuli/core/backend';

/** Floats are numbers, and all other values are bigints. */
type Value = number | bigint;
type Op = (...args: number[]) => Value;

const ops: Record<string, Op> = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  maximum: (a, b) => (a > b || Number.isNaN(a) ? a : b),
  ne: (a, b) => Number(a !== b),
  cast: (a) => a,
};

function convert(value: Value, dtype: DType): Value {
  if (isFloat(dtype)) return dtype === 'float32' ? Math.fround(Number(value)) : Number(value);
  if (dtype === 'bool') return value ? 1n : 0n;
  const { kind, bytes } = dtypeInfo[dtype];
  const whole = typeof value === 'bigint' ? value : BigInt(Math.trunc(value));
  return kind === 'signed' ? BigInt.asIntN(8 * bytes, whole) : BigInt.asUintN(8 * bytes, whole);
}

function unsupported(what: string): never {
  throw new DeviceError(`stage-walker has no ${what}`);
}

function run(stage: Stage, problem: Problem, buffers: readonly ArrayBuffer[]): void {
  const { dims, offsets, strides, scalars } = problem;
  const arrays = stage.buffers.map(({ dtype }, i) => new dtypeInfo[dtype].array(buffers[i]));
  const addresses = [...offsets];

  /** Visits every point of the axes from `axis` up to `end`, moving all of the addresses. */
  function walk(axis: number, end: number, visit: () => void): void {
    if (axis === end) return void visit();
    const move = (steps: number): void => {
      for (let a = 0; a < addresses.length; a++) {
        addresses[a] += steps * strides[a * stage.rank + axis];
      }
    };
    for (let i = 0; i < dims[axis]; i++, move(1)) walk(axis + 1, end, visit);
    move(-dims[axis]);
  }

  function load(access: number): Value {
    const { buffer } = stage.accesses[access];
    return convert(arrays[buffer][addresses[access]], stage.buffers[buffer].dtype);
  }

  function scalar(word: number, dtype: DType): Value {
    const bits = Uint32Array.of(scalars[word], scalars[word + 1] ?? 0);
    return new dtypeInfo[dtype].array(bits.buffer)[0];
  }

  function evaluate({ instructions, outputs }: ScalarProgram, result: Value = 0): Value[] {
    const values: Value[] = [];
    for (const step of instructions) {
      let value = result;
      if (step.op === 'load') value = load(step.access);
      else if (step.op === 'index') value = addresses[step.access];
      else if (step.op === 'scalar') value = scalar(step.word, step.dtype);
      else if (step.op !== 'result') {
        const op = ops[step.op] ?? unsupported(step.op);
        value = op(...('args' in step ? step.args.map((i) => values[i] as number) : []));
      }
      values.push(convert(value, step.dtype));
    }
    return outputs.map((i) => values[i]);
  }

  function store(result?: Value): void {
    for (const [i, value] of evaluate(stage.body, result).entries()) {
      const access = stage.stores[i];
      const { buffer } = stage.accesses[access];
      arrays[buffer][addresses[access]] = isBig(stage.buffers[buffer].dtype)
        ? value
        : Number(value);
    }
  }

  /** Sums `term` over the last `reducedRank` axes, and stores each sum. */
  function sum(reducedRank: number, term: () => Value): void {
    const kept = stage.rank - reducedRank;
    walk(0, kept, () => {
      let total: Value | undefined;
      walk(kept, stage.rank, () => {
        const next = term() as number;
        total = ops.add((total ?? (typeof next === 'bigint' ? 0n : 0)) as number, next);
      });
      store(total);
    });
  }

  if (stage.kind === 'map') walk(0, stage.rank, store);
  else if (stage.kind === 'matmul') {
    sum(1, () => ops.mul(load(stage.left) as number, load(stage.right) as number));
  } else if (stage.kind === 'reduce' && stage.op === 'sum') {
    sum(stage.reducedRank, () => evaluate(stage.producer)[0]);
  } else unsupported(`such ${stage.kind} stage`);
}

export const backend: KernelBackend<ArrayBuffer> = {
  info: { backend: 'stage-walker', name: 'Stage walker', vendor: 'Example', type: 'cpu' },
  limits: { memory: 2 ** 30, bufferBytes: 2 ** 30, buffers: 16, argumentWords: 256 },
  allocate: (bytes) => new ArrayBuffer(bytes),
  free() {},
  write: (buffer, data) => new Uint8Array(buffer).set(data),
  readSync: (buffer, byteOffset, into) => into.set(new Uint8Array(buffer, byteOffset, into.length)),
  prepare(stage) {
    const kernel = { source: JSON.stringify(stage), built: true, build() {} };
    return (problem) => ({
      scratch: [],
      launches: [
        {
          template: 'walk',
          profile: {},
          kernel,
          run: (buffers) => void run(stage, problem, buffers),
        },
      ],
    });
  },
  close() {},
};

function open(options?: DeviceOptions): Device {
  checkOptions('stageWalker', options, ['memoryLimit']);
  return createDevice(backend, options);
}

export default {
  name: 'stage-walker',
  open,
  fuses: true,
  templates: false,
  quick: false,
  syncReads: true,
};
