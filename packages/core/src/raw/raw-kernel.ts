import type { NDArray } from '../array.ts';
import type { Backend, Kernel, Launch } from '../backend/interface.ts';
import type { RawCompiler, RawProgram } from '../backend/raw.ts';
import { BoundedMap } from '../bounded-map.ts';
import type { Device } from '../device.ts';
import type { DType, Item, Scalar, TypedArrays } from '../dtype.ts';
import { DeviceError, DTypeError, LazuliError, show } from '../errors.ts';
import { Enqueued, type Evaluation, type LaunchOptions, launchOptions } from '../evaluation.ts';
import { castNode, type Node } from '../graph/node.ts';
import { active } from '../graph/recording.ts';
import { refuseTracedWrite } from '../graph/tracing.ts';
import { commonDevice } from '../ops/operands.ts';
import { checkOptions, checkType } from '../options.ts';
import { store } from '../plan/schedule.ts';
import { launchStep } from '../record/steps.ts';
import type { Allocation } from '../runtime/memory.ts';
import type { Handle } from '../storage/handle.ts';
import { prepareOverwrite } from '../storage/write.ts';
import { type HostFunction, type HostView, hostLaunch } from './host.ts';
import { aligned, checkExtent, type Extent, type Job, jobOf } from './job.ts';
import { parseParameters, type RawParameter } from './parameters.ts';
import {
  constantsOf,
  type Group,
  type RawCode,
  sourceOf,
  withOwnLines,
  wordsOf,
} from './source.ts';

export type { HostView, RawCode, RawParameter };

type Parameters = Readonly<Record<string, RawParameter>>;
type Mode = 'elements' | 'views';
type DTypeOf<P> = P extends `out ${infer D}[]` ? D : P extends `${infer D}[]` ? D : P;

type Arguments<P extends Parameters> = {
  readonly [K in keyof P]: P[K] extends DType ? Scalar : NDArray<DTypeOf<P[K]> & DType>;
};

type HostValues<P extends Parameters, M extends Mode> = {
  -readonly [K in keyof P]: P[K] extends DType
    ? Item<P[K]>
    : M extends 'views'
      ? HostView<TypedArrays[DTypeOf<P[K]> & DType]>
      : Item<DTypeOf<P[K]> & DType>;
};

/** A raw kernel's code for each kind of device that it should run on. */
export interface RawSources<P extends Parameters, M extends Mode> {
  opencl?: string | RawCode;
  wgsl?: string | RawCode;
  /** Runs once for each thread, for arrays on the CPU. */
  host?: (values: HostValues<P, M>, i: number, j: number) => void;
}

/** The definition of a raw kernel, beside its code. */
export interface RawKernelOptions<P extends Parameters, M extends Mode> {
  parameters: P;
  /** Whether an array's name stands for one element (the default), or for its whole buffer. */
  mode?: M;
  /** For errors and reports. */
  name?: string;
  /** The threads of a workgroup. */
  groupSize?: Extent;
  /** In views mode, also runs the threads past the edge of the work, as barriers need. */
  wholeGroups?: boolean;
}

export interface RawCallOptions extends LaunchOptions {
  /** In views mode. By default, the first written array's shape if it is 2-D, else its size. */
  threads?: Extent;
  groupSize?: Extent;
}

/** What `rawKernel` gives: a call launches it, with a value for each parameter. */
export type RawKernel<P extends Parameters> = (
  values: Arguments<P>,
  options?: RawCallOptions,
) => Evaluation;

const usualGroupSize = 128;

function codeOf(language: string, given: unknown): RawCode | undefined {
  if (given === undefined) return undefined;
  if (typeof given === 'string') return { body: given };
  checkOptions(`rawKernel: ${language}`, given, ['body', 'helpers']);
  const { body, helpers = '' } = given as RawCode;
  if (typeof body === 'string' && typeof helpers === 'string') return { body, helpers };
  throw new LazuliError(`rawKernel: ${language} is source text, or { body, helpers } of it`);
}

/** By default, a group is as wide as the work allows, so that neighbours touch neighbours. */
function groupOf(job: Job, size: Extent | undefined, most: number, whole: boolean): Group {
  const [rows, columns] = checkExtent('groupSize', size ?? Math.min(usualGroupSize, most), 1);
  if (rows * columns > most) {
    throw new DeviceError(`rawKernel: groupSize ${show(size)} is over this device's ${most}`);
  }
  if (Array.isArray(size)) return { rows, columns, whole };
  let across = 1;
  while (across < job.columns && rows % (2 * across) === 0) across *= 2;
  return { rows: rows / across, columns: across, whole };
}

function checkFits(label: string, device: Device, raw: RawCompiler<unknown>, job: Job): void {
  for (const { name, dtype } of [...job.arrays, ...job.scalars]) {
    if (raw.types[dtype]) continue;
    throw new DTypeError(
      `${label}: ${name} is ${dtype}, but ${raw.language} on ${device} has only ${Object.keys(raw.types).join(', ')}`,
    );
  }
  const { buffers } = device.backend.limits;
  if (job.arrays.length > buffers) {
    throw new DeviceError(`${label}: ${device} can bind only ${buffers} arrays to a kernel`);
  }
}

/** Stores the arrays, and runs `use` with their allocations. Inputs never alias an output. */
function withBuffers(
  device: Device,
  job: Job,
  handles: readonly Handle[],
  use: (job: Job, nodes: Node[], allocations: Allocation[]) => void,
): void {
  const outputs = handles.filter((_, i) => job.arrays[i].written);
  const copies: Node[] = [];
  const standIns: Allocation[] = [];
  try {
    const sources = handles.map((handle, i) => {
      store(handle.node);
      if (job.arrays[i].written || !outputs.some(({ cell }) => cell === handle.cell)) return handle;
      const copy = castNode(handle);
      copy.holds++;
      copies.push(copy);
      store(copy);
      return copy;
    });
    for (const { cell } of outputs) prepareOverwrite(cell);
    const nodes = sources.map(({ node }) => node);
    const allocations = nodes.map(({ allocation }) => {
      // An empty array has no buffer, but the kernel binds one.
      if (!allocation) standIns.push(device.memory.allocate(8));
      return allocation ?? standIns[standIns.length - 1];
    });
    const arrays = job.arrays.map((array, i) => ({ ...array, view: sources[i].view }));
    const seen = job.elements ? aligned(arrays, outputs[0].view.shape) : arrays;
    use({ ...job, arrays: seen }, nodes, allocations);
  } finally {
    for (const copy of copies) copy.drop();
    for (const allocation of standIns) device.memory.release(allocation);
  }
}

type Compiled = RawProgram<unknown> & { readonly explained: Kernel };

/**
 * A kernel from your own OpenCL C or WGSL. It runs where its arrays live, and writes those that are
 * declared `out`. Nothing checks its indices.
 */
export function rawKernel<const P extends Parameters, M extends Mode = 'elements'>(
  sources: RawSources<P, M>,
  options: RawKernelOptions<P, M>,
): RawKernel<P> {
  checkOptions('rawKernel', sources ?? null, ['opencl', 'wgsl', 'host']);
  checkOptions('rawKernel', options ?? null, [
    'parameters',
    'mode',
    'name',
    'groupSize',
    'wholeGroups',
  ]);
  const parameters = parseParameters(options.parameters);
  const { mode = 'elements', name, groupSize, wholeGroups = false } = options;
  if (mode !== 'elements' && mode !== 'views') {
    throw new LazuliError(`rawKernel: mode is 'elements' or 'views', not ${show(mode)}`);
  }
  checkType('rawKernel', 'name', name, 'string');
  if (groupSize !== undefined) checkExtent('groupSize', groupSize, 1);
  if (wholeGroups && mode !== 'views')
    throw new LazuliError("rawKernel: wholeGroups needs mode: 'views'");
  const codes = { opencl: codeOf('opencl', sources.opencl), wgsl: codeOf('wgsl', sources.wgsl) };
  const host = sources.host as HostFunction | undefined;
  checkType('rawKernel', 'host', host, 'function');
  const label = name === undefined ? 'rawKernel' : `rawKernel ${name}`;
  const compiled = new WeakMap<Backend, BoundedMap<string, Compiled>>();

  function deviceLaunch(backend: Backend, code: RawCode, job: Job, group: Group): Launch<unknown> {
    const raw = backend.raw as RawCompiler<unknown>;
    const words = constantsOf(job, group).flatMap(wordsOf);
    if (words.length > backend.limits.argumentWords) {
      throw new DeviceError(`${label}: its scalars, shapes and strides are too many for a kernel`);
    }
    const programs = compiled.get(backend) ?? new BoundedMap<string, Compiled>(64);
    compiled.set(backend, programs);
    const size = group.rows * group.columns;
    const key = [size, ...job.arrays.map(({ view }) => view.shape.length)].join();
    const compile = (): Compiled => {
      const source = sourceOf(raw, code, job, group);
      const program = raw.compile(source.text, source.signature);
      return { ...program, explained: withOwnLines(program.kernel, label, source) };
    };
    const program = programs.get(key) ?? programs.set(key, compile());
    const groups = Math.ceil(job.rows / group.rows) * Math.ceil(job.columns / group.columns);
    return {
      template: 'raw',
      profile: { groupSize: size, groups },
      kernel: program.explained,
      run: (buffers, timed) => program.launch(buffers, words, groups, timed),
    };
  }

  return (values, call) => {
    refuseTracedWrite();
    checkOptions(label, call, [...launchOptions, 'threads', 'groupSize']);
    const [job, handles] = jobOf(label, parameters, values, mode === 'elements', call?.threads);
    const device = commonDevice(label, handles);
    const { backend, queue } = device;
    const { raw } = backend;
    const code = raw && codes[raw.language];
    if (raw ? !code : !host || !backend.readSync) {
      const missing = raw ? `${raw.language} source` : 'host function';
      throw new DeviceError(`${label}: the arrays are on ${device}, and it has no ${missing}`);
    }
    if (raw) checkFits(label, device, raw, job);
    const most = raw?.maxGroupSize ?? Infinity;
    const group = groupOf(job, call?.groupSize ?? groupSize, most, wholeGroups);
    if (job.elements && group.columns > 1) {
      throw new LazuliError(`${label}: a 2-D groupSize needs mode: 'views'`);
    }
    const written: Node[] = [];
    const evaluation = new Enqueued(written, { ...call, name: call?.name ?? name });
    const outputs = handles.filter((_, i) => job.arrays[i].written);
    const noteOutputs = (): unknown =>
      written.splice(0, Infinity, ...outputs.map(({ node }) => node));
    noteOutputs();
    evaluation.send(label, call, () => {
      if (job.rows * job.columns === 0) return;
      withBuffers(device, job, handles, (bound, nodes, allocations) => {
        // Giving readers their own copy may have moved an output to another node.
        noteOutputs();
        const guards = nodes.flatMap((node) => node.guards ?? []);
        if (guards.length > 0) for (const node of written) node.addGuards(guards);
        const lengths = nodes.map(({ view }) => view.size);
        const launch = code
          ? deviceLaunch(backend, code, bound, group)
          : hostLaunch(backend, bound, host as HostFunction, lengths);
        // A stand-in counts as written, so that a recording takes it for a temporary.
        const buffers = bound.arrays.map(({ written }, i) => ({ written: written || !lengths[i] }));
        if (call?.recompile) queue.recompile(launch.kernel);
        queue.launch(launch, { buffers }, allocations, evaluation.observe(launch));
        active.capture?.steps.push(launchStep(device, [launch], { buffers }, allocations));
      });
    });
    return evaluation;
  };
}
